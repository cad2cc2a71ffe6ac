"""The operating system: its release, boot settings, groups, service, power and radio."""

import re
from collections.abc import Iterator

from companion.config import Settings
from companion.doctor.computer import Computer, read_text
from companion.doctor.report import Finding
from companion.system import bootconfig
from companion.system.programs import output_of

SERVICE = "gift-companion"
CONFIG = "/boot/firmware/config.txt"
RELEASES = ("bookworm", "trixie")
UNDER_VOLTAGE_NOW, UNDER_VOLTAGE_EARLIER = 0x1, 0x10000


def check_os(computer: Computer) -> Finding:
    if not computer.is_pi:
        text = "This is not a Raspberry Pi, so it has no buttons, reader or panel. To play here: companion sim"
        return Finding("FAIL", "System", text)
    named = re.search(r"^VERSION_CODENAME=(\w+)", computer.read("/etc/os-release"), re.MULTILINE)
    release = named[1] if named else "an unknown system"
    if release not in RELEASES:
        text = f"This Pi runs {release}. Write Raspberry Pi OS Bookworm or Trixie to the card with Raspberry Pi Imager."
        return Finding("FAIL", "System", text)
    return Finding("ok", "System", f"{computer.model}, {release}")


def check_buses(computer: Computer, settings: Settings) -> Iterator[Finding]:
    reader, bus = settings.reader, settings.display.bus
    if reader.enabled:
        yield _check_bus(computer, "SPI", f"/dev/spidev{reader.bus}.{reader.device}", "spi", usual=reader.bus == 0)
    adapter = computer.path(f"/sys/bus/i2c/devices/i2c-{bus}")
    if adapter.exists() and not computer.path(f"/dev/i2c-{bus}").exists():
        text = "The module i2c-dev is not loaded: sudo modprobe i2c-dev. To load it at every start: sudo ./install.sh"
        yield Finding("FAIL", "I2C", text)
        return
    yield _check_bus(computer, "I2C", f"/dev/i2c-{bus}", "i2c_arm", usual=bus == 1)
    try:
        hertz = int.from_bytes((adapter / "of_node/clock-frequency").read_bytes(), "big")
    except OSError:
        return
    wanted = bootconfig.WANTED["i2c_arm_baudrate"]
    if hertz == int(wanted):
        yield Finding("ok", "I2C speed", f"{hertz // 1000} kHz")
    else:
        effect = "the panel is slow to draw" if hertz < int(wanted) else "that is more than the panel is made for"
        mend = f"Put dtparam=i2c_arm_baudrate={wanted} in {CONFIG}, then: sudo reboot"
        yield Finding("warn", "I2C speed", f"It is {hertz // 1000} kHz, and {effect}. {mend}")


def _check_bus(computer: Computer, subject: str, node: str, parameter: str, *, usual: bool) -> Finding:
    if computer.path(node).exists():
        return Finding("ok", subject, node)
    if not usual:
        mend = f"Add that bus's dtoverlay to {CONFIG}, or take `bus` out of companion.toml."
    elif bootconfig.parameters(computer.read(CONFIG)).get(parameter) == "on":
        mend = f"It is on in {CONFIG}, so restart: sudo reboot. If that fails, look there for an overlay that takes it."
    else:
        mend = f"Put dtparam={parameter}=on at the end of {CONFIG}, under [all], then: sudo reboot"
    return Finding("FAIL", subject, f"There is no {node}. {mend}")


def check_groups(computer: Computer, settings: Settings) -> Finding:
    user = computer.user
    if user.name == "root":
        return Finding("ok", "Groups", "root needs none")
    uses = {
        "gpio": True,
        "spi": settings.reader.enabled,
        "i2c": True,
        "input": settings.keyboard.enabled,
        "dialout": bool(settings.serial),
        "audio": settings.voice.enabled,
    }
    needed = [group for group, used in uses.items() if used]
    missing = [group for group in needed if group not in user.groups]
    if not missing:
        return Finding("ok", "Groups", f"{user.name} is in {', '.join(needed)}")
    if user.groups_at_next_login.issuperset(missing):
        return Finding("FAIL", "Groups", f"{user.name} joined {', '.join(missing)} after logging in. Log in again.")
    mend = f"sudo usermod -aG {','.join(missing)} {user.name}"
    return Finding("FAIL", "Groups", f"{user.name} is not in {', '.join(missing)}. Run this, and log in again: {mend}")


def check_service() -> Finding:
    shown = output_of("systemctl", "show", "--property=LoadState,ActiveState,SubState,UnitFileState,NRestarts", SERVICE)
    state = dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)
    journal = f"To see why: journalctl -u {SERVICE}"
    if state.get("LoadState", "not-found") == "not-found":
        return Finding("warn", "Service", "It is not installed, so the box won't play by itself: sudo ./install.sh")
    if state.get("ActiveState") == "failed" or state.get("SubState", "").startswith("auto-restart"):
        return Finding("FAIL", "Service", f"It stops as soon as it starts. {journal}")
    if state.get("UnitFileState") != "enabled":
        return Finding("warn", "Service", f"It won't start with the Pi: sudo systemctl enable {SERVICE}")
    if state.get("ActiveState") == "inactive":
        return Finding("warn", "Service", f"It is stopped. When you have finished: sudo systemctl start {SERVICE}")
    if (restarts := state.get("NRestarts", "0")) != "0":
        return Finding("warn", "Service", f"It has had to be restarted (restarts: {restarts}). {journal}")
    return Finding("ok", "Service", "running, and starts with the Pi")


def check_power(computer: Computer) -> Finding:
    if told := re.match(r"throttled=(0x[0-9a-f]+)", output_of("vcgencmd", "get_throttled")):
        flags = int(told[1], 16)
    elif alarms := [
        read_text(name.with_name("in0_lcrit_alarm"))
        for name in computer.find("/sys/class/hwmon/*/name")
        if read_text(name) == "rpi_volt"
    ]:
        flags = UNDER_VOLTAGE_NOW if "1" in alarms else 0
    else:
        return Finding("skip", "Power", "The supply can't be read. Try: sudo vcgencmd get_throttled")
    mend = "Use a stronger supply or a fuller power bank, and a short, thick cable."
    if flags & UNDER_VOLTAGE_NOW:
        return Finding("FAIL", "Power", f"The voltage is too low. {mend}")
    if flags & UNDER_VOLTAGE_EARLIER:
        return Finding("warn", "Power", f"The voltage has dipped since the Pi started. {mend}")
    return Finding("ok", "Power", "no under-voltage")


def check_wifi(computer: Computer) -> Finding:
    radios = [kind.parent for kind in computer.find("/sys/class/rfkill/*/type") if read_text(kind) == "wlan"]
    if not radios:
        return Finding("skip", "Wi-Fi", "This Pi has none, so it has no hotspot.")
    if all(read_text(radio / "soft") == "1" for radio in radios):
        mend = "Set its country: sudo raspi-config nonint do_wifi_country GB (or US, DE...)"
        return Finding("warn", "Wi-Fi", f"It is switched off, so there is no hotspot. {mend}")
    return Finding("ok", "Wi-Fi", "switched on")
