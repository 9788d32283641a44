"""Games that are being played."""

import datetime
from dataclasses import dataclass, fields
from typing import Any

from wordsieve import clock
from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.store.database import damaged, records, timestamp, transaction
from wordsieve.store.games import FinishedGame
from wordsieve.store.kinds import Kind

MAX_OPEN_GAMES = 500


@dataclass(frozen=True, kw_only=True)
class OpenGame:
    """All that it takes to set a game up again."""

    id: str
    kind: Kind
    day: datetime.date | None
    list_name: str
    mode: str
    max_guesses: int
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    hints: int
    hints_now: tuple[str, ...] = ()
    """The hints given since the last guess."""
    resigned: bool = False
    game: str = ""

    @property
    def over(self) -> bool:
        """A finished game stays here only if the record does not count it."""
        won = set(self.answers) <= set(self.guesses)
        return won or self.resigned or len(self.guesses) >= self.max_guesses


def save_game(game: OpenGame) -> None:
    """Keep a game as it stands. Past the limit, those never begun go first, then the oldest."""
    row = vars(game) | {
        "day": game.day and game.day.isoformat(),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "hints_now": "\n".join(game.hints_now),
        "touched": timestamp(clock.now()),
    }
    with transaction() as database:
        marks = ", ".join(f":{column}" for column in row)
        database.execute(f"REPLACE INTO open_games ({', '.join(row)}) VALUES ({marks})", row)
        database.execute(
            "DELETE FROM open_games WHERE id != ?1 AND id NOT IN (SELECT id FROM open_games "
            "WHERE id != ?1 ORDER BY guesses = '', touched DESC LIMIT ?2)",
            (game.id, MAX_OPEN_GAMES - 1),
        )


def open_game(game_id: str) -> OpenGame | None:
    """The game with this id, unless it has gone to the record."""
    rows = records("SELECT * FROM open_games WHERE id = ?", (game_id,), since=2)
    return open_game_of(rows[0]) if rows else None


def begun_games(kind: str, day: datetime.date) -> list[OpenGame]:
    """The open games of one kind and day in which the player has made some move."""
    rows = records(
        "SELECT * FROM open_games WHERE kind = ? AND day = ? "
        "AND (guesses != '' OR hints > 0 OR resigned)",
        (kind, day.isoformat()),
        since=2,
    )
    return list(map(open_game_of, rows))


def open_game_of(row: dict[str, Any]) -> OpenGame:
    """A row of the table, if a game can be set up from it."""
    try:
        datetime.datetime.fromisoformat(row["touched"])
        game = OpenGame(
            id=row["id"],
            kind=Kind(row["kind"]),
            day=None if row["day"] is None else datetime.date.fromisoformat(row["day"]),
            list_name=row["list_name"],
            mode=row["mode"],
            max_guesses=row["max_guesses"],
            answers=tuple(row["answers"].split()),
            guesses=tuple(row["guesses"].split()),
            hints=int(row["hints"]),
            hints_now=tuple(row["hints_now"].splitlines()),
            resigned=bool(row["resigned"]),
            game=row.get("game", ""),
        )
        limit = guess_limit(len(game.answers), Mode(game.mode), game.max_guesses)
        (length,) = set(map(len, game.answers + game.guesses))
        if length not in LENGTHS or len(game.guesses) > limit:
            raise ValueError
    except (ValueError, TypeError, AttributeError):
        raise damaged("a game in it makes no sense") from None
    return game


def reopened(game: FinishedGame) -> OpenGame:
    """A recorded game in the same form."""
    shared = {f.name: getattr(game, f.name) for f in fields(OpenGame) if hasattr(game, f.name)}
    return OpenGame(**shared, resigned=not game.won and len(game.guesses) < game.max_guesses)
