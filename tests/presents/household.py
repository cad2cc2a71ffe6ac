"""A box with a list of presents, worked by console lines and commands."""

import csv
import json
from itertools import count

from companion.files.party import party_from
from tests.helpers.commands import companion
from tests.helpers.family import Family
from tests.helpers.parties import GREEN, gifts_party

LIST = "Ann,Gran,Scarf\nAnn,Bo,Book\nBo,Ann,Socks\n"
DAY = 24 * 3600
_files = count()


class Household(Family):
    def run(self, *arguments):
        result = companion(*arguments, "--data", self.folder)
        assert result.exit_code == 0, result.output
        self.send("wait 0")
        return result.output

    def take(self, rows, *options):
        file = self.folder.with_name(f"list-{next(_files)}.csv")
        file.write_text(f"to,from,what\n{rows}", encoding="utf-8")
        return self.run("presents", "import", file, *options)

    def start(self, *names, **more):
        self.on_a_page(lambda games: games.start(party_from(gifts_party(*(names or ("Ann", "Bo", "Cy")), **more))))
        return self

    def rows(self, *command):
        return [tuple(row[:3]) for row in csv.reader(self.run(*command).splitlines())][1:]

    @property
    def listed(self):
        return self.rows("presents", "export")

    def thanks(self, *arguments):
        return self.rows("thanks", *arguments, "--format", "csv")

    @property
    def opened(self):
        return [each["what"] for each in self.state["opened"]]

    @property
    def left(self):
        return [each["presents_left"] for each in self.state["players"]]

    def answer_right(self):
        """The mover lands on a question and gets it right."""
        self.skip_notices().act("move-pawn", player=self.state["turn"], position="trunk")
        self.skip_notices().answer(GREEN)
        self.skip_notices().answer(True)
        return self.skip_notices()

    def open(self, name, count=1):
        self.act("set-presents", player=name, presents=self.player(name)["presents_left"] - count, opened=True)
        return self.skip_notices()

    def finish(self, unwrap=True):
        self.act("finish")
        rolls = count()
        while self.prompt:
            self.send(f"answer {json.dumps({'finale': unwrap, 'tie': 1 + next(rolls) % 5}.get(self.asking, True))}")
        return self
