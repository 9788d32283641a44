"""Play a strategy against many answers, and count its guesses."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from wordsieve.analysis.policy import OwnStrategy, Policy
from wordsieve.analysis.simulation import PlayedGame, Simulation
from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Pattern, feedback, groups
from wordsieve.rules.game import MAX_GUESSES, absurd_rank
from wordsieve.rules.modes import Mode
from wordsieve.settings import setting
from wordsieve.words import everyday, nyt
from wordsieve.words.history import History

Secrets: TypeAlias = dict[int, tuple[str, ...]]
"""Each game's answers, a word for each board, by its place among the games."""
Ended: TypeAlias = tuple[int, PlayedGame]

DEFAULT_GAMES = 200
LONGEST_GAME = 2 * MAX_GUESSES
"""A strategy that has not won by then never will, and its game is ended."""


def simulate(
    start: Position,
    *,
    strategy: Strategy | str | OwnStrategy = Strategy.BEST,
    opener: str | Sequence[str] | None = None,
    secrets: Sequence[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Simulation:
    """Play every answer or secret; with several boards or a number of games, seeded draws."""
    words, boards = start.words, len(start.boards)
    policy = Policy.of(words, strategy, opener or "")
    if start.absurd:
        return Simulation.of([_absurd_game(start, policy)])
    pool = None if secrets is None else [words.legal(word) for word in secrets]
    if boards == 1 and games is None:
        drawn: list[tuple[str, ...]] = [
            (word,) for word in (words.answers if pool is None else pool)
        ]
    else:
        source = everyday.secrets(words) if pool is None else pool
        if len(source) < boards:
            raise WordsieveError(f"{boards} boards need {boards} answers; there are {len(source)}.")
        generator = random.Random(seed)
        count = DEFAULT_GAMES if games is None else games
        drawn = [tuple(generator.sample(source, boards)) for _ in range(count)]
    return _collected(_play(start, dict(enumerate(drawn)), policy), len(drawn), on_progress)


def replay(
    history: History,
    numbers: range,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    strategy: Strategy | str | OwnStrategy = Strategy.BEST,
    opener: str | Sequence[str] | None = None,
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

    words = start(0).words
    policy = Policy.of(words, strategy, opener or "")
    secrets = {number: (words.legal(history.dated[number]),) for number in numbers}
    ended = (
        game
        for number, secret in secrets.items()
        for game in _play(start(number), {number: secret}, policy)
    )
    return _collected(ended, len(numbers), on_progress)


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
