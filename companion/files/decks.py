"""The decks file: one of the family's own cards on each row."""

from collections.abc import Sequence

from companion.errors import BadValue
from companion.files.tables import read_table, write_table
from companion.files.text import bad_line
from companion.games import catalog
from companion.games.cards import Card

REQUIRED, OPTIONAL = ("deck", "text"), ("answer", "effect")


def parse_decks(data: bytes, name: str) -> list[Card]:
    """The file's cards, each once, or BadInput naming the line."""
    found: dict[tuple[str, str], tuple[int, Card]] = {}
    for line, card in read_table(data, name, _parse_row, REQUIRED, OPTIONAL):
        first_line, first = found.setdefault(_identity(card), (line, card))
        if (first.answer, first.effect) != (card.answer, card.effect):
            raise bad_line(name, line, f"line {first_line} has this card with another answer or effect; delete one")
    return [card for _, card in found.values()]


def merged_cards(own: Sequence[Card], imported: Sequence[Card]) -> list[Card]:
    """An imported card takes the place of one with its deck and text, and otherwise goes last."""
    return list({_identity(card): card for card in (*own, *imported)}.values())


def export_decks(cards: Sequence[Card]) -> str:
    return write_table(REQUIRED + OPTIONAL, [(card.deck, card.text, card.answer, card.effect) for card in cards])


def _identity(card: Card) -> tuple[str, str]:
    return card.deck, card.text.casefold()


def _parse_row(cells: dict[str, str]) -> Card:
    if not cells["deck"]:
        raise BadValue("the deck is missing; name it on every row")
    return catalog.tidy_card(Card(**cells))
