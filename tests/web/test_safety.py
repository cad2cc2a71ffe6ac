"""Codes, names, origins and limits."""

import json
import socket
from contextlib import ExitStack, suppress

import aiohttp
import pytest

from companion.errors import Refused
from companion.store import Store
from companion.system.pages import Pages
from companion.web import auth, connections
from companion.web.sockets import LONGEST_MESSAGE
from tests.web.devices import ELSEWHERE
from tests.web.house import PATIENCE, galore, until

HOST_FILES = ["/host/backup", "/host/cards.csv", "/host/tags.csv", "/host/recap/1.html", "/host/recap/1.csv"]
HOST_UPLOADS = ["/host/backup", "/host/cards.csv", "/host/tags.csv", "/host/party", "/host/estimate"]


def refusal(device, page, **options):
    with pytest.raises(aiohttp.WSServerHandshakeError) as caught:
        device.socket(page, **options)
    return caught.value.status


def test_a_stranger_is_shown_only_the_form_for_the_code(house, devices):
    home = house(galore())
    stranger = devices(home, address="127.0.0.1")  # under `run`, being on the Pi itself earns nothing
    for path in ["/play", "/table", "/host", "/print", "/join.svg", *HOST_FILES]:
        reply = stranger.request("GET", path)
        assert reply.status == 403
        assert not any(word in reply.text for word in ("Ann", home.pages.join_code, home.pages.host_code))
    assert [refusal(stranger, page) for page in ("play", "table", "host")] == [403] * 3


def test_the_join_code_gives_no_host_rights(house, devices):
    home = house(galore())
    guest = devices(home, "play")
    assert {guest.request("GET", path).status for path in ["/play", "/table", "/join.svg"]} == {200}
    assert {guest.request("GET", path).status for path in ["/host", "/print", *HOST_FILES]} == {403}
    assert {guest.request("POST", path, b"x").status for path in HOST_UPLOADS} == {403}
    assert refusal(guest, "host") == 403
    assert guest.request("GET", f"/h/{home.pages.join_code}?to=host").headers["Location"] == "/play"
    for page in ("play", "table"):
        open_page = guest.socket(page)
        assert "didn't understand" in open_page.ask("Undo", serial=home.referee.serial)["error"]
        assert home.pages.host_code not in "".join(open_page.heard)


def test_either_code_can_be_typed_in_any_letter_case(house, devices):
    home = house()
    for code, page in ((home.pages.join_code, "/play"), (home.pages.host_code, "/host")):
        device = devices(home)
        reply = device.request("POST", "/", {"code": f" {code[:2].lower()} {code[2:].lower()}"})
        assert (reply.status, reply.headers["Location"]) == (303, page)
        assert device.request("GET", page).status == 200


def test_guessing_shuts_out_the_guesser_and_nobody_else(house, devices):
    home = house(galore())
    guesser = devices(home, "play")
    statuses = [guesser.request("GET", f"/h/WRONG{number}").status for number in range(auth.GUESSES_EACH + 1)]
    assert statuses == [403] * auth.GUESSES_EACH + [429]
    assert guesser.request("GET", f"/h/{home.pages.host_code}").status == 429
    assert guesser.request("GET", "/play").status == 200
    assert devices(home, "host", address="127.0.0.3").request("GET", "/host").status == 200


def test_guesses_from_many_addresses_are_limited_too_and_are_forgiven_in_time(tmp_path):
    now = 0
    with Store(tmp_path) as store:
        entrance = auth.Auth(store, Pages(join_code="JOIN", host_code="HOST"), lambda: now)
    for number in range(auth.GUESSES_IN_ALL):
        with pytest.raises(Refused, match="not the code"):
            entrance.try_code("Zoë", f"address {number}")
    with pytest.raises(auth.TooManyGuesses):
        entrance.try_code("HOST", "another")
    now = auth.GUESS_SECONDS
    assert entrance.try_code("host", "another") == "host"


def test_the_code_itself_is_no_use_as_a_cookie(house, devices):
    home = house()
    host = devices(home, "host")
    name = next(cookie.key for cookie in host.session.cookie_jar if cookie.key.startswith("host"))
    assert devices(home).request("GET", "/host", Cookie=f"{name}={home.pages.host_code}").status == 403


def test_only_the_boxs_own_names_are_answered(house, devices):
    device, own = devices(house()), socket.gethostname().partition(".")[0]
    for name in ("localhost:1", "192.168.1.5:8080", f"{own}.local:8080", own.upper()):
        assert device.request("GET", "/", Host=name).status == 200
    for name in ("outsider.example", f"{own}.outsider.example", "127.0.0.1.example", "a; script-src *"):
        reply = device.request("GET", "/", Host=name)
        assert reply.status == 421
        assert name not in reply.headers["Content-Security-Policy"]


