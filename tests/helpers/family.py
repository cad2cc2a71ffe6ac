"""A family at a simulated box, for tests that speak the table's words."""

import json
import shutil
from collections import Counter
from random import Random

from companion.box.box_settings import box_settings, change_box_setting
from companion.games.bots import any_answer
from companion.store import Store
from tools.bench.hands import Hands, uid_for
from tools.rig import Rig

MOST_REPEATS = 200


class Family(Hands):
    def __init__(self, folder, party=None, seed=1, settings=None, tags=()):
        """`tags` are the meanings that have stickers before the game starts."""
        if tags:
            with Store(folder, sync=False) as store:
                store.enrol({uid_for(meaning): meaning for meaning in tags})
        super().__init__(Rig(folder, party, seed, settings))
        self.folder, self.settings = folder, settings
        self.sent = Counter()  # lines, by their first word

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.rig.close()

    def restart(self):
        self.rig.close()
        self.rig = Rig(self.folder, settings=self.settings)
        self.reply = self.rig.reply()

    def power_cut(self):
        """The files as they are on disk at this moment, with nothing closed, start another box."""
        copy = self.folder.with_name(self.folder.name + "+")
        copy.mkdir()
        for file in self.folder.glob("companion.db*"):
            shutil.copy(file, copy)
        self.folder = copy
        self.restart()

    def do(self, line):
        self.sent[line.split()[0]] += 1
        return super().do(line)

    def send(self, *lines):
        for line in lines:
            self.do(line)
        return self.reply

    def answer(self, value):
        return self.do(f"answer {json.dumps(value)}")

    def act(self, action, **arguments):
        return self.do(f"do {action} {json.dumps(arguments)}")

    def repeat(self, line, until):
        """Send the line until the prompt has this id. None is the end of the game."""
        for _ in range(MOST_REPEATS):
            if self.asking == until:
                return
            self.do(line)
        raise AssertionError(f"{line} never led to {until}: {self.screen}")

    def played_by_bots(self, seed=1):
        """Yields each prompt to the end of the game, and then answers it."""
        referee, random = self.referee, Random(seed)
        bot = referee.game.bot(referee.party, random)
        while prompt := self.rig.prompt:
            yield prompt
            self.answer(any_answer(prompt, random) if prompt.kind == "notice" else bot(referee.play.state, prompt))

    def refused(self, line):
        self.reply = self.rig.send(line)
        assert not self.reply["ok"]
        return self.reply["error"]

    def roll(self, pips):
        """With a real die, reading past any notice."""
        self.do(f"answer {pips}")
        while self.asking == "news":
            self.do("answer true")

    def tap(self, *meanings):
        for meaning in meanings:
            super().tap(meaning)
        return self

    def pick(self, *values):
        super().pick(*values)
        return self

    def menu(self, *values):
        self.open_menu()
        return self.pick(*values)

    def accept_review(self):
        """Start the game that Play again is reviewing, if it is."""
        usual = {"menu.ready": "start", "menu.teach": "built-in", "menu.left-over": "keep", "menu.fix": "keep"}
        while (self.asking or "").startswith("menu."):
            if pick := usual.get(self.asking):
                self.pick(pick)
            else:
                assert self.prompt["kind"] == "notice", self.asking
                self.send("press")

    def on_a_page(self, command):
        """Run a command of the table's as a page would, and let the box follow."""
        done = self.rig.submit(lambda: (outcome := command(self.rig.games)) and self.rig.report(outcome))
        self.reply = self.rig.send("wait 0")
        done.result()

    def sit(self, name, phone=None, **options):
        """A phone takes a seat. Unless it is named, it is known by the seat's name."""
        self.on_a_page(lambda table: table.seats.set_serving(True))
        self.on_a_page(lambda table: table.seats.take(phone or name, name, **options))

    def answer_as(self, seat, value):
        self.on_a_page(
            lambda table: table.referee.by_seat.answer_as(seat, value, table.referee.by_seat.prompt_for(seat)[1])
        )

    def skip_notices(self, stop_at=("cover", "phones")):
        while self.prompt and self.prompt["kind"] == "notice" and self.asking not in stop_at:
            self.answer(True)
        return self

    @property
    def referee(self):
        return self.rig.games.referee

    @property
    def store(self):
        return self.rig.store

    @property
    def prompt(self):
        return self.rig.reply()["prompt"]

    @property
    def asking(self):
        return self.prompt and self.prompt["id"]

    @property
    def offered(self):
        return [option["value"] for option in self.prompt["options"]]

    @property
    def state(self):
        return self.rig.reply()["state"]

    @property
    def screen(self):
        """The panel's words, as one line."""
        return " ".join(self.rig.reply()["screen"].split())

    @property
    def box_settings(self):
        return {setting.key: setting.default for setting in box_settings(self.rig.session)}

    def change_box_setting(self, key, value):
        self.rig.call(lambda: change_box_setting(self.rig.session, key, value))

    def player(self, name):
        return next(player for player in self.state["players"] if player["name"] == name)
