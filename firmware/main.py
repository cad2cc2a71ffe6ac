"""What the Pico runs when it is plugged in."""

import sys
import time

import machine
from pad.loop import Pad

WATCHDOG_MS = 5000  # a write to a host that has stopped reading can block for half a second
WATCHDOG_ENABLE = 1 << 30


def run(pad: Pad) -> None:
    watchdog = machine.WDT(timeout=WATCHDOG_MS)
    last = time.ticks_ms()
    try:
        while True:
            now = time.ticks_ms()
            pad.step(time.ticks_diff(now, last))  # all else counts elapsed time, so the ticks may wrap
            last = now
            watchdog.feed()
            time.sleep_ms(2)
    except Exception as error:
        sys.print_exception(error)
    # Wait for the watchdog here and not at the prompt, so that Ctrl-C can still stop it for a new copy.
    while True:
        time.sleep_ms(100)


def stop_watchdog() -> None:
    """MicroPython has no call for this, and the watchdog would restart the Pico half way through an upgrade."""
    control = 0x400D8000 if "RP2350" in sys.implementation._machine else 0x40058000
    machine.mem32[control] &= ~WATCHDOG_ENABLE


try:
    run(Pad())
except KeyboardInterrupt:
    stop_watchdog()
