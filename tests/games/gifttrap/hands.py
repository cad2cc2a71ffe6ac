"""People at the whole simulated box, using its button and its reader."""

from collections import Counter
from random import Random

from companion.games import catalog
from companion.games.gifttrap import GAME
from companion.rig import Rig
from companion.store import Store
from tests.helpers.wording import as_json

MEANINGS = [item.value for tag_set in catalog.tag_sets(()) for item in tag_set.items]
UIDS = {meaning: f"04a1b2c3d4{index:04x}" for index, meaning in enumerate(MEANINGS)}


class Hands:
    def __init__(self, folder, party=None):
        self.folder = folder
        with Store(folder, sync=False) as store:
            store.enrol({uid: meaning for meaning, uid in UIDS.items()})
        self.rig = Rig(folder, party=party, seed=1)
        self.replies = [self.rig.reply()]
        self.gestures = Counter()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.rig.close()

    def power_cut(self):
        """The files as they are on disk at this moment, with nothing closed, start another box."""
        copy = self.folder.with_name(self.folder.name + "+")
        copy.mkdir()
        for file in self.folder.glob("companion.db*"):
            (copy / file.name).write_bytes(file.read_bytes())
        self.rig.close()
        self.folder, self.rig = copy, Rig(copy)
        self.replies.append(self.rig.reply())

    @property
    def prompt(self):
        return self.replies[-1]["prompt"]

    @property
    def asked(self):
        return self.prompt["id"], self.prompt["player"], self.prompt["about"]

    @property
    def screen(self):
        return " ".join(self.replies[-1]["screen"].split())

    @property
    def state(self):
        return self.replies[-1]["state"]

    @property
    def referee(self):
        return self.rig.games.referee

    @property
    def view(self):
        return as_json(self.referee.play.rules.view())

    def markers(self, name):
        return next((each["give"], each["get"]) for each in self.state["players"] if each["name"] == name)

    def send(self, *lines):
        for line in lines:
            self.replies.append(self.rig.send(line))
            assert self.replies[-1]["ok"], self.replies[-1]["error"]
            self.gestures[line.split()[0]] += 1
        return self

    def tap(self, *meanings):
        return self.send(*(f"tap {UIDS[meaning]}" for meaning in meanings))

    def pick(self, *values):
        for value in values:
            assert value in [option["value"] for option in self.prompt["options"]], self.prompt
            while self.replies[-1]["cursor"] != value:
                self.send("press")
            self.send("hold")
        return self

    def menu(self, *values):
        return self.send("down", "wait 2.6", "up", "wait 0.4").pick(*values)

    def skip_notices(self, until=None):
        while self.prompt and self.prompt["kind"] == "notice" and self.prompt["id"] != until:
            self.send("answer true")
        return self

    def answer(self, *values):
        """As a script would: any notice first. A number is a gift."""
        for value in values:
            self.skip_notices().send(f'answer "gift:{value}"' if type(value) is int else f'answer "{value}"')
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
