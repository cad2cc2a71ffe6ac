"""Threads on a virtual clock. One runs at a time, and time passes only when all are waiting, so their waits overlap."""

import math
import queue
import threading
from _thread import LockType
from collections import deque
from collections.abc import Callable


class Lockstep:
    """A clock for the thread that makes it, and for those that it spawns."""

    def __init__(self) -> None:
        self._now = 0.0
        self._waiting: dict[LockType, float] = {}  # each thread waits on a lock of its own, until a moment
        self._soonest = math.inf
        self.running = _held_lock()

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        moment = self._now + max(seconds, 0)
        if moment < self._soonest:
            self._now = moment
            return
        me = self.running
        self._waiting[me] = moment
        self._hand_over()
        me.acquire()

    def wake(self, thread: LockType) -> None:
        self._waiting[thread] = self._soonest = self._now

    def spawn(self, job: Callable[[], object]) -> None:
        turn = _held_lock()

        def run() -> None:
            turn.acquire()
            try:
                job()
            finally:
                self._hand_over()

        self.wake(turn)
        threading.Thread(target=run, daemon=True).start()

    def _hand_over(self) -> None:
        self.running = min(self._waiting, key=self._waiting.__getitem__)
        self._now = self._waiting.pop(self.running)
        self._soonest = min(self._waiting.values(), default=math.inf)
        self.running.release()


def _held_lock() -> LockType:
    lock = threading.Lock()
    lock.acquire()
    return lock


class Signal(threading.Event):
    """An Event in virtual time, for one waiter."""

    def __init__(self, clock: Lockstep) -> None:
        super().__init__()
        self._clock = clock
        self._waiter: LockType | None = None

    def set(self) -> None:
        super().set()
        if self._waiter:
            self._clock.wake(self._waiter)

    def wait(self, timeout: float | None = None) -> bool:
        if not self.is_set():
            self._waiter = self._clock.running
            self._clock.sleep(math.inf if timeout is None else timeout)
            self._waiter = None
        return self.is_set()


class Inbox:
    """A SimpleQueue in virtual time, for one reader."""

    def __init__(self, clock: Lockstep) -> None:
        self._items: deque[object] = deque()
        self._arrived = Signal(clock)

    def put(self, item: object) -> None:
        self._items.append(item)
        self._arrived.set()

    def get(self, timeout: float | None = None) -> object:
        self._arrived.clear()
        if not (self._items or self._arrived.wait(timeout)):
            raise queue.Empty
        return self._items.popleft()

    def qsize(self) -> int:
        return len(self._items)

    def empty(self) -> bool:
        return not self._items
