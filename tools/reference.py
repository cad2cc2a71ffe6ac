"""Write each game's table of party keys into its reference page: `python -m tools.reference`."""

import json
import re
from pathlib import Path

from companion.games import catalog
from companion.games.fields import declared, player_type
from companion.games.game import AnyGame
from companion.games.settings import Setting

PAGES = Path(__file__).parents[1] / "docs" / "programming"
HEADING = "| Key | If left out | Values |\n|---|---|---|\n"
TABLE = re.compile(re.escape(HEADING) + r"(\|.*\n)*")


def page_of(game: AnyGame) -> Path:
    return PAGES / f"{game.key}-reference.md"


def current_text(game: AnyGame) -> str:
    """The page, with its table as the party's annotations have it."""
    rows = ["| `players` | | {} to {}, clockwise. Each has a `name` |\n".format(*game.player_range)]
    party_type: type = game.party_type
    rows += [_row(f"A player's `{each.key}`", each) for each in declared(player_type(party_type))]
    rows += [_row(f"`{each.key}`", each) for each in declared(party_type)]
    text, count = TABLE.subn(lambda found: HEADING + "".join(rows), page_of(game).read_text(encoding="utf-8"))
    if count != 1:
        raise ValueError(f"{page_of(game)} needs one table that starts {HEADING!r}")
    return text


def _row(key: str, setting: Setting) -> str:
    values = ""
    if setting.kind == "text" and setting.high:
        values = f"Up to {setting.high} letters"
    elif setting.high:
        values = f"{setting.low} to {setting.high}"
    elif setting.choices:
        values = ", ".join(
            _code(each.value) + (f" ({each.label})" if each.help else "")
            for each in setting.choices
            if each.value is not None
        )
    words = ". ".join(str(each) for each in (values, setting.help, setting.notes) if each)
    return f"| {key} | {setting.unset or _code(setting.default)} | {words or setting.label} |\n"


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`" if value != "" else "None"


if __name__ == "__main__":
    for each in catalog.games():
        page_of(each).write_text(current_text(each), encoding="utf-8")
