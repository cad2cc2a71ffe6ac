"""The state as others are shown it."""

from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct

from companion.games.game import Received
from companion.games.gifts_galore.board.spaces import BUILT_IN_BOARD, Board
from companion.games.gifts_galore.news import gift_label
from companion.games.gifts_galore.party import HouseRules
from companion.games.gifts_galore.presents import Present
from companion.games.gifts_galore.rules.turns import Turns
from companion.games.gifts_galore.state import GiftsState, Player
from companion.games.prompts import Roster
from companion.messages import Text, _, and_list, joined, ngettext, person, pgettext, with_short

LATEST = 4
GIFTS_IN_A_ROW = 4
AWAY = {"sitting-out": _("sitting out"), "left": pgettext("has left the game", "left")}


class BoardView(Struct):
    """The board that the game is played on."""

    ring: list[str]
    path: list[str]
    built_in: bool


class PawnView(Struct):
    """One player's pawn."""

    name: str
    colour: int
    pawn: str
    position: str
    where: Text  # as it stands in a sentence
    place_label: Text
    little_one: bool
    status: str


class GiftView(Struct):
    """One Mystery Gift."""

    number: int
    holder: str | None
    open: bool
    name: str | None  # only once it is open


class OpenedView(Struct, kw_only=True):
    """A present or a Mystery Gift that is open."""

    number: int
    is_gift: bool
    to: str
    givers: list[str]
    what: str
    is_withheld: bool = False  # it has a listed description, but may still be being unwrapped


class GiftsView(Struct, kw_only=True):
    """What a picture of the table needs beyond the summary."""

    variant_title: Text
    board: BoardView
    pawns: list[PawnView]
    gifts: list[GiftView]
    latest: list[OpenedView]  # the last few presents opened
    descriptions: int  # changes when anything is opened or described
    pool: list[int]
    die: int
    last_mover: str | None
    turns_played: int
    on_star: list[str]
    laps_needed: int
    has_presents: bool
    tiles_score: bool
    in_finale: bool
    could_sprint: bool
    house_rules: HouseRules


class HostView(Struct, kw_only=True):
    """What the board editor and the printed sheets need."""

    list_revision: int  # changes with the stored presents
    board: Board  # the taught one, or else the built-in one
    built_in_board: Board
    ornaments: dict[str, Text]
    symbols: dict[str, Text]
    effects: dict[str, Text]


def summary(state: GiftsState) -> dict[str, Any]:
    players = [_player_summary(state, player) for player in state.players]
    return {"variant": state.variant, "turn": state.turn, "tiles_left": len(state.pool), "players": players}


def _player_summary(state: GiftsState, player: Player) -> dict[str, Any]:
    primary = (
        {"primary": {"started_with": player.primary.started_with, "open": player.primary.open}}
        if player.primary
        else {}
    )
    return {
        "name": player.name,
        "status": player.status,
        "position": str(player.place),
        "laps": player.laps,
        "presents_left": player.presents,
        "gifts": list(player.gifts),
        "wrapped": state.wrapped_gifts(player),
        "tiles": len(player.tiles),
        **primary,
    }


def table_view(rules: Turns) -> GiftsView:
    state = rules.state
    return GiftsView(
        variant_title=rules.title,
        board=BoardView(state.board.ring, state.board.path, state.board == BUILT_IN_BOARD),
        pawns=[_pawn_view(state, player) for player in state.players],
        gifts=[_gift_view(state, gift) for gift in state.gifts],
        latest=[_opened_view(state, each) for each in state.opened[-LATEST:]],
        descriptions=crc32(msgspec.json.encode(opened_views(state))),
        pool=list(state.pool),
        die=state.die,
        last_mover=state.last_mover,
        turns_played=state.turns_played,
        on_star=list(state.on_star),
        laps_needed=rules.laps_needed,
        has_presents=rules.has_presents,
        tiles_score=rules.tiles_score,
        in_finale=state.in_finale,
        could_sprint=rules.could_sprint,
        house_rules=state.house_rules,
    )


def _pawn_view(state: GiftsState, player: Player) -> PawnView:
    guest, where, label = player.guest, state.board.describe(player.place), state.board.label(player.place)
    return PawnView(
        player.name, player.colour, guest.pawn, str(player.place), where, label, guest.little_one, player.status
    )


def _gift_view(state: GiftsState, gift: int) -> GiftView:
    holder = state.holder(gift)
    return GiftView(gift, holder.name if holder else None, state.is_open(gift), state.gift_name(gift) or None)


