"""The strategy `best` on one board: ever wider beams, up to the exact search, within a budget.

Budgets count work, not seconds, so the same clues always get the same advice.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.engine.search.ranking import EXACT, Line, Option, Podium
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import INFINITE, LOSS


class Beam(NamedTuple):
    """How many guesses to try now, and how many on each later turn."""

    first: int
    later: int


BEAMS = (Beam(10, 1), Beam(10, 4), Beam(30, 16), Beam(EXACT, EXACT))
EQUAL_BUDGET = 70_000_000
WEIGHTED_BUDGET = 28_000_000
"""Lower, as a long tail seldom lets the exact search finish."""
RESCUE_BUDGET = 250_000_000
"""What we will spend to find any line that loses no word that must not be lost."""
RUNNERS_UP_BUDGET = 12_000_000
RISKY_BUDGET = 4_000_000
"""For runners-up that can lose, which only fill the places that safe ones leave."""


def best_guesses(
    position: Position, top: int, safe: str | None = None
) -> tuple[tuple[Suggestion, ...], Quality]:
    """The best guesses, and whether the first is proven to be the best.

    `safe` is a guess known to lose no word. Finding one can be the hardest part of a search.
    """
    solver = _solver(position)

    def options() -> Iterable[Option]:
        if len(position.candidates[0]) <= 2:
            return takewhile(lambda option: option.possible, solver.options())
        if position.guesses_left == 1:
            return islice(solver.options(), top)
        return chain([Option(0, safe, False)] if safe else [], solver.options())

    # The winner is settled first, so that it does not depend on how many are asked for.
    podium = Podium(1, LOSS)
    if safe:
        # It is seldom far from the best, and a tight mark makes the others cheap to rule out.
        _widen(solver, podium, lambda: [Option(0, safe, False)], BEAMS, _budget(position) // 2)
    finished = _race(solver, podium, options, _budget(position))
    winner, podium.places = podium.lines[0], top
    if top > 1:
        _widen(solver, podium, options, finished, solver.work + RUNNERS_UP_BUDGET)
    if len(podium.lines) < top:
        podium.limit = INFINITE
        _widen(solver, podium, options, finished, solver.work + RISKY_BUDGET)
    lines = sorted(podium.lines, key=lambda line: line.guess != winner.guess)[:top]
    quality = Quality.PROVEN if finished == BEAMS and winner.exact else Quality.ESTIMATE
    return tuple(suggestion(position, line) for line in lines), quality


def outlooks(position: Position, guesses: Sequence[str]) -> tuple[Suggestion, ...]:
    """What each of these guesses comes to. They share one budget."""
    solver = _solver(position, also=guesses)
    options = [Option(0, guess, False) for guess in guesses]
    podium = Podium(len(guesses), LOSS)
    _race(solver, podium, lambda: options, _budget(position))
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


def _solver(position: Position, also: Sequence[str] = ()) -> Solver:
    memo_bytes = min(2**23, 2**12 * len(position.candidates[0]) ** 2)
    return Solver(position, memo_bytes=memo_bytes, also=also)


def _budget(position: Position) -> int:
    return WEIGHTED_BUDGET if position.words.weights else EQUAL_BUDGET


def _race(
    solver: Solver, podium: Podium, options: Callable[[], Iterable[Option]], budget: int
) -> Sequence[Beam]:
    """Fill the podium, and say which beams finished. Lines that lose are a last resort."""
    finished = _widen(solver, podium, options, BEAMS, budget)
    if len(podium.lines) < podium.places:
        podium.limit = INFINITE
        finished = _widen(solver, podium, options, finished, solver.work + budget)
    return finished


def _widen(
    solver: Solver,
    podium: Podium,
    options: Callable[[], Iterable[Option]],
    beams: Sequence[Beam],
    budget: int,
) -> Sequence[Beam]:
    """Search with each beam in turn, and return those that finished; at least the first."""
    for done, beam in enumerate(beams):
        for tried, option in enumerate(podium.contenders(options())):
            # In hard mode the few safe guesses can be far down the list.
            desperate = not podium.lines and podium.limit == LOSS
            if tried >= max(beam.first, podium.places) and not desperate:
                break
            if podium.beta == INFINITE and not done:
                solver.set_effort(beam.later)  # There must be something to suggest.
            else:
                solver.set_effort(beam.later, RESCUE_BUDGET if desperate else budget)
            try:
                line = solver.line(option.guess, podium.beta)
            except Halted:
                return beams[: max(done, 1)]
            if line:
                podium.add([line])
        if not podium.lines:
            break  # No wider beam would find a safe line either. The caller lifts the limit.
    return beams
