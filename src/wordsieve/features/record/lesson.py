"""What a player's own games teach: their standing against par, and their costliest habit."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from wordsieve.errors import StoreError
from wordsieve.rules.game import Variant
from wordsieve.store.games import FinishedGame, finished_games
from wordsieve.wording import count

NO_COST = "-"
"""What the record holds for a row that no other guess beat."""
RECENT = 50
"""Habits change, so only this many of the latest graded games count."""
ENOUGH_GAMES, ENOUGH_ROWS = 5, 3
WORTH_TELLING = 0.04
"""In guesses a game."""
# For each habit: what the player does, and what to try.
_HABITS = {
    "first_words": ("Your choice of first words", "Try opening with {better} every day."),
    "ignored_clue": (
        "Playing words that cannot win",
        "Before you play a word, check it against every clue.",
    ),
    "split": (
        "Playing words that test few useful letters",
        "Prefer a word with common letters that you have not tried.",
    ),
    "trap": (
        "Trying look-alike words one by one",
        "When several words differ in one letter, play a word that holds as many of those letters "
        "as you can.",
    ),
    "rare_word": ("Trying unlikely words first", "When several words fit, try the commonest."),
}


class RowCost(NamedTuple):
    """Why one row fell short, the guesses that it lost on average, and the better word."""

    cause: str
    guesses: float
    better: str

    def __str__(self) -> str:
        return f"{self.cause}:{self.guesses:.4f}:{self.better}"


@dataclass(frozen=True)
class LessonRow:
    """One guess that shows a habit. Rows count from 1."""

    game: str
    row: int
    guess: str
    better: str
    cost: float


@dataclass(frozen=True)
class Lesson:
    """A player's costliest habit. Its `cost` is that of its `rows` added up, over `games` games."""

    habit: str
    cost: float
    games: int
    rows: tuple[LessonRow, ...]
    text: str


def standing(over_par: Sequence[float]) -> str | None:
    """A sentence on a player's guesses less par, given that figure for each game."""
    if not over_par:
        return None
    gap, games = sum(over_par) / len(over_par), count(len(over_par), "game")
    if abs(gap) < 0.05:
        return f"You are level with par, over {games}."
    side = "better than" if gap < 0 else "behind"
    return f"You are {abs(gap):.1f} guesses a game {side} par, over {games}."


def lesson(games: Sequence[FinishedGame]) -> Lesson | None:
    """The habit that cost these games most, if they are enough to tell. Oldest game first."""
    graded = [game for game in ordinary_games(games) if game.costs][-RECENT:]
    if len(graded) < ENOUGH_GAMES:
        return None
    opener = _usual(graded)
    habits: dict[str, list[LessonRow]] = defaultdict(list)
    for game in graded:
        for habit, row in _costly_rows(game):
            if row.row == 1:
                habit = "opener" if row.guess == opener else "first_words"
            habits["rare_word" if habit == "less_likely" else habit].append(row)
    costs = {
        habit: sum(row.cost for row in rows)
        for habit, rows in habits.items()
        if habit in ("opener", *_HABITS) and len(rows) >= ENOUGH_ROWS
    }
    habit = max(costs, key=costs.__getitem__, default="")
    if not habit or costs[habit] < WORTH_TELLING * len(graded):
        return None
    rows = habits[habit]
    text = _worded(habit, rows, len(graded) / costs[habit])
    return Lesson(habit, round(costs[habit], 4), len(graded), tuple(rows), text)


def usual_opener(list_name: str) -> str | None:
    """The word that opens most of the player's latest games on a list, if one does."""
    with suppress(StoreError):
        games = [game for game in ordinary_games(finished_games()) if game.list_name == list_name]
        return _usual(games[-RECENT:])
    return None


def ordinary_games(games: Sequence[FinishedGame]) -> list[FinishedGame]:
    """The games of one board and a fixed answer in which a guess was made."""
    return [game for game in games if game.guesses and game.variant is Variant.ORDINARY]


def _usual(games: Sequence[FinishedGame]) -> str | None:
    if len(games) < ENOUGH_GAMES:
        return None
    ((word, times),) = Counter(game.guesses[0] for game in games).most_common(1)
    return word if 2 * times > len(games) else None


def _costly_rows(game: FinishedGame) -> Iterator[tuple[str, LessonRow]]:
    for number, (guess, text) in enumerate(zip(game.guesses, game.costs, strict=False), 1):
        with suppress(ValueError):  # NO_COST, or what an edited export made of a cost.
            cause, guesses, better = text.split(":", 2)
            if 0 < float(guesses) <= game.max_guesses:
                yield cause, LessonRow(game.id, number, guess, better, float(guesses))


def _worded(habit: str, rows: Sequence[LessonRow], games_a_guess: float) -> str:
    ((better, _),) = Counter(row.better.upper() for row in rows).most_common(1)
    every = round(games_a_guess)
    price = (
        f"a guess every {every} games" if every > 1 else f"{1 / games_a_guess:.1f} guesses a game"
    )
    if habit == "opener":
        return f"Opening with {rows[0].guess.upper()} costs you about {price}. Try {better}."
    doing, advice = _HABITS[habit]
    text = f"{doing} costs you about {price}. {advice.format(better=better)}"
    if habit == "first_words":
        return text
    latest = rows[-1]
    return f"{text} Last time, {latest.better.upper()} was better than {latest.guess.upper()}."
