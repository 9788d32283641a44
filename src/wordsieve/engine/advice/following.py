"""The figures of a guess when some adviser chooses every later one, found by playing each game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from wordsieve import work
from wordsieve.engine.position import Position
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.rules.feedback import groups


def followed(position: Position, guess: str, choose: Callable[[Position], str]) -> Suggestion:
    """What this guess comes to, if `choose` makes the others."""
    return with_lengths(position, guess, dict(_lengths(position, guess, choose)))


def with_lengths(position: Position, guess: str, lengths: Mapping[str, int]) -> Suggestion:
    """The figures of a guess after which each candidate takes this many guesses in all."""
    words = position.words
    lost = [answer for answer, length in lengths.items() if length > position.guesses_left]
    total = sum(words.weight(answer) * length for answer, length in lengths.items())
    return Suggestion(
        guess,
        round(total / position.weight, 12),
        round(sum(map(words.weight, lost)) / position.weight, 12),
        possible=guess in lengths,
        doubts=Doubt.NARROW_SEARCH,
        lost=len(lost),
        loses_likely=any(not words.weights or word in words.likely for word in lost),
    )


def corrected(
    position: Position, searched: Suggestion, choose: Callable[[Position], str]
) -> Suggestion:
    """A searched guess, with the figures of following `choose` if those are different."""
    played = followed(position, searched.word, choose)
    differences = (
        played.expected_guesses - searched.expected_guesses,
        played.loss_chance - searched.loss_chance,
    )
    if max(map(abs, differences)) > 1e-9:
        return played
    return replace(searched, lost=played.lost)


def _lengths(
    position: Position, guess: str, choose: Callable[[Position], str]
) -> Iterator[tuple[str, int]]:
    """Each candidate and its guesses. A lost game counts as one more than are left."""
    work.check()
    for pattern, group in groups(guess, position.candidates[0]).items():
        if group == [guess]:
            yield guess, 1
        elif len(group) == 1 or position.guesses_left == 1:
            yield from ((word, 2) for word in group)
        else:
            later = position.after(guess, pattern)
            yield from ((word, 1 + rest) for word, rest in _lengths(later, choose(later), choose))
