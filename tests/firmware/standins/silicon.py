"""Runs inside MicroPython: the line to the simulated Pico in tests/firmware/pico.py."""

import os


class Silicon:
    def __init__(self):
        self._line = open(int(os.getenv("PICO_SOCKET")), "r+b")  # noqa: SIM115, PTH123
        self._told = []
        self.ask("sleep", 0)

    def tell(self, *words):
        self._told.append(" ".join(map(str, words)))

    def ask(self, *words):
        """Time passes only in here, so the clock and the input pins that come with a reply hold until the next."""
        self.tell(*words)
        self._line.write(";".join(self._told) + "\n")
        self._told.clear()
        reply = self._line.readline().decode().split()
        if not reply:
            raise SystemExit
        self.milliseconds, self.grounded, answer = int(reply[0]), int(reply[1]), reply[2]
        if answer == "ctrl-c":
            raise KeyboardInterrupt
        if answer == "crash":
            raise MemoryError("simulated")
        return answer


silicon = Silicon()
