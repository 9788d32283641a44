"""Where each guess stands in the advice, and what a player is told about it.

Guesses are settled a batch at a time, and a later batch never changes an earlier one. So the first
few are the same however many are asked for.
"""

from collections.abc import Iterable
from dataclasses import replace

from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.results import Suggestion
from wordsieve.words.familiar import familiar_words

BATCHES = (1, 10, 30, 100)
"""How many guesses have been searched by the end of each batch."""
LONG_SHOT = 0.05
"""A candidate with less than this part of the likeliest one's chance is a long shot."""
_TIE = 1e-9


def score(position: Position, suggestion: Suggestion) -> float:
    """Expected guesses, with a loss counted at its price."""
    price = LOSS_PRICES[position.mode]
    return round(suggestion.expected_guesses + price * suggestion.loss_chance, 9)


def in_order(
    position: Position, batches: Iterable[Iterable[Suggestion]], top: int
) -> tuple[Suggestion, ...]:
    """The first `top` guesses of these batches: the best one, and then the rest by score.

    A guess that would stand below one that it beats is left out. That is one which risks a likely
    word to be quicker and safer than the best, or one whose estimate came too late.
    """

    def key(suggestion: Suggestion) -> tuple[int, float]:
        return (suggestion.lost or 0) if position.safest else 0, score(position, suggestion)

    listed: list[Suggestion] = []
    for batch in batches:
        for new in sorted(batch, key=key) if listed else batch:
            follows = len(listed) < 2 or key(new) >= key(listed[-1])
            if follows and not any(new.word == old.word or _beats(new, old) for old in listed):
                listed.append(new)
        if len(listed) >= top:
            break
    return tuple(listed[:top])


def described(
    position: Position, suggestions: Iterable[Suggestion], best: Suggestion
) -> tuple[Suggestion, ...]:
    """The suggestions with all that follows from their words and figures."""
    words = position.words
    boards = [
        (set(board), sum(weights := list(map(words.weight, board))), max(weights))
        for board in set(position.candidates)
    ]

    def one(suggestion: Suggestion) -> Suggestion:
        word = suggestion.word
        odds = [
            (words.weight(word) / whole, words.weight(word) / most)
            for board, whole, most in boards
            if word in board
        ]
        return replace(
            suggestion,
            possible=bool(odds),
            score=score(position, suggestion),
            gap=round(suggestion.expected_guesses - best.expected_guesses, 12),
            chance=max((chance for chance, _ in odds), default=0.0),
            plausible=any(part >= LONG_SHOT for _, part in odds),
            familiar=word in familiar_words(words),
        )

    return tuple(map(one, suggestions))


def _beats(one: Suggestion, other: Suggestion) -> bool:
    quicker = other.expected_guesses - one.expected_guesses
    safer = other.loss_chance - one.loss_chance
    return min(quicker, safer) > -_TIE and max(quicker, safer) > _TIE
