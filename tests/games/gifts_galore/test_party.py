import pytest

from companion.errors import BadValue
from tests.games.gifts_galore.playing import PATH, RING, party


def test_words_may_be_written_in_any_case_and_spacing():
    written = party(
        variant=" White Elephant",
        cards="Built In",
        first="ann ",
        board={"ring": [colour.upper() for colour in RING], "path": ["Hot Chocolate", "pine cone"]},
        house_rules={"star": "Exact"},
    )
    board = {"ring": RING, "path": ["hot-chocolate", "pinecone"]}
    clean = party(variant="white-elephant", cards="built-in", first="Ann", board=board, house_rules={"star": "exact"})
    assert written == clean


@pytest.mark.parametrize(
    ("settings", "place", "reason"),
    [
        ({"variant": "white-elefant"}, ("variant",), "did you mean white-elephant"),
        ({"players": 41}, ("players",), "2 to 40"),
        ({"Bo": {"name": "ANN"}}, ("players", 1, "name"), "two players"),
        ({"Cy": {"presents": -1}}, ("players", 2, "presents"), "0 to 99"),
        ({"first": "Anne"}, ("first",), "did you mean Ann"),
        ({"mystery_gifts": -1}, ("mystery_gifts",), "0 to 999"),
        ({"mystery_gifts": [1, 2, 1]}, ("mystery_gifts", 2), "two gifts"),
        ({"mystery_gifts": [0]}, ("mystery_gifts", 0), "1 to 999"),
        ({"house_rules": {"laps": 0}}, ("house_rules", "laps"), "1 to 2"),
        ({"board": {"ring": RING[:5], "path": PATH}}, ("board", "ring"), "6 to 100"),
        ({"board": {"ring": RING[1:], "path": PATH}}, ("board", "ring"), "starts with the purple"),
        ({"board": {"ring": ["purple"] * 6, "path": PATH}}, ("board", "ring"), "needs a green"),
        ({"board": {"ring": [*RING, "gren"], "path": PATH}}, ("board", "ring", 12), "did you mean green"),
        ({"board": {"ring": RING, "path": []}}, ("board", "path"), "1 to 30"),
    ],
)
def test_a_wrong_value_is_refused_with_its_place_and_the_mend(settings, place, reason):
    with pytest.raises(BadValue, match=reason) as refusal:
        party(**settings)
    assert refusal.value.place == place
