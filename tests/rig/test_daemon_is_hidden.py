"""Tests and tools use Rig's own members, so that the daemon's insides can change without them."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
EXEMPT = (
    "tools/bench/timed_rig.py",  # builds a daemon, and runs its threads in lockstep
    "tests/releases/7a1e3a1/",  # a record of how a fixture was made
)
# Take each out as it is converted, and add none.
