"""Files that the host uploads and downloads, and the estimate, which is too slow for a socket's turn."""

import asyncio
from datetime import date
from itertools import takewhile

import msgspec
from aiohttp import web

from companion.errors import BadInput, Refused
from companion.files.decks import export_decks, merged_cards, parse_decks
from companion.files.party import parse_party, party_from
from companion.files.tables import for_spreadsheet
from companion.files.tags import export_tags, parse_tags, tag_changes
from companion.files.text import LARGEST_FILE
from companion.recap.history import recap_of
from companion.recap.page import as_html
from companion.recap.plain import as_csv
from companion.referee.referee import Referee
from companion.web.estimates import Estimates, question
from companion.web.gate import Gate
from companion.web.hub import Hub

LARGEST_BACKUP = 32_000_000
READ_SECONDS = 120


class Transfers:
    def __init__(self, hub: Hub, gate: Gate) -> None:
        self._hub, self._gate, self._store = hub, gate, hub.machine.store
        self._estimates = Estimates()
        self._one_upload = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/host/cards.csv", self._send_cards),
            web.post("/host/cards.csv", self._take_cards),
            web.get("/host/tags.csv", self._send_tags),
            web.post("/host/tags.csv", self._take_tags),
            web.get("/host/backup", self._send_backup),
            web.post("/host/backup", self._take_backup),
            web.post("/host/party", self._read_party),
            web.post("/host/estimate", self._estimate),
            web.get("/host/recap/{id:[0-9]{1,18}}.{format:html|csv}", self._send_recap),
        ]

    async def _send_cards(self, request: web.Request) -> web.Response:
        return _csv("cards", export_decks(await self._hub.ask(lambda: self._store.own_cards)))

    async def _take_cards(self, request: web.Request) -> web.Response:
        cards = await asyncio.to_thread(parse_decks, await _body(request), _file_name(request))

        def add() -> int:
            self._store.refresh()
            before = len(self._store.own_cards)
            self._store.set_own_cards(merged_cards(self._store.own_cards, cards))
            return len(self._store.own_cards) - before

        return _json(f"Cards read: {len(cards)}. New: {await self._hub.ask(add)}.")

    async def _send_tags(self, request: web.Request) -> web.Response:
        return _csv("tags", await self._hub.ask(lambda: export_tags(self._store.tags)))

    async def _take_tags(self, request: web.Request) -> web.Response:
        tags = await asyncio.to_thread(parse_tags, await _body(request), _file_name(request))
        await self._hub.ask(lambda: self._store.enrol(tag_changes(self._store.tags, tags, replace=False)))
        return _json(f"Tags read: {len(tags)}.")

    async def _send_backup(self, request: web.Request) -> web.Response:
        def backup() -> bytes:
            if (referee := self._hub.machine.table.referee) and _keeps_secrets(referee):
                raise Refused("A backup would hold this round's secret choices. Make it when the round is over.")
            return self._store.backup()

        name = f"gift-companion-{date.today()}.backup"
        return _download(name, await self._hub.ask(backup), "application/octet-stream")

    async def _take_backup(self, request: web.Request) -> web.Response:
        def restore(backup: bytes) -> str:
            kept = self._hub.front.restore(backup, _file_name(request))
            self._gate.save()
            self._hub.seats.save()
            return f"Restored. What was there before is kept on the box as {kept.name}." if kept else "Restored."

        async with self._one_upload:
            backup = await _body(request, LARGEST_BACKUP)
            return _json(await self._hub.ask(lambda: restore(backup)))

    async def _read_party(self, request: web.Request) -> web.Response:
        return _json(await asyncio.to_thread(parse_party, await _body(request), _file_name(request)))

    async def _estimate(self, request: web.Request) -> web.Response:
        try:
            party = party_from(msgspec.json.decode(await _body(request)))
        except (msgspec.DecodeError, RecursionError):
            raise BadInput("That is not a party.") from None
        return _json(await self._estimates.answer(await self._hub.ask(lambda: question(party, self._store))))

    async def _send_recap(self, request: web.Request) -> web.Response:
        id = int(request.match_info["id"])
        recap = await self._hub.ask(lambda: recap_of(self._store, id))
        if request.match_info["format"] == "csv":
            return _csv(f"game-{id}", as_csv(recap))
        return web.Response(text=as_html(recap), content_type="text/html")


def _keeps_secrets(referee: Referee) -> bool:
    """Reads the log, not the journal: a backup also holds the moves that a bug made the game step back from."""
    state = referee.play.state
    this_round = takewhile(lambda move: move.turn == state.turn_number, (move for _, move in referee.log.backwards()))
    return not state.over and any(move.kind == "secret" for move in this_round)


async def _body(request: web.Request, limit: int = LARGEST_FILE) -> bytes:
    too_large = web.HTTPRequestEntityTooLarge(
        limit, 0, text=f"{_file_name(request)} is over {limit // 1_000_000} MB. Check that it is the right one."
    )
    if (request.content_length or 0) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(READ_SECONDS):
            async for piece in request.content.iter_any():
                body += piece
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ConnectionError):
        raise web.HTTPRequestTimeout(text="The file stopped arriving. Nothing was changed.") from None
    return bytes(body)


def _file_name(request: web.Request) -> str:
    return request.query.get("name", "")[:80].encode(errors="replace").decode() or "The file"


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")


def _csv(name: str, table: str) -> web.Response:
    return _download(f"{name}.csv", for_spreadsheet(table), "text/csv")


def _download(name: str, content: bytes, type: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, content_type=type, headers=headers)
