"""The one reader of lists: cards, tags, people, and each game's own."""

import re
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from companion.errors import BadInput, BadValue
from companion.files.layout import Layout, is_data, row_of, sheet_layout, text_layout
from companion.files.list_kind import AnyList, Cells, Change, some_of
from companion.files.sheets import SPREADSHEET_ERROR, TooManyBrokenQuotes, as_typed, write_table
from companion.files.text import LARGEST_TABLE, at_line, bad_line, code_page_note, decode, without_invisible
from companion.files.workbooks import is_workbook, read_workbook
from companion.messages import Text, _, joined, ngettext
from companion.store.draft import Draft
from companion.words import nearest, quoted

MOST_BAD_ROWS_LISTED = 1000
BROKEN_QUOTES = _('the quotes don\'t pair up; put "quotes" round the whole cell, and double any ""inside"" it')


class Choices(Struct, frozen=True, kw_only=True):
    """What the user has said of a list, in place of the reader's guesses."""

    columns: Sequence[str] | None = None
    sheet: str = ""
    code_page: str = ""


class Reading(Struct, kw_only=True):
    """What was made of a list. With a `problem`, none of it could be read."""

    name: Text
    layout: Layout
    keys: list[str]
    sheets: list[str] = []
    sheet: str = ""
    code_page: str = ""
    problem: Text = ""
    items: list[Any] = []
    bad_rows: list[tuple[int, Text]] = []  # the first of them
    bad_count: int = 0
    notes: list[Text] = []

    def bad_lines(self) -> list[Text]:
        lines = [at_line(self.name, line, problem) for line, problem in self.bad_rows]
        if more := self.bad_count - len(lines):
            lines.append(ngettext("{count} more row can't be used.", "{count} more rows can't be used.", more))
        return lines

    def require_usable(self, *, skip_bad_rows: bool = False) -> None:
        if self.problem:
            raise BadInput(self.problem)
        if self.bad_count and not (skip_bad_rows and self.items):
            raise BadInput(joined("\n", self.bad_lines()))

    def shown(self, kind: AnyList, cells: Cells) -> Cells:
        """A row without its secrets."""
        keys, headed = self.keys + [""] * len(cells), self.layout.keys if self.layout.header else []
        return [
            cell and kind.shown(key, as_typed(cell), headed[place : place + 1] == [key])
            for place, (key, cell) in enumerate(zip(keys, cells, strict=False))
        ]


def read_list(kind: AnyList, data: bytes, name: Text, choices: Choices = Choices()) -> Reading:  # noqa: B008
    """Raises BadInput only if the file is neither text nor a workbook."""
    if is_workbook(data):
        reading = _open_workbook(kind, data, name, choices.sheet)
    else:
        text, code_page = decode(data, name, LARGEST_TABLE, choices.code_page)
        layout = text_layout(kind, text)
        reading = Reading(name=name, layout=layout, keys=layout.keys, code_page=code_page)
    layout = reading.layout
    if choices.columns is not None:
        known = {column.key for column in kind.columns}
        reading.keys = [key if key in known else "" for key in choices.columns]
    if problem := (layout.problem if choices.columns is None else "") or _missing_column(kind, reading):
        reading.problem = at_line(name, layout.header_line, problem)
    else:
        _read_rows(kind, reading)
        reading.notes += _notes(kind, reading)
    return reading


def _open_workbook(kind: AnyList, data: bytes, name: Text, wanted: str) -> Reading:
    layouts = {
        sheet: sheet_layout(kind, [[_plain_cell(cell) for cell in row] for row in rows])
        for sheet, rows in read_workbook(data, name).items()
        if any(map(any, rows))
    }
    if not layouts:
        raise bad_line(name, None, _("the list is empty"))
    if wanted and wanted not in layouts:
        sheets = joined(", ", map(quoted, layouts))
        raise bad_line(
            name, None, _("no sheet is called {sheet}; there are {sheets}", sheet=quoted(wanted), sheets=sheets)
        )

    def fitness(sheet: str) -> tuple[object, ...]:
        layout = layouts[sheet]
        sample = layout.sample()
        rows = sum(is_data(kind, cells, layout.keys) for cells in sample)
        return bool(sample), layout.likeness[:1], bool(rows), layout.likeness[:2], 2 * rows > len(sample)

    sheet = wanted or max(layouts, key=fitness)
    reading = Reading(name=name, layout=layouts[sheet], keys=layouts[sheet].keys, sheets=list(layouts), sheet=sheet)
    if others := [quoted(each) for each in layouts if each != sheet]:
        note = _("Only the sheet {sheet} was read, and not {others}.", sheet=quoted(sheet), others=some_of(others))
        reading.notes.append(note)
    return reading


