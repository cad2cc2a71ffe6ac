"""Who gave what, rule by rule."""

import pytest

from companion.errors import BadValue, Refused
from companion.games.gifts_galore import GAME
from companion.presents.present import LONGEST_DESCRIPTION
from companion.recap.history import received_in
from companion.referee.saved import Saved
from companion.web.present_views import latest_opened
from tests.games.gifts_galore.playing import Table, party
from tests.helpers.wording import as_json, worded


def present(to, givers="", what=""):
    return {"to": to, "from": givers, "what": what}


ANNS = [present("Ann", "Gran", "A scarf"), present("Ann", "Gran", "A kite"), present("Ann", ["Bo", "Cy"], "A drum")]


def right(table):
    return table.land_on("green").answer(True)


def wrong(table):
    return table.land_on("green").answer(False)


def right_again(table):
    while table.asks != ("turn", "Ann"):
        table.pass_turn()
    return right(table)


def opened(table):
    return [tuple(each.values()) for each in table.play.rules.details()["opened"]]


def numbers(table):
    return [number for number, *_rest in opened(table)]


def everything_shown(table):
    rules = table.play.rules
    news = [GAME.describe(fact) for fact in table.facts]
    recap = GAME.recap(table.state, table.facts)
    return str(as_json([rules.summary(), rules.details(), rules.view(), rules.standings(), news, recap]))


def players_column(table, heading):
    players = worded(GAME.recap(table.state, table.facts)).tables[0]
    return [row[players.columns.index(heading)] for row in players.rows]


def thanked(table):
    saved = Saved(GAME, table.party, table.state, table.play.rules, table.play.presents)
    return [(each.to, each.givers, each.what) for each in received_in(saved, is_for_pages=False)]


def test_pr_1_listed_and_counted_presents_are_mixed():
    listed = [*ANNS, present("bo", "Santa"), present("Cy")]
    table = Table(listed=listed, Ann={"presents": 1}, Bo={"presents": 4})
    assert table.each("presents_left") == [3, 4, 1, 3]


def test_pr_1_a_present_for_someone_absent_is_pointed_out_and_waits_for_them():
    table = Table(listed=[*ANNS, present("Anne", "Bo"), present("Zed", "Bo", "A hat"), present("Zed")])
    told = " ".join(notice.text for notice in table.notices)
    assert "Anne isn't playing, so 1 present is left out. Did you mean Ann?" in told
    assert "Zed isn't playing, so 2 presents are left out." in told
    assert table.each("presents_left") == [3, 3, 3, 3]
    assert table.do("join", player="zed")["zed"]["presents_left"] == 2


@pytest.mark.parametrize(
    ("written", "givers"),
    [("bo & Cy", ["Bo", "Cy"]), ("Bo and Santa", ["Bo", "Santa"]), ("mum and dad", ["Mum and Dad"]), ("", [])],
)
def test_pr_1_a_joint_present_is_split_unless_that_is_a_players_name(written, givers):
    assert party(listed=[present("Ann", written)], Di={"name": "Mum and Dad"}).presents[0].givers == givers


def test_everyone_gives_everyone_one_fills_the_gaps_in_the_list():
    table = Table(3, listed=[present("Ann", ["Bo", "Cy"])], everyone_gives=True)
    assert table.each("presents_left") == [1, 2, 2]


def test_pr_2_a_description_is_secret_until_it_is_opened():
    table = Table(listed=ANNS, gift_names={1: "Bath bombs", 2: "A puzzle"})
    assert not [what for what in ("scarf", "kite", "drum", "bombs", "puzzle") if what in everything_shown(table)]
    right(table).land_on("purple").answer(1)
    assert [what for what in ("scarf", "kite", "drum", "bombs", "puzzle") if what in everything_shown(table)] == [
        "scarf",
        "bombs",
    ]
    assert table.play.rules.details()["gift_names"] == {"1": "Bath bombs"}


def test_pr_2_screens_keep_a_listed_description_back_while_the_paper_comes_off():
    table = right(Table(listed=ANNS))
    assert "scarf" not in str(as_json(latest_opened(table.state.presents)))
    assert "scarf" in str(as_json(latest_opened(table.pass_turn().state.presents)))


