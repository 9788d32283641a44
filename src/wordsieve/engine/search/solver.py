"""The search kernels, set up for one position and spoken to in words.

A word goes by up to three numbers.

- Its *index* is its place in `WordList.guesses`. Lines and their games use these.
- Its *row* is its place among the candidates, likeliest first.
- Its *column* is its place among the table's guesses, best splitters first. The kernels use these.
"""

import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordsieve import work
from wordsieve.engine.position import Position
from wordsieve.engine.search.encoded import (
    allowed,
    chances,
    guess_letters,
    indices,
    obscurity,
    wanted,
)
from wordsieve.engine.search.ranking import EXACT, NO_WORD, Line, Option
from wordsieve.engine.search.stakes import Stakes
from wordsieve.kernels import search
from wordsieve.kernels.memo import new_memo
from wordsieve.kernels.screen import new_queue, screen
from wordsieve.kernels.state import INFINITE, LOSS, NO_GUESS, Finding, Node, State, new_state
from wordsieve.kernels.table import HARD, NORMAL, RARE, STRICT, Ints, bitset, build_table
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

OVERTIME = 40
"""A game that is out of guesses is played on with this many more."""

_MODES = {Mode.NORMAL: NORMAL, Mode.HARD: HARD, Mode.STRICT: STRICT}
_NO_GAMES = np.empty((0, 0), np.int32)


class Halted(Exception):
    """The search ran out of budget."""


