"""A game in the table's words, with no box."""

import msgspec

from companion.games.gifts_galore import GAME
from companion.games.play import Play
from companion.games.script import Script
from tests.helpers.shelf import Shelf
from tests.helpers.wording import worded

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Fay")
RING = ["purple", "green", "pink", "yellow", "blue", "red", "purple", "green", "green", "green", "green", "green"]
PATH = ["penguin", "present", "hot-chocolate", "pinecone", "mitten", "snowman", "purple"]


def party(players=4, **settings):
    """`players` and `presents` are how many, `listed` is the list, and a name holds that player's settings."""
    names = [*NAMES, *(f"Guest {seat}" for seat in range(7, 42))][:players]
    presents = settings.pop("presents", None if "listed" in settings else 3)
    settings["presents"] = settings.pop("listed", None)
    guests = [{"name": name, "presents": presents, **settings.pop(name, {})} for name in names]
    return msgspec.convert({"players": guests, **settings}, GAME.party_type)


class Table:
    """Ann starts. Notices are acknowledged as they come, and kept in `notices`."""

    def __init__(self, players=4, seed=1, own_cards=(), **settings):
        self.party = party(players, **{"first": "Ann", "board": {"ring": RING, "path": PATH}, **settings})
        cards = GAME.cards(self.party, Shelf(own_cards=own_cards))
        self.play = Play(GAME, GAME.new_state(self.party), seed, cards, party=self.party)
        self.facts, self.notices, self.said = [], [], []
        self._settle()

    def __getitem__(self, name):
        return next(player for player in self.summary["players"] if player["name"] == name)

    @property
    def state(self):
        return self.play.state

    @property
    def summary(self):
        return self.play.rules.summary()

    @property
    def prompt(self):
        return worded(self.play.prompt, brevity=1)

    @property
    def asks(self):
        return self.prompt and (self.prompt.id, self.prompt.player)

    @property
    def options(self):
        return [option.value for option in self.prompt.options]

    def each(self, key):
        return [player[key] for player in self.summary["players"]]

    def answer(self, *values):
        for value in values:
            self.play.answer(value)
            self._settle()
        return self

    def do(self, action, **arguments):
        self.play.act(action, arguments)
        self._settle()
        return self

    def through_menu(self, name, *answers):
        """Returns the ids of the questions that the action asked."""
        script, asked = Script(next(each for each in self.play.rules.actions() if each.name == name).ask()), []
        for answer in answers:
            asked.append(script.prompt.id)
            script.answer(answer)
        assert script.prompt is None
        self.do(name, **script.result)
        return asked

    def _settle(self):
        while self.prompt and self.prompt.kind == "notice":
            self.notices.append(self.prompt)
            self.play.answer(True)
        facts = self.play.take_facts()
        self.facts += facts
        self.said = [said for fact in facts if (said := worded(GAME.describe(fact), brevity=1))]

    def put(self, name, position, **laps):
        return self.do("move-pawn", player=name, position=position, **laps)

    def presents(self, **counts):
        for name, count in counts.items():
            self.do("set-presents", player=name, presents=count)
        return self

    def give(self, **gifts):
        for name, numbers in gifts.items():
            for gift in numbers:
                self.do("move-gift", player=name, gift=gift)
        return self

    def hand_tiles(self, **counts):
        """Blank tiles, as if they had been drawn."""
        for name, count in counts.items():
            for _ in range(count):
                self.state.player(name).tiles.append(self.state.pool.pop())
        return self

    def land_on(self, space):
        """The mover rolls a 1 onto the first such ornament (not the bottom purple) or path symbol."""
        mover = self.state.turn
        if space in RING:
            return self.put(mover, f"ring:{RING.index(space, 1) - 1}", laps=0).answer(1)
        step = len(PATH) + 1 if space == "star" else PATH.index(space.removeprefix("top ")) + 1
        if step == 1:
            return self.presents(**{mover: 0}).put(mover, "ring:0", laps=2).answer(1)
        return self.put(mover, f"path:{step - 1}").answer(1)

    def draw_stuffer(self, *answers):
        return self.land_on("blue").answer(*answers)

    def pass_turn(self):
        return self.draw_stuffer("nothing")
