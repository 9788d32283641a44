"""Play a strategy against many answers, and count its guesses."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.features.simulate.policy import OwnStrategy, Policy
from wordsieve.features.simulate.results import PlayedGame, Simulation
from wordsieve.rules.feedback import Pattern, feedback, groups
from wordsieve.rules.game import MAX_GUESSES, absurd_rank
from wordsieve.service.opening import opening_of
from wordsieve.service.puzzle import Boards, Count, Player
from wordsieve.settings import setting
from wordsieve.store.history import stored_answers
from wordsieve.words import everyday
from wordsieve.words.history import puzzle_date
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


@dataclass(frozen=True, kw_only=True)
class SimulateRequest(Player):
    """A way to play, and which games to play. By default, one for each answer."""

    strategy: AnyStrategy = Strategy.BEST
    opener: Sequence[str] = ()
    secrets: Sequence[str] | None = None
    """The answers to play, repeats included."""
    replay: str | None = None
    """Stored NYT puzzles such as `1689-1889`, each played knowing only the days before it."""
    games: Count | None = None
    """So many random games."""
    seed: int | None = None
    boards: Boards | None = None
    absurd: bool = False

    @property
    def random(self) -> bool:
        """Whether the answers are drawn at random."""
        return self.games is not None or (self.boards or 1) > 1


def simulate(request: SimulateRequest, on_progress: OnProgress | None = None) -> Simulation:
    """Play a strategy against many answers. A lost game is played on, and counts in full."""
    _check(request)
    start = request.position(*[()] * (request.boards or 1), absurd=request.absurd)
    policy = Policy(request.strategy, opening_of(start.words, request.opener))
    if request.absurd:
        return Simulation.of([_absurd_game(start, policy)])
    if request.replay:
        numbers = _puzzles(request.replay)
        return _collected(_replayed(request, numbers, policy), len(numbers), on_progress)
    drawn = _drawn(request, start)
    return _collected(_play(start, dict(enumerate(drawn)), policy), len(drawn), on_progress)


def _check(request: SimulateRequest) -> None:
    given = {name for name, value in vars(request).items() if value not in (None, False)}
    if request.boards == 1:
        given.remove("boards")
    for clashing in (
        ("replay", "secrets", "games", "absurd"),
        ("replay", "boards"),
        ("replay", "date"),
    ):
        if len(both := [setting(name) for name in clashing if name in given]) > 1:
            raise WordsieveError(f"{both[0]} and {both[1]} do not go together. Give just one.")
    if request.seed is not None and not request.random:
        raise WordsieveError(f"A seed chooses random games. Ask for some with {setting('games')}.")
    if request.replay and not request.words().dated:
        raise WordsieveError(
            f"{setting('replay')} plays on the list {DEFAULT_LIST}. "
            f"For another list, use {setting('secrets')}."
        )


def _drawn(request: SimulateRequest, start: Position) -> list[tuple[str, ...]]:
    """Each game's answers."""
    words, boards = start.words, len(start.boards)
    if request.secrets is not None:
        pool = tuple(map(words.legal, request.secrets))
    else:
        pool = everyday.secrets(words) if request.random else words.answers
    if not request.random:
        return [(word,) for word in pool]
    if len(pool) < boards:
        raise WordsieveError(f"{boards} boards need {boards} answers; there are {len(pool)}.")
    generator = random.Random(request.seed or 0)
    return [tuple(generator.sample(pool, boards)) for _ in range(request.games or DEFAULT_GAMES)]


def _puzzles(text: str) -> range:
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.replace(",", "").strip())
    if span is None or int(span[1]) > int(span[2] or span[1]):
        raise WordsieveError(f"'{text}' is not a range of puzzles. Write it like 1689-1889.")
    return range(int(span[1]), int(span[2] or span[1]) + 1)


def _replayed(request: SimulateRequest, numbers: range, policy: Policy) -> Iterator[Ended]:
    answers = stored_answers()
    if missing := [number for number in numbers if number not in answers]:
        raise WordsieveError(
            f"The answer of puzzle {missing[0]} is not stored. "
            f"Use {setting('history import')} or {setting('history update')} first."
        )
    for number in numbers:
        start = replace(request, date=puzzle_date(number)).position()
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
