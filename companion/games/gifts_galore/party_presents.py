"""Working out a game's presents from its party and the stored list."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, permutations

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifts_galore.party import GiftsParty, Guest, ListedPresent
from companion.games.gifts_galore.present_list import PresentList, stored_list
from companion.games.gifts_galore.presents import Present
from companion.games.gifts_galore.state import GiftsState
from companion.messages import Text, _, joined, ngettext
from companion.words import nearest


def with_stored_list(party: GiftsParty, shelf: Shelf) -> GiftsParty:
    """The party with the stored list in place of whatever it leaves out."""
    stored = stored_list(shelf)
    if party.presents is None:
        party = replace(party, presents=[ListedPresent(e.to, e.givers, e.what, e.number) for e in stored.presents])
    names = {each.number: each.what for each in stored.gifts if each.what} | party.gift_names
    givers = {each.number: each.givers for each in stored.gifts if each.givers}
    return replace(party, gift_names=names, gift_givers={**givers, **party.gift_givers})


def presents_of(party: GiftsParty) -> list[Present]:
    """Every present that the party lists or implies, numbered, whether or not its recipient is playing."""
    presents = [
        Present(each.number, each.to, list(each.givers), each.what).among(party.names) for each in party.presents or ()
    ]
    if party.everyone_gives:
        covered = {(giver, each.to) for each in presents for giver in each.givers}
        presents += [
            Present(0, to, [giver]) for to, giver in permutations(party.names, 2) if (giver, to) not in covered
        ]
    taken = {each.number for each in presents}
    free = (number for number in count(1) if number not in taken)
    for present in presents:
        present.number, present.is_listed = present.number or next(free), True
    return presents


def gift_notes_of(party: GiftsParty) -> dict[int, Present]:
    numbers = sorted({*party.gift_names, *party.gift_givers})
    return {n: Present(n, "", list(party.gift_givers.get(n, ())), party.gift_names.get(n, "")) for n in numbers}


def present_counts(party: GiftsParty) -> dict[str, int]:
    listed = Counter(each.to for each in presents_of(party))
    return {guest.name: count_for(guest, listed[guest.name]) for guest in party.players}


def count_for(guest: Guest, listed: int) -> int:
    """As many as are listed, unless the guest's own count is given and larger."""
    return max(listed, guest.presents or 0) if listed else guest.present_count


def link_to_list(state: GiftsState, party: GiftsParty, stored: PresentList) -> None:
    """Note which of a new game's presents came from the stored list, given the party as it was asked for."""
    by_number = {each.number: each for each in stored.presents} if party.presents is None else {}
    for present in state.presents:
        if source := by_number.get(present.number):
            present.id, present.author = source.id, source.author
    for source in stored.gifts:
        if source.number in state.gift_notes and source.number not in party.gift_names:
            state.gift_notes[source.number].id, state.gift_notes[source.number].author = source.id, source.author
    state.seen_ids = [each.id for each in (*stored.presents, *stored.gifts)]


def list_changes(state: GiftsState, stored: PresentList) -> dict[str, object] | None:
    """The arguments of the action that brings a game into line with the stored list, or None if it already is."""
    if state.in_finale:
        return None
    entries, seen = [*stored.presents, *stored.gifts], set(state.seen_ids)
    ids = {each.id for each in entries}
    unopened = [*state.presents, *(each for each in state.gift_notes.values() if not state.is_open(each.number))]
    added = [each for each in entries if each.id not in seen]
    removed = [each.id for each in unopened if each.id and each.id not in ids]
    return {"added": added, "removed": removed} if added or removed else None


def used_entries(state: GiftsState) -> list[Present]:
    """What leaves the stored list once the game is over (PR-7)."""
    if not state.over:
        return []
    gifts = [each for each in state.gift_notes.values() if state.is_open(each.number)]
    return [replace(each, said="", opened_on=0) for each in (*state.opened, *gifts) if each.id]


def follow_game_end(shelf: Shelf, before: Sequence[Present], after: Sequence[Present]) -> None:
    """Take a finished game's presents out of the stored list, or put them back if its ending is undone."""
    stored, was_used, is_used = stored_list(shelf), {each.id for each in before}, {each.id for each in after}
    if was_used == is_used:
        return
    stored.presents = [each for each in stored.presents if each.id not in is_used]
    stored.gifts = [each for each in stored.gifts if each.id not in is_used]
    stored.put_back([each for each in before if each.id not in is_used])
    stored.store(shelf)


def left_out_notes(presents: Sequence[Present], names: Sequence[str]) -> list[Text]:
    """A sentence for each recipient who isn't playing (PR-1)."""
    notes: list[Text] = []
    for name, number in Counter(each.to for each in presents if each.to not in names).items():
        notes.append(
            ngettext(
                "{name} isn't playing, so {count} present is left out.",
                "{name} isn't playing, so {count} presents are left out.",
                number,
                name=name,
            )
        )
        if meant := nearest(name, names):
            notes[-1] = joined(" ", [notes[-1], _("Did you mean {name}?", name=meant)])
    return notes
