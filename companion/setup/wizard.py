"""Running set-up's steps on the box: going back, keeping a draft, and taking in guests who join by phone."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from companion.games.game import AnyGame, Game
from companion.games.prompts import Ask, Prompt
from companion.games.script import Given, Script
from companion.people.names import find_name
from companion.referee.manager import GameManager
from companion.referee.outcome import Outcome
from companion.setup.drafts import ParsedDraft, names_in, rename_row, row_for, with_names_now
from companion.setup.form import next_draft, start_game
from companion.setup.steps import REVIEW, Progress, Steps
from companion.setup.stored import delete_group, save_group

NAMING = ("own_set_up", "gathered", "who", "name")  # the steps before the players are known


def new_game(games: GameManager, game: AnyGame) -> Progress:
    progress, lobby = Progress({"game": game.key, "players": []}, ["who"]), games.lobby
    if type(game).set_up is not Game.set_up:
        progress.todo = ["own_set_up"]
    elif lobby.is_shown and len(lobby.names) > 1:
        progress.todo = ["gathered"]
    return progress


def same_again(games: GameManager) -> Progress:
    return Progress(next_draft(games) or {}, list(REVIEW))


class Wizard:
    """Holds `progress` as it was when the present step began, and that step's `script`.

    So a draft is values by key, and only the step that was left half done is replayed.
    """

    progress: Progress
    script: Script[Prompt]

    def __init__(self, games: GameManager, progress: Progress, given: Sequence[Given] = ()) -> None:
        self._games = games
        self._earlier: list[tuple[Progress, list[Given]]] = []
        progress.draft = with_names_now(progress.draft, games.store.lists.people)
        self._advance(progress, given)

    @property
    def answer_count(self) -> int:
        return len(self.script.given) + sum(len(given) for _progress, given in self._earlier)

    @property
    def chore(self) -> str:
        """The key of the Chore that is being done, if any."""
        step, _colon, key = "".join(self.progress.todo[:1]).partition(":")
        return key if step == "chore" else ""

    def answer(self, value: Any) -> None:
        self.script.answer(value)
        if self.script.prompt is None:
            self._earlier.append((self.progress, self.script.given))
            self._advance(self.script.result)

    def go_back(self) -> None:
        """A step that no longer has anything to ask is passed over."""
        progress, given = (self.progress, self.script.given) if self.script.given else self._earlier.pop()
        self.replay(given[:-1], progress)
        if self.script.prompt is None and self._earlier:
            self.script.given.clear()
            self.go_back()
        elif self.script.prompt is None:
            self._advance(self.script.result)

    def replay(self, given: Sequence[Given], progress: Progress | None = None) -> None:
        self.progress = progress or self.progress
        self.script = Script(self._step(deepcopy(self.progress)), given)

    def start(self) -> Outcome:
        games, progress = self._games, self.progress
        outcome = start_game(games, progress.draft, asked=progress.asked)
        if progress.forget:
            delete_group(games.store, progress.forget)
        if progress.save_as:
            save_group(
                games.store, progress.save_as, ParsedDraft(progress.draft, games.store).playable(), confirmed=True
            )
        return outcome

    def _step(self, progress: Progress) -> Ask[Progress]:
        if progress.todo:
            name, *argument = progress.todo.pop(0).split(":", 1)
            yield from getattr(Steps(self._games, progress), name)(*argument) or ()
        return progress

    def _advance(self, progress: Progress, given: Sequence[Given] = ()) -> None:
        """On to the next step that asks something, or to the end."""
        while True:
            self._take_in_guests(progress)
            self.replay(given, progress)
            if self.script.prompt or not progress.todo:
                return
            progress, given = self.script.result, ()

    def _take_in_guests(self, progress: Progress) -> None:
        """Whoever the lobby has told "You're in" is in, under the name that they gave last."""
        if progress.todo and progress.todo[0].partition(":")[0] in NAMING:
            return
        games, draft = self._games, progress.draft
        game = games.referee.log.id if games.referee else 0
        seen, guests = progress.guests if progress.after_game == game else [], games.lobby.guests
        progress.guests, progress.after_game = guests, game
        if seen == guests:
            return
        draft = progress.draft = with_names_now(draft, games.store.lists.people)
        gone = [row for row in draft["players"] if row["name"] in seen and row["name"] not in games.lobby.names]
        added = [name for name in guests if name not in seen and not find_name(name, names_in(draft))]
        for row in list(gone):
            if (renamed := "".join(guests[seen.index(row["name"]) :][:1])) in added:
                rename_row(draft, row, renamed)
                added.remove(renamed)
                gone.remove(row)
        draft["players"] = [row for row in draft["players"] if row not in gone]
        draft["players"] += [row_for(name, games.store.lists.people) for name in added]
        if added or gone:
            rest = progress.todo if "ready" in progress.todo else ["ready"]
            progress.todo = [*(f"joined:{name}" for name in added), "seats", *rest]
