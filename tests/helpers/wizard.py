"""Set-up's wizard with no box around it."""

from companion.referee.manager import GameManager
from companion.setup.drafts import ParsedDraft
from companion.setup.wizard import Wizard, new_game


class SetUp:
    """It stands in for a Script. Once it has finished, the game is started, and `result` is its party."""

    def __init__(self, store, game):
        self.games, self.result = GameManager(store, seed=1), None
        self.wizard = Wizard(self.games, new_game(self.games, game))

    @property
    def prompt(self):
        return self.wizard.script.prompt

    def answer(self, value):
        self.wizard.answer(value)
        if self.prompt is None:
            self.result = ParsedDraft(self.wizard.progress.draft, self.games.store).playable()
            self.wizard.start()
