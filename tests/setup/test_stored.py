"""Saved groups and habits, from a release's store onward."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.files.party import party_from
from companion.setup.drafts import ParsedDraft, names_in
from companion.setup.stored import habits, save_group, saved_groups
from companion.store import Store, rows
from tests.helpers.parties import gifts_party, trap_party

RELEASED = Path(__file__).parents[1] / "releases/format-2/companion.db"


def rename(store, old, new):
    with store.lists.edit() as presents:
        presents.people.rename(presents.people.name_of(presents.people.find(old).id), new)


def test_a_releases_groups_and_habits_are_kept_and_follow_a_rename(tmp_path):
    gifts = {
        "game": "gifts-galore",
        "variant": "mini-twist",
        "players": [{"name": "Kit", "little_one": True}, {"name": "Lou"}],
    }
    memos = {
        "groups": [("Cousins", gifts)],
        "gifts-galore.habits": {"real_tiles": False, "declined_teaching": True, "last_party": gifts},
        "gifttrap.party": trap_party("Kit", "Lou", "Mo", track=12),
    }
    with closing(sqlite3.connect(shutil.copy(RELEASED, tmp_path))) as db, db:
        rows.write_entries(db, {("memos", key): json.dumps(value).encode() for key, value in memos.items()})
    with Store(tmp_path, sync=False) as store:
        rename(store, "Kit", "Kitty")
        galore, trap = habits(store, "gifts-galore"), habits(store, "gifttrap")
        for draft in (saved_groups(store)["Cousins"], galore.party):
            party = ParsedDraft(draft, store).playable()
            assert (party.variant, party.names, party.players[0].little_one) == ("mini-twist", ["Kitty", "Lou"], True)
        assert (galore.asked, trap.asked) == (["real_tiles", "teach"], ["track"])
        assert (trap.party["track"], names_in(trap.party)) == (12, ["Kitty", "Lou", "Mo"])


def test_a_group_follows_a_merge_and_drops_someone_who_is_forgotten(store):
    save_group(store, "Us", party_from(gifts_party("Ann", "Anne", "Bo", "Cy")))
    with store.lists.edit() as presents:
        people = presents.people
        people.merge(people.find("Anne").id, people.find("Ann").id)
        people.forget(people.find("Cy").id)
    assert names_in(saved_groups(store)["Us"]) == ["Ann", "Bo"]
