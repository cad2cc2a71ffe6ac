"""All that the rest of the product knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from companion.errors import Refused
from companion.games.cards import Card, Deck
from companion.games.prompts import Ask, Prompt
from companion.games.replies import Act
from companion.games.rules import Action, Fact, Rules, State
from companion.games.settings import Setting, Setup
from companion.games.tags import TagSet
from companion.messages import Message, Text, _

T = TypeVar("T")
LAST_PEOPLE = "people"  # the shelf's key for the names in the latest game
HEADLINE = "headline"  # the kind of fact that is set in big type, unless the game says otherwise


class Shelf(Protocol):
    """The box's storage for what lasts from one game to the next.

    shelf.remember("snowballs.record", 31)
    record = shelf.recall("snowballs.record", int) or 0
    """

    @property
    def tags(self) -> Mapping[str, str]:
        """The meaning of each known UID."""

    @property
    def own_cards(self) -> Sequence[Card]: ...

    def recall(self, key: str, type: type[T]) -> T | None: ...

    def remember(self, key: str, value: object) -> None: ...


class Party(Struct, kw_only=True, forbid_unknown_fields=True):
    """Who is playing and how: the keys of a party file.

        class SnowParty(Party, kw_only=True):
            game: str = "snowballs"
            players: list[str]

    `players` holds names, or Structs that have a `name`. `__post_init__` raises BadValue for what types can't say.
    """

    game: str


class Chore(Struct, frozen=True):
    """A job in the box's menu that needs no open game. If `ask` returns words, the box shows them.

    Chore("teach-board", _("Teach the board"), lambda: teach_board(shelf))
    """

    key: str
    label: Text
    ask: Callable[[], Ask[object]]


class Table(Struct, frozen=True):
    """A table in a recap, as in `Table(_("Scores"), (_("Player"), _("Score")), [("Ann", 21)])`."""

    title: Text
    columns: Sequence[Text]
    rows: Sequence[Sequence[Text | int]]


class Recap(Struct, frozen=True, kw_only=True):
    """A game's story, for the end screen and for `companion recap`.

    Recap(title="Snowballs", headline=_("{name} won.", name="Ann"), highlights=[], tables=[scores], story=[])
    """

    title: Text
    headline: Text
    highlights: Sequence[Text]
    tables: Sequence[Table]  # the first has a row for each player
    story: Sequence[tuple[Text, Sequence[Text]]]  # a heading, such as "Turn 3: Ann", and its sentences


class Received(Struct, frozen=True):
    """Something that a player opened and keeps, for the thank-you list."""

    number: int
    to: str
    givers: Sequence[str]
    what: str
    is_gift: bool = False  # a Mystery Gift, whose numbers are apart from the presents'


class TimeLeft(Struct, frozen=True):
    """An estimate for a game in play. The box shows `advice` once."""

    minutes: int
    is_late: bool = False
    advice: Text = ""
    suggests: str = ""  # the action that the advice points to


class PageReply(Struct, frozen=True):
    """A game's reply to a page. `action` is done without holding up the game, and then `view` is sent."""

    message: Text
    action: Act | None
    view: Callable[[], object]


P = TypeVar("P", bound=Party)
S = TypeVar("S", bound=State)
Bot: TypeAlias = Callable[[Any, Prompt], Any]  # given the state and a prompt, an answer


class PageRequest(Struct, Generic[S], frozen=True, kw_only=True):
    """Something that a game's own part of a page asks. `state` is None unless a game of this kind is open."""

    arguments: Mapping[str, Any]
    device: str  # the same for one browser from day to day
    is_host: bool
    seat: str | None
    lobby: Sequence[str] = ()  # who is gathering for the next game
    state: S | None


class SavedGroups(Protocol):
    """Parties that are kept under a name."""

    def all(self, shelf: Shelf) -> Mapping[str, Party]: ...

    def save(self, shelf: Shelf, name: str, party: Any, confirmed: bool = False) -> None:
        """Raises NeedsConfirmation rather than replace another group."""

    def delete(self, shelf: Shelf, name: str) -> None: ...


