"""Gifts Galore: a board game that paces a family's present-opening."""

from companion.games.gifts_galore.game import GiftsGalore

GAME = GiftsGalore()
