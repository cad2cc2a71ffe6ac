"""The manual's example of a further game runs, and the box plays it with no other change."""

import runpy
from pathlib import Path

from companion.recap.history import recap_of
from companion.recap.plain import as_text
from tests.helpers.family import Family

EXAMPLE = Path(__file__).parents[2] / "docs/examples/snowballs.py"


def test_the_example_runs(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert capsys.readouterr().out.endswith(" wins!\n")


def test_one_line_in_the_catalog_puts_it_on_the_box(tmp_path, snowballs):
    with Family(tmp_path / "box") as family:
        family.pick("snowballs", "number:2").send("press")
        family.power_cut()
        while family.prompt:
            family.send("hold" if family.prompt["kind"] == "yesno" else "press")
        assert f"{family.state['winners'][0]} won." in as_text(recap_of(family.rig.store))
