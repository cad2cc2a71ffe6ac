"""`companion run`"""

import logging
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import click

from companion.box.welcome import greet
from companion.cli.links import print_links
from companion.cli.options import config_option, data_option, party_option, seed_option
from companion.daemon.core import Daemon
from companion.daemon.loop import run_until_stopped
from companion.daemon.serving import announce, serving
from companion.devices.pi import PiBackend
from companion.files.config_file import read_settings
from companion.files.party import read_party
from companion.logfile import kept_log
from companion.store import Store
from companion.store.lock import claim_folder
from companion.system.host import PiHost


@click.command()
@data_option
@config_option
@party_option
@seed_option
def run(data: Path, config: Path | None, party: Path | None, seed: int | None) -> None:
    """Run the box on a Raspberry Pi."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    settings = read_settings(config, data)
    new_party = read_party(party) if party else None
    backend = PiBackend()  # it refuses a second daemon on this hardware
    with claim_folder(data), kept_log(data), Store(data) as store:
        daemon = Daemon(store, settings, backend, PiHost(), party=new_party, seed=seed, threaded=True)
        greet(daemon.session)
        announce(daemon, partial(print_links, with_host_code=sys.stdout.isatty()))  # not into the journal
        run_until_stopped(daemon, partial(serving, daemon, settings.web.port) if settings.web.enabled else nullcontext)
