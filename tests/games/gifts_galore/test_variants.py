import re
from pathlib import Path

import pytest

from companion.errors import Refused
from tests.games.gifts_galore.playing import Table

RULE_COUNTS = {"gg": 32, "mt": 3, "nm": 6, "we": 13, "np": 12}


def test_every_rule_has_a_test():
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {
        rule for name in re.findall(r"^def (test_\w+)", sources, re.M) for rule in re.findall(r"[a-z]{2}_\d+", name)
    }
    rules = {f"{prefix}_{number}" for prefix, count in RULE_COUNTS.items() for number in range(1, count + 1)}
    assert rules - tested == set()


def twist(**settings):
    return Table(variant="mini-twist", **settings)


def tiles_only(players=4, **settings):
    return Table(players, variant="no-mystery-gifts", **settings)


def elephant(players=4, **settings):
    return Table(players, variant="white-elephant", **settings)


def gifts_only(players=4, **settings):
    return Table(players, variant="no-presents", **settings)


def started_with(table):
    return [primary["started_with"] for primary in table.each("primary")]


def test_mt_1_all_tiles_are_in_the_pool_and_only_a_match_opens_a_gift():
    table = twist()
    assert table.summary["tiles_left"] == 36
    assert table.land_on("purple").answer(8).land_on("purple").answer(9).each("gifts")[:2] == [[8], []]


def test_mt_2_a_blank_stays_out_nothing_is_stolen_and_draws_stop_with_the_last_gift():
    table = twist(mystery_gifts=1).land_on("purple").answer(30)
    assert (table.asks, table.summary["tiles_left"], table["Ann"]["tiles"]) == (("turn", "Bo"), 35, 0)
    assert table.land_on("purple").answer(1).land_on("purple").asks == ("turn", "Di")
    assert table.draw_stuffer("steal").asks == ("turn", "Ann")


def test_mt_3_stealing_can_be_stopped_even_in_the_middle_of_a_steal():
    table = Table(mystery_gifts=1).give(Bo=[1]).land_on("purple").do("stop-stealing")
    assert (table.asks, table["Bo"]["gifts"], table.summary["variant"]) == (("turn", "Bo"), [1], "mini-twist")


def test_mt_3_the_spare_tiles_can_be_collected_instead():
    table = Table(mystery_gifts=2).give(Bo=[1, 2]).land_on("purple").do("collect-tiles")
    assert (table["Ann"]["tiles"], table.summary["tiles_left"], table["Bo"]["gifts"]) == (1, 33, [1, 2])
    assert table.do("finish").state.winners == ["Ann"]


def test_mt_3_a_prize_already_won_stays_won():
    table = Table(mystery_gifts=0).land_on("star").do("collect-tiles").land_on("purple").land_on("star")
    assert (table.each("tiles"), table.do("finish").state.winners) == ([0, 1, 0, 0], ["Ann"])


@pytest.mark.parametrize("switch", ["stop-stealing", "collect-tiles"])
def test_mt_3_is_only_for_a_standard_game_that_has_run_out(switch):
    for table in (Table(), twist(mystery_gifts=0)):
        with pytest.raises(Refused):
            table.do(switch)


def test_nm_1_a_tile_is_kept_and_not_asked_for():
    table = tiles_only().land_on("purple")
    assert (table["Ann"]["tiles"], table.summary["tiles_left"], table.asks) == (1, 35, ("turn", "Bo"))


def test_nm_2_only_the_first_on_the_star_gets_a_tile():
    table = tiles_only().land_on("star").land_on("star")
    assert (table.each("tiles"), table.state.winners) == ([1, 0, 0, 0], [])


@pytest.mark.parametrize("space", ["purple", "star"])
def test_nm_3_with_the_pool_empty_tiles_are_stolen(space):
    table = tiles_only(Di={"little_one": True}).hand_tiles(Bo=30, Di=6).land_on(space)
    assert table.options == ["player:Bo", "nobody"]
    assert table.answer("player:Bo").each("tiles") == [1, 29, 0, 6]


def test_nm_4_anyone_may_pay_two_tiles_for_a_present_once_a_turn():
    table = tiles_only().hand_tiles(Cy=5).do("trade-tiles", player="Cy")
    assert (table["Cy"]["tiles"], table["Cy"]["presents_left"], table.summary["tiles_left"]) == (3, 2, 33)
    assert table.asks == ("turn", "Ann")
    with pytest.raises(Refused, match="already traded"):
        table.do("trade-tiles", player="Cy")
    assert table.pass_turn().do("trade-tiles", player="Cy")["Cy"]["tiles"] == 1


