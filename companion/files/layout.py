"""Working out where a list's rows are and what their columns hold, in text or in a workbook's sheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from msgspec import Struct

from companion.errors import BadValue
from companion.files.headers import MOST_COLUMNS, Headers
from companion.files.list_kind import AnyList, Cells, Row
from companion.files.sheets import SEPARATORS, TooManyBrokenQuotes, as_typed, likely_separator, loose_cells, records
from companion.messages import Text, _

LAST_HEADER_LINE = 50  # a title and notes may stand above the header
SAMPLE_ROWS = 50
# Excel's "sep=;", and the lines that start a flashcard export.
DIRECTIVE = re.compile(
    r'"?sep=(?P<sep>.)|#(?P<key>separator|html|tags|columns|notetype|deck|\w+ column):(?P<value>.*)', re.IGNORECASE
)
NAMED_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
MARKUP = re.compile(r"<(?:(br|/?div|/?p|/?li)\b|/?[a-z])[^<>]{0,500}>")
RULE = re.compile(r"[\s|:]*-{3,}[\s|:-]*")  # under the header of a Markdown table

Numbered = tuple[int, Cells | None]  # None is a row whose quotes don't pair up


class Layout(Struct, kw_only=True):
    """A list's rows, and what is known of their columns."""

    rows: Callable[[], Iterable[Numbered]]
    keys: list[str]
    header: Cells = []
    header_line: int = 0
    titles: list[tuple[int, Cells]] = []  # what stands above the rows, besides the header
    separator: str = ""  # empty if no cell can have been split by mistake
    problem: Text = ""
    likeness: tuple[int, ...] = ()

    def sample(self) -> list[Cells]:
        return _sample(self.rows())


def row_of(cells: Cells, keys: Sequence[str], header: Cells = []) -> Row:  # noqa: B006
    titles = header or [""] * len(keys)
    return Row([(key, title, as_typed(cell)) for key, title, cell in zip(keys, titles, cells, strict=False) if key])


def is_data(kind: AnyList, cells: Cells, keys: Sequence[str]) -> bool:
    """Whether something that stands where a title may is really a row."""
    row = row_of(cells, keys)
    try:
        kind.parse(row)
    except BadValue:
        return False
    return kind.is_surely_row(row)


def sheet_layout(kind: AnyList, rows: Sequence[Cells]) -> Layout:
    numbered = [(line, cells) for line, cells in enumerate(rows, 1) if any(cells)]
    top, headers = numbered[:LAST_HEADER_LINE], Headers(kind)
    found = _best_header(headers, [(line, "", cells) for line, cells in top])
    line = found[0] if found else 0
    below = [each for each in numbered if each[0] > line]
    titles = [each for each in top if each[0] < line]
    if found and _filled(found[2]) > 1:
        return _headed(headers, found, lambda: below, titles)
    layout = _guessed(kind, lambda: below, titles, "")
    if found:
        layout.header_line, layout.likeness = line, headers.likeness(found[2]) or ()
    return layout


def text_layout(kind: AnyList, text: str) -> Layout:
    lines, headers = text.split("\n"), Headers(kind)
    separator, unwanted = _take_directives(lines)
    top = list(islice(((number, line) for number, line in enumerate(lines, 1) if line.strip()), LAST_HEADER_LINE))
    for number, line in top:
        if RULE.fullmatch(line[:2000]):
            lines[number - 1] = ""
    tried = separator or SEPARATORS
    found = _best_header(headers, [(number, each, loose_cells(line, each)) for number, line in top for each in tried])
    start = found[0] if found else 0
    if found and _filled(found[2]) > 1:
        titles = [(number, loose_cells(line, found[1])) for number, line in top if number < start]
        return _headed(headers, found, lambda: records(lines, found[1], start), titles)

    titles = [(number, [line.strip()]) for number, line in top if number < start]
    is_declared, separator = bool(separator), separator or likely_separator([line for at, line in top if at > start])
    has_tabs = separator == "\t" and any("\t" in line.strip() for at, line in top if at > start)
    if not is_declared and not has_tabs:
        numbered = [(at, line.strip()) for at, line in enumerate(lines, 1) if at > start and line.strip()]
        if (split := kind.split_message(numbered)) is not None:
            layout = _guessed(kind, lambda: split, titles, "")
            layout.header_line = start
            return layout

    def rows() -> Iterable[Numbered]:
        for line, cells in records(lines, separator, start):
            yield line, cells and [cell for place, cell in enumerate(cells, 1) if place not in unwanted]

    layout = _guessed(kind, rows, titles, separator)
    layout.header_line = start
    return layout


