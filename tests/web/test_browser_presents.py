"""Presents on phones and the host page."""

from random import Random

import pytest
from companion.games.gifts_galore.present_list import stored_list
from playwright.sync_api import expect

from companion.games.bots import any_answer
from tests.helpers.parties import BOARD, GREEN, PURPLE
from tests.web.browsing import LAPTOP, SMALL_TV, agree, button, caught_up, go_to, heading, press
from tests.web.house import NAMES, galore, until
from tests.web.test_browser_games import MOST_MOVES, click_answer
from tests.web.test_browser_pages import check_with_axe

pytestmark = pytest.mark.extended
BROUGHT = {"Ann": ("Bo", "A kite"), "Bo": ("Cy", "<i>A drum</i>"), "Cy": ("Di", "A torch"), "Di": ("Ann", "")}


def enter(page, to, what, givers=None):
    page.get_by_label("Who is it for?").fill(to)
    if givers:
        page.get_by_label("Who is it from?").fill(givers)
    page.get_by_label("What is inside?").fill(what)
    press(page, "Add to the list")
    expect(page.get_by_label("Who is it for?")).to_have_value("")


def describe(page, item, what):
    press(page, f"What was it? {item}")
    page.get_by_role("dialog").get_by_label(item).fill(what)
    check_with_axe(page)
    press(page, "Save")
    expect(button(page, f"Change {item}")).to_be_visible()


def listed(home):
    return home.do(lambda: [(each.to, each.givers) for each in stored_list(home.rig.store).presents])


def test_four_phones_enter_presents_play_name_them_and_read_whom_to_thank(house, tabs):
    home, random = house(), Random(1)
    phones = {name: tabs.open(home.link("play")) for name in NAMES}
    host, tv = tabs.open(home.link("host"), LAPTOP), tabs.open(home.link("table"), SMALL_TV)
    go_to(host, "Presents")
    for name, phone in phones.items():
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        until(lambda name=name: name in home.do(lambda: home.rig.games.lobby.names))
        expect(phone.get_by_label("Your name")).to_have_count(0)
        press(phone, "Presents I brought")
        enter(phone, *BROUGHT[name])
        expect(phone.get_by_role("dialog")).to_contain_text(f"For {BROUGHT[name][0]}, from {name}")
        press(phone, "Done")
    expect(heading(host, "4 on the list")).to_be_visible()
    home.start_game(galore(board=BOARD, mystery_gifts=2))

    for _ in range(MOST_MOVES):
        opened = [each["to"] for each in home.state["opened"]]
        for giver, (to, what) in BROUGHT.items():
            others = [host, tv, *(phone for name, phone in phones.items() if name != giver)]
            assert not (what and to not in opened and any(what in str(page.heard) for page in others))
        prompt, serial = home.referee.prompt, home.referee.serial
        if prompt is None:
            break
        if prompt.for_table:
            home.send("answer true")
        else:
            caught_up(phone := phones[home.referee.by_seat.answerer or "Ann"], serial)
            click_answer(phone, prompt, any_answer(prompt, random))
        until(lambda serial=serial: home.referee.serial != serial)

    describe(phones["Ann"], "Present 4", "Slippers")
    for giver, (to, what) in BROUGHT.items():
        thanks = phones[to].locator("section", has=heading(phones[to], "Your thank-you list"))
        expect(thanks).to_contain_text(f"From {giver}{what or 'Slippers'}")
    with phones["Cy"].expect_download() as saved:
        press(phones["Cy"], "Keep a copy")
    kept = saved.value.path().read_text()
    assert ("&lt;i&gt;A drum" in kept, "kite" in kept, listed(home)) == (True, False, [])


def test_the_host_fills_the_grid_corrects_a_slip_and_prints_labels_without_a_spoiler(house, tabs):
    home = house(galore(["Ann", "Maria"]))
    host, phone = tabs.open(home.link("host"), LAPTOP), tabs.seated(home, "Ann")
    press(phone, "Presents I brought")
    enter(phone, "Marai", "A kite")
    expect(phone.get_by_role("dialog")).to_contain_text("Did you mean Maria?")
    check_with_axe(phone)
    go_to(host, "Presents")
    press(host, "Change it to Maria")
    expect(button(host, "For Maria, from Ann")).to_have_text("1")
    press(host, "Everyone gives everyone one")
    press(host, "Add a giver")
    host.get_by_role("dialog").get_by_label("Name").fill("Gran & Pops")
    check_with_axe(host)
    press(host, "Add")
    press(host, "For Ann, from Gran & Pops")
    expect(heading(host, "3 on the list")).to_be_visible()
    assert listed(home) == [("Maria", ["Ann"]), ("Ann", ["Maria"]), ("Ann", ["Gran", "Pops"])]

    check_with_axe(host)
    press(host, "Download presents")
    expect(host.get_by_role("dialog")).to_contain_text("spoil")
    assert "kite" not in str(host.heard)
    with host.expect_download() as saved:
        agree(host)
    assert "Maria,Ann,A kite" in saved.value.path().read_text()
    host.get_by_role("link", name="Print gift labels").click()
    expect(host.locator(".gift-labels li")).to_have_text(
        ["For MariaFrom Ann1", "For AnnFrom Gran & Pops3", "For AnnFrom Maria2"]
    )


def test_naming_a_gift_holds_nothing_up_and_last_years_lists_stay(house, tabs):
    home = house(galore(board=BOARD))
    host, tv = tabs.open(home.link("host"), LAPTOP), tabs.open(home.link("table"), SMALL_TV)
    phone = tabs.seated(home, "Di")
    for line in (f"answer {GREEN}", "answer true", f"answer {PURPLE}", "answer 2"):
        assert home.send(line)["ok"]
    serial = home.referee.serial
    press(phone, "Everything opened")
    describe(phone, "Mystery Gift 2", "A puzzle")
    expect(tv.locator("body")).to_contain_text("A puzzle")
    expect(tv.locator("body")).to_contain_text("minutes left")
    assert home.referee.serial == serial

    home.start_game(galore())
    go_to(host, "Presents")
    host.get_by_label("Which game?").select_option(index=1)
    describe(host, "Present 1", "Socks")
    host.get_by_role("link", name="Thank-you lists").click()
    expect(host.get_by_role("cell", name="Socks")).to_be_visible()
