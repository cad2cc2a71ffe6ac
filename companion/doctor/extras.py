"""The optional parts that are not on the header: serial readers and the voice."""

import contextlib
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from companion.config import SerialPort, Settings, Voice
from companion.devices.clock import Clock
from companion.devices.events import Driver, Event, PartHealth
from companion.devices.output.voice import VoiceDriver
from companion.devices.reader.serial_reader import SerialReader
from companion.doctor.computer import Computer
from companion.doctor.report import Finding

LISTEN_FOR = 1.5  # a pad says hello every second
VOICE_SECONDS = 5


def check_serial(computer: Computer, settings: Settings, clock: Clock, *, in_use: bool) -> Iterator[Finding]:
    """Opens only the configured ports, and those only if no daemon has them: opening one resets some boards."""
    for port in settings.serial:
        device = Path(port.port).resolve()
        if f"console={device.name}" in re.split("[ ,]", computer.read("/proc/cmdline")):
            mend = "sudo raspi-config nonint do_serial_cons 1, then: sudo reboot"
            yield Finding("FAIL", "Serial", f"The Pi's login console is on {port.port}. Take it off: {mend}")
        elif in_use and device.exists():
            yield Finding("skip", "Serial", f"{port.port} is plugged in, and left to the running companion.")
        else:
            yield _listen(port, clock)
    named = {Path(port.port).resolve() for port in settings.serial}
    for link in computer.find("/dev/serial/by-id/*"):
        if link.resolve() not in named:
            mend = f'If it is a pad or a reader, add [[serial]] and port = "{link}" to companion.toml.'
            yield Finding("skip", "Serial", f"A device is plugged in that the settings don't name. {mend}")


def _listen(port: SerialPort, clock: Clock) -> Finding:
    events: list[Event] = []
    with contextlib.closing(SerialReader(port, events.append)) as reader:
        health = _health_after(LISTEN_FOR, reader, events, clock)
        version = reader.pad_version
    if not health.ok:
        return Finding("FAIL", "Serial", str(health.detail))
    return Finding("ok", "Serial", f"{port.port} is a pad, version {version}" if version else f"{port.port} opens")


def check_voice(computer: Computer, voice: Voice, clock: Clock) -> Finding:
    program = voice.command[0]
    if not shutil.which(program):
        mend = "sudo apt install espeak-ng, or mend `command` under [voice] in companion.toml."
        return Finding("FAIL", "Voice", f"There is no program {program}: {mend}")
    if computer.is_pi and not re.search("USB|Headphones", computer.read("/proc/asound/cards")):
        return Finding("warn", "Voice", "There is no USB speaker or audio jack. Plug one in, and list it: aplay -l")
    events: list[Event] = []
    with contextlib.closing(VoiceDriver(voice, events.append)) as driver:
        health = _health_after(VOICE_SECONDS, driver, events, clock)
    return Finding("ok", "Voice", program) if health.ok else Finding("FAIL", "Voice", str(health.detail))


def _health_after(seconds: float, driver: Driver, events: list[Event], clock: Clock) -> PartHealth:
    """Step the driver for this long, or until it is idle, and take its last report."""
    until = clock.now() + seconds
    while (due := driver.step(clock.now())) < until:
        clock.sleep(due - clock.now())
    return [event for event in events if isinstance(event, PartHealth)][-1]
