"""One declaration of the settings serves the box's menus and the host page's form."""

import pytest

from companion.errors import Refused
from companion.games import catalog
from companion.games.gifts_galore.party import VARIANTS
from companion.games.setting_prompts import settings_options
from companion.games.settings import with_values
from companion.setup.drafts import ParsedDraft, draft_of, setup_of
from companion.setup.form import describe_form
from tests.helpers.shelf import Shelf
from tests.helpers.wording import worded
from tools import reference

THREE = [{"name": name} for name in ("Ann", "Bo", "Cy")]


def draft(game="gifts-galore", players=THREE, **more):
    return {"game": game, "players": players, **more}


def party_of(given, shelf):
    return ParsedDraft(given, shelf).playable()


def keys(settings):
    return {each.key.removeprefix("house_rules.") for each in settings}


@pytest.mark.parametrize(
    ("variant", "offered", "hidden"),
    [
        ("standard", {"sprint", "last_gift_safe", "mystery_gifts"}, {"laps", "tiles", "wait_for_star"}),
        ("no-mystery-gifts", {"tiles"}, {"mystery_gifts", "real_tiles", "last_gift_safe"}),
        ("white-elephant", {"laps", "wait_for_star"}, {"sprint"}),
    ],
)
def test_only_settings_that_apply_are_offered_even_before_anyone_is_named(variant, offered, hidden):
    form = describe_form(draft(players=[{"name": " "}], variant=variant), Shelf())
    assert offered <= keys(form.fields)
    assert not hidden & keys(form.fields)
    assert (str(form.problem), form.lay_out) == ("Gifts Galore needs 2 to 40 players.", ())
    assert [each.value for each in next(each for each in form.fields if each.key == "first").choices] == [None]


@pytest.mark.parametrize("given", [*(draft(variant=variant) for variant in VARIANTS), draft("gifttrap")])
def test_the_box_and_the_form_offer_the_same_and_every_value_makes_a_party(given):
    shelf = Shelf()
    party, form = party_of(given, shelf), describe_form(given, shelf)
    setup = setup_of(party, shelf)
    on_the_box = {
        each.value for group in {field.group for field in form.fields} for each in settings_options(setup, party, group)
    }
    assert {field.key for field in form.fields} == on_the_box - {"preset", "house-rules"}
    assert form.lay_out == setup.lay_out != []
    changes = [preset.values for preset in form.presets]
    for field in form.fields:
        values = {"number": [field.low, field.high], "switch": [True]}.get(field.kind) or [
            each.value for each in field.choices
        ]
        changes += [{field.key: value} for value in values]
    for change in changes:
        changed = with_values(party, change)
        assert party_of(draft_of(changed), shelf) == changed


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (draft(mystery_gifts=2.5), "Mystery Gifts: enter a whole number from 0 to 999."),
        (draft(variant="mini-twist", house_rules={"tiles": 40}), "Tiles in play: enter a whole number from 1 to 36."),
        (
            draft(players=[*THREE, {"name": "Di", "presents": -1}]),
            "Presents for Di: enter a whole number from 0 to 99.",
        ),
        (draft("gifttrap", track=0), "Track length: enter a whole number from 1 to 99."),
        (draft(players=[*THREE, {"name": "ann"}]), "Two players are called ann; add a letter to one, as in 'ann B'"),
    ],
)
def test_a_bad_value_is_explained_in_the_forms_words_and_the_form_stays_whole(given, message):
    with pytest.raises(Refused) as refusal:
        party_of(given, Shelf())
    form = worded(describe_form(given, Shelf()))
    assert str(refusal.value) == form.problem == message
    assert form.fields


def test_what_was_entered_for_the_other_game_is_ignored():
    given = draft("gifttrap", [{**each, "presents": 3} for each in THREE], variant="standard", first="Gone")
    assert list(party_of(given, Shelf()).bags()) == ["Ann", "Bo", "Cy"]


def test_a_bad_value_in_a_hidden_field_is_no_problem():
    given = draft(players=[*THREE, {"name": "Di", "presents": -1}], variant="no-presents")
    assert party_of(given, Shelf()).names == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("game", catalog.games(), ids=lambda game: game.key)
def test_the_references_table_is_current(game):
    assert reference.page_of(game).read_text() == reference.current_text(game), "run python -m tools.reference"
