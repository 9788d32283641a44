"""The Wordle scores in a chat: WhatsApp's exports, or text pasted from any program."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wordsieve.errors import ReadError
from wordsieve.readers.files import decode
from wordsieve.readers.headings import Heading, game_of, scored_headings, unscored_heading
from wordsieve.readers.limits import MAX_CHAT_LINES, MAX_FILE_BYTES, check_limit
from wordsieve.readers.reading import NYT_GAME
from wordsieve.readers.squares import SQUARE, plain_squares

_DATE = r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
_TIME = r"(?:[^\s\d]{2,8} ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?| [^\s\d-]{2,12})?"
_MOMENT = rf"(?:{_DATE},? (?:à |um )?{_TIME}|{_TIME},? {_DATE})"
# Android writes "date, time - Name: text", and iPhone "[date, time] Name: text".
_STAMPED = re.compile(
    rf"(?:\[{_MOMENT}\]|{_MOMENT} [-–]|{_MOMENT}:) (?:(.{{1,80}}?):(?: |$))?", re.I
)
# Discord, Slack and Telegram put the name and the time on a line of their own.
_SIGNED = re.compile(
    rf"(.{{1,80}}?)(?: —|,| -)? +\[?(?:(?:today|yesterday) at |{_DATE},? )?"
    r"\d\d?:\d\d(?: ?[ap]m)?\]?:?$",
    re.I,
)
_NAMED = re.compile(r"(?:\[[\d:./, apm-]{4,30}\] ?)?([^:]{1,40}):(?: |$)", re.I)
_ROW = re.compile(f"{SQUARE}{{3,}}")
_LONGEST_LINE = 500
_LONGEST_NAME = 40


class Score(NamedTuple):
    """One player's result in one of NYT's puzzles."""

    player: str
    number: int
    guesses: int
    won: bool
    hard: bool


@dataclass
class Chat:
    """The scores in a chat, in its order, and how many shares of each other kind it has."""

    scores: list[Score] = field(default_factory=list)
    other_games: int = 0
    unsigned: int = 0
    without_grid: int = 0


def read_chat(data: bytes, name: str) -> Chat:
    """Every shared score in a chat's text, or in the archive that WhatsApp exports."""
    text = decode(_unpacked(data, name), name)
    check_limit(text.count("\n"), MAX_CHAT_LINES, "lines", name)
    text = plain_squares(text).replace("\u202f", " ").replace("\u00a0", " ")
    lines = [line[:_LONGEST_LINE].strip() for line in text.split("\n") if line]
    chat = Chat()
    for player, message in _messages(lines):
        for heading, rows, around in _shares(message):
            _count(chat, player, heading, rows, around)
    return chat


def _unpacked(data: bytes, name: str) -> bytes:
    if not data.startswith(b"PK\x03\x04"):
        return data
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            texts = [part for part in archive.infolist() if part.filename.endswith(".txt")]
            chats = [part for part in texts if "chat" in part.filename.lower()] or texts
            with archive.open(max(chats, key=lambda part: part.file_size)) as file:
                return file.read(MAX_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, OSError, EOFError):
        raise ReadError(f"{name} is an archive with no chat to read. Give a text file.") from None


def _messages(lines: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each message's sender, or "" if it has none, and its lines."""
    stamped = any(map(_STAMPED.match, lines[:200]))
    signed = not stamped and any(map(_SIGNED.match, lines[:3]))
    player, message = "", list[str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if stamped or signed:
            found = (_STAMPED if stamped else _SIGNED).match(line)
            start = (found[1] or "", line[found.end() :]) if found else None
        else:
            start = _pasted_start(line, following)
        if start is None:
            message.append(line)
        else:
            yield player, message
            player, message = _tidy(start[0]), [start[1]]
    yield player, message


def _pasted_start(line: str, following: str) -> tuple[str, str] | None:
    """The sender and the text, if a line starts a message: "Ann: ...", or a name above a score."""
    named = _NAMED.match(line)
    if headings := scored_headings(line):
        start = headings[0].start
        if named and named.end() <= start:
            return named[1], line[named.end() :]
        return (line[: start - 3], line[start:]) if line[:start].endswith(" - ") else None
    if named and not _ROW.search(named[1]):
        return named[1], line[named.end() :]
    above_score = any(heading.start == 0 for heading in scored_headings(following))
    is_name = len(line) <= _LONGEST_NAME and len(line.split()) <= 4 and not _ROW.search(line)
    return (line, "") if above_score and is_name and line[-1:] not in "!?" else None


@lru_cache(maxsize=256)
def _tidy(name: str) -> str:
    """A name without control characters, or the tilde that marks one from outside the contacts."""
    return " ".join("".join(filter(str.isprintable, name)).removeprefix("~").split())


def _shares(message: Sequence[str]) -> Iterator[tuple[Heading | None, list[str], str]]:
    """Each game in a message: its heading, its rows of squares, and all its text."""
    heading, rows, start = None, list[str](), 0
    for at, line in enumerate(message):
        if found := None if _ROW.fullmatch(line) else _heading(line, bool(rows)):
            if heading or rows:
                yield heading, rows, "\n".join(message[start:at])
            heading, rows, start = found, [], at
        more = _ROW.findall(line)
        # A grid of another width belongs to another game, whatever its heading looks like.
        if rows and more and len(more[0]) != len(rows[0]):
            yield heading, rows, "\n".join(message[start:at])
            heading, rows, start = None, [], at
        rows += more
    if heading or rows:
        yield heading, rows, "\n".join(message[start:])


def _heading(line: str, after_grid: bool) -> Heading | None:
    numbered = (found for found in scored_headings(line) if found.number is not None)
    return next(numbered, None) or (unscored_heading(line) if after_grid else None)


def _count(chat: Chat, player: str, heading: Heading | None, rows: list[str], text: str) -> None:
    grid = [row for row in rows if len(row) == 5]
    if heading is None or heading.number is None or game_of(heading, text) != NYT_GAME:
        chat.other_games += len(rows) > (heading is None)
    elif not rows:
        chat.without_grid += heading.guesses is not None
    elif not grid or not 1 <= (heading.guesses or 0) <= 6:
        chat.other_games += 1
    elif not player:
        chat.unsigned += 1
    else:
        guesses = heading.guesses or len(grid)
        chat.scores.append(Score(player, heading.number, guesses, heading.won, heading.hard))
