"""What the panel is to say, before it is laid out."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.games.rules import Fact

HEADLINE = "headline"  # the kind of fact that is set in big type


class Row(Struct, frozen=True):
    label: str
    detail: str = ""
    ticked: bool | None = None  # None: no tick box


class Screen(Struct, frozen=True, kw_only=True):
    alarm: str = ""  # always shown
    warning: str = ""  # shown where there is room; otherwise a "!" stands for it
    remark: str = ""  # the box's reply to a tap or an undo
    headline: str = ""
    die: int = 0
    news: str = ""
    title: str = ""
    text: str = ""
    rows: tuple[Row, ...] = ()
    press: str = ""
    hold: str = ""
    qr: str = ""
    border: bool = False


def with_news(screen: Screen, news: Sequence[Fact]) -> Screen:
    return replace(
        screen,
        headline="\n".join(fact.text for fact in news if fact.kind == HEADLINE),
        die=next((fact.die for fact in reversed(news) if fact.die), 0),
        news="\n".join(fact.text for fact in news if fact.kind != HEADLINE),
    )


def reworded(screen: Screen, reword: Callable[[str], str]) -> Screen:
    words = {part: reword(getattr(screen, part)) for part in ("remark", "headline", "news", "title", "text")}
    rows = tuple(Row(reword(row.label), reword(row.detail), row.ticked) for row in screen.rows)
    return replace(screen, rows=rows, **words)
