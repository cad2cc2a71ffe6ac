"""Everything needed to reopen a game on the same prompt. One is saved with every move."""

from msgspec import Raw, Struct, field

from companion.games.rules import Fact
from companion.games.script import Given


class Drafts(Struct, omit_defaults=True):
    """Secret choices in progress."""

    answers: dict[str, list[Given]] = field(default_factory=dict)
    handed_in: list[str] = field(default_factory=list)  # in the order in which they finished
    wanted: str | None = None  # the box goes to this seat next, out of turn


class Position(Struct, omit_defaults=True):
    state: Raw
    asking: str  # the open prompt's id, to notice when a later release asks something else
    given: list[Given] = field(default_factory=list)
    news: list[Fact] = field(default_factory=list)
    drafts: Drafts | None = None
