"""How many gestures a turn of Gifts Galore takes, on the real box with bots' hands."""

import tempfile
from random import Random

from bench.hands import Hands
from companion.games import catalog
from companion.games.people import stand_in_names
from companion.rig import Rig

GAMES = 40
MOST_WITH_TILES, MOST_WITH_ALL = 4.5, 3.0


def gestures_a_turn(players: int, *, all_tagged: bool, games: int) -> float:
    """The standard game with printed cards, three presents and two Mystery Gifts each."""
    names, game = stand_in_names(players), catalog.game("gifts-galore")
    party = {"game": game.key, "players": [{"name": name} for name in names], "real_tiles": True}
    meanings = [item.value for tag_set in catalog.tag_sets(names) for item in tag_set.items]
    gestures = turns = 0
    for seed in range(games):
        with tempfile.TemporaryDirectory() as folder, Rig(folder, party, seed) as rig:
            hands, referee = Hands(rig), rig.daemon.table.open_game()
            hands.stick(meaning for meaning in meanings if all_tagged or meaning.startswith("tile:"))
            hands.play_out(game.bot(referee.party, Random(seed)))
            gestures += hands.gestures
            turns += game.turns_played(referee.play.state)
    return gestures / turns


def main() -> bool:
    """True if six players need too many."""
    print("Gestures a turn, notices included:")
    tiles, everything = _report(6, GAMES)
    _report(18, GAMES // 8)
    return tiles > MOST_WITH_TILES or everything > MOST_WITH_ALL


def _report(players: int, games: int) -> tuple[float, float]:
    tiles, everything = (gestures_a_turn(players, all_tagged=tagged, games=games) for tagged in (False, True))
    print(
        f"  {players} players, {games} games: {tiles:.2f} with one button and tagged tiles, {everything:.2f} all tagged"
    )
    return tiles, everything


if __name__ == "__main__":
    raise SystemExit(main())
