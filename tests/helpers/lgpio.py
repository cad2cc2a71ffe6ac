"""A stand-in for the kernel behind lgpio."""

from types import SimpleNamespace


class Lgpio:
    BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 3, 1, 2
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    error = type("error", (Exception,), {})

    def __init__(self, labels):
        self.labels = labels
        self.opened = []
        self.modes, self.levels, self.waves, self.alerts = {}, {}, {}, {}

    def gpiochip_open(self, number):
        if self.labels[number] is None:
            raise self.error("can not open gpiochip")
        self.opened.append(number)
        return number

    def gpiochip_close(self, handle):
        self.opened.remove(handle)

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_claim_input(self, handle, pin, flags=0):
        self.modes[pin], self.levels[pin] = flags, flags & self.SET_PULL_UP

    def gpio_claim_output(self, handle, pin):
        self.modes[pin], self.levels[pin] = 2, 0

    def gpio_claim_alert(self, handle, pin, edges, flags):
        self.modes[pin] = flags

    def gpio_free(self, handle, pin):
        del self.modes[pin]

    def gpio_get_mode(self, handle, pin):
        return self.modes[pin]

    def gpio_read(self, handle, pin):
        return self.levels[pin]

    def gpio_write(self, handle, pin, level):
        self.levels[pin] = level

    def tx_pwm(self, handle, pin, hertz, duty):
        self.waves[pin] = (hertz, duty)

    def callback(self, handle, pin, edges, function):
        self.alerts[pin] = function
        return SimpleNamespace(cancel=lambda: self.alerts.pop(pin))
