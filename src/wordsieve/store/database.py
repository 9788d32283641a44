"""The user's SQLite file: where it lives, its schema, and safe ways in.

The format is a promise: never edit a migration, add the next one. We keep SQLite's rollback
journal because a write-ahead log makes readers create files.
"""

import datetime
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from wordsieve.errors import StoreError

APPLICATION_ID = int.from_bytes(b"WSIV")
BUSY_SECONDS = 10.0

_VERSION_1 = (
    """CREATE TABLE games (
    serial INTEGER PRIMARY KEY,  -- the order in which games ended
    id TEXT NOT NULL UNIQUE,
    finished TEXT NOT NULL,      -- ISO 8601, UTC
    kind TEXT NOT NULL,
    day TEXT,                    -- the date of a daily puzzle, else NULL
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,       -- one a board, separated by spaces
    guesses TEXT NOT NULL,       -- in order, separated by spaces
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    hints INTEGER NOT NULL,
    skill REAL,                  -- 0 to 99, or NULL if not reviewed
    UNIQUE (kind, day)
)""",
    """CREATE TABLE past_answers (
    number INTEGER PRIMARY KEY CHECK (number >= 0),  -- days since 2021-06-19
    word TEXT NOT NULL,
    source TEXT NOT NULL         -- 'import' or 'nyt'
)""",
    """CREATE TABLE lists (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    lang TEXT,
    added TEXT NOT NULL          -- ISO 8601, UTC
)""",
    """CREATE TABLE list_words (
    list_id INTEGER NOT NULL REFERENCES lists (id) ON DELETE CASCADE,
    length INTEGER NOT NULL,
    word TEXT NOT NULL,          -- folded for the list's language
    weight REAL CHECK (weight > 0),  -- NULL for a guess that is never the answer
    PRIMARY KEY (list_id, length, word)
) WITHOUT ROWID""",
)
_VERSION_2 = (
    # A day has a word for each list, so its answers tell a repeated daily game from another.
    "ALTER TABLE games RENAME TO games_1",
    _VERSION_1[0].replace("UNIQUE (kind, day)", "UNIQUE (kind, day, answers)"),
    "INSERT INTO games SELECT * FROM games_1",
    "DROP TABLE games_1",
    """CREATE TABLE open_games (
    id TEXT PRIMARY KEY,
    touched TEXT NOT NULL,       -- ISO 8601, UTC
    kind TEXT NOT NULL,          -- this and the next seven are as in games
    day TEXT,
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,
    guesses TEXT NOT NULL,
    hints INTEGER NOT NULL,
    hints_now TEXT NOT NULL,     -- those given since the last guess, one a line
    resigned INTEGER NOT NULL CHECK (resigned IN (0, 1))
)""",
    """CREATE TABLE undated_answers (
    word TEXT PRIMARY KEY,
    latest INTEGER NOT NULL      -- the last puzzle that it can have been the answer of
)""",
    """CREATE TABLE totals (
    source TEXT PRIMARY KEY,     -- the site that counted them, such as 'nyt'
    counts TEXT NOT NULL         -- JSON: played, won, streak, best_streak and histogram
)""",
)
_VERSION_3 = (
    # Games played elsewhere get a day too, and only our own daily word is limited to one game.
    "ALTER TABLE games RENAME TO games_2",
    """CREATE TABLE games (
    serial INTEGER PRIMARY KEY,  -- this and the next twelve are as in version 1
    id TEXT NOT NULL UNIQUE,
    finished TEXT NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    list_name TEXT NOT NULL,
    mode TEXT NOT NULL,
    max_guesses INTEGER NOT NULL,
    answers TEXT NOT NULL,
    guesses TEXT NOT NULL,
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    hints INTEGER NOT NULL,
    skill REAL,
    luck REAL,                   -- 0 to 99, or NULL if not reviewed
    solver INTEGER,              -- the solver's guesses; a loss is the limit plus one
    patterns TEXT NOT NULL       -- each row's colours, in a game played elsewhere
)""",
    "INSERT INTO games SELECT *, NULL, NULL, '' FROM games_2",
    "DROP TABLE games_2",
    "CREATE UNIQUE INDEX one_daily ON games (kind, day, answers) WHERE kind LIKE 'daily%'",
)
_VERSION_4 = (
    # The name of the site's game, such as 'termo'. Empty if only a list was chosen.
    "ALTER TABLE games ADD COLUMN game TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE open_games ADD COLUMN game TEXT NOT NULL DEFAULT ''",
    # When the player last corrected its rows or its day: ISO 8601, UTC.
    "ALTER TABLE games ADD COLUMN mended TEXT",
    # The guesses that ordinary players take on its answer, if that has been worked out.
    "ALTER TABLE games ADD COLUMN par REAL",
    # For each row, CAUSE:GUESSES_LOST:BETTER_WORD, or - if nothing was better. Spaces part them.
    "ALTER TABLE games ADD COLUMN costs TEXT NOT NULL DEFAULT ''",
)
MIGRATIONS = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
_writing: ContextVar[sqlite3.Connection | None] = ContextVar("writing", default=None)


