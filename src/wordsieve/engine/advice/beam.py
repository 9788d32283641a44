"""The strategy `best` on one board: ever wider beams, up to the exact search, within a budget.

Budgets count work, not seconds, so the same clues always get the same advice.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from wordsieve.engine.advice.standing import PAGES
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.engine.search.ranking import EXACT, Line, Option, Podium
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import INFINITE, LOSS
from wordsieve.words.familiar import familiar_words

Options = Callable[[], Iterable[Option]]


class Beam(NamedTuple):
    """How many guesses to try now, and how many on each later turn."""

    first: int
    later: int


BEAMS = (Beam(10, 1), Beam(20, 4), Beam(30, 64), Beam(EXACT, EXACT))
"""In hard mode the safe guesses are often far down the list, so the last beam is a wide one."""
EQUAL_BUDGET = 70_000_000
WEIGHTED_BUDGET = 28_000_000
"""Lower, as a long tail seldom lets the exact search finish."""
RESCUE_BUDGET = 40_000_000
"""What we will spend to find any line that loses no word that must not be lost."""
SAFE_BUDGET = 250_000_000
"""The same, where such a line is known to exist."""
RUNNERS_UP_BUDGET = 16_000_000
LOSING_BUDGET = 14_000_000
"""For the best line where all can lose. Bounds are then weak, and more work gains little."""
GLANCE_BUDGET = 3_000_000
RISKY_BUDGET = 4_000_000
"""For runners-up that can lose, which only fill the places that safe ones leave."""
NEAR_TIES = 60
"""The most runners-up to try on a weighted list, where light words leave thousands near a tie."""
SHARE = 4
"""Until the exact search, no guess may use more than one part in this many of a budget."""
MARGIN = 0.3
"""No safe runner-up is sought that is this many guesses behind."""


def pages(position: Position, safe: str | None = None) -> Iterator[list[Suggestion]]:
    """The best guess, and then the next best, a page at a time.

    `safe` is a guess known to lose no word. Finding one can be the hardest part of a search.
    """
    race = _Race(position)
    listed: set[str] = set()

    def options() -> Iterator[Option]:
        return (option for option in race.options(safe) if option.guess not in listed)

    podium = Podium(1, LOSS)
    finished = race.fill(podium, options, safe)
    winner = podium.lines[0]
    yield [race.suggestion(winner, proven=finished == BEAMS)]
    listed.add(winner.guess)
    for size in PAGES[1:]:
        lines = race.runners_up(options, size - len(listed), winner, finished)
        listed.update(line.guess for line in lines)
        yield [race.suggestion(line) for line in lines if line.total >= winner.total]
        finished = finished if finished == BEAMS else finished[:2]


def outlooks(position: Position, guesses: Sequence[str]) -> tuple[Suggestion, ...]:
    """What each of these guesses comes to. They share one budget."""
    race = _Race(position, guesses)
    options = [Option(0, guess, False) for guess in guesses]
    podium = Podium(len(guesses), LOSS)
    race.fill(podium, lambda: options)
    lines = {line.guess: line for line in podium.lines}
    return tuple(race.suggestion(lines[guess]) for guess in guesses)


def glance(position: Position, guess: str, rival: str | None) -> tuple[Suggestion, Suggestion]:
    """Rough figures for a guess and for its rival, which is by default the best at first sight."""
    race = _Race(position, [guess, rival or guess])

    def roughly(word: str | None) -> Suggestion:
        podium = Podium(1, INFINITE)
        race.allow_losses(podium)
        options = list(islice([Option(0, word, False)] if word else race.options(None), 10))
        race.widen(podium, lambda: options, BEAMS[:1], GLANCE_BUDGET)
        return race.suggestion(podium.lines[0])

    return roughly(guess), roughly(rival)


class _Race:
    """One position's search. It looks for safe lines until it is told to allow losses."""

    def __init__(self, position: Position, also: Sequence[str] = ()) -> None:
        self.position, self.soft = position, False
        memo_bytes = min(2**23, 2**12 * len(position.candidates[0]) ** 2)
        self.solver = Solver(position, memo_bytes=memo_bytes, also=also)
        self.budget = WEIGHTED_BUDGET if position.words.weights else EQUAL_BUDGET

    def options(self, safe: str | None) -> Iterable[Option]:
        """The guesses worth a search, the most promising first."""
        position, options = self.position, self.solver.options()
        if position.familiar and position.guesses_left == 1:
            known = familiar_words(position.words)
            options = chain([next(options)], (o for o in options if o.guess in known))
        if len(position.candidates[0]) <= 2:
            return takewhile(lambda option: option.possible, options)
        return chain([Option(0, safe, False)] if safe else [], options)

    def fill(self, podium: Podium, options: Options, safe: str | None = None) -> Sequence[Beam]:
        """Fill the podium, giving up as little safety as it takes. Says which beams finished."""

        def safely() -> Sequence[Beam]:
            if safe:
                known = [Option(0, safe, False)]
                self.widen(podium, lambda: known, BEAMS[:1], self.budget, rescue=SAFE_BUDGET)
            return self.widen(podium, options, BEAMS, self.budget, rescue=RESCUE_BUDGET)

        finished = safely()
        if not podium.lines and self.position.safest and not self.solver.stakes.likely.all():
            self.solver.soften(keep_likely=True)
            finished = safely()
        if len(podium.lines) < podium.places:
            self.allow_losses(podium)
            finished = self.widen(podium, options, BEAMS, LOSING_BUDGET)
        return finished

    def runners_up(
        self, options: Options, places: int, winner: Line, beams: Sequence[Beam]
    ) -> list[Line]:
        """The best few other lines, searched no more widely than the winner was."""
        if self.position.words.weights:
            beams = [beam._replace(first=min(beam.first, NEAR_TIES)) for beam in beams]
        podium = Podium(places, winner.total + int(MARGIN * self.solver.weight) + 1)
        self.widen(podium, options, beams, RUNNERS_UP_BUDGET)
        if len(podium.lines) < places:
            self.allow_losses(podium)
            self.widen(podium, options, beams, RISKY_BUDGET)
        return podium.lines[:places]

    def allow_losses(self, podium: Podium) -> None:
        """Let any line earn a place."""
        podium.limit = INFINITE
        if not self.soft:
            self.soft = True
            self.solver.soften()

    def widen(
        self, podium: Podium, options: Options, beams: Sequence[Beam], budget: int, rescue: int = 0
    ) -> Sequence[Beam]:
        """Search with each beam in turn, and return those that finished; at least the first.

        While no line is known, the first beam may spend `rescue` in place of the budget.
        """
        solver, start = self.solver, self.solver.work
        began, alone = start, len(list(islice(options(), 2))) == 1
        for done, beam in enumerate(beams):
            if beam.later == EXACT and solver.work - began > start + budget - solver.work:
                return beams[:done]  # It would cost more than the last beam did.
            began = solver.work
            most = max(beam.first, podium.places)
            for tried, guess in enumerate(_turns(podium, options)):
                # In hard mode the few safe guesses can be far down the list.
                desperate = rescue and not podium.lines
                if tried >= most and not desperate:
                    break
                allowance = rescue if desperate else budget
                share = allowance if alone or beam.later == EXACT else allowance // SHARE
                if podium.beta == INFINITE and not done:
                    solver.set_effort(beam.later)  # There must be something to suggest.
                else:
                    solver.set_effort(beam.later, min(start + allowance, solver.work + share))
                try:
                    line = solver.line(guess, podium.beta)
                except Halted:
                    if solver.work > start + allowance:
                        return beams[: max(done, 1)]
                    continue
                if line:
                    podium.add([line])
                    start = solver.work if desperate else start
            if podium.limit == LOSS and not podium.lines:
                break  # No wider beam would find a safe line either.
        return beams

    def suggestion(self, line: Line, proven: bool = True) -> Suggestion:
        """A line, as advice."""
        solver, position = self.solver, self.position
        lost = solver.lost(line)
        # Later advice may give up a long shot for speed, unless this line is known to be its own.
        kept = line.exact or position.safest or solver.stakes.likely.all()
        return Suggestion(
            line.guess,
            line.expected_guesses,
            line.loss_chance,
            possible=line.guess in position.candidates[0],
            quality=Quality.PROVEN if line.exact and proven else Quality.ESTIMATE,
            lost=int(lost.sum()),
            loses_likely=bool((lost & solver.stakes.likely).any()),
            certain=bool(kept and not lost.any()),
        )


def _turns(podium: Podium, options: Options) -> Iterator[str]:
    """The leaders first, as a tight mark makes the others cheap to rule out."""
    leaders = [line.guess for line in podium.lines[: podium.places]]
    yield from leaders
    yield from (o.guess for o in podium.contenders(options()) if o.guess not in leaders)
