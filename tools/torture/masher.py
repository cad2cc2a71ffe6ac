"""Children at the box: every button at every length, the knob, a keyboard, stray tags, and wires pulled out."""

from collections.abc import Iterator
from random import Random

from companion.sim.hardware import FAULTS
from tools.bench.hands import uid_for
from tools.rig import Rig
from tools.torture.family import OPEN_MENU, all_meanings, restless_step

BUTTONS = ("big",) * 12 + ("left", "left", "right", "right", "knob", "knob", "shutdown")
LINES = ("", "Ann", "7", "yes", "Zoë 李明", "0006762840", "-1", "{name}", "x" * 200)
STRAY_TAGS = 60


class Masher:
    """Each episode is a few console lines, and leaves no button down, no tag on the reader and no fault on."""

    def __init__(self, rig: Rig, random: Random) -> None:
        self._rig, self._random = rig, random
        self._tags = [uid_for(meaning) for meaning in all_meanings()]
        self._tags += [random.randbytes(random.choice([4, 7, 10])).hex() for _ in range(STRAY_TAGS)]

    def episode(self) -> Iterator[str]:
        weights = {self._mash: 30, self._walk_menus: 12, self._tags_about: 20, self._play: 30, self._fault: 8}
        weights[self._twiddle] = 12
        if self._random.random() < 0.001:
            yield f"wait {self._random.choice([100, 400, 1300])}"  # menus close; the panel dims, and then sleeps
        yield from self._random.choices(list(weights), list(weights.values()))[0]()

    def _pause(self, mean: float) -> str:
        return f"wait {self._random.expovariate(1 / mean):.3f}"

    def _mash(self) -> Iterator[str]:
        for _ in range(self._random.randint(1, 10)):
            buttons = self._random.choices(BUTTONS, k=self._random.choice([1, 1, 1, 2]))
            yield from (f"down {button}" for button in buttons)
            yield self._pause(self._random.choice([0.02, 0.1, 0.1, 0.8, 2]))
            if self._random.random() < 0.05:
                yield f"tap {self._random.choice(self._tags)}"
            yield from (f"up {button}" for button in buttons)
            yield self._pause(0.3)

    def _twiddle(self) -> Iterator[str]:
        for _ in range(self._random.randint(1, 5)):
            turn, line = self._random.randint(-12, 12), self._random.choice(LINES)
            yield self._random.choice([f"turn {turn}", f"turn {turn}", "press knob", f"type {line}"])

    def _walk_menus(self) -> Iterator[str]:
        yield from OPEN_MENU
        for _ in range(self._random.randint(1, 5)):
            yield from [self._random.choice(["press", "press left", "press right"])] * self._random.randrange(7)
            yield "hold"

    def _tags_about(self) -> Iterator[str]:
        for _ in range(self._random.randint(1, 4)):
            tags = self._random.sample(self._tags, self._random.choice([1, 1, 1, 2, 3]))
            for verb in ("place", "lift") * self._random.choice([1, 1, 2]):
                yield from (f"{verb} {tag}" for tag in tags)
                yield self._pause(0.4)

    def _play(self) -> Iterator[str]:
        for _ in range(self._random.randint(1, 30)):
            yield from restless_step(self._rig, self._random, quiet=self._pause(2))

    def _fault(self) -> Iterator[str]:
        faults = self._random.sample(list(FAULTS), self._random.randint(1, 3))
        yield from (f"fault {fault} on" for fault in faults)
        yield from self._tags_about()
        yield from self._mash()
        yield from (f"fault {fault} off" for fault in faults)
