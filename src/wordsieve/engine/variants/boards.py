"""The strategy `best` on several boards.

A game takes one guess for each board, and then the guesses that solve none: the aim is to waste
few. A known answer is played at once. Otherwise the most promising guesses race: each is played
out on the same deals, and the slowest drop out. Near the end, every deal is played.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.engine.search.encoded import Indices, indices, obscurity
from wordsieve.engine.variants.playouts import Arena, Boards, Deals, Model
from wordsieve.kernels.rollouts import Floats
from wordsieve.rules.feedback import groups
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

ROUNDS = ((54, 64), (18, 160), (6, 400), (2, 1000))
"""The guesses in each round of a race, and the deals that each plays."""
BUDGET = 16_000_000
"""The kernels' work for a race. Where games are long the rounds shrink, or there is no race."""
SAMPLED_LOSS = 10
"""What a loss counts in a race, in guesses. At its price, one unlucky deal would decide it."""
FEW_DEALS = 256
"""With no more deals than this, all are played and nothing is left to chance."""
LARGE_OPENING = 500
"""Boards that share more candidates than this are opened without a race."""
_OUTLOOK_DEALS = 1024
_MOST_OUTLOOKS = 64
_TRIAL_DEALS = 16
_PRICE = LOSS_PRICES[Mode.NORMAL]
_FEW_WORDS = 500


def rank(position: Position, top: int) -> tuple[Suggestion, ...]:
    """The best `top` guesses. The first is that of `choose`, whatever `top` is."""
    return _ranking(
        position.words, _unsolved(position), position.guesses_left, position.familiar, top
    )


def choose(position: Position) -> str:
    """The best guess, without the cost of its outlook."""
    words = position.words
    best = _best(words, _unsolved(position), position.guesses_left, position.familiar)
    return words.guesses[best]


def outlook(position: Position, word: str) -> Suggestion:
    """What this guess comes to, on the deals that the suggestions play."""
    words, boards = position.words, _unsolved(position)
    model = Model(words, boards, position.guesses_left, position.familiar)
    expected, losses = _outlooks(model, indices(words, [word]))
    return _suggestion(word, expected[0], losses[0], boards, model.left)


def warm_up() -> None:
    """Compile or load the kernels."""
    rank(Position.of(shipped_list("tiny"), (), ()), 1)


def _unsolved(position: Position) -> Boards:
    # Sorted, so that positions which differ only in the order of their boards share their advice.
    pairs = zip(position.candidates, position.solved, strict=True)
    return tuple(sorted(candidates for candidates, solved in pairs if not solved))


@lru_cache(maxsize=1024)
def _best(words: WordList, boards: Boards, left: int, familiar: bool) -> int:
    # A known answer must be played some time, and the sooner the more its colours are worth.
    known = indices(words, [candidates[0] for candidates in boards if len(candidates) == 1])
    if len(known):
        return int(known[obscurity(words)[known].argmin()])
    model = Model(words, boards, left, familiar)
    guesses = _contenders(model)
    if len(set(boards)) == 1 and len(boards[0]) > LARGE_OPENING and left > len(boards) + 1:
        # Openers differ by less than a race can tell. Most groups is the better rule of thumb.
        return int(guesses[model.boards[0].next_hits(words, guesses).argmax()])
    arena = Arena(model, guesses)
    if model.deal_count <= FEW_DEALS:
        return int(guesses[_costs(arena, guesses, model.every_deal(), _PRICE).argmin()])
    scale = min(1, _affordable_games(arena) / sum(size * deals for size, deals in ROUNDS))
    return _race(arena, guesses, scale) if scale >= 0.25 else int(model.order[0])


def _contenders(model: Model) -> Indices:
    """The most promising guesses, by familiarity. Of probes that score alike, one is enough."""
    order = model.order
    new_score = np.diff(model.scores[order], prepend=-np.inf) > 0
    guesses: Indices = order[new_score | (model.hits[order] > 0)][: ROUNDS[0][0]]
    return guesses[obscurity(model.words)[guesses].argsort()]


def _affordable_games(arena: Arena) -> int:
    """How many games the budget pays for, judged by a trial of a few."""
    before = arena.work
    arena.play(arena.model.order[:1], arena.model.some_deals(_TRIAL_DEALS, seed=0))
    return BUDGET * _TRIAL_DEALS // (arena.work - before)


