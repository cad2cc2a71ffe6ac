"""Showing news on screens of its own, when the panel has no room for it beside the next prompt."""

from collections.abc import Sequence

from companion.box.fitting import fits
from companion.games.prompts import Prompt
from companion.games.rules import Fact
from companion.referee.referee import Referee
from companion.store import Store

NEWS = Prompt(id="news", kind="notice", title="")
KEY = "panel.news"


class NewsPager:
    """Tracks how much of the news has been read on the panel. Phones and the TV never wait for it.

    `prompt`, `serial` and `facts` are what the panel is to show of the game.
    """

    def __init__(self, store: Store) -> None:
        self.prompt: Prompt | None = None
        self.serial = 0
        self.facts: Sequence[Fact] = ()
        self._store = store
        self._news: Sequence[Fact] | None = None
        self._read = 0
        self._game_serial = 0

    def follow(self, referee: Referee) -> None:
        if referee.news is not self._news:
            self._news = referee.news
            game, serial, read = self._store.recall(KEY, tuple[int, int, int]) or (0, 0, 0)
            self._read = read if (game, serial) == (referee.id, referee.serial) else 0
        elif referee.serial == self._game_serial:
            return
        self._game_serial = referee.serial
        self._arrange(referee)

    def turn(self, referee: Referee, to_the_end: bool = False) -> None:
        """The news screen has been read. It is saved, so that a restart comes back to the same screen."""
        self.follow(referee)
        if self.prompt is not NEWS:
            return
        while self.prompt is NEWS:
            self._read += len(self.facts)
            self._arrange(referee)
            if not to_the_end:
                break
        self._store.remember(KEY, (referee.id, referee.serial, self._read))

    def _arrange(self, referee: Referee) -> None:
        prompt, unread = referee.prompt, referee.news[self._read :]
        self.prompt, self.serial, self.facts = prompt, referee.serial, unread
        if prompt and prompt.secret:
            self.facts = ()
            return
        alone = _first_headline_end(referee, unread) if prompt and prompt.own_screen else 0
        if prompt and unread and (alone or not fits(referee, unread, prompt)):
            counts = range(alone or len(unread), 1, -1)
            count = next((count for count in counts if fits(referee, unread[:count], NEWS)), 1)
            self.prompt, self.serial, self.facts = NEWS, referee.serial - len(referee.news) + self._read, unread[:count]


def _first_headline_end(referee: Referee, news: Sequence[Fact]) -> int:
    """How many facts come before the second headline, if there is one."""
    starts = [at for at, fact in enumerate(news) if referee.game.facts.is_headline(fact)]
    return starts[1] if len(starts) > 1 else 0
