"""One plain sentence on why the first suggestion is worth playing."""

from collections.abc import Sequence

from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Suggestion
from wordsieve.features.split import left_on_average
from wordsieve.rules.feedback import groups
from wordsieve.rules.game import Variant
from wordsieve.wording import count, percent, words_left

MANY_WORDS = 100
"""Among more likely words than this, it hardly matters whether a guess could win."""
NEARLY_SURE = 0.95
WORTH_A_WARNING = 0.01
"""A smaller risk of losing is left to the table."""


def why(position: Position, best: Suggestion) -> str:
    """What the guess does for the player, and the risk of losing if that is worth knowing."""
    needed = round(best.expected_guesses)
    if position.variant is not Variant.ORDINARY and needed > position.guesses_left:
        return f"A win is unlikely in time, as it takes about {count(needed, 'more guess')}."
    if position.absurd:
        return f"It leads to a win in {count(needed, 'more guess')}."
    if position.variant is Variant.SEVERAL:
        reason = _on_several_boards(position, best)
    elif len(position.candidates[0]) == 1:
        return f"It is the only word {'on our list ' if position.words.open else ''}that fits."
    elif position.guesses_left <= 1:
        return f"Its chance of being the answer is {percent(best.chance)}."
    elif best.chance >= NEARLY_SURE:
        return f"It is almost surely {position.words.in_capitals(best.word)}."
    else:
        reason = f"{_as_an_answer(position, best)} {_as_a_test(position, best.word)}."
    if best.loss_chance >= WORTH_A_WARNING:
        return f"{reason} The risk of losing is {percent(best.loss_chance)}."
    return reason


def _on_several_boards(position: Position, best: Suggestion) -> str:
    for board, left in enumerate(position.candidates, 1):
        if left == (best.word,):
            return f"It is the only word of our list that fits board {board}."
    return f"Expect to finish in about {count(round(best.expected_guesses), 'more guess')}."


def _as_an_answer(position: Position, best: Suggestion) -> str:
    if len(plausible(position.words, position.candidates[0])) > MANY_WORDS:
        return "It"
    if best.plausible:
        return "It could be the answer, and if not, it"
    return "It is a long shot, but it" if best.possible else "It cannot be the answer, but it"


def _as_a_test(position: Position, word: str) -> str:
    fitting = position.candidates[0]
    likely = plausible(position.words, fitting)
    if _tells_apart(word, fitting) and not position.words.open:
        return "will show you which word it is"
    these = words_left(len(likely), len(fitting))
    if len(likely) == 1:
        return "will narrow down the rare words that also fit"
    if _tells_apart(word, likely):
        return f"will tell the {these} apart"
    left = left_on_average(position.words, word, [other for other in likely if other != word])
    return f"should leave about {round(left):,} of the {these}"


def _tells_apart(word: str, candidates: Sequence[str]) -> bool:
    return len(groups(word, candidates)) == len(candidates)
