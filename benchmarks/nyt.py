"""Play the NYT puzzles in your history, and time each turn: python benchmarks/nyt.py 1689 1889

With --every-word, also play every legal word.
"""

import argparse
import math
import statistics
import time
from itertools import product

from timing import heading, row

from wordsieve import simulate
from wordsieve.engine.advice.advisor import advise, warm_up
from wordsieve.engine.books import shipped_weights
from wordsieve.engine.position import Position
from wordsieve.library.past_answers import load_past_answers
from wordsieve.rules.feedback import feedback
from wordsieve.words import nyt
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

MODES = ("normal", "hard")
PLAYERS = {"`best`": (False, False), "`--familiar`": (True, False), "`--safest`": (False, True)}


def turn_milliseconds(
    history: PastAnswers, numbers: range, mode: str, familiar: bool
) -> list[float]:
    """How long ten suggestions take on each turn after the first, which the book answers."""
    times = []
    for number in numbers:
        position = Position.of(nyt.weighted(history, number), mode=mode, familiar=familiar)
        while not position.solved[0]:
            started = time.perf_counter()
            guess = advise(position).suggestions[0].word
            if position.clues:
                times.append(1000 * (time.perf_counter() - started))
            position = position.after(guess, feedback(guess, history.dated[number]))
    return times


def surprise(history: PastAnswers, number: int) -> float:
    """The bits that a day's answer tells someone who knows only the days before it."""
    words = nyt.weighted(history, number)
    return math.log2(sum(map(words.weight, words.answers)) / words.weight(history.dated[number]))


def every_word(weights: str, words: WordList) -> None:
    """Each player's exact figures under these weights, from one game for every answer."""
    whole = sum(map(words.weight, words.answers))
    for mode, (name, (familiar, safest)) in product(MODES, PLAYERS.items()):
        played = simulate(words, mode=mode, familiar=familiar, safest=safest)
        guesses = sum(words.weight(game.answer) * len(game.guesses) for game in played.rows)
        risk = sum(map(words.weight, played.lost_games)) / whole
        likely_lost = len(words.likely.intersection(played.lost_games))
        row(weights, name, mode, f"{guesses / whole:.4f}", f"{risk:.4%}", likely_lost, played.lost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--every-word", action="store_true")
    options = parser.parse_args()
    history, numbers = load_past_answers(), range(options.first, options.last + 1)
    warm_up(Position.of(nyt.weighted(history, 0)))

    answers = [history.dated[number] for number in numbers]
    print(f"Surprise: {statistics.mean(surprise(history, n) for n in numbers):.3f} bits a day\n")

    heading("Player", "Mode", "Average", "Standard error", "Lost")
    for (name, (familiar, safest)), mode in product(PLAYERS.items(), MODES):
        played = simulate(
            replay=f"{options.first}-{options.last}", mode=mode, familiar=familiar, safest=safest
        )
        row(name, mode, f"{played.average:.3f}", f"{played.standard_error:.3f}", played.lost)
    for mode in MODES:
        played = simulate(shipped_weights(), mode=mode, secrets=answers)
        row(
            "A fresh install",
            mode,
            f"{played.average:.3f}",
            f"{played.standard_error:.3f}",
            played.lost,
        )
    print()
    heading("Ten suggestions", "Familiar", "Median turn, ms", "95th percentile, ms")
    for mode, familiar in product(MODES, (False, True)):
        times = statistics.quantiles(turn_milliseconds(history, numbers, mode, familiar), n=20)
        row(mode, familiar, round(times[9]), round(times[18]))
    print()
    heading("Optimal for a fixed list", "Mode", "Average", "Lost", "Answers not on the list")
    for words, mode in product(map(shipped_list, ("nyt-2309", "nyt-3158")), MODES):
        played = simulate(words, mode=mode, secrets=answers)
        missing = sum(answer not in words.answers for answer in answers)
        row(f"`{words.name}`", mode, f"{played.average:.3f}", played.lost, missing)
    if options.every_word:
        print()
        heading("Weights", "Player", "Mode", "Expected", "Risk", "Likely words lost", "All lost")
        every_word("Your history", nyt.weighted(history, options.last + 1))
        every_word("A fresh install", shipped_weights())


if __name__ == "__main__":
    main()
