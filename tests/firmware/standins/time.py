"""The Pico's clock. Its ticks wrap at 30 bits, where those of MicroPython on a PC have 62."""

from silicon import silicon

PERIOD = 1 << 30


def ticks_ms():
    return silicon.milliseconds % PERIOD


def ticks_diff(end, start):
    return (end - start + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_us(microseconds):
    silicon.ask("sleep", microseconds)


def sleep_ms(milliseconds):
    sleep_us(1000 * milliseconds)
