"""Grade a game row by row: what each guess was worth, and how kind its result was."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import mean

from wordsieve import clock
from wordsieve.engine.advice.advisor import choose, compare
from wordsieve.engine.advice.diagnosis import board_advice
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.features.review import grades, reasons, telling
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sharing import heading
from wordsieve.features.split import split_of
from wordsieve.library.past_answers import load_past_answers
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Clue, feedback, groups
from wordsieve.settings import setting
from wordsieve.store.games import FinishedGame
from wordsieve.words.past_answers import puzzle_number
from wordsieve.work import spread

_EXAMPLES = 3
_WORDS_LEFT = 12


def review(
    puzzle: Puzzle,
    wishes: Wishes,
    boards: Sequence[Sequence[Clue]],
    answer: str | None = None,
    *,
    title: str | None = None,
    assumed: bool = False,
    resigned: bool = False,
) -> Review:
    """Grade a game. A won game needs no `answer`. `title` heads the text to share."""
    position = puzzle.position(*boards, wishes=wishes)
    past_answers = set()
    if puzzle.remembers:
        past = load_past_answers().before(puzzle_number(puzzle.day or clock.today()))
        past_answers = {*past.dated.values(), *past.undated, *past.loose}
    if len(position.boards) > 1:
        raise WordsieveError("A review covers a game of one board.")
    if not position.clues:
        raise WordsieveError("There is nothing to review. Give the guesses of a game.")
    if position.guesses_left < 0:
        raise WordsieveError(
            f"This game has {len(position.clues)} guesses, but the limit is "
            f"{position.max_guesses}. If it allowed more, use {setting('max_guesses')}."
        )
    finished = position.solved[0] or not position.guesses_left or resigned
    # The player may yet go on, so an unfinished game gives away no answer that it was not told.
    found = _checked_answer(position, answer)
    answer = found if finished or answer else None
    start = replace(position, boards=((),), absurd=False)
    turns = [start]
    for clue in position.clues:
        turns.append(_after(turns[-1], clue, answer))

    def is_secret(word: str) -> bool:
        return not (finished or answer) and all(clue.fits(word) for clue in position.clues)

    rows = spread(partial(_row, *pair, past_answers, is_secret) for pair in pairwise(turns))
    solver = _solver_game(start, answer) if answer else ()
    solver_lost = solver and not solver[-1].solved
    graded = Review(
        rows=tuple(rows),
        answer=answer,
        won=position.solved[0],
        mode=position.mode,
        max_guesses=position.max_guesses,
        skill=round(mean(row.skill for row in rows)),
        luck=round(mean(row.luck for row in rows)),
        solver=solver,
        solver_guesses=position.max_guesses + 1 if solver_lost else len(solver) or None,
        notes=tuple(_notes(position, answer, finished, assumed)),
        finished=finished,
        assumed=assumed,
    )
    return replace(
        graded,
        verdict=telling.verdict(graded),
        share=telling.share(graded, title or heading(position)),
        summary=telling.summary(graded),
    )


def with_grades(game: FinishedGame, graded: Review) -> FinishedGame:
    """A game of the record, with the figures of its review."""
    return replace(game, skill=graded.skill, luck=graded.luck, solver=graded.solver_guesses)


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


def _row(
    before: Position,
    after: Position,
    past_answers: Container[str],
    is_secret: Callable[[str], bool],
) -> ReviewRow:
    clue, left = after.clues[-1], board_advice(before, 0)
    played, best = compare(before, clue.word)
    proven = best.quality is played.quality is Quality.PROVEN
    words, split = before.words, groups(clue.word, before.candidates[0])
    # A guess that can neither win nor teach scores nothing, however hopeless the game.
    idle = len(split) == 1 and clue.word not in before.candidates[0]
    skill = 0 if idle else grades.skill(played, best, before.guesses_left)
    if skill == grades.TOP:
        best = played
    move = reasons.Move(before, after, played, best, skill, past_answers, is_secret)
    cause, reason = (None, None) if best is played else reasons.reason(move)

    def shown(some: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in some if not is_secret(word))

    made = [
        replace(g, examples=shown(g.examples))
        for g in split_of(before, clue.word, left.candidates, _EXAMPLES)
    ]
    still_left = shown(words.decent(c.word for c in board_advice(after, 0).candidates))
    return ReviewRow(
        guess=clue.word,
        pattern=clue.pattern,
        before=left.remaining,
        after=len(after.candidates[0]),
        left=still_left[:_WORDS_LEFT],
        best=None if is_secret(best.word) else best.word,
        cause=cause,
        reason=reason,
        skill=skill,
        luck=grades.luck(words, split, clue.pattern),
        expected_guesses=played.expected_guesses,
        best_expected_guesses=best.expected_guesses,
        cost=played.expected_guesses - best.expected_guesses,
        loss_chance=played.loss_chance,
        best_loss_chance=best.loss_chance,
        quality=Quality.PROVEN if proven else Quality.ESTIMATE,
        groups=tuple(sorted(made, key=lambda group: (-group.size, group.pattern))),
        remarks=tuple(reasons.remarks(move)),
    )


def _solver_game(start: Position, answer: str) -> tuple[Clue, ...]:
    """The solver's rows, until it wins or runs out."""
    position = start
    while position.guesses_left > 0 and not position.solved[0]:
        word = choose(position)
        position = _after(position, Clue(word, feedback(word, answer)), answer)
    return position.clues


def _notes(position: Position, answer: str | None, finished: bool, assumed: bool) -> Iterator[str]:
    if assumed:
        yield f"This takes '{answer}' for the answer. If it was not, use {setting('answer')}."
    if answer is None and not finished:
        yield "This game is not over, so the review keeps quiet about its answer."
    elif answer is None:
        yield f"The answer is not known, so the solver has not played. Use {setting('answer')}."
    elif answer not in position.words.answers:
        yield f"'{answer}' is not among this list's answers; guesses are judged without knowing it."
    if position.absurd:
        yield "The absurd game is graded as if its answer had been fixed all along."