def store_path() -> Path:
    """Where the store is, or will be once there is something to keep."""
    home = os.environ.get("WORDSIEVE_HOME") or user_data_path("wordsieve", appauthor=False)
    return Path(os.path.expanduser(home)).absolute() / "store.sqlite3"  # noqa: PTH111 (never raises)


def timestamp(moment: datetime.datetime) -> str:
    """A moment as the store spells it."""
    return moment.astimezone(datetime.UTC).isoformat(timespec="microseconds")


def query(sql: str, parameters: Sequence[object] = (), *, since: int = 1) -> list[Any]:
    """The rows of one query; none if the store is absent or older than `since`. It never writes."""
    return _select(sql, parameters, since, None)


def records(sql: str, parameters: Sequence[object] = (), *, since: int = 1) -> list[dict[str, Any]]:
    """The rows of one query, each as a dictionary by the names of its columns."""
    return list(map(dict, _select(sql, parameters, since, sqlite3.Row)))


def _select(sql: str, parameters: Sequence[object], since: int, form: Any) -> list[Any]:
    with _reported("read"), ExitStack() as stack:
        if (database := _writing.get()) is None:
            if not store_path().exists():
                return []
            # Not read-only: SQLite must be free to undo what a killed writer left half done.
            database = stack.enter_context(closing(_connect("rw")))
            database.execute("BEGIN")
            if _version(database) < since:
                return []
        cursor = database.execute(sql, parameters)
        cursor.row_factory = form
        return cursor.fetchall()


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """One write, kept whole or not at all. A damaged or newer store is never written.

    Reads and writes inside the block are part of it, and no other process can come between them.
    """
    if outer := _writing.get():
        yield outer
        return
    with _reported("written"):
        store_path().parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect("rwc")) as database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("BEGIN IMMEDIATE")
            version = _version(database)
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise damaged("it fails SQLite's own check")
            if version < len(MIGRATIONS):
                _migrate(database, version)
            token = _writing.set(database)
            try:
                yield database
            finally:
                _writing.reset(token)
            database.execute("COMMIT")


def damaged(reason: object) -> StoreError:
    """The error for a store that we cannot trust."""
    return StoreError(
        f"The store {store_path()} is damaged ({reason}) and was left untouched. "
        "Restore it from a backup, or move it away to start afresh."
    )


def _connect(mode: str) -> sqlite3.Connection:
    # The empty authority keeps a Windows network path from being taken for a host.
    uri = store_path().as_uri().replace("file://", "file:////", store_path().drive[:2] == "\\\\")
    return sqlite3.connect(
        f"{uri}?mode={mode}", uri=True, timeout=BUSY_SECONDS, isolation_level=None
    )


def _version(database: sqlite3.Connection) -> int:
    """The schema version of a store that we understand; 0 for an empty one."""
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if (owner, version, tables) == (0, 0, 0) and store_path().stat().st_size != 1:
        return 0
    if owner != APPLICATION_ID or version < 1:
        raise damaged("it is not a wordsieve store")
    if version > len(MIGRATIONS):
        raise StoreError(
            f"The store {store_path()} was written by a newer wordsieve (format {version}) and "
            "was left untouched. Upgrade wordsieve to use it."
        )
    return int(version)


def _migrate(database: sqlite3.Connection, version: int) -> None:
    for migration in MIGRATIONS[version:]:
        for statement in migration:
            database.execute(statement)
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def _reported(action: str) -> Iterator[None]:
    """Turn the failures of SQLite and of the file system into advice."""
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        broken = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if code in broken and not isinstance(error, OSError):
            raise damaged(error) from None
        advice = (
            "Another program is using it; try again."
            if code == sqlite3.SQLITE_BUSY
            else "Set WORDSIEVE_HOME to a folder that you can write to."
        )
        reason = getattr(error, "strerror", None) or error
        raise StoreError(
            f"The store {store_path()} cannot be {action} ({reason}). {advice}"
        ) from None
