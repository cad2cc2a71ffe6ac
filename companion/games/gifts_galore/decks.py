"""The cards that the box deals: ours, and the family's own."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.errors import BadValue
from companion.games.cards import Card, Deck, not_replaced, packaged_cards
from companion.games.gifts_galore.board.spaces import DECK_NAMES, QUESTION_DECKS, STUFFERS
from companion.games.gifts_galore.effects import EFFECTS, tidy_effect
from companion.messages import _, capitalised

CARD_FILE = f"{__package__}/cards.csv"
DECKS = [
    Deck(
        key,
        capitalised(name),
        has_answer=key != STUFFERS,
        effects=EFFECTS if key == STUFFERS else {},
        takes_loose_questions=key in QUESTION_DECKS,
    )
    for key, name in DECK_NAMES.items()
]


def cards_to_deal(source: str, own_cards: Sequence[Card]) -> list[Card]:
    if source == "box":
        return []
    own = [card for card in own_cards if card.deck in DECK_NAMES]
    own_decks = {card.deck for card in own} if source == "own" else set()
    ours = [card for card in not_replaced(packaged_cards(CARD_FILE), own) if card.deck not in own_decks]
    return list({(card.deck, card.text.casefold()): card for card in ours + own}.values())  # theirs replace ours


def tidy_card(card: Card) -> Card:
    if card.deck == STUFFERS:
        return replace(card, effect=tidy_effect(card.effect)) if card.effect else card
    if not card.answer:
        raise BadValue(_("a question needs an answer; write one"))
    if card.effect:
        raise BadValue(
            _("only Stocking Stuffers have an effect; clear it, or change the deck to {deck}", deck=STUFFERS)
        )
    return card
