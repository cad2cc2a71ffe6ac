"""Inside the command's process: the simulated chips behind the ioctls, and a thread that works the parts on request."""

import ctypes
import errno
import json
import os
import socket
import struct
import threading
import time
from pathlib import Path

from companion.config import Settings
from companion.devices.clock import RealClock
from companion.devices.input.keymaps import PRESSED, RELEASED, SHIFTS, character
from companion.devices.input.knob import QUARTERS
from companion.sim.chip import Chip
from companion.sim.panel import Panel
from companion.sim.transponders import Field, Tag

WIRING = Settings()
SPI_MESSAGE = 0x40206B00
I2C_SLAVE, I2C_FUNCS, I2C_RDWR, I2C_SMBUS = 0x0703, 0x0705, 0x0707, 0x0720
EVIOCGID, EVIOCGNAME, EVIOCGBIT, EVIOCGRAB = 0x02, 0x06, 0x20, 0x90
EV_KEY, BUS_USB, IS_READ = 1, 3, 2
SPI_TRANSFER, I2C_MESSAGE, SMBUS_CALL, INPUT_EVENT = map(struct.Struct, ("QQI", "HHHP", "BBIP", "llHHi"))
BOUNCE, QUARTER_TURN = 0.0005, 0.004
Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p)


def _unpack(layout: struct.Struct, address: int) -> tuple[int, ...]:
    return layout.unpack(ctypes.string_at(address, layout.size))


def _fill(address: int, data: bytes) -> int:
    ctypes.memmove(address, data, len(data))
    return len(data)


