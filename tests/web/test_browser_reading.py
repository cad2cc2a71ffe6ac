"""The TV reads from the sofa, and no name breaks in the middle."""

from functools import partial
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from companion.games.people import stand_in_names
from tests.web.browsing import advance, caught_up, press, stop_clock
from tests.web.house import galore, secret_trap, until

pytestmark = pytest.mark.extended

HD_READY, NARROWEST = (1280, 720), (320, 568)
LONG_NAMES = [
    *("Great-Aunt Wilhelmina", "Grandpa Bartholomew", "Christopher Robin", "Alexandria-Rose", "Uncle Maximilian"),
    *("Mary Elizabeth", "Wolfeschlegelstein", "Cousin Evangeline", "Grandma Josephine", "Nathaniel Junior"),
    *("Auntie Bernadette", "Little Sebastian", "Anastasia Petrova", "Oluwaseun Adeyemi", "Guadalupe Hernández"),
    *("Konstantinos", "Marie-Antoinette", "Uncle Montgomery"),
]
LONG_GIFT = "A hand-knitted scarf in the colours of the football club, with a bobble hat too!"
# The letters on each pawn, at the size that the board's picture is drawn.
PAWNS = """() => [...document.querySelectorAll(".pawn text")].map((text) => {
  const [scale, box] = [text.getScreenCTM(), text.getBoundingClientRect()];
  const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(scale.a, scale.b);
  return { size, centre: [box.x + box.width / 2, box.y + box.height / 2] };
})"""
# Every other word that is drawn.
WORDS = """() => {
  const [walker, range, found] = [document.createTreeWalker(app, NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("svg, .unseen, option")) continue;
    for (const word of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (!boxes.length) continue;
      const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
      const lines = new Set(boxes.map((box) => Math.round(box.bottom))).size;
      found.push({ text: word[0], size, lines, right: boxes[0].right, bottom: boxes[0].bottom });
    }
  }
  return found;
}"""


def check_tv(home, tv):
    caught_up(tv, home.referee.serial)
    words = tv.evaluate(WORDS)
    assert len(words) > 20
    assert [word for word in words if word["size"] < 18 or word["lines"] > 1] == []
    assert [word for word in words if word["right"] > HD_READY[0] or word["bottom"] > HD_READY[1]] == []


def all_are_shown(tv, count):
    expect(tv.locator(".holder:visible")).to_have_count(count)


def test_eighteen_long_names_are_all_on_the_tv_in_18_px_or_more(house, tabs):
    home = house(galore(LONG_NAMES, cards="built-in"))
    tv = tabs.open(home.link("table"), HD_READY)
    for is_time in (lambda referee: referee.log.length > 200, lambda referee: False):
        home.play_until(is_time)
        check_tv(home, tv)
        all_are_shown(tv, 18)


@pytest.mark.parametrize("count", [6, 18])
def test_pawns_letters_are_18_px_and_in_sight_even_when_all_share_a_space(house, tabs, count):
    names = LONG_NAMES[:count]
    home = house(galore(names))
    tv = tabs.open(home.link("table"), HD_READY)
    for position in ("trunk", "ring:5", "path:6"):
        for name in names:
            home.do(partial(home.referee.act, "move-pawn", {"player": name, "position": position}))
        caught_up(tv, home.referee.serial)
        pawns, tree = tv.evaluate(PAWNS), tv.locator(".tree").bounding_box()
        assert [pawn["size"] >= 18 for pawn in pawns] == [True] * count
        for one, other in combinations(pawns, 2):
            assert dist(one["centre"], other["centre"]) > 1.5 * one["size"]
        for x, y in (pawn["centre"] for pawn in pawns):
            assert (0 < x - tree["x"] < tree["width"], 0 < y - tree["y"] < tree["height"]) == (True, True)


