"""Rebuild src/wordsieve/engine/proof/safe_book.json: python scripts/build_safe_book.py [MODE...]

It takes some minutes of one core for each mode. In hard mode a first pass, which counts lost
words alike, chooses the words to give up. Then both modes seek speed under the shipped weights.
"""

import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordsieve.engine.advice.book import shipped_weights
from wordsieve.engine.position import Position
from wordsieve.engine.proof import safe_book
from wordsieve.engine.proof.provers import games_of
from wordsieve.engine.search.ranking import Line
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.files import write_whole
from wordsieve.kernels.state import INFINITE, LOSS
from wordsieve.rules.feedback import feedback, groups
from wordsieve.rules.modes import Mode

BOOK = Path(safe_book.__file__).with_name("safe_book.json")
OPENERS = {Mode.NORMAL: "trace", Mode.HARD: "clamp"}
"""Well-known words. `optimal --guarantee --guess WORD` tells which others would do."""
WIDTHS = (1, 3, 10, 30, 100)
BUDGET = 50_000_000
"""The work for one group, after which it keeps its best line."""


def best_line(solver: Solver) -> Line:
    """The best line of ever wider beams that loses no protected word."""
    best = None
    for width in WIDTHS:
        solver.set_effort(width, BUDGET if best else INFINITE)
        try:
            best = solver.line(None, best.total if best else LOSS) or best
        except Halted:
            break
        if best is None:
            sys.exit("This opener loses a word that it must not.")
    assert best
    return best


def given_up(position: Position) -> set[str]:
    """As few unlikely words as the beams can find, without which the rest can be won."""
    words = position.words
    alike = replace(words, weights=dict.fromkeys(words.answers, 1))
    solver = Solver(replace(position, words=alike), memo_bytes=2**26, threads=1)
    lost = solver.lost(best_line(solver))
    return {word for word, gone in zip(solver.candidates, lost, strict=True) if gone}


def node(games: Iterable[tuple[str, ...]], candidates: list[str]) -> list[Any]:
    """The book's form of games that start alike."""
    below: dict[str, list[tuple[str, ...]]] = {}
    for guess, *rest in games:
        if rest:
            below.setdefault(feedback(guess, rest[-1]), []).append(tuple(rest))
    split = groups(guess, candidates)
    return [guess, {p: node(below[p], split[p]) for p in sorted(below) if len(split[p]) > 1}]


def strategy(mode: Mode) -> list[Any]:
    words, opener = shipped_weights(), OPENERS[mode]
    games: list[tuple[str, ...]] = []
    for pattern, group in groups(opener, words.answers).items():
        if len(group) > 1:
            position = Position.of(words, mode=mode).after(opener, pattern)
            lost = set() if mode is Mode.NORMAL else given_up(position)
            kept = replace(words, answers=tuple(word for word in group if word not in lost))
            solver = Solver(
                replace(position, words=kept), memo_bytes=2**26, never_lose=True, threads=1
            )
            games += games_of(words, best_line(solver), opener).values()
            print(mode, pattern, len(group), *sorted(lost), flush=True)
    return node(games, list(words.answers))


def main(modes: list[str]) -> None:
    for mode in map(Mode, modes):
        fresh = {mode: strategy(mode)}
        book = json.loads(BOOK.read_text("ascii")) | fresh
        write_whole(BOOK, json.dumps(book, separators=(",", ":"), sort_keys=True) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:] or list(OPENERS))
