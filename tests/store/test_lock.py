import subprocess
import sys
import uuid

import pytest

from companion.errors import CompanionError
from companion.store.lock import claim, claim_folder, claim_hardware, is_hardware_held, is_held
from tests.store.samples import read_only

HOLDER = """
import sys, pathlib
from companion.store.lock import claim_folder, claim_hardware
with claim_folder(pathlib.Path(sys.argv[1])), claim_hardware(sys.argv[2]):
    print("sqlite3" in sys.modules, flush=True)
    input()
"""


def test_a_second_claim_is_refused_until_the_first_ends(folder):
    with claim(folder / "lock", "the thing"):
        assert is_held(folder / "lock")
        with pytest.raises(CompanionError, match="already using the thing"), claim(folder / "lock", "the thing"):
            pass
    assert not is_held(folder / "lock")


def test_another_process_holds_its_claims_until_it_is_killed(folder):
    name = uuid.uuid4().hex
    command = [sys.executable, "-c", HOLDER, str(folder), name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "False\n"
        with pytest.raises(CompanionError, match="data folder"), claim_folder(folder / ".." / folder.name):
            pass
        with read_only(folder), pytest.raises(CompanionError, match="hardware"), claim_hardware(name):
            pass
        assert (is_held(folder), is_hardware_held(name)) == (True, True)
        holder.kill()
    assert (is_held(folder), is_hardware_held(name)) == (False, False)


@pytest.mark.parametrize("inside", [".", "missing"])
def test_a_folder_on_a_read_only_disk_can_be_claimed(folder, inside):
    with read_only(folder), claim_folder(folder / inside):
        assert is_held(folder / inside)


def test_asking_makes_nothing(folder):
    assert not is_held(folder / "missing")
    assert not list(folder.iterdir())
