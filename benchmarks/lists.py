"""Play a site's answers on one of our lists: python benchmarks/lists.py LIST FILE [LIST FILE ...]

Each file has one answer a line. A game follows the default advice, and is lost if the list lacks
its answer.
"""

import argparse
import statistics
import time
from pathlib import Path

from timing import heading, row

import wordsieve
from wordsieve.rules.feedback import Clue, feedback

GUESSES = 6


class Player:
    """Follows the advice, and times each position that it has not met before."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds: list[float] = []
        self._advised: dict[tuple[Clue, ...], str | None] = {}

    def guesses(self, answer: str) -> int | None:
        """The length of a game, or None if it is lost."""
        clues: tuple[Clue, ...] = ()
        while len(clues) < GUESSES and (guess := self._advice(clues)):
            clues += (Clue(guess, feedback(guess, answer)),)
            if guess == answer:
                return len(clues)
        return None

    def _advice(self, clues: tuple[Clue, ...]) -> str | None:
        if clues not in self._advised:
            began = time.process_time()
            suggestions = wordsieve.suggest(clues, self.name).suggestions
            self.seconds.append(time.process_time() - began)
            self._advised[clues] = suggestions[0].word if suggestions else None
        return self._advised[clues]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", metavar="LIST FILE")
    pairs = parser.parse_args().pairs
    heading("List", "Words", "Answers", "Lacking", "Lost", "Guesses a win", "Median turn, CPU ms")
    for name, file in zip(pairs[::2], pairs[1::2], strict=True):
        words, player = wordsieve.load_list(name), Player(name)
        answers = [words.word(text) for text in Path(file).read_text("utf-8").split()]
        won = list(filter(None, map(player.guesses, answers)))
        row(
            f"`{name}`",
            f"{len(words.answers):,}",
            f"{len(answers):,}",
            f"{sum(answer not in words for answer in answers) / len(answers):.1%}",
            f"{1 - len(won) / len(answers):.1%}",
            f"{statistics.mean(won):.2f}",
            f"{1000 * statistics.median(player.seconds):.1f}",
        )


if __name__ == "__main__":
    main()
