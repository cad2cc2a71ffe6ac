"""How Undo names what it took back."""

from typing import Any

from companion.games.prompts import Prompt


def label_answer(prompt: Prompt, value: Any) -> str:
    whose = f"{prompt.player}'s " if prompt.player else ""
    match prompt.kind:
        case "roll":
            return f"{whose}roll"
        case "tile":
            return f"{whose}tile" if value is None else f"{whose}tile {value}"
        case "yesno":
            said = (prompt.press or "yes") if value else (prompt.hold or "no")
        case "choose":
            said = prompt.label_of(value)
        case "many":
            said = ", ".join(map(prompt.label_of, value)) if 0 < len(value) < 3 else f"{len(value)} picked"
        case "notice":
            return prompt.title
    return f'{whose}"{said}"'
