"""Check a decision tree or a certificate by the rules alone, sharing no code with the search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from wordsieve.engine.position import Position
from wordsieve.errors import NoSolutionError
from wordsieve.features.certificates import check_certificate, is_certificate, refuse_uncovered
from wordsieve.readers.files import decode
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import (
    PUZZLE,
    takes,
)
from wordsieve.rules.feedback import GREEN, Clue, Pattern, feedback
from wordsieve.rules.modes import violation
from wordsieve.settings import setting
from wordsieve.trees.files import Branch, Step, parse_tree
from wordsieve.words.shipped import shipped_list, shipped_sizes

_Fault: TypeAlias = tuple[int, str]
"""A line, and what is wrong there."""
_Plan: TypeAlias = dict[tuple[Pattern, ...], Step]
"""What the tree plays after each run of patterns."""

_EXAMPLES = 5


@dataclass(frozen=True)
class Verdict:
    """Whether a tree is a strategy for a position, or a certificate proves its bound there."""

    valid: bool
    total: int | None
    """This and the next three are a tree's, over the answers that it reaches."""
    worst: int | None
    average: float | None
    """Under the list's weights, if it has any."""
    answers: int
    errors: tuple[str, ...]
    """Each names its line or its lemma; in the file's order."""
    notes: tuple[str, ...] = ()
    fits: str | None = None
    """For a tree that fails here, a shipped list on which it is valid."""
    lower_bound: int | None = None
    """A valid certificate's: no strategy that starts with `opening` has a lower total."""
    opening: tuple[str, ...] = ()


@takes(*PUZZLE, "clues")
def verify_file(position: Position, *, tree: Upload) -> Verdict:
    """Check the tree or the certificate in a file against the rules alone."""
    text = decode(tree.data, tree.name)
    if is_certificate(text):
        return _verify_certificate(position, text)
    branches = parse_tree(text, tree.name)
    verdict = verify(position, branches)
    if not verdict.valid and (name := _fitting_list(position, branches)):
        note = f"The tree is valid for the list '{name}'. Check it with {setting('list', name)}."
        return replace(verdict, fits=name, notes=(note,))
    return verdict


def _verify_certificate(position: Position, text: str) -> Verdict:
    from wordsieve.checker import Unproven

    refuse_uncovered(position)
    if not position.candidates[0]:
        raise NoSolutionError("No word of the list fits these clues.")
    blank = Verdict(False, None, None, None, len(position.candidates[0]), errors=())
    try:
        bound, opening = check_certificate(position, text)
    except Unproven as fault:
        return replace(blank, errors=(f"{fault}.",))
    return replace(blank, valid=True, lower_bound=bound, opening=opening)


def _fitting_list(position: Position, branches: Sequence[Branch]) -> str | None:
    """Another shipped list of five letters that the tree is a strategy for, the smallest first."""
    answers = {branch[-1].word.lower() for branch in branches}
    if set(map(len, answers)) != {5} or any(len(clue.word) != 5 for clue in position.clues):
        return None
    for name in sorted(shipped_sizes(), key=lambda name: shipped_sizes()[name]):
        if not position.clues and shipped_sizes()[name][0] != len(answers):
            continue
        other = replace(position, words=shipped_list(name))
        if set(other.candidates[0]) == answers and verify(other, branches).valid:
            return name
    return None


def verify(position: Position, branches: Sequence[Branch]) -> Verdict:
    """Check every line of the tree, then play it against every candidate."""
    words, candidates = position.words, position.candidates[0]
    plan: _Plan = {}
    faults: dict[tuple[Step, str], _Fault] = {}
    written = set()
    for branch in _from_here(position, [_completed(position, raw) for raw in branches]):
        if set(branch[-1].pattern) == {GREEN}:
            written.add(branch[-1].word)
        # Many branches share a step, whose fault is worth one message of each kind.
        for step, kind, fault in _branch_faults(position, branch, plan):
            faults.setdefault((step._replace(pattern="", line=fault[0]), kind), fault)

    lengths: dict[str, int] = {}
    missed: dict[int, list[str]] = {}
    for answer in candidates:
        length, line = _play(plan, answer)
        if length and answer in written:
            lengths[answer] = length
        else:
            missed.setdefault(line, []).append(answer)
    errors = [*faults.values()]
    errors += [(line, f"the tree misses {_some(lost)}") for line, lost in missed.items()]
    if not candidates:
        errors.append((branches[0][0].line, "no answer fits the clues before the tree"))

    weight = sum(map(words.weight, lengths))
    spare = sorted(written.intersection(words.guesses).difference(candidates))
    return Verdict(
        valid=not errors,
        total=sum(lengths.values()),
        worst=max(lengths.values(), default=0),
        average=sum(words.weight(w) * n for w, n in lengths.items()) / weight if weight else None,
        answers=len(lengths),
        errors=tuple(f"Line {line}: {message}." for line, message in sorted(errors)),
        notes=(f"Not counted, as they cannot be the answer: {_some(spare)}.",) if spare else (),
    )


