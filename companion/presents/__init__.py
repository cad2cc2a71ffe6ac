"""The presents that the box knows of, each stored once, outside any game."""
