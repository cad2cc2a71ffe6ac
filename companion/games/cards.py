"""A question, Stocking Stuffer or gift idea, built in or the family's own."""

from msgspec import Struct


class Card(Struct, frozen=True, array_like=True):
    deck: str
    text: str
    answer: str = ""
    effect: str = ""
