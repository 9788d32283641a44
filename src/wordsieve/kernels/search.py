"""Branch and bound over decision trees, for any weights, mode and guess limit.

A node's total is its weight, plus the least over its legal guesses of the totals of their groups.
With a beam width, only that many guesses are tried at each node, so totals are those of a real
strategy but may not be the least. No beam narrows the hunt for a line that loses no word, which
`certain.py` leads: with beta = LOSS, a search of any width fails only if there is none.
"""

import numpy as np

from wordsieve.kernels.certain import safe_guess
from wordsieve.kernels.compile import Array2, inline, kernel, routine
from wordsieve.kernels.memo import Key, key_of, recall, remember
from wordsieve.kernels.shortlist import member_bound, shortlist
from wordsieve.kernels.split import child, enter, is_plain, plain_finding, split
from wordsieve.kernels.state import (
    INFINITE,
    LOSS,
    NO_GUESS,
    Finding,
    Node,
    State,
    halted,
    is_legal,
    members,
    opaque,
)
from wordsieve.kernels.table import NORMAL

SEARCH, SHORTLIST, TRACE, CERTAIN, TRACE_CERTAIN, SUM = range(6)
_UNLISTED = -1
_CALL_WORK = 3000
"""What a call from Python costs, in the units of a budget."""
_FEW = 16
"""A larger group hardly ever holds a word that tells all the others apart."""
_TRAP = 50
"""Most traps show in a group no larger than this."""
_SPARES = 8
"""A guess that loses a word takes no place in a beam, so this many times its width are listed."""


@routine
def search(state: State, node: Node, beta: int, only: int) -> Finding:
    """A node's total, or with `only`, the total when that guess is played first.

    If the true total t < beta, the finding is exact and its total is t. Otherwise it is not
    exact, and beta <= its total <= t. After a halt it says nothing, and nothing is remembered.
    """
    state.meter[0]["nodes"] += 1
    known, key, beta = Finding(0, only, False), (0, 0), _rounded(beta)

    # 1. What is plain, remembered, or beyond beta by the counting bound.
    if only == NO_GUESS:
        if is_plain(node.size, node.left):
            known = plain_finding(state.table, members(state, node), node.left)
        else:
            key = key_of(state, node, state.meter[0]["width"])
            known = _probe(state, node, key, beta)
        if known.exact or known.total >= beta:
            return Finding(known.total, known.guess, known.total < beta)

    best, guess = Finding(beta, known.guess, False), known.guess
    options, groups = state.options[node.level], state.groups[node.level]
    listed, tried, unsafe_tried = _UNLISTED, 0, 0
    while True:
        # 2. Raise the guess's bound cheaply.
        count, total = _bounded(state, node, guess, best.total)

        # 3. Search its groups, smallest first, while it can still win. The cost of raising a
        # group's bound climbs steeply, so at the root a first pass asks each for a share alone.
        passes = 2 if node.level == 0 and best.total < LOSS // 2 else 1
        for passes_left in range(passes, 0, -1):
            for item in range(count - 1, -1, -1):
                if total >= best.total or halted(state):
                    break
                rise = best.total - total
                if passes_left > 1:
                    rise = _share(state, node, item, rise)
                below, bound = enter(state, node, guess, item), groups[item]["bound"]
                groups[item]["bound"] = search(state, below, bound + rise, opaque(NO_GUESS)).total
                total += groups[item]["bound"] - bound
        if halted(state):
            return Finding(INFINITE, NO_GUESS, False)
        if only != NO_GUESS:
            return Finding(total, only, total < beta)
        if total < best.total:
            best = Finding(total, guess, True)
        must_be_safe = best.total <= LOSS
        unsafe = must_be_safe and total >= LOSS

        # 4. If the first guess loses a word, try one that is known not to.
        if unsafe and listed == _UNLISTED and guess == known.guess:
            guess = safe_guess(state, node)
            if halted(state) or guess == NO_GUESS:
                best = Finding(LOSS, NO_GUESS, False)
                break
            if guess != known.guess and is_legal(state, node.level, guess):
                continue

        # 5. List the other guesses only now: few of them can beat the first guess's total.
        hunting = best.total == LOSS
        width = len(options) if hunting else state.meter[0]["width"]
        if best.total <= known.total or width == 1:
            break
        if listed == _UNLISTED:
            listed = shortlist(state, node, best.total, min(len(options), _SPARES * width))
        elif unsafe:
            unsafe_tried += 1

        # 6. Take the next of them, if the beam has room and its bound leaves it a chance.
        if tried < listed and options[tried]["guess"] == known.guess:
            tried += 1
        beam_is_full = tried - unsafe_tried >= width
        if tried >= listed or beam_is_full or options[tried]["bound"] >= best.total:
            break
        guess = options[tried]["guess"]
        tried += 1

    if halted(state):
        return Finding(INFINITE, NO_GUESS, False)
    remember(state, key, node, best)
    return best


@inline
def _rounded(beta: int) -> int:
    """Every beta just under LOSS asks the same question, so let them share one answer."""
    return LOSS if LOSS // 2 < beta < LOSS else beta


