"""Saved games' stories, as text, CSV or one HTML page. Nothing here knows any one game."""
