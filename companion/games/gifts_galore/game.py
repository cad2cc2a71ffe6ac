"""Gifts Galore as the rest of the product sees it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from companion.games.cards import Card
from companion.games.game import Bot, Chore, Game, Recap, Shelf
from companion.games.gifts_galore import advice, decks, tags
from companion.games.gifts_galore.board import BUILT_IN_BOARD, DECK_NAMES
from companion.games.gifts_galore.board_editor import teach_board
from companion.games.gifts_galore.bot import ordinary_table
from companion.games.gifts_galore.party import KEY, GiftsParty
from companion.games.gifts_galore.recap import recap
from companion.games.gifts_galore.shelf import taught_board
from companion.games.gifts_galore.standard import Standard
from companion.games.gifts_galore.state import GiftsState
from companion.games.gifts_galore.variants import RULES
from companion.games.prompts import Ask
from companion.games.rules import Fact
from companion.games.tags import TagSet


class GiftsGalore(Game[GiftsParty, GiftsState]):
    key = KEY
    title = "Gifts Galore"
    turn_word = "turn"
    party_type = GiftsParty
    state_type = GiftsState
    decks = tuple(DECK_NAMES)

    def set_up(self, shelf: Shelf) -> Ask[GiftsParty]:
        from companion.games.gifts_galore.set_up import SetUp  # a resumed game never needs it

        return SetUp(shelf).run()

    def chores(self, shelf: Shelf) -> list[Chore]:
        return [Chore("teach-board", "Teach the board", lambda: teach_board(shelf))]

    def prepare(self, party: GiftsParty, shelf: Shelf) -> GiftsParty:
        real_tiles = party.real_tiles
        if real_tiles is None:
            real_tiles = any(meaning.startswith("tile:") for meaning in shelf.tags.values())
        return replace(party, real_tiles=real_tiles, board=party.board or taught_board(shelf) or BUILT_IN_BOARD)

    def cards(self, party: GiftsParty, shelf: Shelf) -> list[Card]:
        return decks.cards_to_deal(party.cards, shelf.own_cards)

    def new_state(self, party: GiftsParty) -> GiftsState:
        rules = RULES[party.variant]
        gifts, tiles = rules.gift_numbers(party), rules.tile_numbers(party)
        return GiftsState(
            variant=party.variant,
            board=party.board or BUILT_IN_BOARD,
            house_rules=party.house_rules,
            printed_cards=party.cards == "box",
            little_ones_deck=party.little_ones_deck,
            real_tiles=bool(party.real_tiles),
            players=[rules.seat(guest) for guest in party.players],
            gifts=gifts,
            unclaimed=list(gifts),
            tiles=tiles,
            pool=list(tiles),
            turn=party.first,
        )

    def rules(self, state: GiftsState, seed: int, cards: Sequence[Card]) -> Standard:
        return RULES[state.variant](state, seed, cards)

    def again(self, party: GiftsParty, state: GiftsState) -> GiftsParty:
        guests = [player.guest for player in state.players if player.status != "left"]
        return replace(party, players=guests, first=None, board=state.board)

    def tag_sets(self) -> list[TagSet]:
        return tags.tag_sets()

    def tidy_card(self, card: Card) -> Card:
        return decks.tidy_card(card)

    def recap(self, state: GiftsState, facts: Sequence[Fact]) -> Recap:
        return recap(state, facts)

    def bot(self, party: GiftsParty, random: Random) -> Bot:
        return ordinary_table(random)

    def seconds_a_turn(self, party: GiftsParty) -> float:
        return advice.seconds_a_turn(party)

    def turns_played(self, state: GiftsState) -> int:
        return state.turns_played

    def advice(self, party: GiftsParty, finished: Sequence[GiftsState]) -> list[str]:
        return advice.about_gifts(party, finished)

    def shortcuts(self, party: GiftsParty) -> list[tuple[str, GiftsParty]]:
        return advice.shortcuts(party)
