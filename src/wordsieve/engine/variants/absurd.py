"""The shortest win against the game that keeps the largest group.

The adversary's reply is fixed, so a strategy is a single line of guesses. The search takes the
greedy line, and then looks for shorter ones through a beam that widens until its budget is spent.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import numpy as np

from wordsieve.engine.position import Position
from wordsieve.engine.results import Doubt, Suggestion
from wordsieve.engine.search.encoded import (
    Indices,
    allowed,
    guess_letters,
    indices,
    obscurity,
    wanted,
)
from wordsieve.kernels.adversary import Counts, kept_groups
from wordsieve.kernels.patterns import pattern_rows
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue, feedback, groups
from wordsieve.rules.game import absurd_rank
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import shipped_list

BUDGET = 120_000_000
"""Pairs of guess and candidate that the first suggestion may cost; the others share as many."""
LARGEST_SCAN = 40_000_000
"""Past this many pairs in one position, a sample of the candidates picks the guesses to try."""
_OVERHEAD = 50_000
"""The work around a scan, as pairs."""


def rank(position: Position, top: int) -> tuple[Suggestion, ...]:
    """The guesses that start the shortest lines. The first does not depend on `top`."""
    search = _Search(position)
    root = search.root
    first, shortest, proven = search.best_line(root, BUDGET)
    lines = [(shortest, first)]
    others = [move for move in range(min(top, len(root.guesses))) if move != first][: top - 1]
    search.largest_scan //= 10  # The greedy lines of the others would add up on a huge list.
    for move in others:
        # A line that the first search missed is not promoted, so that `top` changes nothing.
        _, rest, _ = search.best_line(search.after(root, move), BUDGET // top, shortest - 1)
        lines.append((max(1 + rest, shortest), move))
    words = {move: position.words.guesses[root.guesses[move]] for _, move in lines}
    return tuple(
        _suggestion(position, words[move], length, proven and length == shortest)
        for length, move in sorted(lines, key=lambda line: line[0])
    )


def outlook(position: Position, word: str) -> Suggestion:
    """The shortest line that starts with this guess."""
    split = groups(word, position.candidates[0])
    later = position.after(word, min(split, key=lambda p: absurd_rank(p, len(split[p]))))
    if later.solved[0]:
        return _suggestion(position, word, 1, True)
    search = _Search(later)
    _, rest, proven = search.best_line(search.root, BUDGET)
    return _suggestion(position, word, 1 + rest, proven)


def _suggestion(position: Position, word: str, length: int, proven: bool) -> Suggestion:
    lost = length > position.guesses_left
    possible = word in position.candidates[0]
    found = Suggestion(word, float(length), float(lost), possible, Doubt.unless_exact(proven))
    return found if proven and not lost else found.doubted(Doubt.UNCOUNTED)


def warm_up() -> None:
    """Compile or load the kernels."""
    rank(Position.of(shipped_list("tiny"), absurd=True), 1)


@dataclass(frozen=True)
class _Node:
    """Candidates and legal guesses, with the moves that narrow them, most promising first."""

    candidates: Indices
    legal: Indices
    guesses: Indices
    sizes: Counts
    """The group that each move leaves."""
    members: Indices
    """A word of that group."""
    most_groups: int
    """No later guess makes more groups than this."""
    complete: bool
    """Whether every legal guess was tried."""
    children: dict[int, "_Node"]

    def least(self, move: int) -> int:
        """No line through this move is shorter."""
        if len(self.candidates) == 1:
            return 1
        length, separable = 2, 1
        while separable < self.sizes[move]:
            length, separable = length + 1, separable * self.most_groups
        return length


class _Search:
    def __init__(self, position: Position) -> None:
        self.position, self.letters = position, guess_letters(position.words)
        self.work, self.largest_scan = 0, LARGEST_SCAN
        self._deadline, self._skipped = 0, False
        legal = allowed(position)
        legal = legal[wanted(position.words, position.familiar)[legal]]
        self.root = self._node(indices(position.words, position.candidates[0]), legal)

    def best_line(self, node: _Node, budget: int, enough: int = 0) -> tuple[int, int, bool]:
        """The first move and the length of the shortest line found, and whether it is proven."""
        self._deadline = self.work + budget
        best, length, width = 0, self._greedy_length(node), 2
        while length > enough and self.work < self._deadline:
            self._skipped = False
            move = next(self._winners(node, length - 1, width), None)
            if move is not None:
                best, length = move, length - 1
            elif not self._skipped:
                return best, length, True
            elif width > len(node.legal):
                break
            else:
                width *= 2
        return best, length, False

    def after(self, node: _Node, move: int) -> _Node:
        """The position that the adversary leaves."""
        if move not in node.children:
            guess, member = node.guesses[move], node.members[move]
            legal = node.legal
            if self.position.mode is Mode.STRICT:
                legal = self._alike(legal, guess, member)
            elif self.position.mode is Mode.HARD:
                word, answer = (self.position.words.guesses[i] for i in (guess, member))
                alone = replace(self.position, boards=((Clue(word, feedback(word, answer)),),))
                legal = np.intersect1d(legal, allowed(alone), assume_unique=True)
                self.work += 10 * len(self.letters)
            node.children[move] = self._node(self._alike(node.candidates, guess, member), legal)
        return node.children[move]

    def _greedy_length(self, node: _Node) -> int:
        length = 0
        while node.sizes[0] > 1:
            node, length = self.after(node, 0), length + 1
        return length + node.least(0)

    def _winners(self, node: _Node, limit: int, width: int) -> Iterator[int]:
        """The moves within the beam that win in `limit` guesses."""
        self._skipped |= not node.complete
        for move in range(len(node.guesses)):
            if node.least(move) > limit:
                return
            if node.sizes[move] == 1:
                yield move
            elif move >= width or self.work >= self._deadline:
                self._skipped = True
                return
            elif next(self._winners(self.after(node, move), limit - 1, width), None) is not None:
                yield move

    def _alike(self, words: Indices, guess: int, member: int) -> Indices:
        """The words that give this guess the same pattern as `member` does."""
        patterns = pattern_rows(self.letters[np.append(words, member)], self.letters[[guess]])
        self.work += 20 * len(words)
        kept: Indices = words[patterns[:-1, 0] == patterns[-1, 0]]
        return kept

    def _node(self, candidates: Indices, legal: Indices) -> _Node:
        words = self.position.words
        # A candidate always makes progress, even where a sample misleads or no word is familiar.
        known = candidates[obscurity(words)[candidates].argmin()]
        guesses = np.union1d(self._worth_trying(candidates, legal), [known])
        sizes, tied, groups, members = self._scan(candidates, guesses)
        # Of equal moves, one without a tie holds on a site that breaks ties in another way.
        unsafe = (tied > 1) & (sizes > 1)
        order = np.lexsort(
            (obscurity(words)[guesses], ~np.isin(guesses, candidates), unsafe, sizes)
        )
        order = order[sizes[order] < max(len(candidates), 2)]
        complete = len(guesses) >= len(legal) or len(candidates) == 1
        most_groups = int(groups.max()) if complete else 3**words.length
        moves = guesses[order], sizes[order], candidates[members[order]]
        return _Node(candidates, legal, *moves, most_groups, complete, {})

    def _worth_trying(self, candidates: Indices, legal: Indices) -> Indices:
        if len(candidates) == 1:
            return candidates
        if len(candidates) * len(legal) <= self.largest_scan:
            return legal
        sample = candidates[:: -(-len(candidates) * len(legal) // self.largest_scan)]
        promising = self._scan(sample, legal)[0].argsort(kind="stable")
        kept: Indices = legal[promising[: self.largest_scan // len(candidates)]]
        return kept

    def _scan(self, candidates: Indices, guesses: Indices) -> Counts:
        self.work += (len(candidates) + 30) * len(guesses) + _OVERHEAD
        ranks = _tie_ranks(self.position.words.length)
        return kept_groups(self.letters[candidates], self.letters.take(guesses, axis=0), ranks)


@cache
def _tie_ranks(length: int) -> Counts:
    """Each pattern number's place in the referee's order for groups of one size."""
    patterns = map("".join, product((GREY, YELLOW, GREEN), repeat=length))
    keys = [absurd_rank(pattern, 1) for pattern in patterns]
    return np.argsort(sorted(range(len(keys)), key=keys.__getitem__)).astype(np.int32)
