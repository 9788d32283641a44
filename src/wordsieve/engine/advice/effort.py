"""How hard advice searches.

Budgets count work, not seconds, so the same clues always get the same advice.
"""

from typing import NamedTuple

from wordsieve.engine.position import Position
from wordsieve.engine.search.ranking import EXACT
from wordsieve.rules.modes import Mode


class Beam(NamedTuple):
    """How many guesses to try now, and how many on each later turn."""

    first: int
    later: int


class SearchPlan(NamedTuple):
    """The beams to try in turn, and the budgets for the best guess and for each later batch."""

    beams: tuple[Beam, ...]
    best: int
    runners_up: int
    exact_cost: int = 1
    """The exact search starts only if the budget has this many times the last beam's cost left."""


QUICKEST = Beam(10, 1)
_BEAMS = (QUICKEST, Beam(20, 4), Beam(30, 64), Beam(EXACT, EXACT))
"""In hard mode the safe guesses are often far down the list, so the third beam is a wide one."""
_NARROW_BEAMS = (Beam(24, 1), Beam(30, 8), Beam(EXACT, EXACT))

EQUAL_WEIGHTS = SearchPlan(_BEAMS, best=70_000_000, runners_up=16_000_000)
WEIGHTED = SearchPlan(_BEAMS, best=28_000_000, runners_up=16_000_000)
"""Less, as a long tail seldom lets the exact search finish."""
CROWDED = SearchPlan(_NARROW_BEAMS, best=10_000_000, runners_up=3_000_000, exact_cost=4)
"""For familiar words among hundreds of candidates, mostly rare words. With so few guesses to choose
from, a wider beam spends its budget on one guess's largest group, and seldom changes the choice."""
CROWD = 300
"""More candidates than this are a crowd."""

SAFE_LINE_BUDGET = 40_000_000
"""To find any line that loses no protected word."""
KNOWN_SAFE_LINE_BUDGET = 250_000_000
"""To find a line that loses no protected word, where a book says that there is one."""
ALL_RISKY_BUDGET = 14_000_000
"""For the best line where all can lose. Bounds are then weak, and more work gains little."""
RISKY_RUNNERS_UP_BUDGET = 4_000_000
"""For runners-up that can lose, which only fill the places that safe ones leave."""
REVIEW_BEAMS = (Beam(30, 1), Beam(12, 6))
REVIEW_BUDGET = 4_000_000
"""For the best guess beside a player's, where a hundredth of a guess is one point in 99."""
ROUGH_BUDGET = 3_000_000
"""For figures that need only tell a poor guess from a good one."""


def effort_for(position: Position) -> SearchPlan:
    """The effort that this position deserves."""
    if not position.words.weights:
        return EQUAL_WEIGHTS
    # Where words are easily lost, the wide beams are what finds the lines that lose fewest.
    careful = position.safest or position.mode is not Mode.NORMAL
    crowded = position.words.likely and len(position.candidates[0]) > CROWD
    return CROWDED if crowded and position.familiar and not careful else WEIGHTED
