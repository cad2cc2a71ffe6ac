"""Outside the command's process: making the fake Pi's files, and starting commands on it."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools.bench.process import PATIENCE, ROOT, Process

HERE = Path(__file__).parent
FILES = {
    "dev/gpiochip0": b"",
    "dev/spidev0.0": b"",
    "dev/i2c-1": b"",
    "proc/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0",
    "proc/device-tree/system/linux,revision": bytes.fromhex("00902120"),
    "etc/os-release": b"VERSION_CODENAME=bookworm\n",
}


class FakePi:
    """A folder of device nodes. Its PATH is empty, so nothing run on it can reach this computer's services."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for name, content in FILES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for name in ("dev/input", "bin", "home"):
            (folder / name).mkdir()
        compiler = ["gcc", "-shared", "-fPIC", "-O2", "-U_FORTIFY_SOURCE", "-Wall", "-Wno-nonnull-compare"]
        subprocess.run([*compiler, "-o", folder / "nodes.so", HERE / "nodes.c", "-ldl"], check=True)

    def start(self, *arguments: str | Path, scratch: Path | None = None) -> "PiProcess":
        """Python, with these arguments. `scratch` is where its bytecode is kept."""
        return PiProcess(self.folder, scratch or self.folder, *arguments)


class PiProcess(Process):
    """A process on a fake Pi, with parts of its own."""

    def __init__(self, root: Path, scratch: Path, *arguments: str | Path) -> None:
        self._control, far_end = socket.socketpair()
        self._control.settimeout(PATIENCE)
        self._answers = self._control.makefile()
        environment = {
            "LD_PRELOAD": str(root / "nodes.so"),
            "PYTHONPATH": os.pathsep.join([str(HERE / "site"), str(ROOT)]),
            "PATH": str(root / "bin"),
            "FAKE_PI_ROOT": str(root),
            "FAKE_PI_CONTROL": str(far_end.fileno()),
        }
        with far_end:
            super().__init__(scratch, *arguments, more=environment, cwd=root / "home", keep=[far_end.fileno()])

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        self._answers.close()
        self._control.close()

    def ask(self, name: str, *arguments: object) -> Any:
        """Call a method of `parts.Parts`."""
        self._control.sendall(f"{json.dumps([name, *arguments])}\n".encode())
        return json.loads(self._answers.readline())


def until(is_so: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.02)
