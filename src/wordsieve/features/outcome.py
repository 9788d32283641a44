"""How a game came out, beside par. It needs no search, so it can show before any grade."""

from dataclasses import dataclass
from statistics import fmean

from wordsieve.engine.advice.diagnosis import board_advice
from wordsieve.engine.position import Position
from wordsieve.engine.results import Par, WordTrait
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.library.lists import forgetting
from wordsieve.request.options import WORDS, takes
from wordsieve.rules.feedback import feedback
from wordsieve.rules.game import Variant
from wordsieve.settings import setting
from wordsieve.words.meanings import dictionary_link, meaning

MARKED = 0.25
"""A word is called hard or easy when its par is this far from that of a typical word."""
LEVEL = 0.15
"""A score this near to par is level with it."""
PAR_NOTE = "Par is an estimate from simulated players, and was checked on English Wordle alone."
_LIKELIEST = 3
_TRAITS = {
    WordTrait.RARE_WORD: "it is a less common word",
    WordTrait.REPEATED_LETTER: "it repeats a letter",
    WordTrait.RARE_LETTERS: "it has uncommon letters",
    WordTrait.UNUSUAL_SPELLING: "its spelling is unusual",
    WordTrait.LOOK_ALIKES: "several words differ from it by one letter",
    WordTrait.COMMON_WORD: "everyone knows it",
    WordTrait.COMMON_LETTERS: "it has common letters",
    WordTrait.USUAL_SPELLING: "it is spelled like many others",
}


@dataclass(frozen=True)
class Outcome:
    """The result of a game of one board, in words."""

    answer: str | None
    """None if it is not known, or if the game is not over and nobody has told us."""
    won: bool
    finished: bool
    """False for a game that is neither won, given up nor out of guesses."""
    assumed: bool
    """Whether the last guess was only taken for the answer."""
    par: Par | None
    """None unless an ordinary game is over and its answer is known."""
    headline: str
    """The score and par."""
    difficulty: str
    """Whether the word was hard and why, and how other players would have done. May be empty."""
    par_note: str | None
    definition: str | None
    """The answer with its meaning, if we have one."""
    link: str | None
    """The answer's page in Wiktionary."""


def outcome_of(
    position: Position, answer: str | None = None, *, assumed: bool = False, resigned: bool = False
) -> Outcome:
    """The result of the game whose clues the position holds. A won game needs no `answer`."""
    _check_reviewable(position)
    won, finished, words = position.solved[0], position.over or resigned, position.words
    found = _checked_answer(position, answer)
    # The player may yet go on, so an unfinished game gives away no answer that it was not told.
    answer = found if finished or answer else None
    told = answer if finished else None
    usual = par_of(position, told) if told else None
    sense = told and meaning(told, words)
    result = _result(position, told, finished, assumed)
    return Outcome(
        answer,
        won,
        finished,
        assumed,
        usual,
        headline=f"{result} Par was {usual.average:.1f}." if usual else result,
        difficulty=f"{_hardness(usual)} {_standing(position, usual)}" if usual else "",
        par_note=PAR_NOTE if usual else None,
        definition=f"{words.in_capitals(told)}: {sense}" if told and sense else None,
        link=dictionary_link(told, words) if told else None,
    )


@takes(*WORDS, "max_guesses")
def word_par(position: Position, *, answer: str) -> Par:
    """An estimate of how ordinary players do on an `answer`."""
    from wordsieve.engine.par import par

    return par(answer, forgetting(position.words), position.max_guesses)


def par_of(position: Position, answer: str) -> Par | None:
    """The par of this game's answer. Only the ordinary game has one."""
    return word_par(position, answer=answer) if position.variant is Variant.ORDINARY else None


def par_to_record(position: Position, answer: str | None) -> float | None:
    """A game's par. A loss must count against par too, so the likeliest answers stand in."""
    answers = [answer] if answer else [c.word for c in board_advice(position, 0).candidates]
    pars = [found.average for word in answers[:_LIKELIEST] if (found := par_of(position, word))]
    return round(fmean(pars), 4) if pars else None


def _check_reviewable(position: Position) -> None:
    if position.variant is Variant.SEVERAL:
        raise WordsieveError("A review covers a game of one board.")
    if not position.clues:
        raise WordsieveError("There is nothing to review. Give the guesses of a game.")
    if position.guesses_left < 0:
        raise WordsieveError(
            f"This game has {len(position.clues)} guesses, but the limit is "
            f"{position.max_guesses}. If it allowed more, use {setting('max_guesses')}."
        )


def _checked_answer(position: Position, given: str | None) -> str | None:
    """The answer, if it is given or the clues show it. Raises if nothing could give them."""
    words, clues, shown = position.words, position.clues, position.game.as_shown
    if given is None and not position.solved[0]:
        left = board_advice(position, 0)
        if left.candidates or left.unlisted:
            return left.candidates[0].word if left.remaining == 1 else None
        mends = [f" Was row {r.row} {r.word}:{shown(r.word, r.pattern)}?" for r in left.repairs[:1]]
        raise NoSolutionError(
            f"No word fits the clues up to row {left.conflict_row}.{''.join(mends)} "
            f"Check the colours, or give the answer with {setting('answer')}."
        )
    answer = clues[-1].word if given is None else words.word(given)
    for row, clue in enumerate(position.game.shown_rows(clues), 1):
        if not clue.fits(answer):
            right = shown(clue.word, feedback(clue.word, answer))
            raise NoSolutionError(
                f"Row {row} is {clue}, but '{answer}' would have given {right}. "
                "Check the colours and the answer."
            )
    return answer


def _result(position: Position, answer: str | None, finished: bool, assumed: bool) -> str:
    guesses = len(position.clues)
    if assumed:
        return f"Solved in {guesses}, if your last guess was the answer."
    if position.solved[0]:
        return f"Solved in {guesses}."
    if not finished:
        return f"Still going after {guesses}."
    lost = f"Lost: you gave up after {guesses}." if position.guesses_left else "Lost."
    return f"{lost} The word was {position.words.in_capitals(answer)}." if answer else lost


def _hardness(usual: Par) -> str:
    if abs(usual.average - usual.typical) < MARKED:
        return "It was about as hard as most words."
    kind = "a hard" if usual.average > usual.typical else "an easy"
    reasons = ", and ".join(_TRAITS[trait] for trait in usual.causes[:2])
    return f"It was {kind} word: {reasons}." if reasons else f"It was {kind} word."


def _standing(position: Position, usual: Par) -> str:
    """The player beside par, and beside the others. It never counts those who did better."""
    if not position.solved[0]:
        return f"We estimate that {_share(usual.shares[-1])} of players would lose it too."
    guesses = len(position.clues)
    worse = f"we estimate that {_share(sum(usual.shares[guesses:]))} of players would do worse"
    if abs(guesses - usual.average) <= LEVEL:
        return f"You were level with par, and {worse}."
    return f"You beat par, and {worse}." if guesses < usual.average else f"{worse.capitalize()}."


def _share(chance: float) -> str:
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"about {chance:.0%}"
