"""Running a game's agenda as far as its next prompt."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from companion.errors import Refused
from companion.games.cards import Card
from companion.games.game import AnyGame, Party
from companion.games.prompts import Gather, Prompt
from companion.games.rules import Action, Fact, Rules, State, Step
from companion.games.saving import names_in, with_names
from companion.games.script import Given, Script
from companion.games.seats import SeatedRules
from companion.games.with_presents import PresentRules
from companion.messages import _
from companion.presents.present_list import PresentList

GAME_OVER = _("The game is over")


def rules_for(
    game: AnyGame, state: State, presents: PresentList, seed: int = 0, cards: Sequence[Card] = ()
) -> Rules[Any]:
    """A game's rules, ready to use, with no step run."""
    rules = game.rules(state, seed, cards)
    if isinstance(rules, SeatedRules):
        rules.player_range = game.player_range
        rules.use(presents)
    return rules


class Play:
    """A game in memory, stopped at its next prompt. `state` and `given` are all that it takes to build it again."""

    def __init__(
        self,
        game: AnyGame,
        state: State,
        seed: int,
        cards: Sequence[Card] = (),
        given: Sequence[Given] = (),
        presents: PresentList | None = None,
        party: Party | None = None,
    ) -> None:
        """With `party`, the game is new: its players are found among the box's people, or added to them."""
        self.game = game
        self.presents = presents or PresentList()
        self.state = with_names(state, self.presents.people.seat(names_in(state))) if party else state
        self.rules = self._new_rules(seed, cards)
        self._script: Script[Prompt | Gather] | None = None
        self._step = Step("")
        if party and isinstance(self.rules, SeatedRules):
            self.rules.begin(party)
            self._queue()
        self._run(given)

    @property
    def prompt(self) -> Prompt | Gather | None:
        """None once the game is over."""
        return self._script.prompt if self._script else None

    @property
    def given(self) -> list[Given]:
        """The answers so far within the open step."""
        return self._script.given if self._script else []

    def openers(self) -> list[int]:
        """The ids of the players, if this game opens the box's presents."""
        return [name.id for name in names_in(self.state)] if isinstance(self.rules, PresentRules) else []

    def take_facts(self) -> list[Fact]:
        facts, self.rules.facts = self.rules.facts, []
        return facts

    def answer(self, value: Any) -> None:
        if self._script is None:
            raise Refused(GAME_OVER)
        told = len(self.rules.facts)
        self._script.answer(value)
        if self._script.prompt is None:
            self._finish_step()
            self._run()
        else:
            self._check_uncommitted(told)

    def action(self, name: str) -> Action:
        actions = {action.name: action for action in self.rules.actions()}
        if name not in actions:
            raise Refused(f"{self.game.title} has no action '{name[:40]}'. It has: {', '.join(actions)}")
        return actions[name]

    def act(self, name: str, arguments: Mapping[str, Any]) -> None:
        """The open step is then asked again, keeping those of its answers that still fit."""
        action = self.action(name)
        if self.state.over and not action.when_over:
            raise Refused(GAME_OVER)
        try:
            checked = msgspec.convert(arguments, action.arguments)
        except msgspec.ValidationError as error:
            raise Refused(f"{name}: {str(error)[:200]}") from None
        open_step, given = next(iter(self.state.agenda), None), self.given
        action.do(checked)
        self._queue()
        facts, is_same_step = self.take_facts(), bool(self.state.agenda) and self.state.agenda[0] is open_step
        self.rules = self._new_rules(self.rules.seed, self.rules.cards)  # it may have changed the variant, or a name
        self.rules.facts = facts
        self._run(given if is_same_step else ())

    def _new_rules(self, seed: int, cards: Sequence[Card]) -> Rules[Any]:
        self.state = with_names(self.state, self.presents.people.names_now(names_in(self.state)))
        return rules_for(self.game, self.state, self.presents, seed, cards)

    def _run(self, replay: Sequence[Given] = ()) -> None:
        self._script = None
        while not self.state.over:
            if not self.state.agenda:
                self.rules.next_turn()
                self._queue()
                continue
            self._step = self.state.agenda[0]
            told = len(self.rules.facts)
            asking = self.rules.step_named(self._step.name)(*self._step.args)
            if asking is not None:
                script: Script[Prompt | Gather] = Script(asking, replay)
                if script.prompt is not None:
                    self._script = script
                    self._check_uncommitted(told)
                    return
            replay = ()
            self._finish_step()

    def _finish_step(self) -> None:
        agenda = self.state.agenda
        if agenda and agenda[0] is self._step:
            del agenda[0]
        self._queue()

    def _queue(self) -> None:
        self.state.agenda[:0] = self.rules.queued
        self.rules.queued.clear()

    def _check_uncommitted(self, told: int) -> None:
        if self.rules.queued or len(self.rules.facts) > told:
            raise RuntimeError(f"The step {self._step.name} committed before its last question")
