"""A USB serial device as Linux shows it: a pty for the device node, and a by-id link that follows it."""

import os
import select

import pytest

from companion.devices.events import ButtonEdge, PartHealth, TagArrived

tty = pytest.importorskip("tty", reason="needs pseudo-terminals")


class UsbDevice:
    def __init__(self, by_id, name="usb-reader"):
        by_id.mkdir(exist_ok=True)
        self.link = by_id / name
        self.plug_in()

    def plug_in(self):
        self.far_end, self.node = os.openpty()
        tty.setraw(self.node)
        self.path = os.ttyname(self.node)
        self.link.symlink_to(self.path)

    def unplug(self):
        if self.link.is_symlink():
            self.link.unlink()
            os.close(self.far_end)
            os.close(self.node)

    def send(self, data):
        os.write(self.far_end, data)
        select.select([self.node], [], [], 5)  # the kernel hands bytes across in its own time

    def received(self):
        """All that the host has written. A marker sent after it proves that nothing is still on its way."""
        os.write(self.node, b"\0")
        data = b""
        while not data.endswith(b"\0"):
            data += os.read(self.far_end, 4096)
        return data[:-1]


class Heard:
    """What a driver has posted."""

    def __init__(self):
        self.events = []

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def taps(self):
        return [event.uid for event in self.seen(TagArrived)]

    @property
    def edges(self):
        return [(edge.down, edge.lost) for edge in self.seen(ButtonEdge)]

    @property
    def health(self):
        return [event.ok for event in self.seen(PartHealth)]
