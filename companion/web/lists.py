"""What the host page shows of a list before it is imported."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.files.list_kind import AnyList, Change, some_of
from companion.files.lists import Choices, Reading
from companion.files.text import CODE_PAGES
from companion.messages import Text, _, ngettext

FIRST_ROWS = 5
MOST_COLUMNS = 30
LONGEST_CELL = 120


class Choice(Struct):
    """One entry in a drop-down list."""

    value: str
    label: Text


class ColumnView(Struct):
    """A column's header, and what it was taken for."""

    title: str
    key: str


class OptionView(Struct):
    """Something that was guessed. The page sends another choice back under `key`."""

    key: str
    label: Text
    value: str
    choices: list[Choice]


class Preview(Struct, kw_only=True):
    """`ListPreview` in lib/lists.js."""

    columns: list[ColumnView]
    meanings: list[Choice]
    rows: list[list[str]]
    count: int
    problem: Text
    bad_rows: list[Text]
    bad_count: int
    notes: list[Text]
    changes: list[Text]
    items: list[str]
    options: list[OptionView]


def choices_in(query: Mapping[str, str]) -> Choices:
    columns = query["columns"].split(",") if "columns" in query else None
    code_page = query.get("encoding", "")
    return Choices(columns=columns, sheet=query.get("sheet", ""), code_page=code_page * (code_page in CODE_PAGES))


def preview_of(kind: AnyList, reading: Reading, change: Change | None, deck: str) -> Preview:
    header, sample = reading.layout.header, reading.layout.sample()[:FIRST_ROWS]
    width = max([len(reading.keys), *(place + 1 for cells in sample for place, cell in enumerate(cells) if cell)])
    titles, keys = header + [""] * width, reading.keys + [""] * width
    bad_rows: list[Text] = [_("Line {line}: {problem}", line=line, problem=why) for line, why in reading.bad_rows]
    return Preview(
        columns=[ColumnView(titles[place][:LONGEST_CELL], keys[place]) for place in range(min(width, MOST_COLUMNS))],
        meanings=[Choice("", _("Leave it out")), *(Choice(column.key, column.label) for column in kind.columns)],
        rows=[[cell[:LONGEST_CELL] for cell in reading.shown(kind, cells[:MOST_COLUMNS])] for cells in sample],
        count=len(reading.items) if change else 0,
        problem=reading.problem,
        bad_rows=bad_rows + reading.bad_lines()[len(bad_rows) :],
        bad_count=reading.bad_count,
        notes=reading.notes,
        changes=[change.read, *losses(change), *change.doubts] if change else [],
        items=reading.items if change and kind.is_kept_by_page else [],
        options=_options(kind, reading, deck),
    )


def losses(change: Change) -> list[Text]:
    """What the box would lose."""
    sentences: list[Text] = []
    if replaced := change.replaced:
        sentences.append(
            ngettext(
                "This changes {count} that you already have: {items}.",
                "This changes {count} that you already have: {items}.",
                len(replaced),
                items=some_of(replaced),
            )
        )
    if gone := change.forgotten:
        sentences.append(
            ngettext("This removes {count}: {items}.", "This removes {count}: {items}.", len(gone), items=some_of(gone))
        )
    return sentences


def _options(kind: AnyList, reading: Reading, deck: str) -> list[OptionView]:
    offered: list[tuple[str, Text, str, Sequence[tuple[str, Text]]]] = [
        ("sheet", _("Sheet"), reading.sheet, [(sheet, sheet) for sheet in reading.sheets]),
        (
            "encoding",
            _("Read the letters as"),
            reading.code_page,
            list(CODE_PAGES.items()) if reading.code_page else [],
        ),
        ("deck", _("Deck for rows that name none"), deck, kind.deck_choices()),
    ]
    return [
        OptionView(key, label, value, [Choice(*choice) for choice in choices])
        for key, label, value, choices in offered
        if len(choices) > 1
    ]
