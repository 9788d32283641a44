"""What to play next, in any kind of game.

The modules that import Numba load only when the book has no answer.
"""

from collections.abc import Sequence
from dataclasses import replace

from wordsieve.engine.advice import book
from wordsieve.engine.advice.diagnosis import diagnose, plausible
from wordsieve.engine.advice.traps import find_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, Quality, Strategy, Suggestion
from wordsieve.errors import NoSolutionError, WordsieveError

Ranking = tuple[tuple[Suggestion, ...], Quality]

MOST_SUGGESTIONS = 100
"""Each one takes a search."""
LARGEST_TABLE = 100_000_000
"""Past this many pairs of candidate and guess, advice comes from samples."""
LARGEST_TAIL = 2000
"""Past this many candidates, a long tail is left out of the search until a later turn."""


def advise(
    position: Position, *, strategy: Strategy | str = Strategy.BEST, top: int = 10
) -> Advice:
    """The words that are left and the best `top` guesses, or what is wrong with the clues."""
    strategy = Strategy(strategy)
    if top < 1:
        raise WordsieveError(f"Ask for at least one suggestion, not {top}.")
    advice = diagnose(position)
    if advice.conflict or all(position.solved):
        return replace(advice, quality=Quality.PROVEN)
    position, top = _open_boards(position), min(top, MOST_SUGGESTIONS)
    if strategy is Strategy.BEST:
        suggestions, quality = _best(position, top)
    else:
        suggestions, quality = (
            _outlooks(position, _by_rule(position, strategy, top)),
            Quality.ESTIMATE,
        )
    trap = find_trap(position, suggestions)
    return replace(advice, suggestions=suggestions, quality=quality, trap=trap)


def choose(position: Position, strategy: Strategy | str = Strategy.BEST) -> str:
    """The first suggestion of `advise`, without the rest."""
    position = _open_boards(position)
    if len(position.boards) == 1 and len(position.candidates[0]) == 1:
        return position.candidates[0][0]
    if Strategy(strategy) is not Strategy.BEST:
        return _by_rule(position, Strategy(strategy), 1)[0]
    if len(position.boards) > 1:
        from wordsieve.engine.variants import boards

        return boards.choose(position)
    return _best(position, 1)[0][0].word


def appraise(position: Position, word: str) -> Suggestion:
    """The outlook of any guess, even one that the list or the mode does not allow."""
    position, words = _open_boards(position), position.words
    word = words.word(word)
    if word not in words:
        position = replace(
            position, words=replace(words, guesses=tuple(sorted((*words.guesses, word))))
        )
    return _outlooks(position, [word])[0]


def warm_up(position: Position) -> None:
    """Compile or load the kernels that later advice in this kind of game will need."""
    from wordsieve.engine.search.solver import load_kernels

    if position.absurd:
        from wordsieve.engine.variants import absurd

        absurd.warm_up()
    elif len(position.boards) > 1:
        from wordsieve.engine.variants import boards

        boards.warm_up()
    load_kernels()


def _open_boards(position: Position) -> Position:
    """The same position without its solved boards."""
    unsolved = [board for board, done in enumerate(position.solved) if not done]
    if not unsolved:
        raise NoSolutionError("The game is already won.")
    if not all(position.candidates[board] for board in unsolved):
        raise NoSolutionError("No word of the list fits these clues.")
    if len(unsolved) == len(position.boards):
        return position
    return replace(position, boards=tuple(position.boards[board] for board in unsolved))


def _best(position: Position, top: int) -> Ranking:
    if position.absurd:
        from wordsieve.engine.variants import absurd

        found = absurd.rank(position, top)
        return found, found[0].quality
    if len(position.boards) > 1:
        from wordsieve.engine.variants import boards

        found = boards.rank(position, top)
        return found, found[0].quality
    entry = book.look_up(position)
    if entry is None:
        return _searched(position, top)
    known = entry.suggestions
    if len(known) < top:
        listed = {suggestion.word for suggestion in known}
        known += tuple(s for s in _searched(position, top)[0] if s.word not in listed)
    return known[:top], entry.quality


def _searched(position: Position, top: int) -> Ranking:
    from wordsieve.engine.advice import beam, sampling

    smaller = _without_tail(position)
    if _too_large(smaller):
        return tuple(sampling.estimates(smaller, top)), Quality.ESTIMATE
    suggestions, quality = beam.best_guesses(smaller, top, book.safe_guess(position))
    if smaller is position:
        return suggestions, quality
    return _as_estimates(position, suggestions), Quality.ESTIMATE


def _outlooks(position: Position, guesses: Sequence[str]) -> tuple[Suggestion, ...]:
    from wordsieve.engine.advice import beam, sampling

    if position.absurd or len(position.boards) > 1:
        raise WordsieveError("Only the strategy 'best' gives advice on this kind of game.")
    smaller = _without_tail(position)
    if _too_large(smaller):
        return tuple(sampling.estimates(smaller, len(guesses), guesses))
    suggestions = beam.outlooks(smaller, guesses)
    return suggestions if smaller is position else _as_estimates(position, suggestions)


def _by_rule(position: Position, strategy: Strategy, top: int) -> list[str]:
    from wordsieve.engine.scoring import heuristics

    return heuristics.ranked(position, strategy, top)


def _without_tail(position: Position) -> Position:
    words, candidates = position.words, position.candidates[0]
    if len(candidates) <= LARGEST_TAIL or not words.likely:
        return position
    return replace(position, words=replace(words, answers=tuple(plausible(words, candidates))))


def _too_large(position: Position) -> bool:
    return len(position.candidates[0]) * len(position.words.guesses) > LARGEST_TABLE


def _as_estimates(position: Position, suggestions: Sequence[Suggestion]) -> tuple[Suggestion, ...]:
    return tuple(
        replace(s, possible=s.word in position.candidates[0], quality=Quality.ESTIMATE)
        for s in suggestions
    )
