"""How stops.tar.xz was made. It runs only in a checkout of 51b0cb0: `PYTHONPATH=. python make_stops.py FILE`.

Bots play each variant from a stored list. A store and a backup are kept the first time that each prompt comes up,
and for each way in which that release's list and game could disagree.
"""

import io
import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path
from random import Random

from click.testing import CliRunner
from companion.referee.table import GameTable

from companion.cli import cli
from companion.files.party import party_from
from companion.games.bots import any_answer
from companion.games.gifts_galore import GAME
from companion.games.gifts_galore.party import VARIANTS
from companion.store import Store

LIST = """Ann,Gran,Scarf
Ann,Bo,Book
Ann,Bo & Cy,Drum
Bo,Ann,Socks
Bo,Santa,
Cy,Ann,Kite
Di,Gran,Mug
Mystery Gift 1,Gran,Puzzle
Mystery Gift 2,,Soap
"""
RING = ["purple", "green", "red", "blue", "pink", "yellow", "green", "pink"]
BOARD = {"ring": RING, "path": ["penguin", "present", "hot-chocolate", "pinecone", "mitten", "snowman", "purple"]}
PLAYERS = [{"name": "Ann"}, {"name": "Bo", "presents": 3}, {"name": "Cy", "little_one": True}]
SCRATCH = Path(tempfile.mkdtemp())
files, expected = {}, {}


def run(folder, *words):
    result = CliRunner().invoke(cli, [*map(str, words), "--data", str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def take(folder, rows, *options):
    (SCRATCH / "list.csv").write_text(f"to,from,what\n{rows}")
    run(folder, "presents", "import", SCRATCH / "list.csv", *options)


def standing(referee):
    prompt = referee.prompt
    return {"question": prompt and [prompt.id, prompt.kind, prompt.player], "state": referee.state()}


def keep(name, table):
    folder, copy = table.store.folder, SCRATCH / "copy"
    run(folder, "backup", SCRATCH / "backup")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder, copy)
    Store(copy).close()
    files[f"{name}/backup"], files[f"{name}/companion.db"] = (
        (SCRATCH / "backup").read_bytes(),
        (copy / "companion.db").read_bytes(),
    )
    with Store(copy, sync=False) as store:
        (reopened := GameTable(store)).reopen()
        undone = []
        while reopened.referee.undo_offer() and len(undone) < 4:
            reopened.referee.undo(confirmed=True)
            undone.append(standing(reopened.referee))
    thanks = run(folder, "thanks", "--format", "csv")
    expected[name] = {**standing(table.referee), "undone": undone, "thanks": thanks}


def begin(name, rows=LIST, seed=1, **settings):
    take(SCRATCH / name, rows)
    table = GameTable(Store(SCRATCH / name, sync=False), seed)
    table.start(party_from({"game": "gifts-galore", "players": PLAYERS, "board": BOARD, **settings}))
    return table


def open_some(table, count):
    random = Random(1)
    while len(table.referee.state()["opened"]) < count:
        table.referee.answer(any_answer(table.referee.prompt, random))


def page(table, **arguments):
    table.answer_page(GAME, arguments, "a phone", True)


for variant in VARIANTS:
    for seed, picker, cards in ((1, "ask", "box"), (2, "box", "built-in")):
        rules = {"laps": 1, "tiles": 6}
        table = begin(
            f"{variant}{seed}",
            seed=seed,
            variant=variant,
            pick_present=picker,
            cards=cards,
            mystery_gifts=3,
            house_rules=rules,
        )
        random = Random(seed)
        while True:
            prompt = table.referee.prompt
            if (name := f"{variant}/{prompt.id if prompt else 'finished'}") not in expected:
                keep(name, table)
            if prompt is None:
                break
            if table.referee.log.length == 60 and seed == 2:
                table.referee.act("finish", {})
            else:
                table.referee.answer(prompt.id == "finale" or any_answer(prompt, random))

table = begin("described", "Ann,Gran,\nAnn,Bo,\nBo,Ann,\n")
open_some(table, 1)
take(table.store.folder, "Ann,Gran,Scarf\nAnn,Bo,Book\nBo,Ann,Socks\n")
keep("disagree/described in mid-game", table)

table = begin("described again", "Ann,Gran,\nAnn,Bo,\nBo,Ann,\n")
take(table.store.folder, "Ann,Gran,Scarf\nAnn,Bo,Book\nBo,Ann,Socks\n", "--replace")
keep("disagree/described by replacing", table)

table = begin("replaced")
open_some(table, 2)
take(table.store.folder, LIST.replace("Scarf", "Wool scarf").replace("Kite", "Red kite") + "Cy,Gran,Hat\n", "--replace")
keep("disagree/replaced in mid-game", table)

table = begin("hidden", presents=[{"to": "Ann", "from": "Gran", "what": "Lamp"}])
open_some(table, 2)
keep("disagree/the party has its own", table)

table = begin("twice")
open_some(table, 3)
table.start_again()
open_some(table, 1)
keep("disagree/a second game over an unfinished one", table)

table = begin("corrected")
open_some(table, 2)
page(table, request="describe", number=table.referee.state()["opened"][0]["number"], what="Said so")
page(table, request="add", to="Cy", givers="Bo", what="Torch")
table.referee.act("rename", {"player": "Ann", "name": "Anna"})
table.referee.act("set-presents", {"player": "Bo", "presents": 0})
keep("disagree/renamed and corrected", table)

files["expected.json"] = json.dumps(expected).encode()
with tarfile.open(sys.argv[1], "w:xz") as archive:
    for name, content in files.items():
        member = tarfile.TarInfo(name)
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
