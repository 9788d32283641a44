"""Play a strategy against many answers, and count its guesses."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Pattern, feedback, groups
from wordsieve.rules.game import absurd_rank
from wordsieve.rules.modes import Mode
from wordsieve.settings import setting
from wordsieve.words import everyday, nyt
from wordsieve.words.history import History

Secret: TypeAlias = tuple[str, ...]
"""One game's answers, a word for each board."""

DEFAULT_GAMES = 200


@dataclass(frozen=True)
class Simulation:
    """How the games went. A lost game is played on, and counts its real length."""

    histogram: dict[int, int]
    """How many games took each number of guesses."""
    lost_games: tuple[str, ...]
    """The answers of the games that passed the limit."""

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.histogram.values())

    @property
    def total(self) -> int:
        """Guesses summed over the games."""
        return sum(length * games for length, games in self.histogram.items())

    @property
    def average(self) -> float:
        """Guesses a game."""
        return self.total / self.games

    @property
    def lost(self) -> int:
        """How many games passed the limit."""
        return len(self.lost_games)

    @property
    def standard_error(self) -> float:
        """Of the average, if these games are taken as a sample."""
        spread = sum(n * (length - self.average) ** 2 for length, n in self.histogram.items())
        return math.sqrt(spread / max(self.games - 1, 1) / self.games)


def simulate(
    start: Position,
    *,
    strategy: Strategy | str = Strategy.BEST,
    opener: str | None = None,
    secrets: Sequence[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Simulation:
    """Play every answer or secret; with several boards or a number of games, seeded draws."""
    words, boards = start.words, len(start.boards)
    opener = opener and words.legal(opener)
    if start.absurd:
        return _summary([_absurd_game(start, Strategy(strategy), opener)], 1, start, on_progress)
    pool = None if secrets is None else [words.legal(word) for word in secrets]
    if boards == 1 and games is None:
        drawn: list[Secret] = [(word,) for word in (words.answers if pool is None else pool)]
    else:
        source = everyday.secrets(words) if pool is None else pool
        if len(source) < boards:
            raise WordsieveError(f"{boards} boards need {boards} answers; there are {len(source)}.")
        generator = random.Random(seed)
        count = DEFAULT_GAMES if games is None else games
        drawn = [tuple(generator.sample(source, boards)) for _ in range(count)]
    results = _play(start, drawn, Strategy(strategy), opener)
    return _summary(results, len(drawn), start, on_progress)


def replay(
    history: History,
    numbers: range,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    strategy: Strategy | str = Strategy.BEST,
    opener: str | None = None,
    use_history: bool = True,
    familiar: bool = False,
    safest: bool = False,
    on_progress: OnProgress | None = None,
) -> Simulation:
    """Play stored NYT puzzles, each knowing only the days before it."""
    missing = next((number for number in numbers if number not in history.dated), None)
    if missing is not None:
        raise WordsieveError(
            f"The answer of puzzle {missing} is not stored. "
            f"Use {setting('history import')} or {setting('history update')} first."
        )

    def start(number: int) -> Position:
        words = nyt.weighted(history if use_history else History(), number)
        return Position.of(
            words, mode=mode, max_guesses=max_guesses, familiar=familiar, safest=safest
        )

    rules = start(0)
    first = opener and rules.words.legal(opener)
    secrets = {number: (rules.words.legal(history.dated[number]),) for number in numbers}
    results = (
        result
        for number, secret in secrets.items()
        for result in _play(start(number), [secret], Strategy(strategy), first)
    )
    return _summary(results, len(numbers), rules, on_progress)


def _play(
    position: Position, secrets: Sequence[Secret], strategy: Strategy, guess: str | None = None
) -> Iterator[tuple[Secret, int]]:
    """Each secret with its game's length. Games share a position for as long as they agree."""
    if all(position.solved):
        yield from ((secret, len(position.played)) for secret in secrets)
        return
    if not all(
        found or done for found, done in zip(position.candidates, position.solved, strict=True)
    ):
        # The answer is legal but not on the list: a player would now try any word that fits.
        words = position.words
        position = replace(position, words=replace(words, answers=words.guesses, weights=None))
    guess = guess or choose(position, strategy)
    outcomes: dict[tuple[Pattern | None, ...], list[Secret]] = {}
    solved = position.solved
    for secret in secrets:
        patterns = tuple(
            None if done else feedback(guess, answer)
            for answer, done in zip(secret, solved, strict=True)
        )
        outcomes.setdefault(patterns, []).append(secret)
    for patterns, alike in outcomes.items():
        yield from _play(position.after(guess, *patterns), alike, strategy)


def _absurd_game(position: Position, strategy: Strategy, guess: str | None) -> tuple[Secret, int]:
    while not position.solved[0]:
        guess = guess or choose(position, strategy)
        split = groups(guess, position.candidates[0])
        _, pattern = min((absurd_rank(p, len(group)), p) for p, group in split.items())
        position, guess = position.after(guess, pattern), None
    return position.played[-1:], len(position.played)


def _summary(
    results: Iterable[tuple[Secret, int]],
    games: int,
    rules: Position,
    on_progress: OnProgress | None,
) -> Simulation:
    if games < 1:
        raise WordsieveError("There is no game to play.")
    lengths: Counter[int] = Counter()
    lost = []
    for done, (secret, length) in enumerate(results, 1):
        lengths[length] += 1
        if length > rules.max_guesses:
            lost.append(" ".join(secret))
        if on_progress:
            on_progress(Progress("Playing", done, games))
    return Simulation(dict(sorted(lengths.items())), tuple(sorted(lost)))
