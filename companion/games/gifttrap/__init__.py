"""GiftTRAP: guess which gift each friend wants. The rules' ids (GT-1 and on) are listed in docs/playing/rules.md."""

from companion.games.gifttrap.game import GiftTrap

GAME = GiftTrap()
