"""The pages, and the way in to them. Only /j/CODE and /h/CODE are promised to stay."""

import asyncio
import io
import secrets
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.errors import Refused
from companion.web.assets import Assets
from companion.web.door import THIS_COMPUTER
from companion.web.gate import PHONE_COOKIE, Gate, Role, TooManyGuesses, phone_of
from companion.web.hub import Hub
from companion.web.sockets import converse
from companion.web.transfers import READ_SECONDS, Transfers
from companion.web.viewer import Page, Viewer

# Each page's title, and the code that it needs.
PAGES: dict[str, tuple[str, Role]] = {
    "play": ("Your seat", "join"),
    "table": ("The table", "join"),
    "host": ("Host", "host"),
    "print": ("Things to print", "host"),
    "sim": ("Simulator", "host"),
}
HOMES: dict[Role, str] = {"join": "/play", "host": "/host"}
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class Routes:
    def __init__(self, hub: Hub, gate: Gate) -> None:
        self._hub, self._gate, self._assets = hub, gate, Assets()

    def all(self) -> list[web.RouteDef]:
        live = "table|play|host|sim" if self._hub.simulator else "table|play|host"
        return [
            web.get("/", self._front),
            web.post("/", self._typed),
            web.get("/{link:[jhJH]}/{code}", self._scanned),
            web.get(f"/{{page:{live}|print}}", self._page),
            web.get(f"/{{page:{live}}}/socket", self._socket),
            web.get(f"/{{page:{live}}}/check", self._check),
            web.get("/join.svg", self._only("join", self._join_qr)),
            web.get("/static/{name:.+}", self._assets.serve),
            *(
                web.route(route.method, route.path, self._only("host", cast(Handler, route.handler)))
                for route in Transfers(self._hub, self._gate).routes()
            ),
        ]

    async def _front(self, request: web.Request) -> web.Response:
        if self._hub.simulator and _is_local(request):
            raise web.HTTPSeeOther("/sim")
        return self._code_form()

    async def _typed(self, request: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(READ_SECONDS):
                code = (await request.post()).get("code")
        except (TimeoutError, ValueError, LookupError):
            code = ""
        return self._enter(request, code if isinstance(code, str) else "")

    async def _scanned(self, request: web.Request) -> web.Response:
        return self._enter(request, request.match_info["code"])

    def _enter(self, request: web.Request, code: str) -> web.Response:
        try:
            role = self._gate.try_code(code, request.remote or "")
        except Refused as error:
            return self._code_form(str(error), 429 if isinstance(error, TooManyGuesses) else 403)
        wanted = request.query.get("to", "")
        home = f"/{wanted}" if wanted in PAGES and role in ("host", PAGES[wanted][1]) else HOMES[role]
        response = web.Response(status=303, headers={"Location": home})
        phone = request.cookies.get(PHONE_COOKIE) or secrets.token_hex(16)
        for name, value in (self._gate.cookie(role), (PHONE_COOKIE, phone)):
            response.set_cookie(name, value, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    def _code_form(self, problem: str = "", status: int = 200, to: str = "") -> web.Response:
        return self._assets.page("enter", status, problem=problem, action=f"/?to={to}" if to else "/")

    def _may_open(self, request: web.Request) -> bool:
        page = request.match_info["page"]
        if page == "play" and not request.cookies.get(PHONE_COOKIE):
            return False
        return (page == "sim" and _is_local(request)) or self._gate.admits(PAGES[page][1], request.cookies)

    async def _page(self, request: web.Request) -> web.Response:
        page = request.match_info["page"]
        title, role = PAGES[page]
        if not self._may_open(request):
            return self._code_form("This page needs the host code." if role == "host" else "", 403, to=page)
        return self._assets.page("page", page=page, title=title)

    async def _check(self, request: web.Request) -> web.Response:
        """A browser doesn't tell a page why its socket was refused."""
        return web.Response(status=204 if self._may_open(request) else 403)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self._may_open(request):
            raise web.HTTPForbidden(text="Enter the code first.")
        page, phone = cast(Page, request.match_info["page"]), phone_of(request.cookies.get(PHONE_COOKIE, ""))
        return await converse(request, self._hub, Viewer(page, phone, _is_local(request)))

    async def _join_qr(self, request: web.Request) -> web.Response:
        import segno

        link = await self._hub.ask(lambda: self._hub.machine.pages.join_link)
        if link is None:
            raise web.HTTPNotFound(text="The box is not on a network.")
        picture = io.BytesIO()
        segno.make_qr(link).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    def _only(self, role: Role, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if not self._gate.admits(role, request.cookies):
                raise web.HTTPForbidden(text=f"This needs the {role} code.")
            return await handler(request)

        return guarded


def _is_local(request: web.Request) -> bool:
    return request.remote == THIS_COMPUTER
