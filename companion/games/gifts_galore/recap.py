"""The story of a game, from its facts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from companion.games.cards import card_words
from companion.games.game import Recap, Table
from companion.games.gifts_galore.board.spaces import DECK_NAMES, spot_name
from companion.games.gifts_galore.effects import EFFECTS
from companion.games.gifts_galore.news import describe, gift_label, opens_one
from companion.games.gifts_galore.rules.variants import RULES
from companion.games.gifts_galore.rules.views import primary_words
from companion.games.gifts_galore.state import GiftsState
from companion.games.rules import Fact
from companion.messages import Text, _, and_list, as_sentence, capitalised, joined, ngettext
from companion.presents.present import givers_text

PRIZE_REASONS = {"star": _("first on the star"), "tiles": _("most tiles"), "pawn": _("farthest along")}
UNTOLD = ("red", "most-presents", "none-left", "star-tile", "name-present", "name-gift", "update-presents")
PASSES = {
    ("presents", "right"): _("Everyone passes presents two seats right"),
    ("presents", "left"): _("Everyone passes presents one seat left"),
    ("presents", "across"): _("Everyone passes presents across the table"),
    ("gifts", "right"): _("Everyone passes gifts two seats right"),
    ("gifts", "across"): _("Everyone passes gifts across the table"),
}


def recap(state: GiftsState, facts: Sequence[Fact]) -> Recap:
    facts = _with_real_presents(facts)
    tables = [_players(state, facts), _presents(state), _gifts(state, facts), _steals(state, facts)]
    variant = RULES[state.variant].title
    return Recap(
        title="Gifts Galore" if state.variant == "standard" else _("Gifts Galore: {variant}", variant=variant),
        headline=_headline(state, facts),
        highlights=_highlights(state, facts),
        tables=[table for table in tables if table.rows],
        story=_story(state, facts),
    )


def _with_real_presents(facts: Sequence[Fact]) -> list[Fact]:
    """Where a player really opened another of their own presents, the story has that one from the start."""
    real: dict[tuple[str, int], dict[str, Any]] = {}
    kept = []
    for fact in reversed(facts):
        data = fact.data
        if fact.kind == "opened-another":
            real[data["player"], data["instead_of"]] = real.pop(
                (data["player"], data["present"]["number"]), data["present"]
            )
        elif fact.kind == "present" and "presents" in data:
            presents = [
                real.pop((name, each["number"]), each)
                for name, each in zip(data["players"], data["presents"], strict=True)
            ]
            fact = replace(fact, data={**data, "presents": presents})
        kept.append(fact)
    return kept[::-1]


def _of_kind(facts: Sequence[Fact], kind: str) -> list[Fact]:
    return [fact for fact in facts if fact.kind == kind]


def _reason(prize: Fact) -> Text:
    return PRIZE_REASONS[prize.data["by"]] if "by" in prize.data else str(prize.data["reason"])  # format 1 saved words


def _headline(state: GiftsState, facts: Sequence[Fact]) -> Text:
    if not state.winners:
        return _("The Surprise Prize is still to be won.")
    prizes = _of_kind(facts, "prize")
    return ngettext(
        "{names} won the Surprise Prize ({reason}).",
        "{names} shared the Surprise Prize ({reason}).",
        len(state.winners),
        names=state.winners,
        reason=_reason(prizes[-1]) if prizes else PRIZE_REASONS[state.prize_by or "star"],
    )


def _right_answers(facts: Sequence[Fact]) -> Counter[str]:
    return Counter(fact.data["player"] for fact in _of_kind(facts, "question") if fact.data["right"])


def _highlights(state: GiftsState, facts: Sequence[Fact]) -> list[Text]:
    steals, turns = _of_kind(facts, "steal"), state.turns_played
    lines: list[Text] = [ngettext("{count} turn played.", "{count} turns played.", turns)]
    if not state.over:
        lines = [ngettext("{count} turn played so far.", "{count} turns played so far.", turns)]
    if state.on_star:
        lines.append(_("On the star: {names}.", names=state.on_star))
    if top := _top(_right_answers(facts)):
        lines.append(_("Most right answers: {names} ({count}).", names=top[0], count=top[1]))
    if top := _top(Counter(fact.data["player"] for fact in steals)):
        lines.append(_("Most steals: {names} ({count}).", names=top[0], count=top[1]))
    if top := _top(Counter(fact.data["victim"] for fact in steals)):
        lines.append(_("Most robbed: {names} ({count}).", names=top[0], count=top[1]))
    if top := _top(Counter(str(fact.data["gift"]) for fact in steals if "gift" in fact.data)):
        gifts = and_list(state.gift_name(int(gift)) or _("gift {gift}", gift=gift) for gift in top[0])
        lines.append(_("Most stolen: {gifts} ({count}).", gifts=gifts, count=top[1]))
    return lines


def _top(counts: Counter[str]) -> tuple[list[str], int] | None:
    """All who share the record, and the record, if it is more than one."""
    most = max(counts.values(), default=0)
    return ([key for key, count in counts.items() if count == most], most) if most > 1 else None


def _players(state: GiftsState, facts: Sequence[Fact]) -> Table:
    rules, players = RULES[state.variant], state.players
    opened = Counter[str]({player.name: len(state.presents.held_by(player.name)) for player in players})
    for fact in facts:  # format 1 recorded openings only as facts, which have their words
        if fact.text and fact.kind in ("present", "unwrap-all"):
            opened.update(fact.data["players"] if fact.kind == "present" else fact.data["presents"])
    right, steals = _right_answers(facts), Counter(fact.data["player"] for fact in _of_kind(facts, "steal"))
    columns: dict[Text, Sequence[Text | int]] = {_("Player"): [player.name for player in players]}
    if rules.has_presents:
        columns[_("Presents opened")] = [opened[player.name] for player in players]
    if primaries := [capitalised(primary_words(state, each)) for each in players if each.primary]:
        columns[_("Primary present")] = primaries
    if state.gifts:
        columns[_("Mystery Gifts")] = [joined(", ", (_gift(state, gift) for gift in each.gifts)) for each in players]
    if rules.tiles_score:
        columns[_("Tiles")] = [len(player.tiles) for player in players]
    columns[_("Right answers")] = [right[player.name] for player in players]
    columns[_("Steals")] = [steals[player.name] for player in players]
    columns[_("Prize")] = [_("Surprise Prize") if player.name in state.winners else "" for player in players]
    return Table(_("Players"), list(columns), list(zip(*columns.values(), strict=True)))


def _gift(state: GiftsState, gift: int) -> Text:
    return gift_label(gift, called) if (called := state.gift_name(gift)) else str(gift)


def _presents(state: GiftsState) -> Table:
    """Empty unless something is known of them."""
    presents, opened = state.presents, state.presents.opened()
    rows = [(presents.holder(each), givers_text(presents.givers(each)), presents.shown(each)) for each in opened]
    is_known = any(each.givers or presents.shown(each) for each in opened)
    return Table(_("Presents"), [_("For"), _("From"), _("What it was")], rows if is_known else [])


def _gifts(state: GiftsState, facts: Sequence[Fact]) -> Table:
    finders: dict[int, Text] = {fact.data["gift"]: fact.data["player"] for fact in _of_kind(facts, "gift")}
    finders |= dict.fromkeys(state.dealt_in_finale, _("(dealt in the finale)"))
    stolen = Counter(fact.data.get("gift") for fact in _of_kind(facts, "steal"))
    holders: dict[int, Text] = {gift: player.name for player in state.players for gift in player.gifts}
    rows = [(gift, holders.get(gift, _("(unclaimed)")), finders.get(gift, ""), stolen[gift]) for gift in state.gifts]
    columns = [_("Gift"), _("Ended with") if state.over else _("Held by"), _("Drawn by"), _("Times stolen")]
    if any(map(state.gift_name, state.gifts)):
        return Table(
            _("Mystery Gifts"), [*columns, _("What it was")], [(*row, state.gift_name(row[0])) for row in rows]
        )
    return Table(_("Mystery Gifts"), columns, rows)


def _steals(state: GiftsState, facts: Sequence[Fact]) -> Table:
    rows, turn = [], 0
    for fact in facts:
        turn += fact.kind == "roll"
        if fact.kind == "steal":
            taken = gift_label(gift, state.gift_name(gift)) if (gift := fact.data.get("gift")) else _("A tile")
            rows.append((turn, fact.data["player"], fact.data["victim"], taken))
    return Table(_("Steals"), [_("Turn"), _("Thief"), _("From"), _("Took")], rows)


def _story(state: GiftsState, facts: Sequence[Fact]) -> list[tuple[Text, Sequence[Text]]]:
    chapters: list[tuple[Text, list[Text]]] = [(_("Before the first roll"), [])]
    turn, presents = 0, state.presents
    called = {(e.is_gift, e.number): presents.shown(e) for e in (*presents.opened(), *presents.opened_gifts())}
    for fact in facts:
        if fact.kind == "roll":
            turn += 1
            chapters.append((_("Turn {number}: {name}", number=turn, name=fact.data["player"]), []))
        elif fact.kind == "finale":
            chapters.append((_("Finale"), []))
        chapters[-1][1].extend(as_sentence(each) for each in _sentences(fact, called) if each)
    return [(heading, sentences) for heading, sentences in chapters if sentences]


def _sentences(fact: Fact, called: Mapping[tuple[bool, int], str]) -> list[Text]:
    """`called` has what each open present and gift is now known to be, however late it was described."""
    data = fact.data
    if (
        fact.kind == "present"
        and "presents" in data
        and (
            len(data["players"]) == 1
            or any(each["givers"] or called.get((False, each["number"])) for each in data["presents"])
        )
    ):
        openings = zip(data["players"], data["presents"], strict=True)
        return [_with_name(opens_one(name, each), called.get((False, each["number"]), "")) for name, each in openings]
    if fact.kind in ("gift", "unwrap", "dealt") and not data.get("wrapped"):
        return [_with_name(_sentence(fact), called.get((True, data["gift"]), ""))]
    if fact.kind == "steal" and "gift" in data:
        fact = replace(fact, data={**data, "called": called.get((True, data["gift"]), "")})
    if fact.kind == "swap" and "gave" in data:
        fact = replace(fact, data={**data, "called": [called.get((True, data[key]), "") for key in ("gave", "got")]})
    return [] if fact.kind in UNTOLD else [_sentence(fact)]


def _with_name(sentence: Text, what: str) -> Text:
    return joined(" ", [as_sentence(sentence), _('It is "{what}"', what=what)]) if what else sentence


def _sentence(fact: Fact) -> Text:
    """The news's own words, and words for what the news leaves unsaid."""
    data = fact.data
    name = data.get("player")
    match fact.kind:
        case "roll":
            space = spot_name(data["spot"]) if "spot" in data else data["where"]  # format 1 saved words
            if data["moved"]:
                return _("{name} rolls {die} and lands on {space}", name=name, die=fact.die, space=space)
            return _("{name} rolls {die} and stays on {space}", name=name, die=fact.die, space=space)
        case "question" if data["right"]:
            return _("{name} gets a {deck} question right", name=name, deck=DECK_NAMES[data["deck"]])
        case "question":
            return _("{name} gets a {deck} question wrong", name=name, deck=DECK_NAMES[data["deck"]])
        case "race" if name:
            return _("{name} is first with the answer", name=name)
        case "stuffer" if data["card"]:
            return _('{name} draws a Stocking Stuffer "{card}"', name=name, card=card_words(data["card"]))
        case "stuffer":
            return _("{name} draws a Stocking Stuffer ({effect})", name=name, effect=EFFECTS[data["effect"]])
        case "pass":
            return PASSES.get((data["what"], data["way"])) or "Everyone passes {what} {way}".format(**data)  # format 1
        case "sprint":
            return _("Every present is open, so the pawns on the ring sprint to the bottom purple")
        case "star":
            return _("{name} reaches the star!", name=name)
        case "prize":
            return _("The Surprise Prize goes to {names}: {reason}!", names=data["players"], reason=_reason(fact))
        case "dealt":
            return _("{name} is dealt gift {gift}", name=name, gift=data["gift"])
    return describe(fact)
