"""A row of a review in words: why it fell short, or what was good, and any remarks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordsieve.engine.advice.traps import inside_trap
from wordsieve.engine.position import Position
from wordsieve.engine.results import Suggestion, Trap
from wordsieve.features.review import grades
from wordsieve.features.review.causes import Cause, Move
from wordsieve.rules.feedback import GREEN, GREY, groups
from wordsieve.rules.modes import violation
from wordsieve.wording import count, percent, risk
from wordsieve.words.familiar import familiar_words


@dataclass(frozen=True)
class Narrator:
    """Puts one move into words."""

    move: Move
    skill: int
    is_secret: Callable[[str], bool]
    """Whether naming a word could spoil a game that is not over."""

    def reason(self, cause: Cause) -> str:
        """What was good about a guess that was not the best, and then why another was better."""
        explain = {
            Cause.BET: self._bet,
            Cause.IGNORED_CLUE: self._ignored_clue,
            Cause.TRAP: self._trap,
            Cause.RARE_WORD: self._less_likely,
            Cause.LESS_LIKELY: self._less_likely,
            Cause.SPLIT: self._weak_split,
            Cause.OTHER: self._figures,
        }
        text = _started(explain[cause]())
        if self.move.won:
            return f"It won! {text}"
        return f"Nearly the best. {text}" if self.skill >= grades.GOOD else text

    def praise(self) -> str:
        """What to say of a guess that no other beat."""
        move = self.move
        if len(move.likely) == 1 and move.played.word in move.likely:
            only = "likely word" if len(move.before.candidates[0]) > 1 else "word"
            return f"It was the only {only} left."
        if not move.chance(move.played) and move.before.clues:
            return "No guess was better. It could not win, but it was a good test of the rest."
        return "No guess was better."

    def remarks(self, cause: Cause | None) -> Iterator[str]:
        """What else is worth saying of any guess. None of it changes the grade."""
        before, after, word = self.move.before, self.move.after, self.move.played.word
        if word not in before.words:
            yield f"{self._name(self.move.played)} is not in this list."
        if broken := violation(word, before.clues, before.mode):
            yield f"This breaks {before.mode} mode: {broken}."
        if after.words is not before.words and not self.move.won:
            yield "None of the list's answers gives these colours, so any legal word now counts."
        entered = inside_trap(after) if cause is not Cause.TRAP else None
        if entered and not (before.clues and inside_trap(before)):
            yield f"These colours led into a trap: {self._family(entered)}."

    def _name(self, guess: Suggestion) -> str:
        secret = self.is_secret(guess.word)
        return "another word" if secret else self.move.before.words.in_capitals(guess.word)

    def _family(self, trap: Trap) -> str:
        secret = any(map(self.is_secret, trap.words))
        shape = "one pattern" if secret else self.move.before.words.alphabet.upper(trap.shape)
        left = count(self.move.after.guesses_left, "guess")
        return f"{len(trap.words)} words fit {shape}, with {left} left"

    def _risks(self) -> str:
        played, best = self.move.played, self.move.best
        same = risk(played.loss_chance) == risk(best.loss_chance)
        if same or best.loss_chance > played.loss_chance:
            return f"{self._name(best)} was better, but only by a hair."
        return (
            f"{self._name(best)} was safer: its risk of losing was {risk(best.loss_chance)}, "
            f"against {risk(played.loss_chance)}."
        )

    def _bet(self) -> str:
        chance, risks = percent(self.move.chance(self.move.played)), self._risks()
        return f"Its chance to win at once was {chance}, which made it a bet. {_started(risks)}"

    def _ignored_clue(self) -> str:
        fact = _clue_against(self.move.before, self.move.played.word)
        why = f", since {fact}" if fact else ", since it is not one of the list's answers"
        return f"It could not win{why}. {_started(self._name(self.move.best))} fitted every clue."

    def _trap(self) -> str:
        trap = self.move.trap_avoided_by_best
        assert trap is not None
        way_out = _started(self._name(self.move.best))
        return f"It left you in a trap: {self._family(trap)}. {way_out} would have avoided that."

    def _less_likely(self) -> str:
        move = self.move
        rare = move.played.word not in familiar_words(move.before.words)
        return (
            f"{'It is a rare word, so ' if rare else ''}{self._name(move.best)} was likelier to be "
            f"the answer: {percent(move.chance(move.best))}, against "
            f"{percent(move.chance(move.played))}."
        )

    def _weak_split(self) -> str:
        move, rival = self.move, self._name(self.move.best)
        if len(groups(move.played.word, move.likely)) == 1 < len(move.likely):
            return (
                f"Every likely word gives it the same colours, where {rival} would have "
                "narrowed them down."
            )
        own, best = move.left_on_average
        places = 0 if best >= 10 else 1
        figures = (
            f"on average it leaves {best:,.{places}f} of the {len(move.likely):,} words, where "
            f"{self._name(move.played)} leaves {own:,.{places}f}."
        )
        if move.before.clues and not (move.chance(move.played) or move.chance(move.best)):
            return f"Testing letters was a good idea, but {rival} tests better ones: {figures}"
        return f"{rival} would have told you more: {figures}"

    def _figures(self) -> str:
        played, best = self.move.played, self.move.best
        if (saved := played.expected_guesses - best.expected_guesses) < 0.005:
            return self._risks()
        if self.move.won:
            return f"On average, though, {self._name(best)} is {saved:.2f} of a guess quicker."
        return f"{self._name(best)} would have saved {saved:.2f} of a guess on average."


def _clue_against(position: Position, word: str) -> str | None:
    """The first thing on the board that rules a word out."""
    upper = position.words.alphabet.upper
    for row, clue in enumerate(position.clues, 1):
        for place, (letter, colour) in enumerate(clue.tiles, 1):
            copies, known, shown = word.count(letter), clue.least[letter], upper(letter)
            if colour == GREEN and word[place - 1] != letter:
                return f"row {row} had put {shown} in place {place}"
            if copies < known:
                return f"it lacks {'an extra' if copies else 'the'} {shown} that row {row} found"
            if colour == GREY and copies > known:
                return f"row {row} had ruled out {'another ' if known else ''}{shown}"
            if colour != GREEN and word[place - 1] == letter:
                return f"row {row} had shown that {shown} is not in place {place}"
    return None


def _started(text: str) -> str:
    """Text at the start of a sentence."""
    return text[0].upper() + text[1:]
