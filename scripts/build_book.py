"""Rebuild src/wordsieve/engine/advice/book.json with our own search: python scripts/build_book.py

It takes about half an hour of one core. Name lists to rebuild just their pages.
"""

import json
import sys
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from wordsieve.engine.advice import book
from wordsieve.engine.position import Position
from wordsieve.engine.proof.optimal import optimal, rank_openers
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import LOSS
from wordsieve.rules.feedback import groups
from wordsieve.rules.modes import Mode
from wordsieve.words import nyt
from wordsieve.words.history import History
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

BOOK = Path(book.__file__).with_name("book.json")
LISTS = ("nyt", "original", "classroom", "nyt-2309", "nyt-3158")
OPENERS = 10
SHORTLIST = 15
"""Where proving every opener is out of reach, this many with a strategy are compared."""
SCREENING_BUDGETS = (600_000_000, 100_000_000)
"""Showing that an opener has no strategy can take minutes, so a stubborn one is passed over.
The most promising get the larger budget."""
ONE_CORE = SearchOptions(jobs=1)


def variants(name: str) -> dict[str, WordList]:
    """The lists that get a page, by key. No opener is chosen on the long tail of `nyt`."""
    if name != "nyt":
        return {shipped_list(name).fingerprint: shipped_list(name)}
    history = History.with_shipped({})
    day = len(history.undated)
    unused = nyt.weighted(History(), day)
    pages = {book.ANY_HISTORY: nyt.weighted(history, day), unused.fingerprint: unused}
    return {
        key: replace(words, answers=tuple(sorted(words.likely))) for key, words in pages.items()
    }


@cache
def is_safe(answers: tuple[str, ...], mode: Mode, guess: str, budget: int) -> bool:
    """Whether a line that loses nothing turns up in every group, within the budget.

    The guesses are NYT's, as on every list that needs a shortlist.
    """
    start = Position.of(replace(shipped_list("nyt"), answers=answers), mode=mode)
    for pattern, group in sorted(groups(guess, answers).items(), key=lambda item: len(item[1])):
        if len(group) >= start.max_guesses:
            solver = Solver(start.after(guess, pattern), memo_bytes=2**24, threads=1)
            solver.set_effort(1, budget)
            try:
                if solver.line(beta=LOSS) is None:
                    return False
            except Halted:
                return False
    return True


def shortlisted(start: Position) -> list[Optimum]:
    """The best of the safe openers that make the most groups, each searched exactly."""
    answers = start.words.answers
    safe = (
        option.guess
        for place, option in enumerate(Solver(start, memo_bytes=2**20).options())
        if is_safe(answers, start.mode, option.guess, SCREENING_BUDGETS[place >= SHORTLIST])
    )
    found = [optimal(start, guess=guess, options=ONE_CORE) for guess in islice(safe, SHORTLIST)]
    return sorted(found, key=lambda best: (best.total, best.worst))[:OPENERS]


def page(start: Position) -> dict[str, Any]:
    """The best openers, and the best reply to each pattern of the first."""
    words = start.words
    provable = not words.weights and (words.name, start.mode) != ("nyt-3158", Mode.HARD)
    openers = rank_openers(start, OPENERS, options=ONE_CORE) if provable else shortlisted(start)
    first = str(openers[0].guess)
    replies = {
        f"{first}:{pattern}": optimal(start.after(first, pattern), options=ONE_CORE)
        for pattern, group in sorted(groups(first, words.answers).items())
        if len(group) > 2
    }
    return {
        "list": words.name,
        "quality": Quality.PROVEN if provable else Quality.ESTIMATE,
        "openers": {best.guess: round(best.average or 0, 12) for best in openers},
        "replies": {clue: {x.guess: round(x.average or 0, 12)} for clue, x in replies.items()},
    }


def main(names: list[str]) -> None:
    for name in names:
        fresh = {}
        for key, words in variants(name).items():
            for mode in (Mode.NORMAL, Mode.HARD):
                fresh[f"{key} {mode}"] = made = page(Position.of(words, mode=mode))
                print(name, mode, made["openers"], flush=True)
        pages = {
            k: old for k, old in json.loads(BOOK.read_text("ascii")).items() if old["list"] != name
        }
        lines = (f"{json.dumps(k)}: {json.dumps(v)}" for k, v in sorted((pages | fresh).items()))
        BOOK.write_text("{\n" + ",\n".join(lines) + "\n}\n", "ascii")


if __name__ == "__main__":
    main(sys.argv[1:] or list(LISTS))
