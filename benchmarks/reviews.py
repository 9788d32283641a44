"""How quick and how fair reviews are on real games: python benchmarks/reviews.py GAMES.csv

The file has the columns date, answer, guesses and mode. Import the past answers first. Only the
public API is used, so an earlier release can run it too, for comparison.
"""

import csv
import sys
import time
from pathlib import Path
from statistics import median

import wordsieve

MARKED_DOWN, WEAK = 20, 90


def main(path: Path) -> None:
    """Review each game on its day, and again with no past answers."""
    games = list(csv.DictReader(path.read_text("utf-8").splitlines()))
    wordsieve.review("crane sloth spilt")  # Loads the kernels.

    def review(game: dict[str, str], history: bool) -> wordsieve.Review:
        guesses, answer, day, mode = (game[key] for key in ("guesses", "answer", "date", "mode"))
        return wordsieve.review(
            guesses, answer=answer, date=day, mode=mode, history=history, familiar=True
        )

    seconds, marked_down, weak, unhelped = [], 0, 0, 0
    for game in games:
        start = time.process_time()
        rows = review(game, history=True).rows
        seconds.append(time.process_time() - start)
        forgetful = zip(rows, review(game, history=False).rows, strict=True)
        marked_down += any(fair.skill - row.skill >= MARKED_DOWN for row, fair in forgetful)
        for row in rows:
            weak += row.skill < WEAK
            unhelped += row.skill < WEAK and str(row.best).upper() not in str(row.reason)
    print(f"A review's median time: {median(seconds):.2f} CPU s")
    print(f"Games marked down for memory: {marked_down} of {len(games)}")
    print(f"Weak rows that name no better word: {unhelped} of {weak}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
