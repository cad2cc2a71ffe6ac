"""Python imports this before the command, which therefore needs no change."""

import os

if descriptor := os.environ.pop("FAKE_PI_CONTROL", None):  # not again in a program that the command starts
    from tools.bench.fake_pi.parts import attach

    attach(int(descriptor))
