"""`companion sim` and `companion run` as processes, and serving that can't start."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from companion.daemon import serving
from companion.store import Store
from tests.web.house import PATIENCE, galore, until
from tools.rig import Rig

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's folders, signals and terminals")
# The same commands, with simulated hardware, and a home network that is only this computer's loopback.
ON_LOOPBACK = """
import companion.cli, companion.daemon.serving as serving, companion.system.host as host
serving.EVERY_ADDRESS, host.lan_address = "127.0.0.1", lambda: "127.0.0.1"
import contextlib, companion.cli.run as run, companion.devices.clock as clock, companion.sim.hardware as sim
run.PiBackend = lambda: sim.SimulatedHardware(sim.Settings(), clock.RealClock())
run.PiHost, run.claim_hardware = host.SimulatedHost, contextlib.nullcontext
companion.cli.main()
"""


@pytest.fixture
def sim(tmp_path):
    started = []

    def start(*arguments, command=("sim", "--no-browser")):
        command = [sys.executable, "-c", ON_LOOPBACK, *command, *map(str, arguments)]
        environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "home")}
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment)
        started.append(process)
        said = process.stdout.readline()
        address = re.search(r"(http://127.0.0.1:\d+)/", said)
        return SimpleNamespace(process=process, said=said, origin=address and address[1])

    yield start
    for process in started:
        process.kill()
        process.communicate()


def stop(running):
    running.process.send_signal(signal.SIGINT)
    assert (running.process.communicate(timeout=PATIENCE)[1], running.process.returncode) == ("", 0)


def at_the_laptop(devices, running):
    page = devices(running, address="127.0.0.1").socket("sim")
    page.until(lambda state: "tray" in state)
    return page


def test_a_newcomers_first_press_is_a_roll_and_the_demo_keeps_to_itself(sim, devices, tmp_path):
    running = sim("--port", 0)
    page = at_the_laptop(devices, running)
    assert page.state["table"]["game"]["prompt"]["kind"] == "roll"
    assert page.state["table"]["origin"] is None
    assert {f"tile:{number}" for number in range(1, 37)} <= {tag["meaning"] for tag in page.state["tray"]["tags"]}
    page.ask("Tap", uid=page.state["tray"]["blanks"][0])  # it takes longer than the guard against mashing
    for down in (True, False):
        page.say(json.dumps({"type": "Button", "name": "big", "down": down}))
    page.until(lambda state: state["table"]["game"]["view"]["die"])
    assert "already using" in sim("--port", 0).process.communicate()[1]
    stop(running)
    assert not (tmp_path / "default-data").exists()
    assert at_the_laptop(devices, sim("--port", 0)).state["table"]["game"]["view"]["turns_played"] == 1


def test_a_named_folder_gets_no_demo_and_a_busy_usual_port_is_no_obstacle(sim, devices, tmp_path):
    with serving.listen(0, lan=False) as busy:
        port = busy.getsockname()[1]
        (tmp_path / "companion.toml").write_text(f"[web]\nport = {port}\n")
        refused = sim("--data", tmp_path, "--port", port).process
        assert refused.communicate()[1] == f"companion: Port {port} is in use. Choose another, or leave --port out.\n"
        running = sim("--data", tmp_path)
    state = at_the_laptop(devices, running).state
    assert (state["table"]["game"], state["tray"]["tags"]) == (None, [])
    stop(running)
    with Store(tmp_path, "read") as store:
        assert (store.game_ids(), dict(store.tags)) == ([], {})


def test_with_lan_it_prints_both_links_and_a_pad_plays(sim, devices):
    pad, port = os.openpty()
    running = sim("--port", 0, "--lan", "--pad", os.ttyname(port))
    link = next(line for line in running.process.stdout if "Host page:" in line).split()[-1]
    laptop = devices(running)
    assert laptop.request("GET", link.removeprefix(running.origin)).headers["Location"] == "/host"
    host = laptop.socket("host")
    host.until(lambda state: any(part["part"].startswith("serial") and part["ok"] for part in state["host"]["health"]))
    roll = next(tag for tag in laptop.socket("sim").state["tray"]["tags"] if tag["meaning"] == "action:roll")
    os.write(pad, f"SCAN\tuid={roll['uid']}\n".encode())
    host.until(lambda state: state["table"]["game"]["view"]["turns_played"] == 1)
    stop(running)
    os.close(pad)
    os.close(port)


def test_without_lan_it_listens_on_loopback():
    with serving.listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_run_serves_the_pages_and_keeps_the_host_code_out_of_the_journal(sim, devices, tmp_path):
    (tmp_path / "companion.toml").write_text("[web]\nport = 0\n")
    running = sim("--data", tmp_path, command=["run"])
    phone = devices(running, address="127.0.0.1")
    assert phone.request("GET", running.said.split()[-1].removeprefix(running.origin)).headers["Location"] == "/play"
    assert phone.request("GET", "/sim").status == 404
    assert "Phones and TV" in (host_line := running.process.stdout.readline())
    assert "/h/" not in host_line
    stop(running)


def test_a_busy_port_never_stops_the_game_and_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "EVERY_ADDRESS", serving.LOOPBACK)
    monkeypatch.setattr(serving, "RETRY_SECONDS", 0.01)
    busy = socket.create_server((serving.LOOPBACK, 0))
    port = busy.getsockname()[1]
    with Rig(tmp_path, galore()) as rig, rig.serving(port):
        pages, rig.host.address = rig.pages, lambda: serving.LOOPBACK
        until(lambda: rig.pass_time(0) or pages.trouble)
        assert str(pages.trouble) == f"Port {port} is in use."
        assert rig.send("press")["state"]["players"][0]["position"] != "trunk"
        busy.close()
        until(lambda: rig.pass_time(0) or pages.port)
        assert (pages.port, pages.trouble) == (port, "")


def test_the_web_server_is_not_imported_before_the_first_frame():
    check = "import sys, companion.cli.run; sys.exit(bool({'aiohttp', 'companion.web'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
