"""The start of a round: the dealer, the pack and the gifts on the grid (GT-3, GT-4)."""

from collections import Counter
from collections.abc import Sequence

from companion.games.cards import Card
from companion.games.gifttrap.choices import gift_detail, gift_list, gift_option, seat_options
from companion.games.gifttrap.pieces import PACK_PRICES, CardSource, deck_of, pack_name
from companion.games.gifttrap.state import TrapState
from companion.games.prompts import NOBODY, RANDOM, Ask, Option, choose, named, notice
from companion.games.rules import Rules


def packs_for(source: CardSource, cards: Sequence[Card], players: int) -> list[str]:
    """The packs that hold enough gifts for a deal."""
    sizes = Counter(card.deck for card in cards)
    return [pack for pack in PACK_PRICES if source == "box" or sizes[deck_of(pack)] > players]


class Dealing(Rules[TrapState]):
    def pick_dealer(self) -> Ask[None]:
        names = self.state.names
        options = [Option(RANDOM, "Pick for us"), *seat_options(self.state, names)]
        picked = yield from choose("first", "Who deals?", options)
        self.state.dealer = names[self.chance("first", len(names))] if picked == RANDOM else named(picked)

    def pick_pack(self) -> Ask[None]:
        state, dealer = self.state, self.state.from_dealer()[0]
        packs = packs_for(state.cards, self.cards, len(state.players))
        options = [Option(f"pack:{pack}", pack_name(pack).capitalize()) for pack in packs]
        picked = yield from choose(
            "pack",
            f"Round {state.round.number}",
            options,
            f"{state.with_bag(dealer)} deals",
            player=dealer,
            start=(state.round.number - 1) % len(packs),  # a table that only ever holds still sees every pack
            likely_tag="pack",
        )
        state.round.pack = pack = named(picked)
        self.tell("round", round=state.round.number, dealer=dealer, pack=pack)
        if state.cards != "box":
            pile = self._pile()
            state.round.grid = [pile.pop(0) for _ in state.places]
            self.then(self.weed, 0)

    def weed(self, just_swapped: int) -> Ask[None]:
        round, pile = self.state.round, self._pile()
        places = [place for place in self.state.places if pile and not round.is_trapped(place)]
        detail = f"New {just_swapped}: {gift_detail(self, just_swapped)}" if just_swapped else "Press to read each one"
        options = [Option(NOBODY, "Keep them all", detail), *(gift_option(self, place, "Swap") for place in places)]
        picked = yield from choose("veto", "Swap a gift?", options, player=self.state.dealer)
        if picked != NOBODY:
            place = int(named(picked))
            pile.append(round.grid[place - 1])
            round.grid[place - 1] = pile.pop(0)
            self.then(self.weed, place)

    def shop(self) -> Ask[None]:
        state = self.state
        if state.round.grid:
            yield from notice("shop", "Shop!", gift_list(self), press="next")
        else:
            count, pack = len(state.places), pack_name(state.round.pack or "")
            text = f"Lay {count} cards from the {pack} on places 1 to {count}. All look them over."
            yield from notice("shop", "Deal & shop", text, press="next")

    def put_gifts_back(self) -> None:
        """GT-10: used cards go under their pack."""
        if self.state.round.grid:
            self._pile().extend(self.state.round.grid)

    def _pile(self) -> list[int]:
        pack = self.state.round.pack or ""
        if pack not in self.state.packs:
            cards = [index for index, card in enumerate(self.cards) if card.deck == deck_of(pack)]
            self.state.packs[pack] = [cards.pop(self.chance("shuffle", left)) for left in range(len(cards), 0, -1)]
        return self.state.packs[pack]
