"""The box changes its network. All the addresses that are opened here are this computer's loopback."""

import json

import pytest
from playwright.sync_api import expect

from companion.web.guards import is_our_name
from tests.helpers.programs import need
from tests.web.browsing import LAPTOP, Tabs, agree, heading, press
from tests.web.conftest import CHROMIUM, QUIET
from tests.web.devices import ELSEWHERE
from tests.web.house import galore, secret_trap, until
from tools.bench.hands import Hands


def arrive_at(home, address):
    """The box now says that this is its address."""
    home.rig.host.address = lambda: address
    home.wait(11)
    assert home.pages.address == address


def taken(home):
    return list(home.do(home.rig.games.seats.taken))


def test_a_phone_that_scans_the_new_code_finds_its_seat_free(house, devices):
    home = house(secret_trap())
    arrive_at(home, "192.0.2.1")
    ann, bo, _cy = (devices.seated(home, name) for name in ("Ann", "Bo", "Cy"))
    assert "Another phone" in devices.open(home, "play").ask("Sit", name="Ann")["error"]
    host = devices.open(home, "host")
    ann.close()
    bo.close()
    host.until(lambda state: state["host"]["online"] == ["Cy"])

    arrive_at(home, "192.0.2.2")
    assert taken(home) == ["Cy"]  # its connection was not cut
    devices.seated(home, "Ann")
    assert bo.device.socket("play").until(lambda state: "seat" in state)["seat"]["name"] == "Bo"
    assert ann.device.socket("play").until(lambda state: "seat" in state)["seat"] is None


def test_guests_in_the_lobby_keep_their_names_or_take_them_again(house):
    home = house()
    arrive_at(home, "192.0.2.1")
    lobby = home.rig.games.lobby
    home.do(lambda: (lobby.join("Ann's phone", "Ann"), lobby.join("Bo's phone", "Bo")))
    assert not lobby.is_free("Ann")
    arrive_at(home, "192.0.2.2")
    home.do(lambda: lobby.claim("Ann's phone, after a new scan", "Ann"))
    assert not lobby.is_free("Ann")
    assert home.do(lambda: lobby.close(["Ann", "Bo"])) == {"Ann's phone, after a new scan": "Ann", "Bo's phone": "Bo"}


def test_a_move_made_while_switched_off_counts_and_a_plain_restart_does_not(house, devices):
    home = house(galore())
    devices.seated(home, "Ann")
    home.restart()
    assert taken(home) == ["Ann"]
    home.do(lambda: home.rig.store.remember("web.address", "192.0.2.1"))
    home.restart()
    until(lambda: taken(home) == [])


@pytest.mark.parametrize(("page", "host_status"), [("play", 403), ("host", 200)])
def test_a_ticket_carries_a_seat_and_no_more_rights_than_its_holder_had(house, devices, page, host_status):
    home = house(galore())
    old = devices(home, page)
    old.socket("play").ask("Sit", name="Bo")
    ticket = json.loads(old.request("GET", "/moving").body)["ticket"]
    home.restart()
    new = devices(home)
    assert new.request("GET", "/moving").status == 403
    for wrong in ("nonsense", f"0{ticket}", ticket[:-1], "é.é"):
        assert "Set-Cookie" not in new.request("GET", f"/moving/ticket/{wrong}").headers
    assert new.request("GET", f"/moving/ticket/{ticket}?to=play").headers["Location"] == "/play"
    assert new.socket("play").until(lambda state: "seat" in state)["seat"]["name"] == "Bo"
    assert new.request("GET", "/host").status == host_status


def test_only_the_host_may_move_the_box_and_no_page_is_sent_the_password(house, devices):
    home = house(galore())
    home.rig.host.networks = {"Gran's": "mince pies"}
    host, guest = devices.open(home, "host"), devices.open(home, "play")
    wanted = {"name": "Gran's", "password": "mince pies"}
    assert "error" in guest.ask("JoinWifi", **wanted, confirmed=True)
    assert "8 to 63" in host.ask("JoinWifi", name="Gran's", password="pies")["error"]
    assert "confirm" in host.ask("JoinWifi", **wanted)
    assert home.rig.host.joined is None
    assert host.ask("JoinWifi", **wanted, confirmed=True) == {"result": None}
    host.catch_up(home)
    assert home.rig.host.joined == "Gran's"
    assert "mince pies" not in "".join(host.heard + guest.heard)


def test_the_name_that_avahi_picks_after_a_clash_is_ours(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "giftbox")
    assert is_our_name("giftbox-2.local:8080")
    assert not is_our_name("giftbox-2.local.example")


@pytest.mark.extended
def test_open_pages_follow_the_box_to_the_house_wifi(house, devices, browser, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "giftbox")
    monkeypatch.setattr("companion.system.host.SimulatedHost.local_name", lambda host: "giftbox.local")
    monkeypatch.setattr("companion.system.hotspot.ADDRESS", "127.0.0.1")
    only_loopback = f"--host-resolver-rules=MAP giftbox.local {ELSEWHERE}"
    chromium = browser.browser_type.launch(executable_path=need(*CHROMIUM), args=[*QUIET, only_loopback])
    home, tabs = house(galore()), Tabs(chromium)
    home.rig.host.networks, home.rig.host.devices = {"Gran's": "mince pies"}, 7
    home.do(lambda: Hands(home.rig).open_menu())
    home.do(lambda: Hands(home.rig).pick("phones", "hotspot"))
    phone, host = tabs.seated(home, "Bo"), tabs.open(f"{home.link('host')}#box", LAPTOP)
    expect(host.get_by_text("For more, join the house's Wi-Fi")).to_be_visible()

    host.get_by_label("Name of the house's Wi-Fi").fill("Gran's")
    for password, seen in (("Mince pies", 1), ("mince pies", 0)):
        host.get_by_label("Its password").fill(password)
        press(host, "Join this Wi-Fi")
        agree(host)
        expect(host.get_by_text("That is not the password for")).to_have_count(seen)
        expect(host.get_by_text("using its own hotspot")).to_have_count(seen)

    monkeypatch.setattr("companion.daemon.serving.LOOPBACK", ELSEWHERE)
    home.restart()
    phone.wait_for_url(f"http://giftbox.local:{home.port}/play")
    host.wait_for_url(f"http://giftbox.local:{home.port}/host#box")
    expect(heading(phone, "Bo")).to_be_visible()
    expect(heading(host, "Wi-Fi")).to_be_visible()
    chromium.close()
    assert tabs.errors == []
