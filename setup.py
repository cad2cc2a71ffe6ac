"""Compiles the catalogues before the package is built. Everything else is in pyproject.toml."""

import runpy

from setuptools import setup

# All of them, because the files' times say nothing in a tree that has been copied.
runpy.run_path("companion/i18n/languages.py")["compile_catalogues"](only_stale=False)
setup()
