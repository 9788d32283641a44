"""The conversation of `solve`."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from wordsieve import clock
from wordsieve.cli.interactive import dialogue
from wordsieve.cli.interactive.entry import Entry, is_colours, split_line
from wordsieve.cli.interactive.keeper import Keeper
from wordsieve.cli.render import advice as screen
from wordsieve.cli.render import console, turn
from wordsieve.cli.render.guesses import show_own
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, Strategy
from wordsieve.errors import IllegalGuessError, WordsieveError
from wordsieve.features.advice import advise, trimmed, words_left
from wordsieve.features.find import define
from wordsieve.features.hints import STEPS, give_hints
from wordsieve.library.lists import day_of
from wordsieve.request.resolve import Request, checked_day
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import Variant

COMMANDS = {
    "undo": "take back the last change",
    "fix": "take the first repair on offer; fix 2 takes the second",
    "hint": "get one more step towards a word that could be the answer",
    "more": "show the whole board, the other good guesses and their figures",
    "meaning": "meaning WORD says what a word means",
    "avoid": "avoid WORD drops a word that the site refused",
    "all": "list every possible word, even the crude ones",
    "review": "grade the finished game",
    "save": "keep the finished game in your history",
    "day": "day 2026-01-05 says that this is the puzzle of another day",
    "new": "start another game",
    "done": "list every possible word, and leave",
    "quit": "leave",
    "help": "show this",
}
SHOWN = 10
"""How many possible words `more` lists, over all boards."""
DECENT = sys.maxsize
"""So many that only the screened words are left out."""


class Assistant:
    """Takes a line at a time. A line that is refused changes nothing."""

    def __init__(
        self,
        request: Request,
        strategy: Strategy,
        top: int,
        opener: Sequence[str],
        *,
        spoilers: bool,
        contrast: bool,
    ) -> None:
        self.strategy, self.top, self.opener = strategy, top, opener
        self.spoilers, self.contrast = spoilers, contrast
        self.request, self.position = request, _as_advised(request)
        self.advice = self._advise(request)
        self.keeper = Keeper()
        # What `undo` goes back through. The rows that came with the command count as moves.
        self.earlier = [
            (request._replace(boards=[clues[:rows] for clues in request.boards]), self.keeper)
            for rows in range(len(self.position.played))
        ]
        self.entry: Entry | None = None
        self.said: set[str] = set()
        self.hints_shown = 0

    def run(self) -> None:
        """Talk until the player leaves, or the input ends."""
        console.show(f"{self._instructions()} Type hint if you are stuck, or help.", "")
        self._show()
        dialogue.compile_while_typing(self.position)
        while (line := console.ask(self._prompt())) is not None:
            try:
                if not self._take(line):
                    return
            except WordsieveError as error:
                console.error(str(error))

    @property
    def _over(self) -> bool:
        return self.position.over and not self.advice.conflict

    @property
    def _reviewable(self) -> bool:
        return self.position.variant is not Variant.SEVERAL

    def _prompt(self) -> str:
        if self.entry:
            several = self.position.variant is Variant.SEVERAL
            board = f", board {self.entry.waiting[0] + 1}" if several else ""
            return f"Colours of {self.entry.word}{board}: "
        if self._over:
            offers = ["review"] * self._reviewable + ["save"] * (not console.interactive())
            return f"Type {', '.join([*offers, 'new', 'undo'])} or done: "
        if self._stuck:
            return "Type fix or undo: " if screen.repairs(self.advice) else "Type undo or new: "
        limit = "" if self.position.unlimited else f" of {self.position.max_guesses}"
        return f"Guess {len(self.position.played) + 1}{limit}: "

    @property
    def _stuck(self) -> bool:
        """Whether the clues conflict so that no further row could help."""
        if self.position.over:
            return self.advice.conflict
        return any(not (board.candidates or board.unlisted) for board in self.advice.boards)

    def _take(self, line: str) -> bool:
        """Act on a line. False when it is time to leave."""
        first, _, rest = line.partition(" ")
        # Where `undo` or `new` is also a word, colours on the same line make it a guess.
        name = dialogue.command_name(first, COMMANDS)
        if name in ("review", "save") and not self._over and name in self.position.words:
            name = None
        if name == "fix" and len(rest) < self.position.words.length:
            self._fix(rest.strip() or "1")
        elif name == "avoid" and self.position.words.alphabet.fold(rest) in self.position.words:
            wishes = replace(self.request.wishes, avoid=(*self.request.wishes.avoid, rest))
            self._move(self.request._replace(wishes=wishes))
        elif name == "meaning" and rest and not is_colours(rest, self.position.words):
            found = define(self.request.puzzle, word=rest)
            console.show(f"{found.written}: {found.meaning or found.link or 'no meaning is known'}")
        elif name == "day" and rest[:4].isdecimal():
            puzzle = replace(self.request.puzzle, day=checked_day(day_of(rest.strip())))
            self._move(self.request._replace(puzzle=puzzle))
        elif name and name != "avoid" and not rest:
            self._command(name)
            return name not in ("done", "quit")
        elif line:
            self._row(line)
        return bool(line) or not self._over

    def _command(self, name: str) -> None:
        if name == "undo" and self.entry:
            self.entry = None
        elif name == "undo" and self.earlier:
            self._undo()
        elif name == "undo":
            console.show("There is nothing to undo.")
        elif name == "new":
            puzzle = replace(self.request.puzzle, day=clock.today())
            self._move(Request(puzzle, self.request.wishes, [()] * puzzle.boards), Keeper())
        elif name == "day":
            day = self.request.puzzle.day or "an unknown day"
            console.show(f"This is the puzzle of {day}. To change that, type day and a date.")
        elif name == "more":
            self._more()
        elif name == "meaning":
            console.show("Type meaning and then a word.")
        elif name == "hint":
            self._hint()
        elif name == "all" or (name == "done" and not (self._over and self.spoilers)):
            shown = trimmed(self.position, self.advice, None if name == "all" else DECENT)
            screen.show_candidates(self.position, shown)
            screen.show_trouble(self.advice)
        elif name in ("review", "save") and not self._over:
            raise WordsieveError(f"Finish the game first; then type {name}.")
        elif name == "review":
            self._review()
        elif name == "save":
            self.keeper.keep(self.request, graded=self._reviewable)
        elif name == "help":
            self._help()

    def _review(self) -> None:
        from wordsieve.cli.render.review import show_grades

        graded = self.keeper.review(self.request)
        show_grades(graded, self.position.words, contrast=self.contrast)

    def _row(self, line: str) -> None:
        """Take a whole row, or its word, or some of its colours."""
        if self.entry and not self.entry.is_given_up_by(line):
            entry = self.entry.with_colours(line)
        else:
            word, colours = split_line(line, self.position)
            entry = self._begin(word or self._suggested())
            entry = entry.with_colours(colours) if colours else entry
            if word and not colours:
                self._judge(word)
        if entry.waiting:
            self.entry = entry
        else:
            self._play(entry.finished())

    def _judge(self, word: str) -> None:
        """Say what a typed word is worth, while there is still time to play another."""
        if self.advice.suggestions and not screen.repairs(self.advice):
            try:
                judged = advise(
                    self.request.puzzle,
                    self.position,
                    strategy=self.strategy,
                    top=self.top,
                    guesses=[word],
                )
            except IllegalGuessError as error:
                console.notice(str(error))
            else:
                show_own(self.position, judged.asked[0], judged.suggestions[0])

    def _suggested(self) -> str:
        """The word that colours on their own belong to."""
        if not self.advice.suggestions:
            raise WordsieveError("Type the word before its colours, like crane bybbg.")
        return (self.advice.asked or self.advice.suggestions)[0].word

    def _begin(self, word: str) -> Entry:
        played = self.position.played
        mendable = self._over or self.advice.conflict or screen.repairs(self.advice)
        if word in played and mendable:
            latest = max(row for row, earlier in enumerate(played) if earlier == word)
            return Entry(self.position, latest, word)
        if self._stuck:
            raise WordsieveError(
                "The clues conflict. Type the wrong row again with its right colours, or undo."
            )
        if self._over:
            raise WordsieveError("This game is over. Type new to start another.")
        return Entry(self.position, len(played), word)

    def _fix(self, choice: str) -> None:
        offered = {str(n): repair for n, repair in enumerate(screen.repairs(self.advice), 1)}
        if not offered:
            raise WordsieveError("No repair is on offer. To take back a row, type undo.")
        if choice not in offered:
            raise WordsieveError(f"Choose a repair by its number: {', '.join(offered)}.")
        board, repair = offered[choice]
        boards = [list(clues) for clues in self.position.boards]
        boards[board][repair.row - 1] = Clue(
            repair.word, self.position.game.as_meant(repair.word, repair.pattern)
        )
        console.show(f"Row {repair.row} is now {repair.word}:{repair.pattern}.")
        self._play(boards)

    def _play(self, boards: Sequence[Sequence[Clue]]) -> None:
        self._move(self.request._replace(boards=boards))

    def _move(self, request: Request, keeper: Keeper | None = None) -> None:
        """Go on to another state of this game or, with a `keeper` of its own, to a new game."""
        advice = self._advise(request)
        self.earlier.append((self.request, self.keeper))
        self._arrive(request, keeper or self.keeper, advice)

    def _undo(self) -> None:
        request, keeper = self.earlier.pop()
        self._arrive(request, keeper, self._advise(request))

    def _arrive(self, request: Request, keeper: Keeper, advice: Advice) -> None:
        if keeper is self.keeper and not request.position.over:
            keeper.take_back()
        self.request, self.position = request, _as_advised(request)
        self.keeper, self.advice, self.entry = keeper, advice, None
        self.hints_shown = 0
        console.show()
        self._show()

    def _advise(self, request: Request) -> Advice:
        position = _as_advised(request)
        if not self.spoilers or position.guesses_left <= 0:
            return words_left(position, candidates=None)
        return self._search(request)

    def _search(self, request: Request) -> Advice:
        return advise(
            request.puzzle,
            _as_advised(request),
            strategy=self.strategy,
            top=self.top,
            opener=self.opener,
            candidates=None,
        )

    def _hint(self) -> None:
        count = min(self.hints_shown + 1, STEPS)
        given = give_hints(self.position, count=count, strategy=self.strategy).hints
        console.show(dialogue.new_hint(given, self.hints_shown))
        self.hints_shown = len(given)

    def _show(self) -> None:
        """One short turn. A note that has been said is not said again."""
        position, advice = self.position, self.advice
        turn.show_latest_row(position, contrast=self.contrast)
        console.notice(*(note for note in advice.notes if note not in self.said))
        self.said.update(advice.notes)
        if self._over:
            self._show_ending()
        elif not advice.conflict:
            turn.show_turn(position, advice, spoilers=self.spoilers)
        screen.show_trouble(advice, spoilers=self.spoilers)
        console.show()

    def _show_ending(self) -> None:
        from wordsieve.cli.render.review import show_outcome
        from wordsieve.features.review.entered import Entered, outcome_entered

        position, won = self.position, all(self.position.solved)
        if self._reviewable and position.guesses_left >= 0 and (won or self.spoilers):
            show_outcome(outcome_entered(self.request.puzzle, Entered(position.boards)))
        elif not screen.show_win(position, self.advice):
            console.show("No guesses are left.", style="bold")
        if self.spoilers and not won:
            screen.show_candidates(position, trimmed(position, self.advice, DECENT))
        if console.interactive():
            # The record does not hold wishes, so a game that had some is graded now.
            wishes = self.request.wishes
            wished = wishes.safest or bool(wishes.avoid) or wishes.familiar is False
            self.keeper.keep_unasked(self.request, graded=wished and self._reviewable)

    def _more(self) -> None:
        position = self.position
        advice = self.advice if self.spoilers or self._over else self._search(self.request)
        each = max(SHOWN // max(position.solved.count(False), 1), SHOWN // 2)
        screen.show_position(position, replace(advice, notes=()), contrast=self.contrast)
        screen.show_advice(position, trimmed(position, advice, each), self.strategy)
        console.show()

    def _instructions(self) -> str:
        words = self.position.words
        word = "crane" if "crane" in words else words.answers[len(words.answers) // 2]
        colours = ("bybbg" + "b" * words.length)[: words.length]
        if self.position.variant is Variant.SEVERAL:
            return f"Type each guess, then its colours on each board, like {colours}."
        return f"Type each guess and its colours, like {word} {colours}."

    def _help(self) -> None:
        console.show(
            self._instructions(),
            "Colours are g (green), y (yellow) and b (grey); or 2, 1 and 0; or pasted squares.",
            "Colours on their own belong to your opener, or else to the first suggestion.",
            "A word on its own is judged first. If you then think again, type another.",
        )
        dialogue.show_commands(COMMANDS)


def _as_advised(request: Request) -> Position:
    """A person has to know a word to play it, so here familiar words are the default."""
    wishes = replace(request.wishes, familiar=request.wishes.familiar is not False)
    return request._replace(wishes=wishes).position
