"""Typed facts, and steps that live on the rules' parts."""

from collections import Counter

import pytest
from msgspec import convert

from companion.games import catalog
from companion.games.gifts_galore.party import VARIANTS
from companion.games.news import FactTypes
from companion.games.rules import Fact, TypedFact
from companion.games.saving import decode_facts, encode_facts
from companion.people.names import Name
from tests.helpers.parties import gifts_party, trap_party


class Bank(TypedFact, tag="bank"):
    player: Name
    score: int
    helper: Name | None = None
    cue, is_headline = "gift", True


FACTS = FactTypes([Bank])


def test_a_typed_fact_is_saved_like_any_other_and_read_under_the_latest_name():
    ann = Name("Ann")
    saved = Bank(ann, 12, die=4).saved()
    assert saved == Fact("bank", "", {"player": "Ann", "score": 12}, "gift", 4)
    (fact,) = decode_facts(encode_facts([saved]), [Name("Annie", ann.id)])
    assert FACTS.read(fact) == Bank("Annie", 12, die=4)


def test_a_headline_is_known_by_its_type_or_by_its_kind():
    facts = [Bank(Name("Ann"), 12).saved(), Fact("headline", "Snow!"), Fact("melt", "Gone")]
    assert list(map(FACTS.is_headline, facts)) == [True, True, False]


def test_a_game_may_use_one_of_the_engines_kinds_for_something_else():
    assert FACTS.read(Fact("leave", "A leaf falls", {"tree": 2})) == TypedFact(text="A leaf falls")


@pytest.mark.parametrize(
    "written",
    [
        *(gifts_party(variant=each) for each in VARIANTS),
        *(trap_party(entry=each) for each in ("verdict", "reveal", "secret")),
    ],
)
def test_no_step_of_a_part_is_hidden_by_another_with_its_name(written):
    game = catalog.game(written["game"])
    rules = game.rules(game.new_state(convert(written, game.party_type)), 0, ())
    owners = Counter(name for owner in (rules, *rules.parts) for name in dir(owner))
    methods = [name for part in rules.parts for name, each in vars(type(part)).items() if callable(each)]
    assert methods
    assert [name for name in methods if owners[name] > 1 and not name.startswith("__")] == []
