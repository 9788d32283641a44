"""The one place where options become a puzzle, a player's wishes and a position."""

import datetime
import inspect
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.library.lists import load_list
from wordsieve.readers.clues import parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.request.options import options_of
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import LENGTHS, Clue
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode
from wordsieve.settings import setting
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.everyday import approximated
from wordsieve.words.games import UNNAMED, WORDLE, NamedGame, named_game
from wordsieve.words.past_answers import FIRST_DAY
from wordsieve.words.wordlist import WordList

T = TypeVar("T")
Values = Mapping[str, Any]
"""A value for each option that a feature honours, and no key for any other."""


class Request(NamedTuple):
    """What the shared options amount to. A feature takes any of these as a parameter."""

    puzzle: Puzzle
    wishes: Wishes
    boards: Sequence[Sequence[Clue]]

    @property
    def position(self) -> Position:
        """The position that the clues have reached."""
        return self.puzzle.position(*self.boards, wishes=self.wishes)


def ask(feature: Callable[..., T], given: Values, **others: Any) -> T:
    """Call a feature with these options. `others` are arguments that no user can set."""
    values = {name: option.default for name, option in options_of(feature).items()} | dict(given)
    parameters = inspect.signature(feature).parameters
    # A feature that resolves the options itself, after reading a file, takes them as `values`.
    offered = values | {"values": values}
    arguments = {name: value for name, value in offered.items() if name in parameters} | others
    if wanted := parameters.keys() & {*Request._fields, "position"}:
        request = resolve(values)
        arguments |= {name: getattr(request, name) for name in wanted}
    return feature(**arguments)


def resolve(values: Values, reading: Reading | None = None) -> Request:
    """What these options mean. Typed clues follow the rows of a file's `reading`."""
    game = chosen_game(values)
    read, day = reading.clues(game) if reading else (), checked_day(values.get("date"))
    words, remembers = _words(values, game, read)
    count, absurd = _boards_and_absurd(values, game)
    boards = parse_clues(values.get("clues", ()), words, count, game, read)
    variant = Variant.of(len(boards), absurd)
    if game is UNNAMED and words.dated and variant is Variant.ORDINARY:
        game = WORDLE
    elif (len(boards), absurd) != (game.boards, game.absurd):
        game = UNNAMED
    mode = values.get("mode", Mode.NORMAL)
    puzzle = Puzzle(
        approximated(words) if game.approximate else words,
        game,
        game.hard if mode is Mode.HARD else mode,
        values.get("max_guesses"),
        len(boards),
        absurd,
        day,
        remembers and variant is Variant.ORDINARY,
    )
    wishes = Wishes(
        values.get("familiar", False), values.get("safest", False), tuple(values.get("avoid", ()))
    )
    return Request(puzzle, wishes, boards)


def chosen_game(values: Values) -> NamedGame:
    """The game that the options name, if they name one."""
    return named_game(values["game"]) if values["game"] else UNNAMED


def checked_day(day: datetime.date | None) -> datetime.date | None:
    """A puzzle's day, if there can have been a puzzle on it."""
    if day and day < FIRST_DAY:
        raise WordsieveError(
            f"The first puzzle was on {FIRST_DAY}. Give a later day with {setting('date')}."
        )
    return day


def _words(
    values: Values, game: NamedGame, read: Sequence[Sequence[Clue]]
) -> tuple[WordList, bool]:
    """The list, and whether past answers have yet to weigh on it."""
    chosen, length, first = (
        values["list"] or game.list or None,
        values["length"],
        values.get("first"),
    )
    history = values.get("history", False)
    if isinstance(chosen, str) and ":" in chosen:
        first = first or chosen.partition(":")[2]
        chosen = chosen.partition(":")[0]
    if game.gives_first_letter:
        first, length = _first_letter_and_length(values, game, read, first)
    if isinstance(chosen, WordList):
        if length not in (None, chosen.length):
            raise WordsieveError(f"This list has no words of {length} letters.")
        # A list that Python loaded keeps its own day, unless the options ask for another.
        if not chosen.dated or (history and not (values["date"] or values.get("replay"))):
            return chosen.starting_with(first) if first else chosen, False
        chosen = chosen.name
    words = load_list(chosen, length=length, history=False)
    shape = words.alphabet.fold("".join(values.get("pattern", "").replace("…", "...").split()))
    if length is None and len(shape) in LENGTHS:
        words = load_list(chosen, length=len(shape), history=False)
    return words.starting_with(first) if first else words, history and words.dated


def _first_letter_and_length(
    values: Values, game: NamedGame, read: Sequence[Sequence[Clue]], first: str | None
) -> tuple[str, int]:
    """Any word that was played shows both. Before the first row, the player must give them."""
    length = values["length"]
    typed = values.get("clues") or values.get("rows") or values.get("guesses") or ()
    typed = typed or [values.get("answer") or values.get("word") or ""]
    rows = " ".join([*(clue.word for clues in read for clue in clues), *typed])
    if word := re.search(r"[^\W\d_]+", unicodedata.normalize("NFC", rows)):
        tiles = Alphabet(game.lang).fold(word[0])
        return first or tiles[0], length or len(tiles)
    if not (first and length):
        raise WordsieveError(
            f"{game.title} shows the first letter and the length of its word. "
            f"Give them with {setting('first')} and {setting('length')}."
        )
    return first, length


def _boards_and_absurd(values: Values, game: NamedGame) -> tuple[int | None, bool]:
    """How many boards, if that is not left to the clues, and whether the game is the absurd one."""
    count, absurd = values.get("boards", 1), values.get("absurd", False)
    # A feature without rules, such as a search for words, needs the game's list alone.
    if values.get("boards") or absurd or "max_guesses" not in values:
        return count, absurd
    if (game.boards > 1 and "boards" not in values) or (game.absurd and "absurd" not in values):
        raise WordsieveError(
            f"This is only for an ordinary game of one board, which {game.title} is not. "
            f"For its words, use {setting('list', game.list)}."
        )
    return game.boards if game.boards > 1 else count, game.absurd
