"""Presents and Mystery Gifts' names as a list to import and export. Only an export shows a description (PR-2)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from companion.errors import BadValue
from companion.files.list_kind import (
    HIDDEN,
    Cells,
    Change,
    Column,
    ListKind,
    Row,
    unbulleted,
    with_entities_kept,
    without_entities,
)
from companion.games.people import tagged_people
from companion.messages import Text, _, joined, ngettext
from companion.people.names import LONGEST_NAME, Name, find_name
from companion.presents.entering import (
    Editor,
    Entry,
    gift_entry,
    left_out_note,
    present_entry,
    recipient_doubt,
    second_present_note,
)
from companion.presents.present import BETWEEN_GIVERS, MOST_LISTED, Present
from companion.presents.present_list import PresentList
from companion.store.shelves import Shelves
from companion.words import folded

COLUMNS = (
    Column(
        "to",
        _("Who it is for"),
        "recipient, for, recipients, receiver, to whom, for whom, who for, gift for, present for, given to, giftee, "
        "recipient name, para, destinatario, pour, destinataire, für, an, empfänger",
        "name, person, who, player, nombre, nom, prénom",
    ),
    Column(
        "from",
        _("Who it is from"),
        "giver, givers, given by, from whom, who from, gift from, present from, sender, bought by, brought by, buyer, "
        "by, giver name, de, de parte de, remitente, de la part de, offert par, donateur, von, schenker, absender",
    ),
    Column(
        "what",
        _("What it is"),
        "gift, present, description, item, gifts, presents, gift name, gift description, contents, inside, "
        "regalo, qué, descripción, cadeau, quoi, geschenk, was, beschreibung, inhalt",
    ),
    Column(
        "number",
        _("Mystery Gift number"),
        "mystery gift, gift number, gift no, tile, no, nr, num, número, nummer",
    ),
)
MYSTERY_GIFT = re.compile(
    r"(?:mysterygift|mystery|gift|regalomisterioso|regalosorpresa|regalo|cadeaumystere|cadeausurprise|cadeau"
    r"|wunderpaket|uberraschungsgeschenk|geschenk)(?:no|nr|number)?([0-9]{1,6})"
)
NUMBER = re.compile(r"#?([0-9]{1,6})[.)]?")
QUOTED_GIVERS = re.compile(r"“[^”]+”(?: & “[^”]+”)*")
SENTENCE = re.compile(
    r"(?:(?:to|for):? )?(?P<to>[^:,]+?),? from:? (?P<from>[^:]+?)(?:(?::| [-–—]) (?P<what>.*))?", re.IGNORECASE
)
MOST_DOUBTS = 40


class PresentSheet(ListKind[Entry, Shelves]):
    """The stored list of presents. An item with no `to` names a Mystery Gift."""

    key, noun = "presents", "present"
    columns, needs = COLUMNS, [["to", "number"]]
    header = ("to", "from", "what")
    examples = (
        ("Ann", "Bo", _("A red scarf")),
        ("Bo", "Ann & Cy", ""),
        (_("Mystery Gift {number}", number=1), "", _("A puzzle")),
    )

    def __init__(self, shelf: Shelves) -> None:
        super().__init__(shelf)
        presents = shelf.lists.read()
        self._players = [each.name for each in presents.people.known() if each.recency] + tagged_people(shelf)
        self._people = [each.name for each in presents.people.known()]
        self._folded_people = set(map(folded, self._people))
        if any(each.what for each in presents.wrapped()):
            self.export_warning = _(
                "This file says what is inside the presents. Looking at it will spoil the surprises."
            )

    def settle(self, keys: list[str], headers: Cells) -> list[str]:
        def is_name(place: int) -> bool:
            return folded(headers[place]) in ("name", "nombre", "nom")

        if "to" not in keys or is_name(keys.index("to")):
            keys = [key or ("number" if header == "#" else "") for key, header in zip(keys, headers, strict=True)]
        # With nothing else to say what it is, "Name" is the gift's name.
        if "what" not in keys and ("number" in keys or "to" in keys):
            for place in filter(is_name, range(len(keys))):
                if keys[place] != "to" or "number" in keys:
                    keys[place] = "what"
                    break
        return keys

    def guess(self, rows: Sequence[Cells]) -> list[str]:
        columns = list(zip(*rows, strict=True))
        filled = [place for place, cells in enumerate(columns) if any(cells)]
        keys = [""] * len(columns)
        if all(map(NUMBER.fullmatch, columns[filled[0]])):
            first = filled.pop(0)
            if len(filled) == 1:
                keys[first], keys[filled[0]] = "number", "what"
                return keys
        if not 1 <= len(filled) <= 3:
            return []

        def names_in(place: int) -> int:
            """A cell is surely a name if the box knows it, or if another column has it too."""
            known = self._folded_people | {folded(cell) for at in filled if at != place for cell in columns[at]}
            return sum(folded(BETWEEN_GIVERS.split(cell[:200])[0]) in known for cell in columns[place] if cell)

        least = min(reversed(filled), key=names_in)
        if len(filled) == 3 or (len(filled) == 2 and 2 * names_in(least) < len(rows)):
            keys[least] = "what"
            filled.remove(least)
        for place, key in zip(filled, ("to", "from"), strict=False):
            keys[place] = key
        return keys

    def split_message(self, lines: Sequence[tuple[int, str]]) -> list[tuple[int, Cells]] | None:
        rows = []
        for line, text in lines:
            if sentence := SENTENCE.fullmatch(unbulleted(text)[:500]):
                rows.append((line, [part or "" for part in sentence.groups()]))
            elif numbered := re.fullmatch(r"([0-9]{1,3})[.):] +([^,;|]+)", text):
                rows.append((line, list(numbered.groups())))
            else:
                parts = re.split(r" [-–—] |: ", unbulleted(text), maxsplit=2)
                rows.append((line, [text] if "," in parts[0] else [part.strip() for part in parts]))
        return rows if 2 * sum(len(cells) > 1 for _line, cells in rows) > len(rows) else None

    def parse(self, row: Row) -> Entry:
        to, givers, what = (without_entities(row[key]) for key in self.header)
        named = re.findall("“([^”]+)”", givers) if QUOTED_GIVERS.fullmatch(givers) else givers
        # Messages about a long name quote it, and it may be a description in the wrong column.
        names = [to, *(BETWEEN_GIVERS.split(named[:2000]) if isinstance(named, str) else named)]
        if any(len(" ".join(name.split())) > LONGEST_NAME for name in names):
            raise BadValue(_("a name can have at most {most} letters; shorten it", most=LONGEST_NAME))
        if number := _gift_number(to or row["number"], is_bare=not to):
            return gift_entry(int(number), named, what, self._people)
        return present_entry(to, named, what, self._people)

    def is_surely_row(self, row: Row) -> bool:
        return folded(row["to"]) in self._folded_people or bool(row["to"] and row["from"] and row["what"])

    def identity(self, item: Entry) -> int | None:
        return None if item.to else item.number

    def clash(self, item: Entry, earlier: Entry, line: int) -> Text:
        if item == earlier:
            return ""
        return _("line {line} already names Mystery Gift {number}; delete one", line=line, number=item.number)

    def shown(self, key: str, cell: str, is_headed: bool) -> str:
        names = BETWEEN_GIVERS.split(cell[:200])
        is_safe = is_headed or _gift_number(cell, is_bare=True) or set(map(folded, names)) <= self._folded_people
        return cell if key in ("to", "from", "number") and is_safe else str(HIDDEN)

    def change(self, items: Sequence[Entry], replace: bool) -> Change:
        count = sum(bool(each.to) for each in items)
        if count > MOST_LISTED:
            raise BadValue(_("the list can have at most {most} presents", most=MOST_LISTED))

        def label(present: Present) -> Text:
            return present.title if present.is_gift else _("a present for {name}", name=presents.recipient(present))

        presents = self.shelf.lists.read()
        editor = Editor(presents)
        done, gifts = editor.import_all(items, replace), len(items) - count
        editor.check()
        read = ngettext(
            "Read {count} present: {new} new.", "Read {count} presents: {new} new.", count, new=len(done.new)
        )
        named = ngettext("Read {count} Mystery Gift.", "Read {count} Mystery Gifts.", gifts)
        doubts = [
            *self._about_last_game([editor.entry_of(each) for each in done.new]),
            *(second_present_note(presents, each) for each in done.second),
            *islice(self._about_recipients(presents, items), MOST_DOUBTS),
        ]
        total = sum(not (each.is_gift or each.game) for each in presents.wrapped())
        return Change(
            read=joined(" ", [read if count or not gifts else "", named if gifts else ""]),
            replaced=list(map(label, done.changed)),
            forgotten=list(map(label, done.forgotten)),
            doubts=doubts[:MOST_DOUBTS],
            total=ngettext("The list has {count} present.", "The list has {count} presents.", total),
            save=lambda: self.shelf.lists.save(presents),
        )

    def _about_last_game(self, new: Sequence[Entry]) -> Iterator[Text]:  # PR-10
        last = self.shelf.lists.last_played() if new else None
        if last and (count := Editor(last).count_opened(each for each in new if each.what)):
            yield ngettext(
                "{count} of these was opened in the last game. It is listed again, for the next one.",
                "{count} of these were opened in the last game. They are listed again, for the next one.",
                count,
            )

    def _about_recipients(self, presents: PresentList, items: Sequence[Entry]) -> Iterator[Text]:
        playing = presents.players()
        left_out = presents.left_out(playing) if playing else Counter[Name]()
        for name in dict.fromkeys(each.to for each in items if each.to):
            if absent := find_name(name, list(left_out)):
                yield joined(" ", [left_out_note(name, left_out[absent], playing), _("They can join from the menu.")])
            elif doubt := recipient_doubt(name, self._players):
                yield doubt

    def export(self) -> list[Sequence[str]]:
        presents = self.shelf.lists.read("")
        rows = (
            (
                f"Mystery Gift {each.number}" if each.is_gift else presents.recipient(each),
                _givers_cell(presents.givers(each)),
                each.what,
            )
            for each in presents.wrapped()
        )
        return [list(map(with_entities_kept, row)) for row in rows]


def _gift_number(cell: str, *, is_bare: bool) -> str:
    found = MYSTERY_GIFT.fullmatch(folded(cell)) or (is_bare and NUMBER.fullmatch(cell))
    return found[1] if found else ""


def _givers_cell(givers: Sequence[str]) -> str:
    """A name such as "Mum & Dad" is quoted, so that a box which doesn't know it still reads one giver."""
    needs_quotes = any(BETWEEN_GIVERS.search(giver) for giver in givers)
    return " & ".join(f"“{giver}”" if needs_quotes else giver for giver in givers)
