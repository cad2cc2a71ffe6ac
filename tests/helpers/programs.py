"""Finding the system programs that some tests need."""

import shutil

import pytest


def need(*names):
    """The path of the first of these programs that is installed; otherwise the test is skipped."""
    for name in names:
        if path := shutil.which(name):
            return path
    pytest.skip(f"needs the program {names[0]}")
