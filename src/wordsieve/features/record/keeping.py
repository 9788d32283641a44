"""Adding to the record: a game played on another site, or a file of games or totals."""

import datetime
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from wordsieve.errors import WordsieveError
from wordsieve.library.uploads import Upload
from wordsieve.readers.record import read_record
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.service.puzzle import Rows, Rules, Turn
from wordsieve.service.rows import typed_rows
from wordsieve.store.database import transaction
from wordsieve.store.games import (
    FinishedGame,
    amend_game,
    finished_games,
    record_game,
    record_games,
    same_game,
    unseen,
)
from wordsieve.store.totals import Totals, store_totals, stored_totals

REAL = "real"
"""The kind of a game that was played elsewhere."""
_LEARNED_LATER = ("day", "answers", "patterns", "skill", "luck", "solver")


@dataclass(frozen=True, kw_only=True)
class RealGame(Rules, Rows):
    """A game that was finished on another site."""

    date: datetime.date | None = None
    """The puzzle's day. The same rows on another day are another game."""
    answer: str | None = None
    """That of a lost game, if it is known."""
    skill: Annotated[int, range(100)] | None = None
    """This and the next two are what its review found."""
    luck: Annotated[int, range(100)] | None = None
    solver: Annotated[int, range(1, MAX_GUESSES + 2)] | None = None


@dataclass(frozen=True)
class Kept:
    """Whether a game is new to the record, and a sentence that says so."""

    saved: bool
    id: str
    kind: str
    message: str


def keep_game(request: RealGame) -> Kept:
    """Count a game that was played elsewhere, once however often it is sent."""
    game = real_game(request)
    return keep(replace(game, skill=request.skill, luck=request.luck, solver=request.solver))


def real_game(request: RealGame) -> FinishedGame:
    """The game as the record would hold it."""
    position = request.as_a(Turn, history=False).now
    won = all(position.solved) and position.guesses_left >= 0
    if not won and position.guesses_left > 0:
        raise WordsieveError("This game is not over, so it cannot be counted yet.")
    boards, words = position.boards, position.words
    kind = f"{REAL}-boards-{len(boards)}" if len(boards) > 1 else REAL
    rows = typed_rows(boards)
    game = (words.name, position.mode, position.max_guesses, position.absurd, request.date, *rows)
    return FinishedGame(
        id=hashlib.sha256(" ".join(map(str, game)).encode()).hexdigest()[:32],
        kind=f"{REAL}-absurd" if position.absurd else kind,
        day=request.date,
        answers=_answers(boards, words.word(request.answer) if request.answer else None),
        guesses=position.played,
        patterns=tuple(row.rpartition(":")[2] for row in rows),
        won=won,
        list_name=words.name,
        mode=position.mode,
        max_guesses=position.max_guesses,
    )


def keep(game: FinishedGame) -> Kept:
    """Add a real game to the record, or add what is new to the copy that is there."""
    with transaction():
        old = next((old for old in finished_games(game.kind) if same_game(old, game)), None)
        if old is None:
            record_game(game)
            return Kept(True, game.id, game.kind, "Saved in your history.")
        news = {name: getattr(game, name) for name in _LEARNED_LATER}
        amend_game(replace(old, **{name: v for name, v in news.items() if v not in (None, ())}))
    return Kept(False, old.id, game.kind, "This game is in your history already, and counts once.")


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
    added = record_games(unseen([FinishedGame(**fields) for fields in found.games]))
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
