"""The options that features share, and how a feature says which of them it honours.

A feature is a function. Its keyword-only parameters are its own options, and `takes` names the
shared ones. The terminal's flags, the keys of config.toml, the routes' fields and the refusals all
come from here.
"""

import datetime
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar

from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import MAX_BOARDS
from wordsieve.rules.modes import Mode

Feature = TypeVar("Feature", bound=Callable[..., Any])
Length = Annotated[int, LENGTHS]
Boards = Annotated[int, range(1, MAX_BOARDS + 1)]
Count = Annotated[int, range(1, 2**31)]
REQUIRED = inspect.Parameter.empty
"""The default of an option that has none."""


@dataclass(frozen=True)
class Option:
    """One thing that a user can set."""

    name: str
    type: Any
    default: Any = None
    flag: str = ""
    """As the terminal's help shows it, with a name for its value."""
    help: str = ""
    label: str = ""
    """What the page calls it, if that is not its name."""
    in_config: Any = None
    """Its type in config.toml, if that may hold it."""


_TABLE = (
    Option(
        "game",
        str | None,
        flag="--game NAME",
        help="A site's game from 'wordsieve lists', like termo. It sets the list and the rules.",
        in_config=str,
    ),
    Option(
        "list",
        str | None,
        flag="--list NAME",
        help="A list from 'wordsieve lists'.  [default: nyt]",
        label="Word list",
        in_config=str,
    ),
    Option("length", Length | None, flag="--length N", help="Word length.", in_config=int),
    Option(
        "first",
        str | None,
        flag="--first LETTER",
        help="Every word starts with this, as in Sutom.",
        label="First letter",
    ),
    Option(
        "date",
        datetime.date | None,
        flag="--date YYYY-MM-DD",
        help="The puzzle's day.",
        label="Puzzle's day",
    ),
    Option("history", bool, True, flag="--no-history", help="Ignore past NYT answers."),
    Option(
        "mode",
        Mode,
        Mode.NORMAL,
        flag="--mode MODE",
        help="normal; hard (use every green and yellow, or whatever the named game's hard mode "
        "asks); strict (fit every clue, so no grey letter either).",
        in_config=str,
    ),
    Option(
        "max_guesses",
        int | None,
        flag="--max-guesses N",
        help="Guesses allowed.  [default: 6, and one for each extra board]",
    ),
    Option(
        "boards",
        Boards | None,
        flag="--boards N",
        help="Several words at once: 4 is Quordle, but not its Sequence mode.",
    ),
    Option(
        "absurd",
        bool,
        False,
        flag="--absurd",
        help="Absurdle: the word dodges for as long as it can.",
    ),
    Option(
        "clues",
        Sequence[str],
        (),
        flag="CLUE",
        help="A guess and its colours in g (green), y (yellow) and b (grey): crane:bybbg.",
    ),
    Option(
        "familiar",
        bool | None,
        flag="--familiar/--no-familiar",
        help="Only words that most people know.",
        in_config=bool,
    ),
    Option(
        "safest",
        bool,
        False,
        flag="--safest/--no-safest",
        help="The fewest lost words first, then speed.",
        in_config=bool,
    ),
    Option(
        "avoid",
        Sequence[str],
        (),
        flag="--avoid WORD",
        help="Drop a word that the site refused; repeatable.",
    ),
)
SHARED = {option.name: option for option in _TABLE}

WORDS = ("game", "list", "length", "first")
DAY = ("date", "history")
RULES = ("mode", "max_guesses")
VARIANT = ("boards", "absurd")
WISHES = ("familiar", "safest", "avoid")
PUZZLE = (*WORDS, *DAY, *RULES)
"""All that an ordinary game of one board needs."""


def takes(*names: str) -> Callable[[Feature], Feature]:
    """Name the shared options that a feature honours. Any other is refused."""

    def marked(feature: Feature) -> Feature:
        vars(feature)["shared"] = names
        return feature

    return marked


def shared_of(feature: Callable[..., Any]) -> tuple[str, ...]:
    """The names of the shared options that a feature honours."""
    return getattr(feature, "shared", ())


@cache
def options_of(feature: Callable[..., Any]) -> dict[str, Option]:
    """Every option of a feature, shared or its own."""
    own = (p for p in inspect.signature(feature).parameters.values() if p.kind is p.KEYWORD_ONLY)
    shared = {name: SHARED[name] for name in shared_of(feature)}
    return shared | {p.name: Option(p.name, p.annotation, p.default) for p in own}