def test_nm_4_needs_two_tiles_a_present_and_the_start_of_a_turn():
    table = tiles_only(Bo={"presents": 0}).hand_tiles(Ann=1, Bo=2, Cy=2)
    for name, reason in (("Ann", "needs 2 tiles"), ("Bo", "no presents")):
        with pytest.raises(Refused, match=reason):
            table.do("trade-tiles", player=name)
    with pytest.raises(Refused, match="before the roll"):
        table.land_on("green").do("trade-tiles", player="Cy")


def test_gg_29_a_trade_that_opens_the_last_present_ends_the_game():
    table = tiles_only(presents=0, Bo={"presents": 1}).hand_tiles(Bo=2).land_on("star").do("trade-tiles", player="Bo")
    assert (table.state.over, table.state.winners) == (True, ["Ann"])


def test_nm_5_most_tiles_wins_and_the_pinecone_does_nothing():
    table = tiles_only().hand_tiles(Ann=1, Cy=3).land_on("pinecone")
    assert table.asks == ("turn", "Bo")
    assert table.land_on("star").do("finish").state.winners == ["Cy"]


def test_nm_6_tied_players_roll_from_the_first_seat_until_one_is_highest():
    table = tiles_only(first="Cy").hand_tiles(Ann=2, Bo=2, Di=2).do("finish")
    rollers = []
    for pips in (5, 2, 5, 1, 3):
        rollers.append(table.asks)
        table.answer(pips)
    assert rollers == [("tie", name) for name in ("Ann", "Bo", "Di", "Ann", "Di")]
    assert table.state.winners == ["Di"]


def test_we_1_and_we_2_everyone_holds_a_wrapped_present_and_brought_one_mini_gift():
    table = elephant()
    assert table["Bo"]["primary"] == {"started_with": "Bo", "open": False}
    assert (table.state.gifts, table.summary["tiles_left"], table.each("presents_left")) == ([1, 2, 3, 4], 36, [0] * 4)


def test_we_3_open_swap_or_keep_and_the_wrapping_travels_with_the_present():
    table = elephant(2).land_on("green").answer(True)
    assert table.options == ["open", "swap", "keep"]
    table.answer("open").land_on("green").answer(True, "swap")
    assert table["Bo"]["primary"] == {"started_with": "Ann", "open": True}
    table.land_on("green").answer(True, "keep").land_on("green").answer(True)
    assert (table.options, table["Ann"]["primary"]["open"]) == (["swap", "keep"], False)


def test_we_3_a_little_ones_present_is_not_swapped_away():
    assert elephant(Cy={"little_one": True}).land_on("green").answer(True, "swap").options == ["player:Bo", "player:Di"]


def test_we_4_after_a_wrong_answer_another_player_is_due_a_present():
    table = elephant().land_on("green").answer(False)
    assert table.options == ["player:Bo", "player:Cy", "player:Di"]
    assert table.answer("player:Cy").asks == ("present", "Cy")


def test_we_5_on_red_every_present_passes_two_seats_right():
    table = elephant(5, Bo={"little_one": True}).put("Ed", "star").answer(30).land_on("red")
    assert started_with(table) == ["Cy", "Di", "Ed", "Ann", "Bo"]
    assert "Ann to Di" in table.notices[-1].text
    assert started_with(elephant(2).land_on("red")) == ["Bo", "Ann"]


def test_we_6_every_drawn_tile_is_kept_and_a_match_is_opened():
    table = elephant().land_on("purple").answer(2).land_on("purple").answer(30)
    assert (table.each("tiles")[:2], table.each("gifts")[:2], table["Ann"]["wrapped"]) == ([1, 1], [[2], []], [])


def test_we_7_with_no_tiles_left_steal_a_gift_or_a_tile():
    def robbery():
        return (
            elephant(mystery_gifts=1, house_rules={"wait_for_star": True})
            .give(Bo=[1])
            .hand_tiles(Cy=35)
            .land_on("purple")
        )

    assert robbery().options == ["steal-gift", "steal-tile", "nobody"]
    table = robbery().answer("steal-gift")
    assert (table["Ann"]["gifts"], table.each("tiles")) == ([1], [0, 1, 35, 0])
    table = robbery().answer("steal-tile", "player:Bo")
    assert (table["Bo"]["gifts"], table.each("tiles")) == ([1], [1, 0, 35, 0])


@pytest.mark.parametrize("variant", ["white-elephant", "no-presents"])
def test_we_8_and_np_5_two_laps_come_before_the_path(variant):
    assert Table(variant=variant).put("Ann", "ring:11").answer(2)["Ann"]["position"] == "ring:1"
    assert Table(variant=variant).put("Ann", "ring:11", laps=1).answer(2)["Ann"]["position"] == "path:1"


