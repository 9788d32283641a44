"""The two shapes of proof: a fixed guess group by group, or every guess in turn.

Both find good trees with narrow beams first. That gives a result to fall back on, and the exact
search a mark to beat.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from wordsieve.engine.position import Position
from wordsieve.engine.proof.dispatcher import Dispatcher
from wordsieve.engine.proof.opening import Games, Opening
from wordsieve.engine.proof.tasks import Tasks
from wordsieve.engine.results import Progress
from wordsieve.engine.search.ranking import EXACT, NO_WORD, BestLines, Line, Option
from wordsieve.kernels.state import LOSS
from wordsieve.words.wordlist import WordList

SMALL_GROUP = 20
"""Up to this size a group is proven at once."""
HUGE_GROUP = 400
"""Past this size a proof may never end, so wider beams come first."""
_WIDTHS, _HUGE_GROUP_WIDTHS = (1, 3, EXACT), (1, 3, 12, 50, 200, EXACT)
BATCH = 256
"""The most guesses in a job. They share passes over the table: see `kernels/screen.py`."""
MOST_TREES = 50
"""A ranking keeps the games of this many places, and of the rest only the figures."""


def games_of(words: WordList, line: Line, *before: str) -> Games:
    """A line's games, each after the given guesses."""
    played = ([words.guesses[i] for i in game if i != NO_WORD] for game in line.games.tolist())
    return {game[-1]: (*before, *game) for game in played}


def _stage(width: int) -> str:
    if width == EXACT:
        return "Proving"
    return "Finding a good tree" if width <= 3 else f"Finding a better tree (beam {width})"


def _tidy(position: Position, total: float) -> float:
    """A sum of averages, without its rounding error where totals are whole."""
    return total if position.words.weights else round(total)


class FixedGuess:
    """The groups of an opening are separate problems, each with a small table of its own."""

    def __init__(self, position: Position, opening: Opening) -> None:
        self.position, self.opening, self.proven = position, opening, False
        self.groups = opening.groups
        weight = position.words.weight
        self._weights = {p: sum(map(weight, group)) for p, group in self.groups.items()}
        self._least = dict.fromkeys(self.groups, 1.0)
        """A lower bound on each group's average."""
        self._lines: dict[str, Line] = {}
        # A lone word needs no search, only one more guess.
        self._open = [pattern for pattern, group in self.groups.items() if len(group) > 1]
        shortest = opening.games()
        self._hopeless = position.guesses_left < max(map(len, shortest.values()))
        self._base = sum(
            weight(w) * len(game[: len(opening.words)]) for w, game in shortest.items()
        )

    def prove(self, dispatcher: Dispatcher) -> None:
        """Search until every group is solved, or one has no strategy."""
        ledger = dispatcher.ledger
        self._lines = ledger.lines
        if self._hopeless:
            self.proven = True
            return
        huge = any(len(group) > HUGE_GROUP for group in self.groups.values())
        for width in _HUGE_GROUP_WIDTHS if huge else _WIDTHS:
            waiting = [pattern for pattern in self._open if pattern not in ledger.settled]
            if width == 1:
                waiting.reverse()  # A small group with no strategy ends the search soonest.
            done = set(self._open).difference(waiting)
            dispatcher.progress = partial(self._progress, width, done)
            widths = {p: width if len(self.groups[p]) > SMALL_GROUP else EXACT for p in waiting}
            work = ((p, (self.opening.clues(p), self._beta(p), widths[p])) for p in waiting)
            for pattern, report in dispatcher.run(Tasks.solve_group, work):
                ledger.nodes += report.nodes
                self._least[pattern] = report.least_average
                self._lines.update((pattern, line) for line in report.lines)
                done.add(pattern)
                # Even a narrow beam finds a safe line if there is one.
                if pattern not in self._lines:
                    self._hopeless = self.proven = True
                    return
                if widths[pattern] == EXACT:
                    ledger.settled.add(pattern)
        self.proven = True

    def strategies(self) -> list[Games]:
        """The best strategy so far, if every group has one."""
        if not self._complete():
            return []
        games = self.opening.games()
        for line in self._lines.values():
            games |= games_of(self.position.words, line, *self.opening.words)
        return [games]

    def lower_bound(self) -> float:
        """No strategy with this guess has a lower total."""
        solved = {p: line.expected_guesses for p, line in self._lines.items() if line.exact}
        return self._total(self._least | solved)

    def _complete(self) -> bool:
        return not self._hopeless and len(self._lines) == len(self._open)

    def _total(self, averages: dict[str, float]) -> float:
        return self._base + sum(self._weights[p] * average for p, average in averages.items())

    def _beta(self, pattern: str) -> int:
        return self._lines[pattern].total + 1 if pattern in self._lines else LOSS

    def _progress(self, width: int, done: set[str]) -> Progress:
        found = {p: line.expected_guesses for p, line in self._lines.items()}
        best = _tidy(self.position, self._total(self._least | found)) if self._complete() else None
        words_done, words = (sum(len(self.groups[p]) for p in some) for some in (done, self._open))
        bound = _tidy(self.position, self.lower_bound())
        return Progress(_stage(width), words_done, words, str(self.opening), best, bound)


