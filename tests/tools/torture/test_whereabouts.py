"""The trials' checks on presents can fail."""

from random import Random

import pytest

from companion.presents.present_list import PresentList
from companion.store import Store
from tests.helpers.family import Family
from tests.helpers.parties import GREEN, gifts_party
from tools.torture.trial import Broken
from tools.torture.whereabouts import import_line, send, whereabouts


@pytest.fixture
def family(tmp_path):
    """One present of twelve has just been opened."""
    with Family(tmp_path) as before:
        send(before.rig, import_line(Random(1), ["Ann", "Bo", "Cy"], 12))
    with Family(tmp_path, gifts_party("Ann", "Bo", "Cy")) as family:
        family.skip_notices().roll(GREEN)
        family.answer(True)
        assert sorted(whereabouts(family.rig).values()) == [family.referee.log.key, *["the list"] * 11]
        yield family


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        (lambda presents: presents.wrap_again(presents.opened()[0]), "still on the list"),
        (lambda presents: presents.open(presents.wrapped()[0], presents.players()[0], 1), "none of its moves"),
        (lambda presents: presents.add(99, to=1, entered=1, what=presents.opened()[0].what), "two places"),
    ],
)
def test_a_misplaced_present_is_noticed(family, fault, finding):
    with Store(family.folder, "edit") as store, store.lists.edit() as presents:
        fault(presents)
    with pytest.raises(Broken, match=finding):
        whereabouts(family.rig)


def test_a_description_that_shows_early_is_noticed(family, monkeypatch):
    monkeypatch.setattr(PresentList, "is_withheld", lambda *given: False)
    with pytest.raises(Broken, match="shows early"):
        whereabouts(family.rig)
