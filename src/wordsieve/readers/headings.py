"""The line above a shared grid: which game it was, its number and the score."""

import re
from typing import NamedTuple

from wordsieve.readers.reading import NYT_GAME
from wordsieve.rules.game import MAX_GUESSES

_NUMBER = r"(?P<number>\d{1,3}(?:[,.'’ ]\d{3})|\d{1,6})"
_NAME = r"(?P<name>\b[^\W\d_]{2,20}\)?|[\U0001f1e6-\U0001f1ff]{2})"
_SCORED = re.compile(
    rf"(?:{_NAME}[ :]{{1,3}}#?{_NUMBER}[^\w/&\n]{{1,6}}|(?<![\w/&]))"
    r"(?P<score>(?:\d\d?|X)(?:&(?:\d\d?|X))*)/(?P<limit>\d\d?|∞)(?![\d/])"
    r"(?P<hard>\\?\*(?!\*)|\*{3})?",
    re.I,
)
_UNSCORED = re.compile(rf"\b(?P<name>[a-z]{{1,20}}dle) #?{_NUMBER}\b(?!/)", re.I)
# Clones that call themselves Wordle still link to their own site.
_OTHER_SITE = re.compile(r"\b(?:[\w-]{0,30}wordle[\w-]{0,30}\.[a-z]{2}|\.[a-z]{2,6}/wordle)", re.I)
_NYT_SITE = re.compile("nytimes|powerlanguage", re.I)
_BOARDS: dict[str | None, int] = {"dordle": 2, "quordle": 4, "octordle": 8}


class Heading(NamedTuple):
    """What a heading says. On several boards, `guesses` is the most that any took."""

    game: str | None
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
        scores = found["score"].upper().split("&")
        if limit <= MAX_GUESSES:
            won = "X" not in scores
            guesses = max(map(int, scores)) if won else limit
            game, number = _title(found)
            hard = bool(found["hard"])
            boards = max(len(scores), _BOARDS.get(game, 1))
            headings.append(Heading(game, number, guesses, won, hard, found.start(), boards))
    return headings


def unscored_heading(text: str) -> Heading | None:
    """A heading such as "Daily Quordle 321"."""
    if not (found := _UNSCORED.search(text)):
        return None
    game, number = _title(found)
    return Heading(game, number, boards=_BOARDS.get(game, 1))


def game_of(heading: Heading, text: str) -> str | None:
    """The game that a heading names, unless the text around it shows a namesake."""
    if heading.game == NYT_GAME and "." in text and (site := _OTHER_SITE.search(text)):
        return NYT_GAME if _NYT_SITE.search(text) else site[0].lower()
    return heading.game


def _title(found: re.Match[str]) -> tuple[str | None, int | None]:
    if not found["number"]:
        return None, None
    return found["name"].strip(")").lower(), int(re.sub(r"\D", "", found["number"]))
