"""Putting Arabic and Hebrew into the order and the shapes in which they are drawn."""

import re
import unicodedata

from companion.messages import RIGHT_TO_LEFT, has_right_to_left

LETTER = RIGHT_TO_LEFT
# One name or phrase. A comma, colon or number after it belongs to the sentence around it.
RUN = f"{LETTER}(?:[ \u00a0\u200c\u200d'\"-]*{LETTER})*"  # compiled only if it is needed


def as_drawn(line: str) -> str:
    """The line's letters from left to right."""
    if not has_right_to_left(line):
        return line
    if any(unicodedata.bidirectional(letter) == "L" for letter in line):
        return re.sub(RUN, lambda run: _from_the_right(run[0]), line)
    return _from_the_right(line)


def _from_the_right(words: str) -> str:
    from arabic_reshaper import reshape
    from bidi.algorithm import get_display

    # Vowel marks are optional in both scripts, and the panel has no room above or below a letter.
    letters = "".join(letter for letter in unicodedata.normalize("NFC", words) if not unicodedata.combining(letter))
    return str(get_display(reshape(letters), base_dir="R"))
