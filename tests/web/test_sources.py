"""The types of the summaries, which are dicts, match what the box sends, and shared files name no game."""

import re

from companion.games import catalog
from companion.web import assets
from tests.web.house import galore, secret_trap


def jsdoc_fields(path):
    source = (assets.FOLDER / path).read_text(encoding="utf-8")
    inline = re.findall(r"@typedef \{\{ (.*) \}\} (\w+)", source)
    found = {name: set(re.findall(r"(\w+)\??:", re.sub(r"\{.*?\}", "", body))) for body, name in inline}
    for name, body in re.findall(r"@typedef \{object\} (\w+)(.*?)\*/", source, re.S):
        found[name] = set(re.findall(r"@property \{.*\} \[?(\w+)", body))
    return found


def test_each_games_types_name_only_what_it_sends(house, devices):
    home = house(galore())
    host = devices.open(home, "host")
    game, types = host.state["table"]["game"], jsdoc_fields("js/games/gifts-galore/types.js")
    assert types["GaloreSummary"] <= set(game["summary"])
    assert types["GalorePlayer"] - {"primary"} <= set(game["summary"]["players"][0])

    home.start_game(secret_trap())
    game, types = host.catch_up(home)["table"]["game"], jsdoc_fields("js/games/gifttrap/types.js")
    assert types["TrapSummary"] <= set(game["summary"])
    assert types["TrapPlayer"] <= set(game["summary"]["players"][0])


def test_no_shared_file_names_a_game():
    names = re.compile("|".join(key.replace("-", ".?") for key in catalog.GAME_MODULES), re.I)
    files = [path for path in assets.FOLDER.parent.rglob("*") if path.suffix in (".py", *assets.TYPES)]
    naming = {path for path in files if names.search(path.read_text(encoding="utf-8"))}
    assert naming
    assert [path for path in naming if not path.is_relative_to(assets.FOLDER / assets.GAMES)] == []
