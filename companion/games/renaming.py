"""The action `rename`, as every game that has it offers it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.games.people import ask_other_name
from companion.games.prompts import choose_player
from companion.games.rules import PEOPLE_MENU, Action, ActionDialog, Fact, Rules
from companion.messages import Text, _
from companion.people.names import newcomer_name, seated_name

RENAME = "rename"
# The keys of facts' data that hold a name, or a list of names.
NAME_KEYS = ("player", "players", "victim", "partner", "other", "giver", "givers", "receiver", "dealer", "winners")


class Rename(Struct, forbid_unknown_fields=True):
    player: str
    name: str


def rename_action(rules: Rules[Any], everyone: Sequence[str], change: Callable[[str, str], None]) -> Action:
    """`everyone` includes those who have left. `change` puts the new name in the old one's place in the state."""

    def do(wanted: Rename) -> None:
        old = seated_name(wanted.player, everyone)
        new = newcomer_name(wanted.name, [name for name in everyone if name != old])
        change(old, new)
        rules.facts.append(Fact(RENAME, data={"old": old, "new": new}))

    def ask(known: Sequence[str] = ()) -> ActionDialog:
        old = yield from choose_player("player", _("Whose name?"), rules.names())
        return {"player": old, "name": (yield from ask_other_name(old, everyone, known))}

    return Action(
        name=RENAME,
        label=_("Change a name"),
        do=do,
        arguments=Rename,
        ask=ask,
        ask_with_people=ask,
        menu=None if rules.state.over else PEOPLE_MENU,
        keeps_draft=True,
    )


def describe_rename(fact: Fact) -> Text:
    return _("{name} is now called {other}", name=fact.data["old"], other=fact.data["new"])


def with_latest_names(facts: Sequence[Fact]) -> list[Fact]:
    """The facts, with everyone under the name that they have at the end."""
    latest: dict[str, str] = {}
    renamed = []
    for fact in reversed(facts):
        if fact.kind == RENAME and not fact.text:
            latest[fact.data["old"]] = latest.get(fact.data["new"], fact.data["new"])
        renamed.append(replace(fact, data=_renamed(fact.data, latest)) if latest else fact)
    return renamed[::-1]


def _renamed(value: Any, latest: dict[str, str], is_name: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, latest, key in NAME_KEYS) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, latest, is_name) for each in value]
    return latest.get(value, value) if is_name else value
