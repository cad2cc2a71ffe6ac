"""`companion`, with simulated hardware where `run` would open a Pi's. Its pages stay on this computer.

It prints "drawn" and the time when a frame has reached the panel.
"""

import gc
import os
import sys
import time

if __name__ == "__main__":
    gc.disable()  # as `cli.main` does, which in a real start comes before these imports

from companion import cli
from companion.cli import run
from companion.config import Settings
from companion.daemon import serving
from companion.devices.clock import RealClock
from companion.sim.hardware import SimulatedHardware
from companion.system.host import SimulatedHost


class Loopback(SimulatedHost):
    def address(self) -> str:
        return serving.LOOPBACK


def backend() -> SimulatedHardware:
    hardware = SimulatedHardware(Settings(), RealClock(), bus_time=True)
    write = hardware.panel.write

    def write_until_lit(message: bytes) -> None:
        write(message)
        if hardware.panel.on:  # the driver switches it on after the first frame's last byte
            os.write(sys.stdout.fileno(), f"drawn {time.monotonic()}\n".encode())
            del vars(hardware.panel)["write"]

    vars(hardware.panel)["write"] = write_until_lit
    return hardware


if __name__ == "__main__":
    vars(run).update(PiBackend=backend, PiHost=Loopback)
    serving.EVERY_ADDRESS = serving.LOOPBACK
    cli.main()
