"""Serving the pages on a listening socket, from a thread of their own."""

import asyncio
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from companion.web.door import Door
from companion.web.gate import Gate
from companion.web.guards import add_headers, guard
from companion.web.hub import Hub
from companion.web.machine import Front, Machine
from companion.web.routes import Routes
from companion.web.simulator import Simulator

LARGEST_FORM = 1024
IDLE_SECONDS = 5


async def serve(
    listener: socket.socket,
    machine: Machine,
    front: Front,
    simulator: Simulator | None,
    ready: Callable[[], object],
    stop: Future[None],
) -> None:
    """Until `stop` is done. `ready` is called on the game's thread, and the codes must be known by then."""
    loop = asyncio.get_running_loop()

    def open_up() -> tuple[Hub, Gate]:
        ready()
        return Hub(machine, front, simulator, loop), Gate(machine.store, machine.pages)

    stopping, opening = asyncio.wrap_future(stop), asyncio.wrap_future(machine.call(open_up))
    await asyncio.wait([stopping, opening], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
    if stopping.done():
        return

    @web.middleware
    async def note_request(request: web.Request, handler: Handler) -> web.StreamResponse:
        door.heard(request.transport)
        return await handler(request)

    app = web.Application(middlewares=[note_request, guard], client_max_size=LARGEST_FORM)
    app.on_response_prepare.append(add_headers)
    app.add_routes(Routes(*opening.result()).all())
    # No access log: it would put the codes in the journal.
    runner = web.AppRunner(app, access_log=None, keepalive_timeout=IDLE_SECONDS, shutdown_timeout=0.1)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    await runner.setup()
    assert runner.server
    door = Door(runner.server)
    server = await loop.create_server(door, sock=listener)
    await stopping
    server.close()
    door.close_all()
    await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A phone that tries https, or sends nonsense, is not worth a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
