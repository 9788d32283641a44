"""What a fixed opening costs against the best play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from wordsieve.engine.advice import book, sources
from wordsieve.engine.advice.advisor import MOST_ASKED, advise, appraise, best
from wordsieve.engine.position import Position
from wordsieve.engine.results import Doubt, OnProgress, Progress, Quality, Suggestion
from wordsieve.errors import WordsieveError
from wordsieve.request.opening import next_of_opening, opening_of
from wordsieve.request.options import (
    PUZZLE,
    WISHES,
    takes,
)
from wordsieve.rules.feedback import groups
from wordsieve.work import spread


@dataclass(frozen=True)
class Habit:
    """An opening played blind, with good play after it, beside the best first word."""

    opening: tuple[str, ...]
    expected_guesses: float
    loss_chance: float
    best: str
    best_expected_guesses: float
    cost: float
    """Guesses a game beyond the best."""
    quality: Quality
    notes: tuple[str, ...]


@takes(*PUZZLE, *WISHES)
def habit(
    position: Position, on_progress: OnProgress | None = None, *, opening: Sequence[str]
) -> Habit:
    """What an opening, played whatever its colours, costs against the best.

    In hard mode a later word is played only where it is legal.
    """
    opening = opening_of(position.words, opening)
    if not opening:
        raise WordsieveError("Give the word that you open with.")
    if len(opening) >= position.max_guesses:
        raise WordsieveError(
            f"The limit of guesses is {position.max_guesses}, so this opening would leave none for "
            "the answer."
        )
    advice = advise(position, top=1, asked=opening[:1] if len(opening) == 1 else ())
    leader = advice.suggestions[0]
    if advice.asked:
        own = advice.asked[0]
    else:
        # The leader's figure is over these same words and weights.
        own = _played_blind(sources.without_tail(book.basis(position)), opening, on_progress)
    proven = own.quality is advice.quality is Quality.PROVEN
    return Habit(
        tuple(opening),
        own.expected_guesses,
        own.loss_chance,
        leader.word,
        leader.expected_guesses,
        own.expected_guesses - leader.expected_guesses,
        Quality.PROVEN if proven else Quality.ESTIMATE,
        tuple(filter(None, [advice.caveat])),
    )


@dataclass(frozen=True)
class Openings:
    """Several openings side by side, in the order given."""

    openings: tuple[Habit, ...]


@takes(*PUZZLE, *WISHES)
def compare_openings(
    position: Position, on_progress: OnProgress | None = None, *, openings: Sequence[str]
) -> Openings:
    """What each of several `openings` costs. Commas make a sequence: `adieu,story`."""
    if not 0 < len(openings) <= MOST_ASKED:
        raise WordsieveError(f"Give 1 to {MOST_ASKED} openings to compare.")
    return Openings(tuple(habit(position, on_progress, opening=[each]) for each in openings))


def _played_blind(
    start: Position, opening: Sequence[str], on_progress: OnProgress | None
) -> Suggestion:
    ends, done = list(_ends(start, opening)), count(1)

    def outlook(position: Position) -> Suggestion:
        if position.solved[0]:
            found = Suggestion("", 0, 0, False, Doubt.NONE)
        elif word := next_of_opening(position, opening):
            found = appraise(position, word)
        else:
            found = best(position)
        if on_progress:
            on_progress(Progress("Playing it out", next(done), len(ends)))
        return found

    outlooks = spread(partial(outlook, end) for end in ends)
    shares = [(end.weight / start.weight, end, s) for end, s in zip(ends, outlooks, strict=True)]
    proven = all(s.quality is Quality.PROVEN for s in outlooks)
    return Suggestion(
        opening[0],
        sum(share * (len(end.played) + s.expected_guesses) for share, end, s in shares),
        sum(share * s.loss_chance for share, _, s in shares),
        possible=False,
        doubts=Doubt.unless_exact(proven) | Doubt.UNCOUNTED,
    )


def _ends(position: Position, opening: Sequence[str]) -> Iterator[Position]:
    """Where the opening leads, short of its last word, which the search itself can judge."""
    word = None if position.solved[0] else next_of_opening(position, opening)
    if word is None or word == opening[-1]:
        yield position
        return
    for pattern in groups(word, position.candidates[0]):
        yield from _ends(position.after(word, pattern), opening)
