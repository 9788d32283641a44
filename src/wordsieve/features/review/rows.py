"""Grade one row: what its guess was worth, and how kind its result was."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from wordsieve.engine.advice.advisor import compare
from wordsieve.engine.advice.diagnosis import likeliest_first, plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.features.review import grades
from wordsieve.features.review.causes import Move, cause_of
from wordsieve.features.review.reasons import Narrator
from wordsieve.features.review.results import ReviewRow
from wordsieve.features.split import described, split_of

_EXAMPLES = 3
_WORDS_LEFT = 12


def graded_row(
    before: Position,
    after: Position,
    is_secret: Callable[[str], bool],
    was_advised: Callable[[Position], bool],
) -> ReviewRow:
    """The row between two positions. `was_advised` says whether our advice led to the second."""
    clue, words, fitting = after.clues[-1], before.words, before.candidates[0]
    played, best = compare(before, clue.word)
    split = split_of(before, clue.word)
    # A guess that can neither win nor teach scores nothing, however hopeless the game.
    idle = len(split) == 1 and clue.word not in fitting
    skill = 0 if idle else grades.skill(played, best, before.guesses_left)
    # Nobody is faulted for playing the one likely word, and not guarding against rare ones.
    if list(plausible(words, fitting)) == [clue.word]:
        skill = grades.TOP
    proven = best.quality is played.quality is Quality.PROVEN
    advised = skill < grades.TOP and not idle and was_advised(after)
    if advised or skill == grades.TOP:
        skill, best = grades.TOP, played
    move = Move(before, after, played, best)
    cause = None if best is played else cause_of(move)
    narrator = Narrator(move, skill, is_secret)
    praise = "We would have advised the same word." if advised else narrator.praise()

    def shown(some: Iterable[str]) -> tuple[str, ...]:
        return tuple(word for word in some if not is_secret(word))

    left = after.words.decent(likeliest_first(after.words, after.candidates[0]))
    likely = set(plausible(after.words, after.candidates[0]))
    groups = [
        replace(g, examples=shown(g.examples)) for g in described(before, clue.word, _EXAMPLES)
    ]
    return ReviewRow(
        guess=clue.word,
        pattern=before.game.as_shown(clue.word, clue.pattern),
        before=len(fitting),
        after=len(after.candidates[0]),
        likely_before=len(move.likely),
        likely_after=len(likely),
        left=shown(left)[:_WORDS_LEFT],
        likely_left=shown(word for word in left if word in likely),
        rare_left=shown(word for word in left if word not in likely),
        best=None if is_secret(best.word) else best.word,
        cause=cause,
        reason=narrator.reason(cause) if cause else None,
        praise=None if cause else praise,
        skill=skill,
        luck=grades.luck(words, split, clue.pattern),
        expected_guesses=played.expected_guesses,
        best_expected_guesses=best.expected_guesses,
        cost=played.expected_guesses - best.expected_guesses,
        loss_chance=played.loss_chance,
        best_loss_chance=best.loss_chance,
        quality=Quality.PROVEN if proven else Quality.ESTIMATE,
        groups=tuple(sorted(groups, key=lambda group: (-group.size, group.pattern))),
        remarks=tuple(narrator.remarks(cause)),
    )
