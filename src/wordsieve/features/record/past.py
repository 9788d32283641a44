"""Past games one by one: the list of them, and taking one out."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from wordsieve import clock
from wordsieve.errors import NotFoundError
from wordsieve.features.record.stats import games_of
from wordsieve.features.record.summary import guesses_taken, pool_of
from wordsieve.request.options import Count
from wordsieve.rules.feedback import Pattern, feedback
from wordsieve.rules.game import Variant
from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, delete_game, finished_games
from wordsieve.store.open_games import reopened, save_game
from wordsieve.words.games import stored_game

RECENT = 7
"""The trend sets so many of the latest games beside as many before them."""


@dataclass(frozen=True)
class PastGame:
    """A finished game. Its figures are null until it has been reviewed."""

    id: str
    day: datetime.date
    """The puzzle's day, or else the day on which the game ended."""
    dated: bool
    """Whether that is the puzzle's day."""
    kind: str
    name: str
    game: str | None
    list: str
    length: int
    mode: str
    guesses: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    """Empty unless the game has one board and its colours are known, as a review needs."""
    answer: str | None
    won: bool
    max_guesses: int
    par: float | None
    graded: bool
    """Whether the figures below are this release's."""
    skill: float | None
    luck: float | None
    solver: int | None


@dataclass(frozen=True)
class PastGames:
    """The newest games first, how many there are in all, and a sentence on their trend."""

    games: tuple[PastGame, ...]
    count: int
    trend: str | None


def past_games(*, kind: str | None = None, top: Count = 50) -> PastGames:
    """The player's `top` newest games, of one `kind` or of all."""
    games = games_of(kind)[::-1]
    return PastGames(tuple(map(_past, games[:top])), len(games), _trend(games))


def remove_game(game_id: str) -> None:
    """Take a game out of the record. Today's daily game stays finished, so it has no second try."""
    if not (found := finished_games(game_id=game_id)):
        raise NotFoundError("That game is not in your history.")
    with transaction():
        delete_game(game_id)
        if found[0].kind.origin == "daily" and found[0].day == clock.today():
            save_game(reopened(found[0]))


def patterns_of(game: FinishedGame) -> tuple[Pattern, ...]:
    """Each row's colours, if the game has one board and they are known, as a review needs."""
    if game.variant is Variant.SEVERAL:
        return ()
    if game.answers and set(map(len, game.guesses)) == {len(game.answers[0])}:
        return tuple(feedback(guess, game.answers[0]) for guess in game.guesses)
    return game.patterns if len(game.patterns) == len(game.guesses) else ()


def _past(game: FinishedGame) -> PastGame:
    return PastGame(
        id=game.id,
        day=game.date,
        dated=game.day is not None,
        kind=game.kind,
        name=pool_of(game),
        game=game.game or None,
        list=game.list_name,
        length=game.length,
        mode=game.mode,
        guesses=game.guesses,
        patterns=tuple(map(stored_game(game.game).as_shown, game.guesses, patterns_of(game))),
        answer=game.answers[0] if game.answers and patterns_of(game) else None,
        won=game.won,
        max_guesses=game.max_guesses,
        par=game.par,
        graded=bool(game.costs),
        skill=game.skill,
        luck=game.luck,
        solver=game.solver,
    )


def _trend(newest_first: Sequence[FinishedGame]) -> str | None:
    games = [game for game in newest_first if patterns_of(game)]
    span = min(RECENT, len(games) // 2)
    if span < 2:
        return None
    now, then = (fmean(map(guesses_taken, games[at : at + span])) for at in (0, span))
    return (
        f"Your last {span} games took {now:.1f} guesses on average, and the {span} before them "
        f"{then:.1f}."
    )
