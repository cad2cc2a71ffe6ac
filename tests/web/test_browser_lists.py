"""Pasting and uploading lists on the host page."""

import pytest
from playwright.sync_api import expect

from tests.helpers.workbooks import xlsx
from tests.web.browsing import go_to, go_to_step, press

pytestmark = pytest.mark.extended


def test_pasting_18_names_and_uploading_a_workbook(house, tabs):
    home = house()
    host = tabs.open(home.link("host"))
    dialog, names = host.get_by_role("dialog"), [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQR"]
    go_to_step(host, "The people", "Use a list")
    press(host, "Paste names")
    host.get_by_label("Your list").fill(f"Coming: {', '.join(names[:-1])} and {names[-1]}")
    press(host, "Preview")
    press(host, "Take these 18")
    expect(dialog).to_have_count(0)
    assert [field.input_value() for field in host.get_by_placeholder("Name").all()] == names

    go_to(host, "Cards")
    rows = [["Our quiz"], ["Question", "Reply"], ["How many days?", 12], ["x" * 301, "Long"], ["<b>Who?</b>", "Bo"]]
    host.get_by_label("Upload cards").set_input_files({"name": "quiz.xlsx", "mimeType": "", "buffer": xlsx(Quiz=rows)})
    expect(dialog).to_contain_text("3 rows can't be used")
    host.get_by_label("Reply").select_option(label="Answer")
    expect(dialog).to_contain_text("1 row can't be used")
    host.get_by_label("Deck for rows that name none").select_option(label="Little Ones")
    expect(dialog.get_by_role("cell", name="<b>Who?</b>")).to_be_visible()
    assert not home.do(lambda: home.rig.store.own_cards)
    press(host, "Take the 2 good ones")
    expect(host.get_by_role("status")).to_contain_text("Read 2 cards")
    cards = home.do(lambda: [(card.deck, card.answer) for card in home.rig.store.own_cards])
    assert cards == [("little-ones", "12"), ("little-ones", "Bo")]
