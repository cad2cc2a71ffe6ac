"""Playing without tokens: every choice is made in secret, on a phone or on the box as it is passed round."""

from collections.abc import Generator
from typing import TypeAlias

from companion.games.gifttrap.choices import ask_gift, ask_wish, gift_text, numbers_used
from companion.games.gifttrap.pieces import GET_TOKENS, verdict_name
from companion.games.gifttrap.rounds import Rounds
from companion.games.gifttrap.wording import gives_text, whose_gift
from companion.games.prompts import Ask, Gather, notice

Picks: TypeAlias = dict[str, int]
Gathering: TypeAlias = Generator[Gather, dict[str, Picks], None]


class SecretEntry(Rounds):
    def give(self) -> Gathering:
        seats = tuple(self.state.from_dealer())
        self.state.round.hidden_gives = yield Gather(id="give", title="Give", seats=seats, script=self._ask_gives)

    def get(self) -> Gathering:
        seats = tuple(self.state.from_dealer())
        self.state.round.hidden_gets = yield Gather(id="get", title="Get", seats=seats, script=self._ask_gets)

    def _ask_gives(self, giver: str) -> Ask[Picks]:
        state, given = self.state, Picks()
        for receiver in state.others(giver):
            title, taken = f"For {state.with_bag(receiver)}", numbers_used(giver, given)
            bag = state.player(giver).bag
            given[receiver] = yield from ask_gift(self, "give", title, "", taken, bag, player=giver, about=receiver)
        yield from notice("review.give", "You give", gives_text(state, given), player=giver, press="hand in")
        return given

    def _ask_gets(self, name: str) -> Ask[Picks]:
        marked = Picks()
        for token in GET_TOKENS:
            marked[token] = yield from ask_wish(self, name, token, marked, self.state.player(name).bag)
        yield from notice("review.get", "You chose", self._wishes(marked), player=name, press="hand in")
        return marked

    def queue_reveal(self, receiver: str) -> None:
        self.then(self.show_get_tokens, receiver)
        self.then(self.admire_wishes, receiver)
        for giver in self.state.others(receiver):
            self.then(self.turn_token, giver, receiver)

    def show_get_tokens(self, receiver: str) -> Ask[None]:
        state, round = self.state, self.state.round
        text = f"What did {state.with_bag(receiver)} want?"
        if state.expert_cards and receiver not in round.get_more:
            text += "\nLast call: Get More"
        yield from notice("reveal", f"{receiver} reveals", text, player=receiver, press="show")
        round.shown[receiver] = round.hidden_gets.pop(receiver)
        for token, gift in round.shown[receiver].items():
            self.tell("wish", player=receiver, token=token, gift=gift)

    def admire_wishes(self, receiver: str) -> Ask[None]:
        wishes = self._wishes(self.state.round.shown[receiver])
        yield from notice("wishes", f"{receiver} chose", wishes, player=receiver, press="next")

    def turn_token(self, giver: str, receiver: str) -> Ask[None]:
        round = self.state.round
        title, text = whose_gift(self.state, giver, receiver)
        yield from notice("unwrap", title, text, player=receiver, press="unwrap")
        gift = round.hidden_gives[giver].pop(receiver)
        self.score(giver, receiver, round.verdict_on(gift, receiver), gift, self._described(gift))

    def _described(self, gift: int) -> str:
        return gift_text(self, gift) or f"Gift {gift}"

    def _wishes(self, marked: Picks) -> str:
        return "\n".join(f"{verdict_name(token)}: {self._described(gift)}" for token, gift in marked.items())
