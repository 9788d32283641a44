"""Time the readers on large made-up files: python benchmarks/readers.py"""

import argparse
import itertools
import random
import string
import sys
import tempfile
from pathlib import Path

from timing import WORDSIEVE, heading, row, run

REFUSE = "import sys; from wordsieve.cli.main import run; sys.exit(run(sys.argv[1:]) != 2)"


def chat(messages: int) -> str:
    """Eight players, of whose messages every other one is a grid."""
    pick, lines = random.Random(0), []
    for at in range(messages):
        guesses = pick.randint(2, 6)
        share = f"Wordle {at // 16:,} {guesses}/6\n\n" + "⬛🟨⬛🟩⬛\n" * (guesses - 1) + "🟩" * 5
        text = share if at % 2 else "Well done, that was a hard one"
        lines.append(f"05/11/2025, 08:01 - Player {at // 2 % 8}: {text}\n")
    return "".join(lines)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    heading("Job", "Wall s", "CPU s", "MB")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "file.txt")
        for messages in (20_000, 200_000):
            file.write_text(chat(messages), "utf-8")
            took = run(WORDSIEVE, "group", file, repeats=3)
            row(f"`group`, {messages:,} messages", *(f"{x:.2f}" for x in took[:2]), round(took[2]))
        with file.open("w", encoding="ascii") as words:
            letters = itertools.product(string.ascii_lowercase, repeat=5)
            words.writelines(f"{''.join(word)}\n" for word in itertools.islice(letters, 2_000_001))
        took = run(sys.executable, "-c", REFUSE, "suggest", "--answers", file, repeats=3)
        row("Refusing 2,000,001 words", *(f"{x:.2f}" for x in took[:2]), round(took[2]))


if __name__ == "__main__":
    main()
