"""`companion console`"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from companion.cli.options import config_option, data_option, party_option, seed_option
from companion.files.config_file import read_settings
from companion.rig import Rig
from companion.rig.lines import LONGEST_LINE
from companion.store.copying import keep_good_copy

LONGEST_READ = 4 * LONGEST_LINE + 4  # bytes: enough to tell that a line is too long in any script


@click.command()
@data_option
@config_option
@party_option
@seed_option
def console(data: Path, config: Path | None, party: Path | None, seed: int | None) -> None:
    """Drive a simulated box by lines of text.

    Each line of standard input gets one line of JSON in reply. Time is virtual.
    """
    with Rig(data, party, seed, read_settings(config, data)) as rig:
        print(json.dumps(rig.reply()), flush=True)
        for line in _commands(sys.stdin.buffer):
            print(json.dumps(rig.send(line)), flush=True)
        keep_good_copy(rig.daemon.store)


def _commands(stream: BinaryIO) -> Iterator[str]:
    while read := stream.readline(LONGEST_READ):
        line = read.decode("utf-8-sig", errors="replace")
        while read and not read.endswith(b"\n"):
            read = stream.readline(LONGEST_READ)
        if line.strip() and not line.lstrip().startswith("#"):
            yield line.rstrip("\r\n")
