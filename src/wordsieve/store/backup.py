"""The whole store as plain data, and merging such data in without losing what is there."""

import datetime
import math
import sqlite3
from dataclasses import replace
from typing import Any, TypeAlias

from wordsieve.errors import ReadError, StoreError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.store.database import query, records, transaction
from wordsieve.store.games import flat, game_of
from wordsieve.store.merging import merge_games
from wordsieve.store.open_games import open_game_of
from wordsieve.store.past_answers import stored_answers, stored_undated
from wordsieve.store.totals import merge_totals, totals_of
from wordsieve.words.alphabet import Alphabet

Tables: TypeAlias = dict[str, list[dict[str, Any]]]

_TABLES = ("games", "open_games", "past_answers", "undated_answers", "totals", "lists")
_TYPES = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


def exported() -> Tables:
    """Every table's rows. A list holds its own `words`, each with its weight or null."""
    tables = {}
    for table in _TABLES:
        held = query("SELECT name FROM pragma_table_info(?)", [table])
        tables[table] = records(f"SELECT * FROM {table}") if held else []
    tables["games"] = [flat(game_of(row)) for row in tables["games"]]
    for entry in tables["lists"]:
        sql = "SELECT word, weight FROM list_words WHERE list_id = ?"
        entry["words"] = dict(query(sql, [entry.pop("id")]))
    return tables


def merge(tables: Any) -> tuple[dict[str, int], dict[str, str], list[str]]:
    """Add all that the store lacks, or nothing.

    Returns how many rows were new in each table, the lists that were renamed, and notes.
    """
    with transaction() as database:
        try:
            added, renamed = {}, dict[str, str]()
            added["lists"] = sum(_add_list(database, e, renamed) for e in tables["lists"])
            games = (game_of(_typed(database, "games", flat(game_of(r)))) for r in tables["games"])
            moved = [replace(g, list_name=renamed.get(g.list_name, g.list_name)) for g in games]
            added["games"], added["filled_in"] = merge_games(moved)
            rows = (_typed(database, "totals", row) for row in tables["totals"])
            added["totals"], notes = merge_totals([totals_of(**row) for row in rows])
            for table in ("open_games", "past_answers", "undated_answers"):
                added[table] = sum(_add(database, table, row, renamed) for row in tables[table])
            stored_answers()
            stored_undated()
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, StoreError):
            raise ReadError("The backup is damaged, so nothing was restored.") from None
        database.execute("DELETE FROM open_games WHERE id IN (SELECT id FROM games)")
    return added, renamed, notes


def _add(database: sqlite3.Connection, table: str, row: Any, renamed: dict[str, str]) -> int:
    """Add a row, if the code that reads the store can build its object."""
    row = _typed(database, table, {"game": ""} | row)  # Earlier versions name no game.
    if table == "open_games":  # Of two copies of a game, the one played further stays.
        open_game_of(row)
        row["list_name"] = renamed.get(row["list_name"], row["list_name"])
        sql = "DELETE FROM open_games WHERE id = :id AND length(guesses) < length(:guesses)"
        database.execute(sql, row)
    marks = ", ".join(f":{column}" for column in row)
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    try:
        return database.execute(sql, row).rowcount
    except sqlite3.IntegrityError:
        raise ValueError from None


def _typed(database: sqlite3.Connection, table: str, given: Any) -> dict[str, Any]:
    """A row with just the table's columns, each of its type."""
    row = {}
    columns = database.execute(
        'SELECT name, type, "notnull" + pk FROM pragma_table_info(?)', [table]
    )
    for name, kind, required in columns.fetchall():
        if (table, name) not in (("games", "serial"), ("lists", "id")):
            value = row[name] = given[name]
            if type(value) not in _TYPES[kind] and (required or value is not None):
                raise TypeError
    return row


def _add_list(database: sqlite3.Connection, entry: Any, renamed: dict[str, str]) -> int:
    """A list whose name is taken by other words gets a number after it."""
    row, words = _typed(database, "lists", entry), entry["words"]
    datetime.datetime.fromisoformat(row["added"])
    alphabet, weights = Alphabet(row["lang"]), [w for w in words.values() if w is not None]
    if not weights or not all(0 < weight < math.inf for weight in weights):
        raise ValueError
    if not all(len(word) in LENGTHS and alphabet.fold(word) == word for word in words):
        raise ValueError
    sql = "SELECT word, weight FROM list_words JOIN lists ON id = list_id WHERE name = ?"
    name, copy = row["name"], 1
    while (held := dict(database.execute(sql, [name]))) and held != words:
        copy += 1
        name = renamed[row["name"]] = f"{row['name']}-{copy}"
    if held:
        return 0
    values = name, row["lang"], row["added"]
    list_id = database.execute("INSERT INTO lists VALUES (NULL, ?, ?, ?)", values).lastrowid
    database.executemany(
        "INSERT INTO list_words VALUES (?, ?, ?, ?)",
        ((list_id, len(word), word, weight) for word, weight in words.items()),
    )
    return 1
