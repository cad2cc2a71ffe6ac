"""The `companion` command."""

import gc
import sys
from contextlib import suppress
from pathlib import Path

from companion.cli.errors import errors_as_messages

COLLECT_AFTER = 20_000  # new objects. Python's own 700 has it search for garbage all through the imports


def main() -> None:
    gc.set_threshold(COLLECT_AFTER)
    # Names are printed in any script, whatever code page the terminal or pipe has.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    match sys.argv[1:]:
        case ["run", "--data", folder] if Path(folder).is_dir():
            # The service's own command line. Importing click to read it would add 5% to the box's start.
            gc.disable()  # until the first frame has been drawn
            with errors_as_messages(), suppress(KeyboardInterrupt):
                from companion.cli.run import run_box

                run_box(Path(folder))
        case _:
            from companion.cli.group import cli

            cli(prog_name="companion")
