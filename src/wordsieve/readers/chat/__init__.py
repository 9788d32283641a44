"""The scores in a chat, each with the player who shared it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from wordsieve.readers.chat import discord_app
from wordsieve.readers.chat.layouts import SHEET, messages_of
from wordsieve.readers.chat.message import CLOCK, FORWARDED, NOBODY, Message
from wordsieve.readers.chat.parts import WHOLE_CHAT, texts_of
from wordsieve.readers.headings import Heading, game_of, scored_headings, unscored_heading
from wordsieve.readers.reading import NYT_GAME
from wordsieve.readers.squares import SQUARE, plain_squares
from wordsieve.readers.uploads import Upload
from wordsieve.words.games import GAMES

_NAMED = {game.name: game for game in GAMES}
RANKED = {game.name: game for game in GAMES if game.boards == 1 and not game.absurd}
"""The games that have a daily puzzle, and one number as its score."""

_ROW = re.compile(f"{SQUARE}{{3,}}")
_SQUARE_OR_KEYCAP = re.compile(f"{SQUARE}|\u20e3")
_QUOTED = re.compile(rf'^>(?!!)|(?:[“„«] ?|\w ")$|{CLOCK}.*: $')
"""What stands before a share that is someone else's: in a reply, a reaction or a pasted chat."""
_JOINER = "\u200d"
_LONGEST_LINE = 500


class Score(NamedTuple):
    """One player's result in one puzzle."""

    player: str
    number: int
    guesses: int
    won: bool
    hard: bool
    game: str = NYT_GAME


@dataclass
class Chat:
    """The scores in a chat, in its order, and how many shares of each other kind it has."""

    name: str
    """What messages call it."""
    layouts: list[str] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    other_games: Counter[str | None] = field(default_factory=Counter)
    """Shares of each named game that cannot be ranked, and under None, of all unknown games."""
    unsigned: int = 0
    without_grid: int = 0
    unreadable: int = 0
    """Shares, rows of a sheet and results of Discord's app with no clear day or score."""
    numbered: bool = True
    """Whether the scores have their puzzles' real numbers, and not just their order."""


def read_chat(files: Iterable[Upload]) -> Chat:
    """Every score in the files of a chat, in the archive that WhatsApp exports, or in a sheet."""
    texts = texts_of(files)
    chat = Chat(texts[0].name if len(texts) == 1 else WHOLE_CHAT)
    posts = []
    for text, name in texts:
        layout, messages = messages_of(text, name)
        if layout not in chat.layouts:
            chat.layouts.append(layout)
        for message in messages:
            if layout == SHEET:
                _count_heading(chat, message)
            elif _may_share(message.text):
                own, *forwarded = FORWARDED.split(message.text, maxsplit=1)
                if discord_app.is_results(message.sender, own):
                    posts.append(message._replace(text=own))
                else:
                    _count_shares(chat, _tidy(message.sender), own)
                for passed_on in forwarded:
                    _count_shares(chat, NOBODY, passed_on)
    if posts:
        _count_results(chat, posts)
    return chat


def _may_share(text: str) -> bool:
    """A quick test that most chatter fails."""
    if "/6" in text or "_square:" in text:
        return True
    return not text.isascii() and bool(_SQUARE_OR_KEYCAP.search(text))


def _count_results(chat: Chat, posts: Sequence[Message]) -> None:
    """Count the daily results of Discord's app."""
    shared = [score.number for score in chat.scores if score.game == NYT_GAME]
    days = discord_app.days_of(posts, shared)
    if not shared and not any(days):
        # With no other score to line up with, the standings are the same from any first day.
        days[0], chat.numbered = 1, False
    for result in discord_app.as_headings(posts, days):
        _count_heading(chat, result)


def _count_shares(chat: Chat, player: str, text: str) -> None:
    for share in _shares(text):
        _count(chat, player, *share)


@lru_cache(maxsize=256)
def _tidy(name: str) -> str:
    """A name without control characters, or the tilde that marks one from outside the contacts."""
    shown = "".join(x for x in " ".join(name.split()) if x.isprintable() or x == _JOINER)
    return unicodedata.normalize("NFC", shown).removeprefix("~").strip()


def _shares(message: str) -> Iterator[tuple[Heading | None, list[str], str]]:
    """Each game in a message: its heading, its rows of squares, and all its text."""
    heading, rows, lines = None, list[str](), list[str]()
    for line, more, has_text in map(_line, filter(None, message.split("\n"))):
        if has_text and (found := _heading(line, bool(rows))):
            if heading or rows:
                yield heading, rows, "\n".join(lines)
            heading, rows, lines = found, [], []
        # A grid of another width belongs to another game, whatever its heading looks like.
        if rows and more and len(more[0]) != len(rows[0]):
            yield heading, rows, "\n".join(lines)
            heading, rows, lines = None, [], []
        rows += more
        lines.append(line)
    if heading or rows:
        yield heading, rows, "\n".join(lines)


@lru_cache(maxsize=1024)
def _line(text: str) -> tuple[str, tuple[str, ...], bool]:
    """A line made plain, its rows of squares, and whether it holds anything else."""
    if text.isascii() and ":" not in text:
        return text[:_LONGEST_LINE].strip(), (), True
    plain = plain_squares(text)[:_LONGEST_LINE].strip()
    rows = tuple(_ROW.findall(plain))
    return plain, rows, rows != (plain,)


@lru_cache(maxsize=1024)
def _heading(line: str, after_grid: bool) -> Heading | None:
    """A score with no number or game, such as "wordsieve 4/6", can only end the game above it."""
    scored = scored_headings(line)
    for found in scored:
        if found.number is not None:
            return found
    heading = next((found for found in scored if found.game), None) or unscored_heading(line)
    if heading and heading.game in _NAMED and (heading.guesses or heading.boards > 1):
        return heading
    return (heading or next(iter(scored), None)) if after_grid else None


def _count_heading(chat: Chat, message: Message) -> None:
    """Count a score that comes with no grid."""
    match scored_headings(message.text):
        case [Heading(str(game), int(number), int(guesses), won, hard)] if game in RANKED:
            if player := _tidy(message.sender):
                chat.scores.append(Score(player, number, guesses, won, hard, game))
            else:
                chat.unsigned += 1
        case _:
            chat.unreadable += 1


def _count(chat: Chat, player: str, heading: Heading | None, rows: list[str], text: str) -> None:
    name = game_of(heading, text) if heading else None
    if heading is None or name not in _NAMED:
        # A lone row of squares with no heading is only chatter.
        if len(rows) > 1 or (rows and heading):
            chat.other_games[None] += 1
    elif name not in RANKED:
        chat.other_games[name] += 1
    elif not rows:
        chat.without_grid += heading.guesses is not None
    elif len(rows[0]) not in RANKED[name].lengths or not 1 <= (heading.guesses or 0) <= 6:
        chat.other_games[None] += 1
    elif heading.number is None:
        chat.unreadable += 1
    elif player == NOBODY or (heading.start and _QUOTED.search(text[: heading.start])):
        chat.unsigned += 1
    else:
        guesses = heading.guesses or len(rows)
        chat.scores.append(Score(player, heading.number, guesses, heading.won, heading.hard, name))
