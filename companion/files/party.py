"""The party file: who is playing what."""

from collections.abc import Mapping
from pathlib import Path

from companion.errors import BadValue
from companion.files.text import read_bytes
from companion.files.toml import read_toml
from companion.files.validation import convert, pick
from companion.games import catalog
from companion.games.fields import check_fields
from companion.games.game import Party
from companion.games.people import party_names
from companion.i18n.phrases import listed
from companion.people.names import check_new_names
from companion.words import nearest, plain, quoted


def read_party(path: Path) -> Party:
    """The party, or BadInput naming the file, the line and the mend."""
    return parse_party(read_bytes(path), str(path))


def parse_party(data: bytes, name: str) -> Party:
    return read_toml(data, name, party_from, party_names)


def party_from(data: Mapping[str, object]) -> Party:
    """The party, or BadValue with its place."""
    if not isinstance(data, Mapping):  # it may be any JSON that a page sent
        raise BadValue("a party must be a table of keys and values")
    key = next((key for key in data if plain(key) == "game"), None)
    if key is None:
        if meant := nearest("game", data):
            raise BadValue(f"{quoted(meant)} is not a known key here; did you mean game?", meant)
        choices = listed((f'game = "{each}"' for each in catalog.GAME_MODULES), "or")
        raise BadValue(f"the game is missing; make the first line {choices}")
    game = catalog.game(picked := pick(data[key], list(catalog.GAME_MODULES), "game"))
    party: Party = convert({**data, key: picked}, game.party_type)
    check_fields(party)
    (fewest, most), names = game.player_range, party_names(party)
    if not fewest <= len(names) <= most:
        raise BadValue(f"{game.title} takes {fewest} to {most} players, not {len(names)}", "players")
    check_new_names(names)
    return party
