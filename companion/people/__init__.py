"""The people whom the box knows, each stored once."""
