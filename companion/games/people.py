"""Players' names, which every game treats alike."""

import unicodedata
from collections.abc import Sequence

from companion.errors import BadValue, Refused
from companion.games.game import Shelf
from companion.games.prompts import Ask, Option, choose, choose_number, named, player_options

LONGEST_NAME = 40
LAST_PEOPLE = "people"  # the shelf's key for the names in the latest game

# Short, easy to say across a room, and the first twenty-four each start with another letter.
STAND_IN_NAMES = (
    *("Robin", "Holly", "Elf", "Snowy", "Comet", "Angel", "Jingle", "Bell", "Tinsel", "Mitten", "Ginger", "Frost"),
    *("Ivy", "Pudding", "Dasher", "Noel", "Owl", "Wreath", "Lantern", "Vixen", "Yule", "Kringle", "Quill", "Zest"),
    *("Acorn", "Berry", "Cocoa", "Drum", "Fudge", "Goose", "Husky", "Icicle", "Maple", "Nutmeg", "Pine", "Ribbon"),
    *("Sleigh", "Toffee", "Walnut", "Candle"),
)


def tidy_name(name: str, *place: str | int) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise BadValue("a player needs a name", *place)
    if len(name) > LONGEST_NAME:
        raise BadValue(f"a name can have at most {LONGEST_NAME} letters; shorten '{name[:20]}...'", *place)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadValue("a name can't hold control characters; type it again", *place)
    return name


def tidy_names(names: Sequence[str]) -> list[str]:
    """A party's names, or BadValue placed at the player."""
    tidied: list[str] = []
    for seat, name in enumerate(names):
        name = tidy_name(name, "players", seat, "name")
        if find_name(name, tidied):
            message = f"two players are called {name}; add a letter to one, as in '{name} B'"
            raise BadValue(message, "players", seat, "name")
        tidied.append(name)
    return tidied


def find_name(name: str, names: Sequence[str]) -> str | None:
    """That player's name as it is seated, whatever the letter case or spacing."""
    wanted = " ".join(unicodedata.normalize("NFC", name).split()).casefold()
    return next((seated for seated in names if seated.casefold() == wanted), None)


def seated_name(name: str, names: Sequence[str]) -> str:
    if found := find_name(name, names):
        return found
    raise Refused(f"{name[:LONGEST_NAME]} is not in this game")


def newcomer_name(name: str, names: Sequence[str]) -> str:
    try:
        name = tidy_name(name)
    except BadValue as error:
        raise Refused(str(error).capitalize()) from None
    if find_name(name, names):
        raise Refused(f"{name} is already in this game")
    return name


def last_people(shelf: Shelf) -> list[str]:
    return shelf.recall(LAST_PEOPLE, list[str]) or []


def tagged_people(shelf: Shelf) -> list[str]:
    return list(dict.fromkeys(named(meaning) for meaning in shelf.tags.values() if meaning.startswith("player:")))


def stand_in_names(count: int, taken: Sequence[str] = ()) -> list[str]:
    return [name for name in STAND_IN_NAMES if not find_name(name, taken)][:count]


def ask_how_many(fewest: int, most: int) -> Ask[list[str]]:
    """Stand-in names for a table that nobody has named."""
    return stand_in_names((yield from choose_number("players", "How many players?", fewest, most, 4)))


def ask_newcomer(names: Sequence[str]) -> Ask[str]:
    """A name for someone who is joining: a stand-in, or one spelt with the button."""
    options = player_options(stand_in_names(3, names))
    picked = yield from choose("newcomer", "Call them...", [*options, Option("spell", "Spell a name")])
    return (yield from spell("Their name")) if picked == "spell" else named(picked)


def spell(title: str) -> Ask[str]:
    """A short word, letter by letter."""
    word = ""
    while len(word) < LONGEST_NAME:
        rows = [Option(f"letters:{row}", " ".join(row)) for row in ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWXYZ")]
        ends = [Option("done", "That's it"), Option("rub-out", "Rub one out")] if word else []
        row = yield from choose("spell", title, rows + ends, f"{word}_")
        if row == "done":
            break
        if row == "rub-out":
            word = word[:-1]
            continue
        letters = [Option(f"letter:{letter}", letter) for letter in named(row)]
        word = (word + named((yield from choose("spell.letter", title, letters, f"{word}_")))).capitalize()
    return word
