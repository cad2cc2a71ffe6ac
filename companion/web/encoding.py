"""JSON for the pages. Messages become words here, in the current language, and nowhere earlier."""

from msgspec import json

from companion.messages import Wording
from companion.people.names import Name

_WORDING = Wording(isolates=True)
_ENCODER = json.Encoder(enc_hook=lambda text: str(text if isinstance(text, Name) else _WORDING.say(text)))


def encode(value: object) -> bytes:
    return _ENCODER.encode(value)
