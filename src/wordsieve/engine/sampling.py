"""Advice where the table of patterns would be too large to build.

A few of the best guess's groups are played out, which gives a curve from a group's size to its
guesses and losses. That curve then prices every group of every promising guess.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordsieve.engine.encoded import chances, guess_letters, indices
from wordsieve.engine.heuristics import Floats, ranked
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy, Suggestion
from wordsieve.engine.solver import Solver
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.rules.feedback import groups

PROBES = 1000
"""A sampled group is played with its own words and this many good splitters."""
LARGEST_SAMPLE = 5000
_SAMPLES = 12


def estimates(position: Position, top: int, guesses: Sequence[str] = ()) -> list[Suggestion]:
    """An estimate for each of these guesses or, without any, for the best few."""
    probes = ranked(position, Strategy.ENTROPY, max(top, PROBES))
    sizes, lengths, losses = _curve(position, probes)
    words, candidates = position.words, position.candidates[0]
    letters, odds = guess_letters(words), chances(words, candidates)
    answers, possible = letters[indices(words, candidates)], set(candidates)
    found = []
    for guess in guesses or probes[: max(top, 20)]:
        patterns = pattern_rows(answers, letters[indices(words, [guess])])[:, 0]
        missed = patterns != 3**words.length - 1
        size = np.log(np.bincount(patterns)[patterns])
        expected = 1 + odds @ (missed * np.interp(size, sizes, lengths))
        loss = odds @ (missed * np.interp(size, sizes, losses))
        if position.guesses_left <= 1:
            expected, loss = 1 + odds @ missed, odds @ missed
        found.append(Suggestion(guess, float(expected), min(float(loss), 1), guess in possible))
    return found if guesses else sorted(found, key=lambda s: s.expected_guesses)[:top]


def _curve(position: Position, probes: Sequence[str]) -> Floats:
    """Three rows: logs of group sizes, and the further guesses and the losses at each."""
    words = position.words
    split = groups(probes[0], position.candidates[0])
    small = {p: group for p, group in split.items() if 1 < len(group) <= LARGEST_SAMPLE}
    points = {1: (1.0, 0.0), 2: (1.5, 0.0)}
    for size in np.geomspace(3, LARGEST_SAMPLE, _SAMPLES) if small else ():
        pattern = min(small, key=lambda p: abs(np.log(len(small[p]) / size)))
        group = small[pattern]
        if len(group) not in points:
            few = replace(words, answers=tuple(group), guesses=tuple(sorted({*group, *probes})))
            solver = Solver(
                replace(position.after(probes[0], pattern), words=few), memo_bytes=2**22
            )
            solver.set_effort(1)
            if line := solver.line():
                points[len(group)] = line.expected_guesses, line.loss_chance
    curve = np.array([(np.log(size), *point) for size, point in sorted(points.items())]).T
    # Larger groups are never easier; past the largest sample, guesses grow at the average rate.
    curve = np.maximum.accumulate(curve, axis=1)
    end = np.log(len(position.candidates[0]))
    beyond = [[end], [1 + (curve[1, -1] - 1) * end / curve[0, -1]], [curve[2, -1]]]
    return np.hstack([curve, beyond])
