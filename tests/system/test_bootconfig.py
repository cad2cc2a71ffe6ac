import pytest

from companion.system.bootconfig import missing_lines

SPI, I2C, SPEED = "dtparam=spi=on", "dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("#dtparam=spi=on\n#dtparam=i2c_arm=on\ndtparam=audio=on", [SPI, I2C, SPEED]),
        (f"{SPI}\r\n{I2C}\r\n{SPEED}\r\n", []),
        ("dtparam=spi,i2c=yes,i2c_baudrate=100000", []),
        (f"{SPI}\n{I2C}\n{SPEED}\ndtparam=spi=off", [SPI]),
        (f"[cm4]\n{SPI}\n[all]\n{I2C}", [SPI, SPEED]),
        (f"{SPI}\n{I2C}\n{SPEED}\n[pi5]\n{SPI}\ndtparam=i2c_arm=off", [I2C]),
    ],
)
def test_only_what_holds_on_every_model_counts(text, missing):
    assert missing_lines(text) == missing
