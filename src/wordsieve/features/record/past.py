"""Past games one by one: the list of them, their reviews, and taking one out."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean

from wordsieve.errors import NotFoundError, StoreError, WordsieveError
from wordsieve.features.play import referee
from wordsieve.features.record.keeping import REAL
from wordsieve.features.record.stats import KindChoice
from wordsieve.features.record.summary import guesses_taken, pool_name
from wordsieve.features.review.grading import with_grades
from wordsieve.features.review.request import ReviewRequest, review
from wordsieve.features.review.results import Review
from wordsieve.rules.feedback import Pattern, feedback
from wordsieve.rules.modes import Mode
from wordsieve.service.puzzle import Count
from wordsieve.store.games import FinishedGame, amend_game, delete_game, finished_games

RECENT = 7
"""The trend sets so many of the latest games beside as many before them."""


@dataclass(frozen=True)
class PastRequest(KindChoice):
    """Which games, and how many of the newest."""

    top: Count = 50


@dataclass(frozen=True)
class PastGame:
    """A finished game. Its figures are null until it has been reviewed."""

    id: str
    day: datetime.date
    """The puzzle's day, or else the day on which the game ended."""
    kind: str
    name: str
    list: str
    length: int
    mode: str
    guesses: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    """Empty unless the game has one board and its colours are known, as a review needs."""
    won: bool
    max_guesses: int
    skill: float | None
    luck: float | None
    solver: int | None


@dataclass(frozen=True)
class PastGames:
    """The newest games first, how many there are in all, and a sentence on their trend."""

    games: tuple[PastGame, ...]
    count: int
    trend: str | None


def past_games(request: PastRequest) -> PastGames:
    """The player's games, newest first."""
    games = sorted(request.games(), key=_day)[::-1]
    return PastGames(tuple(map(_past, games[: request.top])), len(games), _trend(games))


def remove_game(game_id: str) -> None:
    """Take a game out of the record."""
    if not finished_games(game_id=game_id):
        raise NotFoundError("That game is not in your history.")
    delete_game(game_id)


@dataclass(frozen=True)
class Grading:
    """What a game's guesses are compared with."""

    familiar: bool = False
    """Only words that most people know."""


def review_game(game_id: str, request: Grading) -> Review:
    """Grade a finished game, played here or kept from elsewhere, and record its figures."""
    with suppress(NotFoundError):
        return referee.grade(referee.load(game_id), familiar=request.familiar)
    game = next(iter(finished_games(game_id=game_id)), None)
    if game is None or not game.kind.startswith(REAL):
        raise NotFoundError("That game is no longer here, or its list has gone.")
    if not (patterns := _patterns(game)):
        raise WordsieveError("A review needs a game of one board, and its colours or its answer.")
    graded = review(
        ReviewRequest(
            list=game.list_name,
            length=len(game.guesses[0]),
            mode=Mode(game.mode),
            max_guesses=game.max_guesses,
            date=game.day,
            absurd=game.kind.endswith("absurd"),
            clues=[
                f"{word}:{colours}" for word, colours in zip(game.guesses, patterns, strict=True)
            ],
            answer=next(iter(game.answers), None),
            familiar=request.familiar,
        )
    )
    with suppress(StoreError):
        amend_game(with_grades(game, graded))
    return graded


def ungraded() -> list[str]:
    """The ids of the games that a review could give their figures, newest first."""
    return [game.id for game in finished_games()[::-1] if game.luck is None and _patterns(game)]


def _day(game: FinishedGame) -> datetime.date:
    return game.day or game.finished.astimezone().date()


def _patterns(game: FinishedGame) -> tuple[Pattern, ...]:
    if "boards" in game.kind or len(game.answers) > 1:
        return ()
    if game.answers and set(map(len, game.guesses)) == {len(game.answers[0])}:
        return tuple(feedback(guess, game.answers[0]) for guess in game.guesses)
    return game.patterns if len(game.patterns) == len(game.guesses) else ()


def _past(game: FinishedGame) -> PastGame:
    return PastGame(
        id=game.id,
        day=_day(game),
        kind=game.kind,
        name=pool_name(game.kind, game.list_name, game.length),
        list=game.list_name,
        length=game.length,
        mode=game.mode,
        guesses=game.guesses,
        patterns=_patterns(game),
        won=game.won,
        max_guesses=game.max_guesses,
        skill=game.skill,
        luck=game.luck,
        solver=game.solver,
    )


def _trend(newest_first: Sequence[FinishedGame]) -> str | None:
    games = [game for game in newest_first if _patterns(game)]
    span = min(RECENT, len(games) // 2)
    if span < 2:
        return None
    now, then = (fmean(map(guesses_taken, games[at : at + span])) for at in (0, span))
    return (
        f"Your last {span} games took {now:.1f} guesses on average, and the {span} before them "
        f"{then:.1f}."
    )
