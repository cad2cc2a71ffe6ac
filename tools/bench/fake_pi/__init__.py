"""A Raspberry Pi's device nodes, faked beneath the real lgpio, spidev, smbus2 and evdev. It needs Linux and gcc."""
