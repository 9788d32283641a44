"""The terminal's side of the shared options, made from their table.

A command names those that it takes, and gets them as its parameter `options`:

    @with_options(*shared_of(sheet))
    def command(options: Options, opener: str) -> None:
        sheet(options.position(), opener=opener)
"""

import datetime
import functools
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, get_args

from typer import Argument, Option

from wordsieve.cli.defaults import refuse_if_typed
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.request.options import SHARED, shared_of
from wordsieve.rules.modes import Mode
from wordsieve.words.games import GAMES, named_game
from wordsieve.words.shipped import LANGUAGE_LISTS

if TYPE_CHECKING:
    from wordsieve.engine.position import Position
    from wordsieve.features.reading import Reading
    from wordsieve.request.resolve import Request

Command: TypeAlias = Callable[..., None]
PREFIX = "shared_"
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


Source = Annotated[
    Path | None,
    option("--from", "FILE", "Read the clues from a screenshot or share text; - is stdin."),
]
Top = Annotated[int, option("--top", "N", "How many words to show.", min=1)]
Opener = Annotated[
    list[str] | None, option("--opener", "WORDS", "Your own opening, like adieu or adieu,story.")
]
Contrast = Annotated[bool, flag("--high-contrast", "Orange and blue for green and yellow.")]
StrategyName = Annotated[
    Strategy,
    option("--strategy", "NAME", f"One of {', '.join(Strategy)}.", case_sensitive=False),
]


_JSON = Annotated[bool, flag("--json", "Print one JSON object, and nothing else.")]
_HARD = Annotated[bool, flag("--hard", "Short for --mode hard.")]
# No route names a path, so only the terminal has these.
_FILES = {
    "answers": Annotated[Path | None, option("--answers", "FILE", "Your own answers.")],
    "guesses": Annotated[Path | None, option("--guesses", "FILE", "Other legal guesses.")],
    "lang": Annotated[
        str | None,
        option("--lang", "CODE", "Your files' language, like es.", autocompletion=language_codes),
    ],
    "pick": Annotated[
        str | None, option("--pick", "NAME", "The array or column to read, if a file has several.")
    ],
}
_COMPLETIONS = {"game": lambda: [game.name for game in GAMES], "list": list_names}


@dataclass(frozen=True)
class Options:
    """The shared options of one command line."""

    json: bool
    values: dict[str, Any]
    mode_given: bool = False
    pick: str | None = None

    def only_for(self, feature: Callable[..., Any]) -> "Options":
        """The options that one of a command's features honours. Any other is refused."""
        wanted = shared_of(feature)
        refuse_if_typed(*(SHARED[name].flag.split()[0] for name in self.values.keys() - wanted))
        return replace(self, values={name: self.values[name] for name in wanted})

    def for_strategies(self, *strategies: object) -> "Options":
        """Only the strategy `best` can play safest, so without it that wish lapses."""
        if Strategy.BEST in strategies or not self.values["safest"]:
            return self
        refuse_if_typed("--safest")
        return replace(self, values=self.values | {"safest": False})

    def request(self, reading: "Reading | None" = None, **own: Any) -> "Request":
        """What the options amount to, after any rows of a file. `own` may show a word's length."""
        from wordsieve.request.resolve import resolve

        if reading is None:
            return resolve(self.values | own)
        from wordsieve.features.reading import check_fits

        check_fits(reading, self.values)
        request = resolve(self.values | own, reading)
        # A shared grid's hard mode yields to --mode.
        shown = replace(reading, hard=reading.hard and not self.mode_given)
        return request._replace(puzzle=request.puzzle.with_reading(shown))

    def position(self, source: Path | None = None, **own: Any) -> "Position":
        """The position after the rows of --from and the typed ones, with the list's notes shown."""
        position = self.request(self.read_and_ask(source) if source else None, **own).position
        console.notice(*position.words.notes)
        return position

    def read(self, source: Path) -> "Reading":
        """The boards in a screenshot or in share text, with their notes shown."""
        from wordsieve.features.reading import read
        from wordsieve.readers.uploads import Upload

        found = read(Upload.at(source), self.values)
        console.notice(*found.notes)
        return found

    def read_and_ask(self, source: Path) -> "Reading":
        """A file's boards. A person who is there is asked for the word of a row that shows none."""
        found, words = self.read(source), {}
        for number in found.unspelled if console.interactive() else ():
            if not (word := console.ask(f"The word of row {number}: ")):
                break
            words[number] = word
        return found.with_words(words)


