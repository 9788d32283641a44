"""The Wordle scores in a chat, each with the player who shared it."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wordsieve.errors import ReadError
from wordsieve.readers.chat import discord_app
from wordsieve.readers.chat.layouts import SHEET, messages_of
from wordsieve.readers.chat.message import CLOCK, NOBODY, Message
from wordsieve.readers.files import decode
from wordsieve.readers.headings import Heading, game_of, scored_headings, unscored_heading
from wordsieve.readers.limits import MAX_CHAT_LINES, MAX_FILE_BYTES, check_limit
from wordsieve.readers.reading import NYT_GAME
from wordsieve.readers.squares import SQUARE, plain_squares
from wordsieve.readers.workbook import is_workbook, read_sheets

_ROW = re.compile(f"{SQUARE}{{3,}}")
_QUOTED = re.compile(rf"^>(?!!)|[“„«]$|{CLOCK}.*: $")
"""What stands before a share that is someone else's: in a reply, a reaction or a pasted chat."""
_DIRECTION_MARK = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_JOINER = "\u200d"
_LONGEST_LINE = 500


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

    layout: str
    scores: list[Score] = field(default_factory=list)
    other_games: int = 0
    unsigned: int = 0
    without_grid: int = 0
    unreadable: int = 0
    """Rows of a sheet, and results of Discord's app, with no clear day or score."""


def read_chat(data: bytes, name: str) -> Chat:
    """Every score in a chat, in the archive that WhatsApp exports, or in a sheet."""
    if is_workbook(data):
        text = "".join(read_sheets(data, name).values())
    else:
        text = decode(_unpacked(data, name), name)
    check_limit(text.count("\n"), MAX_CHAT_LINES, "lines", name)
    text = _DIRECTION_MARK.sub("", text).replace("\u202f", " ").replace("\u00a0", " ")
    layout, messages = messages_of(text, name)
    chat, posts = Chat(layout), []
    for message in messages:
        if layout == SHEET:
            _count_heading(chat, message)
        elif not _may_share(message.text):
            continue
        elif discord_app.is_results(message):
            posts.append(message)
        else:
            lines = plain_squares(message.text).split("\n")
            for share in _shares([line[:_LONGEST_LINE].strip() for line in lines if line]):
                _count(chat, _tidy(message.sender), *share)
    for result in discord_app.as_headings(posts, [score.number for score in chat.scores]):
        _count_heading(chat, result)
    return chat


def _may_share(text: str) -> bool:
    """A quick test that most chatter fails."""
    return "/6" in text or "_square:" in text or not text.isascii()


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


@lru_cache(maxsize=256)
def _tidy(name: str) -> str:
    """A name without control characters, or the tilde that marks one from outside the contacts."""
    shown = "".join(x for x in " ".join(name.split()) if x.isprintable() or x == _JOINER)
    return unicodedata.normalize("NFC", shown).removeprefix("~").strip()


def _shares(message: Sequence[str]) -> Iterator[tuple[Heading | None, list[str], str]]:
    """Each game in a message: its heading, its rows of squares, and all its text."""
    heading, rows, start = None, list[str](), 0
    for at, line in enumerate(message):
        more = _ROW.findall(line)
        if more != [line] and (found := _heading(line, bool(rows))):
            if heading or rows:
                yield heading, rows, "\n".join(message[start:at])
            heading, rows, start = found, [], at
        # A grid of another width belongs to another game, whatever its heading looks like.
        if rows and more and len(more[0]) != len(rows[0]):
            yield heading, rows, "\n".join(message[start:at])
            heading, rows, start = None, [], at
        rows += more
    if heading or rows:
        yield heading, rows, "\n".join(message[start:])


@lru_cache(maxsize=1024)
def _heading(line: str, after_grid: bool) -> Heading | None:
    """A score with no number, such as our own "wordsieve 4/6", can only end the game above it."""
    scored = scored_headings(line)
    if numbered := [found for found in scored if found.number is not None]:
        return numbered[0]
    return (unscored_heading(line) or next(iter(scored), None)) if after_grid else None


def _count_heading(chat: Chat, message: Message) -> None:
    """Count a score that comes with no grid."""
    match scored_headings(message.text):
        case [Heading(number=int(number), guesses=int(guesses), won=won, hard=hard)]:
            if player := _tidy(message.sender):
                chat.scores.append(Score(player, number, guesses, won, hard))
            else:
                chat.unsigned += 1
        case _:
            chat.unreadable += 1


def _count(chat: Chat, player: str, heading: Heading | None, rows: list[str], text: str) -> None:
    grid = [row for row in rows if len(row) == 5]
    if heading is None or heading.number is None or game_of(heading, text) != NYT_GAME:
        # A lone row of squares with no heading is only chatter.
        if len(rows) > 1 or (rows and heading):
            chat.other_games += 1
    elif not rows:
        chat.without_grid += heading.guesses is not None
    elif not grid or not 1 <= (heading.guesses or 0) <= 6:
        chat.other_games += 1
    elif player == NOBODY or _QUOTED.search(text[: heading.start]):
        chat.unsigned += 1
    else:
        guesses = heading.guesses or len(grid)
        chat.scores.append(Score(player, heading.number, guesses, heading.won, heading.hard))
