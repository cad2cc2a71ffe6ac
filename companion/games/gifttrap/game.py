"""GiftTRAP as the rest of the product sees it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from companion.errors import BadValue
from companion.games.cards import Card, packaged_cards
from companion.games.game import Bot, Game, Recap, Shelf
from companion.games.gifttrap import bot, recap, setup, tags
from companion.games.gifttrap.deal import packs_for
from companion.games.gifttrap.party import TrapParty
from companion.games.gifttrap.pieces import FIRST_OFFER_TO_STOP, PACK_PRICES, deck_of
from companion.games.gifttrap.rounds import Rounds
from companion.games.gifttrap.secret_entry import SecretEntry
from companion.games.gifttrap.state import TrapState
from companion.games.gifttrap.token_entry import RevealEntry, VerdictEntry
from companion.games.prompts import Ask
from companion.games.rules import Fact
from companion.games.tags import TagSet

SHORTER_TRACKS = (12, 9, 6)


def built_in_gifts() -> list[Card]:
    return packaged_cards(__package__, "gifts.csv")


class GiftTrap(Game[TrapParty, TrapState]):
    key = "gifttrap"
    title = "GiftTRAP"
    turn_word = "round"
    party_type = TrapParty
    state_type = TrapState
    decks = tuple(deck_of(pack) for pack in PACK_PRICES)

    def set_up(self, shelf: Shelf) -> Ask[TrapParty]:
        return setup.set_up(shelf)

    def cards(self, party: TrapParty, shelf: Shelf) -> list[Card]:
        if party.cards == "box":
            return []
        own = [card for card in shelf.own_cards if card.deck in self.decks]
        cards = list(dict.fromkeys(own if party.cards == "own" else built_in_gifts() + own))
        if not packs_for(party.cards, cards, len(party.players)):
            need = f"none of your own packs has the {len(party.players) + 1} gifts that a deal needs"
            raise BadValue(f'{need}; add some with `companion decks import`, or use cards = "built-in"', "cards")
        return cards

    def new_state(self, party: TrapParty) -> TrapState:
        return TrapState.of(party)

    def rules(self, state: TrapState, seed: int, cards: Sequence[Card]) -> Rounds:
        match state.entry:
            case "verdict":
                return VerdictEntry(state, seed, cards)
            case "reveal":
                return RevealEntry(state, seed, cards)
            case "secret":
                return SecretEntry(state, seed, cards)

    def again(self, party: TrapParty, state: TrapState) -> TrapParty:
        return state.party()

    def tag_sets(self) -> list[TagSet]:
        return tags.tag_sets()

    def tidy_card(self, card: Card) -> Card:
        if card.answer or card.effect:
            raise BadValue("a gift has only a text; empty its answer and effect, or put a text with a comma in quotes")
        return card

    def recap(self, state: TrapState, facts: Sequence[Fact]) -> Recap:
        return recap.recap(state, facts)

    def bot(self, party: TrapParty, random: Random) -> Bot:
        return bot.Friends(random)

    def seconds_a_turn(self, party: TrapParty) -> float:
        return bot.seconds_a_round(party)

    def advice(self, party: TrapParty, finished: Sequence[TrapState]) -> list[str]:
        stopped = sum(not any(map(state.is_gifted, state.players)) for state in finished)
        advice = [f"The bots guess like good friends: their hunches correlate {bot.INSIGHT} with what people want."]
        if stopped:
            offer = f"the offer to stop, which comes from round {FIRST_OFFER_TO_STOP}"
            advice.append(f"{stopped} of {len(finished)} games had nobody on GIFTED and ended on {offer}.")
        return advice

    def shortcuts(self, party: TrapParty) -> list[tuple[str, TrapParty]]:
        changes = [(f"track = {track}", replace(party, track=track)) for track in SHORTER_TRACKS if track < party.track]
        return changes + ([('entry = "verdict"', replace(party, entry="verdict"))] if party.entry != "verdict" else [])
