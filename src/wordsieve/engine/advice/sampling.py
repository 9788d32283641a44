"""Advice where the table of patterns would be too large to build.

A few of the best guess's groups are played out, which gives a curve from a group's size to its
guesses and losses. That curve then prices every group of every promising guess.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from wordsieve.engine.advice.standing import BATCHES, score
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy, Suggestion
from wordsieve.engine.scoring.heuristics import ranked
from wordsieve.engine.search.encoded import chances, guess_letters, indices
from wordsieve.engine.search.solver import Solver
from wordsieve.kernels.groups import Floats
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.rules.feedback import Pattern, groups
from wordsieve.words.familiar import familiar_words

PROBES = 3000
"""A sampled group is played with its own words and about this many others."""
LARGEST_SAMPLE = 4096


def batches(position: Position) -> Iterator[list[Suggestion]]:
    """The most promising guesses, a batch at a time. The first batch has the best."""
    promising = ranked(position, Strategy.ENTROPY, BATCHES[-1])
    curve = _curve(position, promising[0])
    for guesses in (promising[: BATCHES[-2]], promising[BATCHES[-2] :]):
        yield sorted(_priced(position, guesses, curve), key=partial(score, position))


def estimates(position: Position, guesses: Sequence[str]) -> list[Suggestion]:
    """An estimate for each of these guesses."""
    return _priced(position, guesses, _curve(position, ranked(position, Strategy.ENTROPY, 1)[0]))


def _priced(position: Position, guesses: Sequence[str], curve: Floats) -> list[Suggestion]:
    sizes, lengths, losses = curve
    words, candidates = position.words, position.candidates[0]
    letters, odds = guess_letters(words), chances(words, candidates)
    answers, possible = letters[indices(words, candidates)], set(candidates)
    found = []
    for guess in guesses:
        patterns = pattern_rows(answers, letters[indices(words, [guess])])[:, 0]
        missed = patterns != 3**words.length - 1
        size = np.log(np.bincount(patterns)[patterns])
        expected = 1 + odds @ (missed * np.interp(size, sizes, lengths))
        loss = odds @ (missed * np.interp(size, sizes, losses))
        if position.guesses_left <= 1:
            expected, loss = 1 + odds @ missed, odds @ missed
        found.append(Suggestion(guess, float(expected), min(float(loss), 1), guess in possible))
    return found


def _curve(position: Position, guess: str) -> Floats:
    """Three rows: logs of group sizes, and the further guesses and the losses at each."""
    bands: dict[int, list[tuple[Pattern, list[str]]]] = {}
    for pattern, group in groups(guess, position.candidates[0]).items():
        if 2 < len(group) <= LARGEST_SAMPLE:
            bands.setdefault(len(group).bit_length(), []).append((pattern, group))
    pair_loss = 0.5 if position.guesses_left == 2 else 0
    points = [np.array([0, 1, 0]), np.array([np.log(2), 1.5, pair_loss])]
    for bits, band in sorted(bands.items()):
        # Small groups vary most and cost least, so more of them are played.
        count = min(len(band), 16, 1 + (LARGEST_SAMPLE >> bits))
        played = [
            _played(position.after(guess, p), g) for p, g in band[:: len(band) // count][:count]
        ]
        points.append(np.mean(played, axis=0))
    # Past the largest sample, guesses go on growing at their average rate.
    (size, length, loss), end = points[-1], np.log(len(position.candidates[0]))
    return np.array([*points, [end, 1 + (length - 1) * end / size, loss]]).T


def _played(position: Position, group: Sequence[str]) -> tuple[float, float, float]:
    words = position.words
    known = sorted(familiar_words(words)) if position.familiar else words.guesses
    probes = known[:: 1 + len(known) // PROBES]
    few = replace(words, answers=tuple(group), guesses=tuple(sorted({*group, *probes})))
    solver = Solver(replace(position, words=few, familiar=False), memo_bytes=2**20)
    solver.allow_losses()
    solver.set_effort(1)
    line = solver.line()
    assert line is not None
    return np.log(len(group)), line.expected_guesses, line.loss_chance
