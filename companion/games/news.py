"""The words for the facts that the engine itself tells."""

from companion.games.rules import Fact
from companion.messages import Text, _


def describe_shared(fact: Fact) -> Text:
    data = fact.data
    match fact.kind, data:
        case "join", {"player": name}:
            return _("{name} joins", name=name)
        case "sit-out", {"player": name}:
            return _("{name} sits out", name=name)
        case "leave", {"player": name}:
            return _("{name} leaves the game", name=name)
        case "come-back", {"player": name}:
            return _("{name} is back", name=name)
        case "rename" | "renamed", {"old": old, "new": new}:
            return _("{name} is now called {other}", name=old, other=new)
        case "finish", _:
            return _("Finishing now")
        case "name-present", {"number": number}:
            return _("Present {number} has a new description", number=number)
        case "name-gift", {"gift": gift}:
            return _("Gift {gift} has a new name", gift=gift)
        case "update-presents", _:
            return _("The presents are up to date")
    return ""