def _race(arena: Arena, guesses: Indices, scale: float) -> int:
    totals, played = np.zeros(len(guesses)), 0
    for seed, (size, deals) in enumerate(ROUNDS, 1):
        kept = np.sort(totals.argsort(kind="stable")[:size])
        # A game's spread is about half a guess, so this is some four standard errors.
        kept = kept[totals[kept] <= totals.min() + 2 * played**0.5]
        guesses, totals = guesses[kept], totals[kept]
        if len(guesses) > 1:
            count = int(deals * scale)
            totals += count * _costs(arena, guesses, arena.model.some_deals(count, seed))
            played += count
    return int(guesses[totals.argmin()])


def _costs(arena: Arena, guesses: Indices, deals: Deals, loss: int = SAMPLED_LOSS) -> Floats:
    """The average length of each guess's games, with a charge for those lost."""
    lengths, luck = arena.play(guesses, deals)
    costs = lengths + luck + loss * _lost(lengths, arena.model.left)
    return _average(costs, deals)


def _lost(lengths: Floats, left: int) -> Floats:
    """1 for a game past the limit. Lengths from sampled candidates have a fraction, as has this."""
    return (lengths - left).clip(0, 1)


def _average(values: Floats, deals: Deals) -> Floats:
    averages: Floats = (values * deals.chances).sum(axis=1)
    return averages.round(9)


@lru_cache(maxsize=64)
def _ranking(
    words: WordList, boards: Boards, left: int, familiar: bool, top: int
) -> tuple[Suggestion, ...]:
    model = Model(words, boards, left, familiar)
    best = _best(words, boards, left, familiar)
    guesses = np.append(best, model.order[model.order != best][: top - 1])
    expected, losses = _outlooks(model, guesses)
    # The race saw more games than the outlooks, so a guess that it beat is not shown as better.
    expected = np.where(losses > losses[0], expected, expected.clip(expected[0]))
    names = [words.guesses[guess] for guess in guesses]
    first, *rest = (
        _suggestion(word, length, loss, boards, left)
        for word, length, loss in zip(names, expected, losses, strict=True)
    )
    if all(len(candidates) == 1 for candidates in boards):
        first = replace(first, doubts=first.doubts & ~Doubt.NARROW_SEARCH)
    return first, *sorted(rest, key=lambda s: s.expected_guesses + _PRICE * s.loss_chance)


def _suggestion(word: str, length: float, loss: float, boards: Boards, left: int) -> Suggestion:
    # Each later guess rules out at least one word. So the game cannot take more guesses than
    # the largest groups that this word leaves, added up over the boards.
    few = sum(map(len, boards)) <= _FEW_WORDS
    longest = (
        max((len(group) for group in groups(word, board).values() if group != [word]), default=0)
        for board in boards
    )
    possible = any(word in board for board in boards)
    found = Suggestion(word, float(length), float(loss), possible, Doubt.NARROW_SEARCH)
    return found if few and sum(longest) < left else found.doubted(Doubt.UNCOUNTED)


def _outlooks(model: Model, guesses: Indices) -> tuple[Floats, Floats]:
    """Expected guesses and chances of a loss, on deals that no race has seen."""
    arena = Arena(model, np.append(guesses[:_MOST_OUTLOOKS], model.order[0]))
    games = _affordable_games(arena) // 2
    if model.deal_count <= _OUTLOOK_DEALS:
        deals = model.every_deal()
    else:
        count = min(max(games, _TRIAL_DEALS), _OUTLOOK_DEALS)
        deals = model.some_deals(count, seed=len(ROUNDS) + 1)
    played = guesses[: min(max(games // len(deals.chances), 1), _MOST_OUTLOOKS)]
    lengths, luck = arena.play(played, deals)
    losses = _average(_lost(lengths, model.left), deals)
    # A lost game counts as the limit plus one, unless it is already being played on.
    longest = model.left + 1 if model.left > 0 else np.inf
    expected = _average(lengths.clip(max=longest) + luck * (1 - losses[:, None]), deals)
    # Guesses that the budget cannot play out follow the last one that it could, by rough score.
    rest = guesses[len(played) :]
    behind = (model.scores[rest] - model.scores[played[-1]]).clip(0, 1)
    expected = np.append(expected, expected[-1] + behind).clip(1, longest)
    return expected, np.append(losses, np.full(len(rest), losses[-1]))