def with_options(*names: str) -> Callable[[Command], Command]:
    """Give a command --json and these shared options, gathered in its parameter `options`."""
    shared = {name: _parameter(name) for name in names}
    if "list" in names:
        shared |= {name: (hint, None) for name, hint in _FILES.items()}
    if "mode" in names:
        shared["hard"] = _HARD, False
    shared["json"] = _JSON, False

    def decorated(command: Command) -> Command:
        @functools.wraps(command)
        def spread(**values: Any) -> None:
            typed = {name: values.pop(PREFIX + name) for name in shared}
            with console.keeping_stdout_for_json(typed["json"]):
                try:
                    command(options=_gathered(typed), **values)
                except NoSolutionError as error:
                    if typed["json"]:
                        console.print_json({"error": str(error)})
                    raise

        by_name = inspect.Parameter.KEYWORD_ONLY
        own = inspect.signature(command).parameters.values()
        parameters = [given.replace(kind=by_name) for given in own if given.name != "options"]
        parameters += [
            inspect.Parameter(PREFIX + name, by_name, annotation=hint, default=default)
            for name, (hint, default) in shared.items()
        ]
        spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        spread.__annotations__ = {given.name: given.annotation for given in parameters}
        return spread

    return decorated


def _parameter(name: str) -> tuple[Any, object]:
    """A row of the table as Typer wants it: an annotation, and the value where none is typed."""
    row = SHARED[name]
    name_typed, _, metavar = row.flag.partition(" ")
    if not name_typed.startswith("--"):
        return Annotated[list[str] | None, Argument(metavar=name_typed, help=row.help)], None
    if not metavar:
        return Annotated[
            row.type, flag(name_typed, row.help)
        ], None if row.default is None else False
    kind = row.type if row.default is not None else get_args(row.type)[0]
    settings: dict[str, Any] = {"autocompletion": _COMPLETIONS.get(name), "case_sensitive": False}
    if bounds := getattr(kind, "__metadata__", None):
        kind, settings["min"], settings["max"] = int, bounds[0][0], bounds[0][-1]
    kind = {Sequence[str]: list[str], datetime.date: str}.get(kind, kind)
    return Annotated[kind | None, option(name_typed, metavar, row.help, **settings)], None


def _gathered(typed: dict[str, Any]) -> Options:
    """What was typed, as the values that a request takes."""
    values = {name: typed[name] for name in typed.keys() & SHARED.keys()}
    if "list" not in values:
        return Options(typed["json"], values)
    from wordsieve.library.lists import day_of, load_list

    if "date" in values:
        values |= {"date": day_of(typed["date"]), "history": not typed["history"]}
    if typed.get("hard"):
        if typed["mode"] not in (None, Mode.HARD):
            raise WordsieveError(f"--hard contradicts --mode {typed['mode']}. Give just one.")
        values["mode"] = Mode.HARD
    if any(typed[name] for name in _FILES):
        of_game = named_game(typed["game"]).list if typed["game"] else None
        spelling = LANGUAGE_LISTS.get(of_game or "") if typed["answers"] else None
        words = load_list(
            typed["list"] or (None if typed["answers"] else of_game),
            answers=typed["answers"],
            guesses=typed["guesses"],
            length=typed["length"],
            lang=typed["lang"] or spelling,
            pick=typed["pick"],
            date=values.get("date"),
            history=values.get("history", False),
        )
        values["list"] = words if typed["answers"] or typed["guesses"] else words.name
    values = {name: SHARED[name].default if v is None else v for name, v in values.items()}
    return Options(typed["json"], values, typed.get("mode") is not None, typed["pick"])