class Game(ABC, Generic[P, S]):
    """Describes one game to the box and the pages: its set-up, rules, cards, tags, recap and bot.

        class Snowballs(Game[SnowParty, SnowState]):
            key, title, turn_word = "snowballs", "Snowballs", "turn"
            party_type, state_type, decks = SnowParty, SnowState, ()
            ...

        GAME = Snowballs()

    Only the abstract methods are needed. docs/examples/snowballs.py is a whole game.
    """

    key: str
    title: str
    turn_word: str  # "turn" or "round"
    party_type: type[P]
    state_type: type[S]
    decks: tuple[str, ...]  # its names in the `deck` column of a cards file
    blurb: Text = ""  # a line for someone choosing a game
    player_range = (2, 40)
    state_version = 1
    groups: SavedGroups | None = None

    # Setting up.

    @abstractmethod
    def set_up(self, shelf: Shelf) -> Ask[P]:
        """Ask for a party on the box. Going back replays it, so whatever it remembers must be safe to repeat."""

    def set_up_again(self, party: P, shelf: Shelf) -> Ask[P]:
        """Review the party of a rematch on the box."""
        yield from ()
        return party

    def set_up_for(self, names: Sequence[str], shelf: Shelf) -> Ask[P]:
        """As `set_up`, for people who have already given their names."""
        shelf.remember(LAST_PEOPLE, list(names))
        return self.set_up(shelf)

    def describe_setup(self, party: P, shelf: Shelf) -> Setup:
        """The settings, presets, warnings and things to lay out, as they are for this party."""
        return Setup()

    def with_box_defaults(self, party: P, shelf: Shelf) -> P:
        """Fill in what a game that is set up on the host page has, though a party file would not."""
        return party

    def newcomer_settings(self, state: S) -> Sequence[Setting]:
        """The arguments of the action `join` besides `player` and `after`."""
        return ()

    def chores(self, shelf: Shelf) -> list[Chore]:
        return []

    def prepare(self, party: P, shelf: Shelf) -> P:
        """Fill in what the party leaves to the box, such as the taught board."""
        return party

    @abstractmethod
    def cards(self, party: P, shelf: Shelf) -> list[Card]:
        """The cards that the box deals in this game. They are saved with it."""

    @abstractmethod
    def new_state(self, party: P) -> S: ...

    def note_choices(self, state: S, party: P, shelf: Shelf) -> None:
        """Record in a new state whatever `rematch` must know of the party as it was before `prepare`."""

    @abstractmethod
    def again(self, party: P, state: S) -> P:
        """Another game with the people who are at the table now."""

    def rematch(self, party: P, state: S, shelf: Shelf) -> P:
        """As `again`, for a game whose party depends on what has been stored since it began."""
        return self.again(party, state)

    # Playing.

    @abstractmethod
    def rules(self, state: S, seed: int, cards: Sequence[Card]) -> Rules[S]: ...

    def upgrade_state(self, state: dict[str, Any], version: int) -> None:
        """Change a saved state, as decoded JSON, from `version` to the next. Called for each version in turn."""

    def describe(self, fact: Fact) -> Text:
        """The words for a fact in the news. Empty if the table need not be told."""
        return fact.text

    def is_headline(self, fact: Fact) -> bool:
        return fact.kind == HEADLINE

    def time_left(self, rules: Rules[S], seconds_played: float) -> TimeLeft | None:
        return None

    def received(self, state: S) -> Sequence[Received]:
        """What people have opened, in order. Never a secret."""
        return ()

    def describe_loss(self, facts: Sequence[Fact], turn: int) -> Message | None:
        """What an undo that takes back these facts of that turn would lose, if the table should be asked first."""
        return None

    def store_entry(self, shelf: Shelf, key: str, before: Any, after: Any) -> None:
        """A move or an undo has changed one of `Rules.persistent_entries`. Both values are decoded JSON."""
        shelf.remember(key, after)

    def update_offer(self, rules: Rules[S], shelf: Shelf) -> Action | None:
        """An action that brings the game into line with what has been stored since it began, if one is due."""
        return None

    @abstractmethod
    def recap(self, state: S, facts: Sequence[Fact]) -> Recap:
        """The story so far. Never a secret."""

    # Tags, cards and the host page.

    @abstractmethod
    def tag_sets(self) -> list[TagSet]:
        """The tags that belong to this game alone."""

    @abstractmethod
    def tidy_card(self, card: Card) -> Card:
        """A card of one of `decks` as it is stored, or BadValue."""

    def stored_tag_sets(self, shelf: Shelf, state: S | None) -> list[TagSet]:
        """Tags for things that the family has entered. `state` is None unless a game of this kind is open."""
        return []

    def deck_list(self) -> Sequence[Deck]:
        return [Deck(key, key, has_answer=True) for key in self.decks]

    def built_in_cards(self) -> Sequence[Card]:
        return ()

    def host_view(self, shelf: Shelf) -> Struct | None:
        """What this game's own tabs of the host page need."""
        return None

    def host_command(self, shelf: Shelf, name: str, arguments: Mapping[str, Any]) -> Text:
        """Carry out a request from one of those tabs, and say what was done."""
        raise Refused(_("That can't be done now"))

    def answer_page(self, shelf: Shelf, request: PageRequest[S]) -> PageReply:
        """As `host_command`, for a request that a phone may make too, or that needs the open game."""
        raise Refused(_("That can't be done now"))

    # Planning.

    @abstractmethod
    def bot(self, party: P, random: Random) -> Bot:
        """Plays every seat of one game as an ordinary table would."""

    @abstractmethod
    def seconds_a_turn(self, party: P) -> float: ...

    def turns_played(self, state: S) -> int:
        return state.turn_number

    def advice(self, party: P, finished: Sequence[S]) -> Sequence[Text]:
        """Sentences for the host, drawn from bots' games."""
        return []

    def shortcuts(self, party: P) -> list[tuple[str, P]]:
        """Changes that may make the game shorter: how to write each in the party file, and the party with it."""
        return []


AnyGame: TypeAlias = Game[Any, Any]
