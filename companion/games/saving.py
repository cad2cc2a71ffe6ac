"""States and facts as JSON. A person is saved as their name, and gets their id back as the game is read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import convert, json
from msgspec.structs import replace

from companion.games.rules import Fact, SeatedState, State, Step
from companion.people.names import Name, first_id, name_as_text

S = TypeVar("S", bound=State)
ID, NAME = "#", "name"  # the keys of a person in a fact's data, which has no types to go by
# Where the built-in games' facts had plain names, before format 3.
NAME_KEYS = ("player", "players", "victim", "partner", "other", "giver", "givers", "receiver", "dealer", "winners")

encode = json.Encoder(enc_hook=name_as_text).encode


def names_in(state: State) -> list[Name]:
    return state.names if isinstance(state, SeatedState) else []


def decode_state(saved: bytes | Mapping[str, Any], type: type[S], names: Mapping[str, Name]) -> S:
    """`names` has the person for each name as it was saved."""

    def person(_type: object, name: str) -> Name:
        return names.get(name) or Name(name)

    if isinstance(saved, Mapping):
        state = convert(saved, type, str_keys=True, dec_hook=person)
    else:
        state = json.decode(saved, type=type, dec_hook=person)
    for at, step in enumerate(state.agenda):
        args = tuple(person(Name, arg) if place in step.names else arg for place, arg in enumerate(step.args))
        state.agenda[at] = Step(step.name, args, step.names)
    return state


def with_names(state: S, names: Sequence[Name]) -> S:
    """The state with these people in its seats: itself if it has them already, and otherwise a copy."""
    pairs = list(zip(names_in(state), names, strict=True))
    if all((old, old.id) == (new, new.id) for old, new in pairs):
        return state
    return decode_state(encode(state), type(state), dict(pairs))


def mark_names_in_steps(state: dict[str, Any], words: Mapping[str, int]) -> None:
    """For upgrading a state from before people had ids. `words` says how many of a step's first arguments aren't."""
    names = [player["name"] for player in state["players"]]
    for step in state["agenda"]:
        name, args = step[0], step[1] if len(step) > 1 else []
        step[:] = [name, args, [at for at, arg in enumerate(args) if arg in names and at >= words.get(name, 0)]]


def encode_facts(facts: Sequence[Fact]) -> bytes:
    return json.encode(facts, enc_hook=lambda name: {ID: name.id, NAME: name_as_text(name)})


def decode_facts(saved: bytes, names: Sequence[Name]) -> list[Fact]:
    """Anyone who is among `names` is called as they are there."""
    now = {name.id: name for name in names}

    def read(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(read, value))
        if not isinstance(value, dict):
            return value
        if value.keys() == {ID, NAME}:
            return now.get(value[ID]) or Name(value[NAME], value[ID])
        return {key: read(each) for key, each in value.items()}

    return [replace(fact, data=read(fact.data)) for fact in json.decode(saved, type=list[Fact])]


def with_latest_names(newest_first: Iterable[Fact], names: Sequence[Name]) -> Iterator[Fact]:
    """For a game that was begun before people had ids."""
    now, changed = {name.id: name for name in names}, dict[str, str]()

    def renamed(value: Any, is_name: bool = False) -> Any:
        if isinstance(value, dict):
            return {key: renamed(each, key in NAME_KEYS) for key, each in value.items()}
        if isinstance(value, list):
            return [renamed(each, is_name) for each in value]
        if not is_name or type(value) is not str:
            return value
        return now.get(first_id(latest := changed.get(value, value)), latest)

    for fact in newest_first:
        if names and fact.kind == "rename" and not fact.text:
            changed[fact.data["old"]] = changed.get(fact.data["new"], fact.data["new"])
        yield replace(fact, data=renamed(fact.data))
