import tomllib

import pytest

from companion.config import Settings
from companion.errors import BadInput, BadValue
from companion.files.config_file import read_settings
from companion.files.party import party_from
from companion.files.toml_lines import line_of
from tests.helpers.sample_files import edited, read, sample

GALORE, TRAP, SETTINGS = "gifts-galore.toml", "gifttrap.toml", "companion.toml"


def test_the_clean_files():
    galore, trap, settings = read(GALORE), read(TRAP), read(SETTINGS)
    assert (galore.variant, [player.presents for player in galore.players]) == ("mini-twist", [3, 4])
    assert (trap.game, trap.expert_cards, trap.players[1].name) == ("gifttrap", True, "Zoë")
    assert (settings.buttons.big, settings.display.address, settings.serial[1].format) == (22, 0x3D, "rdm6300")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (GALORE, '"gifts-galore"', '"Gifts Galore"'),
        (GALORE, '"mini-twist"', '" Mini Twist "'),
        (GALORE, '"hot-chocolate"', '"HOT_CHOCOLATE"'),
        (GALORE, "last_gift_safe", "Last-Gift-Safe"),
        (GALORE, "[house_rules]", "[HouseRules]"),
        (GALORE, "= true", "= True"),
        (GALORE, "= true", '= "yes"'),
        (GALORE, "presents = 4", 'presents = "4"'),
        (GALORE, '"Ann"', "“Ann”"),
        (GALORE, '"Ann"', '"Ann”'),
        (GALORE, '"Ann"', "‘Ann’"),
        (GALORE, " = ", "\xa0=\xa0"),
        (TRAP, 'game = "gifttrap"', 'GAME = "GiftTRAP"'),
        (TRAP, 'game = "gifttrap"', '```toml\ngame = "ｇｉｆｔｔｒａｐ"'),
        (TRAP, "Zoë", " Zoe\u0308 "),
        (SETTINGS, "0x3D", '"0x3d"'),
        (SETTINGS, "sh1106", "SH1106"),
    ],
)
def test_another_way_of_typing_reads_as_the_clean_file(name, old, new):
    assert read(name, edited(name, old, new)) == read(name)


def test_mending_quotes_leaves_those_inside_a_name():
    party = read(TRAP, edited(TRAP, '"Cy"', "“O’Neil “True” Jr”"))
    assert party.players[2].name == "O’Neil “True” Jr"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (GALORE, "variant", "varient", ", line 2: .*did you mean variant"),
        (GALORE, "mini-twist", "white elefant", ", line 2: .*did you mean white-elephant"),
        (GALORE, '"mini-twist"', "mini-twist", ', line 2: .*without "quotes"'),
        (GALORE, "presents = 4", "presnts = 4", ", line 9: .*did you mean presents"),
        (GALORE, "presents = 4", "presents = 2.5", ", line 9: presents must be a whole number"),
        (GALORE, "presents = 4", "presents = true", ", line 9: presents must be a whole number"),
        (GALORE, "Zoë", "ann", ", line 9: two players"),
        (GALORE, 'name = "Zoë", ', "", ", line 9: name is missing"),
        (GALORE, "false },", "false }", ", line 9: .*comma is missing"),
        (GALORE, '"mitten"', '\n"mittens"', ", line 15: .*did you mean mitten"),
        (GALORE, "last_gift_safe = true", 'first = "Ann"', ", line 17: .*belongs at the top"),
        (GALORE, "little_ones_deck", "last_gift_safe", r", line 6: .*belongs under \[house_rules\]"),
        (TRAP, "track = 15", "track = 15\ntrack = 9", ", line 3: .*given twice"),
        (TRAP, "track = 15", "track = 15\nTrack = 9", ", line 3: track is given twice"),
        (TRAP, "gifttrap", "giftrap", ", line 1: .*did you mean gifttrap"),
        (TRAP, '"gifttrap"', '"gifttrap', ", line 1: .*closing quote"),
        (TRAP, "game", "gmae", ", line 1: .*did you mean game"),
        (TRAP, 'game = "gifttrap"', "", ": the game is missing"),
        (TRAP, '{ name = "Cy" }', '"Cy"', ", line 6: item 3 of players must be a table such as { name"),
        (TRAP, " }]", " }", ", line 6: .*closing ]"),
        (SETTINGS, "22", "40", ", line 2: big must be a whole number from 0 to 27, not 40"),
        (SETTINGS, "22", "25", ", line 2: GPIO25 is already used"),
        (SETTINGS, "2.5", "nan", ", line 8: dim_after_minutes must be a number above 0"),
        (SETTINGS, '["espeak-ng", "--stdin"]', "[]", ", line 11: "),
        (SETTINGS, "rdm6300", "rdm630", ", line 18: .*did you mean rdm6300"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_mend(name, old, new, message):
    with pytest.raises(BadInput, match=f"^{name}{message}"):
        read(name, edited(name, old, new))


def test_lines_are_found_past_strings_and_comments_that_look_like_toml():
    text = '''a = """
[b]
"""  # c = [
[[b]]
c = 1.5
[[b]]
"d e".f = [ # ]
  [1, 2], { g = ']' },
  1979-05-27 07:32:00,
]
[b.h]
i = 1
'''
    tomllib.loads(text)
    places = {("b", 0, "c"): 5, ("b", 1, "d_e", "f", 1, "g"): 8, ("b", 1, "d e", "f", 2): 9, ("b", 1, "h", "i"): 12}
    assert {place: line_of(text, place) for place in places} == places
    assert (line_of(text, ("b", 1, "absent")), line_of(text, ("absent",))) == (6, None)


def test_a_page_s_party_gets_the_place_of_its_mistake():
    party = tomllib.loads(sample(TRAP))
    assert party_from({**party, "first": None}).first is None
    party["players"][2]["name"] = 7
    with pytest.raises(BadValue) as refusal:
        party_from(party)
    assert refusal.value.place == ("players", 2, "name")


def test_settings_are_optional_unless_named(tmp_path):
    assert read_settings(None, tmp_path / "missing") == Settings()
    (tmp_path / SETTINGS).write_text(sample(SETTINGS))
    assert read_settings(None, tmp_path) == read(SETTINGS)
    with pytest.raises(BadInput, match=r"other\.toml: there is no such file"):
        read_settings(tmp_path / "other.toml", tmp_path)
