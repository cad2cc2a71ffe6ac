"""The host's jobs, at the level of messages and files."""

import json

from companion.games.cards import Card
from companion.games.gifts_galore.board.taught import taught_board
from tests.web.house import galore, secret_trap, until

STICKERS = ["04a1b2c3d4e580", "04a1b2c3d4e581"]


def tags(home):
    return home.do(lambda: dict(home.rig.store.tags))


def test_a_double_tap_starts_undoes_or_corrects_once(house, devices):
    home = house()
    host = devices.open(home, "host")

    def twice(type, **fields):
        assert [*host.ask(type, **fields), *host.ask(type, **fields)] == ["result", "error"]

    twice("Start", party=galore(), replacing=None)
    for presents in (5, 6):
        twice("Act", name="set-presents", answers=["player:Bo", f"number:{presents}"], serial=home.referee.serial)
    twice("Undo", serial=home.referee.serial)
    assert home.state["players"][1]["presents_left"] == 5
    assert home.do(home.rig.store.game_ids) == [1]


def test_a_bad_party_is_explained_and_leaves_the_game_alone(house, devices):
    home = house(galore())
    reply = devices.open(home, "host").ask("Start", party=galore(["Ann", "ann"]), replacing=1)
    assert "Two players are called ann" in reply["error"]
    assert home.referee.log.id == 1


def test_the_box_takes_taps_for_the_host_page_only_while_it_is_there(house, devices):
    home = house(galore())
    host = devices.open(home, "host")
    host.ask("Enrol", tag_set="tile")
    assert "Tap Tile 1" in home.screen
    home.send(f"tap {STICKERS[0]}")
    state = host.catch_up(home)["host"]
    assert (state["enrolled"], state["enrolling"]["prompt"]["title"]) == ({"tile:1": 1}, "Tap Tile 2")
    assert "error" in host.ask("AnswerEnrol", value="uid:nonsense", serial=state["enrolling"]["serial"])
    host.close()
    until(lambda: "Ann, roll" in home.screen)
    home.send(f"tap {STICKERS[1]}")
    assert tags(home) == {STICKERS[0]: "tile:1"}


def test_cards_and_tags_go_up_and_come_down_and_a_bad_file_changes_nothing(house, devices):
    host = devices(house(), "host")
    for path, good, bad in (
        ("/host/cards.csv", "deck,text,answer\ngreen,Zoë's cat?,Tom\n", "gren,Why?,So\n"),
        ("/host/tags.csv", f"uid,meaning\n{STICKERS[0]},player:Zoë\n", "xyz,tile:1\n"),
    ):
        refused = host.request("POST", f"{path}?name=mine.csv", (good + bad).encode())
        assert (refused.status, refused.text[:17]) == (400, "mine.csv, line 3:")
        assert "Zoë" not in host.request("GET", path).text
        assert host.request("POST", path, good.encode()).status == 200
        assert "Zoë" in host.request("GET", path).text


def test_a_bad_board_is_refused_with_the_reason(house, devices):
    home = house()
    reply = devices.open(home, "host").ask(
        "GameCommand",
        game="gifts-galore",
        name="save-board",
        arguments={"ring": ["purple", "green"], "path": ["penguin"]},
    )
    assert "a ring has 6 to 100 ornaments" in reply["error"]
    assert home.do(lambda: taught_board(home.rig.store)) is None


def test_a_restore_checks_the_file_keeps_what_it_replaces_and_keeps_everyone_in(house, devices):
    backup = devices(house(secret_trap(["Bo", "Eve", "Flo"])), "host").request("GET", "/host/backup").body
    home = house(galore())
    host, bo, link = devices(home, "host"), devices.seated(home, "Bo"), home.pages.host_link
    for damaged in (b"", b"a shopping list", backup[: len(backup) // 2]):
        assert "Nothing was changed" in host.request("POST", "/host/backup", damaged).text
    assert home.state["game"] == "gifts-galore"

    said = json.loads(host.request("POST", "/host/backup", backup).body)
    assert bo.catch_up(home)["table"]["game"]["names"] == ["Bo", "Eve", "Flo"]
    home.restart()
    assert home.pages.host_link == link
    assert bo.device.socket("play").state["seat"]["name"] == "Bo"
    kept = home.folder / said.removesuffix(".").split()[-1]
    assert host.request("POST", "/host/backup", kept.read_bytes()).status == 200
    assert home.state["game"] == "gifts-galore"


def test_the_estimate_follows_the_party(house, devices, real_estimates):
    host = devices(house(), "host")

    def minutes(party):
        return json.loads(host.request("POST", "/host/estimate", json.dumps(party)).body)["minutes"]

    assert 0 < minutes(secret_trap(track=3)) < minutes(secret_trap(track=15))
    assert "3 to 8 players" in host.request("POST", "/host/estimate", json.dumps(secret_trap(["Ann"]))).text


def test_a_broken_part_is_shown(house, devices):
    home = house(galore())
    host = devices.open(home, "host")
    home.do(lambda: home.rig.hardware.fault("reader-unplugged"))
    home.wait(5)
    assert [part["part"] for part in host.catch_up(home)["host"]["health"] if not part["ok"]] == ["reader"]


def test_the_host_page_hears_when_cards_or_tags_change_elsewhere(house, devices):
    home = house(galore())
    host, store = devices.open(home, "host"), home.rig.store
    revisions = [host.catch_up(home)["host"]["revision"]]
    for change in (
        lambda: store.set_own_cards([Card("green", "Who?", "Me")]),
        lambda: store.enrol({STICKERS[0]: "tile:1"}),
        lambda: home.rig.games.referee.answer(1),
    ):
        home.do(change)
        revisions.append(host.catch_up(home)["host"]["revision"])
    assert revisions[0] < revisions[1] < revisions[2] == revisions[3]
