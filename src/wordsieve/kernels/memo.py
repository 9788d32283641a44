"""What the search remembers of the nodes that it has met.

Keys have 128 bits, so a false hit is out of reach. Threads share the memo without locks: each
half of the key is stored XORed with the data, so a torn entry matches no key.
"""

import numpy as np

from wordsieve.kernels.compile import inline
from wordsieve.kernels.state import NO_GUESS, Finding, Node, State, members
from wordsieve.kernels.table import NORMAL, Ints

Key = tuple[int, int]
ENTRY_BYTES = 32
_WAYS = 2


def new_memo(size: int) -> Ints:
    """An empty memo of at most this many bytes."""
    return np.zeros((2 ** ((size // ENTRY_BYTES).bit_length() - 1), 4), np.int64)


@inline
def _mixed(value: np.uint64) -> np.uint64:
    """SplitMix64's finaliser."""
    value = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ value >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return value ^ value >> np.uint64(31)


@inline
def key_of(state: State, node: Node, width: int) -> Key:
    """A hash of all that a total depends on: rows, guesses left, legal guesses and beam width."""
    salts = state.table.salts
    setting = np.uint64(width << 8 | node.left)
    low, high = _mixed(setting), _mixed(~setting)
    for row in members(state, node):
        low += salts[row, 0]
        high += salts[row, 1]
    if state.table.mode != NORMAL:
        for block in range(state.legal.shape[1]):
            bits = np.uint64(state.legal[node.level, block])
            low += _mixed(bits ^ salts[-1 - block, 0])
            high += _mixed(bits ^ salts[-1 - block, 1])
    return np.int64(low), np.int64(high)  # type: ignore[return-value]


@inline
def recall(state: State, key: Key) -> Finding:
    """What is known under this key; if nothing, a bound of zero."""
    for way in range(_WAYS):
        entry = state.memo[(key[0] ^ way) & (len(state.memo) - 1)]
        total, facts = entry[2], entry[3]
        seal = total ^ np.int64(_mixed(np.uint64(facts)))
        if entry[0] ^ seal == key[0] and entry[1] ^ seal == key[1]:
            return Finding(total, (facts >> 1 & 0xFFFFFFFF) - 1, facts & 1 == 1)
    return Finding(0, NO_GUESS, False)


@inline
def remember(state: State, key: Key, node: Node, finding: Finding) -> None:
    """Store a finding over its older self, or else over the smaller of two nodes."""
    slot = key[0] & (len(state.memo) - 1)
    if state.memo[slot ^ 1, 3] < state.memo[slot, 3]:
        slot ^= 1
    other = state.memo[slot ^ 1]
    if other[0] ^ other[1] == key[0] ^ key[1]:
        slot ^= 1
    facts = node.size << 33 | (finding.guess + 1) << 1 | finding.exact
    seal = finding.total ^ np.int64(_mixed(np.uint64(facts)))
    entry = state.memo[slot]
    entry[0], entry[1], entry[2], entry[3] = key[0] ^ seal, key[1] ^ seal, finding.total, facts
