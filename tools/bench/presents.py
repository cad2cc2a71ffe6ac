"""Whether a move costs more once thousands of presents are open. Times are CPU time."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from companion.box.news_pager import NEWS
from companion.files.party import party_from
from companion.games.people import stand_in_names
from companion.referee.manager import GameManager
from companion.store import Store
from tools.bench.archive import list_presents
from tools.bench.figures import Row, ms
from tools.bench.parties import party
from tools.bench.scaling import Times, cpu_time
from tools.rig import Rig

PLAYERS, PRESENTS, SPARE_EACH = 40, 2000, 6
MOST_SLOWDOWN = 1.3
REPEATS, ANSWERS, FEWEST_ALIKE = 12, 40, 15
NAMES = stand_in_names(PLAYERS)
ANY, OPENING = "any answer", "an answer that opens one"


def rows() -> Iterator[Row]:
    first: Times = defaultdict(list)
    last: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        _play_until(0, Path(scratch, "first"))
        _play_until(PRESENTS, Path(scratch, "last"))
        for repeat in range(REPEATS):
            for name, times in (("first", first), ("last", last)):
                _time_answers(shutil.copytree(Path(scratch, name), Path(scratch, f"{name}{repeat}")), repeat, times)
    alike = [kind for kind in first.keys() - {ANY, OPENING} if min(len(first[kind]), len(last[kind])) >= FEWEST_ALIKE]
    worst = max(alike, key=lambda kind: median(last[kind]) / median(first[kind]))
    for kind, words in ((ANY, ANY), (OPENING, OPENING), (worst, f"the kind that slows most ({worst})")):
        usual, late = median(first[kind]), median(last[kind])
        figure, ours = f"With {PRESENTS:,} presents opened: {words}", f"{ms(late)} ({late / usual:.2f} times)"
        yield Row(figure, "host", ours, ms(usual), "1 time", f"{MOST_SLOWDOWN} times", late <= usual * MOST_SLOWDOWN)


def _play_until(opened: int, folder: Path) -> None:
    """Presents are added whenever someone is about to run out, so that late moves are like early ones."""
    with Store(folder, sync=False) as store:
        list_presents(store, NAMES, PRESENTS // PLAYERS)
        table = GameManager(store, 0)
        table.start(party_from(party("gifts-galore", PLAYERS)))
        referee = table.open_game()
        bot, names = referee.game.bot(referee.party, Random(0)), referee.play.presents.players()
        while referee.play.presents.count_opened() < opened:
            assert referee.prompt
            referee.answer(bot(referee.play.state, referee.prompt))
            if min(len(referee.play.presents.wrapped_for(name)) for name in names) < SPARE_EACH:
                list_presents(store, NAMES, 1)
                table.catch_up()


def _time_answers(folder: Path, seed: int, times: Times) -> None:
    with Rig(folder) as rig:
        session, referee = rig.session, rig.referee
        bot = referee.game.bot(referee.party, Random(seed))
        for _ in range(ANSWERS):
            while session.prompt and session.prompt.id == NEWS.id:
                rig.call(partial(session.answer, True))
            asked, before = referee.prompt, referee.play.presents.count_opened()
            assert asked
            seconds = cpu_time(partial(rig.call, partial(session.answer, bot(referee.play.state, asked))))
            opened = referee.play.presents.count_opened() - before
            for kind in (ANY, f"`{asked.id}`, opening {opened}", *[OPENING] * (opened == 1)):
                times[kind].append(seconds)
