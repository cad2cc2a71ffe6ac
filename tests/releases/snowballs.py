"""A whole game: roll to grow your snowball, and bank it before a 1 melts it. Run this file to watch bots play."""

from collections.abc import Sequence
from random import Random
from typing import Any

from companion.errors import BadValue
from companion.games.bots import any_answer, play_out
from companion.games.cards import Card
from companion.games.game import Bot, Game, Party, Recap, Shelf, Table
from companion.games.people import ask_how_many, tidy_names
from companion.games.play import Play
from companion.games.prompts import Ask, Prompt, yes_or_no
from companion.games.rules import Action, Fact, Rules, State
from companion.games.tags import TagSet

GOAL = 20


class SnowParty(Party, kw_only=True):
    game: str = "snowballs"
    players: list[str]

    def __post_init__(self) -> None:
        self.players = tidy_names(self.players)
        if len(self.players) < 2:
            raise BadValue("Snowballs needs at least 2 players", "players")


class SnowState(State, kw_only=True):
    scores: dict[str, int]


class SnowRules(Rules[SnowState]):
    def next_turn(self) -> None:
        names = self.names()
        self.then(self.roll, names[self.state.turn_number % len(names)], 0)
        self.count_turn()

    def roll(self, name: str, ball: int) -> Ask[None]:
        thrown = yield Prompt(id="turn", kind="roll", title=f"{name} rolls", player=name)
        pips = thrown or 1 + self.chance("die", 6)
        if pips == 1:
            self.tell("melt", f"{name}'s snowball melts!", die=pips)
        else:
            self.tell("grow", f"{name}'s snowball is {ball + pips}.", die=pips)
            self.then(self.decide, name, ball + pips)

    def decide(self, name: str, ball: int) -> Ask[None]:
        if (yield from yes_or_no("again", "Roll again?", press="roll", hold="bank", player=name)):
            self.then(self.roll, name, ball)
            return
        self.state.scores[name] += ball
        self.tell("bank", f"{name} has {self.state.scores[name]}.")
        if self.state.scores[name] >= GOAL:
            self.state.over, self.state.winners = True, [name]

    def names(self) -> list[str]:
        return list(self.state.scores)

    def actions(self) -> list[Action]:
        return []

    def summary(self) -> dict[str, Any]:
        return {"players": [{"name": name, "score": score} for name, score in self.state.scores.items()]}

    def view(self) -> dict[str, Any]:
        return {"goal": GOAL}

    def standings(self) -> list[tuple[str, str]]:
        return [(name, f"{score} of {GOAL}") for name, score in self.state.scores.items()]

    def outcome(self) -> tuple[str, str]:
        return f"{self.state.winners[0]} wins!", ""


class Snowballs(Game[SnowParty, SnowState]):
    key = "snowballs"
    title = "Snowballs"
    turn_word = "turn"
    party_type = SnowParty
    state_type = SnowState
    decks = ()

    def set_up(self, shelf: Shelf) -> Ask[SnowParty]:
        return SnowParty(players=(yield from ask_how_many(2, 8)))

    def new_state(self, party: SnowParty) -> SnowState:
        return SnowState(scores=dict.fromkeys(party.players, 0))

    def rules(self, state: SnowState, seed: int, cards: Sequence[Card]) -> SnowRules:
        return SnowRules(state, seed, cards)

    def again(self, party: SnowParty, state: SnowState) -> SnowParty:
        return party

    def cards(self, party: SnowParty, shelf: Shelf) -> list[Card]:
        return []

    def tidy_card(self, card: Card) -> Card:
        return card

    def tag_sets(self) -> list[TagSet]:
        return []

    def recap(self, state: SnowState, facts: Sequence[Fact]) -> Recap:
        return Recap(
            title=self.title,
            headline=f"{state.winners[0]} won." if state.over else "Still rolling.",
            highlights=[f"{sum(fact.kind == 'melt' for fact in facts)} snowballs melted."],
            tables=[Table("Scores", ("Player", "Score"), list(state.scores.items()))],
            story=[("Every roll", [fact.text for fact in facts])],
        )

    def bot(self, party: SnowParty, random: Random) -> Bot:
        return lambda state, prompt: any_answer(prompt, random)

    def seconds_a_turn(self, party: SnowParty) -> float:
        return 15


GAME = Snowballs()

if __name__ == "__main__":
    party = SnowParty(players=["Ann", "Bo"])
    play = Play(GAME, GAME.new_state(party), seed=1)
    play_out(play, GAME.bot(party, Random(1)))
    print(*(fact.text for fact in play.take_facts()), play.rules.outcome()[0], sep="\n")
