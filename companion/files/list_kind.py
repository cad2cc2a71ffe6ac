"""What the list reader needs to know of one kind of list, such as cards or presents."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from companion.messages import Text, _, and_list, ngettext

T = TypeVar("T")
S = TypeVar("S")
Cells: TypeAlias = list[str]

MOST_NAMED = 3
ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
BULLET = re.compile(r"^\s*(?:[•◦▪‣·●○☐✓✔]\s*|[-*–—+]\s+|\(?\d{1,4}[.)](?!\d)\s*|\d{1,4}\s?[:–-]\s+)")


def unbulleted(line: str) -> str:
    return BULLET.sub("", line).strip()


def without_entities(text: str) -> str:
    """Only whole ones, such as &quot;. `html.unescape` alone would also change "R&copy"."""
    import html  # its table of entities is not needed to start or play

    return ENTITY.sub(lambda found: html.unescape(found[0]) if _is_entity(found[0]) else found[0], text)


def with_entities_kept(text: str) -> str:
    """What `without_entities` turns back into this text."""
    return ENTITY.sub(lambda found: f"&amp;{found[0][1:]}" if _is_entity(found[0]) else found[0], text)


def _is_entity(text: str) -> bool:
    from html.entities import html5

    return text[1] == "#" or text[1:] in html5


class Column(Struct, frozen=True):
    """One thing that a column may hold, as in `Column("to", _("For"), "recipient, for, para, pour, für")`."""

    key: str
    label: Text
    headers: str = ""  # what else people call it, best first, with commas between
    loose_headers: str = ""  # these count only if a cell under them `fits`
    fits: Callable[[str], object] = bool
    repeats: bool = False  # several columns may hold it
    catches_typos: bool = False  # a header that is nearly its key is refused, and not passed over


class Row:
    """One row's cells, by their columns' keys. A missing cell is empty."""

    def __init__(self, cells: Sequence[tuple[str, str, str]]) -> None:
        """Each is a key, a header and a cell."""
        self._cells = cells
        self._by_key = {key: cell for key, _header, cell in cells}

    def __getitem__(self, key: str) -> str:
        return self._by_key.get(key, "")

    def repeated(self, key: str) -> list[tuple[str, str]]:
        """The header and the cell of each such column."""
        return [(header, cell) for each, header, cell in self._cells if each == key]


class Change(Struct, frozen=True, kw_only=True):
    """What an import would do. `save` puts it on the shelf. None of its words holds a secret."""

    read: Text  # a sentence that counts what is new
    replaced: Sequence[Text] = ()
    forgotten: Sequence[Text] = ()
    doubts: Sequence[Text] = ()
    total: Text = ""  # a sentence about the list afterwards
    save: Callable[[], None]


def some_of(names: Sequence[Text]) -> Text:
    if (more := len(names) - MOST_NAMED) > 0:
        return and_list([*names[:MOST_NAMED], ngettext("{count} more", "{count} more", more)])
    return and_list(names)


class ListKind(ABC, Generic[T, S]):
    """A kind of list whose rows are `T`, kept on a shelf `S`. An object serves one import or export.

    An import's shelf is a `Draft`, so all of it can be done on any thread.
    """

    key: str  # in the host page's addresses
    noun: str  # for the command line, such as "card"
    columns: Sequence[Column]
    needs: Sequence[Sequence[str]]  # of each of these groups, a list must have one column
    header: Sequence[str]  # of an export
    examples: Sequence[Sequence[Text]]  # the template's rows
    export_warning: Text = ""  # why the host should think before looking at an export
    is_kept_by_page = False  # the host page takes the items themselves, as text

    def __init__(self, shelf: S) -> None:
        self.shelf = shelf

    @abstractmethod
    def parse(self, row: Row) -> T:
        """Raises BadValue."""

    @abstractmethod
    def guess(self, rows: Sequence[Cells]) -> list[str]:
        """Each column's key, from the first rows of a list with no header. An empty key passes a column over."""

    def settle(self, keys: list[str], headers: Cells) -> list[str]:
        """The keys that headers were taken for, once any that depend on the others are put right."""
        return keys

    def split_message(self, lines: Sequence[tuple[int, str]]) -> list[tuple[int, Cells]] | None:
        """The rows in numbered lines with no header or tabs. None if they should be read as CSV."""
        return None

    def split_row(self, cells: Cells) -> list[Cells]:
        """The rows in a list that is one row long and has no header."""
        return [cells]

    def is_surely_row(self, row: Row) -> bool:
        """Whether something that `parse` accepts, and that stands where a title may, can't be a title."""
        return True

    def identity(self, item: T) -> Hashable | None:
        """Rows with one identity are one item, unless they `clash`. None if rows may be alike."""
        return None

    def clash(self, item: T, earlier: T, line: int) -> Text:
        return ""

    def shown(self, key: str, cell: str, is_headed: bool) -> str:
        """A cell as a preview may show it. `is_headed` means that its own header says what it is."""
        return cell

    def deck_choices(self) -> Sequence[tuple[str, Text]]:
        """What `use_deck` takes, with labels."""
        return ()

    def use_deck(self, name: str) -> None:
        """Set the deck for rows that name none, or raise BadValue."""

    @abstractmethod
    def change(self, items: Sequence[T], replace: bool) -> Change:
        """With `replace`, whatever is not among the items is forgotten. Raises BadInput if they don't fit."""

    @abstractmethod
    def export(self) -> list[Sequence[str]]:
        """Rows under `header`, which import as the same list."""


AnyList: TypeAlias = ListKind[Any, Any]
HIDDEN = _("(hidden)")
