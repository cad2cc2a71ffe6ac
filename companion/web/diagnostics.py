"""The diagnostics file that the host downloads for whoever helps with a fault. It holds no secret."""

import asyncio
import platform
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from aiohttp import web

from companion import __version__
from companion.config import Settings
from companion.devices.events import PartHealth
from companion.logfile import LOG_NAME, MOST_BYTES
from companion.messages import IN_ENGLISH
from companion.web.hub import Hub

SAFE_SETTINGS = ("buttons", "knob", "keyboard", "reader", "display", "light", "sound", "serial", "web")


def diagnostics_route(hub: Hub) -> web.RouteDef:
    async def send(request: web.Request) -> web.Response:
        daemon, store = hub.daemon, hub.daemon.store
        health, is_saving = await hub.call(lambda: (list(daemon.health.values()), store.saved))
        text = await asyncio.to_thread(report, store.folder, daemon.settings, health, is_saving=is_saving)
        disposition = 'attachment; filename="gift-companion-diagnostics.txt"'
        return web.Response(text=text, headers={"Content-Disposition": disposition})

    return web.get("/host/diagnostics.txt", send)


def report(folder: Path, settings: Settings, health: Iterable[PartHealth], *, is_saving: bool) -> str:
    """The diagnostics file. It is in English, for whoever is asked to help."""
    lines = [
        f"Gift Companion {__version__}, diagnostics made at {time.strftime('%Y-%m-%d %H:%M:%S')} by the box's clock",
        f"Computer: {_read(Path('/proc/device-tree/model')) or platform.machine()}",
        f"System: {platform.system()} {platform.release()}, Python {platform.python_version()}",
        f"Saving: {'ok' if is_saving else 'FAILING'}",
    ]
    with suppress(OSError):
        lines.append(f"Free space: {shutil.disk_usage(folder).free // 2**20} MiB")
    lines += ["", "Parts", *(f"  {part.part}: {'ok' if part.ok else IN_ENGLISH.say(part.detail)}" for part in health)]
    lines += ["", "Settings"]
    lines += [f"  {name}: {msgspec.json.encode(getattr(settings, name)).decode()}" for name in SAFE_SETTINGS]
    lines += [f"  voice: {settings.voice.command[0]}"]  # its arguments may hold a key to a speech service
    lines += ["", "Log, oldest first", *filter(None, (_read(folder / name) for name in (f"{LOG_NAME}.1", LOG_NAME)))]
    return "\n".join(lines) + "\n"


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(2 * MOST_BYTES).decode(errors="replace").replace("\0", "").strip()
    except OSError:
        return ""