class Parts:
    """The reader, the panel and a USB keyboard. Its public methods are what the test or benchmark can ask for."""

    def __init__(self) -> None:
        self._nodes = ctypes.PyDLL(None)
        self._field = Field()
        self._chip = Chip(self._field, RealClock(), timed=True)
        self._panel = Panel(WIRING.display.type)
        self._chip_lock = threading.Lock()
        self._i2c_address = self._knob_quarter = 0
        self._keyboard = Path(os.environ["FAKE_PI_ROOT"], "dev/input/event0")
        self._grabbed: int | None = None
        self._handler = Handler(self._on_ioctl)
        ctypes.c_void_p.in_dll(self._nodes, "on_bus").value = ctypes.cast(self._handler, ctypes.c_void_p).value

    def press(self, pin: int, seconds: float) -> None:
        """It bounces, and its edges are stamped as if on time, so a busy computer can't make a press a hold."""
        began = time.monotonic()
        for at, grounded in ((began, True), (began + seconds, False)):
            for bounce in range(3):
                self._ground(pin, grounded != (bounce == 1), at + bounce * BOUNCE)

    def turn(self, clicks: int) -> None:
        for _quarter in range(abs(clicks) * len(QUARTERS)):
            self._knob_quarter += 1 if clicks > 0 else -1
            at = time.monotonic() + QUARTER_TURN
            for pin, closed in zip((WIRING.knob.a, WIRING.knob.b), QUARTERS[self._knob_quarter % 4], strict=True):
                self._ground(pin, closed, at)

    def place(self, uid: str) -> None:
        with self._chip_lock:
            self._field.tags[bytes.fromhex(uid)] = Tag(bytes.fromhex(uid))

    def lift(self) -> None:
        with self._chip_lock:
            self._field.tags.clear()

    def plug(self, part: str, plugged_in: bool) -> None:
        if part == "reader":
            with self._chip_lock:
                self._chip.supply(plugged_in=plugged_in)
        elif part == "display":
            self._panel.power_up()
            self._panel.plugged_in = plugged_in
        elif plugged_in:
            os.mkfifo(self._keyboard)
        else:
            self._unplug_keyboard()

    def type(self, text: str) -> None:
        keys = {character("us", code, shift): (code, shift) for shift in (True, False) for code in range(57, 0, -1)}
        events = []
        for code, shift in map(keys.__getitem__, text):
            held = [SHIFTS[0], code] if shift else [code]
            events += [(key, PRESSED) for key in held] + [(key, RELEASED) for key in reversed(held)]
        self._keyboard.write_bytes(b"".join(INPUT_EVENT.pack(0, 0, EV_KEY, *event) for event in events))

    def is_grabbed(self) -> bool:
        return self._grabbed is not None

    def pixels(self) -> str:
        return self._panel.image().tobytes().hex()

    def is_lit(self) -> bool:
        return self._panel.on

    def line(self, pin: int) -> tuple[int, int]:
        """Its level, and how many times it has been written."""
        return self._nodes.line_level(pin), self._nodes.line_writes(pin)

    def _ground(self, pin: int, grounded: bool, at: float) -> None:
        time.sleep(max(at - time.monotonic(), 0))
        self._nodes.ground_line(pin, grounded, ctypes.c_uint64(int(at * 1e9)))

    def _unplug_keyboard(self) -> None:
        """A pipe can't fail as a device does, so a folder takes over its descriptor: reading that fails too."""
        self._keyboard.unlink()
        if self._grabbed is not None:
            folder = os.open(self._keyboard.parent, os.O_RDONLY)
            os.dup2(folder, self._grabbed, inheritable=False)
            os.close(folder)
        self._grabbed = None

    def _on_ioctl(self, fd: int, request: int, argument: int) -> int:
        """Returns what the kernel would: an error is negative."""
        if request == SPI_MESSAGE:
            sent, received, length = _unpack(SPI_TRANSFER, argument)
            with self._chip_lock:
                self._chip.supply(rst_high=bool(self._nodes.line_level(WIRING.reader.reset)))
                return _fill(received, bytes(self._chip.transfer(list(ctypes.string_at(sent, length)))))
        direction, size, kind, number = request >> 30, request >> 16 & 0x3FFF, request >> 8 & 0xFF, request & 0xFF
        if direction == IS_READ:
            ctypes.memset(argument, 0, size)
        if kind == ord("E"):
            return self._on_input(fd, number, argument)
        return 0 if kind == ord("k") else self._on_i2c(request, argument)

    def _on_input(self, fd: int, number: int, argument: int) -> int:
        if number == EVIOCGRAB:
            self._grabbed = fd if argument else None
        answers = {
            EVIOCGID: struct.pack("4H", BUS_USB, 0xFFFF, 0x0035, 1),
            EVIOCGNAME: b"Fake USB Reader\0",
            EVIOCGBIT: bytes([1 << EV_KEY]),
            EVIOCGBIT + EV_KEY: b"\xff" * 16,
        }
        return _fill(argument, answers[number]) if number in answers else 0

    def _on_i2c(self, request: int, argument: int) -> int:
        if request == I2C_FUNCS:
            _fill(argument, struct.pack("L", 0x0EFF0009))  # a Pi's: plain I2C, and SMBus imitated on it
            return 0
        if request == I2C_SLAVE:
            self._i2c_address = argument
            return 0
        if request == I2C_RDWR:
            address, _flags, length, data = _unpack(I2C_MESSAGE, *_unpack(struct.Struct("P"), argument))
            return self._to_panel(address, ctypes.string_at(data, length))
        if request != I2C_SMBUS:
            return -errno.ENOTTY
        is_read, control, _size, data = _unpack(SMBUS_CALL, argument)
        if is_read:
            _fill(data, bytes([self._panel.status()]))
            return self._to_panel(self._i2c_address, bytes([control]))
        block = ctypes.string_at(data + 1, ctypes.string_at(data, 1)[0])
        return self._to_panel(self._i2c_address, bytes([control]) + block)

    def _to_panel(self, address: int, message: bytes) -> int:
        if address != WIRING.display.address or not self._panel.plugged_in:
            return -errno.EREMOTEIO
        self._panel.write(message)
        return 0


def attach(descriptor: int) -> None:
    """Each line on this socket names a method of Parts and its arguments, and is answered with the result."""
    parts = Parts()

    def serve() -> None:
        with socket.socket(fileno=descriptor) as control, control.makefile() as requests:
            for request in requests:
                name, *arguments = json.loads(request)
                control.sendall(f"{json.dumps(getattr(parts, name)(*arguments))}\n".encode())

    threading.Thread(target=serve, name="fake Pi", daemon=True).start()
