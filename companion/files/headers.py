"""Finding a list's header, and what each of its columns holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from companion.files.list_kind import AnyList, Cells, Column
from companion.messages import IN_ENGLISH, Text, _
from companion.words import folded, nearest, quoted

ASIDE = re.compile(r"\(.*\)|\[.*\]")  # as in "Answer (optional)"
LOOSE = 1000  # the rank of a loose header: after all others
MOST_COLUMNS = 200


class Match(NamedTuple):
    """A column that a header may name. A lower rank is a better name, and 0 is the column's key."""

    rank: int
    column: Column


class Headers:
    """The headers that one kind of list knows."""

    def __init__(self, kind: AnyList) -> None:
        self._kind = kind
        self._known: dict[str, Match] = {}
        for column in kind.columns:
            labels = IN_ENGLISH.say(column.label), str(column.label)
            for rank, header in enumerate([column.key, *column.headers.split(","), *labels]):
                self._known.setdefault(folded(header), Match(rank, column))
        for column in kind.columns:
            for header in column.loose_headers.split(","):
                self._known.setdefault(folded(header), Match(LOOSE, column))
        self._known.pop("", None)

    def _match(self, header: str) -> Match | None:
        header = header[:200]
        if match := self._known.get(folded(header)) or self._known.get(folded(ASIDE.sub("", header))):
            return match
        numbered = self._known.get(folded(re.sub(r"(\s[a-hA-H]|\d)\W*$", "", header)))  # as in "Option B"
        return numbered if numbered and numbered.column.repeats else None

    def likeness(self, cells: Cells) -> tuple[int, int, int] | None:
        """How much a row looks like the header, for comparing with others. None if it can't be the header."""
        ranks: dict[str, int] = {}
        for match in filter(None, map(self._match, cells[:MOST_COLUMNS])):
            if match.rank < LOOSE and not match.column.repeats:
                ranks[match.column.key] = min(match.rank, ranks.get(match.column.key, LOOSE))
        needs_met = sum(any(key in ranks for key in group) for group in self._kind.needs)
        return (needs_met, len(ranks), -sum(ranks.values())) if needs_met or len(ranks) > 1 else None

    def keys(self, header: Cells, rows: Sequence[Cells]) -> tuple[list[str], Text]:
        """Each column's key, and what is wrong with the header, if anything is."""
        keys = [""] * len(header)
        problem: Text = ""
        matches = [(match, place) for place, title in enumerate(header) if (match := self._match(title))]
        for (rank, column), place in sorted(matches, key=lambda each: each[0].rank):
            if rank == LOOSE and not any(column.fits(row[place]) for row in rows if place < len(row) and row[place]):
                continue
            if column.repeats or column.key not in keys:
                keys[place] = column.key
            elif folded(header[keys.index(column.key)]) == folded(header[place]):
                problem = _("two columns are called {title}; delete or rename one", title=quoted(header[place]))
        keys = self._kind.settle(keys, header)
        return keys, problem or self._misspelt(header, keys)

    def _misspelt(self, header: Cells, keys: Sequence[str]) -> Text:
        absent = [column.key for column in self._kind.columns if column.catches_typos and column.key not in keys]
        for title, key in zip(header[:MOST_COLUMNS], keys, strict=False):
            if not key and not self._match(title) and (meant := nearest(title, absent, likeness=0.7)):
                return _("{title} is not a column; did you mean {meant}?", title=quoted(title), meant=meant)
        return ""
