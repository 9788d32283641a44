"""Branch and bound over decision trees, for any weights, mode and guess limit.

A node's total is its weight, plus the least over its legal guesses of the totals of their groups.
With a beam width, only that many guesses are tried at each node, so totals are those of a real
strategy but may not be the least.
"""

import numpy as np
from numpy.typing import NDArray

from wordsieve.kernels.compile import inline, kernel, routine
from wordsieve.kernels.memo import Key, key_of, recall, remember
from wordsieve.kernels.shortlist import member_bound, shortlist
from wordsieve.kernels.split import child, enter, is_plain, plain_finding, split
from wordsieve.kernels.state import INFINITE, NO_GUESS, Finding, Node, State, halted, members

SEARCH, SHORTLIST, TRACE = range(3)
_FEW = 16
"""A larger group hardly ever holds a word that tells all the others apart."""


@routine
def search(state: State, node: Node, beta: int, only: int) -> Finding:
    """A node's total, or with `only`, the total when that guess is played first.

    If the true total t < beta, the finding is exact and its total is t. Otherwise it is not
    exact, and beta <= its total <= t. After a halt it says nothing, and nothing is remembered.
    """
    state.meter[0]["nodes"] += 1
    known, key = Finding(0, only, False), (0, 0)

    # 1. What is plain, remembered, or beyond beta by the counting bound.
    if only == NO_GUESS:
        if is_plain(node.size, node.left):
            known = plain_finding(state.table, members(state, node), node.left)
        else:
            key = key_of(state, node)
            known = _probe(state, node, key, beta)
        if known.exact or known.total >= beta:
            return Finding(known.total, known.guess, known.total < beta)

    best = Finding(beta, known.guess, False)
    options, tried, listed = state.options[node.level], 0, -1
    guess = known.guess
    while True:
        # 2. Raise the guess's bound cheaply, then search its groups while it can still win.
        count, total = _bounded(state, node, guess, best.total)
        for item in range(count):
            if total >= best.total or halted(state):
                break
            others = total - state.groups[node.level, item]["bound"]
            below = enter(state, node, guess, item)
            total = others + search(state, below, best.total - others, _any_guess()).total
        if halted(state):
            return Finding(INFINITE, NO_GUESS, False)
        if only != NO_GUESS:
            return Finding(total, only, total < beta)
        if total < best.total:
            best = Finding(total, guess, True)

        # 3. The first guess sets the mark. Only then list the rest, as few can beat it.
        if best.total <= known.total or state.meter[0]["width"] == 1:
            break
        if listed < 0:
            listed = shortlist(state, node, best.total, state.meter[0]["width"])
        if tried < listed and options[tried]["guess"] == known.guess:
            tried += 1
        if tried >= listed or options[tried]["bound"] >= best.total:
            break
        guess = options[tried]["guess"]
        tried += 1

    remember(state, key, node, best)
    return best


@inline
def _any_guess() -> int:
    """NO_GUESS as a plain integer. A literal would compile, and crash, a second recursion."""
    return np.int64(NO_GUESS)  # type: ignore[return-value]


@inline
def _bounded(state: State, node: Node, guess: int, beta: int) -> tuple[int, int]:
    """Like `split`, with the bound raised in stages until it reaches beta."""
    count, total = split(state, node, guess, np.bool_(False))
    groups = state.groups[node.level]
    for item in range(count - 1, -1, -1):
        if total >= beta or groups[item]["size"] > _FEW:
            break
        bound = member_bound(state, child(state, node, item))
        total += bound - groups[item]["bound"]
        groups[item]["bound"] = bound
    for item in range(count):
        if total >= beta or halted(state):
            break
        below, others = enter(state, node, guess, item), total - groups[item]["bound"]
        groups[item]["bound"] = _probe(state, below, key_of(state, below), beta - others).total
        total = others + groups[item]["bound"]
    return count, total


@routine
def _probe(state: State, node: Node, key: Key, beta: int) -> Finding:
    """What the memo knows, or else the counting bound. Under beta, it names a guess."""
    known = recall(state, key)
    if known.total < beta and known.guess == NO_GUESS:
        state.meter[0]["nodes"] += 1
        known = Finding(beta, NO_GUESS, False)
        if shortlist(state, node, beta, np.int64(1)):
            first = state.options[node.level, 0]
            known = Finding(first["bound"], first["guess"], False)
        remember(state, key, node, known)
    return known


@routine
def _trace(state: State, node: Node, guess: int, games: NDArray[np.int32]) -> None:
    """Write each row's game, a guess for each level, from a node whose total is known."""
    if guess == NO_GUESS:
        guess = search(state, node, np.int64(INFINITE), guess).guess
    if halted(state):
        return
    for row in members(state, node):
        games[row, node.level] = guess
    if node.left > 1:
        count, _ = split(state, node, guess, np.bool_(True))
        for item in range(count):
            _trace(state, enter(state, node, guess, item), _any_guess(), games)


@kernel
def run(
    state: State, root: Node, task: int, beta: int, guess: int, games: NDArray[np.int32]
) -> Finding:
    """The one way in from Python, since each entry point compiles its own copy of the search."""
    if task == SEARCH:
        return search(state, root, beta, guess)
    if task == SHORTLIST:
        return Finding(shortlist(state, root, beta, guess), NO_GUESS, False)
    _trace(state, root, guess, games)
    return Finding(INFINITE if halted(state) else 0, guess, False)
