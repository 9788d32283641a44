"""The player's own opening."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.analysis import habit as habits
from wordsieve.analysis.habit import Habit
from wordsieve.analysis.policy import next_of_opening, opening_of
from wordsieve.engine.results import OnProgress
from wordsieve.service.puzzle import Player

__all__ = ["Habit", "next_of_opening", "opening_of"]


@dataclass(frozen=True, kw_only=True)
class HabitRequest(Player):
    """The words that a player always opens with."""

    opening: Sequence[str]


def habit(request: HabitRequest, on_progress: OnProgress | None = None) -> Habit:
    """What an opening, played whatever its colours, costs against the best."""
    start = request.position()
    return habits.habit(start, opening_of(start.words, request.opening), on_progress)
