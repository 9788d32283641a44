"""Time proofs beside Alex Selby's solver: python benchmarks/proofs.py [--peer PATH] [PART...]

The parts are `fixed` (the default), `guarantee`, `pairs`, `certificates`, `every` and `hard`;
--all runs all but the last, which takes long.
"""

import argparse
import json
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import WORDSIEVE, Run, heading, row, run

from wordsieve.words.shipped import shipped_list

OPENERS = [
    ("original", "normal", "salet"),
    ("original", "hard", "salet"),
    ("nyt-3158", "normal", "tarse"),
    ("nyt-3158", "hard", "tarse"),
]
EVERY_OPENER = [("original", 1), ("original", 2), ("nyt-3158", 1)]
OPTIMAL = (WORDSIEVE, "optimal", "--json")


def word_file(path: Path, words: Sequence[str]) -> Path:
    path.write_text("\n".join(words) + "\n", "ascii")
    return path


def beside(ours: Run, peer: Path | None, expected: str, *arguments: object) -> list[str]:
    """Our CPU time, the peer's on the same job, and the ratio. The peer must print `expected`."""
    if not peer:
        return [f"{ours.cpu:.2f}", "", ""]
    done = run(peer, *arguments)
    if not re.search(expected, done.output):
        sys.exit(f"The peer does not find {expected}:\n{done.output[-500:]}")
    return [f"{ours.cpu:.2f}", f"{done.cpu:.1f}", f"{done.cpu / ours.cpu:.1f}"]


def fixed(options: argparse.Namespace, folder: Path) -> None:
    heading("Job, one core", "Total", "CPU s", "Selby, CPU s", "Times faster")
    for name, mode, opener in OPENERS:
        words = shipped_list(name)
        job = ("--list", name, "--mode", mode, "--guess", opener, "--jobs", 1)
        ours = run(*OPTIMAL, *job, repeats=3)
        total = json.loads(ours.output)["total"]
        files = word_file(folder / "a", words.guesses), word_file(folder / "h", words.answers)
        his = ("-a", files[0], "-h", files[1], "-w", opener, *["-H"] * (mode == "hard"))
        times = beside(ours, options.peer, rf"\b{total}\b", *his)
        row(f"`{name}`, {mode}, {opener}", f"{total:,}", *times)


def guarantee(options: argparse.Namespace, folder: Path) -> None:
    every = word_file(folder / "every", shipped_list("classroom").guesses)
    tree = folder / "tree"

    def verified(words: Sequence[object], *job: object) -> tuple[Run, str]:
        ours = run(*OPTIMAL, *words, *job, "--jobs", 1, "--tree", tree)
        verdict = json.loads(run(WORDSIEVE, "verify", tree, *words, "--json").output)
        found = json.loads(ours.output) | verdict
        return ours, "{guess}: worst {worst}, total {total:,}, {quality}".format(**found)

    heading("Job, one core", "Verified tree", "CPU s", "Selby, CPU s", "Times faster")
    ours, result = verified(("--answers", every), "--guarantee", "--guess", "prate")
    his = ("-a", every, "-h", every, "-w", "prate", "-d", "-n100")
    row("12,947, guarantee", result, *beside(ours, options.peer, r"\b53202\b", *his))
    ours, result = verified(("--list", "nyt"), "--guarantee")
    row("`nyt`, guarantee", result, *beside(ours, None, ""))
    ours, result = verified(("--answers", every), "--guess", "lants", "--time-limit", 60)
    row("12,947, least total in a minute", result, *beside(ours, None, ""))


def pairs(options: argparse.Namespace, folder: Path) -> None:
    heading("Pairs", "Leaders", "CPU s", "Wall s")
    ours = run(WORDSIEVE, "openers", "--pairs", "--list", "classroom", "--json", "--jobs", 2)
    best = ("{first} {second} {total:,}".format(**p) for p in json.loads(ours.output)["pairs"][:2])
    row("`classroom`, two threads", ", ".join(best), f"{ours.cpu:.1f}", f"{ours.wall:.1f}")


def certificates(options: argparse.Namespace, folder: Path) -> None:
    heading("Certificate", "Bound", "Lemmas", "kB", "Write, CPU s", "Check, CPU s")
    file = folder / "certificate"
    for name, opener in ("original", "salet"), ("nyt-3158", "tarse"):
        wrote = run(*OPTIMAL, "--list", name, "--guess", opener, "--jobs", 1, "--certificate", file)
        checked = run(WORDSIEVE, "verify", file, "--list", name, "--json")
        bound = json.loads(checked.output)["lower_bound"]
        lemmas = len(json.loads(file.read_bytes())["lemmas"])
        sizes = (f"{count:,}" for count in (bound, lemmas, file.stat().st_size // 1000))
        row(f"`{name}`, {opener}", *sizes, f"{wrote.cpu:.0f}", f"{checked.cpu:.1f}")


def every_opener(jobs: list[tuple[str, str, int]]) -> None:
    heading("Every opener", "Threads", "Best", "CPU s", "Wall s", "MB")
    for name, mode, threads in jobs:
        ours = run(*OPTIMAL, "--list", name, "--mode", mode, "--jobs", threads)
        best = "{guess} {total:,}, {quality}".format(**json.loads(ours.output))
        label = f"`{name}`, {mode}"
        row(label, threads, best, f"{ours.cpu:.1f}", f"{ours.wall:.1f}", round(ours.megabytes))


def every(options: argparse.Namespace, folder: Path) -> None:
    every_opener([(name, "normal", threads) for name, threads in EVERY_OPENER])


def hard(options: argparse.Namespace, folder: Path) -> None:
    every_opener([("nyt-3158", "hard", 2)])


def main() -> None:
    parts = {part.__name__: part for part in (fixed, guarantee, pairs, certificates, every, hard)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["fixed"], metavar="PART")
    parser.add_argument("--peer", type=Path, help="his program, github.com/alex1770/wordle")
    parser.add_argument("--all", action="store_true", help="every part but `hard`")
    options = parser.parse_args()
    run(*OPTIMAL, "--list", "original", "crane:bbbbb")  # These compile.
    run(WORDSIEVE, "openers", "--pairs", "--list", "tiny")
    with tempfile.TemporaryDirectory() as folder:
        for name in list(parts)[:-1] if options.all else options.parts:
            parts[name](options, Path(folder))
            print()


if __name__ == "__main__":
    main()
