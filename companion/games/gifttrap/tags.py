"""The tags that belong to GiftTRAP."""

from companion.games.gifttrap.pieces import (
    BAGS,
    EXPERT_CARDS,
    GET_TOKENS,
    GRID_PLACES,
    NO_MATCH,
    PACK_PRICES,
    TRAPPED,
    pack_name,
    verdict_name,
)
from companion.games.prompts import Option
from companion.games.tags import TagSet


def give_token(bag: str, place: int) -> str:
    return f"give:{bag}:{place}"


def tag_sets() -> list[TagSet]:
    verdicts = [Option(f"verdict:{verdict}", verdict_name(verdict)) for verdict in (*GET_TOKENS, NO_MATCH)]
    cards = [Option(f"expert:{card}", f"{name} card") for card, name in EXPERT_CARDS.items()]
    trapped = Option(f"verdict:{TRAPPED}", verdict_name(TRAPPED))
    packs = [Option(f"pack:{pack}", pack_name(pack).capitalize()) for pack in PACK_PRICES]
    return [
        TagSet("verdict", "GiftTRAP verdicts", verdicts),
        TagSet("expert", "Expert cards", [*cards, trapped], several=True),
        TagSet("pack", "Gift packs", packs),
        *(_bag_of_tokens(bag) for bag in BAGS),
    ]


def _bag_of_tokens(bag: str) -> TagSet:
    tokens = [Option(give_token(bag, place), f"{bag.capitalize()} GIVE {place}") for place in GRID_PLACES]
    return TagSet(f"give-{bag}", f"{bag.capitalize()} bag", tokens, group="GIVE tokens")
