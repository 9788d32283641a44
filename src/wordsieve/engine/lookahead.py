"""The strategy `best` on one board: ever wider beams, up to the exact search, within a budget.

Budgets count work, not seconds, so the same clues always get the same advice.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from wordsieve.engine.lines import EXACT, LOSS, Line, Option, Podium
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.engine.solver import Halted, Solver
from wordsieve.kernels.state import INFINITE


class Beam(NamedTuple):
    """How many guesses to try now, and how many on each later turn."""

    first: int
    later: int


BEAMS = (Beam(12, 1), Beam(40, 3), Beam(120, 10), Beam(EXACT, EXACT))
EQUAL_BUDGET = 70_000_000
WEIGHTED_BUDGET = 25_000_000
"""Lower, as a long tail seldom lets the exact search finish."""
RESCUE_BUDGET = 250_000_000
"""What we will spend while every line found loses a word that must not be lost."""
RUNNERS_UP_BUDGET = 20_000_000


def best_guesses(position: Position, top: int) -> tuple[tuple[Suggestion, ...], Quality]:
    """The best guesses, and whether the first is proven to be the best."""
    solver = _solver(position)
    podium = Podium(1, INFINITE)
    # The winner is settled first, so that it does not depend on how many are asked for.
    finished = _widen(solver, podium, solver.options, BEAMS, _budget(position), RESCUE_BUDGET)
    if top > 1:
        podium.places = top
        _widen(solver, podium, solver.options, finished, solver.work + RUNNERS_UP_BUDGET)
    suggestions = tuple(suggestion(position, line) for line in podium.lines[:top])
    return suggestions, Quality.PROVEN if finished == BEAMS else Quality.ESTIMATE


def outlooks(position: Position, guesses: Sequence[str]) -> tuple[Suggestion, ...]:
    """What each of these guesses comes to. They share one budget."""
    solver = _solver(position, also=guesses[0])
    podium = Podium(len(guesses), INFINITE)
    options = [Option(0, guess, False) for guess in guesses]
    _widen(solver, podium, lambda: options, BEAMS, _budget(position))
    lines = {line.guess: line for line in podium.lines}
    return tuple(suggestion(position, lines[guess]) for guess in guesses)


def suggestion(position: Position, line: Line) -> Suggestion:
    """A line, as advice."""
    return Suggestion(
        line.guess,
        line.expected_guesses,
        line.loss_chance,
        possible=line.guess in position.candidates[0],
        quality=Quality.PROVEN if line.exact else Quality.ESTIMATE,
    )


def _solver(position: Position, also: str | None = None) -> Solver:
    memo_bytes = min(2**23, 2**12 * len(position.candidates[0]) ** 2)
    return Solver(position, memo_bytes=memo_bytes, also=also)


def _budget(position: Position) -> int:
    return WEIGHTED_BUDGET if position.words.weights else EQUAL_BUDGET


def _widen(
    solver: Solver,
    podium: Podium,
    options: Callable[[], Iterable[Option]],
    beams: Sequence[Beam],
    budget: int,
    rescue: int = 0,
) -> Sequence[Beam]:
    """Search with each beam in turn, and return those that finished. The first always does."""
    finished = 0
    with suppress(Halted):
        for beam in beams:
            for option in podium.contenders(islice(options(), max(beam.first, podium.places))):
                limit = max(budget, rescue) if podium.beta > LOSS else budget
                solver.set_effort(beam.later, limit if finished else INFINITE)
                if line := solver.line(option.guess, podium.beta):
                    podium.add([line])
            finished += 1
    return beams[:finished]
