import threading

from companion.config import Settings
from companion.daemon.core import QUIET_SECONDS, Daemon
from companion.files.party import party_from
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.system.host import SimulatedHost
from tests.helpers.parties import gifts_party
from tests.store.samples import run_sql

PATIENCE = 10


def test_a_move_is_saved_while_the_good_copy_is_being_made_and_reaches_the_next_one(tmp_path, monkeypatch):
    clock, moved, waited = VirtualClock(), threading.Event(), []
    with Store(tmp_path, sync=False) as store:
        update = store.good_copy.update
        monkeypatch.setattr(
            store.good_copy, "update", lambda *given: (update(*given), waited.append(moved.wait(PATIENCE)))
        )
        hardware, party = SimulatedHardware(Settings(), clock), party_from(gifts_party())
        daemon = Daemon(store, Settings(), hardware, SimulatedHost(), party=party, threaded=True)
        clock.sleep(QUIET_SECONDS + 1)
        daemon.step(clock.now())
        daemon.session.answer(2)
        assert store.saved
        moved.set()
        daemon.wait(PATIENCE)
        clock.sleep(QUIET_SECONDS + 1)
        daemon.step(clock.now())
        daemon.wait(PATIENCE)
        assert waited == [True, True]
        assert run_sql(tmp_path / "good-copy.db", "SELECT length FROM games") == [(store.latest_game().length,)]
