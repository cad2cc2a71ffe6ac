"""A whole game: roll to grow your snowball, and bank it before a 1 melts it. Run this file to watch bots play."""

from random import Random
from typing import Annotated

from companion.games.bots import play_out
from companion.games.game import Game, Party
from companion.games.play import Play
from companion.games.prompts import Ask, Prompt, yes_or_no
from companion.games.rules import Seat, SeatedState
from companion.games.seats import SeatedRules
from companion.games.settings import Setting
from companion.people.names import Name


class SnowParty(Party, kw_only=True):
    game: str = "snowballs"
    players: list[str]
    goal: Annotated[int, Setting(label="Points to win", low=10, high=99)] = 20


class Player(Seat):
    score: int = 0


class SnowState(SeatedState[Player], kw_only=True):
    goal: int


class SnowRules(SeatedRules[SnowState]):
    seat_type = Player

    def next_turn(self) -> None:
        self.then(self.roll, self.next_player(), 0)

    def roll(self, name: Name, ball: int) -> Ask[None]:
        thrown = yield Prompt(id="turn", kind="roll", title=f"{name} rolls", player=name)
        pips = thrown or 1 + self.chance("die", 6)
        if pips == 1:
            self.tell("melt", f"{name}'s snowball melts!", die=pips)
        else:
            self.tell("grow", f"{name}'s snowball is {ball + pips}.", die=pips)
            self.then(self.decide, name, ball + pips)

    def decide(self, name: Name, ball: int) -> Ask[None]:
        if (yield from yes_or_no("again", "Roll again?", press="roll", hold="bank", player=name)):
            self.then(self.roll, name, ball)
            return
        player = self.state.player(name)
        player.score += ball
        self.tell("bank", f"{name} has {player.score}.")
        if player.score >= self.state.goal:
            self.state.over, self.state.winners = True, [name]

    def view(self) -> dict[str, int]:
        return {"goal": self.state.goal}

    def standings(self) -> list[tuple[str, str]]:
        return [(player.name, f"{player.score} of {self.state.goal}") for player in self.state.players]


class Snowballs(Game[SnowParty, SnowState]):
    key, title, player_range = "snowballs", "Snowballs", (2, 8)
    party_type, state_type, rules_type = SnowParty, SnowState, SnowRules

    def new_state(self, party: SnowParty) -> SnowState:
        return SnowState(players=[Player(name=Name(name)) for name in party.players], goal=party.goal)


GAME = Snowballs()

if __name__ == "__main__":
    party = SnowParty(players=["Ann", "Bo"])
    play = Play(GAME, GAME.new_state(party), seed=1)
    play_out(play, GAME.bot(party, Random(1)))
    print(*(fact.text for fact in play.take_facts()), play.rules.outcome()[0], sep="\n")
