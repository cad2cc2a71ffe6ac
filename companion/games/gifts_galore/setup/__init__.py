"""What Gifts Galore asks, checks and estimates before a game."""
