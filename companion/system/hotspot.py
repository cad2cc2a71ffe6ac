"""The privileged half of the hotspot, which gift-companion-hotspot.service runs as root.

NetworkManager's own permissions would let the daemon read and rewrite every saved network. So the daemon may only
leave a name and a password in a file, and start or stop that one unit. The profile is kept under /run and never
connects by itself, so a restart always brings the home network back.
"""

import json
import os
import sys
from enum import IntEnum
from pathlib import Path

from companion.errors import BadInput, CompanionError
from companion.system.programs import run_program

UNIT = "gift-companion-hotspot.service"
CONNECTION = "gift-companion-hotspot"
REQUEST = Path("/run/gift-companion/hotspot.json")
PROFILE = Path(f"/run/NetworkManager/system-connections/{CONNECTION}.nmconnection")
UUID = "5f0b6c0e-7c53-4a0b-9d57-61f7c0a9b025"


class Outcome(IntEnum):
    """The unit's exit status, which is how the reason for a failure reaches the panel."""

    DONE = 0
    BAD_REQUEST = 10
    NO_MANAGER = 11
    NO_WIFI = 12
    WIFI_OFF = 13
    FAILED = 14


def check_credentials(name: str, password: str) -> None:
    if not 1 <= len(name.encode()) <= 32:
        raise BadInput("A hotspot's name needs 1 to 32 letters")
    if not (8 <= len(password) <= 63 and password.isascii() and password.isprintable()):
        raise BadInput("A hotspot's password needs 8 to 63 plain letters")


def write_private(path: Path, text: str) -> None:
    path.unlink(missing_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    path.write_text(text, encoding="utf-8")


def write_request(path: Path, name: str, password: str) -> None:
    check_credentials(name, password)
    write_private(path, json.dumps([name, password]))


def read_request(path: Path) -> tuple[str, str]:
    # A less trusted user wrote it: follow no link, wait on no pipe, and read little.
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        match json.loads(file.read(1024) or b""):
            case [str(name), str(password)]:
                check_credentials(name, password)
                return name, password
    raise BadInput("The request is not a name and a password")


def profile_text(name: str, password: str) -> str:
    """In the format of nm-settings-keyfile(5): WPA2 on 2.4 GHz, which every phone and every Pi's radio has."""
    ssid = "".join(f"{byte};" for byte in name.encode())
    psk = password.replace("\\", "\\\\").replace(" ", "\\s")
    return f"""\
[connection]
id={CONNECTION}
uuid={UUID}
type=wifi
autoconnect=false

[wifi]
mode=ap
band=bg
ssid={ssid}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
# Protected management frames are off: the radio of some Pis can't be an access point with them.
pmf=1
psk={psk}

[ipv4]
method=shared

[ipv6]
method=disabled
"""


def start(request: Path = REQUEST, profile: Path = PROFILE) -> Outcome:
    try:
        name, password = read_request(request)
    except (OSError, ValueError, RecursionError, BadInput):
        return Outcome.BAD_REQUEST
    if radio := _radio_fault():
        return radio
    profile.parent.mkdir(exist_ok=True)
    write_private(profile, profile_text(name, password))
    if _nmcli("connection", "load", str(profile)) and _nmcli("--wait", "30", "connection", "up", "uuid", UUID):
        return Outcome.DONE
    stop(profile)
    return Outcome.FAILED


def stop(profile: Path = PROFILE) -> Outcome:
    """Deleting the profile frees the radio, and NetworkManager then joins a saved network by itself."""
    if profile.exists():
        if not _nmcli("connection", "delete", "uuid", UUID) and is_on():
            return Outcome.FAILED
        profile.unlink(missing_ok=True)
    return Outcome.DONE


def is_on() -> bool:
    try:
        return UUID in run_program("nmcli", "--get-values", "UUID", "connection", "show", "--active").stdout.split()
    except CompanionError:
        return False


def _radio_fault() -> Outcome | None:
    try:
        devices = run_program("nmcli", "--get-values", "TYPE,STATE", "device", "status")
    except CompanionError:
        return Outcome.NO_MANAGER
    if devices.returncode:
        return Outcome.NO_MANAGER
    states = {line.removeprefix("wifi:") for line in devices.stdout.splitlines() if line.startswith("wifi:")}
    if not states:
        return Outcome.NO_WIFI
    return Outcome.WIFI_OFF if states <= {"unavailable", "unmanaged"} else None


def _nmcli(*arguments: str) -> bool:
    try:
        done = run_program("nmcli", *arguments, timeout=35)
    except CompanionError as error:
        print(error, file=sys.stderr)
        return False
    sys.stderr.write(done.stderr)
    return done.returncode == 0


if __name__ == "__main__":
    sys.exit(start() if sys.argv[1:] == ["start"] else stop())
