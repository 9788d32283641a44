"""Play the NYT puzzles in your history, and time each turn: python benchmarks/nyt.py 1689 1889

With --every-word, also play every likely word, and in normal mode every legal one.
"""

import argparse
import statistics
import time
from itertools import product

from timing import heading, row

from wordsieve.analysis.simulate import replay, simulate
from wordsieve.catalog import load_history
from wordsieve.engine.advice.advisor import advise, warm_up
from wordsieve.engine.position import Position
from wordsieve.rules.feedback import feedback
from wordsieve.words import nyt
from wordsieve.words.history import History
from wordsieve.words.shipped import shipped_list

MODES = ("normal", "hard")


def turn_milliseconds(history: History, numbers: range, mode: str) -> list[float]:
    """How long ten suggestions take on each turn after the first, which the book answers."""
    times = []
    for number in numbers:
        position = Position.of(nyt.weighted(history, number), mode=mode)
        while not position.solved[0]:
            started = time.perf_counter()
            guess = advise(position).suggestions[0].word
            if position.clues:
                times.append(1000 * (time.perf_counter() - started))
            position = position.after(guess, feedback(guess, history.dated[number]))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--every-word", action="store_true")
    options = parser.parse_args()
    history, numbers = load_history(), range(options.first, options.last + 1)
    warm_up(Position.of(nyt.weighted(history, 0)))

    heading("Mode", "Average", "Standard error", "Lost", "Median turn, ms", "95th percentile, ms")
    for mode in MODES:
        played = replay(history, numbers, mode=mode)
        times = statistics.quantiles(turn_milliseconds(history, numbers, mode), n=20)
        figures = f"{played.average:.3f}", f"{played.standard_error:.3f}", played.lost
        row(mode, *figures, round(times[9]), round(times[18]))
    print()
    heading("Optimal for a fixed list", "Mode", "Average", "Lost", "Answers not on the list")
    answers = [history.dated[number] for number in numbers]
    for words, mode in product(map(shipped_list, ("nyt-2309", "nyt-3158")), MODES):
        played = simulate(Position.of(words, mode=mode), secrets=answers)
        missing = sum(answer not in words.answers for answer in answers)
        row(f"`{words.name}`", mode, f"{played.average:.3f}", played.lost, missing)
    if options.every_word:
        print()
        heading("History", "Likely words lost, normal", "The same, hard", "All words lost, normal")
        pasts = {"none": History(), "shipped": History.with_shipped({}), "stored": history}
        for name, past in pasts.items():
            words = nyt.weighted(past, options.last + 1)
            normal = simulate(Position.of(words))
            hard = simulate(Position.of(words, mode="hard"), secrets=sorted(words.likely))
            share = f"{normal.lost} ({normal.lost / normal.games:.2%})"
            row(name, len(words.likely.intersection(normal.lost_games)), hard.lost, share)


if __name__ == "__main__":
    main()
