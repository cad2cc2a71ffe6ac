"""The list of the family's own cards."""

import re
import string
from collections import Counter
from collections.abc import Callable, Sequence

from msgspec.structs import replace as changed

from companion.errors import BadValue
from companion.files.list_kind import (
    Cells,
    Change,
    Column,
    ListKind,
    Row,
    unbulleted,
    with_entities_kept,
    without_entities,
)
from companion.games import catalog
from companion.games.cards import Card
from companion.messages import Text, _, ngettext
from companion.store.shelves import Shelves
from companion.words import folded, quoted, visible_text

COLUMNS = (
    Column(
        "deck",
        _("Deck"),
        "decks, mazo, baraja, paquet, pioche, stapel, kartenstapel",
        "pack, category, type, colour, color, set, pile, categoría, tipo, catégorie, couleur, kategorie, farbe",
        fits=catalog.find_deck,
        catches_typos=True,
    ),
    Column(
        "text",
        _("Question or text"),
        "question, questions, question text, q, front, term, prompt, clue, riddle, card text, card, gift, gifts, "
        "gift idea, idea, pregunta, preguntas, texto, anverso, tarjeta, regalo, texte, recto, carte, cadeau, "
        "frage, fragen, vorderseite, karte, geschenk",
    ),
    Column(
        "answer",
        _("Answer"),
        "correct answer, right answer, correct, correct option, correct choice, correct answers, answers, ans, "
        "solution, back, definition, respuesta correcta, respuesta, respuestas, correcta, solución, reverso, "
        "bonne réponse, réponse correcte, réponse, réponses, verso, richtige antwort, antwort, antworten, richtig, "
        "lösung, rückseite",
        catches_typos=True,
    ),
    Column("effect", _("What it does"), "effects, efecto, effet, effekt, wirkung", catches_typos=True),
    Column(
        "choice",
        _("A choice"),
        "option, a, b, c, d, e, f, 1, 2, 3, 4, 5, 6, "
        "answer a, answer b, answer c, answer d, answer 1, answer 2, answer 3, answer 4, "
        "opción, choix, proposition, auswahl, antwort a, antwort b, antwort c, antwort d",
        repeats=True,
    ),
    Column(
        "wrong",
        _("A wrong answer"),
        "wrong answer, incorrect, incorrect answer, distractor, incorrecta, respuesta incorrecta, "
        "mauvaise réponse, falsch, falsche antwort",
        repeats=True,
    ),
)
QUESTION_LABEL = re.compile(r"(?:q|question|pregunta|frage) ?\d{0,4} ?[:.)]\s*", re.IGNORECASE)
ANSWER_LABEL = re.compile(r"(?:a|ans|answer|r|respuesta|réponse|antwort) ?\d{0,4} ?:\s*", re.IGNORECASE)
QUESTION_THEN_ANSWER = re.compile(r"(.*\?[\"”»]?)\s+(?:[-–—=:]\s+)?([^,;|\s].*)")
PICK = re.compile(r"(?:option|choice|answer)? ?\(?([a-z]|[1-9])[.)]?", re.IGNORECASE)