class EveryGuess:
    """Each guess either earns a place among the best, or is shown to cost too much."""

    def __init__(self, position: Position, top: int) -> None:
        self.position, self.proven = position, False
        self._leaders = BestLines(top, LOSS)
        self._options: list[Option] = []
        self._settled: set[str] = set()
        self._unit = 0.0
        """One of the solver's whole weights, in the list's own."""

    def prove(self, dispatcher: Dispatcher) -> None:
        """Search until no guess that is left could earn a place."""
        ledger, leaders, top = dispatcher.ledger, self._leaders, self._leaders.places
        self._settled = ledger.settled
        leaders.add(ledger.lines.values())
        if (left := self.position.guesses_left) > 0:
            ((_, (self._options, weight)),) = dispatcher.run(Tasks.survey, [(None, (left,))])
            self._unit = self.position.weight / weight
        guesses_by_width = {1: top + 3, 3: 2 * top + 20, EXACT: len(self._options)}
        for width, count in guesses_by_width.items():
            options = self._options[:count]
            done = self._settled if width == EXACT else set(self._settled)
            dispatcher.progress = partial(self._progress, width, done, len(options))
            work = ((guesses, (guesses, leaders.beta, width)) for guesses in self._batches(options))
            for guesses, report in dispatcher.run(Tasks.try_guesses, work):
                leaders.add(report.lines)
                leaders.forget_games(MOST_TREES)
                ledger.lines = {line.guess: line for line in leaders.lines}
                ledger.nodes += report.nodes
                done.update(guesses)
        self.proven = True

    def strategies(self) -> list[Games]:
        """The best strategies so far, with any that tie for the last place."""
        return [games_of(self.position.words, line) for line in self._leaders.lines[:MOST_TREES]]

    def also_ran(self) -> list[Line]:
        """The lines after those."""
        return self._leaders.lines[MOST_TREES:]

    def lower_bound(self) -> float:
        """No strategy has a lower total."""
        least = next((o.bound for o in self._options if o.guess not in self._settled), LOSS)
        best = self._leaders.lines[0].total if self._leaders.lines else LOSS
        return max(self.position.weight, min(least, best) * self._unit)

    def _batches(self, options: list[Option]) -> Iterator[list[str]]:
        """The guesses still to try. The leaders go first, and promising ones go alone."""
        leading = [line.guess for line in self._leaders.lines]
        others = (o.guess for o in self._leaders.contenders(options) if o.guess not in leading)
        guesses = (guess for guess in chain(leading, others) if guess not in self._settled)
        for sent, guess in enumerate(guesses):
            size = min(BATCH, 1 + sent**2 // 50)
            yield [guess, *islice(guesses, size - 1)]

    def _progress(self, width: int, done: set[str], count: int) -> Progress:
        lines = self._leaders.lines
        guess, best = (lines[0].guess, lines[0].total * self._unit) if lines else (None, None)
        return Progress(
            _stage(width), min(len(done), count), count, guess, best, self.lower_bound()
        )
