"""Running `companion` commands."""

import subprocess
import sys

from click.testing import CliRunner

from companion.cli.group import cli


def companion(*words):
    return CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


def companion_process(*words, lines=b""):
    """In a process of its own, with `lines` as its standard input."""
    command = [sys.executable, "-m", "companion", *map(str, words)]
    return subprocess.run(command, input=lines, capture_output=True, timeout=120)
