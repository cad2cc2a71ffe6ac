"""Small shell programs that take the place of the system's own on PATH, and record how they were called."""

import os


class StandIns:
    def __init__(self, folder, monkeypatch, *, alone=False):
        self.folder = folder
        folder.mkdir()
        self._log = folder / "calls.log"
        self._log.touch()
        monkeypatch.setenv("PATH", str(folder) if alone else f"{folder}{os.pathsep}{os.environ['PATH']}")

    def add(self, name, body=""):
        program = self.folder / name
        program.write_text(f'#!/bin/sh\necho "{name} $*" >> "{self._log}"\n{body}\n')
        program.chmod(0o755)

    def calls(self):
        return self._log.read_text().splitlines()
