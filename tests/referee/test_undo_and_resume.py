import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.errors import Refused
from companion.files.party import party_from
from companion.games.bots import any_answer
from companion.referee.manager import GameManager
from companion.store import Store
from tests.helpers.parties import GREEN, PURPLE, gifts_party, trap_party

VARIANTS = ("standard", "mini-twist", "no-mystery-gifts", "white-elephant", "no-presents")
PARTIES = [
    *(gifts_party(variant=variant, cards=cards) for variant in VARIANTS for cards in ("box", "built-in")),
    *(trap_party(entry=entry, track=6, expert_cards=True, cards="built-in") for entry in ("verdict", "reveal")),
]


def seen(referee):
    prompt = referee.prompt
    return referee.state(), prompt and (prompt.id, prompt.player, prompt.title, prompt.options), referee.news


def reopened(store):
    table = GameManager(store)
    assert not table.reopen().message
    return table.referee


@settings(max_examples=30)
@given(party=st.sampled_from(PARTIES), seed=st.integers(0, 10**6))
def test_undo_and_resume_give_back_the_same_game(tmp_path_factory, party, seed):
    random, folder = Random(seed), tmp_path_factory.mktemp("game")
    store = Store(folder, sync=False)
    table = GameManager(store, seed)
    table.start(party_from(party))
    referee, earlier, serials = table.referee, [], [table.referee.serial]
    for _ in range(150):
        before, dice = seen(referee), random.random()
        if dice < 0.1:
            store.close()
            store = Store(folder, sync=False)
            referee = reopened(store)
            assert (seen(referee), referee.serial) == (before, serials[-1])
            continue
        if earlier and (dice < 0.25 or referee.prompt is None):
            assert str(referee.undo(confirmed=True).message).startswith("Undid")
            assert seen(referee) == earlier.pop()
        elif dice < 0.32:
            try:
                referee.act(random.choice(["sit-out", "come-back", "leave"]), {"player": random.choice(referee.names)})
            except Refused:
                assert (seen(referee), referee.serial) == (before, serials[-1])
                continue
            earlier.append(before)
        else:
            earlier += [before] * (referee.prompt.kind != "notice")
            referee.answer(any_answer(referee.prompt, random))
        assert referee.serial > serials[-1]
        serials.append(referee.serial)
    while earlier:
        referee.undo(confirmed=True)
        assert seen(referee) == earlier.pop()
    with pytest.raises(Refused, match="Nothing to undo"):
        referee.undo()
    store.close()


def test_undo_buys_no_new_roll(family):
    first = family.send("press")["state"]
    for _ in range(5):
        family.send("undo")
        family.restart()
        assert family.send("press")["state"] == first


def test_undo_turn_goes_back_to_the_roll_and_then_to_the_turn_before(family):
    start = family.state
    family.roll(GREEN)
    second = family.send("answer true")["state"]
    family.roll(GREEN)
    family.send("answer false")
    assert family.send("do undo-turn")["state"] == second
    assert family.send("do undo-turn")["state"] == start


def test_a_finished_game_reopens_on_its_last_screen_where_undo_still_works(family):
    family.roll(GREEN)
    family.send("do finish")
    family.repeat("answer true", until=None)
    last_screen = family.screen
    family.restart()
    assert (family.screen, family.state["over"]) == (last_screen, True)
    assert family.refused("answer true") == "The game is over"
    assert not family.send("undo")["state"]["over"]


def test_no_serial_is_used_twice_by_menus_restarts_or_the_next_game(family):
    asked = {}

    def note():
        assert asked.setdefault(family.prompt["serial"], family.prompt) == family.prompt

    for line in ("press", "undo", "press"):
        for step in (family.open_menu, family.restart, lambda line=line: family.send(line)):
            note()
            step()
    family.menu("new", "again")
    family.accept_review()
    assert family.prompt["serial"] > max(asked)


def test_a_late_answer_is_refused(family):
    referee = family.referee
    serial = referee.serial
    referee.by_seat.answer_as("Ann", PURPLE, serial)
    with pytest.raises(Refused, match="Too late"):
        referee.by_seat.answer_as("Ann", PURPLE, serial)
    with pytest.raises(Refused, match="not yours"):
        referee.by_seat.answer_as("Cy", 1, referee.serial)


def rewrite_last_position(family, change):
    log = family.referee.log
    position = json.loads(log.last.position)
    change(position)
    log.write(serial=log.serial, keep=log.length - 1, add=replace(log.last, position=json.dumps(position).encode()))
    family.restart()


def test_a_replay_that_meets_another_prompt_says_so(family):
    family.roll(GREEN)
    rewrite_last_position(family, lambda position: position.update(asking="riddle", given=[["riddle", "yesno", True]]))
    assert family.asking == "question"
    assert "starts again" in family.screen


def test_a_position_that_will_not_open_gives_the_step_before_and_cuts_nothing(family, caplog):
    family.roll(GREEN)
    rewrite_last_position(family, lambda position: position["state"].update(agenda=[["no_such_step", []]]))
    assert family.asking == "turn"
    assert "went back a step" in family.screen
    assert family.store.latest_game().length == 2
    assert "no_such_step" in caplog.text
    caplog.clear()
