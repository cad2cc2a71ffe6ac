"""Setting up a game with one button: the few things that must be asked, then Start, with the rest behind it."""

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifts_galore import shelf as kept
from companion.games.gifts_galore.board import DECK_NAMES
from companion.games.gifts_galore.board_editor import teach_board
from companion.games.gifts_galore.estimate import rough_minutes
from companion.games.gifts_galore.lay_out import lay_out_steps
from companion.games.gifts_galore.party import FEWEST_PLAYERS, MOST_PLAYERS, GiftsParty, Guest
from companion.games.gifts_galore.set_up_game import ask_gifts, ask_preset, ask_real_tiles, change_game
from companion.games.gifts_galore.set_up_people import ask_presents_each, change_people
from companion.games.gifts_galore.variants import RULES
from companion.games.people import ask_how_many, find_name, last_people, spell, tagged_people
from companion.games.prompts import Ask, Option, choose, named, notice
from companion.phrases import counted

GROUP_NAMES = ("Family", "Christmas", "Friends", "Cousins", "Work")
NAMES_IN_A_LINE = 36  # letters


class SetUp:
    """Going back replays the answers, so what would change the questions is kept only at the very end."""

    party: GiftsParty

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.habits = kept.habits(shelf)
        self.groups = kept.groups(shelf)
        self.group = ""  # the name that the party goes by
        self.save_as = ""
        self.forget = ""

    def run(self) -> Ask[GiftsParty]:
        is_new = yield from self._ask_who()
        self.party.board = kept.taught_board(self.shelf)
        if is_new:
            yield from ask_presents_each(self.party)
            yield from ask_gifts(self.party)
            yield from ask_preset(self.party)
        if self.party.real_tiles is None:
            self.party.real_tiles = self.habits.real_tiles
        if self.party.real_tiles is None:
            yield from ask_real_tiles(self.party)
        yield from self._review()
        if not self.group:
            yield from self._offer_teaching()
        if is_new:
            yield from self._lay_out()
        self._keep()
        return self.party

    def _ask_who(self) -> Ask[bool]:
        """Whether the party is new, and so has no settings yet."""
        last, tagged = last_people(self.shelf), _distinct(tagged_people(self.shelf))
        known = {"last": last, "tagged": tagged if set(tagged) != set(last) else []}
        labels = {"last": "Same as last time", "tagged": "Everyone with a tag"}
        options = [Option(f"group:{name}", name, _in_a_line(party.names)) for name, party in self.groups.items()]
        options += [
            Option(key, labels[key], _in_a_line(names))
            for key, names in known.items()
            if FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS
        ]
        picked = yield from choose("who", "Who's playing?", [*options, Option("new", "New players")])
        if picked.startswith("group:"):
            self.group = named(picked)
            self.party = _copy(self.groups[self.group])
            return False
        if picked == "last" and self.habits.last_party and self.habits.last_party.names == last:
            self.party = _copy(self.habits.last_party)
            return False
        names = known.get(picked) or (yield from ask_how_many(FEWEST_PLAYERS, MOST_PLAYERS))
        self.party = GiftsParty(players=[Guest(name) for name in names])
        return True

    def _review(self) -> Ask[None]:
        while True:
            party = self.party
            about = f"{counted(len(party.players), 'player')}, about {rough_minutes(party)} min"
            options = [
                Option("start", "Start", about),
                Option("people", "Change people...", "Little Ones, presents, names, readers"),
                Option("game", "Change the game...", "Variant, house rules, gifts, cards"),
                Option("lay-out", "What to lay out"),
                Option(
                    "save", "Save this group", f"Will be saved as {self.save_as}" if self.save_as else "For next time"
                ),
            ]
            if self.group and not self.forget:
                options.append(Option("forget", "Forget this group", "It goes when this game starts"))
            match (yield from choose("ready", RULES[party.variant].title, options)):
                case "start":
                    return
                case "people":
                    yield from change_people(party)
                case "game":
                    yield from change_game(party, any(card.deck in DECK_NAMES for card in self.shelf.own_cards))
                case "lay-out":
                    yield from self._lay_out()
                case "save":
                    self.save_as = yield from self._ask_group_name()
                case "forget":
                    self.forget, self.save_as = self.group, ""

    def _ask_group_name(self) -> Ask[str]:
        names = _distinct([self.group, *GROUP_NAMES] if self.group else list(GROUP_NAMES))
        taken = {name for name in names if find_name(name, list(self.groups))}
        names.sort(key=lambda name: name in taken and name != self.group)
        options = [Option(f"name:{name}", name, "Replaces the saved one" * (name in taken)) for name in names]
        picked = yield from choose("group-name", "Call it...", [*options, Option("spell", "Spell a name")])
        return (yield from spell("Group's name")) if picked == "spell" else named(picked)

    def _offer_teaching(self) -> Ask[None]:
        if self.party.board or self.habits.declined_teaching:
            return
        options = [
            Option("teach", "Yes, teach it now", "About two minutes, once only"),
            Option("built-in", "Use the built-in one", "Our own layout: it won't match yours"),
        ]
        if (yield from choose("teach", "Learn your board?", options)) == "teach":
            self.party.board = yield from teach_board(self.shelf)
        else:
            self.habits = replace(self.habits, declined_teaching=True)

    def _lay_out(self) -> Ask[None]:
        for title, text in lay_out_steps(self.party):
            yield from notice("lay-out", title, text, press="done")

    def _keep(self) -> None:
        if self.forget:
            kept.delete_group(self.shelf, self.forget)
        if self.save_as:
            kept.save_group(self.shelf, self.save_as, self.party)
        last_party = replace(self.party, board=None, first=None)
        kept.save_habits(self.shelf, replace(self.habits, real_tiles=self.party.real_tiles, last_party=last_party))


def _copy(party: GiftsParty) -> GiftsParty:
    return replace(party, players=[replace(guest) for guest in party.players])


def _distinct(names: list[str]) -> list[str]:
    return [name for at, name in enumerate(names) if not find_name(name, names[:at])]


def _in_a_line(names: list[str]) -> str:
    whole = ", ".join(names)
    return whole if len(whole) <= NAMES_IN_A_LINE else f"{names[0]} and {len(names) - 1} more"
