"""The record of finished games."""

import datetime
import uuid
from dataclasses import dataclass, field
from typing import Any

from wordsieve import clock
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode
from wordsieve.store.database import damaged, records, timestamp, transaction
from wordsieve.store.kinds import Kind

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
    "game",
    "mended",
    "par",
    "costs",
)


@dataclass(frozen=True, kw_only=True)
class FinishedGame:
    """A game that was won or ran out of guesses."""

    kind: Kind
    answers: tuple[str, ...]
    """One for each board; in a real game that was lost, only those that are known."""
    guesses: tuple[str, ...]
    won: bool
    list_name: str
    mode: str = "normal"
    max_guesses: int = 6
    day: datetime.date | None = None
    """The date of a daily puzzle, or of a real one if that is known."""
    hints: int = 0
    skill: float | None = None
    luck: float | None = None
    solver: int | None = None
    """The solver's guesses against the same answer. A loss counts as the limit plus one."""
    patterns: tuple[str, ...] = ()
    """In a real game, each row's colours, with commas between its boards."""
    game: str = ""
    """The name of the site's game, if it had one."""
    par: float | None = None
    """The guesses that ordinary players take on its answer."""
    costs: tuple[str, ...] = ()
    """What each row cost, as its review found. Grades without these are an earlier release's."""
    finished: datetime.datetime = field(default_factory=lambda: clock.now())
    mended: datetime.datetime | None = None
    """When the player last corrected it. Of two copies that differ, the later one is right."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @property
    def length(self) -> int:
        """Letters in each of its words."""
        return max(map(len, self.answers + self.guesses), default=0)

    @property
    def date(self) -> datetime.date:
        """The puzzle's day, or else the day on which the game ended."""
        return self.day or self.finished.astimezone().date()

    @property
    def variant(self) -> Variant:
        """The kind of game, as the rules know it."""
        return Variant.SEVERAL if len(self.answers) > 1 else self.kind.variant


def record_game(game: FinishedGame) -> bool:
    """Keep a game. False if its id, or that day's word, has been counted already."""
    marks = ", ".join(f":{column}" for column in COLUMNS)
    insert = f"INSERT INTO games ({', '.join(COLUMNS)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    with transaction() as database:
        added = bool(database.execute(insert, flat(game)).rowcount)
        if added:
            database.execute("DELETE FROM open_games WHERE id = ?", [game.id])
    return added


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
    """The games of one kind or id, or all of them, in the order of their days."""
    rows = records(
        "SELECT * FROM games "
        "WHERE kind = coalesce(?, kind) AND id = coalesce(?, id) ORDER BY finished, serial",
        (kind, game_id),
    )
    return sorted(map(game_of, rows), key=lambda game: game.date)


def flat(game: FinishedGame) -> dict[str, object]:
    """A game as one row of text and numbers."""
    return {column: getattr(game, column) for column in COLUMNS} | {
        "finished": timestamp(game.finished),
        "kind": str(game.kind),
        "day": game.day and game.day.isoformat(),
        "mode": str(game.mode),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "won": int(game.won),
        "patterns": " ".join(game.patterns),
        "mended": game.mended and timestamp(game.mended),
        "costs": " ".join(game.costs),
    }


def game_of(row: dict[str, Any]) -> FinishedGame:
    """A row of the table, in any of its versions."""
    try:
        game = FinishedGame(
            id=row["id"],
            finished=datetime.datetime.fromisoformat(row["finished"]),
            kind=Kind(row["kind"].strip()),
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
            game=row.get("game", "").strip(),
            mended=datetime.datetime.fromisoformat(row["mended"]) if row.get("mended") else None,
            par=_grade(row.get("par")),
            costs=tuple(row.get("costs", "").split()),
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
