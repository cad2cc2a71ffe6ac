import os
import socket
import tempfile

import pytest

from companion.system.notify import Notifier


@pytest.fixture
def systemd():
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        yield listener


def heard(listener):
    messages = []
    while True:
        try:
            messages.append(listener.recv(100).decode())
        except BlockingIOError:
            return messages


def watched(listener, **more):
    return {"NOTIFY_SOCKET": listener.getsockname(), "WATCHDOG_USEC": "20000000", **more}


def test_systemd_hears_each_stage(systemd):
    notifier = Notifier(watched(systemd, WATCHDOG_PID=str(os.getpid())))
    notifier.ready()
    notifier.alive()
    notifier.stopping()
    assert heard(systemd) == ["READY=1", "WATCHDOG=1", "STOPPING=1"]
    assert notifier.interval == 5


def test_a_busy_loop_feeds_the_watchdog_seldom_but_in_time(systemd):
    now = 0
    notifier = Notifier(watched(systemd), lambda: now)
    fed_at = []
    for tick in range(1000):
        now = tick / 100
        notifier.alive()
        fed_at += [now] * len(heard(systemd))
    assert fed_at == [0, 2.5, 5, 7.5]


@pytest.mark.parametrize("change", [{"WATCHDOG_PID": "0"}, {"WATCHDOG_USEC": "soon"}, {"WATCHDOG_USEC": "0"}])
def test_no_watchdog_of_ours_is_not_fed(systemd, change):
    notifier = Notifier(watched(systemd, **change))
    notifier.ready()
    notifier.alive()
    assert (notifier.interval, heard(systemd)) == (None, ["READY=1"])


def test_outside_systemd_nothing_is_watching():
    notifier = Notifier({"WATCHDOG_USEC": "20000000"})
    notifier.ready()
    notifier.alive()
    assert notifier.interval is None


def test_a_systemd_that_stops_listening_never_blocks_the_daemon(systemd):
    notifier = Notifier(watched(systemd))
    for _ in range(2000):
        notifier.ready()
    assert 0 < len(heard(systemd)) < 2000
