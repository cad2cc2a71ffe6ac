"""Stickers on the printed cards."""

from companion.errors import Refused
from companion.games.gifts_galore.board import DECK_NAMES, STUFFERS
from companion.games.gifts_galore.effects import EFFECTS, STEPS, TARGETS, VERBS
from companion.games.gifts_galore.state import GiftsState
from companion.games.prompts import Ask, Option, Prompt, choose, named, yes_or_no
from companion.games.replies import Act, AskAboutTag, Learned, TagReply
from companion.games.tags import TagSet

PLAY_CARD = "play-card"


def tag_sets() -> list[TagSet]:
    decks = [Option(f"deck:{deck}", name[0].upper() + name[1:]) for deck, name in DECK_NAMES.items()]
    effects = [Option(f"effect:{effect}", label) for effect, label in EFFECTS.items()]
    return [
        *(TagSet(deck.value, _short(deck.label), [deck], several=True, group="Cards") for deck in decks),
        TagSet("effect", "Stuffer effects", effects[: len(VERBS)], further=effects[len(VERBS) :], group="Cards"),
    ]


def _short(deck_name: str) -> str:
    return deck_name.removesuffix(" Lane").removesuffix(" Stuffer").replace("Winter ", "")


def read_card_tag(state: GiftsState, meaning: str, prompt: Prompt) -> TagReply | None:
    kind, _, rest = meaning.partition(":")
    if kind not in ("deck", "effect"):
        return None
    deck = rest if kind == "deck" else STUFFERS
    if prompt.id == "stuffer" and kind == "effect":
        return Act(PLAY_CARD, {"effect": rest})
    if prompt.id == "stuffer" and deck == STUFFERS:
        return AskAboutTag(lambda: _ask_about_card(state))
    if prompt.id == "race" and state.printed_cards:
        raise Refused("Wrong deck: take a question" if deck == STUFFERS else "Read it out, then say who was first")
    if prompt.likely_tag.startswith("deck:") and deck != named(prompt.likely_tag):
        raise Refused(f"Wrong deck: take {DECK_NAMES[named(prompt.likely_tag)]}")
    return None


def _ask_about_card(state: GiftsState) -> Ask[Learned]:
    effect = yield from choose("card.effect", "This card", VERBS, "What does it do?")
    if effect in ("open", "mystery"):
        others = state.others(state.mover)
        today = {"mover": state.mover.name, "left": others[0].name, "right": others[-1].name}
        details = {target: f"This time, {name}" for target, name in today.items()}
        details["ask"] = "It depends: ask each time"
        targets = [Option(target, whom.capitalize(), details.get(target, "")) for target, whom in TARGETS.items()]
        effect += ":" + (yield from choose("card.whom", "For whom?", targets))
    elif effect == "move":
        effect += ":" + named((yield from choose("card.steps", "How far?", STEPS)))
    remember = yield from yes_or_no("card.remember", "Remember it?", "Next time, a tap will carry it out")
    return Learned(Act(PLAY_CARD, {"effect": effect}), f"effect:{effect}" if remember else None)
