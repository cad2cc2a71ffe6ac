"""The list of presents, from the host page and phones."""

import pytest

from companion.presents.entering import Entry
from tests.helpers.commands import companion
from tests.helpers.parties import GREEN, PURPLE
from tests.web.presents import (
    LIST,
    answer,
    finish,
    has_heard,
    list_presents,
    listed,
    open_one,
    presents_left,
    result,
    start,
    words,
)


@pytest.fixture
def home(house):
    return house()


@pytest.fixture
def host(home, devices):
    return devices.open(home, "host")


@pytest.fixture
def guest(home, devices):
    def arrive(name):
        phone = devices.open(home, "play")
        result(phone, "GiveName", name=name)
        return phone

    return arrive


@pytest.fixture
def playing(home):
    list_presents(home)
    start(home)
    return home


def entries(page):
    return result(page, "ListPresents")["entries"]


def test_pr_10_a_square_of_the_grid_and_its_givers_entry_are_one_present(home, host, guest):
    ann = guest("Ann")
    for _tap in range(2):
        result(host, "AddToGrid", to="Bo", givers="Ann", count=0)
    added = result(ann, "AddPresent", to="bo", givers="Ann", what="A kite")
    assert ("already on the list" in added["note"], listed(home)) == (True, [("Bo", ["Ann"], "A kite")])
    assert [each["what"] for page in (ann, host) for each in entries(page)] == ["A kite", ""]


def test_pr_10_its_another_one_puts_the_first_back_as_it_was(home, host, guest):
    ann, entry = guest("Ann"), {"to": "Bo", "givers": "Ann", "what": "A kite"}
    result(host, "AddToGrid", to="Bo", givers="Ann", count=0)
    added = result(ann, "AddPresent", **entry)
    result(ann, "AddAnother", **entry, id=added["id"], recognised=added["recognised"])
    assert listed(home) == [("Bo", ["Ann"], ""), ("Bo", ["Ann"], "A kite")]
    assert [each["number"] for each in entries(ann)] == [2]


@pytest.mark.parametrize("second", ["Mum and Dad", "Dad & Mum", "mum, dad"])
def test_pr_10_a_joint_present_is_one_present_in_one_row(home, host, guest, second):
    mum, dad = guest("Mum"), guest("Dad")
    result(mum, "AddPresent", to="Bo", givers="Mum & Dad", what="A kite")
    assert result(dad, "AddPresent", to="Bo", givers=second)["recognised"]
    result(host, "AddToGrid", to="Cy", givers=second, count=0)
    view = result(host, "ListPresents", givers=["Dad and Mum"])
    assert view["rows"] == ["Mum", "Dad", "Bo", "Cy", "Mum & Dad"]
    assert [(each["to"], each["row"]) for each in view["entries"]] == [("Bo", "Mum & Dad"), ("Cy", "Mum & Dad")]
    assert (len(entries(dad)), has_heard(dad, home, "kite")) == (1, False)


def test_pr_10_two_guests_presents_from_santa_are_two_unless_the_second_says_otherwise(home, guest):
    ann, cy = guest("Ann"), guest("Cy")
    result(ann, "AddPresent", to="Bo", givers="Santa")
    added = result(cy, "AddPresent", to="Bo", givers="Santa", what="A drum")
    assert "Bo already has one from Santa" in words(added["note"])
    assert listed(home) == [("Bo", ["Santa"], ""), ("Bo", ["Santa"], "A drum")]
    result(cy, "JoinPresents", id=added["id"], into=added["may_be"])
    assert listed(home) == [("Bo", ["Santa"], "A drum")]


def test_pr_10_the_givers_of_a_joint_present_need_not_use_the_same_words(home, guest):
    mum, dad = guest("Mum"), guest("Dad")
    result(mum, "AddPresent", to="Bo", givers="Mum & Dad", what="A blue teapot")
    assert result(dad, "AddPresent", to="Bo", givers="Dad and Mum", what="teapot")["recognised"]
    added = result(dad, "AddPresent", to="Bo", givers="Dad and Mum", what="Pot for tea")
    result(dad, "JoinPresents", id=added["id"], into=added["may_be"])
    assert listed(home) == [("Bo", ["Mum", "Dad"], "A blue teapot")]
    assert not has_heard(dad, home, "blue")


def test_joining_asks_before_it_replaces_a_description_and_reaches_no_other_present(home, host, guest):
    list_presents(home)
    gran = guest("Gran")
    added = result(gran, "AddPresent", to="Ann", givers="Gran", what="Wool scarf")
    assert "error" in gran.ask("JoinPresents", id=added["id"], into=entries(host)[1]["id"], confirmed=True)
    assert "confirm" in gran.ask("JoinPresents", id=added["id"], into=added["may_be"])
    result(gran, "JoinPresents", id=added["id"], into=added["may_be"], confirmed=True)
    assert [what for _to, _givers, what in listed(home)] == ["Wool scarf", "Book", "Socks"]
    assert not has_heard(gran, home, "Scarf")


