"""Grade a game row by row: what each guess was worth, and how kind its result was."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from statistics import mean

from wordsieve.engine.advice.advisor import choose, compare
from wordsieve.engine.advice.diagnosis import board_advice
from wordsieve.engine.advice.traps import find_trap, inside_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality, Suggestion
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.features.review import grades
from wordsieve.features.split import Group, split_of
from wordsieve.rules.feedback import GREEN, Clue, Pattern, feedback, groups
from wordsieve.rules.modes import Mode, violation
from wordsieve.settings import setting
from wordsieve.store.games import FinishedGame
from wordsieve.work import spread

_EXAMPLES = 3


@dataclass(frozen=True)
class ReviewRow:
    """One guess, judged by what was known before it."""

    guess: str
    pattern: Pattern
    before: int
    after: int
    best: str
    """The guess itself if nothing was better."""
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
    summary: str
    """Text to share, with no word or letter in it."""
    notes: tuple[str, ...]
    finished: bool = True
    """False for a game that is neither won nor out of guesses."""
    assumed: bool = False
    """Whether the last guess was taken for the answer, though the game may have been lost."""
    saved: bool | None = None
    """If it was to be saved, whether it is new to the record."""


def review(position: Position, answer: str | None = None) -> Review:
    """Grade the game whose clues the position holds. A won game needs no `answer`."""
    if len(position.boards) > 1:
        raise WordsieveError("A review covers a game of one board.")
    if not position.clues:
        raise WordsieveError("There is nothing to review. Give the guesses of a game.")
    if position.guesses_left < 0:
        raise WordsieveError(
            f"This game has {len(position.clues)} guesses, but the limit is "
            f"{position.max_guesses}. If it allowed more, use {setting('max_guesses')}."
        )
    finished = position.solved[0] or not position.guesses_left
    # The player may yet go on, so an unfinished game gives away no answer that it was not told.
    found = _checked_answer(position, answer)
    answer = found if finished or answer else None
    start = replace(position, boards=((),), absurd=False)
    turns = [start]
    for clue in position.clues:
        turns.append(_after(turns[-1], clue, answer))
    rows = spread(partial(_row, *pair) for pair in pairwise(turns))
    if not (finished or answer):
        rows = [_without(row, set(turns[-1].candidates[0])) for row in rows]
    graded = Review(
        rows=tuple(rows),
        answer=answer,
        won=position.solved[0],
        mode=position.mode,
        max_guesses=position.max_guesses,
        skill=round(mean(row.skill for row in rows)),
        luck=round(mean(row.luck for row in rows)),
        solver=_solver_game(start, answer) if answer else (),
        summary="",
        notes=tuple(_notes(position, answer, finished)),
        finished=finished,
    )
    return replace(graded, summary=_summary(graded, position.unlimited))


def with_grades(game: FinishedGame, graded: Review) -> FinishedGame:
    """A game of the record, with the figures of its review."""
    solver = None
    if graded.solver:
        solver = len(graded.solver) if graded.solver[-1].solved else graded.max_guesses + 1
    return replace(game, skill=graded.skill, luck=graded.luck, solver=solver)


def _checked_answer(position: Position, given: str | None) -> str | None:
    """The answer, if it is given or the clues show it. Raises if nothing could give them."""
    words, clues = position.words, position.clues
    if given is None and not position.solved[0]:
        advice = board_advice(position, 0)
        if advice.candidates or advice.unlisted:
            return advice.candidates[0].word if advice.remaining == 1 else None
        mends = [f" Was row {r.row} {r.word}:{r.pattern}?" for r in advice.repairs[:1]]
        raise NoSolutionError(
            f"No word fits the clues up to row {advice.conflict_row}.{''.join(mends)} "
            f"Check the colours, or give the answer with {setting('answer')}."
        )
    answer = clues[-1].word if given is None else words.word(given)
    for row, clue in enumerate(clues, 1):
        if not clue.fits(answer):
            raise NoSolutionError(
                f"Row {row} is {clue}, but '{answer}' would have given "
                f"{feedback(clue.word, answer)}. Check the colours and the answer."
            )
    return answer


def _after(position: Position, clue: Clue, answer: str | None) -> Position:
    """The next position. Only once the answers run out does any legal word become one."""
    later = position.after(clue.word, clue.pattern)
    if later.candidates[0]:
        return later
    # Widening any sooner would let the outcome change the skill of the rows before.
    words = position.words
    fitting = tuple(sorted({*words.guess_trie.pruned(later.clues), *filter(None, [answer])}))
    guesses = tuple(sorted({*words.guesses, *fitting}))
    wider = replace(words, answers=fitting, guesses=guesses, weights=None, likely=frozenset())
    return replace(later, words=wider)


def _without(row: ReviewRow, hidden: set[str]) -> ReviewRow:
    """The row with none of these words as an example, nor as the best if it is the only one."""
    kept = (
        replace(g, examples=tuple(w for w in g.examples if w not in hidden)) for g in row.groups
    )
    best = "?" * len(row.best) if hidden == {row.best} else row.best
    return replace(row, best=best, groups=tuple(kept))


def _row(before: Position, after: Position) -> ReviewRow:
    clue, left = after.clues[-1], board_advice(before, 0)
    played, best = compare(before, clue.word)
    proven = best.quality is played.quality is Quality.PROVEN
    words, split = before.words, groups(clue.word, before.candidates[0])
    # A guess that can neither win nor teach scores nothing, however hopeless the game.
    idle = len(split) == 1 and clue.word not in before.candidates[0]
    skill = 0 if idle else grades.skill(played, best, before.guesses_left)
    if skill == grades.TOP:
        best = played
    made = split_of(words, clue.word, left.candidates, _EXAMPLES)
    return ReviewRow(
        guess=clue.word,
        pattern=clue.pattern,
        before=left.remaining,
        after=len(after.candidates[0]),
        best=best.word,
        skill=skill,
        luck=grades.luck(words, split, clue.pattern),
        expected_guesses=played.expected_guesses,
        best_expected_guesses=best.expected_guesses,
        cost=played.expected_guesses - best.expected_guesses,
        loss_chance=played.loss_chance,
        best_loss_chance=best.loss_chance,
        quality=Quality.PROVEN if proven else Quality.ESTIMATE,
        groups=tuple(sorted(made, key=lambda group: (-group.size, group.pattern))),
        remarks=tuple(_remarks(before, after, best, skill)),
    )


def _remarks(before: Position, after: Position, best: Suggestion, skill: int) -> Iterator[str]:
    word = after.clues[-1].word
    if word not in before.words:
        yield f"'{word}' is not in this list."
    if reason := violation(word, before.clues, before.mode):
        yield f"This breaks {before.mode} mode: {reason}."
    elif reason := violation(word, before.clues, Mode.STRICT):
        fact = reason.replace("the guess must contain", "the answer has")
        if skill >= grades.GOOD:
            yield f"It could not win ({fact}), but it was a good test of the rest."
        elif skill >= grades.FAIR and violation(best.word, before.clues, Mode.STRICT):
            yield f"This ignored a clue ({fact}), though testing other letters was the right idea."
        else:
            yield f"This ignored a clue: {fact}."
    if after.words is not before.words and not after.solved[0]:
        yield "None of the list's answers gives these colours, so any legal word now counts."
    if trap := inside_trap(after):
        facts = f"{trap.shape} has {len(trap.words)} words for {after.guesses_left} guesses."
        warning = find_trap(before, [] if best.word == word else [best])
        foreseen = warning if warning and warning.shape == trap.shape else None
        way_out = f" '{best.word}' avoids it." if foreseen and foreseen.escape else ""
        if not (foreseen and before.clues and inside_trap(before)):
            yield f"This led into a trap: {facts}{way_out}"
        elif way_out:
            yield f"This stayed in a trap: {facts}{way_out}"


def _solver_game(start: Position, answer: str) -> tuple[Clue, ...]:
    """The solver's rows, until it wins or runs out."""
    position = start
    while position.guesses_left > 0 and not position.solved[0]:
        word = choose(position)
        position = _after(position, Clue(word, feedback(word, answer)), answer)
    return position.clues


