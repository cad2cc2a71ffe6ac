"""What the box keeps between games, as the host's forms are sent it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from companion.errors import CompanionError
from companion.games import catalog
from companion.games.cards import Card, Deck
from companion.games.game import AnyGame
from companion.games.people import listed_people
from companion.games.tags import TagSet
from companion.messages import Text
from companion.people.people import DETAILS
from companion.referee.manager import GameManager
from companion.setup.form import next_draft
from companion.setup.stored import GROUPS, saved_groups
from companion.store import Store
from companion.web.encoding import encode
from companion.web.views import OptionView


class GroupView(Struct):
    """A saved group, as a draft for the New game form."""

    name: str
    party: dict[str, Any]


class KnownView(Struct):
    """Someone whom the box knows, for the New game form."""

    id: int
    name: str
    details: dict[str, Any]
    is_listed: bool  # they give or get a wrapped present


class GameChoices(Struct, kw_only=True):
    """One game on offer. `host_view` is for its own host tabs."""

    key: str
    title: Text
    help: Text
    decks: Sequence[Deck]
    host_view: object


class TagSetView(Struct):
    """Tags that are added together."""

    key: str
    label: Text
    group: Text
    items: list[OptionView]
    further: list[OptionView]


class ChoicesView(Struct):
    """Everything that the forms offer. `next_party` is the draft for playing again."""

    games: list[GameChoices]
    next_party: dict[str, Any] | None
    groups: list[GroupView]
    known: list[KnownView]
    tag_sets: list[TagSetView]


class CardsView(Struct):
    """Every game's cards."""

    own: Sequence[Card]
    built_in: Sequence[Card]


def choices_view(games: GameManager) -> ChoicesView:
    offered = [_game_choices(game, games.store) for game in catalog.games()]
    presents = games.store.lists.read("")
    listed = set(listed_people(presents))
    known = [
        KnownView(each.id, each.name, {key: getattr(each, key) for key in DETAILS}, each.name in listed)
        for each in presents.people.known()
    ]
    groups = [GroupView(*each) for each in saved_groups(games.store).items()]
    return ChoicesView(offered, next_draft(games), groups, known, [_tag_set_view(each) for each in games.tag_sets()])


def _game_choices(game: AnyGame, store: Store) -> GameChoices:
    return GameChoices(
        key=game.key,
        title=game.title,
        help=game.blurb,
        decks=game.decks,
        host_view=game.host_view(store),
    )


def _tag_set_view(tags: TagSet) -> TagSetView:
    items, further = (list(map(OptionView.of, options)) for options in (tags.items, tags.further))
    return TagSetView(tags.key, tags.label, tags.group.label, items, further)


class Revision:
    """A number that goes up when the board, a group, a card or a tag changes, wherever that was done."""

    def __init__(self, store: Store) -> None:
        self.number = 0
        self._store = store
        self._seen: object = None

    def check(self) -> None:
        store = self._store
        with suppress(CompanionError):  # a damaged store is reported by the page that reads it
            kept = [store.recall(GROUPS, list), *(game.host_view(store) for game in catalog.games())]
            now = (encode(kept), store.lists.version, store.own_cards, store.tags)
            if now != self._seen:
                self._seen = now
                self.number += 1
