"""The options that commands share, each declared and handled once.

Give a command a parameter of one of these classes, and decorate it with `with_options`:

    @with_options
    def command(options: PlayerOptions, top: Top = 10) -> None:
        request = options.request(AdviceRequest, top=top)
"""

import functools
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Argument, Option

from wordsieve.cli.defaults import refuse_if_typed
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import MAX_BOARDS
from wordsieve.rules.modes import Mode
from wordsieve.words.games import GAMES, named_game
from wordsieve.words.shipped import DEFAULT_LIST, LANGUAGE_LISTS
from wordsieve.words.wordlist import WordList

if TYPE_CHECKING:
    from wordsieve.features.reading import Reading
    from wordsieve.service.puzzle import ListChoice, Midgame, Turn

Request = TypeVar("Request", bound="ListChoice")
Game = TypeVar("Game", bound="Turn | Midgame")
SHARED = "shared_"
"""What the parameter of a shared option starts with, which keeps it apart from a command's own."""


def option(name: str, metavar: str, text: str, **settings: Any) -> Any:
    """An option that takes a value."""
    return Option(name, metavar=metavar, help=text, **settings)


def flag(name: str, text: str) -> Any:
    """An option that is on or off."""
    return Option(name, help=text)


def list_names() -> list[str]:
    """What a shell offers for a list."""
    from wordsieve.features.lists import show_lists

    return [info.name for info in show_lists().lists]


def language_codes() -> list[str]:
    """What a shell offers for a language."""
    from wordsieve.words.alphabet import LANGUAGES

    return list(LANGUAGES)


Clues = Annotated[
    list[str] | None,
    Argument(
        metavar="CLUE",
        help="A guess and its colours in g (green), y (yellow) and b (grey): crane:bybbg.",
    ),
]
Source = Annotated[
    Path | None,
    option("--from", "FILE", "Read the clues from a screenshot or share text; - is stdin."),
]
Top = Annotated[int, option("--top", "N", "How many words to show.", min=1)]
Boards = Annotated[
    int | None,
    option(
        "--boards",
        "N",
        "Several words at once: 4 is Quordle, but not its Sequence mode.",
        min=1,
        max=MAX_BOARDS,
    ),
]
Absurd = Annotated[bool, flag("--absurd", "Absurdle: the game keeps the largest group of words.")]
Opener = Annotated[
    list[str] | None, option("--opener", "WORDS", "Your own opening, like adieu or adieu,story.")
]
Contrast = Annotated[bool, flag("--high-contrast", "Orange and blue for green and yellow.")]
StrategyName = Annotated[
    Strategy,
    option("--strategy", "NAME", f"One of {', '.join(Strategy)}.", case_sensitive=False),
]


@dataclass(frozen=True)
class Output:
    """For a command that takes no word list."""

    json: Annotated[bool, flag("--json", "Print one JSON object, and nothing else.")] = False


@dataclass(frozen=True)
class ListOptions(Output):
    """For a command that takes a word list."""

    game_name: Annotated[
        str | None,
        option(
            "--game",
            "NAME",
            "A site's game from 'wordsieve lists', like termo. It sets the list and the rules.",
            autocompletion=lambda: [game.name for game in GAMES],
        ),
    ] = None
    list_name: Annotated[
        str | None,
        option(
            "--list",
            "NAME",
            f"A list from 'wordsieve lists'.  [default: {DEFAULT_LIST}]",
            autocompletion=list_names,
        ),
    ] = None
    answers: Annotated[Path | None, option("--answers", "FILE", "Your own answers.")] = None
    guesses: Annotated[Path | None, option("--guesses", "FILE", "Other legal guesses.")] = None
    length: Annotated[
        int | None,
        option("--length", "N", "Word length, 3 to 11.", min=LENGTHS[0], max=LENGTHS[-1]),
    ] = None
    first: Annotated[
        str | None, option("--first", "LETTER", "Every word starts with this, as in Sutom.")
    ] = None
    lang: Annotated[
        str | None,
        option("--lang", "CODE", "Your files' language, like es.", autocompletion=language_codes),
    ] = None
    pick: Annotated[
        str | None, option("--pick", "NAME", "The array or column to read, if a file has several.")
    ] = None

    @property
    def day_settings(self) -> dict[str, Any]:
        """Which of NYT's past answers bear on the list."""
        return {"history": False}

    @functools.cached_property
    def words(self) -> str | WordList:
        """The list's name, or the words of your files, read just once as a file may be a pipe."""
        from wordsieve.library.lists import load_list

        of_game = named_game(self.game_name).list if self.game_name else None
        spelling = LANGUAGE_LISTS.get(of_game or "") if self.answers else None
        words = load_list(
            self.list_name or (None if self.answers else of_game),
            answers=self.answers,
            guesses=self.guesses,
            length=self.length,
            lang=self.lang or spelling,
            pick=self.pick,
            **self.day_settings,
        )
        return words if self.answers or self.guesses else words.name

    def shared(self) -> dict[str, Any]:
        """These options, by the names of a request's fields."""
        return self._choice() | self.day_settings

    def _choice(self) -> dict[str, Any]:
        return {
            "game": self.game_name,
            "list": self.words,
            "length": self.length,
            "first": self.first,
        }

    def request(self, kind: type[Request], **own: Any) -> Request:
        """A request of these options and the command's own. One that it lacks is refused."""
        known = {field.name for field in fields(kind)}
        given = {name: value for name, value in (self.shared() | own).items() if value is not None}
        for name in given.keys() - known:
            refuse_if_typed(f"--{name.replace('_', '-')}")
        if given.get("safest") and given.get("strategy", Strategy.BEST) is not Strategy.BEST:
            refuse_if_typed("--safest")
            del given["safest"]
        return kind(**{name: value for name, value in given.items() if name in known})

    def read(self, source: Path) -> "Reading":
        """The boards in a screenshot or in share text, with their notes shown."""
        from wordsieve.features.reading import read
        from wordsieve.library.uploads import Upload
        from wordsieve.service.puzzle import ListChoice

        found = read(ListChoice(**self._choice()), Upload.at(source))
        console.notice(*found.notes)
        return found

    def read_and_ask(self, source: Path) -> "Reading":
        """The same, with the word of each row that shows none, if a person is there to type it."""
        found, words = self.read(source), {}
        for number in found.unspelled if console.interactive() else ():
            if not (word := console.ask(f"The word of row {number}: ")):
                break
            words[number] = word
        return found.with_words(words)


