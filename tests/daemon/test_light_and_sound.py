import pytest

from companion.config import Settings, Voice
from tests.helpers.parties import GREEN, PURPLE, gifts_party


@pytest.fixture
def listening(sit_down):
    family = sit_down(gifts_party(real_tiles=True), settings=Settings(voice=Voice(enabled=True)))
    family.cues, family.said = family.rig.listen()
    return family


def test_each_kind_of_moment_has_its_sound(listening):
    listening.roll(GREEN)
    listening.send("hold", "hold", "tap 11223344", 'do move-pawn {"player": "Bo", "position": "path:7"}', "answer 1")
    assert listening.cues == ["roll", "taken", "gift", "refused", "star"]


def test_the_light_is_on_only_while_a_press_is_wanted(listening):
    assert listening.rig.hardware.light_on
    listening.roll(PURPLE)
    assert not listening.rig.hardware.light_on


def test_the_voice_reads_the_news_the_prompt_and_each_option(listening):
    listening.roll(GREEN)
    listening.send("hold", "press")
    assert listening.said[-1] == "Cy"
    listening.send("hold")
    assert listening.said[-1] == "Cy opens a present! Bo, roll!"
    listening.menu("box", "say-again")
    assert listening.said[-1] == "Cy opens a present! Bo, roll!"


def test_muting_is_kept(listening):
    listening.menu("box", "voice")
    listening.menu("box", "sound")
    listening.cues.clear(), listening.said.clear()
    listening.send("press")
    assert (listening.cues, listening.said) == ([], [""])
    listening.restart()
    listening.menu("box")
    assert "Voice on" in [option["label"] for option in listening.prompt["options"]]