def test_a_second_present_is_not_taken_for_one_that_is_open_and_so_shown_to_all(home, host, devices):
    list_presents(home, [Entry("Ann", ["Bo"])])
    start(home)
    open_one(home)
    answer(home, GREEN, False)
    added = result(devices.seated(home, "Bo"), "AddPresent", to="Ann", givers="Bo", what="A watch")
    assert added["may_be"]
    assert (listed(home), has_heard(host, home, "watch")) == ([("Ann", ["Bo"], "A watch")], False)


def test_pr_2_only_the_phone_that_typed_a_description_sees_it_or_changes_it(home, host, guest):
    cy, bo = guest("Cy"), guest("Bo")
    id = result(cy, "AddPresent", to="Bo", givers="Cy", what="A torch")["id"]
    assert [[each["what"] for each in entries(page)] for page in (cy, bo, host)] == [["A torch"], [], [""]]
    for refused in (bo.ask("RemovePresent", id=id), bo.ask("EditPresent", id=id, to="Di")):
        assert "the phone that entered it" in refused["error"]
    result(bo, "MovePresents", old="Bo", new="Di")
    assert "error" in bo.ask("ClearPresents", confirmed=True)
    assert listed(home) == [("Bo", ["Cy"], "A torch")]


def test_a_present_is_edited_moved_and_cleared(home, host, guest):
    cy = guest("Cy")
    id = result(cy, "AddPresent", to="Bo", givers="Cy", what="A torch")["id"]
    result(host, "EditPresent", id=id, to="Di", givers="Cy & Ann")
    assert (listed(home), entries(cy)[0]["what"]) == ([("Di", ["Cy", "Ann"], "A torch")], "A torch")
    assert "confirm" in host.ask("EditPresent", id=id, to="Di", givers="Cy", what="A guess")
    result(cy, "EditPresent", id=id, to="Di", givers="Cy", what="")
    assert (listed(home), has_heard(host, home, "torch")) == ([("Di", ["Cy"], "")], False)
    result(cy, "RemovePresent", id=id)
    assert listed(home) == []


def test_clearing_the_list_asks_first_and_keeps_what_was_opened(playing, host):
    open_one(playing)
    assert "2 wrapped presents" in host.ask("ClearPresents")["confirm"]["text"]
    assert len(listed(playing)) == 2
    result(host, "ClearPresents", confirmed=True)
    assert (listed(playing), len(playing.state["opened"])) == ([], 1)


def test_a_mystery_gifts_name_is_never_overwritten_silently(home, host, guest):
    ann, bo = guest("Ann"), guest("Bo")
    result(ann, "AddPresent", number=1, givers="Ann", what="A puzzle")
    assert "already named" in bo.ask("AddPresent", number=1, what="A mug", confirmed=True)["error"]
    assert all("confirm" in page.ask("AddPresent", number=1, what="A mug") for page in (ann, host))
    other = result(bo, "AddPresent", number=2, what="A mug") and entries(bo)[0]["id"]
    assert "already named" in bo.ask("EditPresent", id=other, number=1)["error"]

    start(home)
    answer(home, GREEN, False)
    finish(home, unwrap=False)
    assert "earlier game" in bo.ask("AddPresent", number=1, what="A hat")["confirm"]["text"]
    assert listed(home)[0] == ("", ["Ann"], "A puzzle")
    result(bo, "AddPresent", number=1, what="A hat", confirmed=True)
    assert (listed(home)[0], entries(ann)) == (("", [], "A hat"), [])


def test_pr_2_a_mystery_gifts_name_and_a_presents_wait_on_every_page(home, host, devices):
    list_presents(home, [*LIST, Entry("", ["Cy"], "Puzzle", 2)])
    start(home)
    pages = [host, devices.open(home, "table"), devices.seated(home, "Ann")]

    def is_shown(what):
        lists = [
            str(result(host, type, **fields)) for type, fields in (("ListOpened", {"game": 1}), ("ListPresents", {}))
        ]
        lists += [host.device.request("GET", f"/host/thanks/1.{format}").text for format in ("html", "csv")]
        lists += [str(result(pages[2], "ListThanks"))]
        return [what in "".join(lists), *(has_heard(page, home, what) for page in pages)]

    answer(home, PURPLE, 2)
    assert (home.state["gift_names"], any(is_shown("Puzzle"))) == ({"2": "Puzzle"}, False)
    assert "paper" in host.ask("CorrectOpened", game=1, number=2, is_gift=True, what="A guess")["error"]
    open_one(home)
    assert (all(is_shown("Puzzle")), home.state["opened"][0]["what"], any(is_shown("Socks"))) == (True, "Socks", False)
    answer(home, GREEN)
    assert all(is_shown("Socks"))


def test_pr_2_after_unwrap_everything_the_pages_wait_until_all_is_open(playing, host, devices):
    ann = devices.seated(playing, "Ann")
    finish(playing, stop_at="unwrapping")
    assert (listed(playing), [each["to"] for each in result(ann, "ListOpened", game=1)["items"]][:2]) == (
        [],
        ["Ann", "Ann"],
    )
    assert len(result(ann, "ListThanks")["notes"]) == 2
    assert not any(has_heard(page, playing, entry.what) for page in (ann, host) for entry in LIST)
    answer(playing, True)
    for page in (ann, host):
        result(page, "ListOpened", game=1)
    assert all(has_heard(page, playing, entry.what) for page in (ann, host) for entry in LIST)


