"""Kills in which everything that had not reached the disk is lost too."""

from random import Random

from torture.card import fresh_card
from torture.kills import Deaths, kill_repeatedly
from torture.trial import Row


def run(quick: bool, seed: int) -> list[Row]:
    synced = _cut(25 if quick else 200, seed, sync=True)
    unsynced = _cut(16 if quick else 40, seed, sync=False)
    caught = [failure for failure in unsynced.failures if ": lost " in failure or "was damaged" in failure]
    control = f"{unsynced.places.total()}; {len(caught)} lost something, as they should"
    blind = [] if caught else ["nothing was lost with syncing off, so these power cuts prove nothing"]
    return [synced.row("Power cuts"), Row("Power cuts, syncing off", control, blind)]


def _cut(times: int, seed: int, *, sync: bool) -> Deaths:
    random = Random(seed)
    with fresh_card() as card:

        def cut() -> None:
            if random.random() < 0.5:
                card.write_back_some(random)
            card.cut_power()

        return kill_repeatedly(card.folder, times, seed + 1, cut, sync=sync)
