"""Rebuild the book of the best fixed pairs: python scripts/build_pairs.py

It takes about six minutes of one core.
"""

from dataclasses import astuple

from wordsieve.engine import books
from wordsieve.engine.position import Position
from wordsieve.features.openers import pairs
from wordsieve.request.puzzle import NO_WISHES, Puzzle
from wordsieve.words.shipped import shipped_list

LISTS = ("classroom", "original", "nyt-2309", "nyt-3158")
LEADERS = 10


def main() -> None:
    entries = {}
    for words in (*map(shipped_list, LISTS), books.shipped_weights()):
        best = pairs.rank_pairs(Puzzle(words), NO_WISHES, by="optimal", top=LEADERS).pairs
        print(words.name, *best[:3], flush=True)
        key_for = books.any_history_key if words.dated else books.key
        entries[key_for(Position.of(words))] = [astuple(pair) for pair in best]
    books.write(pairs.BOOK, entries)


if __name__ == "__main__":
    main()
