"""Kills in which everything that had not reached the card is lost too."""

from functools import partial
from random import Random

from torture import simulated_card
from torture.card import FreshCard
from torture.disk_calls import in_watchable_process
from torture.kills import Deaths, Power, kill_repeatedly
from torture.trial import Row


def run(quick: bool, seed: int) -> list[Row]:
    return in_watchable_process(partial(run_on, simulated_card.fresh_card, "Simulated power cuts", quick, seed))


def run_on(fresh_card: FreshCard, trial: str, quick: bool, seed: int) -> list[Row]:
    synced = _cut(fresh_card, 25 if quick else 200, seed, sync=True)
    unsynced = _cut(fresh_card, 16 if quick else 40, seed, sync=False)
    caught = [failure for failure in unsynced.failures if ": lost " in failure or "was damaged" in failure]
    control = f"{unsynced.places.total()}; {len(caught)} lost something, as they should"
    blind = [] if caught else ["nothing was lost with syncing off, so these power cuts prove nothing"]
    return [synced.row(trial), Row("The same, syncing off", control, blind)]


def _cut(fresh_card: FreshCard, times: int, seed: int, *, sync: bool) -> Deaths:
    random = Random(seed)
    with fresh_card() as card:

        def cut() -> None:
            if random.random() < 0.5:
                card.write_back_some(random)
            card.cut_power()

        return kill_repeatedly(card.folder, times, seed + 1, Power(card.insert, cut), sync=sync)
