"""Limits on connections, before a byte is read from them."""

import asyncio
from collections.abc import Callable
from typing import cast

THIS_COMPUTER = "127.0.0.1"
MOST_CONNECTIONS = 400  # a browser opens six, and keeps them for some seconds after loading a page
MOST_FROM_ONE_ADDRESS = 32
SILENT_SECONDS = 20


class Door:
    def __init__(self, serve: Callable[[], asyncio.Protocol]) -> None:
        self._serve = serve
        self._open: dict[asyncio.Transport, str] = {}
        self._silent: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    def __call__(self) -> asyncio.Protocol:
        return _Knock(self._let_in)

    def heard(self, transport: asyncio.BaseTransport | None) -> None:
        """It has sent a whole request, and the server's own timeouts take over."""
        if transport and (timer := self._silent.pop(transport, None)):
            timer.cancel()

    def close_all(self) -> None:
        for transport in self._open:
            transport.abort()

    def _let_in(self, transport: asyncio.Transport) -> None:
        for closed in [each for each in self._open if each.is_closing()]:
            del self._open[closed]
            self.heard(closed)
            closed.abort()  # it may be waiting for ever to send its last bytes
        address = (transport.get_extra_info("peername") or [""])[0]
        greedy = address != THIS_COMPUTER and list(self._open.values()).count(address) >= MOST_FROM_ONE_ADDRESS
        if greedy or len(self._open) >= MOST_CONNECTIONS:
            transport.abort()
            return
        self._open[transport] = address
        self._silent[transport] = asyncio.get_running_loop().call_later(SILENT_SECONDS, transport.abort)
        protocol = self._serve()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)


class _Knock(asyncio.Protocol):
    def __init__(self, let_in: Callable[[asyncio.Transport], None]) -> None:
        self._let_in = let_in

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._let_in(cast(asyncio.Transport, transport))
