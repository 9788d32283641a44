"""Layouts in JSON, HTML and CSV, where each message has a field for its sender."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from html.parser import HTMLParser
from itertools import islice
from typing import Any
from unicodedata import normalize

from wordsieve.errors import ReadError
from wordsieve.readers.chat.message import NOBODY, Message
from wordsieve.readers.dates import puzzle_numbers
from wordsieve.readers.documents import whole_json
from wordsieve.readers.headings import game_called
from wordsieve.readers.reading import NYT_GAME
from wordsieve.readers.table import TableLine, heading_words, unquoted

JSON = re.compile(r'\s*(?:```json\s*)?(?:\[\s*)?\{\s*"')
HTML = re.compile(r"\s*<(?:!doctype|html|head|body|div|\?xml)\b", re.I)
_LINE = re.compile(r".*\n|.+")


def _records(text: str, key: str) -> list[dict[str, Any]]:
    """The messages of a JSON export, if they have this key."""
    if not (JSON.match(text) and f'"{key}"' in text):
        return []
    match whole_json(text, "The chat"):
        case {"messages": list(messages)}:
            records = [message for message in messages if isinstance(message, dict)]
            return records if any(key in record for record in records) else []
    return []


def _field(record: Any, *keys: str) -> str:
    """The text under the first of these keys that has any."""
    values = map(record.get, keys) if isinstance(record, dict) else ()
    return next((value for value in values if value and isinstance(value, str)), "")


def telegram_json(text: str) -> Iterator[Message]:
    """Telegram's `result.json`. A text with links or spoilers is a list of pieces."""
    accounts: dict[str, list[str]] = defaultdict(list)
    for record in _records(text, "from"):
        name, account = _field(record, "from"), _field(record, "from_id")
        if record.get("forwarded_from", name) != name:
            name = NOBODY
        if name and account:
            if account not in accounts[name]:
                accounts[name].append(account)
            if namesakes := accounts[name].index(account):
                name = f"{name} ({namesakes + 1})"
        said = record.get("text")
        pieces = said if isinstance(said, list) else [said]
        texts = (piece if isinstance(piece, str) else _field(piece, "text") for piece in pieces)
        yield Message(name, _field(record, "date"), "".join(texts))


def messenger_json(text: str) -> Iterator[Message]:
    """Meta's export, which has the newest message first. An encrypted chat has other keys."""
    for record in reversed(_records(text, "sender_name")):
        name, said = _field(record, "sender_name"), _field(record, "content")
        yield Message(_unescaped(name), _field(record, "timestamp_ms"), _unescaped(said))
    for record in _records(text, "senderName"):
        name, said = _field(record, "senderName"), _field(record, "text")
        yield Message(name, _field(record, "timestamp"), said)


def _unescaped(text: str) -> str:
    """Meta escapes each byte of UTF-8 as if it were a character."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


def discord_json(text: str) -> Iterator[Message]:
    """DiscordChatExporter's JSON."""
    for record in _records(text, "author"):
        name = _field(record.get("author"), "nickname", "name")
        said = _with_names(_field(record, "content"), record.get("mentions"))
        if passed_on := _field(record.get("forwardedMessage"), "content"):
            said += f"\n{{Forwarded Message}}\n{passed_on}"
        yield Message(name, _field(record, "timestamp"), said)


def _with_names(said: str, mentions: object) -> str:
    """An export without Markdown spells a mention as <@1234>, and lists who that is."""
    if "<@" not in said or not isinstance(mentions, list):
        return said
    names = {_field(user, "id"): f"@{_field(user, 'nickname', 'name')}" for user in mentions}
    return re.sub(r"<@!?(\d+)>", lambda found: names.get(found[1], found[0]), said)


class _TelegramPage(HTMLParser):
    """A message that is "joined" to the one above has no name. A forwarded one has two."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[Message] = []
        self._open: list[list[str]] = [[]]
        """The classes of each open div or span."""
        self._sender = self._time = ""
        self._text: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.handle_data("\n")
        elif tag in ("div", "span"):
            attributes = dict(attrs)
            classes = (attributes.get("class") or "").split()
            self._open.append(classes)
            if "default" in classes and "joined" not in classes:
                self._sender = NOBODY
            elif "date" in classes:
                self._time = attributes.get("title") or ""

    def handle_data(self, data: str) -> None:
        if self._within("text"):
            self._text.append(data)
        elif "from_name" in self._open[-1] and not self._within("forwarded"):
            self._sender += data

    def handle_endtag(self, tag: str) -> None:
        if tag in ("div", "span") and len(self._open) > 1 and "text" in self._open.pop():
            sender = NOBODY if self._within("forwarded") else self._sender
            self.messages.append(Message(sender, self._time, "".join(self._text)))
            self._text = []

    def _within(self, name: str) -> bool:
        return any(name in classes for classes in self._open[-8:])


def is_telegram_html(text: str) -> bool:
    """Whether this is a page of Telegram's export. The last one may hold no player's message."""
    return bool(HTML.match(text)) and ("from_name" in text or 'class="pagination' in text)


def telegram_html(text: str) -> Iterator[Message]:
    """Telegram's `messages.html`."""
    if is_telegram_html(text):
        page = _TelegramPage()
        page.feed(text)
        yield from page.messages


