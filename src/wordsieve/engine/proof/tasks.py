"""The jobs that a proof is made of. Threads and cluster workers run these same ones."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from wordsieve.engine.position import Position
from wordsieve.engine.search.encoded import allowed
from wordsieve.engine.search.ranking import EXACT, Line, Option
from wordsieve.engine.search.solver import Solver
from wordsieve.errors import LimitError
from wordsieve.kernels.state import LOSS
from wordsieve.kernels.table import table_bytes
from wordsieve.rules.feedback import Clue

RUNTIME_BYTES = 250 * 2**20
"""Python, Numba and the word list."""
LEAST_MEMO = 2**20


@dataclass(frozen=True)
class Report:
    """What one job found."""

    lines: tuple[Line, ...]
    nodes: int
    least_average: float = 0
    """For a group: a lower bound on its guesses a game."""


class Tasks:
    """One process's solvers for a position and the groups below it, within a memory cap."""

    def __init__(self, position: Position, memory: int, threads: int) -> None:
        self.position = position
        self._room, self._threads = memory - RUNTIME_BYTES, threads
        self._whole: Solver | None = None
        self._parked: dict[Clue, Solver] = {}
        self._parking = self._room // 4
        """The bytes left for keeping groups' tables from one beam to the next."""
        self._lock = threading.Lock()

    def survey(self) -> tuple[list[Option], int]:
        """The position's options, and its whole weight."""
        solver = self._whole_solver()
        return list(solver.options()), solver.weight

    def try_guesses(self, guesses: Sequence[str], beta: int, width: int) -> Report:
        """The lines of those guesses whose total is under beta."""
        solver = self._whole_solver()
        solver.set_effort(width)
        nodes = solver.nodes
        lines = tuple(filter(None, (solver.line(guess, beta) for guess in guesses)))
        return Report(lines, solver.nodes - nodes)

    def solve_group(self, clue: Clue, beta: int, width: int) -> Report:
        """The best line after a clue, if its total is under beta."""
        below = self.position.after(clue.word, clue.pattern)
        parked = self._parked.pop(clue, None)
        solver = parked or self._group_solver(below)
        solver.set_effort(width)
        line = solver.line(None, beta)
        report = Report((line,) if line else (), solver.nodes, solver.lower_bound() / solver.weight)
        size = solver.park()
        with self._lock:
            if width != EXACT and (parked or size <= self._parking):
                self._parked[clue] = solver
                self._parking -= 0 if parked else size
        return report

    def shorten_group(self, clue: Clue, lengths: Mapping[str, int], worst: int) -> Report:
        """A line after a clue with as low a total as these games have, and at most `worst` long."""
        self._whole = None
        below = self.position.after(clue.word, clue.pattern)
        solver = self._group_solver(replace(below, max_guesses=len(below.played) + worst))
        line = solver.line(None, min(LOSS, solver.total_of(lengths) + 1))
        return Report((line,) if line else (), solver.nodes)

    def _whole_solver(self) -> Solver:
        with self._lock:
            self._whole = self._whole or self._solver(self.position, self._room, self._threads)
            return self._whole

    def _group_solver(self, position: Position) -> Solver:
        return self._solver(position, self._room * 3 // 4 // self._threads, 1)

    def _solver(self, position: Position, room: int, threads: int) -> Solver:
        rows = len(position.candidates[0])
        spare = room - table_bytes(rows, len(allowed(position)))
        memo = max(2**12, min(spare, 2**8 * rows**2))
        return Solver(position, memo_bytes=memo, never_lose=True, threads=threads)


def check_memory(rows: int, columns: int, tables: float, memory: int) -> None:
    """Refuse a search whose tables would not fit, before it starts."""
    needed = RUNTIME_BYTES + int(tables * (table_bytes(rows, columns) + LEAST_MEMO))
    if needed > memory:
        raise LimitError(
            f"This search needs about {_size(needed)} of memory, and the cap is {_size(memory)}. "
            "Raise it with --memory, or make the search smaller with a clue or --guess."
        )


def _size(count: int) -> str:
    return f"{count / 2**30:.1f} GB" if count >= 2**30 else f"{-(-count // 2**20)} MB"
