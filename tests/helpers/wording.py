"""Messages as finished words, so that tests can read them."""

from copy import copy

import msgspec

from companion.messages import Message, Wording


def worded(value, brevity=0):
    """A copy with every message in it worded: in full, or as on the panel with a brevity of 1."""
    if isinstance(value, Message):
        return Wording(brevity).say(value)
    if isinstance(value, list | tuple):
        return type(value)(worded(each, brevity) for each in value)
    if isinstance(value, dict):
        return {key: worded(each, brevity) for key, each in value.items()}
    if isinstance(value, msgspec.Struct):
        value = copy(value)
        for name in value.__struct_fields__:
            msgspec.structs.force_setattr(value, name, worded(getattr(value, name), brevity))
    return value


def as_json(view):
    """A view as a page is sent it."""
    return msgspec.json.decode(msgspec.json.encode(view, enc_hook=str))
