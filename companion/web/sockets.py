"""One page's socket: state goes out, and messages come in one at a time."""

import asyncio
from typing import Any

import msgspec
from aiohttp import WSMsgType, web

from companion.errors import CompanionError
from companion.web.hub import Hub
from companion.web.messages import host, play, sim
from companion.web.messages.base import Message, Ping
from companion.web.viewer import Page, Viewer

LONGEST_MESSAGE = 32_768
HEARTBEAT_SECONDS = 20
STALLED_SECONDS = 30
GUEST_PAUSE = 0.02  # between a guest's messages, so that no phone can keep the game's thread busy

UNDERSTOOD: dict[Page, Any] = {"table": Ping, "play": play.MESSAGES, "host": host.MESSAGES, "sim": sim.MESSAGES}


async def converse(request: web.Request, hub: Hub, viewer: Viewer) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, compress=False)
    await socket.prepare(request)

    async def send(data: bytes) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await socket.send_str(data.decode())
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()  # closing politely would wait for it to read

    helpers = [asyncio.create_task(viewer.feed(send))]
    if hub.simulator and viewer.page == "sim" and viewer.local:
        helpers.append(asyncio.create_task(hub.simulator.film(viewer)))
    try:
        await hub.ask(lambda: hub.add(viewer))
        async for message in socket:
            if message.type == WSMsgType.TEXT:
                await send(msgspec.json.encode(await _reply(hub, viewer, message.data)))
            await asyncio.sleep(GUEST_PAUSE if viewer.page in ("table", "play") else 0)
    finally:
        for helper in helpers:
            helper.cancel()
        if hub.simulator:
            hub.simulator.let_go(viewer)
        hub.machine.call(lambda: hub.remove(viewer))
    return socket


async def _reply(hub: Hub, viewer: Viewer, text: str) -> dict[str, Any]:
    """Every message gets one reply, in order."""
    try:
        message: Message = msgspec.json.decode(text, type=UNDERSTOOD[viewer.page])
    except (msgspec.DecodeError, RecursionError):
        return {"error": "The box didn't understand that. Reload the page."}
    try:
        return {"result": await message.handle(hub, viewer)}
    except CompanionError as error:
        return {"error": str(error)}