def test_a_full_tv_shortens_gifts_names_before_it_drops_them(house, tabs):
    home = house(galore(LONG_NAMES, cards="built-in", gift_names={str(gift): LONG_GIFT for gift in range(1, 37)}))
    tv, phone = tabs.open(home.link("table"), HD_READY), tabs.open(home.link("host"), NARROWEST)
    home.play_until(lambda referee: len(referee.state()["gift_names"]) >= 12)
    check_tv(home, tv)
    all_are_shown(tv, 18)
    names = sorted(text.partition(" ")[2] for text in tv.locator(".gift").all_inner_texts())
    assert names == ["", *["A hand-knitted"] * 11]  # the paper is still on the last one
    expect(phone.locator(".haul .gift").first).to_contain_text(LONG_GIFT, use_inner_text=True)
    assert [word for word in phone.evaluate(WORDS) if word["lines"] > 1] == []
    home.play_until()
    check_tv(home, tv)
    all_are_shown(tv, 18)


def test_a_long_opening_gets_a_smaller_headline_and_keeps_its_small_print_readable(house, tabs):
    home = house(galore(LONG_NAMES, cards="built-in"))
    tv = tabs.open(home.link("table"), HD_READY)
    home.play_until(
        lambda referee: sum(map(referee.game.facts.is_headline, referee.news)) > 1 and referee.prompt.id == "tile"
    )
    expect(tv.locator(".instruction .event")).to_have_count(2)
    check_tv(home, tv)
    assert tv.locator(".tree").bounding_box()["height"] > 200


@pytest.mark.parametrize(
    "party",
    [
        galore(LONG_NAMES, cards="built-in"),
        galore(LONG_NAMES, cards="built-in", variant="white-elephant"),
        galore(LONG_NAMES[:12], cards="built-in", variant="no-presents"),
        galore(LONG_NAMES[:6], cards="built-in"),
        secret_trap(LONG_NAMES[:8], track=5),
    ],
)
def test_the_tv_and_a_narrow_phone_stay_readable_through_a_game(house, tabs, party):
    home = house(party)
    tv, phone = tabs.open(home.link("table"), HD_READY), tabs.open(home.link("host"), NARROWEST)
    for _look in range(12):
        length = home.referee.log.length
        home.play_until(lambda referee, length=length: referee.log.length >= length + 27)
        check_tv(home, tv)
        caught_up(phone, home.referee.serial)
        assert [word for word in phone.evaluate(WORDS) if word["lines"] > 1] == []
    home.play_until()
    check_tv(home, tv)


def test_a_very_long_name_stays_whole_at_320_px(house, tabs):
    name = "Wolfeschlegelsteinhausen"
    home = house(galore([name, "Bo"]))
    phone = tabs.open(home.link("play"), NARROWEST)
    for button in (name, "Not you?"):
        press(phone, button)
        caught_up(phone, home.referee.serial)
        shown = [word for word in phone.evaluate(WORDS) if word["text"] == name]
        assert shown
        assert [word for word in shown if word["lines"] > 1 or word["right"] > NARROWEST[0]] == []


def test_a_larger_group_pages_and_the_tv_stays_awake(house, tabs):
    home, names = house(), stand_in_names(40)
    tv, seen = tabs.open(home.link("table"), HD_READY), set()
    expect(tv.get_by_alt_text("QR code")).to_be_visible()
    stop_clock(tv)
    home.start_game(galore(names))
    for _page in range(3):
        check_tv(home, tv)
        seen |= set(tv.locator(".holder:visible .who b").all_inner_texts())
        advance(tv, 8000)
    assert seen == set(names)
    until(lambda: tv.locator("video").evaluate("video => !video.paused && video.currentTime > 0"))


def test_the_hosts_phone_stays_awake_until_the_game_is_over(house, tabs):
    home = house(galore())
    video = tabs.open(home.link("host")).locator("video")
    until(lambda: video.evaluate("video => !video.paused && video.currentTime > 0"))
    home.play_until()
    until(lambda: video.evaluate("video => video.paused"))
