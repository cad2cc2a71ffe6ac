"""The tags that belong to GiftTRAP."""

from companion.games.gifttrap.pieces import (
    BAG_NAMES,
    BAGS,
    EXPERT_CARDS,
    GET_TOKENS,
    GRID_PLACES,
    NO_MATCH,
    PACK_PRICES,
    TRAPPED,
    VERDICT_NAMES,
    bag_label,
    pack_name,
)
from companion.games.prompts import Option
from companion.games.rules import Menu
from companion.games.tags import TagSet
from companion.messages import _, capitalised

GIVE_TOKENS = Menu("give-tokens", _("GIVE tokens"))


def give_token(bag: str, place: int) -> str:
    return f"give:{bag}:{place}"


def tag_sets() -> list[TagSet]:
    verdicts = [Option(f"verdict:{verdict}", VERDICT_NAMES[verdict]) for verdict in (*GET_TOKENS, NO_MATCH)]
    cards = [Option(f"expert:{card}", _("{card} card", card=name)) for card, name in EXPERT_CARDS.items()]
    trapped = Option(f"verdict:{TRAPPED}", VERDICT_NAMES[TRAPPED])
    packs = [Option(f"pack:{pack}", capitalised(pack_name(pack))) for pack in PACK_PRICES]
    return [
        TagSet("verdict", _("GiftTRAP verdicts"), verdicts),
        TagSet("expert", _("Expert cards"), [*cards, trapped], several=True),
        TagSet("pack", _("Gift packs"), packs),
        *(_bag_of_tokens(bag) for bag in BAGS),
    ]


def _bag_of_tokens(bag: str) -> TagSet:
    tokens = [
        Option(give_token(bag, place), capitalised(_("{colour} GIVE {number}", colour=BAG_NAMES[bag], number=place)))
        for place in GRID_PLACES
    ]
    return TagSet(f"give-{bag}", bag_label(bag), tokens, group=GIVE_TOKENS)
