"""The past NYT answers that the user has imported or fetched."""

from collections.abc import Iterable, Mapping
from typing import Literal

from wordsieve.store.database import damaged, query, transaction


def stored_answers() -> dict[int, str]:
    """Each stored answer, by puzzle number."""
    answers = dict(query("SELECT number, word FROM past_answers ORDER BY number"))
    if not all(isinstance(word, str) and 0 <= n < 100_000 for n, word in answers.items()):
        raise damaged("a past answer in it makes no sense")
    return answers


def stored_undated() -> dict[str, int]:
    """Each answer that came without a day, and the last puzzle that it can belong to."""
    answers = dict(query("SELECT word, latest FROM undated_answers ORDER BY word", since=2))
    if not all(isinstance(word, str) and isinstance(n, int) for word, n in answers.items()):
        raise damaged("a past answer in it makes no sense")
    return answers


def store_answers(
    answers: Mapping[int, str],
    source: Literal["import", "nyt"],
    undated: Iterable[tuple[str, int]] = (),
) -> None:
    """Keep these answers, in place of any others with the same numbers."""
    with transaction() as database:
        database.executemany(
            "INSERT INTO past_answers VALUES (?1, ?2, ?3) ON CONFLICT (number) "
            "DO UPDATE SET word = ?2, source = ?3 WHERE word != ?2",
            ((number, word, source) for number, word in answers.items()),
        )
        database.executemany("INSERT OR IGNORE INTO undated_answers VALUES (?, ?)", undated)


def delete_answers(*, fetched: bool) -> int:
    """Forget the imported answers, and perhaps the fetched ones. Returns how many went."""
    if not stored_answers() and not stored_undated():
        return 0
    with transaction() as database:
        dated = database.execute("DELETE FROM past_answers WHERE source = 'import' OR ?", [fetched])
        return dated.rowcount + database.execute("DELETE FROM undated_answers").rowcount
