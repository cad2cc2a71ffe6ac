"""Gifts Galore as the rest of the product sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random
from typing import Any
from zlib import crc32

import msgspec
from msgspec.structs import replace

from companion.errors import Refused
from companion.games.cards import Card, Deck
from companion.games.game import Bot, Chore, Game, PageReply, PageRequest, Recap, Received, Shelf, TimeLeft
from companion.games.gifts_galore import decks, news, stickers, time_left
from companion.games.gifts_galore.board.editor import teach_board
from companion.games.gifts_galore.board.spaces import (
    BUILT_IN_BOARD,
    DECK_NAMES,
    ORNAMENT_LABELS,
    QUESTION_DECKS,
    STUFFERS,
    SYMBOLS,
    Board,
)
from companion.games.gifts_galore.board.taught import BOARD, keep_correction, save_board, taught_board
from companion.games.gifts_galore.bot import ordinary_table
from companion.games.gifts_galore.effects import EFFECTS
from companion.games.gifts_galore.party import FEWEST_PLAYERS, KEY, MOST_PLAYERS, GiftsParty
from companion.games.gifts_galore.party_presents import (
    follow_game_end,
    gift_notes_of,
    link_to_list,
    list_changes,
    presents_of,
)
from companion.games.gifts_galore.present_list import stored_list
from companion.games.gifts_galore.presents import Present
from companion.games.gifts_galore.recap import recap
from companion.games.gifts_galore.rules import views
from companion.games.gifts_galore.rules.actions.board import USE_BOARD
from companion.games.gifts_galore.rules.actions.presents import UPDATE_PRESENTS
from companion.games.gifts_galore.rules.standard import Standard
from companion.games.gifts_galore.rules.variants import RULES
from companion.games.gifts_galore.rules.views import HostView
from companion.games.gifts_galore.setup import advice, settings
from companion.games.gifts_galore.setup.stored import SAVED_GROUPS
from companion.games.gifts_galore.state import Choices, GiftsState
from companion.games.gifts_galore.upgrades import UPGRADES
from companion.games.prompts import Ask, yes_or_no
from companion.games.rules import TOP_MENU, Action, ActionDialog, Fact, Rules, Step
from companion.games.settings import Setting, Setup
from companion.games.tags import TagSet
from companion.messages import Text, _, capitalised, joined, with_short

BOARD_SAVED = _("Your board is saved.")


class GiftsGalore(Game[GiftsParty, GiftsState]):
    """Connects the parts of Gifts Galore to the engine."""

    key = KEY
    title = "Gifts Galore"
    blurb = _("2 to 40 players, with real presents")
    turn_word = "turn"
    party_type = GiftsParty
    state_type = GiftsState
    state_version = len(UPGRADES) + 1
    decks = tuple(DECK_NAMES)
    player_range = (FEWEST_PLAYERS, MOST_PLAYERS)
    groups = SAVED_GROUPS

    def set_up(self, shelf: Shelf) -> Ask[GiftsParty]:
        from companion.games.gifts_galore.setup.set_up import SetUp  # a resumed game never needs it

        return SetUp(shelf).run()

    def set_up_again(self, party: GiftsParty, shelf: Shelf) -> Ask[GiftsParty]:
        from companion.games.gifts_galore.setup.set_up import SetUp

        return SetUp(shelf).review_again(party)

    def set_up_for(self, names: Sequence[str], shelf: Shelf) -> Ask[GiftsParty]:
        from companion.games.gifts_galore.setup.set_up import SetUp

        return SetUp(shelf).run(names)

    def with_box_defaults(self, party: GiftsParty, shelf: Shelf) -> GiftsParty:
        return settings.with_box_defaults(party, shelf)

    def describe_setup(self, party: GiftsParty, shelf: Shelf) -> Setup:
        return settings.describe_setup(party, shelf)

    def newcomer_settings(self, state: GiftsState) -> Sequence[Setting]:
        return [each for each in settings.player_settings(state.variant) if each.key in ("presents", "little_one")]

    def chores(self, shelf: Shelf) -> list[Chore]:
        def teach() -> Ask[Text]:
            return BOARD_SAVED if (yield from teach_board(shelf)) else ""

        return [Chore("teach-board", _("Teach the board"), teach)]

    def prepare(self, party: GiftsParty, shelf: Shelf) -> GiftsParty:
        return settings.prepared(party, shelf)

    def cards(self, party: GiftsParty, shelf: Shelf) -> list[Card]:
        return decks.cards_to_deal(party.cards, shelf.own_cards)

    def new_state(self, party: GiftsParty) -> GiftsState:
        rules = RULES[party.variant]
        gifts, tiles = rules.gift_numbers(party), rules.tile_numbers(party)
        presents = presents_of(party)
        listed = Counter(present.to for present in presents)
        state = GiftsState(
            variant=party.variant,
            board=party.board or BUILT_IN_BOARD,
            house_rules=party.house_rules,
            printed_cards=party.cards == "box",
            little_ones_deck=party.little_ones_deck,
            real_tiles=bool(party.real_tiles),
            players=[
                replace(rules.seat(guest, listed[guest.name]), colour=seat) for seat, guest in enumerate(party.players)
            ],
            gifts=gifts,
            unclaimed=list(gifts),
            tiles=tiles,
            pool=list(tiles),
            turn=party.first,
            presents=presents,
            gift_notes=gift_notes_of(party),
            picks_presents=party.pick_present == "ask",
            minutes=party.minutes,
            pause=float(party.pause or 0),
        )
        state.assign_primaries()
        if len(state.presents_in_play()) < len(presents):
            state.agenda.append(Step(rules.point_out_absentees.__name__))
        return state

    def rules(self, state: GiftsState, seed: int, cards: Sequence[Card]) -> Standard:
        return RULES[state.variant](state, seed, cards)

    def note_choices(self, state: GiftsState, party: GiftsParty, shelf: Shelf) -> None:
        state.choices = Choices(party.real_tiles, party.board is not None, taught_board(shelf))
        link_to_list(state, party, stored_list(shelf))

    def again(self, party: GiftsParty, state: GiftsState) -> GiftsParty:
        guests = [player.guest for player in state.players if player.status != "left"]
        real_tiles = state.choices.real_tiles if state.choices else party.real_tiles
        return replace(party.for_another_day(), players=guests, board=state.board, real_tiles=real_tiles)

    def rematch(self, party: GiftsParty, state: GiftsState, shelf: Shelf) -> GiftsParty:
        """A party file's own board is kept, until another is taught."""
        is_outdated = _newer_board(state, shelf) or state.board == (taught_board(shelf) or BUILT_IN_BOARD)
        return replace(self.again(party, state), board=None if is_outdated else state.board)

    def upgrade_state(self, state: dict[str, Any], version: int) -> None:
        UPGRADES[version - 1](state)

    def describe(self, fact: Fact) -> Text:
        return news.describe(fact)

    def is_headline(self, fact: Fact) -> bool:
        return news.is_opening(fact)

    def time_left(self, rules: Rules[GiftsState], seconds_played: float) -> TimeLeft | None:
        state = rules.state
        seconds = time_left.seconds_left(state, seconds_played)
        is_late = state.minutes is not None and seconds_played + seconds > 60 * state.minutes
        could_sprint = isinstance(rules, Standard) and rules.could_sprint
        advice = _("Running late? Pick Sprint in the menu") if is_late and could_sprint and state.turns_played else ""
        return None if state.in_finale else TimeLeft(ceil(seconds / 60), is_late, advice, "sprint")

    def received(self, state: GiftsState) -> Sequence[Received]:
        return views.received(state, is_exchange=not RULES[state.variant].has_presents)

    def stored_tag_sets(self, shelf: Shelf, state: GiftsState | None) -> list[TagSet]:
        in_play = state.presents_in_play() if state and not state.over else []
        return [stickers.present_tag_set(in_play or stored_list(shelf).presents)]

    def answer_page(self, shelf: Shelf, request: PageRequest[GiftsState]) -> PageReply:
        from companion.games.gifts_galore.list_requests import answer_request

        return answer_request(shelf, request)

    def store_entry(self, shelf: Shelf, key: str, before: Any, after: Any) -> None:
        if key != BOARD:
            follow_game_end(shelf, *msgspec.convert([before or [], after], list[list[Present]]))
            return
        (used_before, old), (used_after, new) = msgspec.convert([before, after], list[tuple[int, Board]])
        if used_before == used_after:  # or else the whole board was replaced, which corrects nothing
            keep_correction(shelf, old, new)

    def update_offer(self, rules: Rules[GiftsState], shelf: Shelf) -> Action | None:
        board = _newer_board(rules.state, shelf)
        if board is None or rules.state.in_finale:
            return _list_offer(rules, shelf)

        def ask() -> ActionDialog:
            title, text = _("Use it now?"), _("Play this game on the saved board? Check the pawns afterward.")
            is_wanted = yield from yes_or_no("use-board", title, text.short("Play this game on the saved board?"))
            return msgspec.structs.asdict(board) if is_wanted else None

        return replace(next(each for each in rules.actions() if each.name == USE_BOARD), ask=ask, menu=TOP_MENU)

    def deck_list(self) -> Sequence[Deck]:
        return [
            Deck(
                key,
                capitalised(name),
                has_answer=key != STUFFERS,
                effects=EFFECTS if key == STUFFERS else {},
                takes_loose_questions=key in QUESTION_DECKS,
            )
            for key, name in DECK_NAMES.items()
        ]

    def built_in_cards(self) -> Sequence[Card]:
        return decks.built_in_cards()

    def host_view(self, shelf: Shelf) -> HostView:
        board, stored = taught_board(shelf) or BUILT_IN_BOARD, stored_list(shelf)
        return HostView(
            list_revision=crc32(
                msgspec.json.encode([(each.id, bool(each.what)) for each in (*stored.presents, *stored.gifts)])
            ),
            board=board,
            built_in_board=BUILT_IN_BOARD,
            ornaments={**ORNAMENT_LABELS},
            symbols={**SYMBOLS},
            effects=EFFECTS,
        )

    def host_command(self, shelf: Shelf, name: str, arguments: Mapping[str, Any]) -> Text:
        if name != "save-board":
            return super().host_command(shelf, name, arguments)
        try:
            board = msgspec.convert(arguments, Board)
        except msgspec.ValidationError:
            raise Refused(_("That is not a board")) from None
        save_board(shelf, board)
        return with_short(joined(" ", [BOARD_SAVED, board.doubt()]), BOARD_SAVED)

    def tag_sets(self) -> list[TagSet]:
        return stickers.tag_sets()

    def tidy_card(self, card: Card) -> Card:
        return decks.tidy_card(card)

    def recap(self, state: GiftsState, facts: Sequence[Fact]) -> Recap:
        return recap(state, facts)

    def bot(self, party: GiftsParty, random: Random) -> Bot:
        return ordinary_table(random)

    def seconds_a_turn(self, party: GiftsParty) -> float:
        return advice.seconds_a_turn_in(party.variant)

    def turns_played(self, state: GiftsState) -> int:
        return state.turns_played

    def advice(self, party: GiftsParty, finished: Sequence[GiftsState]) -> list[Text]:
        return advice.about_gifts(party, finished)

    def shortcuts(self, party: GiftsParty) -> list[tuple[str, GiftsParty]]:
        return advice.shortcuts(party)


def _list_offer(rules: Rules[GiftsState], shelf: Shelf) -> Action | None:
    """For a list that was imported in mid-game. What a page enters reaches the game by itself."""
    changes = list_changes(rules.state, stored_list(shelf))
    if changes is None:
        return None

    def ask() -> ActionDialog:
        is_wanted = yield from yes_or_no("use-list", _("Use it now?"), _("The present list has changed."))
        return msgspec.to_builtins(changes) if is_wanted else None

    return replace(next(each for each in rules.actions() if each.name == UPDATE_PRESENTS), ask=ask, menu=TOP_MENU)


def _newer_board(state: GiftsState, shelf: Shelf) -> Board | None:
    """The box's board, if the game is on another that was not chosen over it."""
    taught, choices = taught_board(shelf), state.choices
    was_chosen = choices.has_own_board and choices.taught_board == taught if choices else taught is None
    board = taught or BUILT_IN_BOARD
    return None if was_chosen or board == state.board else board
