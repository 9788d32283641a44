"""Traps: families such as `?atch`, with more words than there are guesses to try them."""

from collections.abc import Sequence
from heapq import nlargest

from wordsieve.engine.advice.diagnosis import green_places, plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Suggestion, Trap
from wordsieve.rules.feedback import groups
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode

INSIDE = 0.5
"""A family with this much of the chance is where the player already stands."""
AHEAD = 0.05
"""In hard and strict mode one member locks the player in, so a smaller share earns a warning."""

_MOST_WORDS = 4000
"""A word outside the likeliest this many adds next to nothing to a family's chance."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def find_trap(position: Position, suggestions: Sequence[Suggestion]) -> Trap | None:
    """The trap that the player is in or near, and the first suggestion that avoids it."""
    shape, family, chance = _likeliest_family(position)
    if chance < (INSIDE if position.mode is Mode.NORMAL else AHEAD):
        return None
    left = position.guesses_left
    escape = next((s.word for s in suggestions if _escapes(s, family, left)), None)
    if position.mode is Mode.NORMAL:
        danger = "Trying them in turn could lose the game."
    elif len(green_places(position.clues)) == len(shape) - 1:
        danger = f"{position.mode.capitalize()} mode now lets you try only one at a time."
    else:
        danger = f"Play one, and {position.mode} mode may leave you trying the rest in turn."
    size = f"{_spelled(len(family))} words, {_spelled(left)} guesses"
    way_out = f" {position.words.in_capitals(escape)} avoids that." if escape else ""
    if suggestions and suggestions[0].word != escape and suggestions[0].loss_chance == 0:
        way_out += f" There is time to try {position.words.in_capitals(suggestions[0].word)} first."
    shown = position.words.alphabet.upper(shape)
    return Trap(shape, family, f"{shown}: {size}. {danger}{way_out}", escape)


def inside_trap(position: Position) -> Trap | None:
    """The trap, if its words hold most of the chance."""
    return find_trap(position, ()) if _likeliest_family(position)[2] >= INSIDE else None


def _likeliest_family(position: Position) -> tuple[str, tuple[str, ...], float]:
    """The shape, words and chance of the likeliest family that outnumbers the guesses left."""
    # With one guess left there is nothing to avoid: the player can only pick a word.
    if position.variant is not Variant.ORDINARY or position.guesses_left < 2:
        return "", (), 0
    words, candidates, left = position.words, position.candidates[0], position.guesses_left
    families: dict[str, list[str]] = {}
    for word in sorted(nlargest(_MOST_WORDS, plausible(words, candidates), key=words.weight)):
        for place in range(len(word)):
            families.setdefault(f"{word[:place]}?{word[place + 1 :]}", []).append(word)
    weights = {
        shape: sum(map(words.weight, family))
        for shape, family in families.items()
        if len(family) > left
    }
    if not weights:
        return "", (), 0
    shape = max(weights, key=weights.__getitem__)
    return shape, tuple(families[shape]), weights[shape] / sum(map(words.weight, candidates))


def _escapes(suggestion: Suggestion, family: Sequence[str], left: int) -> bool:
    largest = max(map(len, groups(suggestion.word, family).values()))
    return largest < left or (suggestion.word not in family and suggestion.loss_chance == 0)


def _spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
