"""Bus traffic and latency over whole games: in the model, and again in real time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from statistics import mean
from typing import Any, NamedTuple

from companion.config import Settings
from companion.devices.output.display import DisplayDriver
from companion.sim.chip import FRAME_DELAY, air_time
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.sim.transponders import Frame
from tools.bench.figures import Row, ms, percentile_95
from tools.bench.lockstep import Lockstep
from tools.bench.parties import party
from tools.bench.stopwatch import OutOfTime, TimedHands, Timing, differing_bytes
from tools.bench.timed_rig import PunctualClock, TimedRig
from tools.bench.tutorial import Tutorial, tag_latencies

PARTIES = (
    party("gifts-galore", real_tiles=True),
    party("gifts-galore", cards="built-in"),
    party("gifts-galore", variant="mini-twist", real_tiles=True),
    party("gifttrap", 4, track=8),
    party("gifttrap", 4, track=8, entry="reveal"),
    party("gifttrap", 4, track=8, entry="secret", cards="built-in"),
)
TAG_SECONDS, BUTTON_SECONDS, FEWER_TRANSFERS, SHARE_OF_FULL_FRAMES = 0.070, 0.045, 60, 0.75
MOST_IDLE_BYTES = 20
MORE_SEEDS = range(100, 110)
IDLE_SECONDS, REAL_SECONDS = 60, 40
# The bits sent and heard in reading a 7-byte UID: wake, anticollision, select, anticollision.
UID_EXCHANGES = ((7, 16), (16, 40), (72, 24), (16, 40))
UID_SECONDS = sum(air_time(Frame(0, sent)) + FRAME_DELAY + air_time(Frame(0, heard)) for sent, heard in UID_EXCHANGES)
BAREST_POLL = 3  # transfers: load the frame, send it, read the flags


class Played(NamedTuple):
    timings: list[Timing]
    frames: list[bytes]


def play(guests: dict[str, Any], seed: int, *, all_tagged: bool) -> Played:
    with TimedRig(Lockstep(), guests, seed) as rig:
        hands = TimedHands(rig, seed)
        hands.play(all_tagged=all_tagged)
    return Played(hands.timings, hands.frames)


def modelled(parties: Sequence[dict[str, Any]] = PARTIES, baseline_taps: int = 200) -> Iterator[Row]:
    games = [play(each, seed, all_tagged=tagged) for seed, each in enumerate(parties) for tagged in (False, True)]
    timings = [timing for game in games for timing in game.timings]
    taps, presses = ([each for each in timings if each.by_tag is by_tag] for by_tag in (True, False))
    tag_floor = percentile_95(each.floor for each in taps) + UID_SECONDS
    tutorial = Tutorial(VirtualClock())
    frame_seconds, frame_bytes = tutorial.draw()
    transfers, idle_bytes = _while_waiting()

    stock = tutorial.transfers_a_second()
    yield Row(
        "SPI transfers a second, waiting for a tag",
        "modelled",
        f"{transfers:,.0f} ({stock / transfers:.0f} times fewer)",
        f"{stock:,.0f}",
        f"{BAREST_POLL / (TAG_SECONDS - tag_floor):.0f}",
        f"{FEWER_TRANSFERS} times fewer",
        transfers * FEWER_TRANSFERS <= stock,
    )
    yield _latency("Tag arrives", taps, percentile_95(tag_latencies(baseline_taps)), tag_floor, TAG_SECONDS)
    button_floor = percentile_95(each.floor for each in presses)
    yield _latency("Button released", presses, frame_seconds, button_floor, BUTTON_SECONDS)

    shares = [_shares(game.frames, frame_bytes) for game in games]
    (ours, floor), (worst, its_floor) = map(mean, zip(*shares, strict=True)), max(shares)
    yield _share(f"I2C bytes over a whole game, mean of {len(games)}", ours, floor)
    yield _share("I2C bytes, the costliest of those games", worst, its_floor)
    for board, rate in (("", idle_bytes), (", status unreadable", _while_waiting(readable=False)[1])):
        figure, met = f"I2C bytes a second with no change{board}", rate <= MOST_IDLE_BYTES
        yield Row(figure, "modelled", f"{rate:.0f}", "0", "", str(MOST_IDLE_BYTES), met)


def more_tagged_games() -> Iterator[Row]:
    """With a tag for every answer nearly every gesture replaces the whole screen, so these games cost the most."""
    _, frame_bytes = Tutorial(VirtualClock()).draw()
    games = [play(each, seed, all_tagged=True) for each in PARTIES for seed in MORE_SEEDS]
    shares = [_shares(game.frames, frame_bytes) for game in games]
    ours, floor = map(mean, zip(*shares, strict=True))
    yield _share(f"I2C bytes, mean of {len(games)} more games, all tagged", ours, floor)
    (worst, its_floor), over = max(shares), sum(share > SHARE_OF_FULL_FRAMES for share, _ in shares)
    spread = f"{worst:.1%} ({over} over {SHARE_OF_FULL_FRAMES:.0%})"
    yield Row(f"I2C bytes, the costliest of those {len(games)}", "modelled", spread, "100%", f"{its_floor:.1%}")


def in_real_time() -> Iterator[Row]:
    """A check on the model. It has no target, since it counts the simulation's own work and every late wake-up."""
    timings: list[Timing] = []
    for guests in (PARTIES[0], PARTIES[3]):
        with TimedRig(PunctualClock(), guests, 0) as rig, suppress(OutOfTime):
            hands = TimedHands(rig, 0, hurry_for=REAL_SECONDS)
            hands.play(all_tagged=True)
        timings += hands.timings
    for figure, by_tag in (("Tag arrives", True), ("Button released", False)):
        seconds = [each.seconds for each in timings if each.by_tag is by_tag]
        yield Row(f"{figure}, in real time, p95 of {len(seconds)}", "host", _spread(seconds))


