"""The presents that a party lists or implies."""

from collections import Counter
from itertools import permutations

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifts_galore.party import GiftsParty, Guest, ListedPresent
from companion.people.names import find_name


def with_stored_list(party: GiftsParty, shelf: Shelf) -> GiftsParty:
    """For estimates and checks: the party as if it listed what the box does. It is never played or stored."""
    if party.presents is not None:
        return party
    presents = shelf.lists.read("")
    listed = [
        ListedPresent(str(presents.recipient(each)), list(map(str, presents.givers(each))), number=each.number)
        for each in presents.wrapped()
        if each.to
    ]
    party = replace(party)
    party.presents = listed
    return party


def recipients(party: GiftsParty) -> Counter[str]:
    """How many presents are listed or implied for each person, whether or not they are playing."""
    names = party.names
    listed = [(find_name(each.to, names) or each.to, each.givers) for each in party.presents or ()]
    counts = Counter(to for to, _givers in listed)
    if party.everyone_gives:
        covered = {(to, find_name(giver, names)) for to, givers in listed for giver in givers}
        counts.update(to for to, giver in permutations(names, 2) if (to, giver) not in covered)
    return counts


def present_counts(party: GiftsParty) -> dict[str, int]:
    listed = recipients(party)
    return {guest.name: _count_for(guest, listed[guest.name]) for guest in party.players}


def _count_for(guest: Guest, listed: int) -> int:
    """As many as are listed, unless the guest's own count is given and larger."""
    return max(listed, guest.presents or 0) if listed else guest.present_count
