"""A change of name leaves the old one nowhere, whenever it comes and whatever the name was."""

import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec import convert, json

from companion.games import catalog
from companion.games.bots import answer_for_all, any_answer
from companion.games.gifts_galore.party import VARIANTS
from companion.games.play import Play
from companion.games.prompts import Gather
from companion.games.saving import decode_facts, encode, encode_facts
from companion.recap.history import recap_of
from companion.referee.journal import position_of
from companion.referee.position import Position
from companion.referee.referee import Referee
from companion.store import Store
from tests.helpers.parties import gifts_party, trap_party
from tests.helpers.shelf import Shelf
from tests.helpers.wording import worded
from tests.releases.make import play

NEW_NAMES = ("Xan", "Yve", "Zed", "Wim")
LATER = 3  # prompts that are answered after each change


def gifts(variant):
    def party(*names):
        presents = [{"to": to, "from": giver} for to in names for giver in names if giver != to]
        listed = {"presents": presents, "pick_present": "ask"} if variant == "standard" else {}
        return gifts_party(*names, variant=variant, cards="built-in", **listed)

    return pytest.param(party, ("green", "open", "right"), id=variant)


def trap(entry):
    def party(*names):
        return trap_party(*names, entry=entry, track=5, expert_cards=True, cards="built-in")

    return pytest.param(party, ("great", "give", "red"), id=entry)


class Table:
    """A game in memory, with all that it has told."""

    def __init__(self, play, facts=()):
        self.play, self.facts, self.random = play, list(facts), Random(1)

    @classmethod
    def start(cls, written):
        game = catalog.game(written["game"])
        party = convert(written, game.party_type)
        return cls(Play(game, game.new_state(party), 1, game.cards(party, Shelf()), party=party))

    def reopened(self):
        play = self.play
        position = json.decode(encode(position_of(play, [], 0, 0)), type=Position)
        again = Play(
            play.game, position.state_for(play.game), 1, play.rules.cards, position.given, play.presents.copy()
        )
        return Table(again, decode_facts(encode_facts(self.facts), again.state.names))

    def answer(self):
        if asked := self.play.prompt:
            self.play.answer(answer_for_all(asked, None, lambda _state, prompt: any_answer(prompt, self.random)))
            self.facts += self.play.take_facts()

    def rename_everyone(self):
        for old, new in zip(self.play.state.names, NEW_NAMES, strict=False):
            self.play.act("rename", {"player": old, "name": new})
        self.facts += [fact for fact in self.play.take_facts() if fact.kind != "renamed"]

    def news(self):
        return worded(list(map(self.play.game.describe, self.facts[-20:])))

    def recap(self):
        return worded(self.play.game.recap(self.play.state, self.facts))


def shown(play):
    asked, rules = play.prompt, play.rules
    prompt = asked.seats if isinstance(asked, Gather) else asked and (asked.title, asked.text, asked.options)
    seats = [getattr(asked, who, None) for who in ("player", "about", "reader")]
    views = [rules.summary(), rules.details(), rules.view(), rules.standings(), rules.roster(), rules.outcome()]
    return json.decode(json.encode([play.state, play.given, prompt, seats, views], enc_hook=str))


@pytest.mark.parametrize(("party", "keywords"), [*map(gifts, VARIANTS), *map(trap, ("verdict", "reveal", "secret"))])
def test_at_every_prompt_two_games_that_differ_only_in_names_become_one(party, keywords):
    """One table's players are called by words that the game saves too, which must stay as they are."""
    tables = [Table.start(party(*names)) for names in (keywords, ("Ann", "Bo", "Cy"))]
    while tables[0].play.prompt:
        if not tables[0].play.rules.why_not_rename():
            odd, usual = (table.reopened() for table in tables)
            odd.rename_everyone()
            usual.rename_everyone()
            assert odd.play.state.names == list(NEW_NAMES[:3])
            assert shown(odd.play) == shown(usual.play)
            odd, usual = odd.reopened(), usual.reopened()
            for _ in range(LATER):
                assert shown(odd.play) == shown(usual.play)
                odd.answer()
                usual.answer()
            assert (odd.news(), odd.recap()) == (usual.news(), usual.recap())
        for table in tables:
            table.answer()


def on_the_table(store, referee):
    news = list(map(referee.game.describe, referee.news))
    return [shown(referee.play), worded(news), worded(recap_of(store, referee.log.id))]


def in_the_history(store, referee):
    return worded(list(referee.history()))


@pytest.mark.parametrize("read", [on_the_table, in_the_history])
def test_games_saved_by_format_2_follow_a_change_of_name(tmp_path, read):
    shutil.copy(Path(__file__).parents[1] / "releases/format-2/companion.db", tmp_path)
    with Store(tmp_path, sync=False) as store:
        referees = [Referee(store, store.game(id)) for id in store.game_ids()]
        unfinished = [referee.log.id for referee in referees if referee.prompt]
    assert len(unfinished) > 5
    for id in unfinished:
        folder = tmp_path / str(id)
        folder.mkdir()
        shutil.copy(tmp_path / "companion.db", folder)
        with Store(folder, sync=False) as store:
            check_old_game(store, id, read)


def check_old_game(store, id, read):
    referee = Referee(store, store.game(id))
    while referee.play.rules.why_not_rename():
        play(referee, 1)
    old_names = referee.names
    for old, new in zip(old_names, NEW_NAMES, strict=False):
        referee.act("rename", {"player": old, "name": new})
    for moves in (0, 1, 10_000):
        play(referee, moves)
        words = str(read(store, referee))
        for old, new in zip(old_names, NEW_NAMES, strict=False):
            assert old not in words.replace(f"{old} is now called {new}", "")
        referee = Referee(store, store.game(id))
