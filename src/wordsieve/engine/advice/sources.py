"""Which search answers a position: the book, the beams, samples, or a variant's own.

The modules that import LLVM load only when the book has no answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from wordsieve.engine.advice import book
from wordsieve.engine.advice.following import with_lengths
from wordsieve.engine.advice.standing import BATCHES, in_order, score
from wordsieve.engine.position import Position
from wordsieve.engine.proof import safe_book
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.rules.game import Variant
from wordsieve.words.wordlist import WordList

LARGEST_TABLE = 100_000_000
"""Past this many pairs of candidate and guess, advice comes from samples."""
LARGEST_TAIL = 2000
"""Past this many candidates, a long tail is left out of the search until a later turn."""


@lru_cache(maxsize=16)
def ranked(position: Position, top: int) -> tuple[Suggestion, ...]:
    """The best guesses. The first has the quality of the choice.

    They are remembered, as a player asks about one word after another.
    """
    found = in_order(position, _batches(position), top)
    if not (position.familiar and position.safest and found[0].lost):
        return found
    # Safest play takes an obscure word only on the turns where it loses fewer words. Neither search
    # foresees that mix of familiar and obscure words, so neither proves anything.
    free = replace(position, familiar=False)
    if (ranked(free, 1)[0].lost or 0) < found[0].lost:
        found = ranked(free, top)
    return tuple(suggestion.doubted(Doubt.NARROW_SEARCH) for suggestion in found)


def outlook(position: Position, word: str) -> Suggestion:
    """What one guess comes to."""
    if position.absurd:
        from wordsieve.engine.variants import absurd

        return absurd.outlook(position, word)
    if position.variant is Variant.SEVERAL:
        from wordsieve.engine.variants import boards

        return boards.outlook(position, word)
    return figures(position, [word])[0]


def rough_figures(position: Position, word: str, rival: str | None) -> Sequence[Suggestion]:
    """Rough figures for a guess and a rival. Familiar words keep the table small."""
    from wordsieve.engine.advice import beam

    smaller = replace(without_tail(position), familiar=True)
    if _too_large(smaller):
        return figures(position, [word, rival or ranked(position, 1)[0].word])
    return _as_estimates(beam.rough_outlooks(smaller, word, rival))


def likely_figures(position: Position, word: str) -> tuple[Suggestion, Suggestion]:
    """Figures for a guess and for the best guess, over the likely words alone."""
    from wordsieve.engine.advice import beam

    smaller = replace(position, words=_likely_only(position.words))
    played, *rivals = _as_estimates(beam.beside_the_best(smaller, word))
    return played, next((s for s in rivals if s.word not in position.words.screened), rivals[0])


def figures(position: Position, guesses: Sequence[str]) -> Sequence[Suggestion]:
    """What each of these guesses comes to on one board. They share one budget."""
    from wordsieve.engine.advice import beam, sampling

    smaller = without_tail(position)
    if _too_large(smaller):
        return sampling.estimates(smaller, guesses)
    suggestions = beam.outlooks(smaller, guesses)
    return suggestions if smaller is position else _as_estimates(suggestions)


def without_tail(position: Position) -> Position:
    """The position that is searched: a large one loses its long tail for now."""
    words, candidates = position.words, position.candidates[0]
    if position.variant is not Variant.ORDINARY or not words.likely:
        return position
    large = _too_large(position) if position.safest else len(candidates) > LARGEST_TAIL
    if not large or words.likely.isdisjoint(candidates):
        return position
    return replace(position, words=_likely_only(words))


@lru_cache(maxsize=4)
def _likely_only(words: WordList) -> WordList:
    return replace(words, answers=tuple(sorted(words.likely)))


def _batches(position: Position) -> Iterator[Sequence[Suggestion]]:
    if position.variant is not Variant.ORDINARY:
        from wordsieve.engine.variants import absurd, boards

        rank = absurd.rank if position.absurd else boards.rank
        for size in BATCHES:
            yield rank(position, size)
        return
    entries, position = book.look_up(position), book.basis(position)
    shipped = _safest_shipped(position)
    if shipped and not position.clues:
        yield [shipped]  # No other opener's lost words can be counted in time.
        return
    if entries:
        yield entries
    from wordsieve.engine.advice import beam, sampling

    smaller = without_tail(position)
    if _too_large(smaller):
        yield from sampling.batches(smaller)
        return
    batches = beam.batches(smaller, shipped.word if shipped else book.safe_guess(position))
    if shipped:
        found = [*next(batches), shipped]
        yield [min(found, key=lambda s: (s.loses_likely, s.lost, score(position, s)))]
    for batch in batches:
        yield batch if smaller is position else _as_estimates(batch)


def _safest_shipped(position: Position) -> Suggestion | None:
    """For safest play, the shipped strategy's guess, with the figures of its games."""
    word = safe_book.guess(position) if position.safest else None
    if word is None or (position.familiar and position.clues):
        return None
    return with_lengths(position, word, safe_book.lengths(position))


def _too_large(position: Position) -> bool:
    return len(position.candidates[0]) * len(position.words.guesses) > LARGEST_TABLE


def _as_estimates(suggestions: Sequence[Suggestion]) -> list[Suggestion]:
    """Figures that were found without some of the candidates."""
    return [
        replace(s.doubted(Doubt.NARROW_SEARCH | Doubt.UNCOUNTED), lost=None) for s in suggestions
    ]
