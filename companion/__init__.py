"""A referee in a box for the board games Gifts Galore and GiftTRAP."""

__version__ = "1.0.0"