def _latency(figure: str, timings: Sequence[Timing], baseline: float, floor: float, target: float) -> Row:
    seconds = [each.seconds for each in timings]
    figure = f"{figure} to saved and drawn, p95 of {len(seconds):,}"
    met = percentile_95(seconds) <= target
    return Row(figure, "modelled", _spread(seconds), ms(baseline), ms(floor), f"{target * 1000:.0f} ms", met)


def _share(figure: str, ours: float, floor: float) -> Row:
    target = SHARE_OF_FULL_FRAMES
    return Row(figure, "modelled", f"{ours:.1%}", "100%", f"{floor:.1%}", f"{target:.0%}", ours <= target)


def _spread(seconds: Sequence[float]) -> str:
    return f"{ms(percentile_95(seconds))} (worst {ms(max(seconds))})"


def _while_waiting(*, readable: bool = True) -> tuple[float, float]:
    """SPI transfers a second, and I2C bytes in all."""
    with TimedRig(Lockstep(), PARTIES[0], 0) as rig:
        if not readable:
            rig.hardware.panel.readable = False
            rig.pass_time(2)  # the driver finds out at its next probe
        transfers, sent = rig.hardware.spi_transfers, rig.hardware.i2c_bytes
        rig.pass_time(IDLE_SECONDS)
        return (rig.hardware.spi_transfers - transfers) / IDLE_SECONDS, (rig.hardware.i2c_bytes - sent) / IDLE_SECONDS


def _shares(frames: Sequence[bytes], full_frame: int) -> tuple[float, float]:
    """What the driver sends for these frames, and the bytes that differ, as shares of a full frame for each change."""
    hardware = SimulatedHardware(Settings(), VirtualClock())
    driver = DisplayDriver(Settings().display, hardware, lambda _: None)
    totals = []
    for frame in frames:
        driver.show(frame, "bright")
        driver.step(0)
        totals.append(hardware.i2c_bytes)
    changes = [differing_bytes(*pair) for pair in pairwise(frames) if pair[0] != pair[1]]
    return (totals[-1] - totals[0]) / len(changes) / full_frame, mean(changes) / full_frame
