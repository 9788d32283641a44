"""Prints the advice on 200 seeded positions, to compare one platform with another."""

import json
import random
import sys
from itertools import islice

import wordsieve

KINDS = [("nyt", "normal", 1)] * 3 + [("nyt", "hard", 1), ("original", "hard", 1)] * 2
KINDS += [("original", "normal", 1), ("original", "normal", 2), ("nyt", "normal", 4)]


def positions():
    dice = random.Random(0)
    common = wordsieve.load_list("original").answers
    for number in range(200):
        name, mode, boards = KINDS[number % len(KINDS)]
        answers = dice.sample(common, boards)
        rows = ["slate", *dice.sample(common, 1 if boards > 1 or number % 7 else 0)]
        clues = [f"{row}:{','.join(wordsieve.feedback(row, a) for a in answers)}" for row in rows]
        yield name, mode, clues


def advice(count):
    for name, mode, clues in islice(positions(), count):
        found = wordsieve.suggest(clues, name, mode=mode, top=3).suggestions
        yield [*clues, *(f"{one.word} {one.expected_guesses or 0:.9f}" for one in found)]


if __name__ == "__main__":
    print(json.dumps(list(advice(int(sys.argv[1])))))
