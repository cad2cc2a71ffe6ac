"""QR codes for the panel. The smaller the code, the wider the quiet margin that cameras need round it."""

import re
from collections.abc import Sequence

from PIL import Image

from companion.box.panel.layout import QR_SIZE

LEAST_MARGIN = 2
WIFI_PREFIX = "WIFI:T:WPA"
SHORT_LINK = r"http://[0-9.:]+/[jh]/[A-Z0-9]+"


def modules_of(content: str) -> Sequence[Sequence[int]]:
    """Capitals and digits take two thirds of the room of other text, which saves a size: 25 modules, not 29."""
    import segno

    spellings: list[str | list[str]] = [content]
    if re.fullmatch(SHORT_LINK, content):
        spellings.append(content.upper())  # the server takes /J/ and /H/ too
    elif content.startswith(WIFI_PREFIX):
        spellings.append([WIFI_PREFIX, content.removeprefix(WIFI_PREFIX)])  # the same text, in two segments
    return min((segno.make_qr(each, error="l").matrix for each in spellings), key=len)  # type: ignore[arg-type]


def draw_qr(image: Image.Image, content: str) -> None:
    """Dark on light, which is how cameras expect it."""
    modules = modules_of(content)
    scale = max((QR_SIZE - 2 * LEAST_MARGIN) // len(modules), 1)
    margin = (QR_SIZE - scale * len(modules)) // 2
    image.paste(1, (0, 0, QR_SIZE, QR_SIZE))
    for row, cells in enumerate(modules):
        for column, dark in enumerate(cells):
            if dark:
                left, top = margin + column * scale, margin + row * scale
                image.paste(0, (left, top, left + scale, top + scale))
