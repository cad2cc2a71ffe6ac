"""What the checks find, printed as it comes."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

import click

COLOURS = {"ok": "green", "skip": None, "warn": "yellow", "FAIL": "red"}
SUBJECT_WIDTH = 13
INDENT = " " * (6 + SUBJECT_WIDTH)


class Finding(NamedTuple):
    """The result of one check."""

    verdict: Literal["ok", "skip", "warn", "FAIL"]
    subject: str
    text: str  # for a fault: what is wrong, then the header pin or the command to try


def report(findings: Iterable[Finding]) -> bool:
    """Says whether no check failed."""
    width = max(shutil.get_terminal_size((1000, 0)).columns - len(INDENT), 30)
    counts: Counter[str] = Counter()
    for verdict, subject, text in findings:
        counts[verdict] += 1
        lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        mark = click.style(f"{verdict:<6}", fg=COLOURS[verdict])
        click.echo(f"{mark}{subject:<{SUBJECT_WIDTH}}" + f"\n{INDENT}".join(lines))
    tally = f"{counts['ok']} ok, {counts['FAIL']} failed, {counts['warn']} to look at, {counts['skip']} not checked."
    click.echo(f"\n{tally}" + (" Mend the first failure first." if counts["FAIL"] > 1 else ""))
    return not counts["FAIL"]
