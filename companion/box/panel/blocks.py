"""The pieces that a page is stacked from. Each knows its height, its words and how to draw itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from PIL import Image, ImageDraw

from companion.box.panel.screen import Row
from companion.box.panel.type import SMALL, Face, Line, wrap

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
BESIDE_DIE = 4
SCROLL_BAR = 4
TICK_BOX = 10


class Block(Protocol):
    @property
    def height(self) -> int: ...

    def words(self, cursor: int) -> list[str]: ...

    def draw(self, image: Image.Image, left: int, top: int, cursor: int) -> None: ...


def height_of(lines: Sequence[Line | Block]) -> int:
    """With a blank row of pixels between each and the next."""
    return sum(line.height + 1 for line in lines) - 1 if lines else 0


@dataclass(frozen=True)
class Text:
    lines: Sequence[Line]
    width: int
    banner: bool = False  # dark on light

    @property
    def height(self) -> int:
        return height_of(self.lines) + self.banner

    def words(self, cursor: int) -> list[str]:
        return [line.text for line in self.lines]

    def draw(self, image: Image.Image, left: int, top: int, cursor: int) -> None:
        if self.banner:
            image.paste(1, (left, top, left + self.width, top + self.height))
            top += 1
        for line in self.lines:
            line.draw(image, left + (self.width - line.width) // 2, top, ink=not self.banner)
            top += line.height + 1


class DieAndNews:
    """The die, with what it did beside it."""

    def __init__(self, pips: int, size: int, news: str, face: Face, width: int) -> None:
        self._pips, self._size = pips, size
        self._lines = wrap(news, face, width - size - BESIDE_DIE)
        self.height = max(size, height_of(self._lines))

    def words(self, cursor: int) -> list[str]:
        return [f"[{self._pips}]", *(line.text for line in self._lines)]

    def draw(self, image: Image.Image, left: int, top: int, cursor: int) -> None:
        pen, size = ImageDraw.Draw(image), self._size
        pen.rounded_rectangle((left, top, left + size - 1, top + size - 1), radius=3, fill=1)
        pip = (size - 7) // 3 - (size > 24)
        pitch = pip + 1 + (size > 24)
        margin = (size - 2 * pitch - pip) // 2
        for place in PIPS[self._pips]:
            x, y = left + margin + place % 3 * pitch, top + margin + place // 3 * pitch
            pen.ellipse((x, y, x + pip - 1, y + pip - 1), fill=0)
        top += (self.height - height_of(self._lines) + 1) // 2
        for line in self._lines:
            line.draw(image, left + size + BESIDE_DIE, top)
            top += line.height + 1


class List:
    """A window on the options. Its height is that of the tallest, so nothing jumps as the cursor moves."""

    def __init__(self, rows: Sequence[Row], shown: int, face: Face, width: int) -> None:
        self._rows, self._width = rows, width
        self._shown = min(shown, len(rows))
        self._indent = 2 + TICK_BOX * any(row.ticked is not None for row in rows)
        self._labels = [wrap(row.label, face, width - self._indent - SCROLL_BAR - 1) for row in rows]
        self._details = [wrap(row.detail, SMALL, width) for row in rows]
        self._row_height = max(map(height_of, self._labels)) + 1
        detail_height = max(map(height_of, self._details))
        self.height = self._shown * self._row_height + (detail_height and detail_height + 1)

    def _window(self, cursor: int) -> range:
        """The next option stays in sight, since a press goes there."""
        first = min(max(cursor - max(self._shown - 2, 0), 0), len(self._rows) - self._shown)
        return range(first, first + self._shown)

    def words(self, cursor: int) -> list[str]:
        marks = {None: "", True: "[x] ", False: "[ ] "}
        rows = [
            ("> " if index == cursor else "  ")
            + marks[self._rows[index].ticked]
            + " ".join(line.text for line in self._labels[index])
            for index in self._window(cursor)
        ]
        return rows + [line.text for line in self._details[cursor]]

    def draw(self, image: Image.Image, left: int, top: int, cursor: int) -> None:
        pen, right = ImageDraw.Draw(image), left + self._width
        rows_height = self._shown * self._row_height
        if self._shown < len(self._rows):
            thumb = max(rows_height // len(self._rows), 3)
            thumb_top = top + (rows_height - thumb) * cursor // (len(self._rows) - 1)
            pen.point([(right - 2, y) for y in range(top, top + rows_height, 2)], fill=1)
            pen.rectangle((right - 3, thumb_top, right - 1, thumb_top + thumb - 1), fill=1)
            right -= SCROLL_BAR
        for index in self._window(cursor):
            ink = index != cursor
            if not ink:
                image.paste(1, (left, top, right, top + self._row_height))
            if (ticked := self._rows[index].ticked) is not None:
                box_top = top + (self._row_height - 7) // 2
                pen.rectangle((left + 2, box_top, left + 8, box_top + 6), outline=int(ink))
                if ticked:
                    pen.rectangle((left + 4, box_top + 2, left + 6, box_top + 4), fill=int(ink))
            line_top = top + 1 + (self._row_height - 1 - height_of(self._labels[index])) // 2
            for line in self._labels[index]:
                line.draw(image, left + self._indent, line_top, ink)
                line_top += line.height + 1
            top += self._row_height
        Text(self._details[cursor], self._width).draw(image, left, top + 1, cursor)
