"""Hours of mashing on one box that is never restarted."""

import gc
import resource
import sys
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from random import Random

from companion.box.box_settings import box_settings
from companion.config import Settings
from companion.i18n.languages import card_translations, languages
from companion.messages import Wording, _, and_list, date_and_time
from companion.referee.saved import last_state
from tools.bench.hands import Hands
from tools.rig import Rig
from tools.torture.family import all_meanings, answer_line, any_party, on_the_panel, sensible_answer
from tools.torture.masher import Masher
from tools.torture.phones import phones_at
from tools.torture.trial import Row, attempt, expect, in_own_process, logged_errors, scratch

HOUR = 3600
CHECK_EVERY = 300  # seconds
MOST_GROWTH = 0.05  # of the memory blocks in use, from the second quarter of the run to the last
MOST_WAYS_OUT = 12


def run(quick: bool, seed: int) -> list[Row]:
    return [in_own_process(soak, 0.25 if quick else 12, seed)]


def soak(hours: float, seed: int) -> Row:
    random, sent, prompts, blocks = Random(seed), Counter[str](), set[str](), list[int]()
    failures: list[str] = []
    peaks: list[float] = []
    _load_every_language()
    with scratch() as folder, logged_errors() as errors, ExitStack() as opened:
        rig = opened.enter_context(Rig(folder, any_party(random), seed))
        masher, phones = Masher(rig, random), opened.enter_context(phones_at(rig, random))

        def mash_and_check() -> None:
            until = rig.clock.now() + min(CHECK_EVERY, hours * HOUR / 8)
            Hands(rig).stick(all_meanings())
            while rig.clock.now() < until:
                for line in masher.episode():
                    reply = rig.send(line)
                    sent[line.split()[0]] += 1
                    prompts.add(reply["prompt"] and reply["prompt"]["id"])
                    expect(reply["saved"], "could not save")
                phones.fidget()
            expect_responsive(rig, random)

        while rig.clock.now() < hours * HOUR:
            failures += attempt(f"at {rig.clock.now():.0f} s", mash_and_check)
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        games = [last_state(log).over for log in map(rig.store.game, rig.store.game_ids()) if log]
        failures += attempt("the store", rig.store.check)
    quarter = len(blocks) // 4
    early, late = min(blocks[quarter : 2 * quarter]), min(blocks[-quarter:])
    if late > early * (1 + MOST_GROWTH):
        failures.append(f"memory grew: {blocks}")
    pushes, tags = sent["down"] + sent["press"] + sent["hold"], sent["tap"] + sent["place"]
    measured = (
        f"{hours:g} h: {pushes} pushes, {tags} tags, {sent['fault'] // 2} faults, "
        f"{len(games)} games ({sum(games)} finished), {len(prompts)} kinds of prompt\n"
        f"phones: {phones.connections} connections, {phones.drops} dropped, {phones.taken} answers taken\n"
        f"{len(errors)} errors logged; memory blocks {late / early - 1:+.1%}; "
        f"peak {peaks[quarter]:.0f} MiB at a quarter, {peaks[-1]:.0f} at the end"
    )
    return Row("Soak", measured, failures + list(dict.fromkeys(errors)))


def _load_every_language() -> None:
    """The menus get to each one sooner or later, and loading it once is no leak."""
    for language in languages():
        Wording(language=language).say(and_list([_("Back"), date_and_time(datetime.now())]))
        card_translations(language)


def expect_responsive(rig: Rig, random: Random) -> None:
    """With the big button alone, a grown-up gets back to the game. Every part works, and the game takes an answer."""
    hands = Hands(rig)
    rig.send("wait 5")
    if rig.halted or not rig.picture.text:
        rig.send("press")
    for _attempt in range(MOST_WAYS_OUT):
        if not (rig.session.dialog or rig.session.locked):
            break
        hands.open_menu()
        expect(hands.reply["prompt"], f"no menu opened at: {on_the_panel(rig)}")
        offered = [option["value"] for option in hands.reply["prompt"]["options"]]
        ways = [way for way in ("unlock", "leave", "back") if way in offered]
        expect(ways, f"no way out among {offered} at: {on_the_panel(rig)}")
        hands.pick(ways[0])
    expect(not rig.session.dialog, f"stuck at: {on_the_panel(rig)}")
    parts = [part for part in rig.health.values() if part.part != "voice"]  # this computer may have no speaker
    expect(all(part.ok for part in parts), f"a part never came back: {parts}")
    frame = rig.picture.frame
    if prompt := rig.prompt:
        serial = rig.session.serial
        rig.send(answer_line(sensible_answer(prompt, random)))
        expect(rig.session.serial != serial, f"stuck at: {on_the_panel(rig)}")
    # A panel whose power dipped is put right at the next change, and the self-test may have chosen another type.
    chosen = {setting.key: setting.default for setting in box_settings(rig.session)}
    if rig.picture.frame != frame and chosen["panel_type"] == Settings().display.type:
        shown = rig.screenshot().convert("1").rotate(180 if chosen["upside_down"] else 0)
        expect(shown.tobytes() == rig.picture.frame, "the panel shows something stale")
