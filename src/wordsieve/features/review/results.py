"""What a review finds."""

from dataclasses import dataclass, field

from wordsieve.engine.results import Quality
from wordsieve.features.outcome import Outcome
from wordsieve.features.review.causes import Cause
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
    likely_before: int
    likely_after: int
    """`before` and `after` count every word that fitted. The likely counts leave out rare ones."""
    left: tuple[str, ...]
    """The twelve likeliest words that were left after it."""
    likely_left: tuple[str, ...]
    rare_left: tuple[str, ...]
    """`likely_left` and `rare_left` hold the words that were left, likeliest first.

    They leave out crude words, and any that could spoil an unfinished game.
    """
    best: str | None
    """The guess itself if nothing was better. None if naming it could spoil an unfinished game."""
    cause: Cause | None
    reason: str | None
    """Why it fell short, if it did."""
    praise: str | None
    """What to say of it, if it did not."""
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
class Review(Outcome):
    """A whole game. `skill` and `luck` are the means of its rows."""

    rows: tuple[ReviewRow, ...]
    mode: Mode
    max_guesses: int
    skill: int
    luck: int
    solver: tuple[Clue, ...]
    """The solver's own game against this answer; empty if the answer is unknown."""
    solver_guesses: int | None
    """A loss counts as the limit plus one."""
    notes: tuple[str, ...]
    what_if: ReviewRow | None = None
    """The word that was asked about, graded in the place of one of the rows."""
    takeaway: str = ""
    """What was good about the guesses, and what cost the most."""
    verdict: str = ""
    """`headline`, `difficulty` and `takeaway` together."""
    share: str = ""
    """The squares, the words left and the scores. It names no word, and nor does `summary`."""
    summary: str = ""
    saved: bool | None = None
    """If it was to be saved, whether it is new to the record."""
    spellings: dict[str, str] = field(default_factory=dict, hash=False)
    """How the words that are named here are written, if they have accents."""