class CardList(ListKind[Card, Shelves]):
    """Cards for every game's decks. A question that names no deck has an empty one until `change` places it."""

    key, noun = "cards", "card"
    columns, needs = COLUMNS, [["text"]]
    header = ("deck", "text", "answer", "effect")
    examples = (
        ("", _("Who pulls the sleigh?"), _("Reindeer"), ""),
        ("green", _("What does Gran bake every year?"), _("Mince pies"), ""),
        ("blue", _("Anyone in slippers opens a present."), "", "open:ask"),
        ("red-pack", _("A week by the sea"), "", ""),
    )

    def __init__(self, shelf: Shelves) -> None:
        super().__init__(shelf)
        self._decks = {deck.key: deck for game in catalog.games() for deck in game.decks}
        self._question_decks = [key for key, deck in self._decks.items() if deck.takes_loose_questions]
        self._deck = ""

    def deck_choices(self) -> list[tuple[str, Text]]:
        return [("", _("Spread over the question decks")), *((key, deck.name) for key, deck in self._decks.items())]

    def use_deck(self, name: str) -> None:
        self._deck = catalog.tidy_deck(name)

    def settle(self, keys: list[str], headers: Cells) -> list[str]:
        if {"deck", "text", "answer"} <= set(map(folded, headers)):  # an export, to which someone added notes or scores
            keys = [
                "" if key == "wrong" or header.isdigit() else key for key, header in zip(keys, headers, strict=True)
            ]
        if keys.count("choice") == 1:  # "Q,A"
            is_answer = "answer" not in keys and folded(headers[keys.index("choice")]) == "a"
            keys[keys.index("choice")] = "answer" if is_answer else ""
        return keys

    def guess(self, rows: Sequence[Cells]) -> list[str]:
        columns = [[cell for cell in column if cell] for column in zip(*rows, strict=True)]
        keys, free = [""] * len(columns), [place for place, cells in enumerate(columns) if cells]

        def most(place: int, test: Callable[[str], object]) -> bool:
            return 2 * sum(bool(test(cell)) for cell in columns[place]) > len(columns[place])

        if len(free) > 2 and most(free[0], re.compile(r"\d+[.)]?").fullmatch):
            del free[0]  # the rows' numbers
        if len(free) > 1 and most(free[0], catalog.find_deck):
            keys[free.pop(0)] = "deck"
        elif len(free) > 2 and most(free[-1], catalog.find_deck):
            keys[free.pop()] = "deck"
        asks = [place for place in free if most(place, lambda cell: cell.endswith("?"))]
        if len(free) == 2 and asks == free[1:]:
            free.reverse()
        elif asks and asks[0] != free[0]:
            return []  # a category, or the first half of a question with a comma in it
        keys[free.pop(0)] = "text"
        effects = {effect for deck in self._decks.values() for effect in deck.effects}
        if free and most(free[-1], effects.__contains__) and (len(free) > 1 or "deck" in keys or self._deck):
            keys[free.pop()] = "effect"
        if len(free) > 2 and all(_picked([("", row[at]) for at in free[:-1]], row[free[-1]]) for row in rows):
            keys[free[0] : free[-1] + 1] = ["choice"] * (free[-1] - free[0]) + ["answer"]
        elif free:
            keys[free[0]] = "answer"
        return keys[: max(place for place, key in enumerate(keys) if key) + 1]

    def split_message(self, lines: Sequence[tuple[int, str]]) -> list[tuple[int, Cells]] | None:
        texts = [(line, unbulleted(text)) for line, text in lines]
        if self._deck and not self._decks[self._deck].has_answer:
            is_csv = any(
                text.startswith('"') or catalog.find_deck(re.split("[,;|]", text)[0]) for _line, text in texts[:50]
            )
            return None if is_csv else [(line, [text]) for line, text in texts]
        rows: list[tuple[int, Cells]] = []
        for line, text in texts:
            is_open = bool(rows) and len(rows[-1][1]) == 1
            if is_open and (label := ANSWER_LABEL.match(text)):
                rows[-1][1].append(text[label.end() :])
            elif is_open and rows[-1][1][0].endswith("?") and "?" not in text:
                rows[-1][1].append(text)
            else:
                text = text[label.end() :] if (label := QUESTION_LABEL.match(text)) else text
                both = QUESTION_THEN_ANSWER.fullmatch(text[:2000]) if not re.search(r'\?"?\s*[,;|]', text) else None
                rows.append((line, [both[1], ANSWER_LABEL.sub("", both[2], count=1)] if both else [text]))
        return rows if 2 * sum(len(cells) > 1 for _line, cells in rows) > len(rows) else None

    def parse(self, row: Row) -> Card:
        text, answer = without_entities(row["text"]), without_entities(row["answer"])
        choices = [(header, without_entities(cell)) for header, cell in row.repeated("choice") if cell]
        wrong = [without_entities(cell) for _header, cell in row.repeated("wrong") if cell]
        if answer and (choices or wrong):
            if wrong:
                offered = sorted({answer, *wrong}, key=str.casefold)  # so that its place gives nothing away
            else:
                offered, answer = [cell for _header, cell in choices], _right_choice(row, answer)
            listed = " ".join(
                f"{letter}) {cell}" for letter, cell in zip(string.ascii_uppercase, offered, strict=False)
            )
            text = text and f"{text} {listed}"
        deck = row["deck"] or self._deck
        if not deck and row["effect"]:
            deck = next(key for key, each in self._decks.items() if each.effects)
        card = catalog.tidy_card(Card(deck or self._question_decks[0], text, answer, row["effect"]))
        return card if deck else changed(card, deck="")

    def is_surely_row(self, row: Row) -> bool:
        return bool(catalog.find_deck(row["deck"]) and row["text"]) or row["text"].endswith("?")

    def identity(self, item: Card) -> tuple[str, str]:
        return card_key(item)

    def clash(self, item: Card, earlier: Card, line: int) -> Text:
        if (item.answer, item.effect) == (earlier.answer, earlier.effect):
            return ""
        return _("line {line} has this card with another answer or effect; delete one", line=line)

    def shown(self, key: str, cell: str, is_headed: bool) -> str:
        return without_entities(cell)

    def change(self, items: Sequence[Card], replace: bool) -> Change:
        own = self.shelf.own_cards
        before = {card_key(card): card for card in own}
        read = {card_key(card): card for card in self._placed(items, own, replace)}
        replaced = [quoted(old.text) for key, old in before.items() if read.get(key, old) != old]
        cards = merged_cards(() if replace else own, list(read.values()))
        return Change(
            read=ngettext(
                "Read {count} card: {new} new, {changed} changed.",
                "Read {count} cards: {new} new, {changed} changed.",
                len(read),
                new=len(read.keys() - before.keys()),
                changed=len(replaced),
            ),
            replaced=replaced,
            forgotten=[quoted(old.text) for key, old in before.items() if replace and key not in read],
            total=ngettext(
                "The box has {count} card of your own.", "The box has {count} cards of your own.", len(cards)
            ),
            save=lambda: self.shelf.set_own_cards(cards),
        )

    def _placed(self, items: Sequence[Card], own: Sequence[Card], replace: bool) -> list[Card]:
        """A question with no deck stays where the box has it, or else goes to the deck with fewest."""
        homes = {card.text.casefold(): card.deck for card in (*own, *items) if card.deck in self._question_decks}
        sizes = Counter(card.deck for card in (*(() if replace else own), *items))
        placed = []
        for card in items:
            if not card.deck:
                deck = homes.get(card.text.casefold()) or min(self._question_decks, key=sizes.__getitem__)
                sizes[deck] += 1
                card = changed(card, deck=deck)
            placed.append(card)
        return placed

    def export(self) -> list[Sequence[str]]:
        """Every card gets a row that an import accepts. Two that it would take for one are told apart by a number."""
        rows: dict[tuple[str, str], Sequence[str]] = {}
        for card in self.shelf.own_cards:
            text = plain_text = _importable(card.text)
            number = 1
            while (card.deck, text.casefold()) in rows:
                number += 1
                text = f"{plain_text[: catalog.LONGEST_CARD - 10]} ({number})"
            cells = (card.deck, with_entities_kept(text), with_entities_kept(_importable(card.answer)), card.effect)
            rows[card.deck, text.casefold()] = cells
        return list(rows.values())


