"""Finding the line on which a value stands, which tomllib doesn't keep."""

import re
from collections.abc import Sequence

from companion.words import plain

Place = tuple[str | int, ...]

STRINGS = r'''"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'[\s\S]*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?'''
STRING_OR_COMMENT = re.compile(rf"{STRINGS}|#.*")
TOKEN = rf"""{STRINGS}|#.*|[\[\]{{}},=.\n]|[^\s\[\]{{}},=.#"']+"""  # only a faulty file needs it compiled


def line_of(text: str, place: Sequence[str | int]) -> int | None:
    """The line of that place in valid TOML, or of the nearest table or list around it."""
    lines = _Scanner(text).lines
    wanted = tuple(plain(step) if isinstance(step, str) else step for step in place)
    return next((lines[wanted[:depth]] for depth in range(len(wanted), 0, -1) if wanted[:depth] in lines), None)


class _Scanner:
    """Reads through TOML text, noting the line of each key and item."""

    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self._tokens = (found[0] for found in re.finditer(TOKEN, text) if not found[0].startswith("#"))
        self._token = ""
        self._line = 1
        self._last_index: dict[Place, int] = {}  # for each [[list of tables]]
        self._advance()
        table: Place = ()
        while self._token:
            if self._token == "\n":
                self._advance()
            elif self._token == "[":
                table = self._heading()
            else:
                self._value(self._key(table))

    def _advance(self) -> None:
        self._line += self._token.count("\n")
        self._token = next(self._tokens, "")

    def _heading(self) -> Place:
        self._advance()
        repeats = self._token == "["
        if repeats:
            self._advance()
        table = self._key(())
        if repeats:
            self._last_index[table] = self._last_index.get(table, -1) + 1
            table = (*table, self._last_index[table])
            self.lines[table] = self._line
            self._advance()
        return table

    def _key(self, place: Place) -> Place:
        """Read up to and past the = or ] that ends a key."""
        while self._token not in ("=", "]", ""):
            if self._token != ".":
                if place in self._last_index:
                    place = (*place, self._last_index[place])
                place = (*place, plain(self._token))
                self.lines.setdefault(place, self._line)
            self._advance()
        self._advance()
        return place

    def _value(self, place: Place) -> None:
        self.lines[place] = self._line
        closer = {"[": "]", "{": "}"}.get(self._token)
        self._advance()
        if closer is None:
            while self._token not in (",", "]", "}", "\n", ""):
                self._advance()
            return
        index = 0
        while self._token not in (closer, ""):
            if self._token in (",", "\n"):
                self._advance()
            else:
                self._value((*place, index) if closer == "]" else self._key(place))
                index += 1
        self._advance()
