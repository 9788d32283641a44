"""The past NYT answers that the user has imported or fetched."""

from collections.abc import Mapping
from typing import Literal

from wordsieve.store.database import damaged, query, transaction


def stored_answers() -> dict[int, str]:
    """Each stored answer, by puzzle number."""
    answers = dict(query("SELECT number, word FROM past_answers ORDER BY number"))
    if not all(isinstance(word, str) and 0 <= n < 100_000 for n, word in answers.items()):
        raise damaged("a past answer in it makes no sense")
    return answers


def store_answers(answers: Mapping[int, str], source: Literal["import", "nyt"]) -> None:
    """Keep these answers, in place of any with the same numbers."""
    with transaction() as database:
        database.executemany(
            "INSERT OR REPLACE INTO past_answers (number, word, source) VALUES (?, ?, ?)",
            ((number, word, source) for number, word in answers.items()),
        )
