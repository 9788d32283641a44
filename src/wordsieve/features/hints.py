"""Help for a player who is stuck: four steps that lead to one good word that could be the answer.

Hints never look at the answer. Each one is true of the word that they lead to.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.advice.diagnosis import green_places, likeliest_first, plausible
from wordsieve.engine.advice.traps import inside_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy
from wordsieve.features.split import left_on_average
from wordsieve.request.options import PUZZLE, VARIANT, WISHES, takes
from wordsieve.rules.game import Variant
from wordsieve.wording import either, percent
from wordsieve.words.familiar import familiar_words
from wordsieve.words.meanings import meaning
from wordsieve.words.wordlist import WordList

STEPS = 4
CONTENDERS = 20
LIKELY_ENOUGH = 0.5
"""The word that hints lead to has at least this part of the likeliest word's chance."""
_TRAP = "But this is a trap, so testing letters with a word that cannot win is the better play."


class HintKind(StrEnum):
    """The steps, in the order that they come. A word with no meaning gets a second letter."""

    LETTER = "letter"
    MEANING = "meaning"
    PLACE = "place"
    WORD = "word"


@dataclass(frozen=True)
class Hint:
    """One step of help, as a sentence."""

    kind: HintKind
    text: str
    chance: float
    """How likely the hinted word is to be the answer, if the answer is on the list."""
    word: str | None = None
    """The hinted word. Only the last step has it."""


@dataclass(frozen=True)
class Hints:
    """The first hints, and the kind of the next if there is one."""

    hints: tuple[Hint, ...]
    next: HintKind | None


@takes(*PUZZLE, *VARIANT, "clues", *WISHES)
def give_hints(
    position: Position,
    *,
    count: Annotated[int, range(1, STEPS + 1)] = 1,
    strategy: Strategy = Strategy.BEST,
) -> Hints:
    """The first `count` steps to a good word: a letter, its meaning, its shape, then the word."""
    steps = ladder(position, strategy)
    return Hints(steps[:count], steps[count].kind if steps[count:] else None)


def next_kind(given: Sequence[Hint], words: WordList) -> HintKind | None:
    """What the next hint will be about, as far as that can be told without a search."""
    kind = next(iter(list(HintKind)[len(given) :]), None)
    return (
        HintKind.LETTER
        if kind is HintKind.MEANING and not any(meaning(word, words) for word in words.answers)
        else kind
    )


@lru_cache(maxsize=16)
def ladder(position: Position, strategy: Strategy = Strategy.BEST) -> tuple[Hint, ...]:
    """Every step, or none if the game is over or no word fits.

    With several boards, they are about the one with the fewest words left.
    """
    unsolved = [board for board, solved in enumerate(position.solved) if not solved]
    if position.over or not all(position.candidates[board] for board in unsolved):
        return ()
    board = min(unsolved, key=lambda board: len(position.candidates[board]))
    own, best = replace(position, boards=(position.boards[board],)), choose(position, strategy)
    word = best if position.absurd else _good_word(own, best)
    chance = own.words.weight(word) / own.weight if word in own.candidates[0] else 0.0
    trapped = best not in own.candidates[0] and inside_trap(position) is not None
    facts = _letter_facts(own, word)
    start = [_how_likely(own, chance), next(facts), *[_TRAP] * trapped]
    if position.variant is Variant.SEVERAL:
        start[0] = f"Board {board + 1}: {start[0]}"
    clue = _clue(own, word)
    safer, shown = map(own.words.in_capitals, (best, word))
    end = f"{safer} cannot win, but is safer. To go for the win, try" if trapped else "Try"
    return (
        Hint(HintKind.LETTER, " ".join(start), chance),
        Hint(HintKind.MEANING, clue, chance)
        if clue
        else Hint(HintKind.LETTER, next(facts), chance),
        Hint(HintKind.PLACE, _shape(own, word), chance),
        Hint(HintKind.WORD, f"{end} {shown}.", chance, word),
    )


def _good_word(position: Position, best: str) -> str:
    """The best guess, if it is a likely and familiar answer. Or else the best of such words."""
    words = position.words
    likely = plausible(words, position.candidates[0])
    decent, familiar = words.decent(likeliest_first(words, likely)), familiar_words(words)
    known = [word for word in decent if word in familiar] or decent
    fair = [word for word in known if words.weight(word) >= LIKELY_ENOUGH * words.weight(known[0])]
    if best in fair:
        return best
    return min(fair[:CONTENDERS], key=lambda word: left_on_average(words, word, likely))


def _how_likely(position: Position, chance: float) -> str:
    if position.absurd:
        return "The game has no answer yet, so we have the best next word in mind."
    if len(position.candidates[0]) > 1:
        return f"We have a word in mind, and its chance to be the answer is {percent(chance)}."
    return f"Only one word {'on our list ' if position.words.open else ''}fits."


def _open_places(position: Position, word: str) -> list[int]:
    """The places of the word that the board does not show."""
    shown = {
        place
        for clue in position.clues
        for place in green_places([clue])
        if clue.word[place] == word[place]
    }
    # In a game such as Sutom, every word starts with the letter that the site gives.
    if position.words.guesses[0][0] == position.words.guesses[-1][0]:
        shown.add(0)
    return [place for place in range(len(word)) if place not in shown]


def _letter_facts(position: Position, word: str) -> Iterator[str]:
    """At least two facts about the word's letters that no tile shows, the most telling first."""
    upper, places = position.words.alphabet.upper, _open_places(position, word)
    if len(places) == 1:
        for size in (8, 5):
            yield f"Its missing letter is {_among(position, word, places[0], size)}."
    known: Counter[str] = Counter()
    for clue in position.clues:
        known |= clue.least
    likely = plausible(position.words, position.candidates[0])
    unseen = Counter(word) - (known | Counter(x for at, x in enumerate(word) if at not in places))
    for letter in sorted(unseen, key=lambda x: sum(x in other for other in likely)):
        copies = word.count(letter)
        times = {1: "", 2: " twice"}.get(copies, f" {copies} times")
        yield f"It has the letter {upper(letter)}{times}."
    for place in reversed(places):
        yield f"Its letter {place + 1} is {upper(word[place])}."


def _among(position: Position, word: str, place: int, size: int) -> str:
    """The word's letter at a place, among a few neighbours in the alphabet that are not grey."""
    letter, grey = word[place], {x for clue in position.clues for x in clue.most}
    letters = [x for x in position.words.letters if x not in grey or x == letter]
    start = min(letters.index(letter) // size * size, max(len(letters) - size, 0))
    return either([position.words.alphabet.upper(x) for x in letters[start : start + size]])


def _clue(position: Position, word: str) -> str | None:
    """The word's meaning, with a blank for any other word that could be the answer."""
    if not (sense := meaning(word, position.words)):
        return None
    fitting = set(position.candidates[0])
    blanked = re.sub(
        r"\w+", lambda found: "___" if found[0].lower() in fitting else found[0], sense
    )
    return f"A clue: {blanked}."


def _shape(position: Position, word: str) -> str:
    """The word with every other open place filled in, but never all of them."""
    places = _open_places(position, word)
    hidden = places[1::2] or places
    letters = position.words.alphabet.upper(word)
    shape = " ".join("_" if place in hidden else x for place, x in enumerate(letters))
    if len(places) == 1:
        return f"It fits {shape}, with {_among(position, word, places[0], 3)} in the gap."
    return f"It fits {shape}."
