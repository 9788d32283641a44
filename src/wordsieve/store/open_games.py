"""Games that are being played."""

import datetime
from dataclasses import dataclass

from wordsieve.store.database import damaged, query, timestamp, transaction
from wordsieve.store.games import FinishedGame

MAX_OPEN_GAMES = 500
_COLUMNS = (
    "id, kind, day, list_name, mode, max_guesses, answers, guesses, hints, hints_now, resigned"
)


@dataclass(frozen=True, kw_only=True)
class OpenGame:
    """All that it takes to set a game up again."""

    id: str
    kind: str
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


def save_game(game: OpenGame) -> None:
    """Keep a game as it stands. Past the limit, those never begun go first, then the oldest."""
    row = vars(game) | {
        "day": game.day and game.day.isoformat(),
        "answers": " ".join(game.answers),
        "guesses": " ".join(game.guesses),
        "hints_now": "\n".join(game.hints_now),
        "touched": timestamp(datetime.datetime.now(datetime.UTC)),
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
    for values in query(f"SELECT {_COLUMNS} FROM open_games WHERE id = ?", (game_id,), since=2):
        row = dict(zip(_COLUMNS.split(", "), values, strict=True))
        try:
            row.update(
                day=row["day"] and datetime.date.fromisoformat(row["day"]),
                answers=tuple(row["answers"].split()),
                guesses=tuple(row["guesses"].split()),
                hints_now=tuple(row["hints_now"].splitlines()),
                resigned=bool(row["resigned"]),
            )
        except (ValueError, TypeError, AttributeError):
            raise damaged("a game in it makes no sense") from None
        return OpenGame(**row)
    return None


def reopened(game: FinishedGame) -> OpenGame:
    """A recorded game in the same form."""
    shared = {name: value for name, value in vars(game).items() if name in _COLUMNS.split(", ")}
    return OpenGame(**shared, resigned=not game.won and len(game.guesses) < game.max_guesses)
