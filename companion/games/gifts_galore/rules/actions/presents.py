"""Saying what a present was, which was really opened, and how many there are (PR-5, PR-6)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.errors import BadValue, Refused
from companion.games.gifts_galore.party import MOST_PRESENTS
from companion.games.gifts_galore.presents import Present, present_label, present_tag, tidy_description
from companion.games.gifts_galore.rules.actions.base import ActionGroup, check_presents
from companion.games.gifts_galore.state import Player
from companion.games.gifts_galore.stickers import OPENED_ANOTHER
from companion.games.prompts import Ask, Option, choose, choose_number, named
from companion.games.rules import FIX_MENU, Action, ActionDialog
from companion.messages import _, capitalised
from companion.people.names import find_name

NAME_PRESENT, NAME_GIFT, UPDATE_PRESENTS = "name-present", "name-gift", "update-presents"
MOST_ASKED = 3  # presents asked about one by one in a correction


class SetPresents(Struct, forbid_unknown_fields=True):
    """`opened` says that the difference was opened, or is wrapped again. `numbers` says which presents, if known."""

    player: str
    presents: int
    opened: bool = False
    numbers: list[int] = []


class NamePresent(Struct, forbid_unknown_fields=True):
    """`even_if_wrapped` keeps a description, unseen, when Undo has wrapped its present again."""

    present: int
    what: str
    even_if_wrapped: bool = False


class NameGift(Struct, forbid_unknown_fields=True):
    gift: int
    what: str
    even_if_wrapped: bool = False


class OpenedAnother(Struct, forbid_unknown_fields=True):
    present: int
    instead_of: int | None = None


class UpdatePresents(Struct, forbid_unknown_fields=True):
    """Entries of the stored list that are new, and the ids of those that have gone from it."""

    added: list[Present] = []
    removed: list[int] = []


class PresentActions(ActionGroup):
    """The actions on listed and counted presents."""

    def actions(self) -> list[Action]:
        has_presents = self.rules.has_presents
        return [
            Action(
                name="set-presents",
                label=_("Presents left"),
                do=self.set_presents,
                arguments=SetPresents,
                ask=self.ask_presents,
                menu=self.offered(FIX_MENU, has_presents),
            ),
            Action(
                name=OPENED_ANOTHER,
                label=_("Opened another present"),
                do=self.opened_another,
                arguments=OpenedAnother,
                ask=self.ask_another,
                menu=self.offered(FIX_MENU, has_presents and self._with_others()),
            ),
            Action(
                name=NAME_PRESENT,
                label=_("Name a present"),
                do=self.name_present,
                arguments=NamePresent,
                when_over=True,
            ),
            Action(name=NAME_GIFT, label=_("Name a gift"), do=self.name_gift, arguments=NameGift, when_over=True),
            Action(name=UPDATE_PRESENTS, label=_("Use the present list"), do=self.update, arguments=UpdatePresents),
        ]

    # Descriptions.

    def name_present(self, wanted: NamePresent) -> None:
        known = [*self.state.opened, *self.state.presents] if wanted.even_if_wrapped else self.state.opened
        present = next((each for each in known if each.number == wanted.present), None)
        if present is None:
            raise Refused(_("Present {number} has not been opened", number=wanted.present))
        present.describe_as(_description(wanted.what))
        self.rules.tell_aside(NAME_PRESENT, number=present.number)

    def name_gift(self, wanted: NameGift) -> None:
        state, gift = self.state, wanted.gift
        if gift not in state.gifts:
            raise Refused(_("Gift {gift} is not in this game", gift=gift))
        if not (wanted.even_if_wrapped or state.is_open(gift)):
            raise Refused(_("Gift {gift} has not been opened", gift=gift))
        what = _description(wanted.what)
        state.gift_notes.setdefault(gift, Present(gift)).describe_as(what)
        self.rules.tell_aside(NAME_GIFT, gift=gift)

    # Which one was opened.

    def opened_another(self, wanted: OpenedAnother) -> None:  # PR-5
        state = self.state
        real = next((each for each in state.presents_in_play() if each.number == wanted.present), None)
        if real is None or not self.rules.has_presents:
            raise Refused(state.why_not_wrapped(wanted.present))
        number = wanted.instead_of
        mistaken = (
            state.latest_for(real.to) if number is None else next((e for e in state.opened if e.number == number), None)
        )
        if mistaken is None:
            raise Refused(_("No present has been opened yet"))
        at, said = state.opened.index(mistaken), mistaken.said
        self.rules.wrap_again(mistaken)
        self.rules.take_present(state.player(real.to), real)
        real.said, real.opened_on = said or real.said, mistaken.opened_on
        state.opened.insert(at, state.opened.pop())
        data = self.rules.present_data(real)
        self.rules.tell_aside(OPENED_ANOTHER, player=real.to, present=data, instead_of=mistaken.number)

    def _with_others(self) -> list[Player]:
        """Those who have opened a present and have a listed one left, the latest to open first."""
        state = self.state
        waiting = {each.to for each in state.presents}
        return [state.player(name) for name in dict.fromkeys(each.to for each in state.opened[::-1]) if name in waiting]

    def ask_another(self) -> ActionDialog:
        player = yield from self.ask_player(_("Who opened it?"), self._with_others())
        number = yield from _ask_which(self.state.wrapped_for(player.name), always_ask=True)
        return {"present": number, "instead_of": self.state.opened_by(player.name)[-1].number}

    # Counts.

    def set_presents(self, wanted: SetPresents) -> None:  # PR-6
        player = self.player(wanted.player)
        if not self.rules.has_presents:
            raise Refused(_("Presents are not counted in this game"))
        check_presents(wanted.presents)
        before, fewer = len(self.state.opened_by(player.name)), player.presents - wanted.presents
        if fewer > 0:
            self._lower(player, fewer, wanted)
        elif wanted.opened:
            latest_first = self.state.opened_by(player.name)[::-1]
            for present in sorted(latest_first, key=lambda each: each.number not in wanted.numbers)[:-fewer]:
                self.rules.wrap_again(present)
        player.presents = wanted.presents
        opened = len(self.state.opened_by(player.name)) - before
        self.rules.tell_aside("set-presents", player=player.name, count=player.presents, opened=opened)

    def _lower(self, player: Player, fewer: int, wanted: SetPresents) -> None:
        """Those named go first, then those with no known giver."""
        listed = self.state.wrapped_for(player.name)
        presents: list[Present | None] = [None] * (player.presents - len(listed))
        presents += sorted(listed, key=lambda each: (bool(each.givers), -each.number))
        presents.sort(key=lambda each: not (each and each.number in wanted.numbers))
        for present in presents[:fewer]:
            if wanted.opened:
                self.rules.take_present(player, present)
            elif present:
                self.state.presents.remove(present)

    def ask_presents(self) -> ActionDialog:
        player = yield from self.ask_player(_("Whose presents?"), self.at_table())
        title, text = _("How many left?"), _("The box has {count} for {name}", count=player.presents, name=player.name)
        presents = yield from choose_number("presents", title, 0, MOST_PRESENTS, player.presents + 1, text)
        arguments: dict[str, object] = {"player": player.name, "presents": presents}
        opened, listed = self.state.opened_by(player.name), self.state.wrapped_for(player.name)
        if presents < player.presents:
            options = [Option("opened", _("Already opened")), Option("never", _("Never there"))]
            arguments["opened"] = (yield from choose("presents.fewer", _("Why fewer?"), options)) == "opened"
            counted = player.presents - len(listed)
            arguments["numbers"] = yield from _ask_several(listed, player.presents - presents, counted)
        elif presents > player.presents and opened:
            options = [Option("opened", _("Not opened after all")), Option("extra", _("An extra present"))]
            if (yield from choose("presents.more", _("Why more?"), options)) == "opened":
                known = [each for each in opened[::-1] if each.is_listed]
                numbers = yield from _ask_several(known, presents - player.presents, len(opened) - len(known))
                arguments |= {"opened": True, "numbers": numbers}
        return arguments

    # The stored list.

    def update(self, wanted: UpdatePresents) -> None:
        state = self.state
        for present in [each for each in state.presents if each.id and each.id in wanted.removed]:
            state.presents.remove(present)
            if self.rules.has_presents and (name := find_name(present.to, state.names)):
                state.player(name).presents -= not present.was_counted
        for gift, notes in list(state.gift_notes.items()):
            if notes.id and notes.id in wanted.removed and not state.is_open(gift):
                del state.gift_notes[gift]
        for present in wanted.added:
            if present.id not in state.seen_ids:
                self._add(replace(present))
        self.rules.tell_aside(UPDATE_PRESENTS)

    def _add(self, present: Present) -> None:
        """It is taken for one of its recipient's counted presents, if any is left."""
        state = self.state
        state.seen_ids.append(present.id)
        if not present.to:
            present.said = state.gift_notes.get(present.number, present).said
            state.gift_notes[present.number] = present
            return
        if present.number in state.present_numbers():
            present.number = state.free_number()
        state.presents.append(present.among(state.names))
        if present.to in state.names and self.rules.has_presents:
            player = state.player(present.to)
            present.was_counted = player.presents >= len(state.wrapped_for(player.name))
            player.presents += not present.was_counted
        state.assign_primaries()


def _description(text: str) -> str:
    try:
        return tidy_description(text)
    except BadValue as error:
        raise Refused(capitalised(error.message)) from None


def _ask_which(presents: Sequence[Present], has_others: bool = False, always_ask: bool = False) -> Ask[int]:
    """0 for one that is not listed."""
    options = [Option(present_tag(each), present_label(each)) for each in presents]
    if has_others:
        options.append(Option("present:0", _("Another present")))
    return int(named((yield from choose("present.which", _("Which one?"), options, always_ask=always_ask))))


def _ask_several(listed: Sequence[Present], count: int, unlisted: int) -> Ask[list[int]]:
    numbers: list[int] = []
    while listed and len(numbers) < count <= MOST_ASKED and count < len(listed) + unlisted:
        left = [each for each in listed if each.number not in numbers]
        numbers.append((yield from _ask_which(left, numbers.count(0) < unlisted)))
    return numbers
