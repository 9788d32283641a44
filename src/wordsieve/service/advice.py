"""What to play next: advice, hints, and how a guess splits the words that are left."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any

from wordsieve.analysis import hints as hinting
from wordsieve.analysis.hints import Hint, HintKind
from wordsieve.analysis.split import Group, split_of
from wordsieve.engine.advice import advisor, diagnosis
from wordsieve.engine.position import Position
from wordsieve.engine.results import (
    Advice,
    BoardAdvice,
    Candidate,
    Quality,
    Repair,
    Strategy,
    Suggestion,
    Trap,
)
from wordsieve.errors import WordsieveError
from wordsieve.service.puzzle import Boards, Turn

__all__ = ["Hint"]

_EXAMPLES = 5


def advise(
    position: Position,
    *,
    strategy: Strategy | str = Strategy.BEST,
    top: int = 10,
    asked: Sequence[str] = (),
) -> Advice:
    """The words left and the best guesses. Clues that conflict get repairs, not a refusal."""
    return advisor.advise(position, strategy=strategy, top=top, asked=asked)


def diagnose(position: Position) -> Advice:
    """The same without a search, and so without guesses."""
    return diagnosis.diagnose(position)


def warm_up(position: Position) -> None:
    """Load what advice on this kind of game will need."""
    advisor.warm_up(position)


@dataclass(frozen=True, kw_only=True)
class AdviceRequest(Turn):
    """A position, and how much to say about it."""

    strategy: Strategy = Strategy.BEST
    top: Annotated[int, range(1, 51)] = 10
    """How many suggestions."""
    candidates: Annotated[int, range(2**31)] | None = 10
    """How many of each board's candidates; null for all."""
    guesses: Sequence[str] = ()
    """The player's own guesses, to be judged in `asked`."""


@dataclass(frozen=True)
class BoardReply:
    """What one board's clues leave. `likely` leaves out the list's long tail."""

    remaining: int
    likely: int
    candidates: tuple[Candidate, ...]
    solved: bool
    conflict_row: int | None
    unlisted: tuple[str, ...]
    repairs: tuple[Repair, ...]


@dataclass(frozen=True)
class Guesses:
    """What to play next. `notes` are on the clues; `list_notes` say which history is in use."""

    suggestions: tuple[Suggestion, ...]
    quality: Quality
    trap: Trap | None
    notes: tuple[str, ...]
    asked: tuple[Suggestion, ...]
    best_familiar: Suggestion | None
    caveat: str | None
    loss_price: int
    list_notes: tuple[str, ...]
    max_guesses: int
    unlimited: bool
    certain: bool


@dataclass(frozen=True)
class OneBoardAdvice(Guesses, BoardReply):
    """Advice in the ordinary game."""


@dataclass(frozen=True)
class BoardRepair(Repair):
    """A repair, and its board from 1."""

    board: int


@dataclass(frozen=True)
class ManyBoardsAdvice(Guesses):
    """Advice with several boards."""

    boards: tuple[BoardReply, ...]
    repairs: tuple[BoardRepair, ...]


def suggest(request: AdviceRequest) -> OneBoardAdvice | ManyBoardsAdvice:
    """The best guesses and the words left. Clues that conflict get repairs, not a refusal."""
    position = request.now()
    advice = advise(position, strategy=request.strategy, top=request.top, asked=request.guesses)
    return reply(position, advice, request.candidates)


def reply(
    position: Position, advice: Advice, candidates: int | None
) -> OneBoardAdvice | ManyBoardsAdvice:
    """Advice as JSON has it, with so many of each board's candidates, or all for None."""

    def left(board: BoardAdvice, fitting: tuple[str, ...]) -> BoardReply:
        likely = len(diagnosis.plausible(position.words, fitting))
        shown: dict[str, Any] = vars(board) | {"candidates": board.candidates[:candidates]}
        return BoardReply(remaining=board.remaining, likely=likely, **shown)

    boards = tuple(map(left, advice.boards, position.candidates))
    guesses = {name: value for name, value in vars(advice).items() if name != "boards"}
    guesses |= {"list_notes": position.words.notes, "max_guesses": position.max_guesses}
    guesses |= {"unlimited": position.unlimited, "certain": advice.certain}
    if len(boards) == 1:
        return OneBoardAdvice(**vars(boards[0]), **guesses)
    repairs = (BoardRepair(**vars(r), board=n) for n, b in enumerate(boards, 1) for r in b.repairs)
    return ManyBoardsAdvice(boards=boards, repairs=tuple(repairs), **guesses)


@dataclass(frozen=True, kw_only=True)
class SplitRequest(Turn):
    """A position, and a guess to try on one of its boards."""

    guess: str
    board: Boards = 1
    """Counted from 1."""


@dataclass(frozen=True)
class Split:
    """A guess and its groups, the likeliest first."""

    guess: str
    groups: tuple[Group, ...]


def split(request: SplitRequest) -> Split:
    """How a guess would divide the words that are left."""
    position = request.now()
    if request.board > len(position.boards):
        raise WordsieveError(f"This game has no board {request.board}.")
    guess = position.words.word(request.guess)
    left = diagnosis.board_advice(position, request.board - 1).candidates
    groups = sorted(split_of(guess, left, _EXAMPLES), key=lambda group: -group.chance)
    return Split(guess, tuple(groups))


@dataclass(frozen=True, kw_only=True)
class HintsRequest(Turn):
    """A position, and how many steps of help."""

    count: Annotated[int, range(1, len(HintKind) + 1)] = 1


@dataclass(frozen=True)
class Hints:
    """The first hints, whether there are more, and the kind of the next."""

    hints: tuple[Hint, ...]
    more: bool
    next: HintKind | None


def give_hints(request: HintsRequest) -> Hints:
    """Help without spoilers: the count left, a letter, its place, then the word."""
    return hints(request.now(), request.count)


def hints(position: Position, count: int, strategy: Strategy = Strategy.BEST) -> Hints:
    """The first `count` hints, or as many as the position has."""
    kinds = hinting.kinds(position)
    given = tuple(islice(hinting.hints(position, strategy), count))
    return Hints(given, count < len(kinds), kinds[count] if count < len(kinds) else None)
