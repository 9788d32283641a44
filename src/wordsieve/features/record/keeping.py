"""Adding to the record: a game played on another site, or a file of games or totals."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated

from wordsieve import clock
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.features.outcome import par_to_record
from wordsieve.readers.record import read_record
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import RULES, VARIANT, WORDS, takes
from wordsieve.request.rows import typed_rows
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, amend_game, delete_game, finished_games, record_game
from wordsieve.store.kinds import Kind
from wordsieve.store.merging import (
    corrected,
    could_be_mended_into,
    fuller,
    merge_games,
    same_puzzle,
)
from wordsieve.store.totals import Totals, merge_totals
from wordsieve.wording import count

Grade = Annotated[int, range(100)] | None
_PLAYED_BEFORE = "Your history has this puzzle with other guesses, so this game was not saved."


@dataclass(frozen=True)
class Kept:
    """Whether a game is new to the record, its id and day there, and a sentence that says so."""

    saved: bool
    id: str | None
    """None if it was not kept."""
    kind: str
    day: date | None
    message: str


@takes(*WORDS, "date", *RULES, *VARIANT, "clues")
def keep_game(
    position: Position,
    *,
    answer: str | None = None,
    mends: str | None = None,
    unasked: bool = False,
    skill: Grade = None,
    luck: Grade = None,
    solver: Annotated[int, range(1, MAX_GUESSES + 2)] | None = None,
) -> Kept:
    """Count a game that was played elsewhere, once however often it is sent.

    `answer` is that of a lost game. `mends` is the id that the board had before it was edited.
    A game that is kept `unasked` never replaces other guesses at the same puzzle.
    `skill`, `luck` and `solver` are what a review found.
    """
    game = real_game(position, answer)
    return keep(replace(game, skill=skill, luck=luck, solver=solver), mends, unasked=unasked)


def real_game(position: Position, answer: str | None) -> FinishedGame:
    """The game as the record would hold it."""
    if not position.over:
        raise WordsieveError("This game is not over, so it cannot be counted yet.")
    # Somewhere on Earth it is already tomorrow.
    if position.day and position.day > clock.today() + timedelta(days=1):
        raise WordsieveError(f"The puzzle of {position.day} has not come out yet. Check its day.")
    boards, words = position.boards, position.words
    answers = _answers(boards, words.word(answer) if answer else None)
    return FinishedGame(
        kind=Kind.of("real", len(boards), position.absurd),
        game=position.game.name,
        day=position.day,
        answers=answers,
        par=par_to_record(position, next(iter(answers), None)),
        guesses=position.played,
        patterns=tuple(row.rpartition(":")[2] for row in typed_rows(boards)),
        won=all(position.solved) and position.guesses_left >= 0,
        list_name=words.name,
        mode=position.mode,
        max_guesses=position.max_guesses,
    )


def keep(game: FinishedGame, mends: str | None = None, *, unasked: bool = False) -> Kept:
    """Add a real game to the record, or bring the one record of its puzzle up to date."""
    with transaction():
        held = [old for old in finished_games() if old.kind.origin == "real"]
        edited = (old for old in held if old.id == mends and could_be_mended_into(old, game))
        old = next(edited, None) or next((old for old in held if same_puzzle(old, game)), None)
        if old is None:
            record_game(game)
            return Kept(True, game.id, game.kind, game.day, f"Saved in your history{_when(game)}.")
        if unasked and old.id != mends and old.guesses != game.guesses:
            return Kept(False, None, game.kind, game.day, _PLAYED_BEFORE)
        new = corrected(old, game)
        # A corrected day or answer can make it the puzzle of another record too.
        for twin in held if new.mended != old.mended else ():
            if twin is not old and same_puzzle(twin, new):
                new = fuller(new, twin)
                delete_game(twin.id)
        amend_game(new)
    message = (
        f"This game is in your history already{_when(new)}, and counts once."
        if new.mended == old.mended
        else f"This game is corrected in your history{_when(new)}."
    )
    return Kept(False, new.id, new.kind, new.day, message)


def _when(game: FinishedGame) -> str:
    return f", as the puzzle of {game.day}" if game.day else ""


def _answers(boards: Sequence[Sequence[Clue]], given: str | None) -> tuple[str, ...]:
    """The answers that are known, checked against their rows."""
    known = []
    for clues in boards:
        if answer := clues[-1].word if clues[-1].solved else given if len(boards) == 1 else None:
            if wrong := [clue for clue in clues if not clue.fits(answer)]:
                raise WordsieveError(f"'{answer}' would not give {wrong[0]}. Mend that row first.")
            known.append(answer)
    return tuple(known)


@dataclass(frozen=True)
class Imported:
    """How many games an import added to the record."""

    added: int
    notes: tuple[str, ...]


def import_record(file: Upload) -> Imported:
    """Add our own export, or a site's saved statistics. Importing it again changes nothing."""
    found = read_record(file.data, file.name)
    games = [FinishedGame(kind=Kind(fields.pop("kind")), **fields) for fields in found.games]
    with transaction():
        added, filled_in = merge_games(games)
        in_totals, notes = merge_totals([Totals(**fields) for fields in found.totals])
    if again := len(games) - added:
        notes.append(f"{again:,} of the games were in your statistics already.")
    if filled_in:
        notes.append(f"It knew more of {count(filled_in, 'game')} that you had.")
    return Imported(added + in_totals, (*found.notes, *(f"{file.name}: {note}" for note in notes)))


def import_content(content: bytes) -> Imported:
    """Add the record in the body: our own export, or a site's saved statistics."""
    return import_record(Upload(content))
