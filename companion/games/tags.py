"""What tags can mean, in the sets in which they are enrolled."""

from collections.abc import Sequence

from msgspec import Struct

from companion.games.prompts import NOBODY, Option, player_options

PRINTED_TILES = 36


class TagSet(Struct, frozen=True):
    key: str
    label: str
    items: Sequence[Option]  # each value is a meaning; enrolment walks through them in order
    several: bool = False  # many tags share one meaning, as the cards of a deck do
    further: Sequence[Option] = ()  # meanings that are valid too, but are not walked through
    group: str = ""  # sets with one group share a submenu


def common_tag_sets(names: Sequence[str]) -> list[TagSet]:
    tiles = [Option(f"tile:{number}", f"Tile {number}") for number in range(1, PRINTED_TILES + 1)]
    answers = [
        Option("answer:yes", "Yes / right"),
        Option("answer:no", "No / wrong"),
        Option(f"answer:{NOBODY}", "Nobody"),
        Option("answer:everyone", "Everyone"),
    ]
    actions = [
        Option("action:undo", "Undo"),
        Option("action:undo-turn", "Undo this turn"),
        Option("action:roll", "Roll"),
        Option("action:menu", "Menu"),
    ]
    return [
        TagSet("tile", "Number tiles", tiles),
        TagSet("player", "Players", player_options(names)),
        TagSet("answer", "Answers", answers),
        TagSet("action", "Undo, roll, menu", actions),
    ]
