"""`python -m tools.torture`"""

import importlib
import signal
import sys
import textwrap
import time

import click

from companion.errors import CompanionError
from tools.torture.trial import Row

TRIALS = ("power_cuts", "kills", "disks", "damage", "bugs", "soak", "fuzz")
MOST_FAILURES_SHOWN = 5
NAME_WIDTH = 29


@click.command()
@click.argument("trials", nargs=-1, type=click.Choice(TRIALS))
@click.option("--quick", is_flag=True, help="Small versions of the trials.")
@click.option("--seed", default=1, show_default=True)
def main(trials: tuple[str, ...], quick: bool, seed: int) -> None:
    """Break the product on purpose. With no trial named, runs them all."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary folders are still removed
    began, failed = time.monotonic(), 0
    for name in trials or TRIALS:
        try:
            rows: list[Row] = importlib.import_module(f"tools.torture.{name}").run(quick, seed)
        except CompanionError as error:
            rows = [Row(name, "not run", [str(error)])]
        for row in rows:
            _print(row)
            failed += bool(row.failures)
    click.echo(f"{f'{failed} FAILED' if failed else 'All held'}, in {time.monotonic() - began:.0f} s")
    sys.exit(1 if failed else 0)


def _print(row: Row) -> None:
    start = f"{'FAIL' if row.failures else 'ok':<5}{row.trial:<{NAME_WIDTH}}"
    click.echo(start + row.measured.replace("\n", "\n" + " " * len(start)))
    for failure in row.failures[:MOST_FAILURES_SHOWN]:
        click.echo(textwrap.indent(failure, "     ! "))


if __name__ == "__main__":
    main()