def _plain_cell(cell: str) -> str:
    return without_invisible(re.sub("_x000D_|\r", "", cell)).strip()


def _missing_column(kind: AnyList, reading: Reading) -> Text:
    layout, columns = reading.layout, {column.key: column for column in kind.columns}
    if not layout.header and not any(cells is None or any(cells) for _line, cells in layout.rows()):
        return "" if layout.header_line else _("the list is empty")
    for group in kind.needs:
        if not any(key in reading.keys for key in group):
            label = columns[group[0]].label
            if meant := nearest(group[0], layout.header):
                return _("no column holds “{label}”; did you mean it by {title}?", label=label, title=quoted(meant))
            return _("no column holds “{label}”; add one, with that as its header", label=label)
    for key in filter(None, dict.fromkeys(reading.keys)):
        if reading.keys.count(key) > 1 and not columns[key].repeats:
            return _("two columns hold “{label}”; leave one out", label=columns[key].label)
    return ""


def _read_rows(kind: AnyList, reading: Reading) -> None:
    layout, keys = reading.layout, reading.keys
    header = layout.header and layout.header + [""] * len(keys)
    seen: dict[Hashable, tuple[int, Any]] = {}

    def refuse(line: int, problem: Text) -> None:
        reading.bad_count += 1
        if len(reading.bad_rows) < MOST_BAD_ROWS_LISTED:
            reading.bad_rows.append((line, problem))

    def parse(cells: Cells) -> Any:
        if layout.separator and any(cells[len(keys) :]):
            problem = _(
                'there are more cells than columns; put "quotes" round text with {mark} in it',
                mark=quoted(layout.separator),
            )
            raise BadValue(problem)
        for key, cell in zip(keys, cells, strict=False):
            if key and SPREADSHEET_ERROR.fullmatch(cell):
                raise BadValue(_("a spreadsheet turned a cell into {code}; type it again with ' in front", code=cell))
        return kind.parse(row_of(cells, keys, header))

    for line, cells in layout.titles:
        if line < layout.header_line and is_data(kind, cells, keys):
            refuse(line, _("this row is above the header; move line {line} to the top", line=layout.header_line))
    for line, found in _filled_rows(reading):
        if found is None:
            refuse(line, BROKEN_QUOTES)
            continue
        try:
            item = parse(found)
        except BadValue as error:
            if not found[0].startswith("# "):  # a remark
                refuse(line, error.message)
            continue
        identity = kind.identity(item)
        if identity not in seen:
            reading.items.append(item)
            if identity is not None:
                seen[identity] = line, item
        elif clash := kind.clash(item, seen[identity][1], seen[identity][0]):
            refuse(line, clash)


def _filled_rows(reading: Reading) -> Iterator[tuple[int, Cells | None]]:
    header = reading.layout.header
    try:
        for line, cells in reading.layout.rows():
            if cells is None or (any(cells) and not (header and cells[: len(header)] == header)):
                yield line, cells
    except TooManyBrokenQuotes as error:
        reading.problem = at_line(reading.name, error.args[0], BROKEN_QUOTES)


def _notes(kind: AnyList, reading: Reading) -> Iterator[Text]:
    if reading.code_page:
        rows = (cells for _line, cells in _filled_rows(reading) if cells and not all(map(str.isascii, cells)))
        yield code_page_note(reading.code_page, (cell for cells in rows for cell in reading.shown(kind, cells)))
    if titles := [str(line) for line, _cells in reading.layout.titles]:
        yield ngettext(
            "Line {lines} was taken for a title.",
            "Lines {lines} were taken for a title.",
            len(titles),
            lines=some_of(titles),
        )


def drafted(kind: AnyList, items: Sequence[Any], replace: bool, draft: Draft) -> Change:
    """Make an import in a draft, on any thread. Saving the draft stores it."""
    kind.shelf = draft
    change = kind.change(items, replace)
    change.save()
    draft.prepare()
    return change


def report(change: Change) -> Text:
    """What an import did."""
    sentences = [change.read]
    if change.replaced:
        sentences.append(_("Replaced {items}.", items=some_of(change.replaced)))
    if change.forgotten:
        sentences.append(_("Forgot {number}: {items}.", number=len(change.forgotten), items=some_of(change.forgotten)))
    return joined(" ", [*sentences, change.total, *change.doubts])


def template(kind: AnyList) -> str:
    return write_table(kind.header, [[str(cell) for cell in row] for row in kind.examples])
