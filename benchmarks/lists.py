"""Play a site's answers on one of our lists: python benchmarks/lists.py LIST FILE [LIST FILE ...]

Each file has one answer a line. A game follows the default advice, and is lost if the list lacks
its answer. With --accepted, a file of the guesses that the site takes, it also counts the advised
words that the site would refuse.
"""

import argparse
import statistics
import time
from pathlib import Path

from timing import heading, row

import wordsieve
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.words.wordlist import WordList

GUESSES = 6


class Player:
    """Follows the advice, and times each position that it has not met before."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds: list[float] = []
        self._advised: dict[tuple[Clue, ...], str | None] = {}

    def game(self, answer: str) -> list[str]:
        """The guesses of one game. The last is the answer, unless the game is lost."""
        clues: tuple[Clue, ...] = ()
        while len(clues) < GUESSES and (guess := self._advice(clues)):
            clues += (Clue(guess, feedback(guess, answer)),)
            if guess == answer:
                break
        return [clue.word for clue in clues]

    def _advice(self, clues: tuple[Clue, ...]) -> str | None:
        if clues not in self._advised:
            began = time.process_time()
            suggestions = wordsieve.suggest(clues, self.name).suggestions
            self.seconds.append(time.process_time() - began)
            self._advised[clues] = suggestions[0].word if suggestions else None
        return self._advised[clues]


def print_refusals(words: WordList, games: list[list[str]], file: Path) -> None:
    """How far a list and its advice agree with the guesses that a site accepts."""
    accepted = set(map(words.word, file.read_text("utf-8").split()))
    refused = sum(guess not in accepted for game in games for guess in game)
    print(f"\nThe site refuses {100 * refused / len(games):.1f} advised words in 100 games.")
    print(
        f"We accept {sum(word in words for word in accepted) / len(accepted):.1%} of its guesses."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", metavar="LIST FILE")
    parser.add_argument("--accepted", type=Path, metavar="FILE")
    options = parser.parse_args()
    pairs = options.pairs
    heading("List", "Words", "Answers", "Lacking", "Lost", "Guesses a win", "Median turn, CPU ms")
    for name, file in zip(pairs[::2], pairs[1::2], strict=True):
        words, player = wordsieve.load_list(name), Player(name)
        answers = [words.word(text) for text in Path(file).read_text("utf-8").split()]
        games = list(map(player.game, answers))
        won = [len(game) for game, answer in zip(games, answers, strict=True) if answer in game]
        row(
            f"`{name}`",
            f"{len(words.answers):,}",
            f"{len(answers):,}",
            f"{sum(answer not in words for answer in answers) / len(answers):.1%}",
            f"{1 - len(won) / len(answers):.1%}",
            f"{statistics.mean(won):.2f}",
            f"{1000 * statistics.median(player.seconds):.1f}",
        )
        if options.accepted:
            print_refusals(words, games, options.accepted)


if __name__ == "__main__":
    main()
