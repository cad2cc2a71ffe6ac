"""The house rule that sends the pawns to the bottom purple once every present is open."""

from companion.games.gifts_galore import news
from companion.games.gifts_galore.board.spaces import BOTTOM_PURPLE
from companion.games.gifts_galore.state import GiftsState
from companion.games.prompts import Ask, notice
from companion.games.rules import Part
from companion.messages import _

SPRINT_ADVICE = _("To finish sooner, pick Sprint in the menu or on the host page.").short(
    "To finish sooner, pick Sprint in the menu"
)


class Sprint(Part[GiftsState]):
    """Only for the variants that have presents."""

    @property
    def would_help(self) -> bool:
        """Whether switching the house rule on would still shorten the game."""
        state = self.state
        is_far = not state.on_star and any(player.place.area in ("trunk", "ring") for player in state.playing())
        return is_far and not (state.house_rules.sprint or state.in_finale)

    def mention_if_due(self) -> None:
        state = self.state
        if state.presents.count_opened() and not (state.sprint_mentioned or state.presents_left()) and self.would_help:
            state.sprint_mentioned = True
            self.then(self.mention_sprint)

    def mention_sprint(self) -> Ask[None]:
        if self.would_help:
            title = _("All presents are open").short("All open!")
            yield from notice("all-open", title, SPRINT_ADVICE, suggests="sprint")

    def run_if_due(self, laps_needed: int) -> None:
        state = self.state
        if not (state.house_rules.sprint and state.turns_played):
            return
        all_open, already = not state.presents_left(), state.sprinted
        state.sprinted = all_open
        runners = [player for player in state.playing() if player.place.area in ("trunk", "ring")]
        if all_open and runners and not already:
            for player in runners:
                player.place, player.laps = BOTTOM_PURPLE, max(player.laps, laps_needed)
            self.tell(news.Sprint())
            self.then(self.announce_sprint)

    def announce_sprint(self) -> Ask[None]:
        yield from notice("sprint", _("Sprint!"), _("Pawns on the ring go to the bottom purple"), press=_("done"))
