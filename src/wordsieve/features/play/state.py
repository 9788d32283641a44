"""A game as its player may see it, for the page. The answer is told only at the end."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from wordsieve import clock
from wordsieve.features.hints import Hint, HintKind, next_kind
from wordsieve.features.outcome import Outcome
from wordsieve.features.play import referee
from wordsieve.features.play.match import Match, share_text
from wordsieve.features.record.summary import pool_name
from wordsieve.request.options import (
    RULES,
    VARIANT,
    WORDS,
    takes,
)
from wordsieve.request.puzzle import Puzzle
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import MAX_GUESSES, known_letters
from wordsieve.rules.modes import Mode


@dataclass(frozen=True)
class GameBoard:
    """One board. `letters` has the best colour that each letter has shown."""

    rows: tuple[Clue, ...]
    solved: bool
    letters: dict[str, str]


@dataclass(frozen=True)
class GameResult:
    """What is told only at the end."""

    answers: tuple[str, ...]
    share: str
    share_contrast: str
    reviewable: bool
    resigned: bool
    outcome: Outcome | None
    """For a game that can be reviewed, its score beside par."""


@dataclass(frozen=True)
class GameState:
    """A game as it stands. A daily game is `outdated` once its day has passed."""

    id: str
    kind: str
    name: str
    """Its pool in the statistics."""
    day: datetime.date | None
    outdated: bool
    mode: Mode
    max_guesses: int
    guesses: tuple[str, ...]
    boards: tuple[GameBoard, ...]
    hints: tuple[Hint, ...]
    next_hint: HintKind | None
    over: bool
    won: bool
    result: GameResult | None
    notes: tuple[str, ...]
    """Why the game is not being saved, if it is not."""


@takes(*WORDS, *RULES, *VARIANT)
def start_game(
    puzzle: Puzzle, *, daily: bool = False, seed: int | None = None, resume: bool = False
) -> GameState:
    """Start a game: the `daily` one, that of a `seed`, or a random one.

    With `resume`, a daily game that was begun comes back as it stands.
    """
    return _state(referee.begin(puzzle, daily=daily, seed=seed, resume=resume))


def show_game(game_id: str) -> GameState:
    """A game as it stands."""
    return _state(referee.load(game_id))


def play_guess(
    game_id: str, *, guess: str, turn: Annotated[int, range(MAX_GUESSES)] | None = None
) -> GameState:
    """Play a word. An illegal one is refused and costs nothing; the last one records the game.

    `turn` is how many guesses came before. With it, a guess that is sent twice is played once.
    """
    return _state(referee.guess(game_id, guess, turn))


def take_hint(game_id: str) -> GameState:
    """Add the next hint to this turn's. Hints never look at the answer."""
    return _state(referee.hint(game_id))


def resign_game(game_id: str) -> GameState:
    """Give a game up. It counts as lost, and its answer is told."""
    return _state(referee.resign(game_id))


def _state(match: Match) -> GameState:
    game, notes = match.game, (match.note,) if match.note else ()
    shown = (match.named.shown_rows(clues) for clues in game.boards)
    return GameState(
        id=match.id,
        kind=match.kind,
        name=pool_name(match.kind, match.words.name, match.words.length),
        day=match.day,
        outdated=match.day not in (None, clock.today()),
        mode=game.mode,
        max_guesses=game.max_guesses,
        guesses=game.guesses,
        boards=tuple(map(GameBoard, shown, game.solved, map(known_letters, game.boards))),
        hints=match.hints,
        next_hint=None if match.over else next_kind(match.hints, match.words),
        over=match.over,
        won=game.won,
        result=_result(match) if match.over else None,
        notes=notes,
    )


def _result(match: Match) -> GameResult:
    game = match.game
    shares = share_text(match), share_text(match, contrast=True)
    outcome = match.outcome()
    return GameResult(game.answers, *shares, outcome is not None, match.resigned, outcome)