def _rows(
    text: str, columns: Mapping[str, list[str]], needed: set[str]
) -> Iterator[dict[str, str]]:
    """The rows below a header that has the needed columns."""
    for line in islice(_LINE.finditer(text[:5000]), 12):
        for delimiter in ",;\t":
            places = _places(line[0].split(delimiter), columns)
            if needed <= places.keys() and not re.search(r"\d[:/]\d", line[0]):
                for row in _lines(text, line.end(), delimiter):
                    yield {column: unquoted(row.cell(at)) for column, at in places.items()}
                return


def _places(header: list[str], columns: Mapping[str, list[str]]) -> dict[str, int]:
    """The place of each column: the first cell that has the best of its possible headings."""
    free = {at: words for at, words in enumerate(map(heading_words, header)) if "id" not in words}
    places = {}
    for column, headings in columns.items():
        if fitting := [at for heading in headings for at in free if heading in free[at]]:
            places[column] = fitting[0]
            del free[fitting[0]]
    return places


def _lines(text: str, start: int, delimiter: str) -> Iterator[TableLine]:
    lines = (found[0] for found in _LINE.finditer(text, start))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        yield from (TableLine(reader.line_num, cells) for cells in reader if any(cells))
    except csv.Error:
        raise ReadError("The table has a quotation mark that is never closed.") from None


def discord_csv(text: str) -> Iterator[Message]:
    """DiscordChatExporter's CSV."""
    columns = {"sender": ["author"], "text": ["content"], "time": ["date"]}
    for row in _rows(text, columns, {"sender", "text"}):
        yield Message(row["sender"], row.get("time", ""), row["text"])


_SHEET = {
    "guesses": ["guesses", "tries", "attempts", "score", "result"],
    "player": ["player", "name", "who", "person", "user", "username"],
    "date": ["date"],
    "puzzle": ["puzzle", "number", "#", "no", "wordle", "day"],
    "game": ["game"],
    "won": ["solved", "won", "win"],
}
_PUZZLE = re.compile(r"(?:wordle )?#?(\d[,.'’ ]?\d{3}|\d{1,3})(?:[.,]0{1,2})?", re.I)
_GUESSES = re.compile(r"(?:([1-6])(?:[.,]0+)?|7|x|fail(?:ed)?|lost)(?:/6)?(\*?)", re.I)


def sheet(text: str) -> Iterator[Message]:
    """A group's own table of player, guesses, and puzzle or date. Each row becomes a heading."""
    table = _rows(text, _SHEET, {"player", "guesses"})
    rows = [row for row in table if row["guesses"] and row.keys() & {"puzzle", "game", "date"}]
    written = [_PUZZLE.fullmatch(row.get("puzzle", row.get("game", ""))) for row in rows]
    numbers = [int(re.sub(r"\D", "", found[1])) if found else None for found in written]
    dates = [row.get("date") or row.get("puzzle", "") for row in rows]
    dated = puzzle_numbers(dates, near=[number for number in numbers if number is not None])
    spellings: dict[str, str] = {}  # These names are typed, now as Ann and now as ann.
    for row, number, of_date in zip(rows, numbers, dated, strict=True):
        game = _game(row)
        # Only Wordle's number follows from a date.
        puzzle = of_date if number is None and game == NYT_GAME else number
        player = spellings.setdefault(normalize("NFKC", row["player"]).casefold(), row["player"])
        yield Message(player, row.get("date", ""), _heading(row, game, puzzle))


def _game(row: Mapping[str, str]) -> str:
    """The game of a row. A column headed "Game" may hold only a puzzle's number."""
    return game_called(row.get("game", "").strip("0123456789#,.'’ ") or NYT_GAME)


def _heading(row: Mapping[str, str], game: str, puzzle: int | None) -> str:
    """A row as the first line of a share; empty if it is unclear."""
    score = _GUESSES.fullmatch(row["guesses"])
    if not score or puzzle is None or not game.isalpha():
        return ""
    lost = not score[1] or row.get("won", "").lower() in ("no", "n", "false", "0")
    return f"{game} {puzzle} {'X' if lost else score[1]}/6{score[2]}"
