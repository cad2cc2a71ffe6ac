"""A game of GiftTRAP in memory, played in the table's words."""

import pytest

from companion.errors import Refused
from companion.games.gifttrap import GAME
from companion.games.gifttrap.party import Guest, TrapParty
from companion.games.play import Play
from companion.games.prompts import Gather
from companion.games.saving import encode
from companion.games.script import Script
from tests.helpers.shelf import Shelf
from tests.helpers.wording import as_json, worded

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ENTRIES = ["verdict", "reveal", "secret"]


def party(players=4, **settings):
    return TrapParty(players=[Guest(name) for name in NAMES[:players]], **{"first": "Ann", **settings})


class Table:
    def __init__(self, players=4, seed=1, own_cards=(), **settings):
        self.party = party(players, **settings)
        self.cards = GAME.cards(self.party, Shelf(own_cards=own_cards))
        self.play = Play(GAME, GAME.new_state(self.party), seed, self.cards)

    @property
    def state(self):
        return self.play.state

    @property
    def prompt(self):
        return worded(self.play.prompt, brevity=1)

    @property
    def asked(self):
        return self.prompt.id, self.prompt.player, self.prompt.about

    @property
    def options(self):
        return [option.value for option in self.prompt.options]

    def markers(self, name):
        return next(
            (each["give"], each["get"]) for each in self.play.rules.summary()["players"] if each["name"] == name
        )

    def view(self):
        return as_json(self.play.rules.view())

    def recap(self):
        return worded(GAME.recap(self.state, self.play.rules.facts))

    def read_on(self, until=None):
        """Acknowledge notices, as far as the one with that id."""
        while getattr(self.prompt, "kind", "") == "notice" and self.prompt.id != until:
            self.play.answer(True)
        return self

    def answer(self, *values):
        """Notices before each answer are acknowledged. A number is a gift."""
        for value in values:
            self.read_on().play.answer(f"gift:{value}" if type(value) is int else value)
        return self

    def deal(self, pack="red"):
        return self.answer(f"pack:{pack}").read_on()

    def verdicts(self, verdict="no-way", **special):
        """The rest of the reveal. `Bo_Ann="great"` is the verdict on Bo's gift to Ann."""
        while getattr(self.read_on().prompt, "id", "") == "verdict":
            self.answer(special.get(f"{self.prompt.player}_{self.prompt.about}", verdict))
        return self

    def gather(self, picks):
        """Every seat's secret picks, in the order in which they are asked."""
        gather = self.read_on().prompt
        assert isinstance(gather, Gather)
        results = {}
        for seat in gather.seats:
            script = Script(gather.script(seat))
            for gift in picks[seat]:
                script.answer(f"gift:{gift}")
            script.answer(True)
            results[seat] = script.result
        self.play.answer(results)
        return self

    def do(self, action, **arguments):
        self.play.act(action, {key.rstrip("_"): value for key, value in arguments.items()})
        return self

    def put(self, name, give, get):
        return self.do("move-marker", player=name, give=give, get=get)

    def refuses(self, reason, attempt):
        """Refused with that reason, and nothing changes."""
        before = encode(self.state), len(self.play.rules.facts)
        with pytest.raises(Refused, match=reason):
            attempt()
        assert (encode(self.state), len(self.play.rules.facts)) == before

    def refuses_action(self, reason, action, **arguments):
        self.refuses(reason, lambda: self.do(action, **arguments))

    def refuses_answer(self, reason, value):
        self.read_on().refuses(reason, lambda: self.answer(value))
