"""Questions and Stocking Stuffers, whether printed or dealt by the box."""

from companion.games.cards import answer_words, card_words
from companion.games.gifts_galore import news
from companion.games.gifts_galore.board.spaces import DECK_NAMES, LITTLE_ONES, STUFFERS
from companion.games.gifts_galore.effects import VERBS
from companion.games.gifts_galore.rules.picks import pick_player
from companion.games.gifts_galore.state import GiftsState, Player, names_of
from companion.games.prompts import NOBODY, Ask, Option, choose, choose_many, notice, player_options, yes_or_no
from companion.games.rules import Part
from companion.messages import Text, _, pgettext
from companion.people.names import Name

SHOW_ANSWER = _("show the answer").short("answer")


class CardPlay(Part[GiftsState]):
    """Deals cards and asks them. A `card` is an index into the rules' cards, or None for a printed one."""

    def deal(self, deck: str) -> int | None:
        """No card comes again until its deck is used up, and never twice running."""
        if self.state.printed_cards:
            return None
        whole = [index for index, card in enumerate(self.rules.cards) if card.deck == deck]
        used = self.state.dealt.setdefault(deck, [])
        left = [index for index in whole if index not in used]
        if not left:
            left = [index for index in whole if index != used[-1]] or whole
            used.clear()
        used.append(left[self.chance("card", len(left))])
        return used[-1]

    # Questions.

    def deck_for(self, colour: str) -> str:  # GG-17
        has_easy_deck = self.state.little_ones_deck or not self.state.printed_cards
        return LITTLE_ONES if self.state.mover.guest.little_one and has_easy_deck else colour

    def reader(self) -> Name | None:  # GG-4
        """Whoever has read least, and of those the next clockwise."""
        others = self.state.others(self.state.mover)
        readers = [other.name for other in others if other.guest.reads and not other.guest.little_one]
        return min(readers, key=lambda name: self.state.readings.get(name, 0), default=None)

    def count_reading(self, reader: Name | None) -> None:
        if reader:
            self.state.readings[reader] = self.state.readings.get(reader, 0) + 1

    def ask_question(self, deck: str, card: int | None) -> Ask[bool]:
        """Whether the mover was right."""
        name, reader = self.state.mover.name, self.reader()
        title, text = _("Ask {name}!", name=name), _which_card(reader, deck)
        if card is not None:
            asked = self.rules.cards[card]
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
        self.tell(news.Question(name, deck, right))
        return right

    def ask_race(self, card: int | None) -> Ask[Player | None]:
        """Who answered first."""
        reader = self.reader()
        title: Text = _("{name}, ask everyone", name=reader).short("{name}, ask all") if reader else _("Ask everyone")
        text: Text = _("Read a question from any deck. Who answers first?").short("Any deck. Who's first?")
        if card is not None:
            yield from notice("card", title, card_words(self.rules.cards[card].text), press=SHOW_ANSWER)
            title, text = _("Who got it first?"), _("Answer: {answer}", answer=answer_words(self.rules.cards[card]))
        mover = self.state.mover
        players, nobody = self.state.round_from(mover), Option(NOBODY, _("Nobody"))
        winner = yield from pick_player(
            "race", title, text, players, nobody, player=_if_playing(mover), topic=_("who answered first")
        )
        self.count_reading(reader)
        self.tell(news.Race(winner.name if winner else None))
        return winner

    # Stocking Stuffers.

    def ask_stuffer(self, card: int | None) -> Ask[str]:
        """Its effect."""
        mover, effect = self.state.mover, ""
        topic = _("{name}'s card", name=mover.name)
        if card is not None:
            yield from notice(
                "card", topic, card_words(self.rules.cards[card].text), player=mover.name, press=_("do it")
            )
            effect = self.rules.cards[card].effect
        if not effect:
            title = _("{name}, draw a Stocking Stuffer", name=mover.name).short("Draw a Stuffer!")
            text = _("Pick what the card says")
            likely_tag = f"deck:{STUFFERS}" if card is None else ""
            effect = yield from choose(
                "stuffer", title, VERBS, text, player=mover.name, likely_tag=likely_tag, topic=topic
            )
        return effect

    def targets(self, whom: str, question: Text) -> Ask[list[Player]]:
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
