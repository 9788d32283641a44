"""The strategy `best` on one board: ever wider beams, up to the exact search, within a budget."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile

from wordsieve.engine.advice import effort
from wordsieve.engine.advice.effort import QUICKEST, Beam, effort_for
from wordsieve.engine.advice.standing import BATCHES
from wordsieve.engine.position import Position
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.engine.search.ranking import EXACT, BestLines, Line, Option
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import INFINITE, LOSS
from wordsieve.words.familiar import familiar_words

Options = Callable[[], Iterable[Option]]
"""The guesses to try, from the start again for each beam."""

NEAR_TIES = 60
"""The most runners-up to try on a weighted list, where light words leave thousands near a tie."""
PARTS = 4
"""Until the exact search, no guess may use more than one part in this many of a budget."""
MARGIN = 0.3
"""No safe runner-up is sought that is this many guesses behind."""


def batches(position: Position, safe: str | None = None) -> Iterator[list[Suggestion]]:
    """The best guess, and then the next best, a batch at a time.

    `safe` is a guess known to lose no word. Finding one can be the hardest part of a search.
    """
    search = _BeamSearch(position)
    listed: set[str] = set()

    def options() -> Iterator[Option]:
        return (option for option in search.options(safe) if option.guess not in listed)

    leaders = BestLines(1, LOSS)
    beams = search.fill(leaders, options, safe)
    winner, proven = leaders.lines[0], beams[-1].later == EXACT
    yield [search.suggestion(winner, proven=proven)]
    listed.add(winner.guess)
    for size in BATCHES[1:]:
        lines = search.runners_up(options, size - len(listed), winner, beams)
        listed.update(line.guess for line in lines)
        yield [search.suggestion(line) for line in lines if line.total >= winner.total]
        if not proven:
            beams = beams[:2]


def outlooks(position: Position, guesses: Sequence[str]) -> tuple[Suggestion, ...]:
    """What each of these guesses comes to. They share one budget."""
    search, leaders = _BeamSearch(position, guesses), BestLines(len(guesses), LOSS)
    search.fill(leaders, lambda: map(_given, guesses))
    lines = {line.guess: line for line in leaders.lines}
    return tuple(search.suggestion(lines[guess]) for guess in guesses)


def beside_the_best(position: Position, guess: str) -> list[Suggestion]:
    """A guess's figures and then the leaders', all from one table and equally wide beams."""
    search, leaders = _BeamSearch(position, [guess]), BestLines(1, INFINITE)
    search.allow_losses(leaders)
    beams = search.widen(
        leaders, lambda: search.options(None), effort.REVIEW_BEAMS, effort.REVIEW_BUDGET
    )
    own = BestLines(1, INFINITE)
    search.widen(own, lambda: [_given(guess)], beams, effort.REVIEW_BUDGET)
    return [search.suggestion(line) for line in (own.lines[0], *leaders.lines)]


def rough_outlooks(position: Position, guess: str, rival: str | None) -> list[Suggestion]:
    """Rough figures for a guess and for its rival, which is by default the best at first sight."""
    search = _BeamSearch(position, [guess, rival or guess])

    def roughly(word: str | None) -> Suggestion:
        leaders = BestLines(1, INFINITE)
        search.allow_losses(leaders)
        options = [_given(word)] if word else list(islice(search.options(None), QUICKEST.first))
        search.widen(leaders, lambda: options, [QUICKEST], effort.ROUGH_BUDGET)
        return search.suggestion(leaders.lines[0])

    return [roughly(guess), roughly(rival)]


class _BeamSearch:
    """One position's search. It looks for safe lines until it is told to allow losses."""

    def __init__(self, position: Position, also: Sequence[str] = ()) -> None:
        self.position, self.effort = position, effort_for(position)
        memo_bytes = min(2**23, 2**12 * len(position.candidates[0]) ** 2)
        self.solver = Solver(position, memo_bytes=memo_bytes, also=also)
        self._losses_allowed = False

    def options(self, safe: str | None) -> Iterable[Option]:
        """The guesses worth a search, the most promising first."""
        position, options = self.position, self.solver.options()
        if position.familiar and position.guesses_left == 1:
            known = familiar_words(position.words)
            options = chain([next(options)], (o for o in options if o.guess in known))
        if len(position.candidates[0]) <= 2:
            return takewhile(lambda option: option.possible, options)
        return chain([_given(safe)] if safe else [], options)

    def fill(self, leaders: BestLines, options: Options, safe: str | None = None) -> Sequence[Beam]:
        """Fill every place, giving up as little safety as it takes. Says which beams finished."""
        beams, budget = self.effort.beams, self.effort.best

        def safely() -> Sequence[Beam]:
            if safe:
                known = [_given(safe)]
                self.widen(
                    leaders, lambda: known, [QUICKEST], budget, effort.KNOWN_SAFE_LINE_BUDGET
                )
            return self.widen(leaders, options, beams, budget, effort.SAFE_LINE_BUDGET)

        finished = safely()
        if not leaders.lines and self.position.safest and not self.solver.stakes.likely.all():
            self.solver.allow_losses(keep_likely=True)
            finished = safely()
        if len(leaders.lines) < leaders.places:
            self.allow_losses(leaders)
            finished = self.widen(leaders, options, beams, effort.ALL_RISKY_BUDGET)
        return finished

    def runners_up(
        self, options: Options, places: int, winner: Line, beams: Sequence[Beam]
    ) -> list[Line]:
        """The best few other lines, searched no more widely than the winner was."""
        if self.position.words.weights:
            beams = [beam._replace(first=min(beam.first, NEAR_TIES)) for beam in beams]
        leaders = BestLines(places, winner.total + int(MARGIN * self.solver.weight) + 1)
        self.widen(leaders, options, beams, self.effort.runners_up)
        if len(leaders.lines) < places:
            self.allow_losses(leaders)
            self.widen(leaders, options, beams, effort.RISKY_RUNNERS_UP_BUDGET)
        return leaders.lines[:places]

    def allow_losses(self, leaders: BestLines) -> None:
        """Let any line earn a place."""
        leaders.limit = INFINITE
        if not self._losses_allowed:
            self._losses_allowed = True
            self.solver.allow_losses()

    def widen(
        self,
        leaders: BestLines,
        options: Options,
        beams: Sequence[Beam],
        budget: int,
        hunting_budget: int = 0,
    ) -> Sequence[Beam]:
        """Search with each beam in turn, and return those that finished; at least the first.

        With a `hunting_budget`, any number of guesses are tried within that until one has a line.
        Only then does `budget` start to count.
        """
        solver = self.solver
        start, last_beam_cost = solver.work, 0
        several_options = len(list(islice(options(), 2))) != 1
        for done, beam in enumerate(beams):
            work_left = start + budget - solver.work
            if beam.later == EXACT and self.effort.exact_cost * last_beam_cost > work_left:
                return beams[:done]
            beam_start = solver.work
            parts = PARTS if several_options and beam.later != EXACT else 1
            for tried, guess in enumerate(_leaders_first(leaders, options)):
                # In hard mode the few safe guesses can be far down the list.
                hunting = hunting_budget > 0 and not leaders.lines
                if tried >= max(beam.first, leaders.places) and not hunting:
                    break
                allowance = hunting_budget if hunting else budget
                deadline = start + allowance
                if leaders.beta == INFINITE and done == 0:
                    solver.set_effort(beam.later)  # There must be something to suggest.
                else:
                    solver.set_effort(beam.later, min(deadline, solver.work + allowance // parts))
                try:
                    line = solver.line(guess, leaders.beta)
                except Halted:
                    if solver.work > deadline:
                        return beams[: max(done, 1)]
                    continue
                if line:
                    leaders.add([line])
                    if hunting:
                        start = solver.work
            if leaders.limit == LOSS and not leaders.lines:
                break  # No wider beam would find a safe line either.
            last_beam_cost = solver.work - beam_start
        return beams

    def suggestion(self, line: Line, proven: bool = True) -> Suggestion:
        """A line, as advice."""
        position, likely = self.position, self.solver.stakes.likely
        lost = self.solver.lost(line)
        # Later advice may give up a rare word for speed, unless this line is known to be its own.
        doubts = Doubt.unless_exact(line.exact and proven)
        if not (line.exact or position.safest or likely.all()):
            doubts |= Doubt.OTHER_PLAY
        return Suggestion(
            line.guess,
            line.expected_guesses,
            line.loss_chance,
            possible=line.guess in position.candidates[0],
            doubts=doubts,
            lost=int(lost.sum()),
            loses_likely=bool((lost & likely).any()),
        )


def _given(guess: str) -> Option:
    """A guess that must be tried, whatever its bound."""
    return Option(bound=0, guess=guess, possible=False)


def _leaders_first(leaders: BestLines, options: Options) -> Iterator[str]:
    """A good line makes the other guesses cheap to rule out."""
    leading = [line.guess for line in leaders.lines[: leaders.places]]
    yield from leading
    yield from (o.guess for o in leaders.contenders(options()) if o.guess not in leading)
