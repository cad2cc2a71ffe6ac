import pytest
import zxingcpp
from PIL import Image, ImageOps

from companion.box.panel.layout import QR_SIZE
from companion.box.panel.qr import draw_qr
from companion.daemon.network import HOTSPOT_NAME, PASSWORD_LETTERS


@pytest.mark.parametrize(
    ("content", "margin"),
    [
        ("http://192.168.100.123:8080/j/HK4PW", 7),
        ("http://192.168.100.123:65535/h/R7TXC3MA", 7),
        (f"WIFI:T:WPA;S:{HOTSPOT_NAME};P:{'k' * PASSWORD_LETTERS};;", 7),
        (f"WIFI:T:WPA;S:{HOTSPOT_NAME};P:dw4kx9fjpt;;", 3),  # a password from an earlier release
    ],
)
def test_a_code_is_drawn_at_double_size_with_the_rest_of_the_height_for_its_margin(content, margin):
    image = Image.new("1", (QR_SIZE, QR_SIZE))
    draw_qr(image, content)
    assert ImageOps.invert(image.convert("L")).getbbox() == (margin, margin, QR_SIZE - margin, QR_SIZE - margin)
    on_a_dark_panel = ImageOps.scale(ImageOps.expand(image.convert("L"), 10), 4)
    [read] = zxingcpp.read_barcodes(on_a_dark_panel)
    assert read.text == (content.upper() if content.startswith("http") else content)
