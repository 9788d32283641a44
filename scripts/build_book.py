"""Write the book of openings with our own search: python scripts/build_book.py

The whole book takes tens of minutes on one core. Name lists to write only their entries, or give
--missing to write only those that the file lacks. --check writes nothing, and replays every reply.
"""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product
from typing import Any

from wordsieve.engine import books
from wordsieve.engine.advice.book import BOOK
from wordsieve.engine.position import Position
from wordsieve.engine.proof.optimal import optimal, rank_openers
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.engine.search.solver import Halted, Solver
from wordsieve.kernels.state import LOSS
from wordsieve.rules.feedback import Pattern, groups
from wordsieve.rules.modes import Mode, violation
from wordsieve.words import nyt
from wordsieve.words.familiar import familiar_words
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

Entry = dict[str, Any]

LISTS = ("nyt", "original", "classroom", "nyt-2309", "nyt-3158")
OPENERS = 10
SHORTLIST = 15
"""Where proving every opener is out of reach, this many with a strategy are compared."""
SCREENING_BUDGETS = (200_000_000, 50_000_000)
"""Showing that an opener has no strategy can take long, so a stubborn one is passed over.
The most promising get the larger budget."""
ONE_CORE = SearchOptions(jobs=1)


def starts(name: str) -> Iterator[tuple[str, Position]]:
    """The key and first position of each entry of a list. No long tail plays a part."""
    lists = [(shipped_list(name), books.key)]
    if name == "nyt":
        lists = [
            (books.shipped_weights(), books.any_history_key),
            (nyt.weighted(PastAnswers(), 0), books.key),
        ]
    for (words, key_for), mode, familiar in product(lists, (Mode.NORMAL, Mode.HARD), (False, True)):
        start = Position.of(words, mode=mode, familiar=familiar)
        likely = replace(words, answers=tuple(sorted(words.likely or words.answers)))
        yield key_for(start), replace(start, words=likely)


def equally_likely(words: WordList) -> WordList:
    """The list whose safe guesses are the same, so that all weights share one screening."""
    return _unweighted(words.name, words.answers)


@cache
def _unweighted(name: str, answers: tuple[str, ...]) -> WordList:
    return replace(shipped_list(name), answers=answers)


@cache
def is_safe(start: Position, guess: str, budget: int) -> bool:
    """Whether a line that loses nothing turns up in every group, within the budget."""
    split = groups(guess, start.words.answers)
    for pattern in sorted(split, key=lambda pattern: len(split[pattern])):
        if len(split[pattern]) >= start.max_guesses:
            solver = Solver(start.after(guess, pattern), memo_bytes=2**24, threads=1)
            solver.set_effort(1, budget)
            try:
                if solver.certain() is None:
                    return False
            except Halted:
                return False
    return True


def shortlisted(start: Position) -> list[Optimum]:
    """The best of the safe openers that make the most groups, each searched exactly."""
    plain = replace(start, words=equally_likely(start.words))
    safe = (
        option.guess
        for place, option in enumerate(Solver(start, memo_bytes=2**20).options())
        if is_safe(plain, option.guess, SCREENING_BUDGETS[place >= SHORTLIST])
    )
    found = [optimal(start, guess=guess, options=ONE_CORE) for guess in islice(safe, SHORTLIST)]
    found = [best for best in found if best.total is not None]
    return sorted(found, key=lambda best: (best.total, best.worst))[:OPENERS]


def answered(start: Position, opener: str) -> dict[Pattern, list[str]]:
    """The opener's groups that are large enough to need a reply."""
    split = groups(opener, start.words.answers)
    return {pattern: split[pattern] for pattern in sorted(split) if len(split[pattern]) > 2}


def entry(start: Position) -> Entry:
    """The best openers, and the best reply to each pattern of the first."""
    words = start.words
    too_dear = start.familiar or (words.name, start.mode) == ("nyt-3158", Mode.HARD)
    provable = not (words.weights or too_dear)
    openers = rank_openers(start, OPENERS, options=ONE_CORE) if provable else shortlisted(start)
    first = str(openers[0].guess)
    replies = {
        f"{first}:{pattern}": optimal(start.after(first, pattern), options=ONE_CORE)
        for pattern in answered(start, first)
    }
    return {
        "game": f"{words.name}, {start.mode}, {'familiar' if start.familiar else 'any'} words",
        "quality": Quality.PROVEN if provable else Quality.ESTIMATE,
        "openers": {best.guess: round(best.average or 0, 12) for best in openers},
        "replies": {clue: {x.guess: round(x.average or 0, 12)} for clue, x in replies.items()},
    }


def faults(start: Position, written: Entry) -> Iterator[str]:
    """Replay each reply. It must be legal, lose nothing, and have the average that is written."""
    words, (opener, average) = start.words, next(iter(written["openers"].items()))
    if start.familiar and not familiar_words(words).issuperset(written["openers"]):
        yield "an opener is not familiar"
    total = start.weight
    for pattern, group in groups(opener, words.answers).items():
        position, clue = start.after(opener, pattern), f"{opener}:{pattern}"
        if len(group) <= 2:
            if group != [opener]:
                total += 2 * position.weight - max(map(words.weight, group))
            continue
        for reply, figure in written["replies"].get(clue, {}).items():
            total += figure * position.weight
            if violation(reply, position.clues, position.mode):
                yield f"{reply} is not allowed after {clue}"
                continue
            likeliest = reply in group and words.weight(reply) == max(map(words.weight, group))
            if start.familiar and not (likeliest or reply in familiar_words(words)):
                yield f"{reply} after {clue} is not familiar"
            line = Solver(position, memo_bytes=2**24, also=[reply]).line(reply, LOSS)
            if not (line and math.isclose(line.expected_guesses, figure, abs_tol=1e-5)):
                yield f"{reply} after {clue} does not win every game in {figure}"
    if not math.isclose(total / start.weight, average, abs_tol=1e-5):
        yield f"the replies do not add up to {opener}'s {average}"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", default=LISTS)
    parser.add_argument("--missing", action="store_true")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args(arguments)
    every = {key: start for name in LISTS for key, start in starts(name)}
    chosen = {key: start for name in options.lists for key, start in starts(name)}
    entries = dict(books.read(BOOK))
    if options.check:
        found = [
            f"{start.words.name}, entry '{key}': {fault}"
            for key, start in chosen.items()
            for fault in (faults(start, entries[key]) if key in entries else ["it is missing"])
        ]
        if found:
            sys.exit("\n".join(found))
        return
    for key, start in chosen.items():
        if not (options.missing and key in entries):
            entries[key] = entry(start)
            print(start.words.name, key, entries[key]["openers"], flush=True)
            books.write(BOOK, {kept: entries[kept] for kept in entries.keys() & every})


if __name__ == "__main__":
    main(sys.argv[1:])
