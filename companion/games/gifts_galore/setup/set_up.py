"""Setting up a game with one button: the few things that must be asked, then Start, with the rest behind it."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifts_galore.board.editor import teach_board
from companion.games.gifts_galore.board.taught import taught_board
from companion.games.gifts_galore.party import FEWEST_PLAYERS, MOST_PLAYERS, GiftsParty, Guest
from companion.games.gifts_galore.party_presents import present_counts
from companion.games.gifts_galore.rules.variants import RULES
from companion.games.gifts_galore.setup import stored
from companion.games.gifts_galore.setup.estimate import rough_minutes
from companion.games.gifts_galore.setup.lay_out import lay_out_again
from companion.games.gifts_galore.setup.set_up_people import ask_presents_each, change_people
from companion.games.gifts_galore.setup.settings import as_played, describe_setup, with_box_defaults
from companion.games.gifts_galore.setup.stored import SAVED_GROUPS
from companion.games.people import (
    SPELL,
    ask_count,
    ask_names,
    earlier_people,
    last_people,
    some_of,
    stand_in_names,
    tagged_people,
)
from companion.games.prompts import Ask, Option, choose, confirm, named, notice
from companion.games.setting_prompts import (
    ask_value,
    change_setting,
    change_settings,
    offer_fixes,
    show_lay_out,
    show_warnings,
    warning_options,
)
from companion.games.settings import Setup
from companion.games.speller import spell
from companion.messages import Text, _, ngettext
from companion.people.names import find_name

GROUP_NAMES = (_("Family"), _("Christmas"), _("Friends"), _("Cousins"), _("Work"))


class SetUp:
    """Asks for a party on the box.

    Going back replays the answers, so whatever would change the questions is stored only at the very end.
    """

    party: GiftsParty

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.habits = stored.habits(shelf)
        self.groups = SAVED_GROUPS.all(shelf)
        self.group = ""  # the name that the party goes by
        self.save_as = ""
        self.forget = ""

    def run(self, names: Sequence[str] = ()) -> Ask[GiftsParty]:
        """With `names`, the players are already known."""
        saved = None if names else (yield from self._ask_who())
        if isinstance(saved, GiftsParty):
            return (yield from self.review_again(saved))
        yield from self._ask_new(names or saved or ())
        yield from self._review()
        yield from self._offer_teaching()
        yield from show_lay_out(self._describe(self.party))
        return self._finish()

    def review_again(self, party: GiftsParty) -> Ask[GiftsParty]:
        """For people who have played before: this year's presents are seldom last year's."""
        self.party = _copy(party)
        yield from self._review()
        if not (self.group or party.board):
            yield from self._offer_teaching()
        yield from notice("lay-out", _("Lay out"), lay_out_again(as_played(self.party, self.shelf)), press=_("done"))
        return self._finish()

    def _ask_new(self, names: Sequence[str]) -> Ask[None]:
        """The way to play comes first, since it decides what else matters."""
        self.party = GiftsParty(players=[Guest(name) for name in names or stand_in_names(FEWEST_PLAYERS)])
        variant = yield from ask_value(self._describe(self.party).setting("variant"), self.party)
        if not names:
            names = yield from ask_names((yield from ask_count(FEWEST_PLAYERS, MOST_PLAYERS)), self.shelf)
        self.party = GiftsParty(
            variant=variant, players=[Guest(name) for name in names], real_tiles=self.habits.real_tiles
        )
        if RULES[variant].has_presents:
            yield from self._ask_presents()
        if RULES[variant].gifts_a_player:
            yield from self._change("mystery_gifts")
        yield from self._change("preset")
        if RULES[variant].gifts_a_player and self.habits.last_party is None:
            self.party.real_tiles = True  # where the cursor starts
            yield from self._change("real_tiles")

    def _ask_presents(self) -> Ask[None]:
        party = self.party
        options = [
            Option("count", _("Just count them"), _("The same number each")),
            Option("everyone", _("Everyone gives everyone one").short("All give all one")),
        ]
        if listed := sum(bool(find_name(each.to, party.names)) for each in as_played(party, self.shelf).presents or ()):
            options[0] = Option("count", _("Count some more"), _("As well as those on the list"))
            options.insert(
                0, Option("list", _("Use the list"), ngettext("{count} present", "{count} presents", listed))
            )
        picked = yield from choose("presents.how", _("Presents?"), options)
        party.everyone_gives = picked == "everyone"
        for guest in party.players:
            guest.presents = None
        if picked == "count":
            yield from ask_presents_each(party)

    def _describe(self, party: GiftsParty) -> Setup:
        return describe_setup(party, self.shelf)

    def _change(self, key: str) -> Ask[None]:
        self.party = yield from change_setting(key, self.party, self._describe)

    def _ask_who(self) -> Ask[GiftsParty | list[str]]:
        """A party that has its settings already, or else whatever names are known."""
        last, tagged = last_people(self.shelf), _distinct(tagged_people(self.shelf))
        known = {"last": last, "tagged": tagged if set(tagged) != set(last) else []}
        labels = {"last": _("Same as last time"), "tagged": _("Everyone with a tag")}
        options = [Option(f"group:{name}", name, some_of(party.names)) for name, party in self.groups.items()]
        options += [
            Option(key, labels[key], some_of(names))
            for key, names in known.items()
            if FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS
        ]
        picked = yield from choose("who", _("Who's playing?"), [*options, Option("new", _("New players"))])
        if picked.startswith("group:"):
            self.group = named(picked)
            return self.groups[self.group]
        if picked == "last" and self.habits.last_party and self.habits.last_party.names == last:
            return self.habits.last_party
        return known.get(picked, [])

    def _review(self) -> Ask[None]:
        while True:
            setup = self._describe(self.party)
            match (yield from choose("ready", RULES[self.party.variant].title, self._review_options(setup))):
                case "start":
                    self.party = yield from offer_fixes(self.party, self._describe)
                    return
                case "presents":
                    yield from self._ask_presents()
                case "warnings":
                    yield from show_warnings(setup.warnings)
                case "people":
                    yield from change_people(self.party, earlier_people(self.shelf))
                case "game":
                    self.party = yield from change_settings("game", _("The game"), self.party, self._describe)
                case "lay-out":
                    yield from show_lay_out(setup)
                case "save":
                    self.save_as = yield from self._ask_group_name()
                case "forget":
                    self.forget, self.save_as = self.group, ""

    def _review_options(self, setup: Setup) -> list[Option]:
        minutes, players = rough_minutes(as_played(self.party, self.shelf)), len(self.party.players)
        size = ngettext(
            "{count} player, about {minutes} min", "{count} players, about {minutes} min", players, minutes=minutes
        )
        saving: Text = _("Will be saved as {group}", group=self.save_as) if self.save_as else _("For next time")
        options = [
            Option("start", _("Start"), size),
            *self._presents_option(),
            Option("people", _("Change people..."), _("Little Ones, presents, names, readers")),
            Option("game", _("Change the game..."), _("Way to play, house rules, gifts, cards")),
            *warning_options(setup.warnings),
            Option("lay-out", _("What to lay out")),
            Option("save", _("Save this group"), saving),
        ]
        if self.group and not self.forget:
            options.append(Option("forget", _("Forget this group"), _("It goes when this game starts")))
        return options

    def _presents_option(self) -> list[Option]:
        if not RULES[self.party.variant].has_presents:
            return []
        counts = present_counts(as_played(self.party, self.shelf))
        low, high = min(counts.values()), max(counts.values())
        each = low if low == high else _("{low} to {high}", low=low, high=high)
        return [Option("presents", _("Presents: {each} each", each=each), _("Is that right this year?"))]

    def _ask_group_name(self) -> Ask[str]:
        """Empty if the name is another group's, and that one is to be kept."""
        saved = list(self.groups)
        names = _distinct([*filter(None, [self.group]), *map(str, GROUP_NAMES)])
        names.sort(key=lambda name: bool(find_name(name, saved)) and name != self.group)
        options = [
            Option(f"name:{name}", name, _("Replaces the saved one") if find_name(name, saved) else "")
            for name in names
        ]
        picked = yield from choose("group-name", _("Call it..."), [*options, SPELL])
        name = (yield from spell(_("Group's name"))) if picked == SPELL.value else named(picked)
        old = find_name(name, saved)
        if old is None or old == self.group:
            return name
        title, text = _("Replace {group}?", group=old), some_of(self.groups[old].names)
        return name if (yield from confirm("replace-group", title, text, _("Replace it"))) else ""

    def _offer_teaching(self) -> Ask[None]:
        if taught_board(self.shelf) or self.habits.declined_teaching:
            return
        options = [
            Option("teach", _("Yes, teach it now"), _("About two minutes, once only")),
            Option("built-in", _("Use the built-in one"), _("It won't match your printed one")),
        ]
        if (yield from choose("teach", _("Learn your board?"), options)) == "teach":
            yield from teach_board(self.shelf)
        else:
            self.habits = replace(self.habits, declined_teaching=True)

    def _finish(self) -> GiftsParty:
        if self.forget:
            SAVED_GROUPS.delete(self.shelf, self.forget)
        if self.save_as:
            SAVED_GROUPS.save(self.shelf, self.save_as, self.party, confirmed=True)
        last_party = self.party.for_another_day()
        stored.save_habits(self.shelf, replace(self.habits, real_tiles=self.party.real_tiles, last_party=last_party))
        return with_box_defaults(self.party, self.shelf)


def _copy(party: GiftsParty) -> GiftsParty:
    return replace(party, players=[replace(guest) for guest in party.players])


def _distinct(names: list[str]) -> list[str]:
    return [name for at, name in enumerate(names) if not find_name(name, names[:at])]
