"""Lines to and from the computer at the other end of the USB cable."""

import select
import sys

LONGEST_LINE = 64
MOST_BYTES_A_STEP = 64  # a flood from the host must not starve the button


class Host:
    def __init__(self) -> None:
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._line = ""

    def say(self, *fields: str) -> None:
        sys.stdout.write("\t".join(fields) + "\n")

    def next_line(self) -> list[str]:
        """The fields of a line, or none if no whole line has come yet. Never waits."""
        for _ in range(MOST_BYTES_A_STEP):
            byte = sys.stdin.buffer.read(1) if self._input.poll(0) else b""
            if not byte:
                break
            if byte in b"\r\n":
                line, self._line = self._line, ""
                return line.split("\t")
            if len(self._line) < LONGEST_LINE:
                self._line += chr(byte[0])
        return []
