"""A choice made on the box holds until the settings file changes that setting."""

import pytest

from companion.box.box_settings import box_settings, change_box_setting
from companion.box.preferences import change_preferences
from companion.config import Display, Settings, Voice
from companion.store import Store
from tools.rig import Rig

QUIET = Voice(command=("true",))
USUAL = Settings(voice=QUIET)
CHANGED = Settings(
    language="fr", display=Display(type="ssd1309", upside_down=True), voice=Voice(enabled=True, command=("true",))
)
AS_USUAL = {"language": "en", "panel_type": "ssd1306", "upside_down": False, "voice": False}
AS_CHANGED = {"language": "fr", "panel_type": "ssd1309", "upside_down": True, "voice": True}
CHOSEN = {"language": "de", "panel_type": "sh1106", "upside_down": True, "voice": True}
FIRST_RELEASE = {"preferences": {"sound": False, "voice": True, "panel": ["ssd1306", "sh1106"]}}
SECOND_RELEASE = {
    "preferences": {"sound": False, "voice": True, "voice_added": True, "panel": ["ssd1306", "sh1106"]},
    "language": {"language": "de", "setting": ""},
    "panel-turned-over": False,
}


def start(folder, settings, **choices):
    with Rig(folder, settings=settings) as rig:
        for key, value in choices.items():
            change_box_setting(rig.session, key, value)
        return {each.key: each.default for each in box_settings(rig.session) if each.key in CHOSEN}


def test_choices_hold_until_the_file_changes_and_do_not_come_back(tmp_path):
    start(tmp_path, USUAL, **CHOSEN)
    assert start(tmp_path, USUAL) == CHOSEN
    assert start(tmp_path, CHANGED) == AS_CHANGED
    assert start(tmp_path, USUAL) == AS_USUAL


def test_a_change_to_one_setting_leaves_the_other_choices(tmp_path):
    start(tmp_path, USUAL, **CHOSEN)
    assert start(tmp_path, Settings(language="es", voice=QUIET)) == {**CHOSEN, "language": "es"}


def test_what_the_file_asks_for_can_be_turned_off_on_the_box(tmp_path):
    start(tmp_path, CHANGED, **AS_USUAL)
    assert start(tmp_path, CHANGED) == AS_USUAL


@pytest.mark.parametrize(
    ("memos", "expected"), [(FIRST_RELEASE, {**AS_USUAL, "panel_type": "sh1106"}), (SECOND_RELEASE, CHOSEN)]
)
@pytest.mark.parametrize("is_rewritten", [False, True])
def test_choices_stored_by_earlier_releases_hold(tmp_path, memos, expected, is_rewritten):
    with Store(tmp_path) as store:
        for key, value in memos.items():
            store.remember(key, value)
        if is_rewritten:
            change_preferences(store, hold_seconds=1.5)
    assert start(tmp_path, USUAL) == expected
    assert start(tmp_path, CHANGED) == AS_CHANGED
    assert start(tmp_path, USUAL) == AS_USUAL
