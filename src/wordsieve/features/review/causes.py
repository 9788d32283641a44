"""Why a guess fell short of the best one. Each cause is a fact about the position."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.advice.traps import find_trap, inside_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Suggestion, Trap
from wordsieve.features.split import left_on_average
from wordsieve.rules.feedback import groups

FEW_WORDS = 30
"""With more likely words than this, it hardly matters whether a guess could win."""
MUCH_LIKELIER = 3
CLEARLY_MORE = 1.1
REAL_RISK = 0.05


class Cause(StrEnum):
    """The kinds of reason."""

    BET = "bet"
    IGNORED_CLUE = "ignored_clue"
    TRAP = "trap"
    RARE_WORD = "rare_word"
    LESS_LIKELY = "less_likely"
    SPLIT = "split"
    OTHER = "other"


@dataclass(frozen=True)
class Move:
    """A guess beside the best one, and the facts in which they differ."""

    before: Position
    after: Position
    played: Suggestion
    best: Suggestion

    @property
    def won(self) -> bool:
        """Whether the guess was the answer."""
        return self.after.solved[0]

    @cached_property
    def likely(self) -> list[str]:
        """The words that fitted before the guess, less the rare ones."""
        return list(plausible(self.before.words, self.before.candidates[0]))

    def chance(self, guess: Suggestion) -> float:
        """A guess's chance of being the answer, before this row."""
        fits = guess.word in self.before.candidates[0]
        return self.before.words.weight(guess.word) / self.before.weight if fits else 0

    @cached_property
    def left_on_average(self) -> tuple[float, float]:
        """How many of the likely words the guess leaves, and how many the best guess leaves."""
        words, likely = self.before.words, self.likely
        own, best = (left_on_average(words, s.word, likely) for s in (self.played, self.best))
        return own, best

    @cached_property
    def splits_worse(self) -> bool:
        """Whether its letters tell the words apart less well, whichever of the two is likelier."""
        own, best = self.left_on_average
        if own < CLEARLY_MORE * best or round(own, 1) == round(best, 1):
            return False
        if len(self.likely) > FEW_WORDS:
            return True
        own, best = (
            sum(len(group) ** 2 for group in groups(s.word, self.likely).values())
            for s in (self.played, self.best)
        )
        return own > best

    @cached_property
    def trap_avoided_by_best(self) -> Trap | None:
        """The trap that the guess left the player in, if the best guess would have escaped it."""
        if (trap := inside_trap(self.after)) is None:
            return None
        foreseen = find_trap(self.before, [self.best])
        return trap if foreseen and foreseen.shape == trap.shape and foreseen.escape else None


def cause_of(move: Move) -> Cause:
    """The plainest thing that is true of the guess and not of the best one."""
    played, best = move.played, move.best
    own, rival, few = move.chance(played), move.chance(best), len(move.likely) <= FEW_WORDS
    if few and 0 < MUCH_LIKELIER * own <= rival:
        return Cause.RARE_WORD
    quicker = played.expected_guesses <= best.expected_guesses
    risky_win = move.won and played.loss_chance > best.loss_chance + REAL_RISK
    if own > rival and (quicker or risky_win):
        return Cause.BET
    ruled_out = move.before.clues and not (own or move.won)
    if rival and ruled_out and (few or not move.splits_worse):
        return Cause.IGNORED_CLUE
    # A winning row left nothing, so it is never blamed for what it would have left.
    if not move.won and move.trap_avoided_by_best:
        return Cause.TRAP
    if not move.won and move.splits_worse:
        return Cause.SPLIT
    if few and 0 < CLEARLY_MORE * own <= rival:
        return Cause.LESS_LIKELY
    return Cause.OTHER
