"""The record of finished games."""

import datetime
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from wordsieve.rules.modes import Mode
from wordsieve.store.database import damaged, records, timestamp, transaction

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
    "luck",
    "solver",
    "patterns",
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
    """The date of a daily puzzle, or of a real one if the player gave it."""
    hints: int = 0
    skill: float | None = None
    luck: float | None = None
    solver: int | None = None
    """The solver's guesses against the same answer. A loss counts as the limit plus one."""
    patterns: tuple[str, ...] = ()
    """In a real game, each row's colours, with commas between its boards."""
    finished: datetime.datetime = field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @property
    def length(self) -> int:
        """Letters in each of its words."""
        return max(map(len, self.answers + self.guesses), default=0)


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


def same_game(old: FinishedGame, new: FinishedGame) -> bool:
    """Whether two real games are one. A day or colours that one lacks cannot tell them apart."""
    agreed = ("kind", "guesses", "won", "list_name", "mode", "max_guesses")
    if any(getattr(old, name) != getattr(new, name) for name in agreed):
        return False
    other_day = old.day and new.day and old.day != new.day
    other_colours = old.patterns and new.patterns and old.patterns != new.patterns
    other_answer = old.answers and new.answers and old.answers != new.answers
    return old.id == new.id or not (other_day or other_colours or other_answer)


def unseen(games: Sequence[FinishedGame]) -> list[FinishedGame]:
    """These games, less the real ones that the record holds, perhaps under another id."""
    held: dict[tuple[str, ...], list[FinishedGame]] = {}
    for old in finished_games():
        if old.kind.startswith("real"):
            held.setdefault(old.guesses, []).append(old)
    return [g for g in games if not any(same_game(old, g) for old in held.get(g.guesses, ()))]


def amend_game(game: FinishedGame) -> None:
    """Put what has since been learned of a game, such as its grades, in place of what was kept."""
    settings = ", ".join(f"{column} = :{column}" for column in COLUMNS)
    with transaction() as database:
        database.execute(f"UPDATE games SET {settings} WHERE id = :id", flat(game))


def delete_game(game_id: str) -> None:
    """Forget a game."""
    with transaction() as database:
        database.execute("DELETE FROM games WHERE id = ?", (game_id,))


def finished_games(kind: str | None = None, *, game_id: str | None = None) -> list[FinishedGame]:
    """The games of one kind or id, or all of them, oldest first."""
    rows = records(
        "SELECT * FROM games "
        "WHERE kind = coalesce(?, kind) AND id = coalesce(?, id) ORDER BY finished, serial",
        (kind, game_id),
    )
    return list(map(game_of, rows))


def flat(game: FinishedGame) -> dict[str, object]:
    """A game as one row of text and numbers."""
    return {column: getattr(game, column) for column in COLUMNS} | {
        "finished": timestamp(game.finished),
        "day": game.day and game.day.isoformat(),
        "mode": str(game.mode),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "won": int(game.won),
        "patterns": " ".join(game.patterns),
    }


def game_of(row: dict[str, Any]) -> FinishedGame:
    """A row of the table, in any of its versions."""
    try:
        game = FinishedGame(
            id=row["id"],
            finished=datetime.datetime.fromisoformat(row["finished"]),
            kind=row["kind"],
            day=None if row["day"] is None else datetime.date.fromisoformat(row["day"]),
            list_name=row["list_name"],
            mode=Mode(row["mode"]).value,
            max_guesses=int(row["max_guesses"]),
            answers=tuple(row["answers"].split()),
            guesses=tuple(row["guesses"].split()),
            won={0: False, 1: True}[row["won"]],
            hints=int(row["hints"]),
            skill=_grade(row["skill"]),
            luck=_grade(row.get("luck")),
            solver=None if row.get("solver") is None else int(row["solver"]),
            patterns=tuple(row.get("patterns", "").split()),
        )
        if game.won and not game.guesses:
            raise ValueError
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged("a game in it makes no sense") from None
    return game


def _grade(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 100:
        raise ValueError
    return value