def _completed(position: Position, raw: Branch) -> Branch:
    """A branch with its words folded, and with patterns if its file has none."""
    words = [position.words.alphabet.fold(step.word) for step in raw]
    return tuple(
        step._replace(word=word, pattern=step.pattern or _colours(word, words[-1]))
        for step, word in zip(raw, words, strict=True)
    )


def _colours(guess: str, answer: str) -> Pattern:
    return feedback(guess, answer) if len(guess) == len(answer) else ""


def _from_here(position: Position, branches: list[Branch]) -> list[Branch]:
    """A mid-game tree may repeat the clues, or go on counting from them. Count from 1."""
    played = len(position.clues)
    clues = [(clue.word, clue.pattern) for clue in position.clues]
    if all(
        len(b) > played and [(s.word, s.pattern) for s in b[:played]] == clues for b in branches
    ):
        branches = [branch[played:] for branch in branches]
    if branches[0][0].turn != played + 1:
        return branches
    return [tuple(step._replace(turn=step.turn - played) for step in b) for b in branches]


def _branch_faults(
    position: Position, branch: Branch, plan: _Plan
) -> Iterator[tuple[Step, str, _Fault]]:
    """What is wrong with one answer's game. Its steps join the plan on the way."""
    last, length = branch[-1], position.words.length
    if any(step.turn != turn or not step.word for turn, step in enumerate(branch, 1)):
        message = "the guesses are not numbered 1, 2, 3... from the root"
        if branch[0].word and branch[0].turn > 1:
            message += "; for a tree that starts mid-game, give the clues before it"
        yield last, "order", (last.line, message)
        return
    solved = last.pattern == GREEN * length == GREEN * len(last.word)
    clues = list(position.clues)
    for turn, step in enumerate(branch):
        word, at = step.word, step.word_line
        if word not in position.words:
            yield step, "list", (at, f"'{word}' is not a legal guess")
        if len(word) != length:
            return
        first = plan.setdefault(tuple(earlier.pattern for earlier in branch[:turn]), step)
        if first.word != word:
            rival = f"line {first.word_line} plays '{first.word}' after the same colours"
            yield step, "choice", (at, f"'{word}' is played, but {rival}")
        if reason := violation(word, clues, position.mode):
            yield step, "mode", (at, f"'{word}' breaks {position.mode} mode: {reason}")
        if word == last.word and turn < len(branch) - 1 and solved:
            yield step, "won", (last.line, f"the game goes on after '{word}' has won")
        if solved:
            clues.append(Clue(word, feedback(word, last.word)))
            if clues[-1].pattern != step.pattern:
                right = f"'{word}' against '{last.word}' gives {clues[-1].pattern}"
                yield step, "colour", (last.line, f"{right}, not {step.pattern}")
    if not solved:
        yield last, "end", (last.line, f"the game stops at '{last.word}', which is not all green")
    elif len(branch) > position.guesses_left:
        over = f"takes {len(branch)} guesses, and the limit is {position.guesses_left}"
        yield last, "limit", (last.line, f"'{last.word}' {over}")


def _play(plan: _Plan, answer: str) -> tuple[int, int]:
    """The guesses that the plan takes, or 0 if it runs out, and the last line that it used."""
    patterns: tuple[Pattern, ...] = ()
    line = 1
    while step := plan.get(patterns):
        line = step.word_line
        if step.word == answer:
            return len(patterns) + 1, line
        patterns += (feedback(step.word, answer),)
    return 0, line


def _some(words: Sequence[str]) -> str:
    more = len(words) - _EXAMPLES
    return ", ".join(words[:_EXAMPLES]) + (f" and {more:,} more" if more > 0 else "")
