"""Adding to the record: a game played on another site, or a file of games or totals."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.readers.record import read_record
from wordsieve.rules.feedback import Clue
from wordsieve.service.puzzle import Turn
from wordsieve.service.reading import Upload
from wordsieve.service.review import Review, ReviewRequest
from wordsieve.service.rows import typed_rows
from wordsieve.settings import setting
from wordsieve.store.games import FinishedGame, record_game, record_games, record_skill
from wordsieve.store.totals import Totals, store_totals, stored_totals

REAL = "real"
"""The kind of a game that was played elsewhere."""


@dataclass(frozen=True, kw_only=True)
class RealGame(Turn):
    """A game that was finished on another site."""

    answer: str | None = None
    """That of a lost game, if it is known."""
    skill: Annotated[int, range(100)] | None = None
    """What its review found."""


@dataclass(frozen=True)
class Kept:
    """Whether a game is new to the record, and a sentence that says so."""

    saved: bool
    kind: str
    message: str


def keep_game(request: RealGame) -> Kept:
    """Count a game that was played elsewhere. The same rows count only once."""
    position = replace(request, history=False).now()
    answer = position.words.word(request.answer) if request.answer else None
    return keep_position(position, answer, request.skill)


def keep_review(graded: Review, request: ReviewRequest) -> Kept:
    """Count a reviewed game, with its skill."""
    if graded.assumed:
        raise WordsieveError(
            "The game was not saved, as its last guess may have won or lost. Give the answer "
            f"with {setting('answer')}."
        )
    clues = [Clue(row.guess, row.pattern) for row in graded.rows]
    position = replace(request, mode=graded.mode, history=False).position(
        clues, absurd=request.absurd
    )
    return keep_position(position, graded.answer, graded.skill)


def keep_position(position: Position, answer: str | None = None, skill: int | None = None) -> Kept:
    """Count the game that ended in this position."""
    won = all(position.solved) and position.guesses_left >= 0
    if not won and position.guesses_left > 0:
        raise WordsieveError("This game is not over, so it cannot be counted yet.")
    boards = position.boards
    kind = REAL + "-absurd" * position.absurd + f"-boards-{len(boards)}" * (len(boards) > 1)
    rows = " ".join(typed_rows(boards))
    game = FinishedGame(
        id=hashlib.sha256(rows.encode()).hexdigest()[:32],
        kind=kind,
        answers=_answers(boards, answer),
        guesses=tuple(position.played),
        won=won,
        list_name=position.words.name,
        mode=position.mode,
        max_guesses=position.max_guesses,
        skill=skill,
    )
    if record_game(game):
        return Kept(True, kind, f"Saved in your statistics, as a game of the kind '{kind}'.")
    if skill is not None:
        record_skill(game.id, skill)
    return Kept(False, kind, "This game is in your statistics already, and counts once.")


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
    notes, before = found.notes, {totals.source: totals for totals in stored_totals()}
    added = record_games([FinishedGame(**fields) for fields in found.games])
    if again := len(found.games) - added:
        notes.append(f"{file.name}: {again:,} of the games were in your statistics already.")
    for totals in (Totals(**fields) for fields in found.totals):
        earlier = before[totals.source].played if totals.source in before else 0
        if totals.played > earlier:
            store_totals([totals])
            added += totals.played - earlier
        if earlier:
            verb = "replace" if totals.played > earlier else "add nothing to"
            notes.append(f"{file.name}: Its totals {verb} those of {earlier:,} games kept before.")
    return Imported(added, tuple(notes))


def import_content(content: bytes) -> Imported:
    """Add the record in the body: our own export, or a site's saved statistics."""
    return import_record(Upload(content))
