"""The results that Discord's Wordle app posts each morning, for the day before."""

import re
from collections.abc import Iterator, Sequence

from wordsieve.readers.chat.message import NOBODY, Message
from wordsieve.readers.dates import DATE, puzzle_numbers

_RESULT = re.compile(r"^ *+(?:👑|:crown:)? *+([1-6X])/6\\?(\*?): *(<?@.*)", re.M)
_STREAK = re.compile(r"(\d{1,5}) day streak")
_ESCAPE = re.compile(r"\\([\W_])")
"""Where the app writes a name as plain text, it keeps tall_pine from Markdown by a backslash."""


def is_results(sender: str, text: str) -> bool:
    """Whether this is such a post. The best score has a crown, unless everyone lost."""
    if "@" not in text or not (first := _RESULT.search(text)):
        return False
    return sender.startswith("Wordle") or first[0].lstrip().startswith(("👑", ":crown:"))


def days_of(posts: Sequence[Message], shared: Sequence[int]) -> list[int | None]:
    """The puzzle of the day of each post that has a date. `shared` are the chat's puzzles."""
    dates = [found["date"] if (found := DATE.search(post.time)) else "" for post in posts]
    return puzzle_numbers(dates, near=shared)


def as_headings(posts: Sequence[Message], days: Sequence[int | None]) -> Iterator[Message]:
    """A message for each result, which is empty if its day is unknown."""
    for post, number in zip(posts, _puzzles(posts, days), strict=True):
        for guesses, hard, mentions in _RESULT.findall(post.text):
            heading = "" if number is None else f"Wordle {number} {guesses}/6{hard}"
            # An account's number, as in <@1234>, is no name.
            for name in re.findall(r"<@!?\d+>|@((?:(?! <?@).)+)", mentions):
                yield Message(_ESCAPE.sub(r"\1", name) or NOBODY, post.time, heading)


def _puzzles(posts: Sequence[Message], days: Sequence[int | None]) -> Iterator[int | None]:
    """The latest posts say only "Yesterday" or a time, so the group's streak counts their days."""
    last_day, last_streak = None, 0
    for post, day in zip(posts, days, strict=True):
        streak = int(found[1]) if (found := _STREAK.search(post.text)) else 0
        if day is None and last_day and 0 < last_streak < streak:
            day = last_day + streak - last_streak
        yield day - 1 if day else None
        last_day, last_streak = day, streak
