"""Seeded games of every variant and house rule, with corrections made through the menus in mid-turn."""

from collections import Counter
from random import Random

import msgspec
import pytest

from companion.errors import Refused
from companion.games.bots import any_answer
from companion.games.gifts_galore import GAME
from companion.games.gifts_galore.board.spaces import ORNAMENTS, SYMBOLS
from companion.games.gifts_galore.party import VARIANTS
from companion.games.play import Play
from companion.games.saving import decode_state, encode
from companion.games.script import Script
from tests.games.gifts_galore.playing import NAMES, party
from tests.helpers.shelf import Shelf
from tests.helpers.wording import as_json, worded

GAMES_A_VARIANT = 40
LONGEST_GAME = 5000  # answers


def random_party(variant, random):
    def coin():
        return random.random() < 0.5

    players = random.randint(2, 6)
    guests = {
        name: {"presents": random.randint(0, 4), "little_one": random.random() < 0.2, "reads": coin()}
        for name in NAMES[:players]
    }
    switches = {key: coin() for key in ("last_gift_safe", "sprint", "wait_for_star", "share_prize")}
    return party(
        players,
        variant=variant,
        mystery_gifts=random.choice([None, 0, 2, [3, 7, 40]]),
        cards=random.choice(["box", "built-in"]),
        little_ones_deck=coin(),
        board={
            "ring": ["purple", "green", *random.choices(list(ORNAMENTS), k=random.randint(4, 20))],
            "path": random.choices(list(SYMBOLS), k=random.randint(1, 9)),
        },
        house_rules={
            **switches,
            "star": random.choice(["reach", "exact", "bounce"]),
            "laps": random.choice([1, 2]),
            "tiles": random.choice([3, 12, 36]),
        },
        **guests,
    )


def snapshot(play):
    prompt = play.prompt and msgspec.structs.replace(play.prompt, why_not=None)
    return encode(play.state), prompt


def rebuilt(play):
    state = decode_state(encode(play.state), GAME.state_type, {name: name for name in play.state.names})
    return Play(GAME, state, play.rules.seed, play.rules.cards, play.given, play.presents.copy())


def correct_something(play, random):
    """Returns how many presents it brought into the game, open or wrapped."""
    offered = [action for action in play.rules.actions() if action.menu is not None]
    action = random.choices(offered, [0.1 if each.name == "finish" else 1 for each in offered])[0]
    script = Script(action.ask())
    while script.prompt:
        script.answer(any_answer(script.prompt, random))
    if (arguments := script.result) is None:
        return 0
    had = {player.name: player.presents for player in play.state.players}
    opened, before = Counter(map(play.presents.holder, play.presents.opened())), snapshot(play)
    try:
        play.act(action.name, arguments)
    except Refused:
        assert action.name in ("mend-board", "join")  # a menu offers nothing else that can be refused
        assert snapshot(play) == before
        return 0
    if arguments.get("presents") is None:
        return 0
    more = arguments["presents"] - had.get(arguments["player"], 0)
    return max(more - opened[arguments["player"]], 0) if arguments.get("opened") else more


def check_nothing_is_lost(play, presents):
    state, players = play.state, play.state.players
    held = [gift for player in players for gift in player.gifts]
    assert sorted(held + state.unclaimed) == state.gifts
    assert set(state.wrapped) <= set(held)
    assert set(state.unclaimed) <= set(state.pool)
    tiles = [tile for player in players for tile in player.tiles] + state.pool
    assert len(set(tiles)) == len(tiles)
    if play.rules.tiles_score:
        assert set(state.tiles) - set(tiles) <= (set(state.gifts) if state.variant == "no-mystery-gifts" else set())
    if play.rules.has_presents:
        assert sum(player.presents for player in players) + play.presents.count_opened() == presents
    assert all(player.presents >= 0 for player in players)
    if state.variant == "white-elephant":
        assert sorted(player.primary.started_with for player in players) == sorted(player.name for player in players)
    assert sorted(state.on_star) == sorted(player.name for player in players if player.place.area == "star")


def check_prompt(play):
    prompt = play.prompt
    playing = [player.name for player in play.state.playing()]
    assert all(option.value[7:] in playing for option in prompt.options if option.value.startswith("player:"))
    assert prompt.kind in ("notice", "many") or prompt.id == "race" or prompt.player in (None, *playing)
    assert prompt.kind != "choose" or len(prompt.options) > 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_ends_loses_nothing_and_can_be_rebuilt_at_any_prompt(variant):
    for seed in range(GAMES_A_VARIANT):
        random = Random(f"{variant} {seed}")
        guests = random_party(variant, random)
        play = Play(GAME, GAME.new_state(guests), seed, GAME.cards(guests, Shelf()), party=guests)
        presents, story = sum(guest.presents for guest in guests.players), []
        for _ in range(LONGEST_GAME):
            if not play.prompt:
                break
            check_prompt(play)
            if random.random() < 0.1:
                presents += correct_something(play, random)
            else:
                play.answer(any_answer(play.prompt, random))
            story += play.take_facts()
            check_nothing_is_lost(play, presents)
            assert snapshot(rebuilt(play)) == snapshot(play), seed
        assert play.state.over, seed
        assert play.state.winners, seed
        rules = play.rules
        assert as_json([GAME.recap(play.state, story), rules.view(), rules.standings(), rules.outcome()])
        assert all(action.menu is None for action in rules.actions())


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("cards", ["box", "built-in"])
def test_the_wording_fits_the_panel(variant, cards):
    names = [{"name": f"Name {seat}"} for seat in range(6)]
    guests = msgspec.convert({"players": names, "variant": variant, "cards": cards}, GAME.party_type)
    for seed in range(5):
        play, random = Play(GAME, GAME.new_state(guests), seed, GAME.cards(guests, Shelf())), Random(seed)
        while prompt := worded(play.prompt, brevity=1):
            assert len(prompt.title) <= 21
            assert len(prompt.text) <= 42 or prompt.kind == "notice" or prompt.text.startswith("Answer")
            assert all(len(option.label) <= 20 and len(option.detail) <= 42 for option in prompt.options)
            play.answer(any_answer(prompt, random))
            assert all(
                len(worded(GAME.describe(fact), 1)) <= 40 for fact in play.take_facts() if fact.kind != "present"
            )
