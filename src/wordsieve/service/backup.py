"""A backup of all that a player keeps, to restore here or on another device."""

import json
from dataclasses import dataclass
from typing import Any

from wordsieve.errors import ReadError
from wordsieve.readers.files import decode
from wordsieve.store import backup

FORMAT, VERSION = "wordsieve-backup", 1


def save() -> str:
    """The text of a backup: games, added lists and past answers. The page adds its `settings`."""
    document = {"format": FORMAT, "version": VERSION, "store": backup.exported()}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Restored:
    """How much was new, and the page's settings as the backup had them."""

    games: int
    open_games: int
    lists: int
    past_answers: int
    settings: dict[str, str]
    notes: tuple[str, ...]


def restore(content: bytes) -> Restored:
    """Add what a backup has and the store lacks. Nothing is removed, and twice is as once."""
    document = _document(content)
    settings = document.get("settings", {})
    if not isinstance(settings, dict) or not all(isinstance(v, str) for v in settings.values()):
        raise ReadError("The backup is damaged, so nothing was restored.")
    added, renamed = backup.merge(document.get("store"))
    notes = (
        f"There was another list called '{old}', so the backup's is now '{new}'."
        for old, new in renamed.items()
    )
    answers = added["past_answers"] + added["undated_answers"]
    return Restored(
        added["games"], added["open_games"], added["lists"], answers, settings, (*notes,)
    )


def _document(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(decode(content, "The backup"))
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReadError("That is not a wordsieve backup, or it is cut short.")
    if document.get("version") not in (VERSION, str(VERSION)):
        raise ReadError("That backup is from a newer wordsieve. Update this one to restore it.")
    return document
