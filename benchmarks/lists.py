"""Play the commonest five-letter words of each language: python benchmarks/lists.py [LIST]"""

import argparse

from timing import heading, row

from wordsieve.service.puzzle import Player
from wordsieve.service.simulation import simulate
from wordsieve.words.shipped import LANGUAGE_LISTS

GAMES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", default=list(LANGUAGE_LISTS))
    heading("List", "Words", "Likely", "Average", "Lost")
    for name in parser.parse_args().lists:
        start = Player(list=name).typed()
        words = start.words
        played = simulate(start, secrets=sorted(words.answers, key=words.weight)[-GAMES:])
        counts = f"{len(words.answers):,}", f"{len(words.likely):,}"
        row(f"`{name}`", *counts, f"{played.average:.3f}", played.lost)


if __name__ == "__main__":
    main()
