"""What can be done outside the prompt. Each action checks everything before it changes anything."""

from typing import TYPE_CHECKING

from companion.games.gifts_galore.actions.corrections import Corrections
from companion.games.gifts_galore.actions.people import PeopleActions
from companion.games.gifts_galore.actions.play import PlayActions
from companion.games.rules import Action

if TYPE_CHECKING:
    from companion.games.gifts_galore.standard import Standard


def all_actions(rules: "Standard") -> list[Action]:
    return [action for group in (Corrections, PeopleActions, PlayActions) for action in group(rules).actions()]
