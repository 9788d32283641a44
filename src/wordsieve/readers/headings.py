"""The line above a shared grid: which game it was, its number and the score."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordsieve.readers.reading import NYT_GAME
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.words.games import GAMES, NamedGame


def _spellings(game: NamedGame) -> str:
    """What may head a share of this game: the site's name for it, or our title."""
    return "|".join(filter(None, [game.shared_as, re.escape(game.title)]))


_KNOWN = "|".join(map(_spellings, GAMES))
_MANY_BOARDS = "|".join(_spellings(game) for game in GAMES if game.boards > 1)
_ANY_NAME = r"\b[^\W\d_]{2,20}\)?|[\U0001f1e6-\U0001f1ff]{2}"
_BEFORE_NUMBER = r"[ :]{1,3}(?:\\?#|n[°º] ?)?"
_DIGITS = r"\d{1,3}(?:[,.'’ ]\d{3})|\d{1,6}"
_NUMBER = rf"{_BEFORE_NUMBER}(?P<number>{_DIGITS})"
_GAP = r"[^\w/&\n]{1,6}"
_SCORED = re.compile(
    rf"(?:(?P<name>(?<!\w)(?:{_KNOWN})|{_ANY_NAME}){_NUMBER}{_GAP}"
    rf"|(?<!\w)(?P<title>{_KNOWN}){_GAP}|(?<![\w/&]))"
    r"(?P<score>(?:\d\d?|[X-])(?:&(?:\d\d?|X))*)/(?P<limit>\d\d?|∞)(?![\d/])"
    r"(?P<hard>\\?\*(?!\*)|\*{3})?",
    re.I,
)
_UNSCORED = re.compile(
    rf"(?<!\w)(?:(?P<name>{_KNOWN}|[a-z]{{1,20}}dle){_NUMBER}\b(?!/)"
    rf"|^(?:\w+ )?(?P<title>{_MANY_BOARDS}) *$)",
    re.I | re.M,
)
NAMED_HEADING = (
    rf"(?:(?:{_KNOWN})(?:{_BEFORE_NUMBER}(?:{_DIGITS}))?{_GAP}[\dX-]/[\d∞]"
    rf"|(?:{_MANY_BOARDS}){_BEFORE_NUMBER}\d)"
)
"""The start of a named game's share, to be matched in any case."""

# Clones that call themselves Wordle still link to their own site.
_OTHER_SITE = re.compile(r"\b(?:[\w-]{0,30}wordle[\w-]{0,30}\.[a-z]{2}|\.[a-z]{2,6}/wordle)", re.I)
_NYT_SITE = re.compile("nytimes|powerlanguage", re.I)
_BOARDS: dict[str | None, int] = {"dordle": 2, **{game.name: game.boards for game in GAMES}}


class Heading(NamedTuple):
    """What a heading says. On several boards, `guesses` is the most that any took."""

    game: str | None
    """A named game's `name`, or any other game's own name in lower case."""
    number: int | None
    guesses: int | None = None
    won: bool = False
    hard: bool = False
    start: int = 0
    """Where in its line it begins."""
    boards: int = 1


def scored_headings(line: str) -> list[Heading]:
    """Each heading with a score in a line. "Skill 90/99" is none."""
    headings = []
    for found in _SCORED.finditer(line) if "/" in line else ():
        limit = MAX_GUESSES if found["limit"] == "∞" else int(found["limit"])
        scores = found["score"].split("&")
        if limit <= MAX_GUESSES:
            won = all(map(str.isdecimal, scores))
            guesses = max(map(int, scores)) if won else limit
            game, number = _title(found)
            # Termo puts its star before the score.
            hard = bool(found["hard"]) or line.endswith((" *", " \\*"), 0, found.start("score"))
            boards = max(len(scores), _BOARDS.get(game, 1))
            headings.append(Heading(game, number, guesses, won, hard, found.start(), boards))
    return headings


def unscored_heading(text: str) -> Heading | None:
    """A heading such as "Daily Quordle 321"."""
    if not (found := _UNSCORED.search(text)):
        return None
    game, number = _title(found)
    return Heading(game, number, boards=_BOARDS.get(game, 1))


def without_headings(line: str) -> str:
    """A line without its scores and their games' names, since "Termo" could pass for a guess."""
    return _SCORED.sub(" ", line) if "/" in line else line


def game_of(heading: Heading, text: str) -> str | None:
    """The game that a heading names, unless the text around it shows a namesake."""
    if heading.game == NYT_GAME and "." in text and (site := _OTHER_SITE.search(text)):
        return NYT_GAME if _NYT_SITE.search(text) else game_called(site[0])
    return heading.game


@lru_cache(maxsize=256)
def game_called(spelling: str) -> str:
    """The `name` of the named game that is spelled so, or else the spelling in lower case."""
    named = (game.name for game in GAMES if re.fullmatch(_spellings(game), spelling, re.I))
    return next(named, spelling.strip(")").lower())


def _title(found: re.Match[str]) -> tuple[str | None, int | None]:
    spelling = found["name"] or found["title"]
    number = int("".join(filter(str.isdecimal, found["number"]))) if found["number"] else None
    return game_called(spelling) if spelling else None, number
