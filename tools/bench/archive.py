"""Data folders with games already in them."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from companion.files.party import party_from
from companion.referee.manager import GameManager
from companion.store import Store
from companion.store.folder import STORE
from tools.bench.parties import party as party_for

OLD_GAMES = 1000


def play(folder: Path, party: dict[str, Any], moves: float = float("inf"), seed: int = 0) -> int:
    """Bots play a new game, to its end or for this many moves. Returns how many it has."""
    with Store(folder, sync=False) as store:
        table = GameManager(store, seed)
        table.start(party_from(party))
        referee = table.open_game()
        bot = referee.game.bot(referee.party, Random(seed))
        while referee.prompt and referee.log.length < moves:
            referee.answer(bot(referee.play.state, referee.prompt))
        return referee.log.length


def years_of_games(folder: Path) -> None:
    """OLD_GAMES finished games of both kinds."""
    for seed in range(5):
        for game in ("gifts-galore", "gifttrap"):
            play(folder, party_for(game), seed=seed)
    multiply(folder, OLD_GAMES)


def multiply(folder: Path, games: int) -> None:
    """Copy the stored games, row by row, until there are this many."""
    with closing(sqlite3.connect(folder / STORE)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        (played,) = db.execute("SELECT count(*) FROM games").fetchone()
        for game in range(played + 1, games + 1):
            ids = game, game - played
            db.execute(
                "INSERT INTO games SELECT ?, length, serial, stamp, card_set, record FROM games WHERE id = ?", ids
            )
            db.execute("INSERT INTO moves SELECT ?, number, move FROM moves WHERE game = ?", ids)
