"""A family at a simulated box, for tests that speak the table's words."""

from companion.box.box_settings import box_settings, change_box_setting
from companion.rig import Rig
from tools.bench.hands import Hands


class Family(Hands):
    def __init__(self, folder, party=None, seed=1, settings=None):
        super().__init__(Rig(folder, party, seed, settings))
        self.folder, self.settings = folder, settings

    def restart(self):
        self.rig.close()
        self.rig = Rig(self.folder, settings=self.settings)
        self.reply = self.rig.reply()

    def send(self, *lines):
        for line in lines:
            self.do(line)
        return self.reply

    def refused(self, line):
        self.reply = self.rig.send(line)
        assert not self.reply["ok"]
        return self.reply["error"]

    def roll(self, pips):
        """With a real die, reading past any notice."""
        self.do(f"answer {pips}")
        while self.asking == "news":
            self.do("answer true")

    def menu(self, *values):
        self.open_menu()
        self.pick(*values)

    def accept_review(self):
        """Start the game that Play again is reviewing, if it is."""
        while (self.asking or "").startswith("menu."):
            if pick := {"menu.ready": "start", "menu.teach": "built-in"}.get(self.asking):
                self.pick(pick)
            else:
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
        self.on_a_page(lambda table: table.referee.answer_as(seat, value, table.referee.prompt_for(seat)[1]))

    def skip_notices(self):
        while self.prompt and self.prompt["kind"] == "notice" and self.asking not in ("cover", "phones"):
            self.do("answer true")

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
