"""Saved games and their stories, on the panel."""

from functools import partial

from companion.box.dialog import Dialog, Item
from companion.box.session import Session
from companion.games.prompts import notice
from companion.messages import _, capitalised, joined

MOST_LISTED = 20


def past_games_menu(session: Session) -> list[Item]:
    """The latest first."""
    from companion.recap.history import saved_games  # not needed to start

    return [
        Item(
            f"game:{game.id}",
            _("{number}. {game}", number=game.id, game=game.title),
            partial(show_recap, session, game.id),
            detail=joined("\n", [game.started, capitalised(game.result)]),
        )
        for game in reversed(saved_games(session.store, MOST_LISTED))
    ]


def show_recap(session: Session, id: int) -> None:
    from companion.recap.history import recap_of

    recap = recap_of(session.store, id)
    text = joined("\n", [recap.headline, *recap.highlights])
    session.open(Dialog(partial(notice, "recap", recap.title, text, press=_("close")), dismissible=True))
