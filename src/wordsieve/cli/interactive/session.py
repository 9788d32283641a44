"""The conversation of `play`."""

from functools import cache

from wordsieve import wording
from wordsieve.cli.interactive import dialogue
from wordsieve.cli.render import console, tiles
from wordsieve.errors import GameOverError, OutOfTurnError, WordsieveError
from wordsieve.features.play import referee
from wordsieve.features.play.match import Match, share_text
from wordsieve.features.sharing import SQUARES
from wordsieve.request.puzzle import Wishes
from wordsieve.rules.feedback import repeat_note
from wordsieve.rules.game import Game, Variant
from wordsieve.rules.modes import Mode

COMMANDS = {"hint": "get one more step of help", "quit": "leave the game", "help": "show this"}
GRADING_SECONDS = 5
"""How long a player who wants no review may wait for the skill that the statistics keep."""


class Session:
    """Runs one game. A guess that is refused costs nothing."""

    def __init__(self, match: Match, *, contrast: bool) -> None:
        self.match, self.contrast = match, contrast

    @property
    def game(self) -> Game:
        """The game as it stood after the last move."""
        return self.match.game

    def run(self) -> Match:
        """Play until the game is over, the player leaves, or the input ends."""
        self._welcome()
        while not self.match.over:
            line = console.ask(f"Guess {len(self.game.guesses) + 1} of {self.game.max_guesses}: ")
            if line is None or self._command(line) == "quit":
                # Today's word stays hidden, since the day's game can still be played.
                secret = self.match.day or self.match.absurd
                console.show(f"The game was left unfinished. {'' if secret else self._answers()}")
                return self.match
            try:
                self._take(line)
            except (OutOfTurnError, GameOverError):
                console.notice("This game has moved on in another window.")
                self.match = referee.load(self.match.id)
                self._show()
            except WordsieveError as error:
                console.error(str(error))
        self._finish()
        return self.match

    def _welcome(self) -> None:
        game, length = self.game, self.match.words.length
        many = len(game.boards) > 1
        goal = f"{len(game.boards)} words" if many else "the word"
        mode = "" if game.mode is Mode.NORMAL else f", in {game.mode} mode"
        tries = wording.count(game.max_guesses, "guess")
        console.show(f"Find {goal} of {length} letters in {tries}{mode}.", style="bold")
        if self.match.day:
            console.show(f"This is our own word for {self.match.day}, not any site's.")
        if self.match.absurd:
            console.show("The word is not fixed: it dodges for as long as it can.")
        console.show(tiles.legend(contrast=self.contrast))
        console.show(f"Type a guess, or {', '.join(map(self._spelled, COMMANDS))}.", "")
        if referee.played_before(self.match):
            console.notice("You have finished today's game already, so this one will not count.")
        if game.guesses:
            self._show()

    def _spelled(self, name: str) -> str:
        """A command as it must be typed: with a slash, where it is also a legal guess."""
        return f"/{name}" if name in self.match.words else name

    def _command(self, line: str) -> str | None:
        return None if line.lower() in self.match.words else dialogue.command_name(line, COMMANDS)

    def _take(self, line: str) -> None:
        if (name := self._command(line)) == "hint":
            shown, self.match = len(self.match.hints), referee.hint(self.match.id)
            console.show(dialogue.new_hint(self.match.hints, shown))
        elif name == "help":
            console.show(tiles.legend(contrast=self.contrast))
            dialogue.show_commands({self._spelled(c): text for c, text in COMMANDS.items()})
        elif line:
            self.match = referee.guess(self.match.id, line, len(self.game.guesses))
            if self.match.over and self.match.note:
                console.notice(self.match.note)
            self._show()
            if len(self.game.guesses) == 1 and console.interactive():
                dialogue.compile_while_typing(self.match.position)

    def _show(self) -> None:
        position = self.match.position
        console.show("", tiles.boards(position, contrast=self.contrast), "")
        if not self.game.over:
            console.show(tiles.keyboard(position, contrast=self.contrast), "")
            if position.variant is not Variant.SEVERAL and (
                note := repeat_note(position.clues[-1])
            ):
                console.notice(note)

    def _answers(self) -> str:
        answers = self.game.answers
        verb = "answers were" if len(answers) > 1 else "answer was"
        return f"The {verb} {', '.join(answers)}."

    def _finish(self) -> None:
        game = self.game
        if outcome := self.match.outcome():
            from wordsieve.cli.render.review import show_outcome

            show_outcome(outcome)
        else:
            won = f"You won in {wording.count(len(game.guesses), 'guess')}!"
            console.show(
                won if game.won else f"Out of guesses. {self._answers()}", "", style="bold"
            )
        emoji = console.can_show("".join(SQUARES.values()))
        console.show(share_text(self.match, contrast=self.contrast, emoji=emoji), "")
        if outcome:
            self._offer_review()

    def _offer_review(self) -> None:
        from wordsieve.features.review.recorded import review_match

        graded = cache(lambda: review_match(self.match, Wishes(familiar=None)))
        grading = dialogue.in_background(graded) if console.interactive() else None
        wanted = (console.ask("Review this game? [y/N] ") or "").lower() in ("y", "yes", "review")
        if grading:
            grading.wait(None if wanted else GRADING_SECONDS)
        if wanted:
            from wordsieve.cli.render.review import show_grades

            console.show()
            show_grades(graded(), self.match.words, contrast=self.contrast)
