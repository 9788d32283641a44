"""Time everyday commands, warm, beside the import of NumPy: python benchmarks/commands.py"""

import argparse
import random
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import WORDSIEVE, heading, row, run

from wordsieve.words.shipped import shipped_list

COMMANDS = [
    "--help",
    "suggest",
    "suggest crane:bybbg",
    "suggest crane:bbbbb",
    "suggest crane:bbbbb --list original",
    "openers --second --list classroom",
    "simulate --list original --strategy entropy --opener salet",
    "review crane moist dumpy fuzzy buggy guppy --list original",
    "review crane moist dumpy fuzzy buggy guppy",
    "review fuzzy mummy vivid catch --hard",
    "review qajaq xylyl fuzzy immix puppy store",
    "sheet adieu",
    "sheet adieu --hard",
]
TABLE = "import wordsieve as w; n = w.load_list('nyt-3158'); w.patterns(n.guesses, n.answers)"
GENERATED = [(15_000, 5), (65_000, 5), (150_000, 5), (150_000, 11)]


def generated(count: int, length: int) -> str:
    """Seeded words, whose letters are as frequent in each place as they are in English."""
    generator = random.Random(count)
    places = ["".join(letters) for letters in zip(*shipped_list("uk", length).guesses, strict=True)]
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(map(generator.choice, places)))
    return "\n".join(sorted(words))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", type=Path, help="the doddle command, as a second peer")
    parser.add_argument("--screenshots", type=Path, nargs="+", default=[], help="boards to read")
    options = parser.parse_args()
    numpy = (sys.executable, "-c", "import numpy")

    def report(title: str, *command: object, repeats: int = 5) -> None:
        run(*command)
        # In turn, so that a machine whose speed drifts slows both alike.
        pairs = [(run(*command), run(*numpy)) for _ in range(repeats)]
        wall = median(ours.wall for ours, _ in pairs)
        ratio = median(ours.wall / peer.wall for ours, peer in pairs)
        row(title, f"{wall:.2f}", f"{ratio:.1f}", round(pairs[0][0].megabytes))

    heading("Command", "Wall s", "Times `import numpy`", "MB")
    report("`import numpy`", *numpy)
    if options.doddle:
        game = ("run", "--answer=spilt", "--guess=crane")
        report("doddle 1.6.0, one game from crane", options.doddle, *game, repeats=3)
    for command in COMMANDS:
        report(f"`{command}`", WORDSIEVE, *command.split())
    report("`wordsieve.patterns`, 14,855 by 3,158", sys.executable, "-c", TABLE, repeats=5)
    for path in options.screenshots:
        report(f"`read {path.name}`", WORDSIEVE, "read", path, repeats=3)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        for count, length in GENERATED:
            path.write_text(generated(count, length), "ascii")
            title = f"`suggest` on {count:,} generated words of {length} letters"
            report(title, WORDSIEVE, "suggest", "--answers", path, repeats=1)


if __name__ == "__main__":
    main()
