"""`companion run`. Its options are in `group.py`, so that the service starts without click."""

import gc
import logging
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from companion.box.system_menus import greet
from companion.cli.links import print_links
from companion.daemon.core import Daemon
from companion.daemon.loop import run_until_stopped
from companion.daemon.serving import announce, serving
from companion.devices.pi import PiBackend
from companion.files.config_file import read_settings
from companion.logfile import kept_log
from companion.store import Store
from companion.store.lock import claim_folder
from companion.system.host import PiHost


def run_box(data: Path, config: Path | None = None, party: Path | None = None, seed: int | None = None) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    settings = read_settings(config, data)
    new_party = None
    if party:
        from companion.files.party import read_party

        new_party = read_party(party)
    backend = PiBackend()  # it refuses a second daemon on this hardware
    with claim_folder(data), kept_log(data), Store(data) as store:
        daemon = Daemon(store, settings, backend, PiHost(), party=new_party, seed=seed, threaded=True)
        greet(daemon.session)
        announce(daemon, partial(print_links, with_host_code=sys.stdout.isatty()))  # not into the journal
        run_until_stopped(daemon, partial(_after_first_frame, daemon))


def _after_first_frame(daemon: Daemon) -> AbstractContextManager[object]:
    gc.enable()
    web = daemon.settings.web
    return serving(daemon, web.port) if web.enabled else nullcontext()
