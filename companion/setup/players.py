"""The wizard's questions about the players. Each changes a draft in place."""

from collections.abc import Sequence

from companion.games.people import ask_newcomer, earlier_people, spell_new_name
from companion.games.prompts import Ask, Option, choose, choose_many, choose_player, player_options, yes_or_no
from companion.games.setting_prompts import DONE, ask_value, setting_option
from companion.games.settings import Setting
from companion.messages import Text, _, joined, person
from companion.setup.drafts import Draft, ParsedDraft, names_in, rename_row, row_for, set_values


def change_players(draft: Draft, parsed: ParsedDraft) -> Ask[bool]:
    """One change. Returns whether there may be more."""
    names, known = names_in(draft), earlier_people(parsed.shelf)
    players = dict(zip(names, getattr(parsed.party, "players", ()), strict=False))
    settings = [each for each in parsed.setup.player_settings if each.applies]
    switches = {each.key: each for each in settings if each.kind == "switch"}
    own = [each for each in settings if each.kind != "switch"]
    ticked = {key: [name for name in players if each.value_in(players[name])] for key, each in switches.items()}
    options = [DONE, Option("player", _("One player..."), joined(", ", [_("Name"), *(each.label for each in own)]))]
    options += [
        Option(key, _("{setting}: {value}", setting=each.label, value=len(ticked[key])), each.help)
        for key, each in switches.items()
    ]
    if len(names) < parsed.game.player_range[1]:
        options.append(Option("add", _("Add a player")))
    match (yield from choose("people", _("People"), options)):
        case "done":
            return False
        case "player":
            name = yield from choose_player("player", _("Which player?"), list(players))
            yield from _change_player(draft, names.index(name), parsed, own)
        case "add":
            yield from _seat(draft, row_for((yield from ask_newcomer(names, known)), parsed.shelf.lists.people))
        case key:
            picked = yield from tick_names(key, switches[key].label, names, ticked[key])
            for row in draft["players"]:
                row[key] = row["name"] in picked
    yield from _ask_new_switches(draft, parsed)
    return True


def tick_names(id: str, title: Text, names: Sequence[str], ticked: Sequence[str], text: Text = "") -> Ask[list[str]]:
    values = tuple(f"player:{name}" for name in ticked)
    picked = yield from choose_many(id, title, player_options(names), text, ticked=values)
    return [name for name in names if f"player:{name}" in picked]


def _ask_new_switches(draft: Draft, before: ParsedDraft) -> Ask[None]:
    """Such as the easier cards, once there is a Little One."""
    hidden = {each.key for each in before.setup.settings if each.kind == "switch" and not each.applies}
    for setting in ParsedDraft(draft, before.shelf).setup.settings:
        if setting.applies and setting.key in hidden:
            set_values(draft, {setting.key: (yield from yes_or_no(setting.key, setting.label, setting.help))})


def _change_player(draft: Draft, seat: int, parsed: ParsedDraft, settings: Sequence[Setting]) -> Ask[None]:
    rows = draft["players"]
    row, player = rows[seat], getattr(parsed.party, "players", ())[seat]
    options = [Option("name", _("Spell their name"), _("They keep their presents"))]
    options += [*(setting_option(each, player) for each in settings), Option("seat", _("Their seat"))]
    options.append(Option("replace", _("Someone else instead")))
    if len(rows) > parsed.game.player_range[0]:
        options.append(Option("remove", _("Not playing")))
    known = earlier_people(parsed.shelf)
    match (yield from choose("player.change", person(row["name"]), options)):
        case "name":
            others = [each["name"] for each in rows if each is not row]
            rename_row(draft, row, (yield from spell_new_name(others, known)))
        case "seat":
            yield from _seat(draft, rows.pop(seat))
        case "replace":
            rows[seat] = row_for((yield from ask_newcomer(names_in(draft), known)), parsed.shelf.lists.people)
        case "remove":
            del rows[seat]
        case key:
            setting = next(each for each in settings if each.key == key)
            value = yield from ask_value(setting, player)
            for other in rows:
                if setting.is_unique and value is not None and other is not row and other.get(key) == value:
                    other[key] = row.get(key)
            row[key] = value


def _seat(draft: Draft, row: Draft) -> Ask[None]:
    names, text = names_in(draft), _("{name} plays next after them", name=row["name"])
    after = yield from choose_player("seat", _("After who?"), names, text, start=len(names) - 1)
    draft["players"].insert(names.index(after) + 1, row)
