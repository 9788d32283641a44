"""The jobs that a proof is made of. Threads and cluster workers run these same ones."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from wordsieve.engine.position import Position
from wordsieve.engine.search.encoded import allowed
from wordsieve.engine.search.pairs import PairSolver
from wordsieve.engine.search.ranking import EXACT, Line, Option
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.errors import LimitError
from wordsieve.kernels.state import LOSS
from wordsieve.kernels.table import table_bytes
from wordsieve.rules.feedback import Clue
from wordsieve.settings import setting

RUNTIME_BYTES = 250 * 2**20
"""Python, LLVM and the word list."""
LEAST_MEMO = 2**20
_MOST_MEMO = 2**28
_WORTH_SCREENING = 80
"""Smaller batches hold promising guesses, of which a screen drops few."""
_THOROUGH_ROWS = range(500, 5000)
"""With fewer, a search is short anyway. With more, it ends only at a time limit."""

Clues = tuple[Clue, ...]


@dataclass(frozen=True)
class Report:
    """What one job found."""

    lines: tuple[Line, ...]
    nodes: int
    least_average: float = 0
    """For a group: a lower bound on its guesses a game."""
    refuted: tuple[str, ...] = ()
    """The guesses that cannot always win in time."""


class Tasks:
    """One process's solvers for a position and the groups below it, within a memory cap."""

    def __init__(self, position: Position, memory: int, threads: int) -> None:
        self.position = position
        self._room, self._threads = memory - RUNTIME_BYTES, threads
        self._whole: dict[int, PairSolver] = {}
        """The solver of the whole position, under its number of guesses."""
        self._kept: dict[Clues, Solver] = {}
        """Groups' solvers, whose tables serve from one beam to the next."""
        self._room_to_keep = self._room // 4
        self._lock = threading.Lock()

    def survey(self, left: int) -> tuple[list[Option], int]:
        """The position's options, and its whole weight."""
        solver = self._whole_solver(left)
        return list(solver.options()), solver.weight

    def try_guesses(self, guesses: Sequence[str], beta: int, width: int) -> Report:
        """The lines of those guesses whose total is under beta."""
        solver = self._whole_solver(self.position.guesses_left)
        solver.set_effort(width)
        nodes = solver.nodes
        screened = beta < LOSS and len(guesses) >= _WORTH_SCREENING
        hopeful = solver.survivors(guesses, beta) if screened else guesses
        lines = tuple(filter(None, (solver.line(guess, beta) for guess in hopeful)))
        return Report(lines, solver.nodes - nodes)

    def partners(self, first: str, surcharge: int, count: int) -> list[tuple[int, str]]:
        """The most promising words to play blind after this one, with their rough costs."""
        return self._whole_solver(self.position.guesses_left).partners(first, surcharge, count)

    def price_pairs(self, pairs: Sequence[tuple[str, str]]) -> list[float | None]:
        """The least average after each pair, if it need lose no word."""
        solver = self._whole_solver(self.position.guesses_left)
        return [solver.average_after(*pair) for pair in pairs]

    def win_with(self, guesses: Sequence[str], left: int, budget: int) -> Report:
        """A line that always wins in time, from the first guess that shows one within budget."""
        solver = self._whole_solver(left)
        nodes, refuted = solver.nodes, []
        for guess in guesses:
            solver.set_effort(1, solver.work + budget)
            with suppress(Halted):
                if solver.certain(guess):
                    solver.set_effort(1)
                    return Report((solver.certain_line(guess),), solver.nodes - nodes)
                refuted.append(guess)
        return Report((), solver.nodes - nodes, refuted=tuple(refuted))

    def win_group(self, clues: Clues, left: int) -> Report:
        """A line after these clues that always wins in time, if there is one."""
        solver = self._group_solver(clues, left)
        guess = solver.certain()
        return Report((solver.certain_line(guess),) if guess else (), solver.nodes)

    def solve_group(self, clues: Clues, beta: int, width: int) -> Report:
        """The best line after these clues, if its total is under beta."""
        kept = self._kept.pop(clues, None)
        solver = kept or self._group_solver(clues, self.position.guesses_left - len(clues))
        solver.set_effort(width)
        line = solver.line(None, beta)
        report = Report((line,) if line else (), solver.nodes, solver.lower_bound() / solver.weight)
        size = solver.free_scratch()
        with self._lock:
            if width != EXACT and (kept or size <= self._room_to_keep):
                self._kept[clues] = solver
                self._room_to_keep -= 0 if kept else size
        return report

    def shorten_group(self, clues: Clues, lengths: Mapping[str, int], worst: int) -> Report:
        """A line after the clues with as low a total as these games, and at most `worst` long."""
        self._whole.clear()
        solver = self._group_solver(clues, worst)
        line = solver.line(None, min(LOSS, solver.total_of(lengths) + 1))
        return Report((line,) if line else (), solver.nodes)

    def _whole_solver(self, left: int) -> PairSolver:
        with self._lock:
            if left not in self._whole:
                self._whole.clear()
                self._whole[left] = self._solver((), left, self._room, self._threads)
            return self._whole[left]

    def _group_solver(self, clues: Clues, left: int) -> Solver:
        return self._solver(clues, left, self._room * 3 // 4 // self._threads, 1)

    def _solver(self, clues: Clues, left: int, room: int, threads: int) -> PairSolver:
        rows_so_far = (*self.position.clues, *clues)
        position = replace(
            self.position, boards=(rows_so_far,), max_guesses=len(rows_so_far) + left
        )
        rows = len(position.candidates[0])
        spare = room - table_bytes(rows, len(allowed(position)))
        useful = (64 if clues else 32) * max(rows, 64) ** 2
        memo = max(2**12, min(spare, useful, _MOST_MEMO))
        thorough = not clues and rows in _THOROUGH_ROWS
        return PairSolver(
            position, memo_bytes=memo, never_lose=True, threads=threads, thorough=thorough
        )


def check_memory(rows: int, columns: int, tables: float, memory: int) -> None:
    """Refuse a search whose tables would not fit, before it starts."""
    needed = RUNTIME_BYTES + int(tables * (table_bytes(rows, columns) + LEAST_MEMO))
    if needed > memory:
        raise LimitError(
            f"This search needs about {_size(needed)} of memory, and the cap is {_size(memory)}. "
            f"Try {setting('memory')}, or make the search smaller with a clue or "
            f"{setting('guess')}."
        )


def _size(count: int) -> str:
    return f"{count / 2**30:.1f} GB" if count >= 2**30 else f"{-(-count // 2**20)} MB"
