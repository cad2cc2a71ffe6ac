"""The simulated hardware under other people's drivers, so that it can't merely agree with ours."""

import subprocess
import sys

import pytest
from luma.oled import device as luma_oled
from PIL import Image

from companion.config import Display
from companion.devices.reader.rc522 import Rc522
from companion.devices.reader.registers import FallbackRegisters, import_mfrc522
from companion.errors import BadInput
from companion.sim.hardware import FAULTS
from tests.helpers.drivers import CARD, STICKER, TWIN, Bench, picture
from tools.bench.tutorial import stock_reader


@pytest.fixture
def mfrc522():
    return import_mfrc522() or pytest.skip("needs the mfrc522 package")


@pytest.mark.parametrize("bus_time", [False, True])
@pytest.mark.parametrize("uid", [STICKER, TWIN])
def test_the_stock_package_misreads_both_stickers_as_builders_report(mfrc522, uid, bus_time):
    hardware = Bench(power_on=False, bus_time=bus_time).hardware
    hardware.place(uid)
    assert stock_reader(hardware).read_id_no_block() == 584193258143


def test_the_crc_coprocessor_gives_the_standards_example(mfrc522):
    assert stock_reader(Bench(power_on=False).hardware).READER.CalulateCRC([0x12, 0x34]) == [0x26, 0xCF]


def test_waiting_takes_60_times_fewer_transfers_than_the_stock_loop(mfrc522):
    def rate(box, job):
        transfers, started = box.hardware.spi_transfers, box.clock.now()
        job()
        return (box.hardware.spi_transfers - transfers) / (box.clock.now() - started)

    stock, ours = Bench(power_on=False, bus_time=True), Bench(bus_time=True)
    baseline = rate(stock, stock_reader(stock.hardware).read_id_no_block)
    assert baseline >= 60 * rate(ours, lambda: ours.wait(5)) > 0


def test_our_driver_subclasses_the_package_and_leaves_no_stand_in_modules(mfrc522):
    assert issubclass(Rc522, mfrc522.MFRC522)
    assert all(sys.modules[name].__spec__ for name in {"RPi", "RPi.GPIO", "spidev"} & set(sys.modules))
    numbers = {
        name: value for name, value in vars(FallbackRegisters).items() if isinstance(value, int) and name[0] != "_"
    }
    assert numbers == {name: getattr(mfrc522.MFRC522, name) for name in numbers}


ELSEWHERE = """
import errno, sys
import gpiozero.pins.mock, PIL.Image  # these pick their own modules by platform
del errno.EREMOTEIO
sys.platform = "darwin"
sys.modules.update(mfrc522=None, smbus2=None, fcntl=None, termios=None)
from companion.devices.reader import rc522
from companion.devices.reader import registers
from tests.helpers.drivers import Bench, STICKER, picture
assert rc522.Rc522.__base__ is registers.FallbackRegisters
box = Bench(faults=["display-unplugged"])
box.hardware.fault("display-unplugged", False)
box.tap(STICKER)
print(box.show(picture(1)), box.pixels == picture(1), *box.taps)
box.drivers.close()
"""


def test_the_same_drivers_run_without_linux_or_the_mfrc522_package(pytestconfig):
    command = [sys.executable, "-c", ELSEWHERE]
    result = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath, check=False)
    assert (result.stderr, result.stdout) == ("", f"{Bench().show(picture(1))} True {STICKER}\n")


@pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")
@pytest.mark.skipif(not hasattr(Image.Image, "getdata"), reason="luma's own display() needs an older Pillow")
@pytest.mark.parametrize(("panel_type", "cost"), [("ssd1306", 1034), ("ssd1309", 1034), ("sh1106", 1080)])
def test_the_panel_decodes_lumas_own_frames(panel_type, cost):
    hardware = Bench(power_on=False, display=Display(type=panel_type)).hardware
    luma = getattr(luma_oled, panel_type)(hardware.open_panel(1, 0x3C))
    before = hardware.i2c_bytes
    luma.display(Image.frombytes("1", (128, 64), picture(1)))
    assert (hardware.panel.image().tobytes(), hardware.i2c_bytes - before) == (picture(1), cost)


def test_a_collision_is_placed_and_can_be_resolved_bit_by_bit():
    box = Bench()
    chip = Rc522(box.hardware.open_spi(0, 0), 33, box.hardware.wait_for_air)
    box.hardware.place("10203040")
    box.hardware.place("14203040")

    def send(frame, framing):
        for write in ([0x02, 0x00], [0x14, 0x80], [0x12, *frame], [0x02, 0x0C], [0x1A, 0x80 | framing]):
            chip.spi.xfer2(write)
        return bytes(chip.Read_MFRC522(0x09) for _ in range(chip.Read_MFRC522(0x0A))).hex()

    assert send([0x26], 0x07) == "0400"
    send([0x93, 0x20], 0x00)
    assert (chip.Read_MFRC522(0x06) & 0x08, chip.Read_MFRC522(0x0E) & 0x3F) == (0x08, 3)
    assert send([0x93, 0x23, 0x04], 0x33) == "1020304044"  # the three bits that were sent are not sent back


def test_the_box_recovers_from_every_fault():
    box = Bench()
    for seed, name in enumerate(FAULTS):
        box.fault(name, 0.5)
        box.wait(1.5)
        box.events.clear()
        box.tap(CARD)
        box.press()
        box.show(picture(seed))
        assert (box.taps, len(box.edges), box.pixels) == ([CARD], 2, picture(seed)), name


@pytest.mark.parametrize(
    ("handle", "value", "words"),
    [("place", "04a1b2", "4, 7 or 10"), ("lift", "zz", "hex"), ("down", "red", "big"), ("fault", "x", "reader-reset")],
)
def test_a_wrong_name_is_refused_with_the_right_ones(handle, value, words):
    with pytest.raises(BadInput, match=words):
        getattr(Bench(power_on=False).hardware, handle)(value)


def test_pins_keep_no_history():
    box = Bench()
    for _ in range(20):
        box.drivers.cue("taken")
        box.press()
    assert max(len(pin.states) for pin in box.hardware.pin_factory.pins.values()) == 1
