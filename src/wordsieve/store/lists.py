"""The word lists that the user has added."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from wordsieve import clock
from wordsieve.errors import WordListError
from wordsieve.settings import setting
from wordsieve.store.database import query, timestamp, transaction


class StoredList(NamedTuple):
    """An added list. One that replaces it never compares equal, so it can key a cache."""

    id: int
    name: str
    lang: str | None
    added: str


def stored_lists() -> dict[str, StoredList]:
    """Every added list, by name."""
    rows = query("SELECT id, name, lang, added FROM lists ORDER BY name")
    return {entry.name: entry for entry in map(StoredList._make, rows)}


def stored_sizes(entry: StoredList) -> dict[int, tuple[int, int]]:
    """For each word length, how many answers and how many legal guesses the list has."""
    rows = query(
        "SELECT length, count(weight), count(*) FROM list_words WHERE list_id = ? GROUP BY length",
        (entry.id,),
    )
    return {length: (answers, guesses) for length, answers, guesses in rows if answers}


def stored_words(entry: StoredList, length: int) -> dict[str, float | None]:
    """Each word of one length with its weight, which is None if it is never the answer."""
    sql = "SELECT word, weight FROM list_words WHERE list_id = ? AND length = ?"
    return dict(query(sql, (entry.id, length)))


def store_list(
    name: str, lang: str | None, words: Mapping[str, float | None], *, replace: bool
) -> None:
    """Keep a list whole, in the form that `stored_words` gives back."""
    with transaction() as database:
        if _delete(database, name) and not replace:
            raise WordListError(
                f"There is already a list '{name}'. "
                f"Choose another name, or use {setting('replace')}.",
                setting="replace",
            )
        list_id = database.execute(
            "INSERT INTO lists (name, lang, added) VALUES (?, ?, ?)",
            (name, lang, timestamp(clock.now())),
        ).lastrowid
        database.executemany(
            "INSERT INTO list_words (list_id, length, word, weight) VALUES (?, ?, ?, ?)",
            ((list_id, len(word), word, words[word]) for word in sorted(words)),
        )


def delete_list(name: str) -> None:
    """Forget a list and its words."""
    with transaction() as database:
        _delete(database, name)


def _delete(database: sqlite3.Connection, name: str) -> bool:
    """Whether there was such a list. Its unfinished games go too, as their words have."""
    database.execute("DELETE FROM open_games WHERE list_name = ?", (name,))
    return bool(database.execute("DELETE FROM lists WHERE name = ?", (name,)).rowcount)
