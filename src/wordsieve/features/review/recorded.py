"""The review of a game that the record holds, or that we refereed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wordsieve.errors import NotFoundError, StoreError, WordListError, WordsieveError
from wordsieve.features.outcome import par_to_record
from wordsieve.features.play import referee
from wordsieve.features.play.match import Match
from wordsieve.features.record.past import patterns_of
from wordsieve.features.review import grading
from wordsieve.features.review.results import Review
from wordsieve.library.lists import load_list
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Clue
from wordsieve.rules.modes import Mode
from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, amend_game, finished_games
from wordsieve.words.games import WORDLE, stored_game


def review_game(
    game_id: str, *, familiar: bool | None = None, safest: bool = False, avoid: Sequence[str] = ()
) -> Review:
    """Grade a finished game, played here or kept from elsewhere, and record its figures."""
    wishes = Wishes(familiar, safest, tuple(avoid))
    with suppress(NotFoundError):
        return review_match(referee.load(game_id), wishes)
    if (game := next(iter(finished_games(game_id=game_id)), None)) is None:
        raise NotFoundError("That game is no longer here.")
    if not (patterns := patterns_of(game)):
        raise WordsieveError("A review needs a game of one board, and its colours or its answer.")
    clues = list(map(Clue, game.guesses, patterns))
    puzzle = _puzzle_of(game)
    graded = grading.review(puzzle, wishes, [clues], next(iter(game.answers), None))
    record_grades(
        game_id, graded, par_to_record(puzzle.without_memory().position(clues), graded.answer)
    )
    return graded


def review_match(match: Match, wishes: Wishes) -> Review:
    """Grade a finished game that we refereed, and record its figures."""
    if not match.over:
        raise WordsieveError("Finish the game first: a review would tell its answer.")
    game = match.game
    puzzle = Puzzle(match.words, match.named, game.mode, game.max_guesses, absurd=match.absurd)
    graded = grading.review(
        puzzle, wishes, game.boards, game.answers[0], title=match.title, resigned=match.resigned
    )
    record_grades(match.id, graded)
    return graded


def ungraded() -> list[str]:
    """The ids of the games that have no grades, or an earlier release's. Newest first."""
    return [game.id for game in finished_games()[::-1] if not game.costs and patterns_of(game)]


def _puzzle_of(game: FinishedGame) -> Puzzle:
    try:
        words = load_list(game.list_name, length=game.length, history=False)
    except WordListError:
        raise WordsieveError(
            f"This game cannot be graded, because its word list '{game.list_name}' is no longer "
            "here. Add the list again under that name to grade it."
        ) from None
    nyt = words.dated and not game.kind.absurd
    return Puzzle(
        words,
        WORDLE if nyt else stored_game(game.game),
        Mode(game.mode),
        game.max_guesses,
        absurd=game.kind.absurd,
        day=game.day,
        remembers=nyt,
    )


def record_grades(game_id: str, graded: Review, par: float | None = None) -> None:
    """Add a review's figures to its game, unless that was mended while the review was searching."""
    guesses = tuple(row.guess for row in graded.rows)
    with suppress(StoreError):
        if not finished_games(game_id=game_id):
            return
        with transaction():
            for game in finished_games(game_id=game_id):
                if (game.guesses, game.won, game.mode) == (guesses, graded.won, graded.mode):
                    amend_game(grading.with_grades(replace(game, par=game.par or par), graded))
