"""The privileged half of the hotspot, which gift-companion-hotspot.service runs as root.

The profile is kept under /run and never connects by itself, so a restart always looks for a known network first.
"""

import sys
from pathlib import Path

from companion.errors import BadInput
from companion.system import profiles
from companion.system.profiles import Outcome, nmcli
from companion.system.programs import output_of

UNIT = "gift-companion-hotspot.service"
CONNECTION = "gift-companion-hotspot"
REQUEST = Path("/run/gift-companion/hotspot.json")
PROFILE = profiles.IN_MEMORY / f"{CONNECTION}.nmconnection"
ADDRESS = "10.42.0.1"
UUID = "5f0b6c0e-7c53-4a0b-9d57-61f7c0a9b025"


def check_credentials(name: str, password: str) -> None:
    if not 1 <= len(name.encode()) <= 32:
        raise BadInput("A hotspot's name needs 1 to 32 letters")
    if not (8 <= len(password) <= 63 and password.isascii() and password.isprintable()):
        raise BadInput("A hotspot's password needs 8 to 63 plain letters")


def profile_text(name: str, password: str) -> str:
    """In the format of nm-settings-keyfile(5): WPA2 on 2.4 GHz, which every phone and every Pi's radio has."""
    return f"""\
[connection]
id={CONNECTION}
uuid={UUID}
type=wifi
autoconnect=false

[wifi]
mode=ap
band=bg
{profiles.ssid_line(name)}

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
# Protected management frames are off: the radio of some Pis can't be an access point with them.
pmf=1
{profiles.psk_line(password)}

[ipv4]
method=shared
address1={ADDRESS}/24

[ipv6]
method=disabled
"""


def start(request: Path = REQUEST, profile: Path = PROFILE) -> Outcome:
    try:
        name, password = profiles.read_request(request)
        check_credentials(name, password)
    except BadInput:
        return Outcome.BAD_REQUEST
    if radio := profiles.radio_fault():
        return radio
    profile.parent.mkdir(exist_ok=True)
    profiles.write_private(profile, profile_text(name, password))
    if nmcli("connection", "load", str(profile)) and nmcli("--wait", "30", "connection", "up", "uuid", UUID):
        return Outcome.DONE
    stop(profile)
    return Outcome.FAILED


def stop(profile: Path = PROFILE) -> Outcome:
    """Deleting the profile frees the radio, and NetworkManager then joins a saved network by itself."""
    if profile.exists():
        if not nmcli("connection", "delete", "uuid", UUID) and is_on():
            return Outcome.FAILED
        profile.unlink(missing_ok=True)
    return Outcome.DONE


def is_on() -> bool:
    return UUID in output_of("nmcli", "--get-values", "UUID", "connection", "show", "--active").split()


if __name__ == "__main__":
    sys.exit(start() if sys.argv[1:] == ["start"] else stop())
