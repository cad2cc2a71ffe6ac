"""The lobby on the panel: the code to scan, and who has joined."""

from collections.abc import Callable, Sequence

from companion.box.dialog import Dialog, Item, Job, ask_menu
from companion.box.session import Session
from companion.games.prompts import Ask, notice
from companion.messages import Text, _, joined, ngettext

LONGEST_SHOWN_NAME = 11  # the code takes half of the panel


class LobbyScreen:
    """Opens the lobby's dialog whenever the lobby changes while the box is free, and keeps it up to date."""

    def __init__(self, session: Session, games: Callable[[Session], Sequence[Item]]) -> None:
        self._session, self._games = session, games
        self._dialog: Dialog | None = None
        self._seen: object = None

    def follow(self) -> None:
        session, lobby = self._session, self._session.games.lobby
        link, is_shown = session.daemon.pages.join_link, lobby.is_shown
        if (seen := (lobby.changes, link, is_shown)) == self._seen:
            return
        was_open = self._dialog in session.dialogs
        if self._dialog and was_open and not (is_shown and self._dialog.can_go_back):
            session.dialogs.remove(self._dialog)
        if session.locked or not all(dialog.is_idle for dialog in session.dialogs):
            return  # it is looked at again when the box is free
        self._seen = seen
        is_browsing = not was_open and session.dialog and session.picker and session.picker.cursor
        if is_shown and (link or lobby.names) and not is_browsing:
            self._dialog = Dialog(self._ask, lambda job: job and job(), dismissible=True, stays=True)
            session.open(self._dialog)

    def _ask(self) -> Ask[Job | None]:
        lobby, pages = self._session.games.lobby, self._session.daemon.pages
        title = _("Scan to join").short("Join in") if pages.join_link else _("Who's playing?")
        text = _arrivals(lobby.names) if lobby.names else _("Scan this.\nCode:\n{code}", code=pages.join_code)
        yield from notice("lobby", title, text, qr=pages.join_link or "", press=_("play"))
        if self._session.games.referee is None:
            return None  # the first menu lies beneath
        close = Item("close", _("Back to the game"), lambda: lobby.show(False))
        return (yield from ask_menu("lobby.game", _("Let's play!"), [*self._games(self._session), close]))


def _arrivals(names: Sequence[str]) -> Text:
    latest = [name if len(name) <= LONGEST_SHOWN_NAME else name[: LONGEST_SHOWN_NAME - 2] + "…" for name in names[-2:]]
    return joined("\n", [ngettext("{count} player", "{count} players", len(names)), *reversed(latest)])
