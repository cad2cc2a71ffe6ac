"""The list of tags: a UID and its meaning on each row."""

import re
import unicodedata
from collections.abc import Sequence

from companion.errors import BadValue
from companion.files.list_kind import Cells, Change, Column, ListKind, Row, unbulleted
from companion.files.uids import CUT_OFF, is_cut_off, is_random_uid, parse_uid, spreadsheet_safe, written_forms
from companion.games import catalog
from companion.messages import Text, _, ngettext
from companion.store.shelves import Shelves

Tag = tuple[str, str]  # a UID and its meaning

UID_THEN_MEANING = re.compile(r"((?:[0-9a-f]{2}[ :-]){3,9}[0-9a-f]{2}|[0-9a-f]{8,20})(?::? +| *[=–-] +)([^,;|]+)", re.I)


def _is_uid(cell: str) -> bool:
    try:
        return bool(parse_uid(cell))
    except BadValue:
        return False


COLUMNS = (
    Column(
        "uid",
        _("The tag's number"),
        "tag uid, card uid, tag id, card id, rfid, nfc, nfc id, serial number, tag number, card number, "
        "número de serie, numéro de série, seriennummer",
        "id, tag, serial, sticker, card, fob, code, number, etiqueta, étiquette, identifiant, kennung",
        fits=_is_uid,
    ),
    Column(
        "meaning",
        _("What it means"),
        "means, stands for, significado, signification, sens, bedeutung",
        "value, label, use, action, valor, valeur, wert",
    ),
    Column(
        "tile",
        _("Tile number"),
        "number tile, tile no, tiles, ficha, jeton, tuile, plättchen",
        "no, número, nummer",
        fits=str.isdigit,
    ),
    Column("player", _("Player"), "name, person, owner, who, jugador, nombre, joueur, nom, spieler"),
)


class TagList(ListKind[Tag, Shelves]):
    """Tags. Two ways to write one tag's number are one tag, here and against those that the box knows."""

    key, noun = "tags", "tag"
    columns, needs = COLUMNS, [["uid"], ["meaning", "tile", "player"]]
    header = ("uid", "meaning")
    examples = (("04:A1:B2:C3", "tile:7"), ("04:A1:B2:C3:D4:E5:F6", "player:Ann"))

    def __init__(self, shelf: Shelves) -> None:
        super().__init__(shelf)
        self._known = frozenset(shelf.tags)
        self._listed = _Spellings()

    def settle(self, keys: list[str], headers: Cells) -> list[str]:
        if "uid" in keys and not any(key in keys for key in self.needs[1]):
            return [
                key or ("tile" if header.lower() == "number" else "") for key, header in zip(keys, headers, strict=True)
            ]
        return keys

    def guess(self, rows: Sequence[Cells]) -> list[str]:
        columns = list(zip(*rows, strict=True))
        uids = max(range(len(columns)), key=lambda place: sum(map(_is_uid, columns[place])))
        others = [place for place, cells in enumerate(columns) if place != uids and any(cells)]
        if len(others) > 1:
            others = [place for place in others if any(":" in cell for cell in columns[place])]
        if len(others) != 1:
            return []
        return [{uids: "uid", others[0]: "meaning"}.get(place, "") for place in range(len(columns))]

    def split_message(self, lines: Sequence[tuple[int, str]]) -> list[tuple[int, Cells]] | None:
        found = [(line, text, UID_THEN_MEANING.fullmatch(unbulleted(text))) for line, text in lines]
        if 2 * sum(bool(parts) for _line, _text, parts in found) < len(found):
            return None
        return [(line, list(parts.groups()) if parts else [text]) for line, text, parts in found]

    def parse(self, row: Row) -> Tag:
        uid = parse_uid(row["uid"])
        if is_random_uid(uid):
            raise BadValue(_("{uid} is from a phone or bank card, and changes at each tap; use a sticker", uid=uid))
        if is_cut_off(uid) and uid not in self._known:
            raise BadValue(CUT_OFF)
        if row["meaning"]:
            return uid, catalog.tidy_meaning(row["meaning"])
        if row["tile"]:
            number = unicodedata.normalize("NFKC", row["tile"])
            if re.fullmatch(r"[0-9]{1,3}([.,]0+|(\.[0-9]+)?[eE]\+0?[0-2])", number):  # as a spreadsheet may show it
                number = f"{float(number.replace(',', '.')):g}"
            return uid, catalog.tidy_meaning(number if number[0].isalpha() else f"tile:{number}")
        if row["player"]:
            return uid, catalog.tidy_meaning(f"player:{row['player']}")
        raise BadValue(_("the meaning is missing; write one such as tile:7, or delete the row"))

    def is_surely_row(self, row: Row) -> bool:
        return _is_uid(row["uid"])

    def identity(self, item: Tag) -> str:
        uid = item[0]
        twin = self._listed.find(uid)
        if twin and not {uid, twin} <= self._known:  # a box that has both must be able to take back its own export
            return twin
        self._listed.add(uid)
        return uid

    def clash(self, item: Tag, earlier: Tag, line: int) -> Text:
        if item[1] == earlier[1]:
            return ""
        return _(
            "{uid} is already {meaning} on line {line}; delete one of the two rows",
            uid=item[0],
            meaning=earlier[1],
            line=line,
        )

    def change(self, items: Sequence[Tag], replace: bool) -> Change:
        before, stored = dict(self.shelf.tags), _Spellings()
        for uid in before:
            stored.add(uid)
        read = {stored.find(uid) or uid: meaning for uid, meaning in items}
        changes = {uid: meaning for uid, meaning in read.items() if before.get(uid) != meaning}
        replaced = [_("{uid} (was {meaning})", uid=uid, meaning=before[uid]) for uid in changes if uid in before]
        forgotten = [uid for uid in before if replace and uid not in read]
        new = len(changes) - len(replaced)
        return Change(
            read=ngettext(
                "Read {count} tag: {new} new, {changed} changed.",
                "Read {count} tags: {new} new, {changed} changed.",
                len(read),
                new=new,
                changed=len(replaced),
            ),
            replaced=replaced,
            forgotten=[f"{uid} ({before[uid]})" for uid in forgotten],
            total=ngettext(
                "The box knows {count} tag.", "The box knows {count} tags.", len(before) + new - len(forgotten)
            ),
            save=lambda: self.shelf.enrol({**dict.fromkeys(forgotten), **changes}),
        )

    def export(self) -> list[Sequence[str]]:
        tags = self.shelf.tags

        def in_order(uid: str) -> tuple[str, str, str]:
            kind, _colon, rest = tags[uid].partition(":")
            return kind, rest.zfill(9) if rest.isdigit() else rest, uid

        return [(spreadsheet_safe(uid), tags[uid]) for uid in sorted(tags, key=in_order)]


class _Spellings:
    """A set of UIDs, in which each can be found however its number is written."""

    def __init__(self) -> None:
        self._uids: set[str] = set()
        self._by_form: dict[str, str] = {}

    def add(self, uid: str) -> None:
        self._uids.add(uid)
        self._by_form.update(dict.fromkeys(written_forms(uid), uid))

    def find(self, uid: str) -> str | None:
        return next((each for each in (uid, *written_forms(uid)) if each in self._uids), self._by_form.get(uid))
