"""The board, and teaching it to the box."""