def test_another_sites_page_can_do_nothing_with_the_hosts_cookie(house, devices):
    home = house(galore())
    host = devices(home, "host")
    for origin in ("http://outsider.example", "http://127.0.0.1:1", "null"):
        assert refusal(host, "host", origin=origin) == 403
        assert host.request("GET", "/host/backup", Origin=origin).status == 403
    for origin in ("http://outsider.example", ""):
        assert host.request("POST", "/host/tags.csv", b"uid,meaning\n04a1b2c3,tile:1", Origin=origin).status == 403
    assert home.do(lambda: dict(home.rig.store.tags)) == {}


def test_every_response_has_the_strict_policy(house, devices):
    host = devices(house(galore()), "host")
    for path in ("/", "/host", "/static/js/lib/app.js", "/host/recap/1.html", "/nothing", "/static/..%2Fauth.py"):
        reply = host.request("GET", path)
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert reply.status == 404


def test_the_simulators_controls_do_not_exist_on_a_real_box(house, devices):
    host = devices(house(galore()), "host", address="127.0.0.1")
    assert host.request("GET", "/sim").status == refusal(host, "sim") == 404
    assert "didn't understand" in host.socket("host").ask("Button", name="big", down=True)["error"]


def test_the_simulator_is_for_its_own_computer_and_the_host(house, devices):
    home = house(galore(), sim=True)
    assert devices(home, address="127.0.0.1").request("GET", "/").headers["Location"] == "/sim"
    assert devices(home, address="127.0.0.1").socket("sim").until(lambda state: "panel" in state)
    assert devices(home, address="127.0.0.1").request("GET", "/join.svg").status == 200
    guest = devices(home, "play")
    assert guest.request("GET", "/").headers["Location"] == "/play"
    assert guest.request("GET", "/sim").status == refusal(guest, "sim") == 403
    assert "Ann, roll" in devices.open(home, "sim").until(lambda state: "box" in state)["box"]["words"]


def test_oversized_bodies_and_messages_are_turned_away(house, devices):
    home = house(galore())
    host = devices(home, "host")

    async def of_unknown_length():
        for _ in range(11):
            yield b"x" * 100_000

    assert host.request("POST", "/", {"code": "x" * 2000}).status == 413
    reply = host.request("POST", "/host/party?name=film.mp4", of_unknown_length())
    assert (reply.status, reply.text) == (413, "film.mp4 is over 1 MB. Check that it is the right one.")
    page = host.socket("play")
    page.say(json.dumps({"type": "Sit", "name": "x" * LONGEST_MESSAGE}))
    with pytest.raises(ConnectionError):
        page.reply()


def is_hung_up(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def connect(home, address=ELSEWHERE):
    return socket.create_connection(("127.0.0.1", home.port), PATIENCE, (address, 0))


def test_one_device_cannot_take_every_connection(house, devices):
    home = house(galore())
    with ExitStack() as held:
        opened = [held.enter_context(connect(home)) for _ in range(connections.MOST_FROM_ONE_ADDRESS + 1)]
        assert is_hung_up(opened[-1])
        assert devices.open(home, "table", address="127.0.0.3").state["table"]["game"]

    def is_let_in_again():
        with suppress(aiohttp.ClientError):
            return device.request("GET", "/").status == 200

    device = devices(home)
    until(is_let_in_again)


def test_connections_are_limited_in_all(house, devices, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 2)
    home = house()
    with connect(home), connect(home, "127.0.0.3"), connect(home, "127.0.0.4") as third:
        assert is_hung_up(third)


def test_a_connection_that_never_finishes_its_request_is_dropped(house, devices, monkeypatch):
    home = house(galore())
    page = devices.open(home, "table")
    monkeypatch.setattr(connections, "SILENT_SECONDS", 0.05)
    with connect(home) as dawdler:
        dawdler.sendall(b"GET / HT")
        assert is_hung_up(dawdler)
    assert page.ask("Ping") == {"result": None}


def test_a_page_that_stops_reading_is_dropped(house, devices, monkeypatch):
    monkeypatch.setattr("companion.web.sockets.STALLED_SECONDS", 0.1)
    monkeypatch.setattr("companion.web.sockets.HEARTBEAT_SECONDS", None)
    home = house(galore())
    stalled = devices.open(home, "host")
    stalled.ask("Enrol", tag_set="tile")
    assert "Tap Tile 1" in home.screen
    for _ in range(1000):  # more in replies than the system will buffer
        stalled.say('{"type":"Cards"}')
    until(lambda: "Ann, roll" in home.screen)


def test_a_phone_that_tries_https_logs_no_traceback(house, devices):
    with connect(house()) as confused:
        confused.sendall(b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03\r\n\r\n")
        assert b" 400 " in confused.recv(100)
