"""As much of the Pico's `machine` module as the firmware uses."""

from silicon import silicon


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, number, mode=None, pull=None, *, value=None):
        self.number, self._mode, self._pull = number, mode, pull
        if value is not None:
            self.value(value)

    def value(self, level=None):
        if level is None:
            return int(self._pull == Pin.PULL_UP and not silicon.grounded >> self.number & 1)
        if self._mode == Pin.OUT:
            silicon.tell("drive", self.number, int(level))
        return None


class SPI:
    def __init__(self, bus, baudrate, *, sck, mosi, miso):
        for function, pin in ((0, miso), (2, sck), (3, mosi)):  # the RP2040's table of pin functions
            if (pin.number >> 3 & 1, pin.number & 3) != (bus, function):
                raise ValueError("bad SPI pin")
        silicon.tell("route", sck.number, mosi.number, miso.number)

    def write_readinto(self, sent, received):
        received[:] = bytes.fromhex(silicon.ask("spi", sent.hex()))


class WDT:
    def __init__(self, *, timeout):
        if timeout > 8388:
            raise ValueError("timeout exceeds 8388")
        silicon.tell("watch", timeout)

    def feed(self):
        silicon.tell("feed")


class Memory:
    def __getitem__(self, address):
        return 0x47000000

    def __setitem__(self, address, value):
        silicon.tell("poke", address, value)
        silicon.ask("sleep", 0)


mem32 = Memory()
