"""Where each guess stands in the advice, and what a player is told about it.

Guesses are settled a batch at a time, and a later batch never changes an earlier one. So the first
few are the same however many are asked for.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.words.familiar import familiar_words

BATCHES = (1, 10, 30, 100)
"""How many guesses have been searched by the end of each batch."""
LONG_SHOT = 0.05
"""A candidate with less than this part of the likeliest one's chance is a long shot."""
DECENCY_PRICE = 0.25
"""The most guesses that advice gives up so as not to recommend a screened word."""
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
        needs_runner_up = len(listed) == 1 and listed[0].word in position.words.screened
        if len(listed) >= top and not needs_runner_up:
            break
    return _without_crude_words(position, listed)[:top]


def _without_crude_words(
    position: Position, ranked: Sequence[Suggestion]
) -> tuple[Suggestion, ...]:
    """The ranking less its slurs and obscenities. The best guess stays if no other comes close.

    On a list of equal weights it always stays, so that advice plays the proven strategies.
    """
    best = ranked[0]
    others = [s for s in ranked[1:] if s.word not in position.words.screened]
    if best.word in position.words.screened and position.words.weights and others:
        runner_up = others[0]
        as_safe = runner_up.loss_chance <= best.loss_chance and (runner_up.lost or 0) <= (
            best.lost or 0
        )
        if as_safe and runner_up.expected_guesses <= best.expected_guesses + DECENCY_PRICE:
            return runner_up.doubted(Doubt.NARROW_SEARCH), *others[1:]
    return best, *others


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
            suggestion.doubted(Doubt.OPEN_LIST) if words.open else suggestion,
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
