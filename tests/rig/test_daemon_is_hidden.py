"""Tests and tools use Rig's own members, so that the daemon's insides can change without them."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXEMPT = (
    "tools/rig.py",  # the members that stand for the daemon
    "tools/bench/timed_rig.py",  # builds a daemon, and runs its threads in lockstep
    "tests/releases/7a1e3a1/",  # a record of how a fixture was made
)


def reaches(source):
    nodes = ast.walk(ast.parse(source))
    return [node.lineno for node in nodes if isinstance(node, ast.Attribute) and node.attr == "daemon"]


def test_a_reach_is_found_under_any_name():
    source = "import companion.daemon\nfamily.rig.daemon.store\nhome.daemon\nThread(daemon=True)"
    assert sorted(reaches(source)) == [2, 3]


def test_no_test_or_tool_reaches_for_the_daemon():
    paths = [path for folder in ("tests", "tools", "docs/examples") for path in (ROOT / folder).rglob("*.py")]
    found = [
        f"{name}:{line}"
        for path in paths
        if not (name := path.relative_to(ROOT).as_posix()).startswith(EXEMPT)
        for line in reaches(path.read_text("utf-8"))
    ]
    assert paths
    assert found == []