def test_pr_2_a_gift_that_is_held_wrapped_has_no_name():
    table = Table(variant="no-presents", gift_names={1: "Bath bombs"}).give(Ann=[1])
    assert table["Ann"]["wrapped"] == [1]
    assert "bombs" not in everything_shown(table)
    with pytest.raises(Refused, match="has not been opened"):
        table.do("name-gift", gift=1, what="Soap")


def test_pr_3_a_wrong_answer_needs_no_question_when_one_player_has_a_present_from_the_mover():
    table = wrong(Table(3, listed=[present("Bo", "Cy"), present("Cy", "Gran"), present("Cy", ["Bo", "Ann"])]))
    assert (table.asks, opened(table)) == (("turn", "Bo"), [(3, "Cy", ["Bo", "Ann"], None)])
    assert "Cy opens a present from Bo and Ann" in table.said


@pytest.mark.parametrize(
    ("listed", "offered"),
    [
        ([present("Bo", "Ann"), present("Cy", "Ann"), present("Di", "Bo")], ["player:Bo", "player:Cy"]),
        ([present("Bo", "Ann"), present("Cy"), present("Di", "Bo")], ["player:Bo", "player:Cy"]),
        ([present("Bo", "Cy"), present("Cy")], ["player:Cy", "player:Di", "nobody"]),
    ],
)
def test_pr_3_only_those_who_may_have_one_are_offered(listed, offered):
    assert wrong(Table(listed=listed)).options == offered


def test_pr_3_with_nobody_to_offer_whoever_has_most_opens_one():
    table = wrong(Table(3, listed=[present("Ann"), present("Bo", "Cy"), present("Cy", "Bo"), present("Cy", "Gran")]))
    assert (table.asks, opened(table)) == (("turn", "Bo"), [(3, "Cy", ["Bo"], None)])


def test_pr_4_the_box_picks_names_the_givers_and_varies_them():
    table = right(Table(listed=ANNS))
    assert (table.asks, table.said[-1]) == (("turn", "Bo"), "Ann opens present 1, from Gran")
    assert right_again(table).said[-1] == "Ann opens a present from Bo and Cy"
    assert right_again(table).said[-1] == "Ann opens a present from Gran"
    assert numbers(table) == [1, 3, 2]


def test_pr_4_the_player_picks_if_the_party_asks():
    table = right(Table(listed=ANNS, pick_present="ask", Ann={"presents": 4}))
    assert (table.asks, table.options) == (
        ("which-present", "Ann"),
        ["present:1", "present:2", "present:3", "unlisted"],
    )
    assert opened(table.answer("present:2")) == [(2, "Ann", ["Gran"], "A kite")]


def test_pr_5_opening_another_wraps_the_first_again():
    table = right(Table(listed=ANNS)).do("name-present", present=1, what="A big drum").do("opened-another", present=3)
    assert (opened(table), table["Ann"]["presents_left"]) == ([(3, "Ann", ["Bo", "Cy"], "A big drum")], 2)
    assert "scarf" not in everything_shown(table)
    assert "Ann opens a present from Bo and Cy" in str(worded(GAME.recap(table.state, table.facts)).story)
    assert opened(right_again(table))[-1] == (1, "Ann", ["Gran"], "A scarf")


def test_pr_5_it_may_have_been_someone_elses():
    table = right(Table(listed=[*ANNS, present("Bo", "Di")])).do("opened-another", present=4)
    assert (opened(table), table.each("presents_left")[:2]) == ([(4, "Bo", ["Di"], None)], [3, 0])


@pytest.mark.parametrize(("number", "why"), [(1, "already open"), (9, "not in this game")])
def test_pr_5_only_a_wrapped_present_can_have_been_opened_instead(number, why):
    with pytest.raises(Refused, match=why):
        right(Table(listed=ANNS)).do("opened-another", present=number)


@pytest.mark.parametrize(("why", "count"), [("opened", 1), ("never", 0)])
def test_pr_6_lowering_a_count_asks_why_and_the_lists_follow(why, count):
    table = Table(listed=ANNS)
    asked = table.through_menu("set-presents", "player:Ann", "number:2", why, "present:3")
    assert asked[2:] == ["presents.fewer", "present.which"]
    assert players_column(table, "Presents opened") == [count, 0, 0, 0]
    assert thanked(table) == [("Ann", ["Bo", "Cy"], "A drum")] * count
    assert [each.number for each in table.state.presents.wrapped()] == [1, 2]


