"""Play a strategy against many answers, and count its guesses."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.features.simulate.policy import OwnStrategy, Policy
from wordsieve.features.simulate.results import PlayedGame, Simulation
from wordsieve.request.opening import opening_of
from wordsieve.request.options import (
    PUZZLE,
    VARIANT,
    WISHES,
    Count,
    takes,
)
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Pattern, feedback, groups
from wordsieve.rules.game import MAX_GUESSES, Variant, absurd_rank
from wordsieve.settings import setting
from wordsieve.store.past_answers import stored_answers
from wordsieve.words import everyday
from wordsieve.words.past_answers import puzzle_date
from wordsieve.words.shipped import DEFAULT_LIST

Secrets: TypeAlias = dict[int, tuple[str, ...]]
"""Each game's answers, a word for each board, by its place among the games."""
Ended: TypeAlias = tuple[int, PlayedGame]

# Python and the terminal may hand over a function. JSON can only name one of ours.
if TYPE_CHECKING:
    AnyStrategy: TypeAlias = Strategy | OwnStrategy
else:
    AnyStrategy = Strategy

DEFAULT_GAMES = 200
LONGEST_GAME = 2 * MAX_GUESSES
"""A strategy that has not won by then never will, and its game is ended."""


@takes(*PUZZLE, *VARIANT, *WISHES)
def simulate(
    puzzle: Puzzle,
    wishes: Wishes,
    on_progress: OnProgress | None = None,
    *,
    strategy: AnyStrategy = Strategy.BEST,
    opener: Sequence[str] = (),
    secrets: Sequence[str] | None = None,
    replay: str | None = None,
    games: Count | None = None,
    seed: int | None = None,
) -> Simulation:
    """Play a strategy against every answer. A lost game is played on, and counts in full.

    It plays instead the given `secrets`, so many random `games`, or a `replay` of stored NYT
    puzzles such as `1689-1889`, each knowing only the days before it.
    """
    several = puzzle.variant is Variant.SEVERAL
    _refuse_together(replay=replay, secrets=secrets, games=games, absurd=puzzle.absurd)
    _refuse_together(replay=replay, boards=several)
    _refuse_together(replay=replay, date=puzzle.day)
    if seed is not None and not (games or several):
        raise WordsieveError(f"A seed chooses random games. Ask for some with {setting('games')}.")
    start = puzzle.position(wishes=wishes)
    policy = Policy(strategy, opening_of(start.words, opener))
    if puzzle.absurd:
        return Simulation.of([_absurd_game(start, policy)])
    if replay:
        numbers = _puzzles(replay)
        return _collected(_replayed(puzzle, wishes, numbers, policy), len(numbers), on_progress)
    pool = None if secrets is None else tuple(map(start.words.legal, secrets))
    if games or several:
        drawn = _drawn(start, pool, games or DEFAULT_GAMES, seed or 0)
    else:
        drawn = [(word,) for word in (start.words.answers if pool is None else pool)]
    return _collected(_play(start, dict(enumerate(drawn)), policy), len(drawn), on_progress)


def _refuse_together(**options: object) -> None:
    given = [setting(name) for name, value in options.items() if value not in (None, False)]
    if len(given) > 1:
        raise WordsieveError(f"{given[0]} and {given[1]} do not go together. Give just one.")


def _drawn(
    start: Position, pool: Sequence[str] | None, games: int, seed: int
) -> list[tuple[str, ...]]:
    """The answers of each random game."""
    pool, boards = everyday.secrets(start.words) if pool is None else pool, len(start.boards)
    if len(pool) < boards:
        raise WordsieveError(f"{boards} boards need {boards} answers; there are {len(pool)}.")
    generator = random.Random(seed)
    return [tuple(generator.sample(pool, boards)) for _ in range(games)]


def _puzzles(text: str) -> range:
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.replace(",", "").strip())
    if span is None or int(span[1]) > int(span[2] or span[1]):
        raise WordsieveError(f"'{text}' is not a range of puzzles. Write it like 1689-1889.")
    return range(int(span[1]), int(span[2] or span[1]) + 1)


def _replayed(puzzle: Puzzle, wishes: Wishes, numbers: range, policy: Policy) -> Iterator[Ended]:
    if not puzzle.words.dated:
        raise WordsieveError(
            f"{setting('replay')} plays on the list {DEFAULT_LIST}. "
            f"For another list, use {setting('secrets')}."
        )
    answers = stored_answers()
    if missing := [number for number in numbers if number not in answers]:
        raise WordsieveError(
            f"The answer of puzzle {missing[0]} is not stored. "
            f"Use {setting('history import')} or {setting('history update')} first."
        )
    for number in numbers:
        start = replace(puzzle, day=puzzle_date(number)).position(wishes=wishes)
        yield from _play(start, {number: (start.words.legal(answers[number]),)}, policy)


def _play(position: Position, secrets: Secrets, policy: Policy) -> Iterator[Ended]:
    """Each secret's game. Games share a position for as long as they agree."""
    if _is_over(position):
        yield from ((place, _game(position, secret)) for place, secret in secrets.items())
        return
    if not all(map(any, zip(position.candidates, position.solved, strict=True))):
        # The answer is legal but not on the list: a player would now try any word that fits.
        words = position.words
        position = replace(position, words=replace(words, answers=words.guesses, weights=None))
    guess, solved = policy.guess(position), position.solved
    outcomes: dict[tuple[Pattern | None, ...], Secrets] = {}
    for place, secret in secrets.items():
        patterns = tuple(
            None if done else feedback(guess, answer)
            for answer, done in zip(secret, solved, strict=True)
        )
        outcomes.setdefault(patterns, {})[place] = secret
    for patterns, alike in outcomes.items():
        yield from _play(position.after(guess, *patterns), alike, policy)


def _absurd_game(position: Position, policy: Policy) -> PlayedGame:
    while not _is_over(position):
        guess = policy.guess(position)
        split = groups(guess, position.candidates[0])
        _, pattern = min((absurd_rank(p, len(group)), p) for p, group in split.items())
        position = position.after(guess, pattern)
    return _game(position, position.candidates[0][:1])


def _is_over(position: Position) -> bool:
    return all(position.solved) or len(position.played) >= LONGEST_GAME


def _game(end: Position, secret: Sequence[str]) -> PlayedGame:
    return PlayedGame(" ".join(secret), end.played, end.guesses_left >= 0)


def _collected(ended: Iterable[Ended], games: int, on_progress: OnProgress | None) -> Simulation:
    if games < 1:
        raise WordsieveError("There is no game to play.")
    rows = {}
    for place, game in ended:
        rows[place] = game
        if on_progress:
            on_progress(Progress("Playing", len(rows), games))
    return Simulation.of([rows[place] for place in sorted(rows)])
