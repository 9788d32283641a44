"""`wordsieve menu`: the classroom program. Graders compare its output to the byte."""

import sys
from collections.abc import Iterator
from itertools import islice

from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.library.classroom import classroom_words
from wordsieve.words.wordlist import WordList

_DEFAULT_FILES = ["answersTiny.txt", "guessesTiny.txt"]
_MENU = """
Menu Options:
  1. Display best first words only
  2. Display best first and best second words
  3. Change answers and guesses filenames
  4. Exit
Your choice: """


def command() -> None:
    """Run the classroom program: the best first and second words by letter score.

    Files are looked up in the working folder. The names answersTiny.txt, guessesTiny.txt,
    answersLarge.txt and guessesLarge.txt work without one.

    Example:
        wordsieve menu
    """
    # Like the exercise's `scanf`, this reads words and does not mind where the lines end.
    typed = (token for line in sys.stdin for token in line.removeprefix("\ufeff").split())
    names = _DEFAULT_FILES
    print(f"Default file names are {names[0]} and {names[1]}")
    while (choice := _ask(_MENU, typed, 1)) not in ([], ["4"]):
        if choice in (["1"], ["2"]):
            _report(*names, second=choice == ["2"])
            return
        if choice != ["3"]:
            print("Invalid choice. Enter 1, 2, 3 or 4.")
        elif not (names := _ask("Enter new answers and guesses filenames: ", typed, 2)):
            return


def _ask(prompt: str, typed: Iterator[str], count: int) -> list[str]:
    """That many words of input, or none if it ends first."""
    print(prompt, end="", flush=True)
    reply = list(islice(typed, count))
    return reply if len(reply) == count else []


def _report(answers_name: str, guesses_name: str, *, second: bool) -> None:
    from wordsieve.features.openers.scores import rank

    answers = _read(answers_name, None)
    guesses = _read(guesses_name, len(answers[0]))
    ranked = rank(Position.of(WordList.of(answers, guesses)), by="letters", second=second).first
    print(f"{answers_name} has {len(answers)} words")
    print(f"{guesses_name} has {len(guesses)} words")
    print(f"\nWords and scores for top first words{' and second words' if second else ''}:")
    for first in ranked:
        print(first.word, first.score)
        if second:
            print("".join(f"   {reply.word} {reply.score}" for reply in first.second))
    print("Done")


def _read(name: str, length: int | None) -> list[str]:
    words, notes = classroom_words(name, length)
    console.notice(*notes)
    return words
