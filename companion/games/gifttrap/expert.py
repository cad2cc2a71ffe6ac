"""The three expert cards (GT-14 to GT-18): when each may be played, and asking about one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct, field

from companion.errors import Refused
from companion.games.gifttrap.choices import ask_gift, ask_seat, not_dealt
from companion.games.gifttrap.pieces import EXPERT_CARDS, GET_MORE, GIVE_MORE, TRAP
from companion.games.gifttrap.state import Trap, TrapState
from companion.games.people import seated_name
from companion.games.prompts import Ask, Prompt, notice
from companion.games.replies import Act, AskAboutTag, Learned, TagReply
from companion.games.rules import Action, Rules

OTHER_PARTY = {GIVE_MORE: "to", GET_MORE: "from"}  # the argument that says which token a card lies on


class GiveMore(Struct, forbid_unknown_fields=True):
    player: str
    to: str


class GetMore(Struct, forbid_unknown_fields=True):
    player: str
    giver: str = field(name="from")


class LayTrap(Struct, forbid_unknown_fields=True):
    player: str
    gift: int | None = None


class ExpertCards:
    def __init__(self, rules: Rules[TrapState]) -> None:
        self.rules = rules
        self.state = rules.state

    def actions(self) -> list[Action]:
        plays: dict[str, tuple[type[Struct], Callable[[Any], None]]] = {
            GIVE_MORE: (GiveMore, lambda play: self._double(GIVE_MORE, play.player, play.to)),
            GET_MORE: (GetMore, lambda play: self._double(GET_MORE, play.player, play.giver)),
            TRAP: (LayTrap, self._trap),
        }
        menu = "" if self.state.expert_cards else None
        return [
            Action(
                name=card,
                label=f"Play {EXPERT_CARDS[card]}",
                do=do,
                arguments=arguments,
                ask=partial(self._ask_from_menu, card),
                menu=menu,
                own=True,
            )
            for card, (arguments, do) in plays.items()
        ]

    def read_tag(self, card: str, prompt: Prompt) -> TagReply:
        if card in OTHER_PARTY and prompt.id == "verdict":  # it lay on the token that is being turned
            owner, other = (prompt.player, prompt.about) if card == GIVE_MORE else (prompt.about, prompt.player)
            return Act(card, {"player": owner, OTHER_PARTY[card]: other})
        _refuse(self._why_nobody(card))

        def ask() -> Ask[Learned]:
            return Learned(Act(card, (yield from self._ask(card))))

        return AskAboutTag(ask)

    # Why a card can't be played: by anyone, by one player, on one token. None means that it can.

    def _why_not_now(self, card: str) -> str | None:
        round, enforced = self.state.round, self.state.entry == "secret"
        if not self.state.expert_cards:
            return "This game has no expert cards"
        if round.phase == "scores":
            return "Too late: every token is turned"
        if card == TRAP and round.pack is None:
            return "Too soon: no gifts are dealt yet"
        if card == GIVE_MORE and enforced and round.phase in ("get", "reveal"):
            return "Too late: the giving is over"
        if card == GET_MORE and enforced and round.phase not in ("get", "reveal"):
            return "Too soon: wait until all have given"
        return None

    def _why_not_by(self, card: str, owner: str) -> str | None:
        if card == TRAP:
            return f"{owner}'s GiftTRAP is spent: once a game" if self.state.player(owner).trap_spent else None
        if owner in self._played(card):
            return f"{owner} has played {EXPERT_CARDS[card]} this round"
        if card == GET_MORE and self.state.entry == "secret" and owner in self.state.round.shown:
            return f"Too late: {owner} has revealed"
        return None

    def _why_not_on(self, card: str, owner: str, other: str) -> str | None:
        giver, receiver = (owner, other) if card == GIVE_MORE else (other, owner)
        if giver == receiver:
            return "Nobody gives to themselves"
        return (
            f"Too late: {giver}'s token for {receiver} is turned"
            if self.state.round.is_turned(giver, receiver)
            else None
        )

    def _why_nobody(self, card: str) -> str | None:
        return self._why_not_now(card) or (None if self._owners(card) else f"Nobody can play {EXPERT_CARDS[card]} now")

    def _played(self, card: str) -> dict[str, str]:
        return self.state.round.give_more if card == GIVE_MORE else self.state.round.get_more

    def _owners(self, card: str) -> list[str]:
        holders = [name for name in self.state.from_dealer() if not self._why_not_by(card, name)]
        return [name for name in holders if card == TRAP or self._tokens(card, name)]

    def _tokens(self, card: str, owner: str) -> list[str]:
        return [other for other in self.state.others(owner) if not self._why_not_on(card, owner, other)]

    def _trapped(self) -> dict[int, str]:
        return {trap.gift: f"Gift {trap.gift} is already trapped" for trap in self.state.round.traps if trap.gift}

    def _double(self, card: str, owner: str, other: str) -> None:
        owner, other = seated_name(owner, self.state.names), seated_name(other, self.state.names)
        _refuse(self._why_not_now(card) or self._why_not_by(card, owner) or self._why_not_on(card, owner, other))
        self._played(card)[owner] = other
        text = f"{self.state.with_bag(owner)}: {EXPERT_CARDS[card]} {OTHER_PARTY[card]} {self.state.with_bag(other)}"
        self.rules.tell(card, text, player=owner, other=other)

    def _trap(self, play: LayTrap) -> None:
        owner, gift = seated_name(play.player, self.state.names), play.gift
        _refuse(self._why_not_now(TRAP) or self._why_not_by(TRAP, owner))
        if gift is not None:
            _refuse(self._trapped().get(gift) if gift in self.state.places else not_dealt(self.state, gift))
        elif self.state.entry != "verdict":
            raise Refused("Say which gift the trap is on")
        self.state.player(owner).trap_spent = True
        self.state.round.traps.append(Trap(owner, gift))
        target = f"gift {gift}" if gift else "a gift"
        self.rules.tell("headline", "GiftTRAP!")
        self.rules.tell(TRAP, f"{self.state.with_bag(owner)} traps {target}", player=owner, gift=gift)

    def _ask_from_menu(self, card: str) -> Ask[dict[str, Any] | None]:
        if reason := self._why_nobody(card):
            yield from notice("expert.not-now", EXPERT_CARDS[card], reason)
            return None
        return (yield from self._ask(card))

    def _ask(self, card: str) -> Ask[dict[str, Any]]:
        state, title = self.state, EXPERT_CARDS[card]
        receiver = state.round.receiver or ""
        giver = next(iter(state.givers_left(receiver)), "") if receiver else ""
        likely_owner, likely_other = (giver, receiver) if card == GIVE_MORE else (receiver, giver)
        owner = yield from ask_seat(state, "expert.player", title, self._owners(card), "Whose card?", likely_owner)
        if card != TRAP:
            question = f"On the token {OTHER_PARTY[card]}..."
            other = yield from ask_seat(state, "expert.token", title, self._tokens(card, owner), question, likely_other)
            return {"player": owner, OTHER_PARTY[card]: other}
        if state.entry == "verdict":
            return {"player": owner}
        gift = yield from ask_gift(self.rules, "expert.gift", title, "On which gift?", self._trapped())
        return {"player": owner, "gift": gift}


def _refuse(reason: str | None) -> None:
    if reason:
        raise Refused(reason)
