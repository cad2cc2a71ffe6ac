"""The pad's wiring, as GP numbers. hardware/pad.yml draws it, and a test compares the two."""

SPI_BUS = 0
MISO = 16
SELECT = 17
SCK = 18
MOSI = 19
RESET = 20
BUTTON = 15
LIGHT = 10
