"""Prints how often one long kernel call asked its stop, and how the call ended."""

from tests.samples import position
from wordsieve import work
from wordsieve.engine.search.solver import Solver

asked = []
with work.until(work.Stop()) as stop:
    solver = Solver(position("original"), memo_bytes=2**20)
    stop.watch = lambda: asked.append(solver.work) or len(asked) == 20
    try:
        solver.line()
    except work.Cancelled:
        print("cancelled", len(set(asked)))