@inline
def _share(state: State, node: Node, item: int, rise: int) -> int:
    """A group's part of a rise, by size among itself and the larger groups."""
    groups, sizes = state.groups[node.level], 0
    for larger in range(item + 1):
        sizes += groups[larger]["size"]
    return min(rise, int(rise * (groups[item]["size"] / sizes)) + 1)


@inline
def _bounded(state: State, node: Node, guess: int, beta: int) -> tuple[int, int]:
    """Like `split`, with the bound raised in stages until it reaches beta."""
    count, total = split(state, node, guess, opaque(0))
    groups = state.groups[node.level]

    # 1. Each small group's own words.
    for item in range(count - 1, -1, -1):
        if total >= beta or groups[item]["size"] > _FEW:
            break
        bound = member_bound(state, child(state, node, item))
        total += bound - groups[item]["bound"]
        groups[item]["bound"] = bound

    # 2. One scan of each group.
    for step in range(count):
        if total >= beta or halted(state):
            break
        # A root is far from beta and needs its large groups. Deeper, the small ones often do.
        item = step if node.level == 0 else count - 1 - step
        below, others = enter(state, node, guess, item), total - groups[item]["bound"]
        key = key_of(state, below, state.meter[0]["width"])
        groups[item]["bound"] = _probe(state, below, key, beta - others).total
        total = others + groups[item]["bound"]

    # 3. Whether each can be won at all. Outside normal mode it is dear to refute a large group,
    # and its total may well do that sooner.
    quick = state.table.mode == NORMAL
    for step in range(count):
        item = step if quick else count - 1 - step
        if total >= beta or beta == INFINITE or halted(state):
            break
        if not quick and beta < LOSS and groups[item]["size"] > _TRAP:
            break
        bound = groups[item]["bound"]
        if bound < LOSS and safe_guess(state, enter(state, node, guess, item)) == NO_GUESS:
            groups[item]["bound"] = LOSS
            total += LOSS - bound
    return count, total


@routine
def _probe(state: State, node: Node, key: Key, beta: int) -> Finding:
    """What the memo knows, or else the counting bound. Under beta, it names a guess."""
    known, beta = recall(state, key), _rounded(beta)
    if known.total < beta and known.guess == NO_GUESS:
        state.meter[0]["nodes"] += 1
        known = Finding(beta, NO_GUESS, False)
        if shortlist(state, node, beta, opaque(1)):
            first = state.options[node.level, 0]
            known = Finding(first["bound"], first["guess"], False)
        remember(state, key, node, known)
    return known


@inline
def _sum(state: State, left: int, groups: Array2[np.int32]) -> int:
    """The totals of these groups, or at least LOSS if one must lose a word."""
    total = 0
    for item in range(len(groups)):
        # Adding zero widens each to the 64 bits of a node's fields.
        start, size, weight = groups[item, 0] + 0, groups[item, 1] + 0, groups[item, 2] + 0
        node = Node(0, start, size, weight, min(left, size))
        total += search(state, node, opaque(LOSS), opaque(NO_GUESS)).total
        if total >= LOSS:
            break
    return INFINITE if halted(state) else total


@inline
def _if_safe(state: State, node: Node, guess: int) -> int:
    """The guess, if no protected word need be lost after it."""
    count, total = split(state, node, guess, opaque(0))
    for item in range(count):
        if total >= LOSS or safe_guess(state, enter(state, node, guess, item)) == NO_GUESS:
            return NO_GUESS
    return guess if total < LOSS else NO_GUESS


@routine
def _trace(state: State, node: Node, task: int, guess: int, games: Array2[np.int32]) -> None:
    """Write each row's game, a guess for each level, from a node whose result is known."""
    if guess == NO_GUESS and task == TRACE_CERTAIN:
        guess = safe_guess(state, node)
    elif guess == NO_GUESS:
        found = search(state, node, opaque(LOSS), guess)
        guess = found.guess if found.exact else search(state, node, opaque(INFINITE), guess).guess
    if halted(state):
        return
    for row in members(state, node):
        games[row, node.level] = guess
    if node.left > 1:
        count, _ = split(state, node, guess, opaque(1))
        for item in range(count):
            _trace(state, enter(state, node, guess, item), task, opaque(NO_GUESS), games)


@kernel
def run(
    state: State, root: Node, task: int, beta: int, choice: int, games: Array2[np.int32]
) -> Finding:
    """The one way in from Python, since each entry point compiles its own copy of the search.

    `choice` is a guess, or for a shortlist how many to keep; its length comes back as the total.
    For a sum, `games` lists groups of the top level's rows: each one's start, size and weight.
    """
    state.meter[0]["work"] += _CALL_WORK
    if task == SEARCH:
        found = search(state, root, beta, choice)
    elif task == SHORTLIST:
        found = Finding(shortlist(state, root, beta, choice), NO_GUESS, False)
    elif task == SUM:
        found = Finding(_sum(state, root.left, games), NO_GUESS, False)
    elif task == CERTAIN:
        guess = safe_guess(state, root) if choice == NO_GUESS else _if_safe(state, root, choice)
        found = Finding(INFINITE if halted(state) else 0, guess, guess != NO_GUESS)
    else:
        _trace(state, root, task, choice, games)
        found = Finding(INFINITE if halted(state) else 0, choice, False)
    return found
