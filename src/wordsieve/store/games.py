"""The record of finished games."""

import datetime
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from wordsieve.store.database import damaged, query, timestamp, transaction

COLUMNS = (
    "id",
    "finished",
    "kind",
    "day",
    "list_name",
    "mode",
    "max_guesses",
    "answers",
    "guesses",
    "won",
    "hints",
    "skill",
)


@dataclass(frozen=True, kw_only=True)
class FinishedGame:
    """A game that was won or ran out of guesses."""

    kind: str
    """Such as `daily`, `random`, `absurd`, `boards-4`, or `real` for one played elsewhere."""
    answers: tuple[str, ...]
    """One for each board; in a real game that was lost, only those that are known."""
    guesses: tuple[str, ...]
    won: bool
    list_name: str
    mode: str = "normal"
    max_guesses: int = 6
    day: datetime.date | None = None
    """The date of a daily puzzle: the day on which it was begun."""
    hints: int = 0
    skill: float | None = None
    finished: datetime.datetime = field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


def record_game(game: FinishedGame) -> bool:
    """Keep a game. False if its id, or that day's word, has been counted already."""
    return record_games([game]) == 1


def record_games(games: Sequence[FinishedGame]) -> int:
    """Keep those of the games that have not been counted, and return how many they are."""
    marks = ", ".join(f":{column}" for column in COLUMNS)
    insert = f"INSERT INTO games ({', '.join(COLUMNS)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    with transaction() as database:
        added = [game.id for game in games if database.execute(insert, flat(game)).rowcount]
        database.executemany("DELETE FROM open_games WHERE id = ?", zip(added))
        return len(added)


def record_skill(game_id: str, skill: float) -> None:
    """Add the skill that a review found to a game that was kept."""
    with transaction() as database:
        database.execute("UPDATE games SET skill = ? WHERE id = ?", (skill, game_id))


def finished_games(kind: str | None = None, *, game_id: str | None = None) -> list[FinishedGame]:
    """The games of one kind or id, or all of them, oldest first."""
    rows = query(
        f"SELECT {', '.join(COLUMNS)} FROM games "
        "WHERE kind = coalesce(?, kind) AND id = coalesce(?, id) ORDER BY finished, serial",
        (kind, game_id),
    )
    try:
        return [_game(dict(zip(COLUMNS, row, strict=True))) for row in rows]
    except (ValueError, TypeError, AttributeError):
        raise damaged("a game in it makes no sense") from None


def flat(game: FinishedGame) -> dict[str, object]:
    """A game as one row of text and numbers."""
    return {column: getattr(game, column) for column in COLUMNS} | {
        "finished": timestamp(game.finished),
        "day": game.day and game.day.isoformat(),
        "mode": str(game.mode),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "won": int(game.won),
    }


def _game(row: dict[str, Any]) -> FinishedGame:
    row.update(
        finished=datetime.datetime.fromisoformat(row["finished"]),
        day=row["day"] and datetime.date.fromisoformat(row["day"]),
        answers=tuple(row["answers"].split()),
        guesses=tuple(row["guesses"].split()),
        won=bool(row["won"]),
        skill=None if row["skill"] is None else float(row["skill"]),
    )
    return FinishedGame(**row)
