"""Random games, with random actions thrown in."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from companion.errors import Refused
from companion.games.bots import answer_for_all, any_answer
from companion.games.gifttrap import GAME
from companion.games.play import Play
from companion.games.prompts import Gather
from companion.games.saving import decode_state, encode
from companion.games.script import Script
from tests.games.gifttrap.playing import ENTRIES, NAMES, Table


def comparable(asked):
    if isinstance(asked, Gather):
        return [comparable(Script(asked.script(seat)).prompt) for seat in asked.seats]
    return asked and structs.replace(asked, why_not=None)


def wild_action(random):
    one, other, number = random.choice(NAMES), random.choice(NAMES), random.randint(0, 10)
    return random.choice(
        [
            ("give-more", {"player": one, "to": other}),
            ("get-more", {"player": one, "from": other}),
            ("trap", {"player": one, "gift": number}),
            ("turn-token", {"player": one, "gift": number}),
            ("join", {"player": one, "after": other}),
            ("leave", {"player": one}),
            ("move-marker", {"player": one, "give": number}),
            ("show-gifts", {}),
        ]
    )


def act_from_the_menu(play, random):
    """Whatever a menu's questions lead to is accepted."""
    actions = [action for action in play.rules.actions() if action.menu is not None and action.name != "finish"]
    action = random.choice(actions)
    script = Script(action.ask())
    while script.prompt:
        script.answer(any_answer(script.prompt, random) if script.prompt.id != "newcomer" else first(script.prompt))
    if script.result is not None:
        play.act(action.name, script.result)


def first(prompt):
    return prompt.options[0].value


@settings(max_examples=60)
@given(st.integers(3, 8), st.sampled_from(ENTRIES), st.sampled_from(["box", "built-in"]), st.integers(0, 10**6))
def test_any_game_can_be_rebuilt_at_every_prompt_and_keeps_to_the_rules(players, entry, cards, seed):
    table = Table(players, seed, entry=entry, cards=cards, expert_cards=True, track=8, first=None)
    play, random = table.play, Random(seed)
    for _ in range(160):
        state = play.state
        saved = encode(state)
        rebuilt = Play(
            GAME,
            decode_state(saved, GAME.state_type, {name: name for name in state.names}),
            seed,
            table.cards,
            play.given,
        )
        assert comparable(rebuilt.prompt) == comparable(play.prompt)
        assert encode(rebuilt.state) == saved
        assert not rebuilt.take_facts()
        assert rebuilt.rules.view() == play.rules.view()

        assert 3 <= len(state.players) == len({player.bag for player in state.players}) <= 8
        assert all(0 <= marker <= 8 for player in state.players for marker in (player.give, player.get))
        assert len({(token.giver, token.receiver) for token in state.round.turned}) == len(state.round.turned)
        for pack, pile in state.packs.items():
            assert len({*pile, *(state.round.grid if pack == state.round.pack else ())}) == 44
        if state.over:
            break

        luck = random.random()
        if luck < 0.08:
            act_from_the_menu(play, random)
        elif luck < 0.3:
            try:
                play.act(*wild_action(random))
            except Refused:
                assert encode(state) == saved
        else:
            play.answer(answer_for_all(play.prompt, state, lambda _, prompt: any_answer(prompt, random)))
    assert sorted(row[0] for row in table.recap().tables[0].rows) == sorted(play.state.names)


@settings(max_examples=20)
@given(st.integers(3, 8), st.integers(0, 10**6))
def test_the_same_choices_score_the_same_in_every_entry_mode(players, seed):
    random, names = Random(seed), NAMES[:players]
    places = range(1, players + 2)
    others = {name: names[seat + 1 :] + names[:seat] for seat, name in enumerate(names)}
    gives = {name: random.sample(places, players - 1) for name in names}
    gets = {name: random.sample(places, 4) for name in names}
    asked = {name: gifts[: min(players, 4)] for name, gifts in gets.items()}

    verdict, reveal = Table(players).deal(), Table(players, entry="reveal").deal()
    for receiver in names:
        reveal.answer(*asked[receiver])
        wishes = dict(zip(gets[receiver], ["great", "good", "ok", "no-way"], strict=True))
        for giver in others[receiver]:
            gift = gives[giver][others[giver].index(receiver)]
            reveal.answer(gift)
            verdict.answer(wishes.get(gift, "no-match"))
    secret = Table(players, entry="secret").deal().gather(gives).gather(asked)
    summaries = [table.read_on().play.rules.summary() for table in (verdict, reveal, secret)]
    assert summaries[0] == summaries[1] == summaries[2]
