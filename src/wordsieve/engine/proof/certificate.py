"""Write the lemmas that let `wordsieve.checker` confirm a least total without trusting the search.

The writer makes the checker's own sums. Where a guess falls short, the search says which of its
groups truly need more, and those become lemmas.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve import work
from wordsieve.checker import FORMAT, VERSION, Bounds, Group
from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress
from wordsieve.engine.search.solver import Solver
from wordsieve.rules.feedback import feedback
from wordsieve.rules.game import MAX_GUESSES

_MEMO_BYTES = 2**20


@dataclass(frozen=True)
class Certificate:
    """The text of a certificate, and the total that it proves with no limit on guesses."""

    text: str
    bound: int


def certify(
    position: Position, opening: Sequence[str], on_progress: OnProgress | None = None
) -> Certificate:
    """A certificate for the best play after these fixed guesses, which may be none."""
    writer = _Writer(position)
    bound = 0
    groups = {tuple(range(len(writer.answers))): replace(position, max_guesses=MAX_GUESSES)}
    for word in opening:
        bound += sum(map(len, groups))
        groups = {
            part: writer.after(before, word, part)
            for group, before in groups.items()
            for part in writer.bounds.split(group, position.words.index[word])
        }
    for done, (group, reached) in enumerate(groups.items()):
        if on_progress:
            on_progress(Progress("Writing the certificate", done, len(groups)))
        least = writer.least(group, reached)
        writer.prove(group, reached, least)
        bound += least
    return Certificate(writer.text(opening, bound), bound)


class _Writer:
    """Each group comes with a position whose candidates it is, for the search to start from."""

    def __init__(self, position: Position) -> None:
        self.answers, self.guesses = position.candidates[0], position.words.guesses
        self.bounds = Bounds(self.answers, self.guesses)
        self._counted: dict[Group, int] = {}
        self._least: dict[Group, int] = {}

    def after(self, position: Position, guess: str, part: Group) -> Position:
        return position.after(guess, feedback(guess, self.answers[part[0]]))

    def counted(self, group: Group) -> int:
        """The bound that counting gives, with the group's own best guess."""
        if group not in self._counted:
            self._counted[group] = 3 * len(group) - self.bounds.rivals(group, 0)[1]
        return self._counted[group]

    def least(self, group: Group, position: Position) -> int:
        """The group's least total, as the search finds it."""
        if len(group) <= 2:
            return self.bounds.of(group)
        if group not in self._least:
            line = Solver(position, memo_bytes=_MEMO_BYTES, never_lose=True, threads=1).line()
            self._least[group] = line.total if line else self.bounds.of(group)
        return self._least[group]

    def prove(self, group: Group, position: Position, bound: int) -> None:
        """Add a lemma, and those that it rests on. Each asks only for what is still missing."""
        if self.bounds.of(group) >= bound:
            return
        work.check()
        rivals, most_saved = self.bounds.rivals(group, bound)
        for guess in rivals:
            word, parts = self.guesses[guess], self.bounds.split(group, guess)
            missing = bound - self.bounds.total(parts, len(group), most_saved)
            parts.sort(key=len, reverse=True)
            # A lemma that counting proves rests on no other, so those are tried first.
            for part in parts:
                if missing <= 0 or len(part) <= 2:
                    break
                known = self.bounds.of(part, most_saved)
                if (counted := self.counted(part)) > known:
                    self.bounds.lemmas[part] = counted
                    missing -= counted - known
            for part in parts:
                if missing <= 0:
                    break
                known, reached = self.bounds.of(part, most_saved), self.after(position, word, part)
                if (wanted := min(known + missing, self.least(part, reached))) > known:
                    self.prove(part, reached, wanted)
                    missing -= wanted - known
            if missing > 0:
                raise AssertionError(f"The search missed '{word}' after {position.played}.")
        self.bounds.lemmas[group] = bound

    def text(self, opening: Sequence[str], bound: int) -> str:
        """JSON with a lemma on each line. A lemma rests only on smaller ones, so those lead."""
        lemmas = (
            json.dumps([least, " ".join(self.answers[at] for at in group)], ensure_ascii=False)
            for group, least in sorted(self.bounds.lemmas.items(), key=lambda item: len(item[0]))
        )
        head = {"format": FORMAT, "version": VERSION, "opening": list(opening), "bound": bound}
        start = json.dumps(head, ensure_ascii=False).removesuffix("}")
        return start + ', "lemmas": [\n' + ",\n".join(lemmas) + "\n]}\n"
