"""Grade a game as a person plays it, with no memory of past answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise
from statistics import mean

from wordsieve import clock
from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.features.outcome import Outcome, outcome_of
from wordsieve.features.record.lesson import NO_COST, RowCost, usual_opener
from wordsieve.features.review import telling
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.review.rows import graded_row
from wordsieve.features.sharing import heading
from wordsieve.library.past_answers import load_past_answers
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.settings import setting
from wordsieve.store.games import FinishedGame
from wordsieve.words.past_answers import puzzle_number
from wordsieve.work import spread

_choose = lru_cache(maxsize=64)(choose)
_FEW = 12
"""Among more likely words than this, remembering past answers would hardly have helped."""
_USUAL_OPENER = "This is your usual opener. Your history will say so if it becomes a costly habit."


def fair_position(puzzle: Puzzle, wishes: Wishes, boards: Sequence[Sequence[Clue]]) -> Position:
    """The game as it is graded. On NYT's list, the words to beat are by default familiar ones."""
    familiar = True if wishes.familiar is None and puzzle.words.dated else wishes.familiar
    return puzzle.without_memory().position(*boards, wishes=Wishes(familiar, avoid=wishes.avoid))


def review(
    puzzle: Puzzle,
    wishes: Wishes,
    boards: Sequence[Sequence[Clue]],
    answer: str | None = None,
    *,
    what_if: str | None = None,
    title: str | None = None,
    assumed: bool = False,
    resigned: bool = False,
) -> Review:
    """Grade a game. A won game needs no `answer`. `title` heads the text to share."""
    position = fair_position(puzzle, wishes, boards)
    outcome = outcome_of(position, answer, assumed=assumed, resigned=resigned)
    answer = outcome.answer
    turns = [replace(position, boards=((),), absurd=False)]
    for clue in position.clues:
        turns.append(_after(turns[-1], clue, answer))

    def is_secret(word: str) -> bool:
        return not (outcome.finished or answer) and all(c.fits(word) for c in position.clues)

    grade = partial(graded_row, is_secret=is_secret, was_advised=partial(_advised, puzzle, wishes))
    tried = _tried(what_if, turns, answer) if what_if else None
    rows = spread(partial(grade, *pair) for pair in pairwise(turns))
    rows = _with_past_answer(rows, puzzle, position)
    usual = rows[0].cause is not None and rows[0].guess == usual_opener(puzzle.words.name)
    if usual:
        rows[0] = replace(rows[0], reason=_USUAL_OPENER)
    solver = _solver_game(turns[0], answer) if answer else ()
    solver_lost = solver and not solver[-1].solved
    graded = Review(
        **vars(outcome),
        rows=tuple(rows),
        mode=position.mode,
        max_guesses=position.max_guesses,
        skill=round(mean(row.skill for row in rows)),
        luck=round(mean(row.luck for row in rows)),
        solver=position.game.shown_rows(solver),
        solver_guesses=position.max_guesses + 1 if solver_lost else len(solver) or None,
        notes=tuple(_notes(position, outcome)),
        what_if=grade(*tried) if tried else None,
    )
    takeaway = telling.takeaway(graded, position.words, with_opener=not usual)
    return replace(
        graded,
        takeaway=takeaway,
        verdict=" ".join(filter(None, [graded.headline, graded.difficulty, takeaway])),
        share=telling.share(graded, title or heading(position)),
        summary=telling.summary(graded),
        spellings=position.words.spellings_of(_named(graded)),
    )


def _named(graded: Review) -> Iterator[str]:
    for row in filter(None, (*graded.rows, graded.what_if)):
        yield from (row.guess, row.best or row.guess, *row.likely_left, *row.rare_left)


def with_grades(game: FinishedGame, graded: Review) -> FinishedGame:
    """A game of the record, with the figures of its review."""
    costs = (
        str(RowCost(row.cause, max(row.cost, 0), row.best or "")) if row.cause else NO_COST
        for row in graded.rows
    )
    return replace(
        game,
        par=graded.par.average if graded.par else game.par,
        skill=graded.skill,
        luck=graded.luck,
        solver=graded.solver_guesses,
        costs=tuple(costs),
    )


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


def _advised(puzzle: Puzzle, wishes: Wishes, after: Position) -> bool:
    """Whether our own advice, on the puzzle's day, was the last guess of this position."""
    *earlier, last = after.clues
    # With no wish on familiar words, `solve` keeps to them and `suggest` may not.
    for familiar in [True, None] if wishes.familiar is None else [wishes.familiar]:
        asked = puzzle.position(earlier, wishes=replace(wishes, familiar=familiar))
        if asked.candidates[0] and _choose(asked) == last.word:
            return True
    return False


def _tried(
    what_if: str, turns: Sequence[Position], answer: str | None
) -> tuple[Position, Position]:
    """The positions before and after a word that is tried in a row's place, given as `2:short`."""
    number, _, word = (part.strip() for part in what_if.partition(":"))
    if number not in map(str, range(1, len(turns))) or not word:
        raise WordsieveError(
            f"For {setting('what_if')}, give a row from 1 to {len(turns) - 1} and a word, "
            "like 2:short."
        )
    if answer is None:
        raise WordsieveError(
            f"What another word would have left depends on the answer. Use {setting('answer')}."
        )
    before = turns[int(number) - 1]
    word = before.words.legal(word)
    return before, _after(before, Clue(word, feedback(word, answer)), answer)


def _with_past_answer(rows: list[ReviewRow], puzzle: Puzzle, position: Position) -> list[ReviewRow]:
    """Remark on the first try at the answer, among few words, that was a past answer."""
    if not puzzle.remembers:
        return rows
    past = load_past_answers().before(puzzle_number(puzzle.day or clock.today())).words
    been = "had been an answer before" if puzzle.day else "has been an answer"
    for turn, (row, clue) in enumerate(zip(rows, position.clues, strict=True)):
        fitted = all(earlier.fits(row.guess) for earlier in position.clues[:turn])
        if fitted and not clue.solved and row.likely_before <= _FEW and row.guess in past:
            remark = f"{position.words.in_capitals(row.guess)} {been}. That costs you no points."
            return [*rows[:turn], replace(row, remarks=(*row.remarks, remark)), *rows[turn + 1 :]]
    return rows


def _solver_game(start: Position, answer: str) -> tuple[Clue, ...]:
    """The solver's rows, until it wins or runs out."""
    position = start
    while not position.over:
        word = _choose(position)
        position = _after(position, Clue(word, feedback(word, answer)), answer)
    return position.clues


def _notes(position: Position, outcome: Outcome) -> Iterator[str]:
    answer = outcome.answer
    if outcome.assumed:
        yield f"This takes '{answer}' for the answer. If it was not, use {setting('answer')}."
    if answer is None and not outcome.finished:
        yield "This game is not over, so the review keeps quiet about its answer."
    elif answer is None:
        yield f"Par and the solver's game need the answer. Give it with {setting('answer')}."
    elif answer not in position.words.answers:
        yield f"'{answer}' is not among this list's answers; guesses are judged without knowing it."
    if position.absurd:
        yield "The absurd game is graded as if its answer had been fixed all along."
