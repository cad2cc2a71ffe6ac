"""An OLED controller that turns the bytes written to it into pixels."""

import random
import threading

from PIL import Image

from companion.config import PanelType

WIDTH, HEIGHT, PAGES = 128, 64, 8
HORIZONTAL, PAGED = 0, 2

# How many bytes follow each command that takes any. An SH1106 lacks some, and reads their bytes as commands.
SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
ARGUMENTS: dict[PanelType, dict[int, int]] = {
    "ssd1306": {**SHARED_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "ssd1309": {**SHARED_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "sh1106": {**SHARED_ARGUMENTS, 0xAD: 1},
}


class Panel:
    """A simulated OLED controller and its glass."""

    def __init__(self, controller: PanelType, upside_down: bool = False) -> None:
        self.plugged_in = True
        self.readable = True  # some boards leave the controller's data output unconnected
        self._upside_down = upside_down
        self._lock = threading.Lock()
        self.power_up(controller)

    def power_up(self, controller: PanelType | None = None) -> None:
        """Dark, with junk in its memory, until it is set up."""
        with self._lock:
            self.controller: PanelType = controller or self.controller
            self._columns = 132 if self.controller == "sh1106" else WIDTH
            self._memory = bytearray(random.Random(0).randbytes(self._columns * PAGES))
            self.contrast = 0x7F
            self._lit = self._mirrored = self._flipped = self._inverted = False
            self._pumped = self.controller != "ssd1306"  # only it needs telling to make its own high voltage
            self._mode, self._page, self._column = PAGED, 0, 0
            self._column_window, self._page_window = (0, WIDTH - 1), (0, PAGES - 1)
            self._command: list[int] = []

    @property
    def on(self) -> bool:
        return self.plugged_in and self._lit and self._pumped

    def image(self) -> Image.Image:
        """What someone looking at the box sees."""
        with self._lock:
            if not self.on:
                return Image.new("1", (WIDTH, HEIGHT))
            margin = (self._columns - WIDTH) // 2
            columns = bytearray(WIDTH * PAGES)
            for page in range(PAGES):
                start = page * self._columns + margin
                columns[page::PAGES] = self._memory[start : start + WIDTH]
            if self._inverted:
                columns = bytearray(byte ^ 0xFF for byte in columns)
            image = Image.frombytes("1", (HEIGHT, WIDTH), bytes(columns), "raw", "1;R")
            image = image.transpose(Image.Transpose.TRANSPOSE)
            # The glass on these boards is bonded so that both scan directions must be reversed.
            if self._mirrored == self._upside_down:
                image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            if self._flipped == self._upside_down:
                image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            return image

    def status(self) -> int:
        if not self.readable:
            return 0xFF
        return 0x00 if self._lit else 0x40

    def write(self, message: bytes) -> None:
        """One I2C write: a control byte, then commands or pixels."""
        with self._lock:
            if message[0] & 0x40:
                self._store(message[1:])
                return
            for byte in message[1:]:
                self._command.append(byte)
                if len(self._command) > ARGUMENTS[self.controller].get(self._command[0], 0):
                    self._obey(*self._command)
                    self._command = []

    def _store(self, pixels: bytes) -> None:
        for byte in pixels:
            if self._column < self._columns:
                self._memory[self._page * self._columns + self._column] = byte
            if self.controller == "sh1106" or self._column != self._column_window[1]:
                self._column += 1
                continue
            self._column = self._column_window[0]
            if self._mode == HORIZONTAL:
                self._page = self._page_window[0] if self._page == self._page_window[1] else (self._page + 1) % PAGES

    def _obey(self, code: int, *arguments: int) -> None:
        match code, arguments:
            case 0x20, (mode,):
                self._mode = mode & 3
            case 0x21, (first, last):
                self._column_window, self._column = (first & 0x7F, last & 0x7F), first & 0x7F
            case 0x22, (first, last):
                self._page_window, self._page = (first & 7, last & 7), first & 7
            case 0x81, (contrast,):
                self.contrast = contrast
            case 0x8D, (pump,):
                self._pumped = bool(pump & 0x04)
            case ((0xA0 | 0xA1), _):
                self._mirrored = code == 0xA1
            case ((0xA6 | 0xA7), _):
                self._inverted = code == 0xA7
            case ((0xAE | 0xAF), _):
                self._lit = code == 0xAF
            case ((0xC0 | 0xC8), _):
                self._flipped = code == 0xC8
            case _ if code < 0x10:
                self._column = self._column & 0xF0 | code
            case _ if code < 0x20:
                self._column = self._column & 0x0F | (code & 0x0F) << 4
            case _ if 0xB0 <= code < 0xB0 + PAGES:
                self._page = code & 7
