"""Choices made in the box's menu, which outlast a restart."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.box.gestures import HOLD_SECONDS
from companion.config import PanelType
from companion.store import Store

KEY = "preferences"


class Preferences(Struct, frozen=True):
    """The stored choices."""

    sound: bool = True
    voice: bool = True
    voice_added: bool = False  # the voice was switched on here, whatever the settings file says
    locked: bool = False
    hold_seconds: float = HOLD_SECONDS
    pause_in_game: tuple[int, float] | None = None  # a game's id, and the pause chosen while it was open
    # Chosen in the self-test, with the settings' type at the time: a later change to the settings wins.
    panel: tuple[PanelType, PanelType] | None = None


def preferences(store: Store) -> Preferences:
    return store.recall(KEY, Preferences) or Preferences()


def change_preferences(store: Store, **changes: Any) -> None:
    store.remember(KEY, replace(preferences(store), **changes))
