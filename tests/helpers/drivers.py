"""The real drivers on simulated hardware, with nothing above them."""

import random

from companion.config import Settings
from companion.devices.drivers import Drivers
from companion.devices.events import ButtonEdge, PartHealth, TagArrived, TagsCrowded
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware

STICKER, TWIN, CARD, LONG = "04a1b2c3d4e580", "04a1b211223380", "deadbeef", "0102030405060708090a"


def picture(seed):
    return random.Random(seed).randbytes(1024)


class Bench:
    def __init__(self, *, faults=(), bus_time=False, power_on=True, on_event=lambda event: None, **sections):
        settings = Settings(**sections)
        self.clock = VirtualClock()
        self.hardware = SimulatedHardware(settings, self.clock, bus_time=bus_time)
        self.events = []
        self.drivers = Drivers(settings, self.hardware, lambda event: (on_event(event), self.events.append(event)))
        for fault in faults:
            self.hardware.fault(fault, True)
        if power_on:
            self.wait(0.4)

    def wait(self, seconds):
        end = self.clock.now() + seconds
        while (deadline := self.drivers.step(self.clock.now())) <= end:
            self.clock.advance_to(deadline)
        self.clock.advance_to(end)

    def place(self, *uids, wait=0.2):
        for uid in uids:
            self.hardware.place(uid)
        self.wait(wait)

    def lift(self, *uids, wait=0.4):
        for uid in uids:
            self.hardware.lift(uid)
        self.wait(wait)

    def tap(self, uid):
        self.place(uid)
        self.lift(uid)

    def press(self, button="big", seconds=0.06):
        self.hardware.down(button)
        self.wait(seconds)
        self.hardware.up(button)
        self.wait(0.05)

    def fault(self, name, seconds):
        self.hardware.fault(name, True)
        self.wait(seconds)
        self.hardware.fault(name, False)

    def show(self, frame, brightness="bright"):
        """Returns the I2C bytes that it took."""
        before = self.hardware.i2c_bytes
        self.drivers.show(frame, brightness)
        self.wait(0)
        return self.hardware.i2c_bytes - before

    @property
    def pixels(self):
        return self.hardware.panel.image().tobytes()

    @property
    def taps(self):
        heard = (event for event in self.events if isinstance(event, TagArrived | TagsCrowded))
        return [getattr(event, "uid", "crowd") for event in heard]

    @property
    def edges(self):
        return [(event.button, event.down) for event in self.events if isinstance(event, ButtonEdge)]

    def reports(self, part):
        return [event for event in self.events if isinstance(event, PartHealth) and event.part == part]

    def health(self, part):
        return [report.ok for report in self.reports(part)]
