"""A correction also takes back whatever the mistake won."""

import pytest

from companion.errors import Refused
from tests.games.gifts_galore.playing import Table


def onto_the_star(table):
    table.land_on("star")
    return table.answer(30) if table.prompt.kind == "tile" else table


@pytest.mark.parametrize("variant", ["no-mystery-gifts", "white-elephant", "no-presents"])
def test_the_stars_tile_goes_to_whoever_really_arrives_first(variant):
    table = onto_the_star(Table(variant=variant))
    assert table.each("tiles") == [1, 0, 0, 0]
    table.put("Ann", "path:3")
    assert (table.each("tiles"), table.summary["tiles_left"]) == ([0, 0, 0, 0], 36)
    assert onto_the_star(table).each("tiles") == [0, 1, 0, 0]


def test_the_stars_tile_passes_to_someone_who_is_already_there():
    table = onto_the_star(onto_the_star(Table(variant="no-mystery-gifts")))
    assert table.put("Ann", "path:3").each("tiles") == [0, 1, 0, 0]


def test_a_tile_not_yet_drawn_is_not_asked_for_and_a_stolen_one_goes_back():
    assert Table(variant="white-elephant").land_on("star").put("Ann", "path:3").asks == ("turn", "Bo")
    table = Table(variant="white-elephant", house_rules={"tiles": 2}, mystery_gifts=0).hand_tiles(Cy=2).land_on("star")
    assert table.each("tiles") == [1, 0, 1, 0]
    assert table.put("Ann", "path:3").each("tiles") == [0, 0, 2, 0]


def test_a_wrapped_gift_goes_back_with_the_stars_tile():
    table = Table(variant="no-presents").land_on("star").answer(2).put("Ann", "path:3")
    assert (table["Ann"]["gifts"], 2 in table.state.unclaimed) == ([], True)


def test_a_tile_is_moved_between_players_and_the_tree():
    table = Table(variant="white-elephant").hand_tiles(Ann=1)
    table.do("move-tile", **{"from": "ann", "to": "Bo"}).do("move-tile", **{"from": None, "to": "Cy"})
    assert (table.each("tiles"), table.state.unclaimed) == ([0, 1, 1, 0], [1, 2, 3, 4])
    assert table.do("move-tile", **{"from": "Bo", "to": None}).summary["tiles_left"] == 35
    for giver, receiver, reason in (("Ann", "Bo", "no tiles"), ("Cy", "Cy", "already there"), ("Cy", "Zed", "not in")):
        with pytest.raises(Refused, match=reason):
            table.do("move-tile", **{"from": giver, "to": receiver})


def test_a_pawn_moved_back_from_the_path_has_only_the_laps_that_it_made():
    table = Table().presents(Ann=0).put("Ann", "ring:10", laps=0).answer(4)
    assert (table["Ann"]["position"], table["Ann"]["laps"]) == ("path:2", 1)
    assert table.put("Ann", "ring:9")["Ann"]["laps"] == 0
    table.put("Bo", "ring:11", laps=0).do("finish")
    assert table.state.winners == ["Bo"]


@pytest.mark.parametrize(
    ("start", "end", "laps"), [("ring:2", "ring:2", 0), ("ring:11", "ring:1", 1), ("ring:5", "trunk", 0)]
)
def test_a_lap_counts_only_if_the_pawn_did_pass_the_bottom_purple(start, end, laps):
    assert Table().put("Bo", start).put("Bo", "path:3").put("Bo", end)["Bo"]["laps"] == laps


def test_a_correction_in_the_finale_changes_the_winner():
    table = Table(variant="white-elephant").give(Ann=[1]).do("finish")
    assert (table.state.winners, table.asks[0]) == (["Ann"], "finale")
    table.give(Bo=[2]).give(Bo=[3])
    assert (table.state.winners, table.notices[-1].title, table.asks[0]) == (["Bo"], "Bo wins!", "finale")
    assert table.do("move-tile", **{"from": "Bo", "to": "Ann"}).state.winners == ["Ann"]


def test_moving_a_pawn_in_the_finale_changes_who_was_farthest_but_not_who_reached_the_star():
    assert Table().put("Ann", "ring:3").do("finish").put("Bo", "ring:5").state.winners == ["Bo"]
    assert Table().land_on("star").do("finish").put("Bo", "path:5").state.winners == ["Ann"]


def test_pawns_keep_their_colours_when_someone_joins():
    table = Table().do("join", player="Gran", after="Ann")
    colours = {pawn.name: pawn.colour for pawn in table.play.rules.view().pawns}
    assert colours == {"Ann": 0, "Bo": 1, "Cy": 2, "Di": 3, "Gran": 4}
