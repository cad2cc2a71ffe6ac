"""Finding saved games, and reading their stories from the store."""

import msgspec
from msgspec import Struct

from companion.errors import BadInput, CompanionError
from companion.games import catalog
from companion.games.game import Recap, Table
from companion.referee import saved
from companion.store import GameLog, Store


class SavedGame(Struct, frozen=True):
    id: int
    started: str  # by the box's clock, which may be wrong
    title: str
    players: list[str]
    result: str


def saved_games(store: Store) -> list[SavedGame]:
    """Oldest first. One that can't be read is listed as such, and hides no other."""
    return [_describe(log) for id in store.game_ids() if (log := store.game(id))]


def games_table(games: list[SavedGame]) -> Table:
    rows: list[list[str | int]] = [
        [game.id, game.started, game.title, ", ".join(game.players), game.result] for game in games
    ]
    return Table("", ("Game", "Started", "Played", "Players", "Result"), rows)


def recap_of(store: Store, id: int | None = None) -> Recap:
    """That game's story, or the latest game's."""
    log = store.latest_game() if id is None else store.game(id)
    if log is None:
        ids = store.game_ids()
        if not ids:
            raise BadInput(f"There are no saved games in {store.folder}")
        raise BadInput(f"There is no game {id}; the latest is {ids[-1]}, and `companion games` lists them all")
    game = _load(log)
    try:
        facts = saved.facts(log)
    except msgspec.DecodeError as error:
        raise _unreadable(log) from error
    return game.game.recap(game.state, facts)


def _load(log: GameLog) -> saved.Saved:
    if log.record.game not in catalog.GAME_MODULES:
        raise _unreadable(log)
    try:
        return saved.load(log)
    except (msgspec.DecodeError, BadInput) as error:
        raise _unreadable(log) from error


def _unreadable(log: GameLog) -> CompanionError:
    return CompanionError(f"Game {log.id} can't be read by this release. It has been kept as it is.")


def _describe(log: GameLog) -> SavedGame:
    started = log.record.started[:16].replace("T", " ")
    try:
        loaded = _load(log)
    except CompanionError:
        return SavedGame(log.id, started, log.record.game, [], "can't be read")
    game, state = loaded.game, loaded.state
    if not state.over:
        result = f"unfinished, in {game.turn_word} {max(state.turn_number, 1)}"
    else:
        result = f"won by {', '.join(state.winners)}" if state.winners else "finished"
    return SavedGame(log.id, started, game.title, game.rules(state, log.record.seed, ()).names(), result)
