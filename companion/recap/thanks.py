"""Thank-you lists: what each person opened in a game, and who gave it."""

from collections.abc import Sequence

from msgspec import Struct

from companion.errors import BadInput
from companion.files.sheets import write_table
from companion.games.game import Recap, Received, Table
from companion.games.saving import names_in
from companion.messages import Text, _, and_list, joined, long_date, person
from companion.people.names import find_name
from companion.recap.history import find_game, load_game, received_in, started_on
from companion.recap.page import as_html
from companion.recap.plain import as_text
from companion.store import Store
from companion.words import nearest

CSV_HEADER = ("to", "from", "what", "number", "kind")


class Thanks(Struct, frozen=True):
    """What `people` received in one game, in the order opened."""

    occasion: Text
    people: Sequence[str]
    received: Sequence[Received]


def thanks_of(store: Store, id: int | None = None, name: str | None = None, is_for_pages: bool = True) -> Thanks:
    """From that game or the latest, for one person or for all, with those who left early (PR-11)."""
    log = find_game(store, id)
    loaded = load_game(store, log)
    received = received_in(loaded, is_for_pages)
    people = list(dict.fromkeys([*(names_in(loaded.state) or loaded.rules.names()), *(each.to for each in received)]))
    if name is not None:
        people = [_player_called(name, people)]
    occasion = joined(", ", [loaded.game.title, started_on(log, long_date)])
    return Thanks(occasion, people, [each for each in received if each.to in people])


def _player_called(name: str, people: Sequence[str]) -> str:
    if found := find_name(name, people):
        return found
    meant = nearest(name, people)
    hint = f"did you mean {meant}?" if meant else f"its players are {', '.join(people)}"
    raise BadInput(f"'{name[:40]}' did not play in that game; {hint}")


def thanks_as_text(thanks: Thanks) -> str:
    return as_text(_as_recap(thanks))


def thanks_as_html(thanks: Thanks, back: tuple[str, str] | None = None) -> str:
    return as_html(_as_recap(thanks), back)


def thanks_as_csv(thanks: Thanks) -> str:
    rows: list[list[str | int]] = [
        [each.to, " & ".join(each.givers), each.what, each.number, "mystery gift" if each.is_gift else "present"]
        for each in thanks.received
    ]
    return write_table(CSV_HEADER, rows)


def _as_recap(thanks: Thanks) -> Recap:
    tables = [_table(name, [each for each in thanks.received if each.to == name]) for name in thanks.people]
    notes = [] if thanks.received else [_("Nothing has been opened yet.")]
    return Recap(title=_("Whom to thank"), headline=thanks.occasion, highlights=notes, tables=tables, story=[])


def _table(name: str, received: Sequence[Received]) -> Table:
    """A row for each giver, or each group that gave together. Unknown givers come last."""
    by_givers: dict[frozenset[str], list[Received]] = {}
    for each in sorted(received, key=lambda each: not each.givers):
        by_givers.setdefault(frozenset(each.givers), []).append(each)
    rows: list[list[Text | int]] = [
        [and_list(map(person, items[0].givers)) if givers else _("Not known"), joined("; ", map(_called, items))]
        for givers, items in by_givers.items()
    ]
    return Table(person(name), (_("From"), _("What it was")), rows)


def _called(item: Received) -> Text:
    if item.what:
        return item.what
    return _("Mystery Gift {number}", number=item.number) if item.is_gift else _("Present {number}", number=item.number)
