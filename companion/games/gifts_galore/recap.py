"""The story of a game, from its facts."""

from collections import Counter
from collections.abc import Sequence

from companion.games.game import Recap, Table
from companion.games.gifts_galore.board import DECK_NAMES
from companion.games.gifts_galore.effects import EFFECTS
from companion.games.gifts_galore.state import GiftsState
from companion.games.gifts_galore.variants import RULES
from companion.games.rules import Fact
from companion.phrases import counted, listed


def recap(state: GiftsState, facts: Sequence[Fact]) -> Recap:
    tables = [_players(state, facts), _gifts(state, facts), _steals(facts)]
    variant = "" if state.variant == "standard" else f": {RULES[state.variant].title}"
    return Recap(
        title=f"Gifts Galore{variant}",
        headline=_headline(state, facts),
        highlights=_highlights(state, facts),
        tables=[table for table in tables if table.rows],
        story=_story(facts),
    )


def _of_kind(facts: Sequence[Fact], kind: str) -> list[Fact]:
    return [fact for fact in facts if fact.kind == kind]


def _headline(state: GiftsState, facts: Sequence[Fact]) -> str:
    if not state.winners:
        return "The Surprise Prize is still to be won."
    reason = "".join(f" ({fact.data['reason']})" for fact in _of_kind(facts, "prize")[-1:])
    return f"{listed(state.winners)} {'won' if len(state.winners) == 1 else 'shared'} the Surprise Prize{reason}."


def _right_answers(facts: Sequence[Fact]) -> Counter[str]:
    return Counter(fact.data["player"] for fact in _of_kind(facts, "question") if fact.data["right"])


def _highlights(state: GiftsState, facts: Sequence[Fact]) -> list[str]:
    steals = _of_kind(facts, "steal")
    lines = [f"{counted(state.turns_played, 'turn')} played{'' if state.over else ' so far'}."]
    if state.on_star:
        lines.append(f"On the star: {listed(state.on_star)}.")
    records = [
        ("Most right answers", _right_answers(facts)),
        ("Most steals", Counter(fact.data["player"] for fact in steals)),
        ("Most robbed", Counter(fact.data["victim"] for fact in steals)),
        ("Most stolen", Counter(f"gift {fact.data['gift']}" for fact in steals if "gift" in fact.data)),
    ]
    for record, counts in records:
        if (most := max(counts.values(), default=0)) > 1:
            lines.append(f"{record}: {listed([name for name, count in counts.items() if count == most])} ({most}).")
    return lines


def _players(state: GiftsState, facts: Sequence[Fact]) -> Table:
    rules, players = RULES[state.variant], state.players
    opened = Counter(name for fact in _of_kind(facts, "present") for name in fact.data["players"])
    opened.update(
        {name: count for fact in _of_kind(facts, "unwrap-all") for name, count in fact.data["presents"].items()}
    )
    right, steals = _right_answers(facts), Counter(fact.data["player"] for fact in _of_kind(facts, "steal"))
    columns: dict[str, Sequence[str | int]] = {"Player": [player.name for player in players]}
    if rules.has_presents:
        columns["Presents opened"] = [opened[player.name] for player in players]
    if primaries := [f"Started with {player.primary.started_with}" for player in players if player.primary]:
        columns["Primary present"] = primaries
    if state.gifts:
        columns["Mystery Gifts"] = [", ".join(map(str, player.gifts)) for player in players]
    if rules.tiles_score:
        columns["Tiles"] = [len(player.tiles) for player in players]
    columns["Right answers"] = [right[player.name] for player in players]
    columns["Steals"] = [steals[player.name] for player in players]
    columns["Prize"] = ["Surprise Prize" if player.name in state.winners else "" for player in players]
    return Table("Players", list(columns), list(zip(*columns.values(), strict=True)))


def _gifts(state: GiftsState, facts: Sequence[Fact]) -> Table:
    finders = {fact.data["gift"]: fact.data["player"] for fact in _of_kind(facts, "gift")}
    finders |= dict.fromkeys(state.dealt_in_finale, "(dealt in the finale)")
    stolen = Counter(fact.data.get("gift") for fact in _of_kind(facts, "steal"))
    holders = {gift: player.name for player in state.players for gift in player.gifts}
    rows = [(gift, holders.get(gift, "(unclaimed)"), finders.get(gift, ""), stolen[gift]) for gift in state.gifts]
    return Table("Mystery Gifts", ["Gift", "Ended with" if state.over else "Held by", "Drawn by", "Times stolen"], rows)


def _steals(facts: Sequence[Fact]) -> Table:
    rows, turn = [], 0
    for fact in facts:
        turn += fact.kind == "roll"
        if fact.kind == "steal":
            loot = f"Gift {fact.data['gift']}" if "gift" in fact.data else "A tile"
            rows.append((turn, fact.data["player"], fact.data["victim"], loot))
    return Table("Steals", ["Turn", "Thief", "From", "Took"], rows)


def _story(facts: Sequence[Fact]) -> list[tuple[str, Sequence[str]]]:
    chapters: list[tuple[str, list[str]]] = [("Before the first roll", [])]
    turn = 0
    for fact in facts:
        if fact.kind == "roll":
            turn += 1
            chapters.append((f"Turn {turn}: {fact.data['player']}", []))
        elif fact.kind == "finale":
            chapters.append(("Finale", []))
        if sentence := _sentence(fact):
            chapters[-1][1].append(sentence if sentence[-1] in '.!?"' else f"{sentence}.")
    return [(heading, sentences) for heading, sentences in chapters if sentences]


def _sentence(fact: Fact) -> str:
    """The panel's own words, but for what it leaves unsaid or clips."""
    data = fact.data
    player = data.get("player")
    match fact.kind:
        case "roll":
            return f"{player} rolls {fact.die} and {'lands' if data['moved'] else 'stays'} on {data['where']}"
        case "question":
            return f"{player} gets a {DECK_NAMES[data['deck']]} question {'right' if data['right'] else 'wrong'}"
        case "race" if player:
            return f"{player} is first with the answer"
        case "stuffer":
            card = f'"{data["card"]}"' if data["card"] else f"({EFFECTS[data['effect']]})"
            return f"{player} draws a Stocking Stuffer {card}"
        case "pass":
            return f"Everyone passes {data['what']} {data['way']}"
        case "sprint":
            return "Every present is open, so the pawns on the ring sprint to the bottom purple"
        case "star":
            return f"{player} reaches the star!"
        case "prize":
            return f"The Surprise Prize goes to {listed(data['players'])}: {data['reason']}!"
        case "dealt":
            return f"{player} is dealt gift {data['gift']}"
    return fact.text
