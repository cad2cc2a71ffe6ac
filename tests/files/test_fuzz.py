"""Whatever a file holds, it is read or refused by name. Nothing else is raised."""

import random
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import BadInput, BadValue
from companion.files.party import party_from
from tests.helpers.sample_files import PARSERS, read, sample

PIECES = [*"\"'“”,;\t\n\r=[]{}#.:-\\ 0", "\0", '"""', "1e999", "-1", "9" * 5000, "true", "\\ud800", "[[", "李", "²"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "ring", "x"]), inner),
    max_leaves=5,
)


def mutated(data, chance):
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice(
            [chance.choice(PIECES).encode()] * 4 + [b"", data[other : other + 30], chance.randbytes(1)]
        )
        data = data[:at] + piece + data[at + chance.choice([0, 0, 1, 8]) :]
    return data


@pytest.mark.parametrize("name", PARSERS)
def test_mutated_files(name):
    clean, refused = sample(name).encode(), 0
    for seed in range(600):
        try:
            read(name, mutated(clean, random.Random(seed)))
        except BadInput as error:
            assert str(error).startswith(name), seed
            assert max(map(len, str(error).splitlines())) < 400, seed
            refused += 1
    assert 100 < refused < 600


@pytest.mark.parametrize("name", ["gifts-galore.toml", "gifttrap.toml"])
@given(data=st.data())
def test_any_json_in_any_key_of_a_party(name, data):
    party = tomllib.loads(sample(name))
    table = data.draw(st.sampled_from([party, party["players"][0]]))
    table[data.draw(st.sampled_from(sorted(table)))] = data.draw(JSON)
    with suppress(BadValue):
        assert party_from(party).game == name.removesuffix(".toml")


@pytest.mark.parametrize(
    ("name", "start", "piece", "end"),
    [
        ("gifttrap.toml", "", "a.", "a = 1"),
        ("gifttrap.toml", "a = ", "[", ""),
        ("gifttrap.toml", "a = ", "“ ", ""),
        ("gifttrap.toml", "a = ", "9", ""),
        ("tags.csv", "uid,meaning\n", '"', ""),
        ("tags.csv", "uid,meaning\n", "1", ",tile:1"),
        ("tags.csv", "", ",", ""),
    ],
)
def test_endless_input_is_refused(name, start, piece, end):
    with pytest.raises(BadInput):
        read(name, start + piece * 200_000 + end)