def test_we_9_the_first_on_the_star_draws_a_tile():
    table = elephant().land_on("star").answer(3).land_on("star")
    assert (table.each("tiles"), table["Ann"]["gifts"], table.state.winners) == ([1, 0, 0, 0], [3], [])


def test_we_9_or_takes_one_from_the_richest_who_may_be_robbed():
    table = elephant(mystery_gifts=0, Bo={"little_one": True}).hand_tiles(Bo=20, Cy=9, Di=7).land_on("star")
    assert table.each("tiles") == [1, 20, 8, 7]
    assert elephant(mystery_gifts=0).hand_tiles(Bo=16, Cy=4, Di=16).land_on("star").options == [
        "player:Bo",
        "player:Di",
    ]


def test_we_10_and_we_11_the_last_mini_gift_ends_the_game_and_most_tiles_wins():
    table = elephant(mystery_gifts=1).hand_tiles(Di=2).land_on("purple").answer(1)
    assert (table.state.winners, table.prompt.id) == (["Di"], "finale")
    assert all(primary["open"] for primary in table.answer(True).each("primary"))


def test_we_11_everyone_on_the_star_ends_it_too():
    assert elephant(2).land_on("star").answer(30).land_on("star").prompt.id == "finale"


def test_we_12_on_the_present_every_present_passes_one_seat_left():
    assert started_with(elephant().land_on("present")) == ["Di", "Ann", "Bo", "Cy"]


def test_we_13_on_the_mitten_whoever_has_fewest_tiles_draws():
    assert elephant().hand_tiles(Ann=1, Bo=1, Di=1).land_on("mitten").asks == ("tile", "Cy")
    assert elephant().hand_tiles(Ann=1, Bo=1).land_on("mitten").answer(4, 2).asks == ("tile", "Di")


def test_np_1_two_gifts_each_and_all_the_tiles():
    table = gifts_only()
    assert (len(table.state.gifts), table.summary["tiles_left"], table.each("presents_left")) == (8, 36, [0] * 4)


@pytest.mark.parametrize("variant", ["standard", "mini-twist", "white-elephant", "no-presents"])
def test_np_2_gifts_past_36_get_slips(variant):
    table = Table(variant=variant, mystery_gifts=40)
    assert table.summary["tiles_left"] == 40
    assert table.land_on("purple").answer(39)["Ann"]["gifts"] == [39]


def test_np_3_draw_a_wrapped_gift_or_unwrap_one():
    table = gifts_only(2).land_on("green").answer(True, 3)
    assert (table["Ann"]["gifts"], table["Ann"]["wrapped"], table["Ann"]["tiles"]) == ([3], [3], 1)
    assert table.draw_stuffer("mystery", ["player:Ann"]).options == ["draw", "unwrap"]
    assert table.answer("unwrap")["Ann"]["wrapped"] == []


def test_np_3_stealing_comes_only_when_no_tiles_are_left():
    def due(blanks):
        return gifts_only(mystery_gifts=3).give(Ann=[1], Bo=[2, 3]).hand_tiles(Cy=blanks).land_on("green").answer(True)

    assert due(32).options == ["draw", "unwrap"]
    assert due(33).options == ["unwrap", "steal-gift", "steal-tile"]
    assert due(33).answer("steal-gift", "gift:3")["Ann"]["wrapped"] == [1, 3]


def test_np_3_with_nothing_possible_nothing_happens():
    assert gifts_only(mystery_gifts=0).hand_tiles(Ann=36).land_on("green").answer(True).asks == ("turn", "Bo")


def test_np_4_an_only_gift_is_safe_from_a_steal_but_not_from_an_exchange():
    table = gifts_only().give(Bo=[1], Cy=[2, 3]).draw_stuffer("steal", "steal-gift")
    assert table.options == ["gift:2", "gift:3"]
    assert gifts_only().give(Ann=[4], Bo=[1]).land_on("pinecone").answer("gift:1")["Ann"]["gifts"] == [1]


def test_np_5_a_wrong_answer_gives_another_player_the_go():
    assert gifts_only().land_on("green").answer(False, "player:Di").asks == ("tile", "Di")


def test_np_6_on_red_everyone_passes_a_gift_that_they_held_before():
    table = gifts_only().give(Ann=[1, 2], Bo=[5], Cy=[3, 4]).land_on("red").answer("gift:2")
    assert (table.asks, table.options) == (("pass", "Cy"), ["gift:3", "gift:4"])
    assert table.answer("gift:3").each("gifts") == [[1, 3], [], [2, 4], [5]]
    assert gifts_only(2).give(Ann=[1], Bo=[2]).land_on("red").each("gifts") == [[2], [1]]


