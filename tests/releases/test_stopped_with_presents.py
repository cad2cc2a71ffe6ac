"""Games that release 51b0cb0 left at every kind of prompt, with a list of presents. 51b0cb0/make_stops.py made them."""

import csv
import json
import tarfile
import time
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from companion.referee.manager import GameManager
from companion.store import Store
from tests.helpers.commands import companion
from tests.releases.make import includes, play, undo_everything

with tarfile.open(Path(__file__).with_name("51b0cb0") / "stops.tar.xz") as archive:
    FILES = {member.name: archive.extractfile(member).read() for member in archive}
STOPS = json.loads(FILES["expected.json"])
AGREEING = [name for name in STOPS if not name.startswith("disagree/")]
MADE = datetime(2026, 12, 30, 12).timestamp()
LISTED = ["Scarf", "Book", "Drum", "Socks", "Kite", "Mug", "Puzzle", "Soap"]


@pytest.fixture
def reopen(tmp_path, caplog, monkeypatch):
    stores = []

    def reopen(stop, kind="companion.db"):
        """A store is opened on the day, and a backup a year later."""
        monkeypatch.setattr(time, "time", lambda: MADE + (kind == "backup") * 365 * 24 * 3600)
        folder = tmp_path / "box"
        folder.mkdir()
        (folder / kind).write_bytes(FILES[f"{stop}/{kind}"])
        if kind == "backup":
            assert companion("restore", folder / kind, "--data", folder).exit_code == 0
        stores.append(Store(folder, sync=False))
        games = GameManager(stores[-1])
        assert games.reopen().message == ""
        return games

    yield reopen
    for store in stores:
        store.check()
        store.close()
    assert not caplog.get_records("call")


def standing(referee):
    prompt = referee.prompt
    return {"question": prompt and [prompt.id, prompt.kind, prompt.player], "state": referee.state()}


def descriptions(games):
    """Of all that is on the list, or that the open game has."""
    return Counter(
        text for each in games.store.lists.read(games.referee.log.key) for text in (each.what, each.said) if text
    )


def thanks(text):
    return sorted(row[:5] for row in csv.reader(text.splitlines()))


def test_the_fixture_stops_at_every_kind_of_prompt():
    kinds = {stop["question"] and stop["question"][1] for stop in STOPS.values()}
    assert kinds == {"notice", "roll", "yesno", "tile", "choose", "many", None}
    assert {"standard/which-present", "standard/wrong", "white-elephant/present", "no-presents/finale"} <= {*STOPS}


@pytest.mark.parametrize("kind", ["companion.db", pytest.param("backup", marks=pytest.mark.extended)])
@pytest.mark.parametrize("stop", AGREEING)
def test_each_opens_undoes_and_finishes_with_every_present_once(reopen, stop, kind):
    games, then = reopen(stop, kind), STOPS[stop]
    referee = games.referee
    assert includes(standing(referee), {key: then[key] for key in ("question", "state")})
    assert thanks(companion("thanks", "--format", "csv", "--data", games.store.folder).output) == thanks(then["thanks"])
    for earlier in then["undone"]:
        assert descriptions(games) == Counter(LISTED)
        referee.undo(confirmed=True)
        assert includes(standing(referee), earlier)
    play(referee, 10_000)
    assert (referee.is_over, descriptions(games)) == (True, Counter(LISTED))
    if stop.endswith(("finished", "finale")):
        undo_everything(referee)
        assert sorted(each.what for each in games.store.lists.read("").wrapped() if each.what) == sorted(LISTED)


@pytest.mark.parametrize("kind", ["companion.db", "backup"])
@pytest.mark.parametrize(
    ("stop", "kept"),
    [
        ("described in mid-game", ["Scarf", "Book", "Socks"]),
        ("described by replacing", ["Scarf", "Book", "Socks"]),
        ("replaced in mid-game", [*LISTED, "Wool scarf", "Red kite", "Hat"]),
        ("the party has its own", [*LISTED, "Lamp"]),
        ("a second game over an unfinished one", LISTED),
        ("renamed and corrected", [*LISTED, "Said so", "Torch"]),
    ],
)
def test_a_list_and_a_game_that_disagree_keep_every_description_of_both(reopen, stop, kept, kind):
    games, then = reopen(f"disagree/{stop}", kind), STOPS[f"disagree/{stop}"]
    assert descriptions(games) == Counter(kept)
    assert [each["presents_left"] for each in games.referee.state()["players"]] >= [
        each["presents_left"] for each in then["state"]["players"]
    ]
    for earlier in then["undone"]:
        games.referee.undo(confirmed=True)
        opened = [
            [(each["number"], each["to"]) for each in state["opened"]]
            for state in (games.referee.state(), earlier["state"])
        ]
        assert opened[0] == opened[1]
    play(games.referee, 10_000)
    assert (games.referee.is_over, set(descriptions(games))) == (True, set(kept))


def test_an_earlier_unfinished_game_keeps_what_it_opened(reopen):
    games = reopen("disagree/a second game over an unfinished one")
    assert len(games.store.lists.read(games.store.game(1).key).opened()) == 3


def test_people_come_with_their_details_games_and_place_in_set_up(reopen):
    people = reopen("disagree/renamed and corrected").store.lists.people
    players = [(each.name, each.little_one, each.games) for each in people.known() if each.recency]
    assert players == [("Anna", False, (1,)), ("Bo", False, (1,)), ("Cy", True, (1,))]
    assert {"Gran", "Santa", "Di"} <= {each.name for each in people.known()}
