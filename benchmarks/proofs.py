"""Time proofs beside Alex Selby's solver: python benchmarks/proofs.py [--peer PATH] [--all]"""

import argparse
import json
import re
import sys
import tempfile
from pathlib import Path

from timing import WORDSIEVE, heading, row, run

from wordsieve.words.shipped import shipped_list

OPENERS = [
    ("original", "normal", "salet"),
    ("original", "hard", "salet"),
    ("nyt-3158", "normal", "tarse"),
    ("nyt-3158", "hard", "tarse"),
]
EVERY_OPENER = [("original", 1), ("original", 2), ("nyt-3158", 1)]


def peer_seconds(peer: Path, name: str, mode: str, opener: str, total: int) -> float:
    """The peer's CPU time on the same job, which must come to the same total."""
    words = shipped_list(name)
    with tempfile.TemporaryDirectory() as folder:
        guesses, answers = Path(folder, "guesses"), Path(folder, "answers")
        guesses.write_text("\n".join(words.guesses) + "\n", "ascii")
        answers.write_text("\n".join(words.answers) + "\n", "ascii")
        done = run(peer, "-a", guesses, "-h", answers, "-w", opener, *["-H"] * (mode == "hard"))
    if not re.search(rf"\b{total}\b", done.output):
        sys.exit(f"The peer does not find {total}:\n{done.output[-500:]}")
    return done.cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="his program, github.com/alex1770/wordle")
    parser.add_argument("--all", action="store_true", help="also prove over every opener")
    options = parser.parse_args()
    optimal = (WORDSIEVE, "optimal", "--json", "--list")
    run(*optimal, "tiny")

    heading("Job, one core", "Total", "CPU s", "Selby, CPU s", "Times faster")
    for name, mode, opener in OPENERS:
        ours = run(*optimal, name, "--mode", mode, "--guess", opener, "--jobs", 1, repeats=3)
        total = json.loads(ours.output)["total"]
        peer = options.peer and peer_seconds(options.peer, name, mode, opener, total)
        ratio = (f"{peer:.1f}", f"{peer / ours.cpu:.1f}") if peer else ("", "")
        row(f"`{name}`, {mode}, {opener}", f"{total:,}", f"{ours.cpu:.2f}", *ratio)
    if options.all:
        print()
        heading("Every opener", "Threads", "Best", "CPU s", "Wall s", "MB")
        for name, jobs in EVERY_OPENER:
            ours = run(*optimal, name, "--jobs", jobs)
            best = "{guess} {total:,}, {quality}".format(**json.loads(ours.output))
            row(
                f"`{name}`",
                jobs,
                best,
                f"{ours.cpu:.1f}",
                f"{ours.wall:.1f}",
                round(ours.megabytes),
            )


if __name__ == "__main__":
    main()
