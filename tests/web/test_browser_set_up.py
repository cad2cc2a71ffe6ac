"""The host's New game, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from companion.games.cards import Card
from companion.presents.entering import Editor, Entry
from tests.web.browsing import button, go_to, go_to_step, open_details, press, start_the_game
from tests.web.house import NAMES, galore, until
from tests.web.test_browser_drafts import expect_names, upload
from tests.web.test_browser_lobby import NINE
from tests.web.test_browser_pages import check_with_axe

pytestmark = pytest.mark.extended

STEPS = ("The game", "The people", "How to play", "Lay out")


@pytest.fixture
def new_game(house, tabs):
    def open_form(party=None, presents=()):
        home = house(party)
        home.do(lambda: list_presents(home.rig.store, presents))
        host = tabs.open(home.link("host"))
        go_to(host, "New game")
        return home, host

    return open_form


def list_presents(store, entries):
    with store.lists.edit("") as presents:
        Editor(presents).import_all(entries)


def wrapped(home):
    presents = home.do(home.rig.store.lists.read)
    return [presents.recipient(each) for each in presents.wrapped()]


def replace_the_game(home, host):
    old = home.referee
    start_the_game(host)
    press(host, "Start the new game")
    until(lambda: home.referee is not old)


def pick(host, label):
    host.get_by_role("radio", name=re.compile(f"^{label}")).check()


def test_each_step_is_short_for_nine_people(new_game):
    _home, host = new_game(galore(NINE))
    for step, words in zip(STEPS, ("GiftTRAP", "Who is playing", "House rules", "What to lay out"), strict=True):
        go_to_step(host, step)
        expect(host.locator("main").get_by_text(words).first).to_be_visible()
        assert host.locator("main :is(button, input, select, summary):visible").count() <= 28
        assert host.evaluate("document.documentElement.scrollHeight / innerHeight") < 2
        check_with_axe(host)


@pytest.mark.parametrize(("way", "names"), [("Only the new list", ["Bo", "Eve"]), ("Everyone", [*NAMES, "Eve"])])
def test_pasted_names_join_the_last_games_only_if_the_host_says(new_game, way, names):
    _home, host = new_game(galore())
    go_to_step(host, "The people", "Use a list")
    press(host, "Paste names")
    host.get_by_label("Your list").fill("Bo, Eve")
    press(host, "Preview")
    press(host, "Take these 2")
    expect(host.get_by_role("dialog")).to_contain_text("Ann, Cy")
    press(host, way)
    expect_names(host, names)


def test_a_mystery_gift_count_goes_with_its_way_to_play(new_game):
    home, host = new_game(galore(mystery_gifts=11))
    go_to_step(host, "How to play")
    pick(host, "White Elephant")
    replace_the_game(home, host)
    assert len(home.referee.play.state.gifts) == len(NAMES)


def test_an_error_says_whose_it_is_and_goes_when_its_field_is_hidden(new_game):
    home, host = new_game(galore())
    go_to_step(host, "The people")
    open_details(host, "Cy")
    host.get_by_label("Presents: Cy").fill("500")
    open_details(host, "Ann")
    go_to_step(host, "How to play")
    expect(host.locator(".problem").first).to_contain_text("Presents for Cy")
    press(host, "Show me")
    expect(host.get_by_label("Presents: Cy")).to_have_value("500")
    go_to_step(host, "How to play")
    pick(host, "No presents")
    expect(host.get_by_text("Presents for Cy")).to_have_count(0)
    replace_the_game(home, host)


def test_who_starts_and_their_presents_follow_a_corrected_name_but_not_a_replaced_one(new_game):
    home, host = new_game(galore(), [Entry("Ann", ["Gran"]), Entry("Bo", ["Gran"])])
    go_to_step(host, "How to play", "More settings")
    host.get_by_role("combobox", name="Who starts").select_option(label="Ann")
    go_to_step(host, "The people")
    host.get_by_label("Player 1", exact=True).fill("")
    host.keyboard.type("Annie")
    host.get_by_label("Player 2", exact=True).fill("Zed")
    expect(host.get_by_label("This is Ann")).to_be_checked()
    expect(host.get_by_label("This is Bo")).not_to_be_checked()
    go_to_step(host, "Lay out")
    expect(host.get_by_text("Bo isn't playing")).to_be_visible()
    press(host, "Add Bo")
    replace_the_game(home, host)
    assert (home.referee.party.first, wrapped(home)) == ("Annie", ["Annie", "Bo"])
    assert home.referee.names == ["Annie", "Zed", "Cy", "Di", "Bo"]


def test_own_cards_that_would_go_undealt_are_mentioned(new_game):
    home, host = new_game(galore())
    card = Card("green", "Who burnt the turkey?", "Dad")
    home.do(lambda: home.rig.store.set_own_cards([card]))
    go_to_step(host, "Lay out")
    expect(host.get_by_text("Your own card won't be dealt")).to_be_visible()
    press(host, "Deal our cards too")
    replace_the_game(home, host)
    assert card in home.referee.play.rules.cards


def test_people_on_the_list_are_offered_and_a_little_one_can_be_switched_off(new_game):
    home, host = new_game(None, [Entry("Ann", ["Gran"], "Scarf")])
    go_to_step(host, "The people")
    press(host, "Add Ann")
    press(host, "Add Gran")
    open_details(host, "Ann")
    host.get_by_label("Little One: Ann").check()
    start_the_game(host)
    assert until(lambda: home.referee).party.players[0].little_one
    expect(button(host, "Start the game")).to_have_count(0)
    go_to(host, "New game")
    go_to_step(host, "The people")
    expect(host.locator(".player").first).to_contain_text("Little One")
    open_details(host, "Ann")
    host.get_by_label("Little One: Ann").uncheck()
    replace_the_game(home, host)
    assert not home.do(lambda: home.rig.store.lists.people.find("Ann")).little_one


def test_left_overs_can_be_cleared_and_a_party_file_says_that_it_hides_the_list(new_game):
    home, host = new_game(galore(), [Entry("Di", ["Gran"], "Scarf")])
    home.do(lambda: home.rig.games.open_game().answer(2))
    go_to_step(host, "The people", "Use a list")
    text = 'game = "gifts-galore"\nplayers = [{name = "Cy"}, {name = "Di"}]\npresents = [{to = "Cy"}]'
    upload(host, "Open a party file", "own.toml", text)
    expect_names(host, ["Cy", "Di"])
    go_to_step(host, "Lay out")
    expect(host.get_by_text("the 1 on the box's list is left out")).to_be_visible()
    press(host, "Use the box's list instead")
    expect(host.locator(".left-over")).to_have_text("For Di, from Gran")
    assert "Scarf" not in str(host.heard)
    pick(host, "Clear them")
    assert wrapped(home) == ["Di"]
    replace_the_game(home, host)
    assert wrapped(home) == []
