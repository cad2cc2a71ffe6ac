"""The story of a game: the standings, who knows whom best, and the best and worst gift."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean

import msgspec
from msgspec import Struct

from companion.games.game import Recap, Table
from companion.games.gifttrap.pieces import GET_MORE, GIVE_MORE, POINTS, TRAP, TRAPPED, pack_name, verdict_name
from companion.games.gifttrap.state import TrapState, Turned
from companion.games.rules import Fact
from companion.phrases import counted, listed

SENTENCES = {
    GIVE_MORE: "{player} played Give More on the gift to {other}.",
    GET_MORE: "{player} played Get More on the gift from {other}.",
    "join": "{player} joined.",
    "leave": "{player} left.",
    "move-marker": "{player}'s markers were put right: Give {give}, Get {get}.",
}


class Gift(Struct, frozen=True):
    round: int
    token: Turned
    text: str

    @property
    def points(self) -> int:
        """Undoubled, since a card says nothing of how good the guess was."""
        return POINTS[self.token.verdict]

    @property
    def name(self) -> str:
        return f'"{self.text}"' if self.text else f"gift {self.token.gift}" if self.token.gift else "a gift"


def recap(state: TrapState, facts: Sequence[Fact]) -> Recap:
    gifts, story = _read(facts)
    judged = [gift for gift in gifts if gift.token.verdict != TRAPPED]
    pairs = _pairs(judged)
    tables = [_standings(state)]
    if pairs:
        rows: list[list[str | int]] = [[*pair, len(points), sum(points)] for pair, points in pairs]
        tables.append(Table("Who knows whom", ("Giver", "Receiver", "Gifts", "Points"), rows))
    highlights = [*_pair_highlights(pairs), *_gift_highlights(judged)]
    return Recap(title="GiftTRAP", headline=_headline(state), highlights=highlights, tables=tables, story=story)


def _read(facts: Sequence[Fact]) -> tuple[list[Gift], list[tuple[str, Sequence[str]]]]:
    gifts: list[Gift] = []
    lines: list[str] = []
    story = [("Before the first deal", lines)]
    round = 0
    for fact in facts:
        data = fact.data
        if fact.kind == "round":
            round, lines = data["round"], []
            story.append((f"Round {round}: {data['dealer']} deals the {pack_name(data['pack'])}", lines))
        elif fact.kind == "gift":
            gifts.append(Gift(round, msgspec.convert(data, Turned), data["gift_text"]))
            lines.append(_gift_sentence(gifts[-1]))
        elif fact.kind == TRAP:
            lines.append(f"{data['player']} trapped " + (f"gift {data['gift']}." if data["gift"] else "a gift."))
        elif fact.kind in SENTENCES:
            lines.append(SENTENCES[fact.kind].format(**data))
    return gifts, [(heading, lines) for heading, lines in story if lines]


def _gift_sentence(gift: Gift) -> str:
    token = gift.token
    given = f"{token.giver} gave {token.receiver} {gift.name}: {verdict_name(token.verdict)}"
    if token.give_points != token.get_points:
        return f"{given} (Give {token.give_points:+}, Get {token.get_points:+})."
    return f"{given} ({token.give_points:+})." if token.give_points else f"{given}."


def _headline(state: TrapState) -> str:
    round = state.round.number
    if not state.over:
        leaders = state.leaders()
        if len(leaders) == len(state.players):
            return f"Round {round}, and everyone is level."
        return f"Round {round}, and {listed(leaders)} {'leads' if len(leaders) == 1 else 'lead'}."
    won = f"{listed(state.winners)} {'won' if len(state.winners) == 1 else 'shared the win'}"
    if state.is_gifted(state.player(state.winners[0])):
        return f"{won}, with both markers on GIFTED in round {round}."
    return f"{won}, leading when the game was stopped in round {round}."


def _standings(state: TrapState) -> Table:
    rows: list[list[str | int]] = [
        [player.name, player.bag, player.give, player.get, 1 + sum(other.rank > player.rank for other in state.players)]
        for player in sorted(state.players, key=lambda player: player.rank, reverse=True)
    ]
    return Table("Standings", ("Player", "Bag", "Give", "Get", "Place"), rows)


def _pairs(gifts: Sequence[Gift]) -> list[tuple[tuple[str, str], list[int]]]:
    """What each giver's gifts to each receiver earned, best first."""
    points = defaultdict(list)
    for gift in gifts:
        points[gift.token.giver, gift.token.receiver].append(gift.points)
    return sorted(points.items(), key=lambda pair: (sum(pair[1]), mean(pair[1])), reverse=True)


def _pair_highlights(pairs: Sequence[tuple[tuple[str, str], list[int]]]) -> Iterator[str]:
    if not pairs:
        return
    (giver, receiver), best = pairs[0]
    yield f"{giver} knows {receiver} best: {_tally(best)}."
    (giver, receiver), worst = pairs[-1]
    if sum(worst) < sum(best):
        yield f"{giver} has most to learn about {receiver}: {_tally(worst)}."


def _tally(points: Sequence[int]) -> str:
    total = f"{sum(points):+}" if sum(points) else "nothing"
    return f"{total} from {counted(len(points), 'gift')}"


def _gift_highlights(gifts: Sequence[Gift]) -> Iterator[str]:
    """A card is judged by all who were given it in its round. Verdict entry knows no cards, only single gifts."""
    cards = defaultdict(list)
    for index, gift in enumerate(gifts):
        cards[gift.round, gift.token.gift or -index].append(gift)
    ranked = sorted(cards.values(), key=_earned)
    if ranked and _earned(ranked[-1]) > 0:
        yield f"Best gift: {_card_story(ranked[-1])}."
    if ranked and _earned(ranked[0]) < 0:
        yield f"Worst gift: {_card_story(ranked[0])}."


def _earned(gifts: Sequence[Gift]) -> int:
    return sum(gift.points for gift in gifts)


def _card_story(gifts: Sequence[Gift]) -> str:
    first, token = gifts[0], gifts[0].token
    if token.gift is None:
        return f"{token.giver}'s to {token.receiver} in round {first.round} ({verdict_name(token.verdict)})"
    receivers = listed(list(dict.fromkeys(gift.token.receiver for gift in gifts)))
    return f"{first.name} in round {first.round}, which earned {_earned(gifts):+} from {receivers}"
