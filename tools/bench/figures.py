"""The table of figures, printed as Markdown so that it can be pasted into docs/programming/speed.md."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

HEADINGS = ("Figure", "Kind", "Ours", "Baseline", "Floor", "Target", "Met")


class Row(NamedTuple):
    figure: str
    kind: Literal["modelled", "host"]
    ours: str
    baseline: str = ""
    floor: str = ""
    target: str = ""
    met: bool | None = None  # None where there is no target


def percentile_95(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(0.95 * len(ordered)) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def markdown(rows: Sequence[Row]) -> str:
    verdicts = {True: "yes", False: "NO", None: ""}
    cells = [HEADINGS, *((*row[:-1], verdicts[row.met]) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [" | ".join(map(str.ljust, line, widths)) for line in cells]
    lines.insert(1, " | ".join("-" * width for width in widths))
    return "\n".join(f"| {line} |" for line in lines)
