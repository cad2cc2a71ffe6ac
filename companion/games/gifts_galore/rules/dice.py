"""Rolling the die, and settling ties with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from companion.games.gifts_galore import news
from companion.games.gifts_galore.state import GiftsState, Player
from companion.games.prompts import Ask, Prompt
from companion.games.rules import Part
from companion.messages import Text, _


def having(
    players: Sequence[Player], best: Callable[[Iterable[Any]], Any], of: Callable[[Player], Any]
) -> list[Player]:
    """Those who tie for the `best` (min or max) of something, in the order given."""
    mark = best(map(of, players))
    return [player for player in players if of(player) == mark]


class Dice(Part[GiftsState]):
    def roll(self, id: str, player: Player, text: Text = "") -> Ask[int]:
        """A step's last question."""
        pips: int | None = yield Prompt(
            id=id, kind="roll", title=_("{name}, roll!", name=player.name), text=text, player=player.name
        )
        self.state.die = pips or self.chance(id, 6) + 1
        return self.state.die

    def roll_off(
        self, step: Callable[..., object], rolls: Sequence[Any], tied: list[Player], highest: bool, text: Text
    ) -> Ask[Player | None]:
        """The winner of a tie (NM-6, NP-12). Until there is one, takes one roll and queues `step` again.

        `rolls` is the step's arguments: a name and its pips, for each roll so far.
        """
        unused: dict[str, list[int]] = {player.name: [] for player in tied}
        for name, pips in zip(rolls[::2], rolls[1::2], strict=True):
            unused.get(name, []).append(pips)
        while len(tied) > 1:
            if roller := next((player for player in tied if not unused[player.name]), None):
                pips = yield from self.roll("tie", roller, text)
                self.tell(news.TieRoll(roller.name, die=pips))
                self.then(step, *rolls, roller.name, pips)
                return None
            tied = having(tied, max if highest else min, lambda player: unused[player.name][0])
            for player in tied:
                del unused[player.name][0]
        return tied[0]
