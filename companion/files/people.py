"""The list of people, which set-up offers for the next game."""

import re
from collections.abc import Sequence

from companion.errors import BadInput
from companion.files.list_kind import Cells, Change, Column, ListKind, Row, unbulleted
from companion.games import catalog
from companion.games.game import Shelf
from companion.games.people import last_people, remember_people
from companion.messages import Text, _, ngettext
from companion.people.names import check_new_names, find_name, tidy_name

COLUMNS = (
    Column(
        "name",
        _("Name"),
        "names, first name, given name, player, players, player name, full name, guest, guests, guest name, "
        "guest list, person, people, who, nombre, nombres, jugador, jugadores, invitados, prénom, prénoms, nom, noms, "
        "joueur, joueurs, invités, vorname, namen, spieler, gäste",
    ),
)
AND = r"\s(?:and|&|y|et|und)\s"
BETWEEN_NAMES = re.compile(r"[,;|•、，]|\s\d{1,2}[.)]\s")
NOT_A_NAME = re.compile(r"[\d\s+().,/-]*|\S+@\S+\.\S+")  # a count, an age, a phone number or an address


class PeopleList(ListKind[str, Shelf]):
    """Names, in the order that people sit."""

    key, noun = "people", "name"
    columns, needs = COLUMNS, [["name"]]
    header = ("name",)
    examples = (("Ann",), ("Bo",))
    is_kept_by_page = True

    def guess(self, rows: Sequence[Cells]) -> list[str]:
        columns = zip(*rows, strict=True)
        names = [len({cell for cell in cells if not NOT_A_NAME.fullmatch(cell[:200])}) for cells in columns]
        return [""] * names.index(max(names)) + ["name"]

    def split_row(self, cells: Cells) -> list[Cells]:
        return [[cell] for cell in cells if not NOT_A_NAME.fullmatch(cell[:200])]

    def split_message(self, lines: Sequence[tuple[int, str]]) -> list[tuple[int, Cells]]:
        texts = [
            (line, unbulleted(text)) for line, text in lines if not text.endswith(":") and not text.startswith("# ")
        ]
        rows = []
        for line, text in texts:
            if quoted := re.fullmatch(r'"([^"]*)"[,;]*', text):
                names = [quoted[1]]
            else:
                names = BETWEEN_NAMES.split(text)
                if len(names) > 1 or len(texts) == 1:  # a sentence, such as "Coming: Ann, Bo and Cy."
                    names[0] = names[0].rpartition(": ")[2]
                    names[-1:] = re.split(AND, " " + re.sub(r"(?<=\w\w)[.!]+$", "", names[-1]))
            cells = [unbulleted(name).strip('"') for name in names]
            rows += [(line, row) for row in self.split_row(cells)]
        return rows

    def parse(self, row: Row) -> str:
        name = tidy_name(unbulleted(row["name"]))
        check_new_names([name])
        return name

    def is_surely_row(self, row: Row) -> bool:
        return False  # any title could be a name

    def identity(self, item: str) -> str:
        return item.casefold()

    def clash(self, item: str, earlier: str, line: int) -> Text:
        return _("two players are called {name}; add a letter to one, as in '{name} B'", name=item)

    def change(self, items: Sequence[str], replace: bool) -> Change:
        before, most = last_people(self.shelf), max(game.player_range[1] for game in catalog.games())
        too_many = _("A game can have at most {most} players. Shorten the list.", most=most)
        if len(items) > most:
            raise BadInput(too_many)
        new = [name for name in items if not find_name(name, before)]
        names = list(items) if replace else before + new

        def save() -> None:
            if len(names) > most:
                raise BadInput(too_many)
            remember_people(self.shelf, names)

        return Change(
            read=ngettext("Read {count} name: {new} new.", "Read {count} names: {new} new.", len(items), new=len(new)),
            forgotten=[name for name in before if not find_name(name, names)],
            total=ngettext("Set-up will offer {count} person.", "Set-up will offer {count} people.", len(names)),
            save=save,
        )

    def export(self) -> list[Sequence[str]]:
        return [[name] for name in last_people(self.shelf)]
