"""The strategies that look one step ahead. Several boards add up their scores."""

from collections.abc import Callable, Sequence

import numpy as np

from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy
from wordsieve.engine.scoring.letters import letter_scores
from wordsieve.engine.scoring.splits import SplitScores, split_scores
from wordsieve.engine.search.encoded import allowed, chances, indices, obscurity, wanted
from wordsieve.kernels.groups import Floats
from wordsieve.words.familiar import familiar_words
from wordsieve.words.wordlist import WordList

# Each gives every guess a cost. A guess's own chance counts for it: it may win at once.
_COSTS: dict[Strategy, Callable[[SplitScores, Floats], Floats]] = {
    Strategy.ENTROPY: lambda split, chance: -split.entropy - chance,
    Strategy.REMAINING: lambda split, chance: split.remaining - chance,
    Strategy.WORST: lambda split, chance: split.worst,
}


def ranked(position: Position, strategy: Strategy, top: int) -> list[str]:
    """The best guesses by a one-step strategy."""
    words = position.words
    boards = [
        found for found, done in zip(position.candidates, position.solved, strict=True) if not done
    ]
    fewest = min(boards, key=len)
    if strategy is Strategy.TRIE or len(fewest) == 1:
        known = [w for w in fewest if position.familiar and w in familiar_words(words)]
        return list(known or fewest)[:top]
    cost, chance, entropy = np.sum([_measures(words, board, strategy) for board in boards], axis=0)
    legal = allowed(position)
    legal = legal[(wanted(words, position.familiar) | (chance == chance.max()))[legal]]
    must_hit = 0 < position.guesses_left <= len(boards)
    legal = legal[(chance if must_hit else chance + entropy)[legal] > 0]
    cost = cost.round(9)
    if len(legal) > top:  # Sorting them all would take most of the time.
        legal = legal[cost[legal] <= np.partition(cost[legal], top)[top]]
    keys = (obscurity(words), -entropy, -chance, cost)
    return [words.guesses[i] for i in legal[np.lexsort([key[legal] for key in keys])[:top]]]


def _measures(words: WordList, candidates: Sequence[str], strategy: Strategy) -> Floats:
    """Three rows: each guess's cost, chance and entropy on one board."""
    split = split_scores(words, candidates)
    chance = np.zeros(len(words.guesses))
    chance[indices(words, candidates)] = chances(words, candidates)
    if strategy is Strategy.LETTERS:
        cost = -np.array(letter_scores(candidates, words.guesses), np.float64)
    else:
        cost = _COSTS[strategy](split, chance)
    return np.array([cost, chance, split.entropy])
