"""What to play next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from wordsieve.engine.advice import advisor, diagnosis
from wordsieve.engine.advice.advisor import warm_up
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
from wordsieve.features.why import why
from wordsieve.service.opening import next_of_opening, opening_of
from wordsieve.service.puzzle import Count, Puzzle, Rows, Turn
from wordsieve.words.wordlist import WordList

__all__ = ["warm_up"]

Shown = Annotated[int, range(2**31)] | None
"""How many of each board's candidates; null for all, even slurs and obscenities."""


@dataclass(frozen=True, kw_only=True)
class AdviceRequest(Turn):
    """A position, and how to choose among its guesses."""

    strategy: Strategy = Strategy.BEST
    top: Count = 10
    """How many suggestions. At most 100 are given."""
    guesses: Sequence[str] = ()
    """The player's own guesses, to be judged in `asked`."""
    opener: Sequence[str] = ()
    """The player's fixed first words. While the game keeps to them, the next one leads `asked`."""


def advise(request: AdviceRequest) -> Advice:
    """The words left and the best guesses. Clues that conflict get repairs, not a refusal."""
    own = next_of_opening(request.now, opening_of(request.words(), request.opener))
    asked = [own, *request.guesses] if own else request.guesses
    advice = advisor.advise(request.now, strategy=request.strategy, top=request.top, asked=asked)
    return (
        replace(advice, why=why(request.now, advice.suggestions[0]))
        if advice.suggestions
        else advice
    )


def words_left(request: Turn) -> Advice:
    """The same without a search, and so without guesses."""
    return diagnosis.diagnose(request.now)


@dataclass(frozen=True, kw_only=True)
class SuggestRequest(AdviceRequest):
    """The same, for a reply in JSON, which need not hold every word."""

    candidates: Shown = 10


@dataclass(frozen=True, kw_only=True)
class LeftRequest(Puzzle, Rows):
    """A game so far, with no wishes, since nothing is searched."""

    avoid: Sequence[str] = ()
    candidates: Shown = 10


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
    screened: int
    """How many of the candidates are slurs or obscenities."""


@dataclass(frozen=True)
class Guesses:
    """What to play next. `notes` are on the clues; `list_notes` say which history is in use."""

    suggestions: tuple[Suggestion, ...]
    why: str | None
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
    spellings: dict[str, str]
    """How each word of this reply is written, if that is with accents that its tiles drop."""


@dataclass(frozen=True)
class OneBoardAdvice(Guesses, BoardReply):
    """Advice in the ordinary game."""


@dataclass(frozen=True)
class ManyBoardsAdvice(Guesses):
    """Advice with several boards."""

    boards: tuple[BoardReply, ...]


def suggest(request: SuggestRequest) -> OneBoardAdvice | ManyBoardsAdvice:
    """The best guesses and the words left. Clues that conflict get repairs, not a refusal."""
    return as_reply(request, advise(request))


def left(request: LeftRequest) -> OneBoardAdvice | ManyBoardsAdvice:
    """The words left alone, which come at once."""
    turn = request.as_a(SuggestRequest)
    return as_reply(turn, words_left(turn))


def as_reply(request: SuggestRequest, advice: Advice) -> OneBoardAdvice | ManyBoardsAdvice:
    """Advice as JSON has it."""
    position = request.now

    def board_reply(board: BoardAdvice, fitting: tuple[str, ...]) -> BoardReply:
        likely = len(diagnosis.plausible(position.words, fitting))
        shown: dict[str, Any] = vars(board) | {"candidates": board.shown(request.candidates)}
        shown["screened"] = len(board.screened)
        return BoardReply(remaining=board.remaining, likely=likely, **shown)

    boards = tuple(map(board_reply, advice.boards, position.candidates))
    guesses = {name: value for name, value in vars(advice).items() if name != "boards"}
    guesses |= {"list_notes": position.words.notes, "max_guesses": position.max_guesses}
    guesses |= {"unlimited": position.unlimited, "certain": advice.certain}
    guesses["spellings"] = _spellings(position.words, advice, boards)
    if len(boards) == 1:
        return OneBoardAdvice(**vars(boards[0]), **guesses)
    return ManyBoardsAdvice(boards=boards, **guesses)


def _spellings(words: WordList, advice: Advice, boards: Sequence[BoardReply]) -> dict[str, str]:
    named = [guess.word for guess in (*advice.suggestions, *advice.asked)]
    for board in boards:
        named += [candidate.word for candidate in board.candidates]
        named += [word for repair in board.repairs for word in repair.candidates]
    return {word: words.spellings[word] for word in named if word in words.spellings}
