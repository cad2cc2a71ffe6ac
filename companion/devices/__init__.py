"""Drivers. They post events and show what they are given; none knows a game."""
