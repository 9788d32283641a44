"""The results that Discord's Wordle app posts each morning, for the day before."""

import datetime
import re
from collections.abc import Iterator, Sequence

from wordsieve.readers.chat.message import NOBODY, Message
from wordsieve.readers.dates import DATE, puzzle_numbers
from wordsieve.words.past_answers import puzzle_number

_RESULT = re.compile(r"^ *+(?:👑|:crown:)? *+([1-6X])/6(\*?): *(<?@.*)", re.M)
_STREAK = re.compile(r"(\d{1,5}) day streak")


def is_results(message: Message) -> bool:
    """Whether this is such a post. The best score has a crown, unless everyone lost."""
    if "@" not in message.text or not (first := _RESULT.search(message.text)):
        return False
    return message.sender.startswith("Wordle") or first[0].lstrip().startswith(("👑", ":crown:"))


def as_headings(posts: Sequence[Message], shared: Sequence[int]) -> Iterator[Message]:
    """A message for each result, empty if its day is unknown. `shared` are the chat's puzzles."""
    for post, number in zip(posts, _puzzles(posts, shared), strict=True):
        for guesses, hard, mentions in _RESULT.findall(post.text):
            heading = "" if number is None else f"Wordle {number} {guesses}/6{hard}"
            # An account's number, as in <@1234>, is no name.
            for name in re.findall(r"<@!?\d+>|@((?:(?! <?@).)+)", mentions):
                yield Message(name or NOBODY, post.time, heading)


def _puzzles(posts: Sequence[Message], shared: Sequence[int]) -> Iterator[int | None]:
    """The latest posts say only "Yesterday" or a time, so the group's streak counts their days."""
    dates = [found["date"] if (found := DATE.search(post.time)) else "" for post in posts]
    days = puzzle_numbers(dates, near=shared)
    if days and not shared and not any(days):
        # With no other score to line up with, the standings are the same from any first day.
        days[0] = puzzle_number(datetime.date.today())
    last_day, last_streak = None, 0
    for post, day in zip(posts, days, strict=True):
        streak = int(found[1]) if (found := _STREAK.search(post.text)) else 0
        if day is None and last_day and 0 < last_streak < streak:
            day = last_day + streak - last_streak
        yield day - 1 if day else None
        last_day, last_streak = day, streak
