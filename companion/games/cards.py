"""A question, Stocking Stuffer or gift idea, built in or the family's own."""

import csv
from importlib.resources import files

from msgspec import Struct


class Card(Struct, frozen=True, array_like=True):
    deck: str
    text: str
    answer: str = ""
    effect: str = ""


def packaged_cards(package: str, name: str) -> list[Card]:
    lines = files(package).joinpath(name).read_text(encoding="utf-8").splitlines()
    return [Card(**row) for row in csv.DictReader(lines)]
