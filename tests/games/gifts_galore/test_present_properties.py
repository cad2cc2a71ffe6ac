"""Seeded games on a whole box, with a stored list, corrections, phones' entries, undo and restarts."""

import logging
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from re import findall

import pytest
from companion.games.gifts_galore.present_list import stored_list

from companion.box.screens import speech
from companion.errors import Refused
from companion.files.party import party_from
from companion.games.bots import any_answer
from companion.games.gifts_galore import GAME
from companion.games.gifts_galore.party import VARIANTS
from companion.games.script import Script
from companion.recap.history import recap_of
from companion.recap.thanks import thanks_as_text, thanks_of
from tests.helpers.parties import gifts_party
from tests.helpers.wording import as_json

NAMES = ("Ann", "Bo", "Cy", "Di")
CORRECTIONS = ("set-presents", "opened-another", "move-gift", "sit-out", "come-back", "leave")
LONGEST_GAME = 3000  # steps


class Morning:
    """Every description is unique, so it identifies its present."""

    def __init__(self, family, random):
        self.family, self.random, self.serials = family, random, count(1)
        self.entered, self.never_there = set(), set()

    def page(self, device, **arguments):
        return self.family.rig.daemon.games.answer_page(GAME, arguments, device, device == "host")

    def enter_present(self):
        what, givers = f"secret{next(self.serials)}", self.random.sample([*NAMES, "Gran"], self.random.randint(0, 2))
        self.page("giver", request="add", to=self.random.choice(NAMES), givers=givers, what=what)
        self.entered.add(what)

    def correct(self):
        referee = self.family.referee
        if offered := [action for action in referee.offered_actions() if action.name in CORRECTIONS]:
            action = self.random.choice(offered)
            script = Script(action.ask())
            while script.prompt:
                script.answer(any_answer(script.prompt, self.random))
            wrapped = {each.what for each in referee.play.state.presents}
            outcome = script.result and referee.act(action.name, script.result)
            if action.name == "set-presents" and not script.result.get("opened"):
                self.never_there |= wrapped - {each.what for each in referee.play.state.presents}
            return outcome
        return None

    def step(self):
        family, luck = self.family, self.random.random()
        if luck < 0.02:
            family.restart()
        elif luck < 0.05:
            family.on_a_page(lambda table: self.enter_present())
        elif luck < 0.13:
            family.on_a_page(lambda table: self.correct())
        elif luck < 0.21:
            with suppress(Refused):
                go_back = family.referee.undo if luck < 0.19 else family.referee.undo_turn
                family.on_a_page(lambda table: go_back(confirmed=True))
        else:
            family.on_a_page(lambda table: table.referee.answer(any_answer(table.referee.prompt, self.random)))

    def check_presents(self):
        referee = self.family.referee
        state = referee.play.state
        everything = [*state.presents, *state.opened]
        assert max(Counter(each.number for each in everything).values()) == 1
        described = [each.what for each in everything if each.what]
        assert len(described) == len(set(described))
        waiting = self.entered - self.never_there - set(described)
        assert not waiting or state.in_finale or referee.update_offer()
        if referee.play.rules.has_presents:
            assert all(player.presents >= len(state.wrapped_for(player.name)) for player in state.players)
        used = {each.what for each in state.opened} if state.over else set()
        assert sorted(each.what for each in stored_list(self.family.store).presents) == sorted(self.entered - used)

    def check_secrets(self, log):
        family, referee = self.family, self.family.referee
        state, rules, daemon = referee.play.state, referee.play.rules, family.rig.daemon
        held = [gift for player in state.players for gift in player.gifts if gift not in state.wrapped]
        is_open = {each.what for each in state.opened} | {f"secret0{gift}" for gift in held}
        undo, prompt = [referee.undo_offer(), referee.undo_offer(whole_turn=True)], referee.prompt
        shown = [
            *(family.rig.reply(), speech(daemon.session), log, thanks_as_text(thanks_of(family.store))),
            as_json([prompt and (prompt.title, prompt.text, prompt.options), undo, rules.view(), rules.standings()]),
            as_json([recap_of(family.store), self.page("host", request="show"), self.page("other", request="show")]),
        ]
        assert set(findall(r"secret\d+", str(shown))) <= is_open


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.extended) for seed in range(2, 9))])
def test_no_present_is_lost_doubled_opened_twice_or_given_away_early(sit_down, caplog, variant, seed):
    caplog.set_level(logging.DEBUG, "companion")
    morning = Morning(family := sit_down(seed=seed), random := Random(f"{variant} {seed}"))
    for _ in range(10):
        morning.enter_present()
    party = gifts_party(
        *NAMES,
        variant=variant,
        pick_present=random.choice(["box", "ask"]),
        gift_names={str(gift): f"secret0{gift}" for gift in range(1, 9)},
        house_rules={"laps": 1, "tiles": 10},
    )
    family.on_a_page(lambda table: table.start(party_from(party)))
    for _ in range(LONGEST_GAME):
        morning.step()
        morning.check_presents()
        morning.check_secrets(caplog.text)
        if family.state["over"]:
            break
    assert family.state["over"]
