"""Playing a guess inside the search: its groups, and the guesses that stay legal in each."""

import numpy as np

from wordsieve.kernels.compile import inline, routine
from wordsieve.kernels.deficits import Rows
from wordsieve.kernels.patterns import colour
from wordsieve.kernels.state import LOSS, Finding, Node, State, members
from wordsieve.kernels.table import HARD, NORMAL, RARE, Ints, PatternTable


@inline
def is_plain(size: int, left: int) -> bool:
    """Whether a node needs no search."""
    return size <= 2 or left <= 1


@inline
def plain_finding(table: PatternTable, rows: Rows, left: int) -> Finding:
    """A plain node's total. A lost word counts one guess past the limit, and its stake."""
    total, saving, choice = 0, 0, rows[0]
    for row in rows:
        miss = table.weights[row] + (table.stakes[row] if left <= 1 else 0)
        total += miss + (table.weights[row] if left else 0)
        if left and miss > saving:
            saving, choice = miss, row
    return Finding(total - saving, table.columns[choice], True)


@routine
def split(state: State, node: Node, guess: int, all_groups: int) -> tuple[int, int]:
    """Sort a node's rows into the next level by pattern, and list the groups, largest first.

    Plain groups are priced at once, and listed only on request. Returns how many groups are
    listed, and a lower bound on the guess's total.
    """
    table, tally, rows = state.table, state.tally, members(state, node)
    keys, distinct, below = state.keys[0], state.keys[1], state.rows[node.level + 1]
    codes, lane = table.codes[guess >> 6], np.uint8(guess & 63)
    state.meter[0]["work"] += 8 + 2 * len(rows)

    found = np.uint32(0)
    for item in range(len(rows)):
        key = np.uint32(codes[rows[item], lane])
        if key == RARE:
            key = np.uint32(RARE + 1 + _pattern(table, guess, table.columns[rows[item]]))
        keys[item] = distinct[found] = key
        found = np.uint32(found + (tally[key] == 0))
        tally[key] += 1
    start = 0
    for key in distinct[:found]:
        tally[key], start = start, start + tally[key]
    for item in range(len(rows)):
        below[np.uint32(tally[keys[item]])] = rows[item]
        tally[keys[item]] += 1

    groups = state.groups[node.level]
    count, total, stop = 0, node.weight, 0
    for key in distinct[:found]:
        start, stop = stop, tally[key]
        tally[key] = 0
        group = below[start:stop]
        if table.columns[group[0]] == guess:
            continue
        weight = 0
        for row in group:
            weight += table.weights[row]
        bound = 2 * weight - table.weights[group[0]]
        if node.left <= 2:
            bound = plain_finding(table, group, node.left - 1).total
        total += bound
        if all_groups or not is_plain(len(group), node.left - 1):
            place = count
            count += 1
            while place and groups[place - 1]["size"] < len(group):
                groups[place] = groups[place - 1]
                place -= 1
            entry = groups[place]
            entry["start"], entry["size"] = start, len(group)
            entry["weight"], entry["bound"] = weight, bound
    return count, total


@inline
def child(state: State, node: Node, item: int) -> Node:
    """A listed group as a node. It can never use more guesses than it has words."""
    group = state.groups[node.level, item]
    left = min(node.left - 1, group["size"])
    return Node(node.level + 1, group["start"], group["size"], group["weight"], left)


@inline
def enter(state: State, node: Node, guess: int, item: int) -> Node:
    """Like `child`, with the legal guesses of its level made ready."""
    below = child(state, node, item)
    if state.table.mode != NORMAL:
        _narrow(state, below.level, guess, state.table.columns[members(state, below)[0]])
    return below


@inline
def protected(state: State, node: Node) -> Node:
    """A node's words that must not be lost, as a node of the next level.

    Every candidate may be played there, so that it is never the harder of the two.
    """
    level, size, weight = node.level + 1, 0, 0
    pass_down(state, node.level)
    for row in members(state, node):
        if state.table.mode != NORMAL:
            guess = state.table.columns[row]
            state.legal[level, guess >> 6] |= 1 << (guess & 63)
        if state.table.stakes[row] >= LOSS:
            state.rows[level, size] = row
            size, weight = size + 1, weight + state.table.weights[row]
    return Node(level, 0, size, weight, min(node.left, size))


@inline
def pass_down(state: State, level: int) -> None:
    """Give the next level this one's legal guesses. In normal mode all levels have the same."""
    if state.table.mode != NORMAL:
        above, below = state.legal[level], state.legal[level + 1]
        for block in range(len(above)):
            below[block] = above[block]


@routine
def _narrow(state: State, level: int, guess: int, answer: int) -> None:
    """Keep the guesses of the level above that this guess's clue still allows."""
    table, legal = state.table, state.legal[level]
    word, length = table.letters[guess], table.letters.shape[1]
    state.meter[0]["work"] += 8 + len(legal) // 2
    pass_down(state, level - 1)
    for place in range(length):
        letter = word[place]
        guessed = copies = 0
        for other in range(length):
            guessed += word[other] == letter
            copies += table.letters[answer, other] == letter
        shown, green = min(guessed, copies), table.letters[answer, place] == letter
        if green or table.mode != HARD:
            _require(legal, table.having[place, letter], green)
        if shown:
            _require(legal, table.having[length + shown - 1, letter], True)
        if shown < guessed and table.mode != HARD:
            _require(legal, table.having[length + shown, letter], False)


@inline
def _require(legal: Ints, having: Ints, wanted: bool) -> None:
    flip = 0 if wanted else -1
    for block in range(len(legal)):
        legal[block] &= having[block] ^ flip


@inline
def _pattern(table: PatternTable, guess: int, answer: int) -> int:
    pattern = 0
    for place in range(table.letters.shape[1]):
        pattern = 3 * pattern + colour(table.letters, guess, answer, place)
    return pattern
