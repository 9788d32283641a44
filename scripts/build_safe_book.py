"""Rebuild the book of safest strategies: python scripts/build_safe_book.py [MODE...]

It takes a few minutes of one core. Lines are as quick as the beams can make them under the shipped
weights. In hard mode a first search, which counts lost words alike, chooses those to give up.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordsieve.engine import books
from wordsieve.engine.position import Position
from wordsieve.engine.proof import safe_book
from wordsieve.engine.proof.provers import games_of
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import INFINITE, LOSS
from wordsieve.rules.feedback import feedback, groups
from wordsieve.rules.modes import Mode

OPENERS = {Mode.NORMAL: "trace", Mode.HARD: "chomp"}
"""Well-known words. `optimal --guarantee --guess WORD` tells which others would do."""
WIDTHS = (3, 10, 30, 100)
BUDGET = 50_000_000
"""The work for one group, after which it keeps its best line."""
LARGE = 150
"""A larger group that loses words is split, and each part gets a budget of its own."""

Game = tuple[str, ...]


def won_games(position: Position, *, never_lose: bool, budget: int = INFINITE) -> list[Game]:
    """The games won by the best line of ever wider beams. The first beam has this budget."""
    solver = Solver(position, memo_bytes=2**26, never_lose=never_lose, threads=1)
    solver.set_effort(1, budget)
    if (best := solver.line(None, LOSS)) is None:
        sys.exit("This opener loses a word that it must not.")
    with suppress(Halted):
        for width in WIDTHS:
            solver.set_effort(width, BUDGET)
            best = solver.line(None, best.total) or best
    won = replace(best, games=best.games[~solver.lost(best)])
    return list(games_of(position.words, won).values())


def least_lost(position: Position) -> list[Game]:
    """Games that lose no likely word, and as few others as the beams can find."""
    words, candidates = position.words, position.candidates[0]
    alike = replace(words, weights=dict.fromkeys(words.answers, 1))
    games = won_games(replace(position, words=alike), never_lose=False)
    if len(games) < len(candidates) > LARGE:
        return after(position, games[0][0])
    kept = replace(words, answers=tuple(sorted(game[-1] for game in games)))
    with suppress(Halted):
        games = won_games(replace(position, words=kept), never_lose=True, budget=BUDGET)
    return games


def after(position: Position, guess: str) -> list[Game]:
    """The games that start with this guess."""
    games: list[Game] = []
    for pattern, group in groups(guess, position.candidates[0]).items():
        below = position.after(guess, pattern)
        if group == [guess]:
            games.append((guess,))
        elif position.mode is Mode.NORMAL:
            games += ((guess, *game) for game in won_games(below, never_lose=True))
        else:
            games += ((guess, *game) for game in least_lost(below))
    return games


def node(games: Iterable[Game], candidates: list[str]) -> list[Any]:
    """The book's form of games that start alike."""
    below: dict[str, list[Game]] = {}
    for guess, *rest in games:
        if rest:
            below.setdefault(feedback(guess, rest[-1]), []).append(tuple(rest))
    split = groups(guess, candidates)
    return [guess, {p: node(below[p], split[p]) for p in sorted(below) if len(split[p]) > 1}]


def strategy(start: Position) -> list[Any]:
    games = after(start, OPENERS[start.mode])
    print(start.mode, "loses", len(start.candidates[0]) - len(games), flush=True)
    return node(games, list(start.candidates[0]))


def main(modes: list[str]) -> None:
    starts = [Position.of(books.shipped_weights(), mode=mode) for mode in OPENERS]
    old, entries = books.read(safe_book.BOOK), {}
    for start in starts:
        key = books.key(safe_book.bare(start))
        entries[key] = strategy(start) if start.mode in modes or key not in old else old[key]
    books.write(safe_book.BOOK, entries)


if __name__ == "__main__":
    main(sys.argv[1:] or list(OPENERS))
