"""A backup of all that a player keeps, to restore here or on another device."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from wordsieve.errors import ReadError
from wordsieve.readers.files import decode
from wordsieve.store import backup
from wordsieve.wording import count

FORMAT, VERSION = "wordsieve-backup", 3
"""Version 2 lacks each game's `game`, `mended`, `par` and `costs`. Version 1 also lacks its
`luck`, `solver` and `patterns`."""


def save() -> str:
    """The text of a backup: games, added lists and past answers. The page adds its `settings`."""
    return _compact({"format": FORMAT, "version": VERSION, "store": backup.exported()})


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
    """Add what a backup has and the store lacks. Restoring it again adds nothing."""
    document = _document(content)
    settings = document.get("settings", {})
    if not isinstance(settings, dict) or not all(isinstance(v, str) for v in settings.values()):
        raise ReadError("The backup is damaged, so nothing was restored.")
    added, renamed, on_totals = backup.merge(document.get("store"))
    notes = [
        f"There was another list called '{old}', so the backup's is now '{new}'."
        for old, new in renamed.items()
    ]
    notes += on_totals
    if added["totals"]:
        notes.append(f"Its imported totals added {count(added['totals'], 'game')}.")
    if added["filled_in"]:
        notes.append(f"The backup knew more of {count(added['filled_in'], 'game')} that you had.")
    if renamed:
        settings = {name: _renamed(name, text, renamed) for name, text in settings.items()}
    answers = added["past_answers"] + added["undated_answers"]
    return Restored(
        added["games"], added["open_games"], added["lists"], answers, settings, (*notes,)
    )


def _renamed(name: str, text: str, lists: dict[str, str]) -> str:
    """One of the page's settings, pointing at each list by the name that it now has."""

    def chosen(rules: dict[str, Any]) -> dict[str, Any]:
        return {key: lists.get(v, v) if key == "list" else v for key, v in rules.items()}

    def opener_slot(slot: str) -> str:
        old, length = slot.split()
        return f"{lists.get(old, old)} {length}"

    try:
        value = json.loads(text)
        match name.removeprefix("wordsieve."):
            case "rules":
                value = chosen(value)
            case "games":
                value = {_compact(chosen(json.loads(slot))): game for slot, game in value.items()}
            case "openers":
                value = {opener_slot(slot): words for slot, words in value.items()}
            case "board":
                value["query"] = urlencode(chosen(dict(parse_qsl(value["query"]))))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return text  # The page passes over a setting that makes no sense.
    return _compact(value)


def _compact(value: object) -> str:
    """JSON as a browser writes it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _document(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(decode(content, "The backup"))
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReadError("That is not a wordsieve backup, or it is cut short.")
    if str(document.get("version")) not in ("1", "2", "3"):
        raise ReadError("That backup is from a newer wordsieve. Update this one to restore it.")
    return document
