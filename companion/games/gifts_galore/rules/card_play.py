"""Questions and Stocking Stuffers, whether printed or dealt by the box."""

from abc import abstractmethod

from companion.games.cards import answer_words, card_words
from companion.games.gifts_galore.board.spaces import DECK_NAMES, LITTLE_ONES, QUESTION_DECKS, STUFFERS
from companion.games.gifts_galore.effects import STEPS, VERBS
from companion.games.gifts_galore.rules.openings import Openings
from companion.games.gifts_galore.rules.picks import pick_player
from companion.games.gifts_galore.state import Player, names_of
from companion.games.prompts import NOBODY, Ask, Option, choose, choose_many, named, notice, player_options, yes_or_no
from companion.messages import Text, _, pgettext
from companion.people.names import Name

SHOW_ANSWER = _("show the answer").short("answer")


class CardPlay(Openings):
    """The steps that draw and play cards. A step's `card` is an index into `cards`, or None for a printed card."""

    @abstractmethod
    def due_present(self, *names: Name) -> Ask[None] | None: ...

    @abstractmethod
    def due_mystery(self, name: Name) -> Ask[None] | None: ...

    @abstractmethod
    def wrong_answer(self) -> Ask[None]: ...

    @abstractmethod
    def swap(self) -> Ask[None] | None: ...

    @abstractmethod
    def steal(self, name: Name) -> Ask[None] | None: ...

    @abstractmethod
    def move_by_card(self, steps: int) -> None: ...

    def deal(self, deck: str) -> int | None:
        """No card comes again until its deck is used up, and never twice running."""
        if self.state.printed_cards:
            return None
        whole = [index for index, card in enumerate(self.cards) if card.deck == deck]
        used = self.state.dealt.setdefault(deck, [])
        left = [index for index in whole if index not in used]
        if not left:
            left = [index for index in whole if index != used[-1]] or whole
            used.clear()
        used.append(left[self.chance("card", len(left))])
        return used[-1]

    # Questions.

    def draw_question(self, colour: str) -> None:
        state = self.state
        has_easy_deck = state.little_ones_deck or not state.printed_cards
        deck = LITTLE_ONES if state.mover.guest.little_one and has_easy_deck else colour  # GG-17
        self.then(self.question, deck, self.deal(deck))

    def reader(self) -> Name | None:  # GG-4
        """Whoever has read least, and of those the next clockwise."""
        others = self.state.others(self.state.mover)
        readers = [other.name for other in others if other.guest.reads and not other.guest.little_one]
        return min(readers, key=lambda name: self.state.readings.get(name, 0), default=None)

    def count_reading(self, reader: Name | None) -> None:
        if reader:
            self.state.readings[reader] = self.state.readings.get(reader, 0) + 1

    def question(self, deck: str, card: int | None) -> Ask[None]:
        mover, reader = self.state.mover, self.reader()
        if not mover.playing:
            return
        name = mover.name
        title, text = _("Ask {name}!", name=name), _which_card(reader, deck)
        if card is not None:
            asked = self.cards[card]
            title = _("{other}, ask {name}", name=name, other=reader) if reader else title
            yield from notice(
                "card",
                title,
                card_words(asked.text),
                player=name,
                reader=reader,
                for_reader=answer_words(asked),
                press=SHOW_ANSWER,
            )
            title, text = _("Is {name} right?", name=name), _("Answer: {answer}", answer=answer_words(asked))
        right = yield from yes_or_no(
            "question",
            title,
            text,
            pgettext("answer", "right"),
            pgettext("answer", "wrong"),
            player=name,
            reader=reader,
            likely_tag=f"deck:{deck}" if card is None else "",
            topic=_("{name}'s answer", name=name),
        )
        self.count_reading(reader)
        self.tell("question", player=name, deck=deck, right=right)
        if right:
            self.then(self.due_present, name)  # GG-5
        else:
            self.then(self.wrong_answer)

    def draw_race(self) -> None:
        self.then(self.race, self.deal(QUESTION_DECKS[self.chance("deck", len(QUESTION_DECKS))]))

    def race(self, card: int | None) -> Ask[None]:  # GG-23
        reader = self.reader()
        title: Text = _("{name}, ask everyone", name=reader).short("{name}, ask all") if reader else _("Ask everyone")
        text: Text = _("Read a question from any deck. Who answers first?").short("Any deck. Who's first?")
        if card is not None:
            yield from notice("card", title, card_words(self.cards[card].text), press=SHOW_ANSWER)
            title, text = _("Who got it first?"), _("Answer: {answer}", answer=answer_words(self.cards[card]))
        mover = self.state.mover
        players, nobody = self.state.round_from(mover), Option(NOBODY, _("Nobody"))
        winner = yield from pick_player(
            "race", title, text, players, nobody, player=_if_playing(mover), topic=_("who answered first")
        )
        self.count_reading(reader)
        self.tell("race", player=winner and winner.name)
        if winner:
            self.then(self.due_present, winner.name)

    # Stocking Stuffers.

    def draw_stuffer(self) -> None:  # GG-10
        self.then(self.stuffer, self.deal(STUFFERS))

    def stuffer(self, card: int | None) -> Ask[None]:
        mover = self.state.mover
        if not mover.playing:
            return
        effect = ""
        title: Text
        text: Text
        if card is not None:
            title = _("{name}'s card", name=mover.name)
            yield from notice("card", title, card_words(self.cards[card].text), player=mover.name, press=_("do it"))
            effect = self.cards[card].effect
        if not effect:
            title, text = (
                _("{name}, draw a Stocking Stuffer", name=mover.name).short("Draw a Stuffer!"),
                _("Pick what the card says"),
            )
            likely_tag = f"deck:{STUFFERS}" if card is None else ""
            topic = _("{name}'s card", name=mover.name)
            effect = yield from choose(
                "stuffer", title, VERBS, text, player=mover.name, likely_tag=likely_tag, topic=topic
            )
        self.play_stuffer(effect, "" if card is None else self.cards[card].text)

    def play_stuffer(self, effect: str, wording: str = "") -> None:
        self.tell("stuffer", player=self.state.turn, effect=effect, card=wording)
        self.then(self.carry_out, effect)

    def carry_out(self, effect: str) -> Ask[None]:  # GG-11
        mover = self.state.mover
        verb, _colon, detail = effect.partition(":")
        if verb == "open":
            self.then(self.due_present, *names_of((yield from self._targets(detail, _("Who opens a present?")))))
        elif verb == "mystery":
            for player in (yield from self._targets(detail, _("Who gets a Mystery Gift?"))):
                self.then(self.due_mystery, player.name)
        elif verb == "swap":
            self.then(self.swap)
        elif verb == "steal":
            self.then(self.steal, mover.name)
        elif verb == "move" and mover.takes_turns:
            steps = detail or named((yield from choose("stuffer.steps", _("How far?"), STEPS, player=mover.name)))
            self.move_by_card(int(steps))

    def _targets(self, whom: str, question: Text) -> Ask[list[Player]]:
        """The mover first, then clockwise."""
        mover = self.state.mover
        everyone, others = self.state.round_from(mover), self.state.others(mover)
        fixed = {"mover": [mover], "left": others[:1], "right": others[-1:], "everyone": everyone}
        if whom in fixed:
            return fixed[whom]
        options = player_options(names_of(everyone))
        picked = yield from choose_many(
            "stuffer.who", _("Who?"), options, question, player=_if_playing(mover), topic=_("who the card is for")
        )
        return [player for player in everyone if f"player:{player.name}" in picked]


def _which_card(reader: Name | None, deck: str) -> Text:
    if reader is None:
        return _("Read a card from the {deck} deck.", deck=DECK_NAMES[deck]).short("Read a card: {deck}")
    return _("{name} reads a card from the {deck} deck.", name=reader, deck=DECK_NAMES[deck]).short(
        "{name} reads: {deck}"
    )


def _if_playing(mover: Player) -> str | None:
    """A card that concerns the whole table outlasts its mover, and is then anyone's to answer."""
    return mover.name if mover.playing else None
