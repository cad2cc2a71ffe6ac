"""The service's command line is read without click, and behaves as any other."""

import subprocess
import sys

import pytest

from tools.bench.process import ROOT

RUN_AND_REPORT = """
import gc, sys
from companion import cli
from companion.cli import run
from tools.bench.launcher import Loopback, backend
def report(daemon, serving):
    with serving():
        print("click" in sys.modules, gc.isenabled())
vars(run).update(PiBackend=backend, PiHost=Loopback, run_until_stopped=report)
cli.main()
"""


def run(*arguments):
    return subprocess.run([sys.executable, "-c", RUN_AND_REPORT, *arguments], cwd=ROOT, capture_output=True, text=True)


def test_the_service_starts_without_click_and_then_collects_garbage(tmp_path):
    unit = (ROOT / "systemd/gift-companion.service").read_text()
    [command] = [line for line in unit.splitlines() if line.startswith("ExecStart=")]
    (tmp_path / "companion.toml").write_text("[web]\nenabled = false\n")
    assert run(*command.split()[1:-1], tmp_path).stdout == "False True\n"


@pytest.mark.parametrize("more", [(), ("--seed", "1")])
def test_a_mistake_in_the_settings_is_one_line(tmp_path, more):
    (tmp_path / "companion.toml").write_text("language = 7\n")
    done = run("run", "--data", tmp_path, *more)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("companion: ") and "companion.toml" in done.stderr
