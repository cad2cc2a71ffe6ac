"""Ways to spoil good input."""

from collections.abc import Sequence
from random import Random

PIECES = [
    *"\"'“”,;\t\n\r=[]{}#.:-\\ 0\0\2\3",
    '"""',
    "1e999",
    "-1",
    "9" * 5000,
    "true",
    "\\ud800",
    "[" * 900,
    "李",
    "²",
]
ODD_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    2**63,
    -(10**30),
    1.0,
    1e308,
    "",
    " ",
    "\0",
    "x" * 3000,
    "uid:",
    "uid:zz",
    "<b>",
]


def mangled(data: bytes, random: Random) -> bytes:
    for _ in range(random.randint(1, 4)):
        at, elsewhere = random.randint(0, len(data)), random.randint(0, len(data))
        piece = random.choice(
            [random.choice(PIECES).encode(), data[elsewhere : elsewhere + 30], random.randbytes(1), b""]
        )
        data = data[:at] + piece + data[at + random.choice([0, 0, 1, 8]) :]
    return data


def any_json(random: Random, words: Sequence[str], depth: int = 2) -> object:
    """`words` are those that mean something just now."""
    match random.randrange(6 if depth else 4):
        case 0 | 1:
            return random.choice(words)
        case 2:
            return random.randint(0, 12)
        case 3:
            return random.choice(ODD_VALUES)
        case 4:
            return [any_json(random, words, depth - 1) for _ in range(random.randrange(4))]
    return {random.choice(words): any_json(random, words, depth - 1) for _ in range(random.randrange(3))}