def _picked(choices: Sequence[tuple[str, str]], answer: str) -> set[str]:
    """The choices that an answer may mean: by their words, their letter or their number."""
    cells = [without_entities(cell) for _header, cell in choices]
    by_words = {cell for cell in cells if cell and cell.casefold() == answer.casefold()}
    labelled = re.fullmatch(r"\(?([a-zA-Z1-9])[.):] ?(.+)", answer)  # "B) Comet"
    pick = PICK.fullmatch(answer) or labelled
    if not pick:
        return by_words
    mark = pick[1].lower()
    place = int(mark) - 1 if mark.isdigit() else ord(mark) - ord("a")
    if not 0 <= place < len(cells) or not cells[place] or (labelled and folded(labelled[2]) != folded(cells[place])):
        return by_words
    is_in_header = choices[place][0].lower().endswith(mark)
    return by_words if by_words and not is_in_header else {*by_words, cells[place]}


def _right_choice(row: Row, answer: str) -> str:
    picked = _picked(row.repeated("choice"), answer)
    if len(picked) > 1:
        raise BadValue(
            _("the answer {answer} could mean two of the choices; write it as in B) Comet", answer=quoted(answer))
        )
    if not picked:
        raise BadValue(_("the answer {answer} is not one of the choices", answer=quoted(answer)))
    return picked.pop()


def card_key(card: Card) -> tuple[str, str]:
    return card.deck, card.text.casefold()


def merged_cards(own: Sequence[Card], imported: Sequence[Card]) -> list[Card]:
    """An imported card takes the place of one with its deck and text, and otherwise goes last."""
    return list({card_key(card): card for card in (*own, *imported)}.values())


def _importable(text: str) -> str:
    """A card that an earlier release stored may hold characters that are now dropped."""
    return text and (visible_text(text)[: catalog.LONGEST_CARD].strip() or "?")