def test_a_present_entered_in_mid_game_holds_nothing_up_and_outlasts_undo(playing, devices):
    open_one(playing)
    cy, serial = devices.seated(playing, "Cy"), playing.referee.serial
    result(cy, "AddPresent", to="bo", givers="Cy", what="A torch")
    assert (playing.referee.serial, presents_left(playing)["Bo"]) == (serial, 2)
    playing.send("undo")
    assert (playing.state["opened"], presents_left(playing)["Bo"]) == ([], 2)


@pytest.mark.parametrize(
    ("fix", "fields", "name", "count"),
    [("SeatRecipient", {"name": "Zed"}, "Zed", 1), ("MovePresents", {"old": "Zed", "new": "Bo"}, "Bo", 2)],
)
def test_a_present_for_someone_who_is_not_playing_is_pointed_out_with_its_fixes(
    playing, host, devices, fix, fields, name, count
):
    cy = devices.seated(playing, "Cy")
    result(cy, "AddPresent", to="Zed", givers="Cy", what="A hat")
    for page in (cy, host):
        (stray,) = result(page, "ListPresents")["strays"]
        assert ("Zed isn't playing" in words(stray["note"]), stray["can_join"]) == (True, True)
    result(cy, fix, **fields)
    assert (result(host, "ListPresents")["strays"], presents_left(playing)[name]) == ([], count)
    assert (name, ["Cy"], "A hat") in listed(playing)


@pytest.mark.parametrize("is_next_begun", [False, True])
@pytest.mark.parametrize("keep", [False, True])
def test_pr_7_what_an_earlier_game_left_is_marked_to_keep_or_clear(playing, host, keep, is_next_begun):
    open_one(playing)
    assert not result(host, "ListPresents")["left_over"]
    finish(playing, unwrap=False)
    result(host, "AddPresent", to="Cy", what="New")
    if is_next_begun:
        start(playing)
        answer(playing, GREEN)
    view = result(host, "ListPresents")
    assert "left 2 presents wrapped" in view["left_over"]
    assert [each["to"] for each in view["entries"] if not each["is_left_over"]] == ["Cy"]
    assert "confirm" in host.ask("SettleLeftOver", keep=False)
    result(host, "SettleLeftOver", keep=keep, confirmed=not keep)
    assert (result(host, "ListPresents")["left_over"], len(listed(playing))) == ("", 3 if keep else 1)


def test_a_seated_phone_names_only_what_is_open(home, devices):
    list_presents(home, [Entry("Ann", ["Gran"]), Entry("Bo", ["Ann"])])
    start(home)
    open_one(home)
    assert "seat" in devices.open(home, "play").ask("CorrectOpened", game=1, number=1, what="A scarf")["error"]
    bo, serial = devices.seated(home, "Bo"), home.referee.serial
    assert "not been opened" in bo.ask("CorrectOpened", game=1, number=2, what="A guess")["error"]
    assert "Only the host" in bo.ask("CorrectOpened", game=1, number=1, to="Bo")["error"]
    result(bo, "CorrectOpened", game=1, number=1, what="A scarf")
    assert (home.referee.serial, home.state["opened"][0]["what"]) == (serial, "A scarf")


def test_the_host_corrects_last_years_present_without_touching_this_years_game(playing, host):
    finish(playing)
    start(playing)
    before = playing.state
    assert "not in this game" in host.ask("CorrectOpened", game=1, number=1, to="Zed")["error"]
    result(host, "CorrectOpened", game=1, number=1, what="Long scarf", givers="Gran and Pops", to="Cy")
    sheet = companion("thanks", 1, "--format", "csv", "--data", playing.folder).output
    assert ("Cy,Gran & Pops,Long scarf" in sheet, playing.state, listed(playing)) == (True, before, [])


def test_people_on_the_list_get_tags_before_the_first_game(home, host):
    list_presents(home)
    sets = {each["key"]: [item["value"] for item in each["items"]] for each in result(host, "Choices")["tag_sets"]}
    assert sets["player"] == ["player:Ann", "player:Bo", "player:Gran"]
    assert sets["present"] == ["present:1", "present:2", "present:3"]


def test_white_elephant_ends_by_saying_who_has_which_present(home, devices):
    list_presents(home, [Entry("Ann", ["Gran"], "Scarf"), Entry("Bo", ["Ann"])])
    start(home, variant="white-elephant")
    finish(home)
    game = devices.open(home, "table").state["table"]["game"]
    held = ["Scarf", "the present from Ann", "the present that Cy started with"]
    assert words(game["ending"]["text"]).splitlines()[1:] == [
        f"{name}: {what}" for name, what in zip(game["names"], held, strict=True)
    ]
    assert [words(pawn["primary"]) for pawn in game["view"]["pawns"]] == held