def test_np_7_purple_is_a_ladder_of_exchange_steal_and_draw():
    assert gifts_only().give(Ann=[1], Bo=[2]).land_on("purple").answer("gift:2").each("gifts")[:2] == [[2], [1]]
    assert gifts_only().give(Bo=[1, 2]).land_on("purple").options == ["steal-gift", "steal-tile", "nobody"]
    assert gifts_only().give(Ann=[1]).hand_tiles(Bo=1).land_on("purple").asks == ("tile", "Ann")
    assert gifts_only().land_on("purple").asks == ("tile", "Ann")
    assert gifts_only().land_on("pinecone").asks == ("turn", "Bo")


def test_np_8_a_gift_drawn_on_the_star_stays_wrapped():
    assert gifts_only().land_on("star").answer(2)["Ann"]["wrapped"] == [2]


def test_np_9_the_game_ends_when_every_gift_brought_is_open():
    def unwrapped(gifts):
        return gifts_only(mystery_gifts=gifts).give(Ann=[1]).land_on("green").answer(True, "unwrap").state

    assert not unwrapped(2).over
    assert (unwrapped(1).over, unwrapped(1).winners) == (True, ["Ann"])


def test_np_10_on_the_present_steal_a_tile_or_else_draw_one():
    assert gifts_only().hand_tiles(Cy=1).land_on("present").answer("player:Cy").each("tiles") == [1, 0, 0, 0]
    assert gifts_only().land_on("present").asks == ("tile", "Ann")


def test_np_11_on_the_mitten_whoever_has_fewest_gifts_steals():
    table = gifts_only().give(Ann=[1], Bo=[2, 3], Di=[4]).land_on("mitten")
    assert (table.asks, table.options) == (("steal", "Cy"), ["gift:2", "gift:3", "nobody"])
    assert gifts_only().land_on("mitten").asks == ("turn", "Bo")


def test_np_12_the_tied_roll_from_the_mover_and_the_lowest_steals():
    table = gifts_only(first="Cy").give(Bo=[2, 3]).land_on("mitten")
    rollers = []
    for pips in (2, 5, 2, 6, 1):
        rollers.append(table.prompt.player)
        table.answer(pips)
    assert (rollers, table.asks) == (["Cy", "Di", "Ann", "Cy", "Ann"], ("steal", "Ann"))


# House rules.


def test_an_exact_star_loses_a_roll_that_is_too_high():
    table = Table(house_rules={"star": "exact"}).put("Ann", "path:7").answer(2)
    assert (table["Ann"]["position"], table.asks) == ("path:7", ("turn", "Bo"))
    assert table.land_on("star").state.winners == ["Bo"]


def test_a_bounce_counts_back_from_the_star_and_that_space_acts():
    table = Table(house_rules={"star": "bounce"}).put("Ann", "path:7").answer(3)
    assert (table["Ann"]["position"], table.asks) == ("path:6", ("snowman", "Ann"))


def test_a_last_gift_can_be_made_safe():
    table = Table(mystery_gifts=3, house_rules={"last_gift_safe": True}).give(Bo=[1], Cy=[2, 3]).land_on("purple")
    assert table.options == ["gift:2", "gift:3", "nobody"]


def test_after_the_last_present_pawns_sprint_to_the_bottom_purple_and_climb():
    table = Table(presents=0, Ann={"presents": 1}, house_rules={"sprint": True}).put("Cy", "path:2")
    assert table.land_on("green").answer(True).each("position") == ["ring:0", "ring:0", "path:2", "ring:0"]
    assert table.notices[-1].id == "sprint"
    assert table.answer(3)["Bo"]["position"] == "path:3"


def test_one_lap_can_stand_for_two():
    assert elephant(house_rules={"laps": 1}).put("Ann", "ring:11").answer(2)["Ann"]["position"] == "path:1"


def test_fewer_tiles_still_include_those_that_match_a_gift():
    table = twist(mystery_gifts=[2, 20], house_rules={"tiles": 3})
    assert table.land_on("purple").options == ["tile:1", "tile:2", "tile:3", "tile:20"]


def test_the_end_can_wait_for_the_star():
    table = elephant(mystery_gifts=1, house_rules={"wait_for_star": True}).land_on("purple").answer(1)
    assert table.asks == ("turn", "Bo")
    assert table.land_on("star").answer(9).state.in_finale


def test_tied_winners_can_share():
    assert tiles_only(house_rules={"share_prize": True}).hand_tiles(Bo=1, Di=1).do("finish").state.winners == [
        "Bo",
        "Di",
    ]
