import re

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.group import cli
from companion.games.gifts_galore import GAME
from companion.games.gifts_galore.setup.estimate import rough_turns
from companion.games.planning import Effort, Planner
from tests.games.gifts_galore.playing import party

SIX = 'game = "gifts-galore"\nplayers = [' + ", ".join(f'{{ name = "P{seat}" }}' for seat in range(6)) + "]\n"


def median_turns(guests, games):
    return Planner(GAME).plan(guests, effort=Effort(1, games, games)).length.median_turns


@pytest.mark.parametrize(
    ("variant", "house_rules", "modelled"),
    [
        ("standard", {}, 52),
        ("mini-twist", {}, 52),
        ("no-mystery-gifts", {}, 52),
        ("white-elephant", {}, 116),
        ("no-presents", {}, 97),
        ("standard", {"sprint": True}, 33),
        ("white-elephant", {"laps": 1}, 68),
    ],
)
def test_game_lengths_agree_with_an_independent_model_of_the_rules(variant, house_rules, modelled):
    assert median_turns(party(6, variant=variant, house_rules=house_rules), 60) == pytest.approx(modelled, rel=0.15)


@pytest.mark.parametrize("players", [2, 6, 12])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"presents": 9},
        {"house_rules": {"sprint": True}},
        {"variant": "white-elephant"},
        {"variant": "white-elephant", "house_rules": {"tiles": 12, "laps": 1}},
        {"variant": "no-presents"},
        {"variant": "no-presents", "house_rules": {"tiles": 4}},
    ],
)
def test_the_menus_arithmetic_stays_near_the_bots(players, settings):
    guests = party(players, **settings)
    assert rough_turns(guests) == pytest.approx(median_turns(guests, 120 // players), rel=0.25)


def plan(tmp_path, text, *options):
    (tmp_path / "party.toml").write_text(text)
    arguments = ["plan", "--party", str(tmp_path / "party.toml"), "--data", str(tmp_path / "data"), *options]
    return CliRunner().invoke(cli, arguments)


def test_plan_reports_length_gifts_and_the_house_rule_that_fits_and_makes_no_folder(tmp_path):
    result = plan(tmp_path, SIX, "--minutes", "30")
    assert result.exit_code == 0
    median, long = (int(turns) for turns in re.findall(r"(\d+) turns, \d+ minutes", result.output))
    assert 44 < median < long
    for part in ("45 seconds a turn", "Mystery Gifts to wrap: 12 to", "unclaimed"):
        assert part in result.output
    assert re.search(r"sprint = true: about 2\d minutes \(fits\)", result.output)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("left_over", "words"),
    [
        ((0, 0, 1), "In most games, no Mystery Gift goes unclaimed."),
        ((0, 1, 1), "About 1 Mystery Gift of the 12 goes unclaimed."),
        ((2, 3, 3), "About 3 Mystery Gifts of the 12 go unclaimed."),
    ],
)
def test_unclaimed_gifts_are_given_as_whole_gifts(left_over, words):
    guests = party(6)
    finished = [replace(GAME.new_state(guests), dealt_in_finale=list(range(count))) for count in left_over]
    assert str(GAME.planning.advice(guests, finished)[1]).startswith(words)


def test_plan_refuses_a_bad_party(tmp_path):
    result = plan(tmp_path, SIX + 'variant = "twist"')
    assert (result.exit_code, "party.toml" in result.output) == (2, True)


def test_house_rules_are_combined_only_when_none_fits_alone():
    def best(minutes):
        guests = party(6, variant="white-elephant", house_rules={"star": "exact"})
        return [each.changes for each in Planner(GAME).plan(guests, minutes, Effort(1, 20, 20)).shortcuts[:1]]

    assert best(120) == []
    assert best(50) == [("[house_rules] laps = 1",)]
    assert len(best(20)[0]) > 1
