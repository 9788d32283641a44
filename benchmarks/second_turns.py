"""Time the wide second turns that most players meet: python benchmarks/second_turns.py

With --peer PYTHON, take turns with the wordsieve that is installed there.
"""

import argparse
import json
import subprocess
import sys

from timing import heading, row

TURNS = {
    "first six": "audio:bbbbb adieu:bbbyb adieu:ybbbb house:bbbbb raise:bbbbb stare:bbbbb",
    "six more": "crane:bbbbb slate:bbbbb arise:bbbbb audio:ybbbb irate:bbbbb train:bbbbb",
}
RUNS = 5
_TIMED = """
import json, sys, time, wordsieve
words = wordsieve.load_list()
wordsieve.suggest("crane:bybbg", words, familiar=True)
started = time.process_time()
first = [wordsieve.suggest(clue, words, familiar=True).suggestions[0] for clue in sys.argv[1:]]
print(json.dumps([time.process_time() - started, [guess.word for guess in first]]))
"""


def timed(python: str, clues: str) -> tuple[float, list[str]]:
    """The CPU seconds of ten familiar suggestions after each clue, and the first of each."""
    seconds, words = json.loads(subprocess.check_output([python, "-c", _TIMED, *clues.split()]))
    return seconds, words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer")
    peer = parser.parse_args().peer
    pythons = {"ours": sys.executable} | ({"peer": peer} if peer else {})
    heading("Turns", "Build", "Least CPU s", "Advice")
    for name, clues in TURNS.items():
        runs = [{who: timed(python, clues) for who, python in pythons.items()} for _ in range(RUNS)]
        for who in pythons:
            seconds, words = min(run[who] for run in runs)
            row(name, who, f"{seconds:.2f}", " ".join(words))


if __name__ == "__main__":
    main()
