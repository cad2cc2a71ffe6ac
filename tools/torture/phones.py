"""Phones on the real server, over loopback. They answer, answer late, stop reading, and vanish."""

import asyncio
import json
import socket
import struct
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

import aiohttp

from companion.daemon.serving import LOOPBACK, listen
from companion.games.bots import any_answer
from tools.rig import Rig
from tools.torture.family import NAMES, any_party
from tools.torture.mangle import any_json, mangled
from tools.torture.trial import expect

PAGES = ("play", "play", "play", "play", "table", "host")
PATIENCE = 60  # real seconds
RESET_ON_CLOSE = struct.pack("ii", 1, 0)

T = TypeVar("T")


class Phone:
    """It keeps its cookies, and so its seat, from one connection to the next."""

    def __init__(self, origin: str, page: str) -> None:
        self.page = page
        self.socket: aiohttp.ClientWebSocketResponse | None = None
        self.seat: str | None = None
        self._origin = origin
        self._browser: aiohttp.ClientSession | None = None

    async def connect(self, link: str) -> None:
        if self._browser is None:
            connector = aiohttp.TCPConnector(force_close=True)
            self._browser = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.CookieJar(unsafe=True))
            async with self._browser.get(self._origin + link, allow_redirects=False) as reply:
                expect(reply.status == 303, f"the code got {reply.status}")
        self.socket = await self._browser.ws_connect(f"{self._origin}/{self.page}/socket", origin=self._origin)

    async def ask(self, text: str) -> dict[str, Any] | None:
        """The reply, or None if the box has hung up. Between questions it reads nothing, like a sleeping phone."""
        assert self.socket
        with suppress(ConnectionError):
            await self.socket.send_str(text)
            async for message in self.socket:
                heard: dict[str, Any] = json.loads(message.data) if message.type == aiohttp.WSMsgType.TEXT else {}
                if heard and "state" not in heard:
                    return heard
                if "seat" in heard.get("state", {}):
                    self.seat = heard["state"]["seat"] and heard["state"]["seat"]["name"]
        await self.drop()
        return None

    async def drop(self) -> None:
        """With no goodbye: the box sees the connection reset."""
        if self.socket:
            if connection := self.socket.get_extra_info("socket"):
                with suppress(OSError):
                    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
                    connection.shutdown(socket.SHUT_RDWR)
            await self.socket.close()
        self.socket = None

    async def put_away(self) -> None:
        await self.drop()
        if self._browser:
            await self._browser.close()


class Phones:
    def __init__(self, rig: Rig, port: int, random: Random) -> None:
        self.connections = self.drops = self.taken = 0
        self._rig, self._random = rig, random
        self._loop = asyncio.new_event_loop()
        self._phones = [Phone(f"http://{LOOPBACK}:{port}", page) for page in PAGES]

    def close(self) -> None:
        for phone in self._phones:
            self._run(phone.put_away())
        self._loop.close()

    def fidget(self) -> None:
        phone = self._connected()
        if self._random.random() < 0.3:
            self._run(phone.drop())
            self.drops += 1
        else:
            self._send_some(phone)
        self._move_a_seat_if_stalled()

    def _move_a_seat_if_stalled(self) -> None:
        """The box can't go on by itself while it waits only for phones, so the host steps in."""
        referee = self._rig.games.referee
        if referee and referee.secrets and referee.secrets.box_for is None:
            command = {"type": "FreeSeat", "name": referee.secrets.waiting[0], "confirmed": True}
            self._run(self._connected(self._phones[PAGES.index("host")]).ask(json.dumps(command)))

    def _send_some(self, phone: Phone) -> None:
        for _ in range(self._random.randint(1, 4)):
            message = self._message(phone)
            if phone.socket and (reply := self._run(phone.ask(json.dumps(message)))):
                self.taken += message["type"] == "Answer" and "result" in reply

    def babble(self) -> None:
        phone = self._connected()
        message = self._message(phone)
        if self._random.random() < 0.4:
            message[self._random.choice(list(message))] = any_json(self._random, NAMES)
        text = json.dumps(message)
        if self._random.random() < 0.3:
            text = mangled(text.encode(), self._random).decode(errors="replace")
        expect(self._run(phone.ask(text)), f"{text[:200]!a} got no reply")

    def hangs_up_on(self, text: str) -> bool:
        return self._run(self._connected().ask(text)) is None

    def _connected(self, wanted: Phone | None = None) -> Phone:
        phone, pages = wanted or self._random.choice(self._phones), self._rig.pages
        if phone.socket is None:
            self._run(phone.connect(f"/h/{pages.host_code}" if phone.page == "host" else f"/j/{pages.join_code}"))
            self.connections += 1
        return phone

    def _message(self, phone: Phone) -> dict[str, Any]:
        random, referee = self._random, self._rig.games.referee
        if referee is None or phone.page == "table":
            return {"type": "Ping"}
        name, late = random.choice(referee.names), random.random() < 0.1
        confirmed = random.random() < 0.7
        if phone.page == "play" and not phone.seat:
            return {"type": random.choice(["Sit", "Sit", "RequestSeat"]), "name": name, "confirmed": confirmed}
        prompt, serial = referee.by_seat.prompt_for(phone.seat) if phone.seat else (referee.prompt, referee.serial)
        if late:
            serial -= 1
        if prompt and random.random() < 0.7:
            return {"type": "Answer", "value": any_answer(prompt, random), "serial": serial}
        action = random.choice(referee.play.rules.actions()).name
        others: list[dict[str, Any]] = [
            {"type": "Act", "name": action, "answers": [f"player:{name}"], "serial": serial}
        ]
        if phone.page == "host":
            others += [{"type": "Undo", "serial": serial}, {"type": "FreeSeat", "name": name}]
            others += [{"type": "SettleRequest", "name": name, "allow": random.random() < 0.5}]
            others += [{"type": "Start", "party": any_party(random), "replacing": referee.log.id}]
        else:
            others += [{"type": "TakeBack", "serial": serial}, {"type": "Stand"}]
        return {**random.choice(others), "confirmed": confirmed}

    def _run(self, job: Coroutine[Any, Any, T]) -> T:
        """This is the game's thread, so it keeps the daemon turning while a phone waits."""
        task = self._loop.create_task(asyncio.wait_for(job, PATIENCE))
        while not task.done():
            self._loop.run_until_complete(asyncio.wait([task], timeout=0.001))
            self._rig.pass_time(0)
        return task.result()


@contextmanager
def phones_at(rig: Rig, random: Random) -> Iterator[Phones]:
    listener = listen(0, lan=False)
    phones = Phones(rig, listener.getsockname()[1], random)
    with patch("companion.web.sockets.GUEST_PAUSE", 0), rig.serving(listener):  # a pause in real time
        while not (rig.pages.port or rig.pages.trouble):  # the codes come with the port
            rig.wait_for_job(PATIENCE)
        try:
            yield phones
        finally:
            phones.close()
