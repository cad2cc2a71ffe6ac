"""A healthy box to break: a Pi's system files in a folder, stand-in programs, and simulated hardware."""

import contextlib

import pytest

from companion.config import Settings
from companion.doctor.checks import run_checks
from companion.doctor.computer import Computer, User
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from tests.system.stand_ins import StandIns

GROUPS = frozenset({"gpio", "spi", "i2c", "input", "dialout", "audio", "gift-companion"})
FILES = {
    "proc/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0",
    "proc/cmdline": b"console=ttyS0,115200 console=tty1 rootwait\n",
    "proc/asound/cards": b" 0 [Device         ]: USB-Audio - USB2.0 Device\n",
    "etc/os-release": b"ID=debian\nVERSION_CODENAME=trixie\n",
    "boot/firmware/config.txt": b"dtparam=spi=on\ndtparam=i2c_arm=on\n",
    "dev/gpiochip0": b"",
    "dev/spidev0.0": b"",
    "dev/i2c-1": b"",
    "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency": (400_000).to_bytes(4, "big"),
    "sys/class/rfkill/rfkill0/type": b"wlan\n",
    "sys/class/rfkill/rfkill0/soft": b"0\n",
}
RUNNING = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled", "NRestarts": "0"}


class Box:
    def __init__(self, folder, monkeypatch):
        self.root = folder / "pi"
        self.data = self.root / "var/lib/gift-companion"
        self.data.mkdir(parents=True)
        for path, content in FILES.items():
            self.write(path, content)
        self.programs = StandIns(folder / "bin", monkeypatch, alone=True)
        self.programs.add("vcgencmd", "echo throttled=0x0")
        self.service()
        self.clock = VirtualClock()
        self.hardware = SimulatedHardware(Settings(), self.clock)
        self.computer = Computer(
            self.root,
            User("ann", GROUPS, GROUPS),
            open_backend=lambda: contextlib.nullcontext(self.hardware),
            free_bytes=lambda _: 10**9,
        )

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

    def settings(self, text):
        (self.data / "companion.toml").write_text(text)

    def service(self, **state):
        self.programs.add("systemctl", "\n".join(f"echo {key}={value}" for key, value in (RUNNING | state).items()))

    def findings(self):
        return list(run_checks(self.computer, self.data, None, self.clock))

    def says(self, verdict, subject):
        """The text of that finding, which must be the only one that is not ok."""
        findings = self.findings()
        [text] = [found.text for found in findings if found[:2] == (verdict, subject)]
        assert [found for found in findings if found.verdict != "ok" and found.text != text] == []
        return text


@pytest.fixture
def box(tmp_path, monkeypatch):
    return Box(tmp_path, monkeypatch)
