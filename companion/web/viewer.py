"""One open page. It is owed only the latest of each part of the state, so a stalled one costs nothing more."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal

from msgspec import Raw, json

Page = Literal["table", "play", "host", "sim"]


class Viewer:
    def __init__(self, page: Page, phone: str, local: bool) -> None:
        self.page = page
        self.phone = phone
        self.local = local  # on the computer that serves it
        self._latest: dict[str, bytes] = {}
        self._owed: set[str] = set()
        self._due = asyncio.Event()

    def offer(self, parts: Mapping[str, bytes]) -> None:
        for name, part in parts.items():
            if self._latest.get(name) != part:
                self._latest[name] = part
                self._owed.add(name)
                self._due.set()

    async def feed(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        while await self._due.wait():
            self._due.clear()
            owed, self._owed = self._owed, set()
            await send(json.encode({"state": {name: Raw(self._latest[name]) for name in owed}}))
