"""Running the operating system's own programs."""

import os
import subprocess

from companion.errors import CompanionError


def run_program(*command: str, timeout: float = 15) -> subprocess.CompletedProcess[str]:
    """Run it in English, since its output is read. A failing exit status is for the caller to judge."""
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            env={**os.environ, "LC_ALL": "C.UTF-8"},
        )
    except FileNotFoundError:
        raise CompanionError(f"{command[0]} is not installed") from None
    except OSError as error:
        raise CompanionError(f"{command[0]}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise CompanionError(f"{command[0]} did not answer") from None


def output_of(*command: str) -> str:
    """What it prints, or nothing if it is missing or doesn't answer."""
    try:
        return run_program(*command).stdout
    except CompanionError:
        return ""
