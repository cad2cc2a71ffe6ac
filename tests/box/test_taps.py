import pytest

from companion.games.gifts_galore.board.spaces import DECK_NAMES
from tests.helpers.parties import BLUE, GREEN, PURPLE, gifts_party
from tools.bench.hands import uid_for

NEW, OTHER = "04a1b2c3d4e580", "04a1b211223380"


@pytest.fixture
def tagged(sit_down):
    family = sit_down(gifts_party(real_tiles=True))
    tiles, people = (f"tile:{number}" for number in range(1, 37)), ("player:Ann", "player:bo")
    others = (
        "answer:yes",
        "answer:no",
        "answer:nobody",
        "action:undo",
        "action:undo-turn",
        "action:roll",
        "action:menu",
    )
    family.stick([*tiles, *people, *others, "deck:green", "deck:pink", "deck:blue", "effect:open"])
    return family


def test_a_tile_draws_its_gift(tagged):
    tagged.roll(PURPLE)
    tagged.tap("tile:7")
    assert tagged.player("Ann")["gifts"] == [7]


@pytest.mark.parametrize(("tile", "reason"), [(7, "already drawn"), (30, "not in this game")])
def test_a_wrong_tile_is_refused_with_the_reason(tagged, tile, reason):
    tagged.roll(PURPLE)
    tagged.tap("tile:7")
    tagged.roll(PURPLE)
    before = tagged.prompt, tagged.state
    tagged.tap(f"tile:{tile}")
    assert reason in tagged.screen
    assert (tagged.prompt, tagged.state) == before


def test_two_tiles_at_once_make_no_move(tagged):
    tagged.roll(PURPLE)
    tagged.send(f"place {uid_for('tile:1')}", f"place {uid_for('tile:2')}", "wait 1")
    assert "One at a time" in tagged.screen
    assert tagged.asking == "tile"


def test_a_tile_left_on_the_reader_is_one_tap(tagged):
    tagged.roll(PURPLE)
    tagged.send("fault tags-lossy", f"place {uid_for('tile:1')}", "wait 1")
    tagged.roll(PURPLE)
    tagged.send("wait 10")
    assert "already" not in tagged.screen
    assert (tagged.player("Ann")["gifts"], tagged.asking) == ([1], "tile")


def test_answer_and_player_tags_play_a_turn(tagged):
    tagged.roll(GREEN)
    tagged.tap("answer:no")
    tagged.tap("player:bo")
    assert tagged.player("Bo")["presents_left"] == 2
    tagged.tap("player:Ann")
    assert "It's Bo's roll" in tagged.screen
    tagged.tap("action:roll")
    assert tagged.player("Bo")["position"] != "trunk"


def test_action_tags(tagged):
    start = tagged.state
    tagged.roll(GREEN)
    tagged.tap("answer:yes")
    tagged.tap("action:undo")
    assert tagged.asking == "question"
    tagged.tap("answer:no")
    tagged.tap("action:undo-turn")
    assert tagged.state == start
    tagged.tap("action:menu")
    assert tagged.asking == "menu.main"


def test_a_card_from_the_wrong_deck_is_pointed_out(tagged):
    tagged.roll(GREEN)
    tagged.tap("deck:pink")
    assert "Wrong deck" in tagged.screen
    tagged.tap("deck:green")
    assert "right deck" in tagged.screen
    assert tagged.asking == "question"


def test_a_remark_that_hides_the_instruction_gives_way_again(tagged):
    tagged.roll(GREEN)
    before = tagged.screen
    tagged.tap("deck:pink")
    assert "reads" not in tagged.screen or "[2]" not in tagged.screen
    tagged.send("wait 5")
    assert tagged.screen == before


def test_a_stocking_stuffer_is_asked_about_once_and_then_carried_out_by_a_tap(tagged):
    tagged.roll(BLUE)
    tagged.tap("deck:blue")
    tagged.pick("open", "left")
    tagged.send("press")
    assert tagged.player("Bo")["presents_left"] == 2
    tagged.restart()
    tagged.roll(BLUE)
    tagged.tap("deck:blue")
    assert (tagged.player("Cy")["presents_left"], tagged.asking) == (2, "turn")


def test_a_tap_closes_a_menu_left_open(tagged):
    tagged.roll(PURPLE)
    tagged.open_menu()
    tagged.tap("tile:3")
    assert tagged.player("Ann")["gifts"] == [3]


def test_a_new_sticker_is_enrolled_and_played_without_leaving_the_game(tagged):
    tagged.roll(PURPLE)
    tagged.send(f"tap {NEW}")
    assert "New tag" in tagged.screen
    assert tagged.asking == "tile"
    assert tagged.send(f"tap {NEW}")["cursor"] == "set:tile"
    tagged.pick("set:tile", "tile:4")
    assert tagged.store.tags[NEW] == "tile:4"
    assert tagged.player("Ann")["gifts"] == [4]


def test_a_phone_is_never_offered_enrolment(family):
    family.send("tap 08ec947f", "tap 08ec947f")
    assert "Phones and bank cards" in family.screen
    assert family.asking == "turn"


def test_tiles_are_enrolled_in_order_with_skip_redo_and_a_clash(sit_down):
    family = sit_down()
    family.pick("tags", "tags.tile")
    family.send(f"tap {NEW}", f"tap {NEW}")
    assert "already Tile 1" in family.screen
    family.send("press", "tap 084f8634")
    assert "Phones and bank cards" in family.screen
    family.send("press")
    family.pick("skip")
    family.send("tap 11223344")
    family.pick("redo")
    family.send(f"tap {OTHER}")
    assert "Tap Tile 4" in family.screen
    family.send(f"tap {NEW}", "hold")
    family.restart()
    assert family.store.tags == {OTHER: "tile:3", NEW: "tile:4"}


def test_all_36_tiles_take_one_tap_each(sit_down):
    family = sit_down()
    family.pick("tags", "tags.tile")
    for number in range(1, 37):
        family.tap(f"tile:{number}")
    assert "36 of 36" in family.screen
    assert family.store.tags == {uid_for(f"tile:{number}"): f"tile:{number}" for number in range(1, 37)}


def test_a_whole_deck_shares_one_meaning_and_a_tag_can_be_forgotten(family):
    family.menu("tags", "tags.cards", "tags.deck:green")
    family.send(f"tap {NEW}", f"tap {OTHER}")
    family.pick("finish")
    family.send("press")
    assert family.store.tags == {NEW: "deck:green", OTHER: "deck:green"}
    family.menu("tags", "tags.forget")
    family.send(f"tap {NEW}", "hold")
    assert family.store.tags == {OTHER: "deck:green"}


@pytest.mark.parametrize("pips", [GREEN, BLUE, None])
def test_what_is_this_tag_lists_each_deck_once(family, pips):
    if pips:
        family.roll(pips)
    family.send(f"tap {NEW}", f"tap {NEW}")
    assert family.asking == "menu.new-tag"
    options = family.prompt["options"]
    decks = [option["value"].removeprefix("set:") for option in options if "deck:" in option["value"]]
    assert sorted(decks) == sorted(f"deck:{deck}" for deck in DECK_NAMES)
    assert len({option["label"] for option in options}) == len(options)
