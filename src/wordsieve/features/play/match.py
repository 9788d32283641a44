"""A game with what it was started with: drawing its answers, and the text that shares it."""

import datetime
import hashlib
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.features.hints import Hint
from wordsieve.features.outcome import Outcome, outcome_of
from wordsieve.features.record.summary import list_title
from wordsieve.features.sharing import CONTRAST_SQUARES, LETTERS, SQUARES
from wordsieve.rules.feedback import GREY, Clue
from wordsieve.rules.game import Game, Variant, guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.store.kinds import Kind, Origin
from wordsieve.words.everyday import absurd_list, secrets
from wordsieve.words.games import UNNAMED, WORDLE, NamedGame
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList


@dataclass
class Match:
    """A game and what it was started with."""

    game: Game
    words: WordList
    absurd: bool = False
    day: datetime.date | None = None
    """For a daily game, the day on which it began, whenever it ends."""
    chosen: bool = False
    """Whether the player named the answer."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    hints: tuple[Hint, ...] = ()
    """The hints given since the last guess."""
    hints_taken: int = 0
    resigned: bool = False
    stored: bool = True
    note: str | None = None
    """Why the game is not saved, or was not counted."""
    named: NamedGame = UNNAMED
    """The site whose rules it follows."""

    @property
    def over(self) -> bool:
        """Whether the game is won, lost or given up."""
        return self.game.over or self.resigned

    @property
    def kind(self) -> Kind:
        """What the statistics file it under."""
        origin: Origin = "chosen" if self.chosen else "daily" if self.day else "random"
        return Kind.of(origin, len(self.game.boards), self.absurd)

    @property
    def title(self) -> str:
        """What heads its shared grid. A daily game says whose it is, and on which list."""
        if self.named not in (UNNAMED, WORDLE):
            daily = f" Daily {self.day}" if self.day else ""
            return f"Wordsieve{daily} {self.named.title}"
        if not self.day:
            return "Wordsieve absurd" if self.absurd else "Wordsieve"
        name, title = self.words.name, f"Wordsieve Daily {self.day}"
        return title if name == DEFAULT_LIST else f"{title} ({list_title(name, self.words.length)})"

    @property
    def position(self) -> Position:
        """What the player knows, and nothing of the answer."""
        game = self.game
        rules = game.mode, game.max_guesses, self.absurd
        return Position(self.words, game.boards, *rules, game=self.named)

    def outcome(self) -> Outcome | None:
        """How a finished game of one board came out, unless no guess was played."""
        position = self.position
        if position.variant is Variant.SEVERAL or not (self.over and position.clues):
            return None
        return outcome_of(position, self.game.answers[0], resigned=self.resigned)


def start(
    words: WordList,
    *,
    answers: Sequence[str] = (),
    seed: int | None = None,
    day: datetime.date | None = None,
    absurd: bool = False,
    boards: int | None = None,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
) -> Match:
    """A new game: of the given answers, a seed's, a day's, the absurd one, or else at random."""
    ways = {"a given answer": answers, "a seed": seed is not None, "daily": day, "absurd": absurd}
    if len(asked := [way for way, given in ways.items() if given]) > 1:
        raise WordsieveError(f"Choose one kind of game: {asked[0]} or {asked[1]}, not both.")
    if boards is None:
        boards = len(answers) or 1
    guess_limit(boards, Mode(mode), max_guesses)
    if absurd:
        if boards > 1:
            raise WordsieveError("The absurd game has one board.")
        words = absurd_list(words)
        return Match(Game.absurd(words, mode=mode, max_guesses=max_guesses), words, absurd=True)
    if answers and len(answers) != boards:
        raise WordsieveError(f"Give one answer for each board: {boards}, not {len(answers)}.")
    hidden = answers or _draw(secrets(words), boards, seed, day)
    game = Game(words, hidden, mode=mode, max_guesses=max_guesses)
    return Match(game, words, day=day, chosen=bool(answers))


def _draw(
    pool: Sequence[str], boards: int, seed: int | None, day: datetime.date | None
) -> list[str]:
    if boards > len(pool):
        raise WordsieveError(f"This list has only {len(pool)} answers. Ask for fewer boards.")
    if day is None:
        return _shuffled(pool, f"seed {uuid.uuid4() if seed is None else seed}")[:boards]
    # The days walk through one shuffle, so that no word returns until the pool is used up.
    lap, step = divmod(day.toordinal(), len(pool) // boards)
    return _shuffled(pool, f"daily {boards} {lap}")[step * boards : (step + 1) * boards]


def _shuffled(pool: Sequence[str], key: str) -> list[str]:
    """An order that depends on the key alone; `random` may change between Python versions."""
    return sorted(pool, key=lambda word: hashlib.sha256(f"{key} {word}".encode()).digest())


def share_text(match: Match, *, contrast: bool = False, emoji: bool = True) -> str:
    """The score and the squares of a finished game, which spoil nothing."""
    game = match.game
    marks = LETTERS if not emoji else CONTRAST_SQUARES if contrast else SQUARES
    score = f"{len(game.guesses) if game.won else 'X'}/{game.max_guesses}"
    heading = f"{match.title} {score}{'' if game.mode is Mode.NORMAL else '*'}"
    if len(game.boards) > 1:
        turns = zip(game.boards, game.solved, strict=True)
        heading += "\nBoards: " + ", ".join(str(len(c)) if won else "X" for c, won in turns)
        if emoji:  # As Quordle does: white is a miss, and black pads a solved board.
            marks = marks | {GREY: "⬜"}
    padding = (SQUARES[GREY] if emoji else " ") * match.words.length

    def squares(clue: Clue | None) -> str:
        if clue is None:
            return padding
        return "".join(marks[colour] for colour in match.named.as_shown(clue.word, clue.pattern))

    pairs = [game.boards[first : first + 2] for first in range(0, len(game.boards), 2)]
    grids = [
        "\n".join(" ".join(map(squares, clues)).rstrip() for clues in zip_longest(*pair))
        for pair in pairs
    ]
    outcome = match.outcome()
    par = [f"Par {outcome.par.average:.1f}"] if outcome and outcome.par else []
    return "\n\n".join([heading, *grids, *par])