@pytest.mark.parametrize(("why", "count"), [("opened", 0), ("extra", 1)])
def test_pr_6_raising_a_count_asks_the_reverse(why, count):
    table = right(Table(listed=ANNS))
    assert table.through_menu("set-presents", "player:Ann", "number:3", why)[-1] == "presents.more"
    assert (table["Ann"]["presents_left"], players_column(table, "Presents opened")[0]) == (3, count)
    assert len(thanked(table)) == count


def test_pr_6_the_recap_follows_corrections_with_no_list_too():
    table = right(Table(2))
    table.through_menu("set-presents", "player:Ann", "number:3", "opened")
    table.through_menu("set-presents", "player:Bo", "number:2", "opened")
    assert players_column(table.do("finish").answer(True), "Presents opened") == [3, 3]


def test_pr_6_the_console_drops_presents_with_no_known_giver_first():
    table = Table(listed=[present("Ann"), *ANNS], Ann={"presents": 5}).presents(Ann=3)
    assert ([each.number for each in table.state.presents.wrapped()], opened(table)) == ([2, 3, 4], [])


def test_pr_7_the_finale_opens_the_rest():
    table = right(Table(2, listed=ANNS, Bo={"presents": 1})).do("finish").answer(True)
    assert table.state.over
    assert [(to, what) for _number, to, _givers, what in opened(table)] == [
        *(("Ann", what) for what in ("A scarf", "A kite", "A drum")),
        ("Bo", None),
    ]


def test_pr_8_a_white_elephant_present_is_thanked_for_by_whoever_ends_with_it():
    listed = [present("Ann", "Cy", "A lamp"), present("Bo", "Di", "A mug")]
    table = right(Table(2, variant="white-elephant", listed=listed)).answer("swap")
    assert "lamp" not in everything_shown(table)
    table.do("finish").answer(6, 1, True)
    assert sorted(thanked(table)[:2]) == [("Ann", ["Di"], "A mug"), ("Bo", ["Cy"], "A lamp")]


def test_pr_8_an_exchanged_gift_is_thanked_for_by_whoever_ends_with_it():
    table = Table(2, variant="no-presents", mystery_gifts=1, gift_names={1: "A lamp"}, gift_givers={1: "Gran"})
    assert thanked(table.give(Ann=[1]).give(Bo=[1])) == []
    assert thanked(table.do("finish").answer(True)) == [("Bo", ["Gran"], "A lamp")]


def test_a_gift_goes_by_its_name_from_the_moment_it_is_named():
    table = Table(mystery_gifts=2).give(Bo=[1, 2]).do("name-gift", gift=2, what="A puzzle").land_on("purple")
    assert [option.label for option in table.prompt.options if "puzzle" in option.label + option.detail]
    assert "A puzzle" in str(worded(table.play.rules.standings()))
    assert "A puzzle" in table.answer("gift:2").said[0]


def test_a_description_given_after_the_game_is_in_the_story():
    table = right(Table(2)).do("finish").answer(True).do("name-present", present=1, what="Socks")
    assert 'Ann opens a present! It is "Socks"' in str(worded(GAME.recap(table.state, table.facts)).story)


@pytest.mark.parametrize("what", ["secret " * LONGEST_DESCRIPTION, "secret\x00"])
def test_a_bad_description_is_refused_without_being_quoted(what):
    with pytest.raises(BadValue) as in_a_file:
        party(listed=[present("Ann", "Bo", what)])
    with pytest.raises(Refused) as in_play:
        right(Table()).do("name-present", present=1, what=what)
    assert "description" in str(in_a_file.value)
    assert "secret" not in f"{in_a_file.value} {in_play.value}"


def test_a_new_name_reaches_the_presents_to_and_from_that_player():
    table = right(Table(listed=[*ANNS, present("Bo", "Ann")])).do("rename", player="Ann", name="Annie")
    table.do("finish").answer(True)
    assert thanked(table)[0] == ("Annie", ["Gran"], "A scarf")
    assert ("Bo", ["Annie"], "") in thanked(table)
