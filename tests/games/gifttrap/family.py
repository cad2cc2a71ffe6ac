"""A family at a simulated box that has every sticker, in GiftTRAP's words."""

from random import Random

from companion.games import catalog
from companion.games.gifttrap import GAME
from tests.helpers.family import Family
from tests.helpers.wording import as_json

MEANINGS = [item.value for tag_set in catalog.tag_sets(()) for item in tag_set.items]


class TrapFamily(Family):
    def __init__(self, folder, party=None):
        super().__init__(folder, party, tags=MEANINGS)

    @property
    def asked(self):
        return self.prompt["id"], self.prompt["player"], self.prompt["about"]

    @property
    def view(self):
        return as_json(self.referee.play.rules.view())

    def markers(self, name):
        return next((each["give"], each["get"]) for each in self.state["players"] if each["name"] == name)

    def skip_notices(self, stop_at=()):
        """Covers too."""
        return super().skip_notices(stop_at)

    def choose(self, *values):
        """As a script would: any notice first. A number is a gift."""
        for value in values:
            self.skip_notices().answer(f"gift:{value}" if type(value) is int else value)
        return self

    def by_button(self, value):
        return self.pick(value) if isinstance(value, str) else self.send("press" if value else "hold")

    def by_tag(self, value):
        if isinstance(value, bool):
            return self.tap("answer:yes" if value else "answer:no")
        if self.prompt["id"] == "verdict":
            return self.tap(f"verdict:{value}")
        if self.prompt["id"] == "give":
            bag = self.referee.play.state.player(self.prompt["player"]).bag
            return self.tap(value.replace("gift", f"give:{bag}"))
        return self.tap(value.replace("gift", "tile").replace("nobody", "answer:nobody"))

    def play(self, means, seed=1, until=lambda: False):
        """Bots decide, and `means` enters it."""
        bot = GAME.bot(self.referee.party, Random(seed))
        while self.prompt and not until():
            serial = self.prompt["serial"]
            value = bot(self.referee.play.state, self.referee.prompt)
            for _ in range(8):  # a long notice takes a press a page
                if self.prompt and self.prompt["serial"] == serial:
                    means(value)
            assert not self.prompt or self.prompt["serial"] != serial, self.screen
        return self
