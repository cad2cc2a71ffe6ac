"""`companion sim`"""

import logging
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs
from msgspec.structs import replace

from companion.cli.links import print_links
from companion.cli.options import FOLDER, config_option, party_option, seed_option
from companion.config import SerialPort, Settings
from companion.daemon.core import Daemon
from companion.daemon.loop import run_until_stopped
from companion.daemon.serving import LOOPBACK, announce, listen, serving, why_not
from companion.devices.clock import RealClock
from companion.errors import CompanionError
from companion.files.config_file import read_settings
from companion.files.party import read_party
from companion.games import catalog
from companion.games.gifts_galore.demo import demo_party
from companion.logfile import kept_log
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.store.lock import claim_folder
from companion.system.host import DesktopHost
from companion.web.simulator import Simulator

DEMO_TAG_SETS = ("tile", "player", "answer", "action")


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8080, or a free one if that is taken.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lan", is_flag=True, help="Let phones and a TV on the home network join.")
@click.option("--pad", "pads", metavar="PORT", multiple=True, help="The serial port of a USB pad. May be repeated.")
@click.option("--data", type=FOLDER, metavar="DIR", help="The folder of saved games. Default: the demo's own.")
@config_option
@party_option
@seed_option
def sim(
    port: int | None,
    no_browser: bool,
    lan: bool,
    pads: tuple[str, ...],
    data: Path | None,
    config: Path | None,
    party: Path | None,
    seed: int | None,
) -> None:
    """Play on a simulated box, in a browser."""
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    folder = data or platformdirs.user_data_path("gift-companion-demo", appauthor=False)
    settings = _with_pads(read_settings(config, folder), pads)
    new_party = read_party(party) if party else None
    with (
        claim_folder(folder),
        kept_log(folder),
        _listener(port, settings.web.port, lan) as listener,
        Store(folder) as store,
    ):
        if data is None and not store.game_ids():
            new_party = new_party or demo_party()
            store.enrol(_demo_tags(demo_party().names if party is None else []))
        hardware = SimulatedHardware(settings, RealClock())
        daemon = Daemon(store, settings, hardware, DesktopHost(), party=new_party, seed=seed, threaded=True)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"

        @contextmanager
        def pages() -> Iterator[None]:
            with serving(daemon, listener, lan=lan, simulator=Simulator(hardware)):
                click.echo(f"The simulator is at {address}\nPress Ctrl-C to stop. The game is saved in {folder}")
                if lan:
                    click.echo("Links for phones follow as soon as this computer is on a network.")
                    announce(daemon, print_links)
                if not no_browser:
                    threading.Thread(target=webbrowser.open, args=(address,), name="browser", daemon=True).start()
                yield

        run_until_stopped(daemon, pages)


def _with_pads(settings: Settings, pads: tuple[str, ...]) -> Settings:
    known = {reader.port for reader in settings.serial}
    return replace(settings, serial=(*settings.serial, *(SerialPort(port=pad) for pad in sorted({*pads} - known))))


def _listener(asked: int | None, usual: int, lan: bool) -> socket.socket:
    try:
        return listen(usual if asked is None else asked, lan=lan)
    except OSError as error:
        if asked is None:
            return listen(0, lan=lan)
        raise CompanionError(f"{why_not(asked, error)} Choose another, or leave --port out.") from None


def _demo_tags(names: list[str]) -> dict[str, str]:
    meanings = [item.value for each in catalog.tag_sets(names) if each.key in DEMO_TAG_SETS for item in each.items]
    return {f"04de30{number:08x}": meaning for number, meaning in enumerate(meanings, 1)}