def details(state: GiftsState) -> dict[str, Any]:
    opened = [
        {"number": each.number, "to": _holder(state, each), "from": list(each.givers), "what": each.description or None}
        for each in state.opened
    ]
    return {
        "opened": opened,
        "gift_names": {str(gift): name for gift in state.gift_notes if (name := state.gift_name(gift))},
    }


def opened_views(state: GiftsState) -> list[OpenedView]:
    """The presents in the order opened, and then the open Mystery Gifts."""
    gifts = [
        OpenedView(number=gift, is_gift=True, to=player.name, givers=notes.givers, what=notes.description)
        for player in state.players
        for gift in player.gifts
        if gift not in state.wrapped
        for notes in [state.gift_notes.get(gift) or Present()]
    ]
    return [*(_opened_view(state, each) for each in state.opened), *gifts]


def _opened_view(state: GiftsState, present: Present) -> OpenedView:
    """A listed description waits for the next roll: until then the present is being unwrapped, or is the wrong one."""
    is_withheld = bool(present.what) and not present.said and present.opened_on == state.turns_played and not state.over
    return OpenedView(
        number=present.number,
        is_gift=False,
        to=_holder(state, present),
        givers=present.givers,
        what="" if is_withheld else present.description,
        is_withheld=is_withheld,
    )


def _holder(state: GiftsState, present: Present) -> str:
    """A White Elephant present belongs to whoever holds it now (PR-8)."""
    holders = (each.name for each in state.players if each.primary and each.primary.number == present.number)
    return next(holders, present.to) if state.players[0].primary else present.to


def received(state: GiftsState, is_exchange: bool) -> list[Received]:
    """In an exchange each gift has a giver to thank. Elsewhere a Mystery Gift counts only if its giver is known."""
    presents = [Received(each.number, _holder(state, each), each.givers, each.description) for each in state.opened]
    gifts = [each for each in opened_views(state) if each.is_gift and (is_exchange or each.givers)]
    return presents + [Received(each.number, each.to, each.givers, each.what, is_gift=True) for each in gifts]


def holds(rules: Turns, player: Player) -> Text:
    parts: list[Text] = [AWAY.get(player.status, "")]
    if rules.has_presents:
        parts.append(ngettext("{count} present left", "{count} presents left", player.presents))
    if player.primary:
        parts.append(_("present open") if player.primary.open else _("present wrapped"))
    names = {gift: rules.state.gift_name(gift) for gift in player.gifts}
    parts += [gift_label(gift, name) for gift, name in names.items() if name]
    if unnamed := [gift for gift, name in names.items() if not name]:
        parts.append(ngettext("gift {gifts}", "gifts {gifts}", len(unnamed), gifts=and_list(unnamed)))
    if wrapped := rules.state.wrapped_gifts(player):
        parts.append(ngettext("{gifts} still wrapped", "{gifts} still wrapped", len(wrapped), gifts=and_list(wrapped)))
    if rules.tiles_score:
        parts.append(ngettext("{count} tile", "{count} tiles", len(player.tiles)))
    space, pawn = rules.state.board.describe(player.place), player.guest.pawn
    place = _("pawn ({pawn}) on {space}", pawn=pawn, space=space) if pawn else _("on {space}", space=space)
    in_full = joined("; ", [*parts, place])
    return with_short(in_full, in_full, joined("; ", [AWAY.get(player.status, ""), place]))


def roster(rules: Turns) -> Roster:
    """The panel has room for two columns. Whoever is away is in brackets."""
    state = rules.state
    columns: list[tuple[Text, list[Text]]] = []
    if rules.has_presents:
        columns.append((pgettext("column heading", "To open"), [str(each.presents) for each in state.players]))
    if rules.tiles_score:
        columns.append((_("Tiles"), [str(len(each.tiles)) for each in state.players]))
    if state.gifts and len(columns) < 2:
        columns.append((pgettext("column heading", "Gifts"), [_gift_numbers(each.gifts) for each in state.players]))
    names = [person(each.name) if each.playing else joined("", ["(", person(each.name), ")"]) for each in state.players]
    rows = list(zip(names, *(cells for _heading, cells in columns), strict=True))
    return Roster(rows, [heading for heading, _cells in columns])


def _gift_numbers(gifts: list[int]) -> Text:
    if len(gifts) > GIFTS_IN_A_ROW:
        return ngettext("{count} gift", "{count} gifts", len(gifts))
    return ", ".join(map(str, gifts)) or "-"
