"""What there is to show for a draft, and starting its game. The host page and the box's wizard share both."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.errors import BadValue, Refused
from companion.games.game import Party, Shelf
from companion.games.people import party_names
from companion.games.settings import Choice, Fix, Preset, Setting
from companion.messages import Text, _, capitalised, joined
from companion.presents.entering import left_out_note, left_over_note
from companion.presents.present import Present, givers_text
from companion.presents.present_list import PresentList
from companion.referee.manager import GameManager
from companion.referee.outcome import Outcome
from companion.setup.drafts import Draft, ParsedDraft, common_of, draft_of, keeps_left_over, move_presents, renames_in
from companion.setup.stored import remember_details, remember_party
from companion.words import nearest

ADD_PLAYER = "add_player"  # in a fix's values, a name for the last seat
FEW_ABSENT = 3


class LeftOver(Struct, frozen=True):
    """What an earlier game left wrapped (PR-7). It never has a description."""

    note: Text
    lines: Sequence[Text]
    played: int  # goes into the draft with the answer


class Form(Struct, frozen=True, kw_only=True):
    """What a set-up form shows for one draft. It has only the settings that apply."""

    fewest: int
    most: int
    fields: Sequence[Setting]
    player_fields: Sequence[Setting]
    presets: Sequence[Preset]
    warnings: Sequence[Text]
    fixes: Sequence[Fix]
    left_over: LeftOver | None
    lay_out: Sequence[tuple[Text, Text]]  # empty until the draft can be started
    problem: Text  # why it can't be started yet
    problem_at: Sequence[str | int]  # as in a party file: ("players", 2, "pawn")


def describe_form(draft: Draft, shelf: Shelf) -> Form:
    parsed = ParsedDraft(draft, shelf)
    setup, problem = parsed.setup, parsed.problem
    return Form(
        fewest=parsed.game.player_range[0],
        most=parsed.game.player_range[1],
        fields=[each for each in setup.settings if each.applies],
        player_fields=[each for each in setup.player_settings if each.applies],
        presets=setup.presets,
        warnings=() if problem else setup.warnings,
        fixes=() if problem else [*_absentees(draft, parsed), *setup.fixes],
        left_over=_left_over(shelf.lists.read("")) if setup.uses_list else None,
        lay_out=() if problem else setup.lay_out,
        problem=problem,
        problem_at=parsed.place,
    )


def _absentees(draft: Draft, parsed: ParsedDraft) -> list[Fix]:
    """One for each recipient who isn't playing (PR-1)."""
    presents, names, found = parsed.shelf.lists.read(""), party_names(parsed.playable()), []
    playing = [presents.people.name_of(known.id) for known in map(presents.people.find, names) if known]
    absent = presents.left_out(playing) if parsed.setup.uses_list else {}
    for name, count in absent.items():
        ways = []
        if meant := nearest(name, names):
            moved = common_of(draft).moved | {str(name): meant}
            ways.append(Choice({"moved": moved}, _("They are for {name}", name=meant)))
        if len(names) < parsed.game.player_range[1]:
            ways.append(Choice({ADD_PLAYER: str(name)}, _("Add {name}", name=name)))
        found.append(Fix(f"absent:{name}", left_out_note(name, count, names), ways, len(absent) > FEW_ABSENT))
    return found


def _left_over(presents: PresentList) -> LeftOver | None:
    def line(present: Present) -> Text:
        whose = present.title if present.is_gift else _("For {name}", name=presents.recipient(present))
        givers = givers_text(presents.givers(present))
        return joined(", ", [whose, _("from {givers}", givers=givers)]) if present.givers else whose

    left = presents.left_over()
    return LeftOver(left_over_note(left), list(map(line, left)), presents.played) if left else None


def next_draft(games: GameManager) -> Draft | None:
    """For another game with the people who are at the table now."""
    return draft_of(games.next_party(), games.store.lists.people) if games.referee else None


def party_to_start(parsed: ParsedDraft) -> Party:
    """The party, or Refused if it could not be dealt."""
    party, game = parsed.playable(), parsed.game
    try:
        game.cards(game.prepare(party, parsed.shelf), parsed.shelf)
    except BadValue as error:
        raise Refused(capitalised(error.message)) from None
    return party


def start_game(
    games: GameManager, draft: Draft, corrected: Mapping[str, str] | None = None, asked: Sequence[str] = ()
) -> Outcome:
    """Make the draft's changes to people and presents, and start. `corrected` are new names for the lobby's guests."""
    store = games.store
    with store.transaction():
        parsed = ParsedDraft(draft, store)
        party = party_to_start(parsed)
        if games.referee:  # the game that is ending may have gained players, or changed their bags
            remember_party(store, games.next_party(), [])
        games.lobby.correct({**(corrected or {}), **renames_in(draft, store.lists.people)})
        if parsed.setup.uses_list:
            if (keep := keeps_left_over(draft, store.lists.read(""))) is not None:
                store.lists.settle_left_over(keep)
            with store.lists.edit("") as presents:
                move_presents(draft, presents)
        remember_details(store, party)
        remember_party(store, party, list(asked))
        return games.start(party)
