"""The thank-you lists as pages and files: a guest's own, and any game's for the host."""

from aiohttp import web

from companion.errors import Refused
from companion.files.sheets import for_spreadsheet
from companion.messages import _
from companion.recap.thanks import Thanks, thanks_as_csv, thanks_as_html, thanks_of
from companion.web.auth import PHONE_COOKIE, phone_id
from companion.web.hub import Hub


class ThanksRoutes:
    """The handlers. Whoever lists them checks the join code or the host code."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def host_route(self) -> web.RouteDef:
        return web.get("/host/thanks/{id:[0-9]{1,18}}.{format:html|csv}", self._everyones)

    async def own(self, request: web.Request) -> web.Response:
        """For the seat that this phone has in the open game. With `keep`, it is a file to save."""
        phone = phone_id(request.cookies.get(PHONE_COOKIE, ""))

        def find() -> Thanks:
            daemon, seat = self._hub.daemon, self._hub.seats.of(phone)
            if seat is None:
                raise Refused(_("Pick a seat first"))
            return thanks_of(daemon.store, daemon.games.open_game().id, seat)

        thanks = await self._hub.call(find)
        if "keep" in request.query:
            return _file("thank-you.html", thanks_as_html(thanks).encode(), "text/html")
        return _page(thanks_as_html(thanks, ("/play", str(_("Back to the game")))))

    async def _everyones(self, request: web.Request) -> web.Response:
        id = int(request.match_info["id"])
        thanks = await self._hub.call(lambda: thanks_of(self._hub.daemon.store, id))
        if request.match_info["format"] == "csv":
            return _file(f"thank-you-{id}.csv", for_spreadsheet(thanks_as_csv(thanks)), "text/csv")
        return _page(thanks_as_html(thanks, ("/host#history", str(_("Back")))))


def _page(html: str) -> web.Response:
    return web.Response(text=html, content_type="text/html")


def _file(name: str, body: bytes, content_type: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)
