"""Opening presents: which one, and who gave it (PR-3, PR-4)."""

from collections import Counter
from collections.abc import Sequence

from companion.games.gifts_galore import news
from companion.games.gifts_galore.rules.dice import having
from companion.games.gifts_galore.state import GiftsState, Player, names_of
from companion.games.prompts import NOBODY, Ask, Option, choose, named
from companion.games.rules import Part
from companion.messages import _, person
from companion.people.names import Name
from companion.presents.present import Present
from companion.presents.present_list import PresentList

UNLISTED = Option("unlisted", _("Another present"))


class Openings(Part[GiftsState]):
    """The steps that open players' own presents. A present that is only counted gets its number as it is opened."""

    @property
    def presents(self) -> PresentList:
        return self.state.presents

    def open_presents(self, players: list[Player], giver: Name | None = None) -> None:
        """One each. With `giver`, it is one that they gave, or else one whose giver is unknown."""
        if self.state.picks_presents and any(len(self._choices(player, giver)) > 1 for player in players):
            for player in players:
                self.then(self.pick_present, player.name, giver)
        elif players:
            self._tell_opening(
                players, [self.take_present(player, self._box_pick(player, giver)) for player in players]
            )

    def pick_present(self, name: Name, giver: Name | None) -> Ask[None]:
        player = self.state.player(name)
        if not (player.playing and player.presents):
            return
        choices = self._choices(player, giver)
        options = [Option(each.tag, self.presents.label(each)) if each else UNLISTED for each in choices]
        title, topic = _("{name}, pick!", name=name), _("{name}'s present", name=name)
        text = _("Which present will you open?").short("Which present?")
        picked = yield from choose("which-present", title, options, text, player=name, topic=topic)
        present = choices[[option.value for option in options].index(picked)]
        self._tell_opening([player], [self.take_present(player, present)])

    def count_presents(self, player: Player, count: int) -> None:
        """The table says that they have this many left, which is no fewer than are listed."""
        player.presents = count
        player.counted = count if count > len(self.presents.wrapped_for(player.name)) else min(player.counted, count)

    def take_present(self, player: Player, present: Present | None, order: int = 0) -> Present:
        """Open a listed present, or else one that was only counted."""
        player.presents, player.counted = player.presents - 1, max(player.counted - 1, 0)
        present = present or self.presents.add_counted(player.name)
        return self.presents.open(present, player.name, self.state.turns_played, order)

    def wrap_again(self, present: Present) -> None:
        player = self.state.recipient(present)
        self.presents.wrap_again(present)
        if player:
            self.count_presents(player, player.presents + 1)

    def ask_who_opens(self, mover: Player) -> Ask[Player | None]:  # GG-6, PR-3
        """Someone who has, or may have, a present from the mover."""
        state, options, is_certain = self.state, [], False
        for other in state.others(mover):
            listed = self.presents.wrapped_for(other.name)
            given = [each for each in listed if self.presents.is_from(each, mover.name)]
            if given or other.presents > sum(bool(each.givers) for each in listed):
                options.append(
                    Option(f"player:{other.name}", person(other.name), tags=tuple(each.tag for each in given))
                )
            is_certain |= bool(given)
        if not is_certain:
            options.append(Option(NOBODY, _("Nobody has one")))
        title, text = _("{name}, pick!", name=mover.name), _("Who opens a present from {name}?", name=mover.name)
        picked = yield from choose("wrong", title, options, text, player=mover.name, topic=_("who opens a present"))
        return None if picked == NOBODY else state.player(named(picked))

    def open_for_most_presents(self) -> None:  # GG-7
        seats = self.state.round_from(self.state.mover)
        if not self.state.presents_left():  # GG-9
            self.tell(news.Nothing("no-presents"))
            return
        distance = {player.name: min(seat, len(seats) - seat) for seat, player in enumerate(seats)}
        opener = having(seats, max, lambda player: (player.presents, distance[player.name]))[0]  # GG-8
        self.tell(news.MostPresents(opener.name))
        self.open_presents([opener])

    def _choices(self, player: Player, giver: Name | None) -> Sequence[Present | None]:
        """None stands for all those that are only counted."""
        listed = self.presents.wrapped_for(player.name)
        counted = [None] if player.presents > len(listed) else []
        if giver is None:
            return [*listed, *counted]
        given = [each for each in listed if self.presents.is_from(each, giver)]
        return given or [*(each for each in listed if not each.givers), *counted] or listed

    def _box_pick(self, player: Player, giver: Name | None) -> Present | None:
        """From whichever giver this player, and then the whole table, has heard from least. Unknown givers go last."""
        choices = self._choices(player, giver)
        if len(choices) == 1:
            return choices[0]
        own = Counter(each.givers for each in self.presents.held_by(player.name))

        def rank(present: Present | None) -> tuple[int, bool, int]:
            givers = present.givers if present else ()
            return own[givers], not givers, self.presents.count_opened(givers)

        return min(choices, key=rank)

    def _tell_opening(self, players: list[Player], presents: Sequence[Present]) -> None:
        everyone = len(players) == len(self.state.playing())
        items = [self.opened(present) for present in presents]
        self.tell(news.Opening(names_of(players), everyone=everyone, presents=items))

    def opened(self, present: Present) -> news.Opened:
        has_twin = not present.givers or any(
            each.givers == present.givers for each in self.presents.wrapped_for(self.presents.recipient(present))
        )
        return {
            "number": present.number,
            "givers": self.presents.givers(present),
            "numbered": present.is_listed and has_twin,
        }
