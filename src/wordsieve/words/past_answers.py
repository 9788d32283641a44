"""NYT's calendar, and which answers were known on a given day."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordsieve import clock
from wordsieve.words.shipped import data_words

FIRST_DAY = datetime.date(2021, 6, 19)


def puzzle_number(day: datetime.date) -> int:
    """The number of a day's puzzle."""
    return (day - FIRST_DAY).days


def puzzle_date(number: int) -> datetime.date:
    """The day of a numbered puzzle."""
    return FIRST_DAY + datetime.timedelta(days=number)


def day_of_puzzle(number: int | None) -> datetime.date | None:
    """The day of a number read from share text, unless that day has not begun anywhere."""
    if number is None or number > puzzle_number(clock.today()) + 1:
        return None
    return puzzle_date(number)


@dataclass(frozen=True)
class PastAnswers:
    """Past answers: some by puzzle number, and an undated block that starts at puzzle 0."""

    dated: Mapping[int, str] = field(default_factory=dict)
    undated: tuple[str, ...] = ()
    """The answers of the first `len(undated)` puzzles, in no known order."""
    loose: Mapping[str, int] = field(default_factory=dict)
    """Answers of unknown days, each with the puzzle by which it had been used."""

    @classmethod
    def with_shipped(cls, dated: Mapping[int, str], loose: Mapping[str, int] = {}) -> "PastAnswers":
        """The shipped past answers, and these."""
        return cls(dated, data_words("nyt-past-answers"), loose)

    @property
    def numbers(self) -> set[int]:
        """The puzzles whose answers are here, dated or not."""
        return {*range(len(self.undated)), *self.dated}

    @property
    def words(self) -> set[str]:
        """Every answer that is here, dated or not."""
        return {*self.dated.values(), *self.undated, *self.loose}

    @property
    def through(self) -> int | None:
        """The latest puzzle that is here."""
        return max(self.numbers, default=None)

    def before(self, number: int) -> "PastAnswers":
        """What a player knew on that puzzle's day. The undated block counts only once it ended."""
        return PastAnswers(
            {earlier: word for earlier, word in self.dated.items() if earlier < number},
            self.undated if len(self.undated) <= number else (),
            {word: latest for word, latest in self.loose.items() if latest < number},
        )
