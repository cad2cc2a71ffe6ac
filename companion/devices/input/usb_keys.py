"""Listening to every USB keyboard through evdev, as they come and go."""

import os
import select
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.devices.backend import Key, PartFault
from companion.devices.input.keymaps import Keymap
from companion.messages import _

LOOK_EVERY = 1.0
EV_KEY, BUS_USB = 0x01, 0x03
NEEDED_KEYS = {*range(2, 12), 28}  # the digits and Enter: a speaker's volume keys and a mouse are left alone


class UsbKeys:
    """A thread that reads each keyboard. Each is grabbed, so its keys reach no login prompt."""

    def __init__(self, folder: Path, on_key: Callable[[Key], None], on_fault: Callable[[], None]) -> None:
        try:
            import evdev
        except ImportError as error:
            raise PartFault(_("USB keyboards and readers need python3-evdev. Install the box again.")) from error
        self._open_device = evdev.InputDevice
        self._folder = folder
        self.layout = "us"
        self._on_key = on_key
        self._on_fault = on_fault
        self._keyboards: dict[int, tuple[Any, Keymap]] = {}  # by file descriptor
        self._others: set[tuple[Path, int]] = set()
        self._error: Exception | None = None
        self._look()
        self._stopped, self._stop = os.pipe()
        self._thread = threading.Thread(target=self._run, name="usb keys", daemon=True)
        self._thread.start()

    @property
    def names(self) -> list[str]:
        return [device.name for device, _keymap in list(self._keyboards.values())]

    def check(self) -> None:
        if self._error:
            raise self._error

    def close(self) -> None:
        os.close(self._stop)
        self._thread.join()
        os.close(self._stopped)
        for device, _keymap in self._keyboards.values():
            device.close()

    def _run(self) -> None:
        look_at = time.monotonic() + LOOK_EVERY
        try:
            while True:
                wait = max(look_at - time.monotonic(), 0)
                ready = select.select([self._stopped, *self._keyboards], [], [], wait)[0]
                if self._stopped in ready:
                    return
                for fd in ready:
                    self._read(*self._keyboards[fd])
                if time.monotonic() >= look_at:
                    look_at = time.monotonic() + LOOK_EVERY
                    self._look()
        except Exception as error:
            self._error = error
            self._on_fault()

    def _look(self) -> None:
        listening, others = {device.path for device, _keymap in self._keyboards.values()}, set()
        for node in self._folder.glob("event*"):
            if str(node) in listening:
                continue
            try:
                identity = (node, node.stat().st_ctime_ns)  # a new device may take an old one's name
                if identity in self._others or not self._adopt(node):
                    others.add(identity)
            except OSError:
                continue  # just unplugged, held by another program, or udev has yet to allow it
        self._others = others

    def _adopt(self, node: Path) -> bool:
        device = self._open_device(str(node))
        try:
            if device.info.bustype == BUS_USB and NEEDED_KEYS.issubset(device.capabilities().get(EV_KEY, ())):
                device.grab()
                self._keyboards[device.fd] = device, Keymap()
        finally:
            if device.fd not in self._keyboards:
                device.close()
        return device.fd in self._keyboards

    def _read(self, device: Any, keymap: Keymap) -> None:
        try:
            events = list(device.read())
        except BlockingIOError:
            return
        except OSError:  # unplugged
            del self._keyboards[device.fd]
            device.close()
            return
        for event in events:
            if event.type == EV_KEY and (typed := keymap.read(self.layout, event.code, event.value)):
                self._on_key(Key(device.path, *typed, time.monotonic()))
