import socket
from ipaddress import IPv4Address

import pytest

from companion.system.address import best_address, lan_address


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ({"lo": "127.0.0.1"}, None),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "docker0": "172.17.0.1"}, None),
        ({"docker0": "172.17.0.1", "tailscale0": "100.64.0.9", "enp3s0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "192.168.1.9", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "192.168.1.20"}, "192.168.1.20"),
    ],
)
def test_the_address_is_one_that_phones_can_reach(interfaces, best):
    assert best_address((name, IPv4Address(address)) for name, address in interfaces.items()) == best


def test_the_address_belongs_to_this_computer():
    address = lan_address()
    with socket.socket() as probe:
        probe.bind((address or "127.0.0.1", 0))  # refused for any other computer's address
        assert probe.getsockname()[0].startswith("127.") == (address is None)
