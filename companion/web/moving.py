"""Keeping seats and host rights when the box's address changes. A browser keeps cookies for one address only.

An open page holds a ticket. When it loses the box, it looks for it at its .local name and at its hotspot's address,
and trades the ticket for the same cookies there. A phone that scans the new code instead finds its seat free.
"""

from collections.abc import Callable

from aiohttp import web

from companion.messages import _
from companion.system import hotspot
from companion.system.address import own_addresses
from companion.web.auth import PHONE_COOKIE, Auth, Role
from companion.web.hub import Hub

ADDRESS_KEY = "web.address"
DOT = b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
ROLES: tuple[Role, ...] = ("host", "join")


class AddressWatcher:
    """Opens the seats of phones that a change of address has cut off. Create it on the game's thread."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._address = hub.daemon.store.recall(ADDRESS_KEY, str)  # stored, as the box is carried about switched off
        hub.daemon.watchers.append(self._watch)

    def _watch(self) -> None:
        daemon, old = self._hub.daemon, self._address
        if daemon.pages.address in (old, None):
            return
        self._address = daemon.pages.address
        daemon.store.remember(ADDRESS_KEY, self._address)
        alive = own_addresses()
        if old and old not in alive:
            still_here = self._hub.phones_connected_to(alive)
            daemon.games.seats.expect_again(still_here)
            daemon.games.lobby.expect_again(still_here)


class Tickets:
    """The HTTP handlers by which a page follows the box."""

    def __init__(self, hub: Hub, auth: Auth, sign_in: Callable[[web.Request, Role, str], web.Response]) -> None:
        self._hub, self._auth, self._sign_in = hub, auth, sign_in
        # A page may load a picture from another address, and this one shows that it is the same box.
        self._beacon = f"/moving/{auth.box_id}.svg"

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/moving", self._issue),
            web.get(self._beacon, self._show_beacon),
            web.get("/moving/ticket/{ticket}", self._redeem),
        ]

    async def _issue(self, request: web.Request) -> web.Response:
        role = next((role for role in ROLES if self._auth.admits(role, request.cookies)), None)
        phone = request.cookies.get(PHONE_COOKIE)
        if not (role and phone):
            raise web.HTTPForbidden(text=str(_("This page needs the join code.")))
        pages = self._hub.daemon.pages
        hosts = [pages.name, pages.wifi and hotspot.ADDRESS] if pages.port else []
        origins = [f"http://{host}:{pages.port}" for host in hosts if host]
        return web.json_response({"origins": origins, "beacon": self._beacon, "ticket": self._auth.ticket(role, phone)})

    async def _show_beacon(self, request: web.Request) -> web.Response:
        return web.Response(body=DOT, content_type="image/svg+xml")

    async def _redeem(self, request: web.Request) -> web.Response:
        holder = self._auth.ticket_holder(request.match_info["ticket"])
        if holder is None:
            raise web.HTTPSeeOther("/")
        return self._sign_in(request, *holder)
