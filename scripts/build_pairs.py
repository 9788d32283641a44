"""Rebuild the book of the best fixed pairs: python scripts/build_pairs.py

It takes about six minutes of one core.
"""

import json
from dataclasses import astuple
from pathlib import Path

from wordsieve.engine.books import shipped_weights
from wordsieve.features.openers import pairs
from wordsieve.files import write_whole
from wordsieve.words.shipped import shipped_list

LISTS = ("classroom", "original", "nyt-2309", "nyt-3158")
LEADERS = 10


def main() -> None:
    lines = []
    for words in (*map(shipped_list, LISTS), shipped_weights()):
        best = pairs.rank_pairs(pairs.PairsRequest(list=words, by="optimal", top=LEADERS)).pairs
        print(words.name, *best[:3], flush=True)
        lines.append(f"{json.dumps(pairs.book_key(words))}: {json.dumps([*map(astuple, best)])}")
    write_whole(Path(pairs.__file__).with_name("pairs.json"), "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