def _notes(position: Position, answer: str | None, finished: bool) -> Iterator[str]:
    if answer is None and not finished:
        yield "This game is not over, so the review keeps quiet about its answer."
    elif answer is None:
        yield f"The answer is not known, so the solver has not played. Use {setting('answer')}."
    elif answer not in position.words.answers:
        yield f"'{answer}' is not among this list's answers; guesses are judged without knowing it."
    if position.absurd:
        yield "The absurd game is graded as if its answer had been fixed all along."


def _summary(graded: Review, unlimited: bool) -> str:
    def score(rows: Sequence[Clue | ReviewRow]) -> str:
        won = set(rows[-1].pattern) == {GREEN}
        return f"{len(rows) if won else 'X'}" + ("" if unlimited else f"/{graded.max_guesses}")

    mode = "" if graded.mode is Mode.NORMAL else f", {graded.mode} mode"
    solver = f" (solver {score(graded.solver)})" if graded.solver else ""
    result = score(graded.rows) if graded.finished else f"after {len(graded.rows)}, unfinished"
    return (
        f"wordsieve review {result}{mode}{solver}\n"
        f"Skill {graded.skill}/{grades.TOP}: {' '.join(str(row.skill) for row in graded.rows)}\n"
        f"Luck {graded.luck}/{grades.TOP}: {' '.join(str(row.luck) for row in graded.rows)}"
    )