@dataclass(frozen=True)
class GameOptions(ListOptions):
    """For a command that takes a word list and the rules of a game."""

    mode_name: Annotated[
        Mode | None,
        option(
            "--mode",
            "MODE",
            "normal; hard (use every green and yellow); strict (fit every clue, so no grey "
            "letter either, as in Absurdle's hard mode).",
            case_sensitive=False,
        ),
    ] = None
    hard: Annotated[bool, flag("--hard", "Short for --mode hard.")] = False
    max_guesses: Annotated[
        int | None,
        option(
            "--max-guesses", "N", "Guesses allowed.  [default: 6, and one for each extra board]"
        ),
    ] = None

    @property
    def mode(self) -> Mode:
        """The mode that --mode and --hard ask for."""
        if self.hard and self.mode_name not in (None, Mode.HARD):
            raise WordsieveError(f"--hard contradicts --mode {self.mode_name}. Give just one.")
        return Mode.HARD if self.hard else self.mode_name or Mode.NORMAL

    def shared(self) -> dict[str, Any]:
        return super().shared() | {"mode": self.mode, "max_guesses": self.max_guesses}

    def read(self, source: Path) -> "Reading":
        """The same. A shared grid's hard mode yields to --mode."""
        found = super().read(source)
        return replace(found, hard=False) if self.mode_name else found


@dataclass(frozen=True)
class DayOptions(ListOptions):
    """For a command that takes a word list, and which NYT answers are past."""

    date: Annotated[
        str | None, option("--date", "YYYY-MM-DD", "The day of an archive NYT puzzle.")
    ] = None
    no_history: Annotated[bool, flag("--no-history", "Ignore past NYT answers.")] = False

    @property
    def day_settings(self) -> dict[str, Any]:
        from wordsieve.library.lists import day_of

        return {"date": day_of(self.date), "history": not self.no_history}


@dataclass(frozen=True)
class PuzzleOptions(DayOptions, GameOptions):
    """For a command that takes the list, the rules and the day."""

    def game(
        self, kind: type[Game], clues: Sequence[str] | None, source: Path | None, **own: Any
    ) -> Game:
        """A request on the rows of --from and then the typed ones, with the list's notes shown."""
        from wordsieve.service.rows import typed_rows

        reading = self.read_and_ask(source) if source else None
        rows = typed_rows(reading.clues()) if reading else []
        request = self.request(kind, clues=(*rows, *(clues or ())), **own)
        if reading:
            request = request.of_reading(reading)  # type: ignore[assignment]
        console.notice(*request.now.words.notes)
        return request


@dataclass(frozen=True)
class PlayerOptions(PuzzleOptions):
    """For a command that gives or follows advice."""

    familiar: Annotated[
        bool | None, flag("--familiar/--no-familiar", "Only words that most people know.")
    ] = None
    safest: Annotated[
        bool, flag("--safest/--no-safest", "The fewest lost words first, then speed.")
    ] = False
    avoid: Annotated[
        list[str] | None,
        option("--avoid", "WORD", "Drop a word that the site refused; repeatable."),
    ] = None

    def shared(self) -> dict[str, Any]:
        wishes = {"familiar": self.familiar, "safest": self.safest, "avoid": self.avoid}
        return super().shared() | wishes


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Spread the command's parameter `options` into one option for each field of its class."""
    own = dict(inspect.signature(command).parameters)
    group = own.pop("options").annotation
    shared = dict(inspect.signature(group).parameters)
    shared["json"] = shared.pop("json")  # Last in the help.

    @functools.wraps(command)
    def spread(**values: Any) -> None:
        options = group(**{name: values.pop(SHARED + name) for name in shared})
        with console.keeping_stdout_for_json(options.json):
            try:
                command(options=options, **values)
            except NoSolutionError as error:
                if options.json:
                    console.print_json({"error": str(error)})
                raise

    renamed = (p.replace(name=SHARED + p.name) for p in shared.values())
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own.values(), *renamed)]
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {p.name: p.annotation for p in parameters}
    return spread