def _take_directives(lines: list[str]) -> tuple[str, set[int]]:
    """Carry out and blank those at the top. Gives the separator that they name, and the columns that hold no card."""
    separator, unwanted = "", set()
    for at, line in enumerate(lines[:LAST_HEADER_LINE]):
        found = DIRECTIVE.match(line)
        if not found:
            break
        key, value = (found["key"] or "").lower(), (found["value"] or "").strip(" ")
        lines[at] = value if key == "columns" else ""
        if key == "separator" or found["sep"]:
            named = found["sep"] or NAMED_SEPARATORS.get(value.strip().lower(), value)
            separator = named if named in NAMED_SEPARATORS.values() else ""
        elif key.endswith(" column") and re.fullmatch("[0-9]{1,3}", value.strip()):
            unwanted.add(int(value))
        elif key == "html" and value.strip() == "true":
            lines[:] = [MARKUP.sub(lambda tag: " " if tag[1] else "", each) for each in lines]
    return separator, unwanted


def _filled(cells: Cells) -> int:
    return sum(map(bool, cells))


def _best_header(headers: Headers, rows: Sequence[tuple[int, str, Cells]]) -> tuple[int, str, Cells] | None:
    """One known word makes a header only near the top, since a row far down may happen to hold one."""
    lines = sorted({line for line, _separator, _cells in rows})
    best, best_likeness = None, None
    for row in rows:
        likeness = headers.likeness(row[2])
        if likeness and (likeness[1] > 1 or row[0] in lines[:5]):
            ranked = (*likeness[:2], _filled(row[2]) > 1, likeness[2])
            if best_likeness is None or ranked > best_likeness:
                best, best_likeness = row, ranked
    return best


def _sample(rows: Iterable[Numbered]) -> list[Cells]:
    sample: list[Cells] = []
    try:
        for _line, cells in rows:
            if cells and any(cells):
                sample.append(cells)
            if len(sample) == SAMPLE_ROWS:
                break
    except TooManyBrokenQuotes:
        pass  # reading the rows reports it
    return sample


def _headed(
    headers: Headers,
    found: tuple[int, str, Cells],
    rows: Callable[[], Iterable[Numbered]],
    titles: list[tuple[int, Cells]],
) -> Layout:
    line, separator, header = found
    # Only text can have a cell that was split by mistake. In a sheet, one with no header is a note.
    if separator:
        header = header[: max(place for place, title in enumerate(header) if title) + 1]
    keys, problem = headers.keys(header, _sample(rows()))
    return Layout(
        rows=rows,
        keys=keys,
        header=header,
        header_line=line,
        titles=titles,
        separator=separator,
        problem=problem,
        likeness=headers.likeness(header) or (),
    )


def _guessed(
    kind: AnyList, rows: Callable[[], Iterable[Numbered]], titles: list[tuple[int, Cells]], separator: str
) -> Layout:
    sample = _sample(rows())
    if len(sample) == 1 and len(split := kind.split_row(sample[0])) > 1:
        at = next(line for line, cells in rows() if cells == sample[0])
        return Layout(rows=lambda: [(at, cells) for cells in split], keys=kind.guess(split), titles=titles)
    # Lone cells above rows of several are a title.
    lone = next((at for at, cells in enumerate(sample) if _filled(cells) > 1), 0)
    wide = sample[lone:]
    if sum(_filled(cells) > 1 for cells in wide) <= max(lone - 1, len(wide) // 2):
        lone, wide = 0, sample
    width = max(map(len, wide), default=0)
    keys = kind.guess([cells + [""] * (width - len(cells)) for cells in wide]) if 0 < width <= MOST_COLUMNS else []
    above = list(islice(((line, cells) for line, cells in rows() if cells and any(cells)), lone))
    above = [(line, cells) for line, cells in above if not kind.is_surely_row(row_of(cells, keys))]
    skipped = {line for line, _cells in above}
    layout = Layout(
        rows=lambda: (row for row in rows() if row[0] not in skipped),
        keys=keys,
        titles=titles + above,
        separator="" if separator == "\t" else separator,
    )
    if sample and not any(keys):
        layout.problem = _("the columns can't be told apart; put a header above them, as in the template")
    return layout
