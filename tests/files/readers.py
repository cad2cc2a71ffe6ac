"""Each sample file with the parser that reads it."""

from pathlib import Path

from companion.files.decks import parse_decks
from companion.files.party import parse_party
from companion.files.settings import parse_settings
from companion.files.tags import parse_tags

SAMPLES = Path(__file__).parent / "samples"
PARSERS = {
    "tags.csv": parse_tags,
    "decks.csv": parse_decks,
    "gifts-galore.toml": parse_party,
    "gifttrap.toml": parse_party,
    "companion.toml": parse_settings,
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def read(name, content=None):
    content = sample(name) if content is None else content
    return PARSERS[name](content.encode() if isinstance(content, str) else content, name)


def edited(name, old, new):
    assert old in sample(name)
    return sample(name).replace(old, new)
