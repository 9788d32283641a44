"""What a review finds."""

from dataclasses import dataclass

from wordsieve.engine.results import Quality
from wordsieve.features.review.reasons import Cause
from wordsieve.features.split import Group
from wordsieve.rules.feedback import Clue, Pattern
from wordsieve.rules.modes import Mode


@dataclass(frozen=True)
class ReviewRow:
    """One guess, judged by what was known before it."""

    guess: str
    pattern: Pattern
    before: int
    after: int
    left: tuple[str, ...]
    """The likeliest words that were left after it."""
    best: str | None
    """The guess itself if nothing was better. None if naming it could spoil an unfinished game."""
    cause: Cause | None
    reason: str | None
    """Why it fell short, if it did."""
    skill: int
    luck: int
    expected_guesses: float
    """From this row on, this guess included, with the best play afterwards."""
    best_expected_guesses: float
    cost: float
    """The first figure less the second. Below zero if the guess was quicker but riskier."""
    loss_chance: float
    best_loss_chance: float
    quality: Quality
    groups: tuple[Group, ...]
    """Largest first. The one with this row's pattern is what happened."""
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    """A whole game. `skill` and `luck` are the means of its rows."""

    rows: tuple[ReviewRow, ...]
    answer: str | None
    won: bool
    mode: Mode
    max_guesses: int
    skill: int
    luck: int
    solver: tuple[Clue, ...]
    """The solver's own game against this answer; empty if the answer is unknown."""
    solver_guesses: int | None
    """A loss counts as the limit plus one."""
    notes: tuple[str, ...]
    finished: bool = True
    """False for a game that is neither won nor out of guesses."""
    assumed: bool = False
    """Whether the last guess was only taken for the answer."""
    verdict: str = ""
    share: str = ""
    """The squares, the words left and the scores. It names no word, and nor does `summary`."""
    summary: str = ""
    saved: bool | None = None
    """If it was to be saved, whether it is new to the record."""
