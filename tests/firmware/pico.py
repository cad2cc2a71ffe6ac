"""A simulated Pico, wired as hardware/pad.yml draws it, running the real firmware under real MicroPython.

The firmware's USB serial port is a pty. Its pins and clock come over a socket, and it runs only inside `run_until`.
"""

import math
import socket
import subprocess
from pathlib import Path

from companion.sim.chip import Chip
from companion.sim.clock import VirtualClock
from companion.sim.transponders import Field, Tag
from tests.helpers.diagram import wires
from tests.helpers.programs import need
from tests.helpers.serial_device import UsbDevice

HERE = Path(__file__).parent
FIRMWARE = HERE.parents[1] / "firmware"
GP = {terminal: int(label[2:]) for terminal, (_pin, label) in wires("pad").items() if label.startswith("GP")}
TRANSFER_TIME = 120e-6  # a guess at an interpreted two-byte transfer, on the slow side
HEAP = "160K"  # less than a Pico has, though objects are twice the size here
WATCHDOG_CONTROL, WATCHDOG_ENABLE = 0x40058000, 1 << 30


class Pico:
    def __init__(self, by_id):
        self._micropython = need("micropython")
        self.clock = VirtualClock()
        self.field = Field()
        self.chip = Chip(self.field, self.clock, timed=True)
        self.usb = UsbDevice(by_id, "usb-MicroPython_Board_in_FS_mode")
        self.ticks_at_zero = 0
        self.button_down = False
        self.light_changes = []
        self.watchdog_resets = 0
        self.interruption = None  # "crash" or "ctrl-c", raised in the firmware when it next wakes
        self._boot()

    @property
    def lit(self):
        return self._levels.get(GP["LED anode"]) == 1

    def place(self, *uids):
        for uid in map(bytes.fromhex, uids):
            self.field.tags[uid] = Tag(uid)

    def lift(self, *uids):
        for uid in uids:
            del self.field.tags[bytes.fromhex(uid)]

    def unplug(self):
        self._process.kill()
        self._process.wait()
        self._line.close()
        self.usb.unplug()
        self.running, self._watchdog_at = False, math.inf

    def plug_in(self):
        self.usb.plug_in()
        self.chip.reset()
        self._boot()

    def run_until(self, moment):
        while self.clock.now() < moment:
            if self.clock.now() >= self._watchdog_at:
                self.watchdog_resets += 1
                self.unplug()
                self.plug_in()
            elif self.running and self._wakes_at <= moment:
                self.clock.advance_to(self._wakes_at)
                self._reply()
                self._take_requests()
            else:
                self.clock.advance_to(min(moment, self._watchdog_at))

    def _boot(self):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            ours.settimeout(60)
            self._line = ours.makefile("rwb")
            self._process = subprocess.Popen(
                [self._micropython, "-X", f"heapsize={HEAP}", FIRMWARE / "main.py"],
                env={"MICROPYPATH": f"{FIRMWARE}:{HERE / 'standins'}", "PICO_SOCKET": str(theirs.fileno())},
                stdin=self.usb.far_end,
                stdout=self.usb.far_end,
                pass_fds=[theirs.fileno()],
            )
        self._levels, self._spi_pins, self._answer = {}, None, "-"
        self._watchdog_period = self._watchdog_at = math.inf
        self.running = True
        self._take_requests()

    def _reply(self):
        answer, self.interruption = self.interruption or self._answer, None
        ticks = self.ticks_at_zero + int(self.clock.now() * 1000)
        self._line.write(f"{ticks} {self.button_down << GP['Button switch']} {answer}\n".encode())
        self._line.flush()

    def _take_requests(self):
        line = self._line.readline().decode()
        self.running = bool(line)
        for request in line.split(";") if line else ():
            match request.split():
                case ["sleep", microseconds]:
                    self._wakes_at = self.clock.now() + int(microseconds) / 1e6
                case ["spi", sent]:
                    self._answer = self._transfer(bytes.fromhex(sent)).hex()
                    self._wakes_at = self.clock.now() + TRANSFER_TIME
                case ["drive", pin, level]:
                    self._drive(int(pin), int(level))
                case ["route", *pins]:
                    self._spi_pins = list(map(int, pins))
                case ["watch", milliseconds]:
                    self._watchdog_period = int(milliseconds) / 1000
                    self._watchdog_at = self.clock.now() + self._watchdog_period
                case ["feed"]:
                    self._watchdog_at = self.clock.now() + self._watchdog_period
                case ["poke", address, value]:
                    if int(address) == WATCHDOG_CONTROL and not int(value) & WATCHDOG_ENABLE:
                        self._watchdog_at = math.inf

    def _transfer(self, sent):
        wired = self._spi_pins == [GP["RC522 SCK"], GP["RC522 MOSI"], GP["RC522 MISO"]]
        selected = self._levels.get(GP["RC522 SDA"]) == 0 and not self._select_used
        self._select_used = True  # the chip takes an address only after a fresh fall of its select line
        return bytes(self.chip.transfer(list(sent))) if wired and selected else bytes(len(sent))

    def _drive(self, pin, level):
        if pin == GP["LED anode"] and bool(level) != self.lit:
            self.light_changes.append(level)
        elif pin == GP["RC522 RST"]:
            self.chip.supply(rst_high=bool(level))
        elif pin == GP["RC522 SDA"] and level:
            self._select_used = False
        self._levels[pin] = level
