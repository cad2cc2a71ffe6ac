"""The board as data: a ring of ornaments, and a path from the bottom purple up to the star."""

from typing import Literal

from msgspec import Struct

from companion.errors import BadValue
from companion.games.fields import one_of
from companion.messages import Text, _, capitalised, pgettext

QUESTION_DECKS = ("green", "pink", "yellow")
STUFFERS = "blue"
LITTLE_ONES = "little-ones"
DECK_NAMES = {
    "green": _("green Candy Cane Lane"),
    "pink": _("pink Jingle Bells"),
    "yellow": _("yellow Winter Wonderland"),
    STUFFERS: _("blue Stocking Stuffer"),
    LITTLE_ONES: _("Little Ones"),
}

# Each colour comes with its deck or pattern, for those who can't tell the colours apart.
ORNAMENTS = {
    "green": _("green Candy Cane"),
    "pink": _("pink Jingle Bells"),
    "yellow": _("yellow Wonderland"),
    "blue": _("blue Stocking"),
    "red": _("red spiral"),
    "purple": _("purple diamonds"),
}
# Each symbol as a label, and as it stands in a sentence.
_SYMBOL_NAMES = {
    "penguin": (_("Penguin"), _("the penguin")),
    "present": (pgettext("picture on the board", "Present"), _("the present")),
    "hot-chocolate": (_("Hot chocolate"), _("the hot chocolate")),
    "pinecone": (_("Pinecone"), _("the pinecone")),
    "mitten": (_("Mitten"), _("the mitten")),
    "snowman": (_("Snowman"), _("the snowman")),
    "purple": (_("Top purple"), _("the top purple")),
}
SYMBOLS = {symbol: label for symbol, (label, _in_a_sentence) in _SYMBOL_NAMES.items()}
ORNAMENT_LABELS = {colour: capitalised(name) for colour, name in ORNAMENTS.items()}
_SPOT_NAMES: dict[str, tuple[Text, Text]] = {
    "trunk": (_("Trunk"), _("the trunk")),
    "star": (_("Star"), _("the star")),
    "bottom": (_("Bottom purple"), _("the bottom purple")),
    **{f"ring:{colour}": (ORNAMENT_LABELS[colour], name) for colour, name in ORNAMENTS.items()},
    **{f"path:{symbol}": names for symbol, names in _SYMBOL_NAMES.items()},
}
SHORTEST_RING, LONGEST_RING, LONGEST_PATH = 6, 100, 30
PRINTED_REDS, PRINTED_PURPLES = 3, 2
_OTHER_SYMBOL_NAMES = {"pine-cone": "pinecone", "snow-man": "snowman", "cocoa": "hot-chocolate"}

Near = tuple[str, int, int]  # the last red or purple before a place on the ring, its count, and the distance


class Place(Struct, frozen=True, array_like=True):
    """Where a pawn stands."""

    area: Literal["trunk", "ring", "path", "star"]
    index: int = 0  # the ring counts from 0, the path from 1

    def __str__(self) -> str:
        return f"{self.area}:{self.index}" if self.area in ("ring", "path") else self.area


TRUNK, BOTTOM_PURPLE, STAR = Place("trunk"), Place("ring", 0), Place("star")


class Board(Struct, forbid_unknown_fields=True):
    """The ring's colours, clockwise from the bottom purple, and the path's symbols, upward."""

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

    def spot(self, place: Place) -> str:
        """What is drawn there, as a key that facts can save: "ring:red", "path:mitten", "bottom", "trunk" or "star"."""
        if place == BOTTOM_PURPLE:
            return "bottom"
        return f"{place.area}:{self.space(place)}" if place.area in ("ring", "path") else place.area

    def where(self, place: Place) -> tuple[str, Near | None]:
        """What a fact saves of a place."""
        if place.area != "ring" or place == BOTTOM_PURPLE:
            return self.spot(place), None
        at = max(index for index in range(place.index + 1) if self.ring[index] in ("red", "purple"))
        return self.spot(place), (self.ring[at], self.ring[: at + 1].count(self.ring[at]), place.index - at)

    def describe(self, place: Place) -> Text:
        return place_name(*self.where(place))

    def label(self, place: Place) -> Text:
        return _SPOT_NAMES[self.spot(place)][0]

    def with_space(self, place: Place, space: str) -> "Board":
        ring, path = list(self.ring), list(self.path)
        if place.area == "ring":
            ring[place.index] = space
        else:
            path[place.index - 1] = space
        return Board(ring, path)

    def doubt(self) -> Text:
        """For a board editor: how the ring differs from what we know of the printed one, if it does."""
        reds, purples = self.ring.count("red"), self.ring.count("purple")
        if (reds, purples) == (PRINTED_REDS, PRINTED_PURPLES):
            return ""
        return _(
            "This ring has {reds} red and {purples} purple. The printed one has 3 and 2.", reds=reds, purples=purples
        )


def spot_name(spot: str) -> Text:
    """In words that can be found on the board, for use inside a sentence."""
    return _SPOT_NAMES[spot][1]


def place_name(spot: str, near: Near | None) -> Text:
    """Words that fit only one space of the board. Reds and purples are counted clockwise."""
    if near is None:
        return spot_name(spot)
    colour, number, distance = near
    if colour == "red":
        landmark = _("red number {number}", number=number)
    else:
        landmark = _("purple number {number}", number=number) if number > 1 else _("the bottom purple")
    if not distance:
        return landmark
    return _("{space}, {count} after {landmark}", space=spot_name(spot), count=distance, landmark=landmark)


def ring_problem(ring: list[str]) -> Text:
    if not SHORTEST_RING <= len(ring) <= LONGEST_RING:
        return _(
            "a ring has {low} to {high} ornaments, not {count}", low=SHORTEST_RING, high=LONGEST_RING, count=len(ring)
        )
    if ring[0] != "purple":
        return _("the ring starts with the purple above the trunk")
    if not any(colour in DECK_NAMES for colour in ring):
        return _("the ring needs a green, pink, yellow or blue")
    return ""


def path_problem(path: list[str]) -> Text:
    if 1 <= len(path) <= LONGEST_PATH:
        return ""
    return _("a path has 1 to {high} steps, not {count}", high=LONGEST_PATH, count=len(path))


# Our own layout: we have not seen the printed one.
BUILT_IN_BOARD = Board(
    [
        *("purple", "green", "pink", "blue", "yellow", "red", "green", "pink", "blue", "yellow", "green", "red"),
        *("pink", "blue", "purple", "yellow", "green", "blue", "pink", "yellow", "green", "red", "blue", "pink"),
        *("yellow", "green", "pink", "yellow"),
    ],
    list(SYMBOLS),
)
