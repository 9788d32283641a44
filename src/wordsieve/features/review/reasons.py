"""Why a guess fell short. Each reason is computed from the position, and is true of it."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from enum import StrEnum

from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.advice.traps import find_trap, inside_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Suggestion
from wordsieve.features.review import grades
from wordsieve.features.split import left_on_average
from wordsieve.rules.feedback import groups
from wordsieve.rules.modes import Mode, violation
from wordsieve.wording import percent, risk
from wordsieve.words.familiar import familiar_words

FEW_WORDS = 30
"""With more likely words than this, it hardly matters whether a guess could win."""
MUCH_LIKELIER = 3
CLEARLY_MORE = 1.1


class Cause(StrEnum):
    """The kinds of reason."""

    BET = "bet"
    PAST_ANSWER = "past_answer"
    IGNORED_CLUE = "ignored_clue"
    TRAP = "trap"
    RARE_WORD = "rare_word"
    SPLIT = "split"
    OTHER = "other"


@dataclass(frozen=True)
class Move:
    """A guess beside the best one, and all that it takes to say how they differ."""

    before: Position
    after: Position
    played: Suggestion
    best: Suggestion
    skill: int
    past_answers: Container[str]
    is_secret: Callable[[str], bool]
    """Whether naming a word could spoil a game that is not over."""

    def name(self, word: str) -> str:
        """A word as a sentence may show it."""
        words = self.before.words
        return "another word" if self.is_secret(word) else words.alphabet.upper(words.written(word))

    def chance(self, word: str) -> float:
        """Of being the answer, before this guess."""
        fits = word in self.before.candidates[0]
        return self.before.words.weight(word) / self.before.weight if fits else 0


def reason(move: Move) -> tuple[Cause, str]:
    """The plainest true account of a guess that was not the best."""
    reasons = {
        Cause.PAST_ANSWER: _past_answer,
        Cause.BET: _bet,
        Cause.IGNORED_CLUE: _ignored_clue,
        Cause.TRAP: _trap,
        Cause.RARE_WORD: _rare_word,
        Cause.SPLIT: _weak_split,
    }
    for cause, explain in reasons.items():
        if text := explain(move):
            return cause, _opening(move) + text if cause is Cause.SPLIT else text
    return Cause.OTHER, _opening(move) + _figures(move)


def _opening(move: Move) -> str:
    """What must be granted before a guess is faulted by its figures."""
    if move.skill >= grades.GOOD:
        return "Nearly the best. "
    return (
        "It won, but by luck. "
        if move.after.solved[0] and move.chance(move.played.word) < 0.5
        else ""
    )


def remarks(move: Move) -> Iterator[str]:
    """What is worth saying of any guess, good or bad."""
    before, word = move.before, move.played.word
    if word not in before.words:
        yield f"'{word}' is not in this list."
    if broken := violation(word, before.clues, before.mode):
        yield f"This breaks {before.mode} mode: {broken}."
    elif ignored := _ignored_clue(move):
        yield ignored
    elif (fact := _unused_clue(move)) and move.skill >= grades.GOOD:
        yield f"It could not win ({fact}), but it was a good test of the rest."
    if move.after.words is not before.words and not move.after.solved[0]:
        yield "None of the list's answers gives these colours, so any legal word now counts."
    if trap := _trap_remark(move):
        yield trap


def _likelier_word(move: Move) -> str | None:
    """A much likelier word than the one played, where that fitted and few words were left."""
    words, fitting = move.before.words, move.before.candidates[0]
    rival = max(fitting, key=words.weight)
    own = move.chance(move.played.word)
    few = len(plausible(words, fitting)) <= FEW_WORDS
    return rival if few and 0 < MUCH_LIKELIER * own <= move.chance(rival) else None


def _past_answer(move: Move) -> str | None:
    word, rival = move.played.word, _likelier_word(move)
    if not rival or word not in move.past_answers or rival in move.past_answers:
        return None
    text = f"{move.name(word)} had already been an answer, and repeats are rare."
    return text if move.is_secret(rival) else f"{text} {move.name(rival)} had not."


def _bet(move: Move) -> str | None:
    """A try at the answer that was quicker than the best guess, but less safe."""
    played, best, chance = move.played, move.best, move.chance(move.played.word)
    quicker = played.expected_guesses <= best.expected_guesses
    if not (quicker and chance > move.chance(best.word) and move.skill >= grades.FAIR):
        return None
    return (
        f"A fair bet, with a {percent(chance)} chance to win at once. Testing more letters first "
        "was slower, but safer."
    )


def _unused_clue(move: Move) -> str | None:
    broken = violation(move.played.word, move.before.clues, Mode.STRICT)
    return broken and broken.replace("the guess must contain", "the answer has")


def _ignored_clue(move: Move) -> str | None:
    if move.skill >= grades.GOOD or not (fact := _unused_clue(move)):
        return None
    if move.skill >= grades.FAIR and violation(move.best.word, move.before.clues, Mode.STRICT):
        return f"This ignored a clue ({fact}), though testing other letters was the right idea."
    return f"This ignored a clue: {fact}."


def _trap(move: Move) -> str | None:
    remark = _trap_remark(move)
    return remark if remark and remark.endswith("avoids it.") else None


def _trap_remark(move: Move) -> str | None:
    before, best = move.before, move.best
    if not (trap := inside_trap(move.after)):
        return None
    family = "one family" if any(map(move.is_secret, trap.words)) else trap.shape
    facts = f"{family} has {len(trap.words)} words for {move.after.guesses_left} guesses."
    warning = find_trap(before, [] if best.word == move.played.word else [best])
    foreseen = warning if warning and warning.shape == trap.shape else None
    way_out = f" Playing {move.name(best.word)} avoids it." if foreseen and foreseen.escape else ""
    if not (foreseen and before.clues and inside_trap(before)):
        return f"This led into a trap: {facts}{way_out}"
    return f"This stayed in a trap: {facts}{way_out}" if way_out else None


def _rare_word(move: Move) -> str | None:
    word, rival = move.played.word, _likelier_word(move)
    if not rival:
        return None
    kind = "an unlikely answer" if word in familiar_words(move.before.words) else "a rare word"
    return (
        f"{move.name(word)} fitted, but is {kind}: its chance was {percent(move.chance(word))}, "
        f"against {percent(move.chance(rival))} for {move.name(rival)}."
    )


def _weak_split(move: Move) -> str | None:
    words, fitting = move.before.words, move.before.candidates[0]
    if len(groups(move.played.word, fitting)) == 1 < len(fitting):
        return "Every word that was left gives it the same colours, so it taught nothing."
    likely = plausible(words, fitting)
    own, best = (left_on_average(words, guess.word, likely) for guess in (move.played, move.best))
    places = 0 if best >= 10 else 1
    if own < CLEARLY_MORE * best or round(own, places) == round(best, places):
        return None
    return (
        f"Its letters split the {'likely ' if len(likely) < len(fitting) else ''}words less well: "
        f"it leaves {own:,.{places}f} on average, and {move.name(move.best.word)} leaves "
        f"{best:,.{places}f}."
    )


def _figures(move: Move) -> str:
    played, best, rival = move.played, move.best, move.name(move.best.word)
    if (saved := played.expected_guesses - best.expected_guesses) >= 0.005:
        return f"Playing {rival} saves {saved:.2f} guesses on average."
    if risk(played.loss_chance) != risk(best.loss_chance):
        odds = f"{risk(played.loss_chance)}, against {risk(best.loss_chance)}"
        return f"Its risk of losing was {odds} for {rival}."
    return f"It was as good as {rival}, to within a hair."
