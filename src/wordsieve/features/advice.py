"""What to play next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from wordsieve.engine.advice import advisor, diagnosis
from wordsieve.engine.advice.advisor import warm_up
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, BoardAdvice, Candidate, Strategy
from wordsieve.features.why import why
from wordsieve.request.opening import next_of_opening, opening_of
from wordsieve.request.options import PUZZLE, VARIANT, WISHES, Count, takes
from wordsieve.request.puzzle import Puzzle
from wordsieve.wire import fields_of
from wordsieve.words.wordlist import WordList

__all__ = ["warm_up"]

Shown = Annotated[int, range(2**31)] | None


@takes(*PUZZLE, *VARIANT, "clues", *WISHES)
def advise(
    puzzle: Puzzle,
    position: Position,
    *,
    strategy: Strategy = Strategy.BEST,
    top: Count = 10,
    guesses: Sequence[str] = (),
    opener: Sequence[str] = (),
    candidates: Shown = 10,
) -> Advice:
    """The `top` best guesses, at most 100, and the words left. Clues that conflict get repairs.

    The player's own `guesses` are judged in `asked`, which the next word of their `opener` leads
    while the game keeps to it. Each board lists so many `candidates`, or for null all of them,
    even slurs and obscenities.
    """
    own = next_of_opening(position, opening_of(puzzle.words, opener))
    asked = [own, *guesses] if own else guesses
    advice = advisor.advise(position, strategy=strategy, top=top, asked=asked)
    if advice.suggestions:
        advice = replace(advice, why=why(position, advice.suggestions[0]))
    return trimmed(position, advice, candidates)


@takes(*PUZZLE, *VARIANT, "clues", "avoid")
def words_left(position: Position, *, candidates: Shown = 10) -> Advice:
    """The words left alone, which come at once because no guess is searched for."""
    return trimmed(position, diagnosis.diagnose(position), candidates)


def as_json(advice: Advice) -> dict[str, Any]:
    """In JSON, the keys of a game's only board stand at the top, in place of `boards`."""
    keys = fields_of(advice)
    if len(advice.boards) == 1:
        keys = fields_of(keys.pop("boards")[0]) | keys
    return keys


def _likeliest(board: BoardAdvice, words: WordList, most: int | None) -> tuple[Candidate, ...]:
    """A board's first few candidates, with crude words only if nothing else fits. None is all."""
    if most is None:
        return board.candidates
    decent = tuple(each for each in board.candidates if each.word not in words.screened)
    return (decent or board.candidates)[:most]


def trimmed(position: Position, advice: Advice, most: int | None) -> Advice:
    """The advice with `most` candidates a board, the site's own colours, and its words' accents."""
    words, boards = position.words, []
    named = [guess.word for guess in (*advice.suggestions, *advice.asked)]
    for board in advice.boards:
        shown = _likeliest(board, words, most)
        repairs = tuple(
            replace(repair, pattern=position.game.as_shown(repair.word, repair.pattern))
            for repair in board.repairs
        )
        boards.append(replace(board, candidates=shown, repairs=repairs))
        named += [candidate.word for candidate in shown]
        named += [word for repair in repairs for word in repair.candidates]
    return replace(advice, boards=tuple(boards), spellings=words.spellings_of(named))
