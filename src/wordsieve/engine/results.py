"""What the engine tells its callers. The command line and the page show these same objects."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Flag, StrEnum, auto
from typing import Self, TypeAlias

from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Pattern


class Quality(StrEnum):
    """`proven` when the search skipped nothing that could matter."""

    PROVEN = "proven"
    ESTIMATE = "estimate"


class Doubt(Flag):
    """What is not known of a guess. Searches report these, and `Suggestion` draws its claims."""

    NONE = 0
    NARROW_SEARCH = auto()
    """The search skipped guesses that might have been better."""
    UNCOUNTED = auto()
    """Nothing has checked that every candidate is found in time."""
    OTHER_PLAY = auto()
    """Later advice may leave the line of play that the figures describe."""
    OPEN_LIST = auto()
    """The answer may be missing from the list."""

    @classmethod
    def unless_exact(cls, exact: bool) -> "Doubt":
        """The doubt of a search that did, or did not, try every guess that could matter."""
        return cls.NONE if exact else cls.NARROW_SEARCH


class Strategy(StrEnum):
    """The ways to choose a guess."""

    BEST = "best"
    ENTROPY = "entropy"
    REMAINING = "remaining"
    WORST = "worst"
    LETTERS = "letters"
    TRIE = "trie"

    @classmethod
    def _missing_(cls, value: object) -> "Strategy":
        raise WordsieveError(f"There is no strategy '{value}'. Choose from {', '.join(cls)}.")


@dataclass(frozen=True)
class Candidate:
    """A word that fits every clue, and its chance of being the answer."""

    word: str
    chance: float


@dataclass(frozen=True)
class Suggestion:
    """A guess, and its outlook if the advice is followed afterwards."""

    word: str
    expected_guesses: float
    """From here on, this guess included. A lost game counts as the limit plus one."""
    loss_chance: float
    possible: bool
    """Whether it could be an answer."""
    doubts: Doubt = field(
        default=Doubt.NARROW_SEARCH | Doubt.UNCOUNTED, repr=False, metadata={"json": False}
    )
    quality: Quality = field(init=False)
    """Whether the two figures are exactly those of the best play after this guess. For the
    first suggestion, also whether it is the best."""
    score: float = 0
    """What guesses are ranked by, the lowest first: expected guesses plus a charge for risk."""
    gap: float = 0
    """Expected guesses beyond those of the first suggestion. Below zero if quicker but riskier."""
    lost: int | None = None
    """How many candidates the play behind these figures loses, if they were counted."""
    loses_likely: bool = False
    """Whether one of them is a likely word. The first suggestion avoids that at any price."""
    certain: bool = field(init=False)
    """Whether this guess, and the advice after it, win whatever the answer."""
    chance: float = 0
    """Of being an answer itself."""
    plausible: bool = False
    """Whether that is a real chance, and not a long shot."""
    familiar: bool = True
    """Whether an ordinary player knows the word."""

    def __post_init__(self) -> None:
        # The only place that decides the two claims.
        rough = self.doubts & (Doubt.NARROW_SEARCH | Doubt.OTHER_PLAY)
        may_lose = self.lost or self.doubts & ~Doubt.NARROW_SEARCH
        object.__setattr__(self, "quality", Quality.ESTIMATE if rough else Quality.PROVEN)
        object.__setattr__(self, "certain", not may_lose)

    def doubted(self, doubt: Doubt) -> Self:
        """The same figures, with one more reason not to rely on them."""
        return replace(self, doubts=self.doubts | doubt)


@dataclass(frozen=True)
class Repair:
    """One changed tile that makes sense of a board. Rows count from 1."""

    row: int
    word: str
    pattern: Pattern
    candidates: tuple[str, ...]
    """The words that would then fit, likeliest first."""


@dataclass(frozen=True)
class Trap:
    """Words that differ in one place, too many to try in turn."""

    shape: str
    """Such as `?atch`."""
    words: tuple[str, ...]
    message: str
    escape: str | None
    """The best guess that avoids it, if any does."""


@dataclass(frozen=True)
class BoardAdvice:
    """What one board's clues leave."""

    remaining: int
    """How many candidates there are."""
    likely: int
    """How many of them are outside the list's long tail; all of them, if none is."""
    candidates: tuple[Candidate, ...]
    """Likeliest first."""
    solved: bool = False
    conflict_row: int | None = None
    """If nothing fits, the first row after which nothing does."""
    unlisted: tuple[str, ...] = ()
    """If no answer fits, the other legal words that do."""
    repairs: tuple[Repair, ...] = ()
    """Offered when nothing fits, or only far-fetched words do."""
    screened: int = 0
    """How many of the candidates are slurs or obscenities."""


@dataclass(frozen=True)
class Advice:
    """The answer to "what now?"."""

    boards: tuple[BoardAdvice, ...]
    suggestions: tuple[Suggestion, ...]
    """Best first. Empty if the game is won or a board has no word left."""
    quality: Quality
    """Whether the first suggestion is proven to be the best."""
    trap: Trap | None = None
    notes: tuple[str, ...] = ()
    """Remarks on the clues, such as a guess that the list lacks."""
    asked: tuple[Suggestion, ...] = ()
    """The player's own guesses, in the order given."""
    best_familiar: Suggestion | None = None
    """The best guess that an ordinary player knows, even if it is not among the suggestions."""
    caveat: str | None = None
    """What the figures leave out."""
    loss_price: int = 0
    """The guesses that a lost game counts for in a score."""
    why: str | None = None
    """The reason to play the first suggestion, in plain words."""
    certain: bool = False
    """Whether following the advice wins, whatever the answer."""
    list_notes: tuple[str, ...] = ()
    """Remarks on the list, such as which past answers weigh on it."""
    max_guesses: int = 6
    unlimited: bool = False
    """Whether the game has no limit to speak of, as the absurd game has not."""
    spellings: dict[str, str] = field(default_factory=dict, hash=False)
    """How each word that is named here is written, if that is with accents that its tiles drop."""

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The first board's candidates: all of them, in the ordinary game."""
        return self.boards[0].candidates

    @property
    def remaining(self) -> int:
        """How many candidates the first board has."""
        return self.boards[0].remaining

    @property
    def conflict(self) -> bool:
        """Whether some board's clues leave no answer."""
        return any(board.conflict_row is not None for board in self.boards)


class WordTrait(StrEnum):
    """What makes a word hard, or easy."""

    RARE_WORD = "rare_word"
    REPEATED_LETTER = "repeated_letter"
    RARE_LETTERS = "rare_letters"
    UNUSUAL_SPELLING = "unusual_spelling"
    LOOK_ALIKES = "look_alikes"
    """At least four other likely answers differ from it in the same one place."""
    COMMON_WORD = "common_word"
    COMMON_LETTERS = "common_letters"
    USUAL_SPELLING = "usual_spelling"


@dataclass(frozen=True)
class Par:
    """An estimate of how ordinary players do on one answer."""

    average: float
    """Guesses a game. A loss counts as one more than the limit."""
    shares: tuple[float, ...]
    """The chance of winning on each turn, and last the chance of losing."""
    typical: float
    """The average for a typical answer of the same list."""
    causes: tuple[WordTrait, ...]
    """Why the word is harder than typical, or else why it is easier, with the most marked first."""


@dataclass(frozen=True)
class Progress:
    """How far a long job has come. `best` and `lower_bound` are totals."""

    stage: str
    done: int
    total: int
    guess: str | None = None
    best: float | None = None
    lower_bound: float | None = None


OnProgress: TypeAlias = Callable[[Progress], None]
