"""Fit the constants of engine/par.py to real players: python scripts/fit_par.py CROWD.csv

The file has a row for each puzzle, in order of date, with the columns `word` and `in1` to `in6`:
the percentage of players who won on each turn. The earlier half is fitted, and the later half is
kept for the test. It takes a few minutes.
"""

import argparse
import csv
from functools import cache
from pathlib import Path

import numpy as np

from wordsieve.engine.par import PLAYERS, Correction, Habits, Numbers, corrected, crowd_of
from wordsieve.library.lists import load_list
from wordsieve.words.wordlist import WordList

TURNS = 6
START = (*Habits(-0.3, -0.2, 2.5, -1.5), *Correction(0.7, -1, 0.4, 0.2, 0, 0))
STEPS = (*Habits(0.3, 0.3, 1, 0.5), *Correction(*[0.01] * 6))
"""The simulation is noisy, so the effect of a habit is measured over a wide step."""
ROUNDS = 2


def read(path: Path) -> tuple[tuple[str, ...], Numbers]:
    """The answers, and the share of players who had won each of them by each turn."""
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    percentages = [[float(row[f"in{turn + 1}"]) for turn in range(TURNS)] for row in rows]
    return tuple(row["word"] for row in rows), np.cumsum(percentages, axis=1).clip(0, 100) / 100


def split(constants: Numbers) -> tuple[Habits, Correction]:
    numbers, habits = constants.tolist(), len(Habits._fields)
    return Habits(*numbers[:habits]), Correction(*numbers[habits:])


@cache
def simulated(words: WordList, answer: str, habits: Habits) -> tuple[Numbers, Numbers]:
    crowd = crowd_of(words, habits)
    return crowd.simulate(answer, TURNS, PLAYERS), crowd.traits(answer)


def predicted(
    words: WordList, answers: tuple[str, ...], constants: Numbers, drift: float = 0
) -> Numbers:
    """The shares who win by each turn. `drift` is how far the shift rises to the last puzzle."""
    habits, correction = split(constants)
    shifts = correction.shift - np.linspace(drift, 0, len(answers))
    return np.array(
        [
            corrected(*simulated(words, answer, habits), correction._replace(shift=shift))
            for answer, shift in zip(answers, shifts, strict=True)
        ]
    )


def fitted(words: WordList, answers: tuple[str, ...], won: Numbers) -> Numbers:
    """The constants with the least squared error in the shares, by the Gauss-Newton method.

    Players got better over time. That drift is fitted too, as the last unknown, so that the
    constants describe the players of the latest puzzle.
    """

    def errors(unknowns: Numbers) -> Numbers:
        return (predicted(words, answers, unknowns[:-1], unknowns[-1]) - won).ravel()

    unknowns = np.array([*START, 0])
    for _ in range(ROUNDS):
        slopes = [
            (errors(unknowns + step) - errors(unknowns - step)) / (2 * step.sum())
            for step in np.diag([*STEPS, 0.01])
        ]
        unknowns -= np.linalg.lstsq(np.transpose(slopes), errors(unknowns))[0]
    return unknowns[:-1].round(2)


def figures(guessed: Numbers, won: Numbers) -> str:
    ours, real = TURNS + 1 - guessed.sum(axis=1), TURNS + 1 - won.sum(axis=1)
    points = 100 * abs(guessed - won)[:, 2:5].mean()
    return (
        f"correlation {np.corrcoef(ours, real)[0, 1]:.3f}, "
        f"mean error {abs(ours - real).mean():.3f} guesses, "
        f"share who win within 3, 4 and 5 off by {points:.1f} points"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("csv", type=Path)
    answers, won = read(parser.parse_args().csv)
    words, half = load_list("nyt", history=False), len(answers) // 2
    constants = fitted(words, answers[:half], won[:half])
    print(*split(constants), sep="\n")
    guessed = predicted(words, answers, constants)
    print("Earlier half, fitted:", figures(guessed[:half], won[:half]))
    print("Later half, held out:", figures(guessed[half:], won[half:]))


if __name__ == "__main__":
    main()