class Solver:
    """One board's candidates and legal guesses. Threads may search it side by side.

    `also` are first guesses to allow although the mode, or the choice of familiar words, forbids
    them. A solver obeys the stop that was in force when it was made.
    """

    def __init__(
        self,
        position: Position,
        *,
        memo_bytes: int,
        never_lose: bool = False,
        also: Sequence[str] = (),
        threads: int | None = None,
        thorough: bool = False,
    ) -> None:
        words = position.words
        self.words, self.candidates = words, _likeliest_first(words, position.candidates[0])
        self.stakes = Stakes(position, self.candidates, never_lose)
        self._familiar, self._stop = position.familiar, work.current()
        self._index_of_row = indices(words, self.candidates)
        count = len(self.candidates)

        playable = np.zeros(len(words.guesses), np.bool_)
        playable[self._index_of_row if position.guesses_left == 1 else allowed(position)] = True
        playable &= wanted(words, position.familiar)
        # Every candidate has a column: the kernels try any one when it is the likeliest left.
        has_column = playable.copy()
        has_column[self._index_of_row] = has_column[indices(words, also)] = True
        tabled = np.flatnonzero(has_column)
        self._table, order = build_table(
            guess_letters(words).take(tabled, axis=0),
            tabled.searchsorted(self._index_of_row),
            self.stakes.weights,
            self.stakes.usual(),
            _MODES[position.mode],
            threads,
            thorough,
        )
        self._index_of_column = tabled[order]
        self._column_of_index = np.empty(len(words.guesses), np.intp)
        self._column_of_index[self._index_of_column] = np.arange(len(tabled))
        self._playable_columns = playable[self._index_of_column]
        self._preference = obscurity(words) + count
        """By index: the candidates in their order, and then the other words by familiarity."""
        self._preference[self._index_of_row] = np.arange(count)

        self._overtime = position.guesses_left <= 0
        self._left = OVERTIME if self._overtime else position.guesses_left
        weight = int(self.stakes.weights.sum())
        self._root = Node(0, 0, count, weight, min(self._left, count + 1))
        self._memo = new_memo(memo_bytes)
        self._states: dict[int, State] = {}

    @property
    def weight(self) -> int:
        """The candidates' whole weight: a total over this is an average."""
        return self._root.weight

    @property
    def nodes(self) -> int:
        """The nodes that this thread has visited."""
        return int(self._state.meter[0]["nodes"])

    @property
    def work(self) -> int:
        """This thread's effort so far: nodes, each weighted by the rows and guesses it read."""
        return int(self._state.meter[0]["work"])

    def free_scratch(self) -> int:
        """Free the threads' scratch space, and return the bytes that stay in use."""
        self._states.clear()
        by_word = (self._index_of_column, self._column_of_index, self._preference)
        arrays = (*self._table, self._memo, *by_word)
        return sum(array.nbytes for array in arrays if isinstance(array, np.ndarray))

    def allow_losses(self, *, keep_likely: bool = False) -> None:
        """Make every loss dear but finite, which ends the exhaustive hunts for a safe line.

        With `keep_likely`, those words must still not be lost. A line that loses nothing keeps
        its total. The count of work starts again.
        """
        stakes = self.stakes.allowing_losses(keep_likely=keep_likely)
        self._table = self._table._replace(stakes=stakes, loss_rate=self.stakes.price)
        self._memo[:] = 0
        self._states.clear()
        vars(self).pop("_sorted_options", None)

    def lost(self, line: Line) -> NDArray[np.bool_]:
        """For each candidate, whether this line loses it."""
        return self._never_played(line.games) | self._overtime

    def set_effort(self, width: int, budget: int = INFINITE) -> None:
        """Set this thread's beam width, and the work after which it halts."""
        meter = self._state.meter[0]
        meter["width"], meter["budget"] = width, budget

    def options(self) -> Iterator[Option]:
        """Every guess that could be of use, by counting bound and then by preference."""
        for bound, index in zip(*self._sorted_options, strict=True):
            possible = bool(self._preference[index] < len(self.candidates))
            yield Option(int(bound), self.words.guesses[index], possible)

    def lower_bound(self) -> int:
        """The counting bound on the total."""
        self._run(search.SHORTLIST, INFINITE, 1)
        return int(self._state.options[0, 0]["bound"])

    def total_of(self, lengths: Mapping[str, int]) -> int:
        """The total of a strategy whose games have these lengths."""
        return int(self._table.weights @ [lengths[word] for word in self.candidates])

    def line(self, guess: str | None = None, beta: int = INFINITE) -> Line | None:
        """The best line within the beam, with this guess or any, if its total is under beta."""
        found = self._run(search.SEARCH, beta, self._column(guess))
        if not found.exact:
            return None
        line = self._traced(search.TRACE, found.guess)
        return line if line.total < beta else None

    def survivors(self, guesses: Sequence[str], beta: int) -> Sequence[str]:
        """The guesses that one quick pass over them all cannot show to cost beta or more."""
        table = self._table
        all_stay_legal = table.mode == NORMAL and not self._familiar
        equal_weights = table.weights[0] == table.weights[-1]
        no_rare_codes = table.most_groups[0] <= RARE
        if not (all_stay_legal and equal_weights and no_rare_codes and self._root.left >= 4):
            return guesses
        columns = self._column_of_index[indices(self.words, guesses)].astype(np.int64)
        screen(self._state, new_queue(self._root.size), self._root, columns, beta)
        return [guess for guess, column in zip(guesses, columns, strict=True) if column != NO_GUESS]

    def certain(self, guess: str | None = None) -> str | None:
        """This guess, or any, if no protected word need be lost after it. None is a proof."""
        if guess and self._root.left == 1 and guess != self.certain():
            return None  # For the last guess, the table has the candidates alone.
        found = self._run(search.CERTAIN, LOSS, self._column(guess))
        return self._word(found.guess) if found.exact else None

    def certain_line(self, guess: str) -> Line:
        """A line for a `certain` guess, with no care for its total. All words must be protected."""
        return self._traced(search.TRACE_CERTAIN, self._column(guess))

    def _column(self, guess: str | None) -> int:
        return NO_GUESS if guess is None else int(self._column_of_index[self.words.index[guess]])

    def _word(self, column: int) -> str:
        return self.words.guesses[int(self._index_of_column[column])]

    def _never_played(self, games: NDArray[np.int32]) -> NDArray[np.bool_]:
        """For each candidate, whether its game ends without it."""
        missed: NDArray[np.bool_] = (games != self._index_of_row[:, None]).all(axis=1)
        return missed

    def _traced(self, task: int, column: int) -> Line:
        columns = np.full((self._root.size, self._root.left), NO_GUESS, np.int32)
        self._run(task, INFINITE, column, columns)
        games = self._index_of_column[columns].astype(np.int32)
        games[columns == NO_GUESS] = NO_WORD
        lost = self._never_played(games)
        lengths = (games != NO_WORD).sum(axis=1) + lost
        # A beam may retrace a forgotten node another way, so the games have the last word.
        total = int(self._table.weights @ lengths + self._table.stakes @ lost)
        widest = task == search.TRACE and self._state.meter[0]["width"] == EXACT
        return Line(
            guess=self.words.guesses[games[0, 0]],
            total=total,
            exact=self.stakes.faithful and bool(widest),
            preference=int(self._preference[games[0, 0]]),
            expected_guesses=round(float(self.stakes.chances @ lengths), 12),
            loss_chance=1.0 if self._overtime else round(float(self.stakes.chances @ lost), 12),
            worst=int(lengths.max()),
            games=games,
        )

    @cached_property
    def _sorted_options(self) -> tuple[Ints, NDArray[np.intp]]:
        """The options' bounds and indices."""
        if self._root.left == 1:
            # The last guess had better be a candidate, and the one with most at stake.
            misses = self._table.weights + self._table.stakes
            rows = np.argsort(-misses, kind="stable")
            return self.weight + misses.sum() - misses[rows], self._index_of_row[rows]
        listed = self._state.options[0, : self._run(search.SHORTLIST, INFINITE, EXACT).total]
        bounds, guesses = listed["bound"], self._index_of_column[listed["guess"]]
        preference = self._preference[guesses]
        order = np.lexsort((preference, bounds))
        return bounds[order], guesses[order]

    @property
    def _state(self) -> State:
        thread = threading.get_ident()
        if thread not in self._states:
            stop = np.frombuffer(self._stop.flag, np.int64)
            self._states[thread] = new_state(self._table, self._memo, stop, self._root.left + 3)
            self._states[thread].legal[:] = bitset(self._playable_columns)
            self.set_effort(EXACT)
        return self._states[thread]

    def _run(
        self,
        task: int,
        beta: int,
        guess: int,
        games: NDArray[np.int32] = _NO_GAMES,
        root: Node | None = None,
    ) -> Finding:
        work.check()
        finding = search.run(self._state, root or self._root, task, beta, guess, games)
        if finding.total == INFINITE:
            raise work.Cancelled if self._stop.is_set() else Halted
        return finding


def _likeliest_first(words: WordList, candidates: Sequence[str]) -> list[str]:
    order = np.lexsort((obscurity(words)[indices(words, candidates)], -chances(words, candidates)))
    return [candidates[place] for place in order]


def load_kernels() -> None:
    """Compile the search, or load it from the cache."""
    Solver(Position.of(shipped_list("tiny")), memo_bytes=2**12).line()
