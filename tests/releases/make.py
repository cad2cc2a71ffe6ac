"""`python -m tests.releases.make` saves a store in a new format, for later releases to open. Never redo an old one."""

import json
import shutil
import tempfile
from pathlib import Path
from random import Random

from companion.files.party import party_from
from companion.games.bots import any_answer
from companion.games.cards import Card
from companion.games.gifts_galore import shelf
from companion.games.gifts_galore.board import Board
from companion.games.gifts_galore.party import VARIANTS
from companion.referee.table import GameTable
from companion.store import Store, schema
from tests.family import BOARD, gifts_party, trap_party

NAMES = ("Ann", "Zoë", "Дима", "李明")
PARTIES = [
    *(gifts_party(*NAMES, variant=variant, cards="built-in", mystery_gifts=5) for variant in VARIANTS),
    *(
        trap_party(*NAMES, entry=entry, track=5, expert_cards=True, cards="built-in")
        for entry in ("verdict", "reveal", "secret")
    ),
]


def play(referee, moves):
    random = Random(1)
    for _ in range(moves):
        if referee.prompt:
            referee.answer(any_answer(referee.prompt, random))


def contents(store):
    """What the owner would say is in it, apart from the games."""
    groups = {name: party.names for name, party in shelf.groups(store).items()}
    cards = [[card.deck, card.text, card.answer] for card in store.own_cards]
    return {"tags": dict(store.tags), "cards": cards, "ring": list(shelf.taught_board(store).ring), "groups": groups}


def standing(referee):
    prompt, secrets = referee.play.prompt, referee.secrets
    picks = secrets and {seat: [given.value for given in answers] for seat, answers in secrets.drafts().answers.items()}
    return {"moves": referee.log.length, "asking": prompt and prompt.id, "picks": picks, "state": referee.state()}


if __name__ == "__main__":
    release = Path(__file__).with_name(f"format-{len(schema.MIGRATIONS)}")
    release.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        with Store(Path(folder)) as store:
            store.enrol({"04a1b2c3d4e580": "tile:7", "11223344": "player:Zoë", "55667788": "effect:open:left"})
            store.set_own_cards([Card("green", "Who burnt the sprouts?", "Grandad")])
            shelf.save_board(store, Board(**BOARD))
            shelf.save_group(store, "Family", party_from(PARTIES[0]))
            table, games = GameTable(store, lambda *_: True, seed=1), []
            for party in PARTIES:
                for moves in (10_000, 19):
                    table.start(party_from(party))
                    play(table.referee, moves)
                    games.append(standing(table.referee))
            expected = {**contents(store), "games": games}
        shutil.copy(Path(folder, "companion.db"), release)
    (release / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
