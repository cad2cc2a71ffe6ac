import pytest

from companion.errors import BadInput
from companion.games.cards import Card
from companion.rig import Rig
from tests.helpers.parties import GREEN, gifts_party, trap_party

INVISIBLE = ("\u200b", "\u200d", "\u200e", "\u00ad", "\u2060", "\ufe0f", "\u3164", "\u2800")


@pytest.mark.parametrize("party", [gifts_party, trap_party])
@pytest.mark.parametrize("twin", [*(f"Ann{each}" for each in INVISIBLE), "A\u200bnn", "\uff21nn"])
def test_names_that_look_alike_are_one_player(tmp_path, party, twin):
    with pytest.raises(BadInput, match="two players are called"):
        Rig(tmp_path, party("Ann", "Bo", twin))


@pytest.mark.parametrize(
    ("name", "reason"), [("Ann\\u200d", "already in this game"), ("\\u200b\\u3164", "needs a name")]
)
def test_nor_can_such_a_name_join(family, name, reason):
    assert reason in family.refused(f'do join {{"player": "{name}"}}')


def test_a_joiner_inside_a_name_is_kept(family):
    family.send('do join {"player": "\\ud83e\\uddd1\\u200d\\ud83c\\udf84"}')
    assert family.state["players"][-1]["name"] == "\U0001f9d1\u200d\U0001f384"


def test_the_panel_shortens_a_players_name_and_not_a_card_that_holds_it(sit_down):
    first = sit_down()
    first.store.set_own_cards([Card("green", "Who sailed in 1492?", "Christopher Columbus")])
    first.rig.close()
    family = type(first)(first.folder, gifts_party("Christopher", "Bo", cards="own"))
    with family.rig:
        family.roll(GREEN)
        family.send("answer true")
        assert "Is Christoph… right? Answer: Christopher Columbus" in family.screen
