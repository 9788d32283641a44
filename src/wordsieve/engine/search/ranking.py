"""A line is a guess with a whole strategy behind it. The best few so far are the leaders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

EXACT = 2**30
"""A beam wide enough for every guess."""
NO_WORD = -1
_MOST_TIES = 20


class Option(NamedTuple):
    """A guess not yet searched, with a lower bound on its total."""

    bound: int
    guess: str
    possible: bool


@dataclass(frozen=True)
class Line:
    """A guess, and how every candidate's game goes on from it."""

    guess: str
    total: int
    """In the solver's whole weights, with the stakes of lost words added."""
    exact: bool
    preference: int
    """Between equals the lower wins: likelier candidates, then better known words."""
    expected_guesses: float
    loss_chance: float
    worst: int
    games: NDArray[np.int32]
    """[candidate, turn]: places in `WordList.guesses`, then NO_WORD."""


class BestLines:
    """The best lines so far: by total, then the shorter worst case, then preference."""

    def __init__(self, places: int, limit: int) -> None:
        self.places = places
        self.lines: list[Line] = []
        """Best first, with some that tie for the last place."""
        self.limit = limit
        """The least total that earns no place even while some are empty."""

    @property
    def beta(self) -> int:
        """The least total that earns no place."""
        if len(self.lines) < self.places:
            return self.limit
        return self.lines[self.places - 1].total + 1

    def add(self, lines: Iterable[Line]) -> None:
        """Rank these, keeping the better line where a guess has two."""
        ranked = sorted(
            (*self.lines, *lines), key=lambda x: (x.total, x.worst, x.preference, not x.exact)
        )
        first: dict[str, Line] = {}
        for line in ranked:
            first.setdefault(line.guess, line)
        self.lines = list(first.values())
        beta = self.beta
        self.lines = [line for line in self.lines if line.total < beta][: self.places + _MOST_TIES]

    def forget_games(self, kept: int) -> None:
        """Free the games of all but the first few lines."""
        for place, line in enumerate(self.lines[kept:], kept):
            if line.games.size:
                self.lines[place] = replace(line, games=np.empty((0, 0), np.int32))

    def contenders(self, options: Iterable[Option]) -> Iterator[Option]:
        """The options, sorted by bound and preference, for as long as they can earn a place."""
        # Thousands of words may split a few candidates alike; the best known ones will do.
        tied_non_candidates, last_bound = 0, None
        for option in options:
            if option.bound != last_bound:
                tied_non_candidates, last_bound = 0, option.bound
            elif not option.possible:
                tied_non_candidates += 1
            can_only_tie = option.bound == self.beta - 1
            if option.bound >= self.beta or (can_only_tie and tied_non_candidates > self.places):
                return
            yield option
