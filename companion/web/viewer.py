"""One open page, and the state that it has yet to be sent."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal

from msgspec import Raw, json

from companion.i18n.languages import current_language

Page = Literal["table", "play", "host", "sim"]


class Viewer:
    """Keeps only the latest of each part of the state, so a page that has stopped reading costs nothing more."""

    def __init__(self, page: Page, phone: str, local: bool) -> None:
        self.page = page
        self.phone = phone
        self.local = local  # on the computer that serves it
        self.box_address = ""  # the one that it is connected to
        self.language = current_language()  # of the request that opened it
        self._latest: dict[str, bytes] = {}
        self._unsent: set[str] = set()
        self._due = asyncio.Event()

    def update(self, parts: Mapping[str, bytes]) -> None:
        for name, part in parts.items():
            if self._latest.get(name) != part:
                self._latest[name] = part
                self._unsent.add(name)
                self._due.set()

    async def send_updates(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        while await self._due.wait():
            self._due.clear()
            names, self._unsent = self._unsent, set()
            await send(json.encode({"state": {name: Raw(self._latest[name]) for name in names}}))
