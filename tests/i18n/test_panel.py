"""The whole gallery and whole games, in every language and in a made-up one."""

from functools import cache
from random import Random
from tempfile import TemporaryDirectory

import pytest

from companion.config import Settings
from companion.games import catalog
from companion.i18n.languages import ENGLISH, in_language, languages
from tests.gallery.tour import AWKWARD, PLAIN, SECTIONS
from tests.helpers.pseudo_language import latin_words, pseudo_language
from tests.i18n.reading import PARTIES, clipped, whole_game, words_of
from tools.bench.hands import Hands
from tools.rig import Rig

pytestmark = [pytest.mark.extended, pytest.mark.usefixtures("unhurried_reader")]
TYPED_BY_THE_TOUR = (*PLAIN, "Di", "Gran", "Jo_", "Joe", "Max", "GiftBox", "HK4PW", "R7TXC3MA", "dw4kx9fjpt")
GAMES, MOST_EXTRA = 6, 1.10


@pytest.mark.parametrize("section", SECTIONS)
def test_no_words_in_the_gallery_come_from_outside_the_catalogue(tmp_path, section):
    with pseudo_language(tmp_path) as language, in_language(language):
        shown = {name: words_of(shot.layout.screen) for name, shot in SECTIONS[section](PLAIN).items()}
    assert {name: found for name, words in shown.items() if (found := latin_words(words, *TYPED_BY_THE_TOUR))} == {}


@pytest.mark.parametrize("game", PARTIES)
def test_no_words_in_a_game_or_its_recap_come_from_outside_the_catalogue(tmp_path, game):
    assert latin_words(whole_game(PARTIES[game]), *PLAIN)
    with pseudo_language(tmp_path) as language, in_language(language):
        assert latin_words(whole_game(PARTIES[game]), *PLAIN) == []


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("section", SECTIONS)
def test_nothing_is_clipped(section, language):
    with in_language(language):
        assert [line for names in (PLAIN, AWKWARD) for line in clipped(SECTIONS[section](names))] == []


@cache
def gestures(key, cards, language):
    """With one button and tagged tiles. The same seeds give the same turns in every language."""
    game, total = catalog.game(key), 0
    party = {"game": key, "players": [{"name": name} for name in PLAIN], "cards": cards}
    for seed in range(GAMES):
        with TemporaryDirectory() as folder, Rig(folder, party, seed, Settings(language=language)) as rig:
            hands = Hands(rig)
            hands.stick(f"tile:{number}" for number in range(1, 37))
            hands.play_out(game.bot(rig.games.referee.party, Random(seed)))
            total += hands.gestures
    return total


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize(
    ("game", "cards"),
    [  # one worker takes every language of a game, so that it is played in English once
        pytest.param(game, cards, marks=pytest.mark.xdist_group(f"{game}-{cards}"))
        for game, cards in (("gifts-galore", "box"), ("gifts-galore", "built-in"), ("gifttrap", "box"))
    ],
)
def test_a_turn_costs_at_most_a_tenth_more_gestures_than_in_english(game, cards, language):
    assert gestures(game, cards, language) <= MOST_EXTRA * gestures(game, cards, ENGLISH)
