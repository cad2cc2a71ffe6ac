"""The board as data: a ring of ornaments, and a path from the bottom purple up to the star."""

from typing import Literal

from msgspec import Struct

from companion.errors import BadValue
from companion.games.gifts_galore.words import one_of
from companion.phrases import counted

QUESTION_DECKS = ("green", "pink", "yellow")
STUFFERS = "blue"
LITTLE_ONES = "little-ones"
DECK_NAMES = {
    "green": "green Candy Cane Lane",
    "pink": "pink Jingle Bells",
    "yellow": "yellow Winter Wonderland",
    STUFFERS: "blue Stocking Stuffer",
    LITTLE_ONES: "Little Ones",
}

# Each colour comes with its deck or pattern, for those who can't tell the colours apart.
ORNAMENTS = {
    "green": "green Candy Cane",
    "pink": "pink Jingle Bells",
    "yellow": "yellow Wonderland",
    "blue": "blue Stocking",
    "red": "red spiral",
    "purple": "purple diamonds",
}
SYMBOLS = {
    "penguin": "the penguin",
    "present": "the present",
    "hot-chocolate": "the hot chocolate",
    "pinecone": "the pinecone",
    "mitten": "the mitten",
    "snowman": "the snowman",
    "purple": "the top purple",
}
SHORTEST_RING, LONGEST_RING, LONGEST_PATH = 6, 100, 30
PRINTED_REDS, PRINTED_PURPLES = 3, 2
_OTHER_SYMBOL_NAMES = {"pine-cone": "pinecone", "snow-man": "snowman", "cocoa": "hot-chocolate"}


class Place(Struct, frozen=True, array_like=True):
    area: Literal["trunk", "ring", "path", "star"]
    index: int = 0  # the ring counts from 0, the path from 1

    def __str__(self) -> str:
        return f"{self.area}:{self.index}" if self.area in ("ring", "path") else self.area


TRUNK, BOTTOM_PURPLE, STAR = Place("trunk"), Place("ring", 0), Place("star")


class Board(Struct, forbid_unknown_fields=True):
    ring: list[str]
    path: list[str]

    def __post_init__(self) -> None:
        self.ring = [one_of(word, ORNAMENTS, "an ornament", "board", "ring", at) for at, word in enumerate(self.ring)]
        self.path = [
            one_of(word, SYMBOLS, "a path symbol", "board", "path", at, also=_OTHER_SYMBOL_NAMES)
            for at, word in enumerate(self.path)
        ]
        if problem := ring_problem(self.ring):
            raise BadValue(problem, "board", "ring")
        if problem := path_problem(self.path):
            raise BadValue(problem, "board", "path")

    def places(self) -> list[Place]:
        ring = [Place("ring", index) for index in range(len(self.ring))]
        return [TRUNK, *ring, *(Place("path", step + 1) for step in range(len(self.path))), STAR]

    def place_named(self, position: str) -> Place | None:
        wanted = "".join(position.lower().split())
        return next((place for place in self.places() if str(place) == wanted), None)

    def space(self, place: Place) -> str:
        """The colour or symbol there, else "trunk" or "star"."""
        if place.area == "ring":
            return self.ring[place.index]
        return self.path[place.index - 1] if place.area == "path" else place.area

    def describe(self, place: Place) -> str:
        """In words that can be found on the board."""
        if place == BOTTOM_PURPLE:
            return "the bottom purple"
        space = self.space(place)
        return (ORNAMENTS if place.area == "ring" else SYMBOLS).get(space, f"the {space}")

    def with_space(self, place: Place, space: str) -> "Board":
        ring, path = list(self.ring), list(self.path)
        if place.area == "ring":
            ring[place.index] = space
        else:
            path[place.index - 1] = space
        return Board(ring, path)

    def remark(self) -> str:
        """For a board editor: how the ring differs from what we know of the printed one, if it does."""
        reds, purples = self.ring.count("red"), self.ring.count("purple")
        if (reds, purples) == (PRINTED_REDS, PRINTED_PURPLES):
            return ""
        found = f"{counted(reds, 'red')} and {counted(purples, 'purple')}"
        return f"This ring has {found}; the printed one has {PRINTED_REDS} and {PRINTED_PURPLES}."


def ring_problem(ring: list[str]) -> str:
    if not SHORTEST_RING <= len(ring) <= LONGEST_RING:
        return f"a ring has {SHORTEST_RING} to {LONGEST_RING} ornaments, not {len(ring)}"
    if ring[0] != "purple":
        return "the ring starts with the purple above the trunk"
    if not any(colour in DECK_NAMES for colour in ring):
        return "the ring needs a green, pink, yellow or blue"
    return ""


def path_problem(path: list[str]) -> str:
    return "" if 1 <= len(path) <= LONGEST_PATH else f"a path has 1 to {LONGEST_PATH} steps, not {len(path)}"


# Our own layout: we have not seen the printed one.
BUILT_IN_BOARD = Board(
    [
        *("purple", "green", "pink", "blue", "yellow", "red", "green", "pink", "blue", "yellow", "green", "red"),
        *("pink", "blue", "purple", "yellow", "green", "blue", "pink", "yellow", "green", "red", "blue", "pink"),
        *("yellow", "green", "pink", "yellow"),
    ],
    list(SYMBOLS),
)
