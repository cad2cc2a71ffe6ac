import subprocess
import sys

import pytest

from companion.errors import CompanionError
from companion.store.lock import claim_folder, is_held
from tests.store.samples import read_only

HOLDER = """
import sys, pathlib
from companion.store.lock import claim_folder
with claim_folder(pathlib.Path(sys.argv[1])):
    print("sqlite3" in sys.modules, flush=True)
    input()
"""


def test_a_second_claim_is_refused_until_the_first_ends(folder):
    with claim_folder(folder):
        assert is_held(folder)
        with pytest.raises(CompanionError, match="already using the data folder"), claim_folder(folder):
            pass
    assert not is_held(folder)


def test_another_process_holds_its_claims_until_it_is_killed(folder):
    command = [sys.executable, "-c", HOLDER, str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "False\n"
        with pytest.raises(CompanionError, match="data folder"), claim_folder(folder / ".." / folder.name):
            pass
        assert is_held(folder)
        holder.kill()
    assert not is_held(folder)


@pytest.mark.parametrize("inside", [".", "missing"])
def test_a_folder_on_a_read_only_disk_can_be_claimed(folder, inside):
    with read_only(folder), claim_folder(folder / inside):
        assert is_held(folder / inside)


def test_asking_makes_nothing(folder):
    assert not is_held(folder / "missing")
    assert not list(folder.iterdir())
