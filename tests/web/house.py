"""A real daemon on a virtual clock, with its pages served on loopback."""

import asyncio
import threading
import time
from concurrent.futures import Future
from random import Random

from companion.daemon.serving import listen
from companion.files.party import party_from
from companion.games.bots import any_answer
from companion.web.simulator import Simulator
from tools.rig import Rig

PATIENCE = 30
NAMES = ["Ann", "Bo", "Cy", "Di"]


def galore(names=NAMES, **more):
    return {"game": "gifts-galore", "players": [{"name": name} for name in names], "first": names[0], **more}


def secret_trap(names=NAMES, **more):
    return galore(names, **{"game": "gifttrap", "entry": "secret", "cards": "built-in", **more})


def until(is_so):
    """For what another thread is about to do."""
    deadline = time.monotonic() + PATIENCE
    while not (found := is_so()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return found


class House:
    def __init__(self, folder, party=None, *, sim=False, seed=1):
        self.folder, self.port, self._sim, self._seed = folder, 0, sim, seed
        self.start(party)

    def start(self, party=None):
        listener = listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        self.origin = f"http://127.0.0.1:{self.port}"
        self._stopping, started = False, Future()
        self._thread = threading.Thread(target=self._run, args=(party, listener, started), daemon=True)
        self._thread.start()
        started.result(PATIENCE)
        self.pages = self.rig.pages
        until(lambda: self.pages.origin)

    def _run(self, party, listener, started):
        try:
            self.rig = Rig(self.folder, party, self._seed)
        except Exception as error:
            started.set_exception(error)
            return
        self.rig.host.address = lambda: "127.0.0.1"
        simulator = Simulator(self.rig.hardware, self._pause) if self._sim else None
        with self.rig, self.rig.serving(listener, simulator):
            started.set_result(None)
            while not self._stopping:
                self.rig.wait_for_job(PATIENCE)

    async def _pause(self, seconds):
        await asyncio.wrap_future(self.rig.submit(lambda: self.rig.pass_time(seconds)))

    def stop(self):
        self.rig.submit(lambda: setattr(self, "_stopping", True))
        self._thread.join(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def do(self, job):
        return self.rig.submit(job).result(PATIENCE)

    def start_game(self, party):
        self.do(lambda: self.rig.games.start(party_from(party)))

    def send(self, line):
        """A console line, at the box."""
        return self.do(lambda: self.rig.send(line))

    def wait(self, seconds):
        self.do(lambda: self.rig.pass_time(seconds))

    def play_until(self, is_time=lambda referee: False):
        """Answer at random, at the box."""

        def play():
            referee, random = self.rig.games.referee, Random(1)
            while referee.prompt and not is_time(referee):
                referee.answer(any_answer(referee.prompt, random))

        self.do(play)

    @property
    def referee(self):
        return self.do(lambda: self.rig.games.referee)

    @property
    def state(self):
        return self.do(lambda: self.rig.games.referee.state())

    @property
    def screen(self):
        return " ".join(self.do(lambda: self.rig.picture.text).split())

    def link(self, page):
        code = f"j/{self.pages.join_code}" if page in ("play", "table") else f"h/{self.pages.host_code}"
        return f"{self.origin}/{code}?to={page}"
