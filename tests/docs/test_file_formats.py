"""The manual's examples and its table of settings are true."""

import re
from pathlib import Path

import msgspec
import pytest

from companion.config import Settings
from tests.helpers.sample_files import read

MANUAL = (Path(__file__).parents[2] / "docs/playing/files.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```(?:csv|toml)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize(
    ("name", "example"), list(zip(["tags.csv", "decks.csv", "companion.toml"], EXAMPLES, strict=True))
)
def test_an_example_is_read(name, example):
    assert read(name, example) not in ({}, [], Settings())


def test_every_setting_is_listed_with_its_default():
    rows = re.findall(r"^\| `\[(\w+)\]` \| `(\w+)` \| `(.*?)` \|", MANUAL, re.MULTILINE)
    sections = msgspec.to_builtins(Settings())
    assert {row[:2] for row in rows} == {(section, key) for section, keys in sections.items() for key in keys}
    written = "".join(f"{section}.{key} = {default}\n" for section, key, default in rows)
    assert read("companion.toml", written) == Settings()
