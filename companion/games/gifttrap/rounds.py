"""What every entry mode shares: the order of a round, scoring a gift, and the end of the game."""

from abc import abstractmethod
from typing import Any

import msgspec

from companion.games.gifttrap.choices import gift_list, gift_text
from companion.games.gifttrap.corrections import Corrections
from companion.games.gifttrap.deal import Dealing
from companion.games.gifttrap.expert import ExpertCards
from companion.games.gifttrap.pieces import EXPERT_CARDS, FIRST_OFFER_TO_STOP, GREAT, PACK_PRICES
from companion.games.gifttrap.state import Phase, Round
from companion.games.gifttrap.wording import headline, moves, standings_text, winners_title
from companion.games.prompts import Ask, Prompt, named, notice, yes_or_no
from companion.games.replies import TagReply
from companion.games.rules import Action

LAST_PARTY = "gifttrap.party"  # the shelf's key for the latest game's bags and settings


class Rounds(Dealing):
    @abstractmethod
    def give(self) -> Any:
        """The step in which everyone gives (GT-5). It yields prompts or a Gather."""

    @abstractmethod
    def get(self) -> Any:
        """The step in which everyone marks their choices (GT-6)."""

    @abstractmethod
    def queue_reveal(self, receiver: str) -> None:
        """Queue the steps of one player's reveal (GT-7)."""

    def next_turn(self) -> None:
        if self.state.dealer is None:
            self.then(self.pick_dealer)
            return
        self.count_turn()
        self.then(self.pick_pack)
        self.then(self.enter, "shop")
        self.then(self.shop)
        self.then(self.enter, "give")
        self.then(self.give)
        self.then(self.enter, "get")
        self.then(self.get)
        self.then(self.reveal)
        self.then(self.end_round)

    def enter(self, phase: Phase) -> None:
        self.state.round.phase = phase

    def reveal(self) -> None:
        """Pass the reveal to the next player who has tokens to turn."""
        state = self.state
        receiver = next(name for name in state.from_dealer() if state.givers_left(name))
        state.round.phase, state.round.receiver = "reveal", receiver
        self.queue_reveal(receiver)
        self.then(self.show_standings)
        if receiver != state.from_dealer()[-1]:
            self.then(self.reveal)

    def score(self, giver: str, receiver: str, verdict: str, gift: int | None = None, unwrapped: str = "") -> None:
        """`unwrapped` names the gift, for a table that has not seen a token."""
        state = self.state
        token = state.score(giver, receiver, verdict, gift)
        # The standings, whose title is the verdict, do for a player's last gift, and that saves a press.
        own_screen = bool(unwrapped or state.givers_left(receiver))
        if own_screen:
            self.tell("headline", headline(token))
        if unwrapped:
            self.tell("unwrap", unwrapped)
        self.tell(
            "gift",
            moves(state, token) if own_screen else "",
            cue="gift" if verdict == GREAT else "",
            gift_text=gift_text(self, gift) if gift else "",
            **msgspec.structs.asdict(token),
        )
        if len(state.round.turned) == len(state.players) * (len(state.players) - 1):
            state.round.phase, state.round.receiver = "scores", None

    def show_standings(self) -> Ask[None]:
        title = "Scores" if self.state.entry == "secret" else headline(self.state.round.turned[-1])
        yield from notice("standings", title, standings_text(self.state), press="next")

    def end_round(self) -> None:
        if any(self.state.is_gifted(player) for player in self.state.players):
            self._end()
            return
        if self.state.round.number >= FIRST_OFFER_TO_STOP:
            self.then(self.offer_to_stop)
        self.then(self.pass_the_deal)

    def offer_to_stop(self) -> Ask[None]:
        text = f"{self.state.round.number} rounds played. Whoever leads would win."
        if (yield from yes_or_no("stop", "Stop here?", text, press="stop", hold="play on")):
            self._end()

    def pass_the_deal(self) -> None:
        self.put_gifts_back()
        self.state.dealer = self.state.from_dealer()[1]
        self.state.round = Round(self.state.round.number + 1)

    def _end(self) -> None:
        """Those with both markers on GIFTED are also the leaders, so GT-11 and GT-12 end alike."""
        self.drop_turn()
        self.state.over, self.state.winners = True, self.state.leaders()
        self.tell("end", cue="star", winners=self.state.winners)

    def names(self) -> list[str]:
        return self.state.names

    def actions(self) -> list[Action]:
        return [
            *ExpertCards(self).actions(),
            Action(
                name="show-gifts",
                label="Show the gifts",
                do=lambda _: self.tell("gifts", self._gifts_dealt()),
                ask=self._show_gifts,
                menu="" if self.state.round.grid else None,
            ),
            *Corrections(self).actions(),
            Action(name="finish", label="Finish now", do=lambda _: self._end(), ask=self._ask_to_finish, menu=""),
        ]

    def _gifts_dealt(self) -> str:
        return gift_list(self) if self.state.round.grid else "The box has dealt no gifts"

    def _show_gifts(self) -> Ask[None]:
        """Looking is not a move, so there is nothing for the action to do afterwards."""
        yield from notice("gifts", "The gifts", self._gifts_dealt())

    def _ask_to_finish(self) -> Ask[dict[str, Any] | None]:
        sure = yield from yes_or_no("finish", "Finish now?", "Whoever leads wins.", press="finish", hold="play on")
        return {} if sure else None

    def read_tag(self, meaning: str, prompt: Prompt) -> TagReply | None:
        if meaning.startswith("expert:") and named(meaning) in EXPERT_CARDS:
            return ExpertCards(self).read_tag(named(meaning), prompt)
        return None

    def summary(self) -> dict[str, Any]:
        state = self.state
        players = [{"name": each.name, "bag": each.bag, "give": each.give, "get": each.get} for each in state.players]
        return {"round": state.round.number, "dealer": state.dealer, "players": players}

    def view(self) -> dict[str, Any]:
        state, round = self.state, self.state.round
        dealt = range(1, len(round.grid) + 1) if round.grid else state.places if round.pack else ()
        turned = msgspec.to_builtins(round.turned)
        return {
            "track": state.track,
            "entry": state.entry,
            "expert_cards": state.expert_cards,
            "bags": {player.name: player.bag for player in state.players},
            "phase": round.phase,
            "pack": round.pack and {"colour": round.pack, "price": PACK_PRICES[round.pack]},
            "grid": [{"gift": at, "text": gift_text(self, at), "trapped": round.is_trapped(at)} for at in dealt],
            "traps": msgspec.to_builtins(round.traps),
            "traps_spent": [player.name for player in state.players if player.trap_spent],
            "give_more": dict(round.give_more),
            "get_more": dict(round.get_more),
            "receiver": round.receiver,
            "shown": msgspec.to_builtins(round.shown),
            "turned": turned,
            "last": {**turned[-1], "headline": headline(round.turned[-1])} if turned else None,
        }

    def standings(self) -> list[tuple[str, str]]:
        return [(each.name, f"{each.bag}, Give {each.give}, Get {each.get}") for each in self.state.players]

    def outcome(self) -> tuple[str, str]:
        return winners_title(self.state), standings_text(self.state, ranked=True)

    def keepsakes(self) -> dict[str, object]:
        return {LAST_PARTY: self.state.party()}
