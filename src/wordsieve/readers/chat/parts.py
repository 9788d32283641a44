"""The texts of a chat, which may come in an archive or in several files."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsieve.errors import ReadError
from wordsieve.readers.chat.exports import is_telegram_html
from wordsieve.readers.files import decode
from wordsieve.readers.limits import MAX_CHAT_FILES, MAX_CHAT_LINES, MAX_FILE_BYTES, check_limit
from wordsieve.readers.uploads import Upload
from wordsieve.readers.workbook import is_workbook, read_sheets

WHOLE_CHAT = "The chat"
"""What messages call a chat that has no file name, or several."""

_DIRECTION_MARK = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_FORM = re.compile(rb"(--\S{1,70})\r\nContent-Disposition: form-data", re.I)
_FILE_NAME = re.compile(r'filename="([^"]{1,200})"')
_TELEGRAM_LINK = re.compile(
    r'<a class="pagination[^"]{0,40}" href="messages(\d{0,4})\.html">\s*(Previous|Next) '
)
_MESSENGER_PART = re.compile(r"\bmessage_(\d{1,4})\.json$")
_DISCORD_PART = re.compile(r" \[part (\d{1,4})\]\.\w+$")


class Text(NamedTuple):
    """A file that has been decoded."""

    text: str
    name: str


def files_in_body(body: bytes) -> list[Upload]:
    """The files in a request's body, which is one file, or several as multipart/form-data."""
    if not (form := _FORM.match(body)):
        return [Upload(body, WHOLE_CHAT)]
    *parts, end = body.split(b"\r\n" + form[1], MAX_CHAT_FILES + 1)
    check_limit(len(parts), MAX_CHAT_FILES, "files", WHOLE_CHAT)
    if not end.startswith(b"--"):
        raise ReadError("The chat was cut short. Send its files again.")
    files = []
    for part in parts:
        headers, _, data = part.partition(b"\r\n\r\n")
        named = _FILE_NAME.search(headers.decode(errors="replace"))
        files.append(Upload(data, named[1] if named else WHOLE_CHAT))
    return files


def texts_of(files: Iterable[Upload]) -> list[Text]:
    """The text of each file, with an export's parts in the order of time."""
    texts, size, lines = list[Text](), 0, 0
    for count, file in enumerate(files, 1):
        name = file.name if count == 1 else WHOLE_CHAT
        check_limit(count, MAX_CHAT_FILES, "files", name)
        data = _unpacked(file)
        size += len(data)
        check_limit(size, MAX_FILE_BYTES, "bytes", name)
        texts.append(Text(_text(data, file.name), file.name))
        lines += texts[-1].text.count("\n")
        check_limit(lines, MAX_CHAT_LINES, "lines", name)
    if not texts:
        raise ReadError("No chat was given. Give its file, or all of its files.")
    if pages := [text for text in texts if is_telegram_html(text.text)]:
        return [_joined(pages), *(text for text in texts if not is_telegram_html(text.text))]
    return _in_order(texts)


def _unpacked(file: Upload) -> bytes:
    if not file.data.startswith(b"PK\x03\x04") or is_workbook(file.data):
        return file.data
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            texts = [part for part in archive.infolist() if part.filename.endswith(".txt")]
            chats = [part for part in texts if "chat" in part.filename.lower()] or texts
            with archive.open(max(chats, key=lambda part: part.file_size)) as chat:
                return chat.read(MAX_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, OSError, EOFError):
        raise ReadError(
            f"{file.name} is an archive with no chat as text. Unpack it, and give the chat's files."
        ) from None


def _text(data: bytes, name: str) -> str:
    text = "".join(read_sheets(data, name).values()) if is_workbook(data) else decode(data, name)
    return _DIRECTION_MARK.sub("", text).replace("\u202f", " ").replace("\u00a0", " ")


def _joined(pages: Sequence[Text]) -> Text:
    """Telegram's pages as one text. Each links to its neighbours, which gives its own number."""
    numbered, linked = [], set[int]()
    for page, _ in pages:
        numbers = set()
        for digits, way in _TELEGRAM_LINK.findall(page):
            neighbour = int(digits or 1)
            numbers.add(neighbour + 1 if way == "Previous" else neighbour - 1)
            linked.add(neighbour)
        # A text has several numbers if the pages were joined before they came here.
        numbered.append((numbers or {1}, page))
    given = set[int]().union(*(numbers for numbers, _ in numbered))
    last = max(given | linked)
    missing = [f"messages{n if n > 1 else ''}.html" for n in _gaps(given, last)]
    _refuse_missing(missing, more=last not in given)
    numbered.sort(key=lambda pair: min(pair[0]))
    return Text(
        "".join(page for _, page in numbered), pages[0].name if len(pages) == 1 else WHOLE_CHAT
    )


def _in_order(texts: Sequence[Text]) -> list[Text]:
    """Messenger numbers its files from the newest, and DiscordChatExporter from the oldest."""
    if any(messenger := [_number(_MESSENGER_PART, text) for text in texts]):
        _refuse_missing([f"message_{n}.json" for n in _gaps(set(messenger), max(messenger))])
        return sorted(texts, key=lambda text: -_number(_MESSENGER_PART, text))
    discord = {_number(_DISCORD_PART, text) or 1 for text in texts}
    _refuse_missing([f"part {n}" for n in _gaps(discord, max(discord))])
    return sorted(texts, key=lambda text: _number(_DISCORD_PART, text))


def _number(in_name: re.Pattern[str], text: Text) -> int:
    return int(found[1]) if (found := in_name.search(text.name)) else 0


def _gaps(given: set[int], last: int) -> list[int]:
    return [number for number in range(1, last + 1) if number not in given]


def _refuse_missing(names: Sequence[str], *, more: bool = False) -> None:
    if names:
        listed = ", ".join(names if len(names) < 6 else [*names[:3], "…", names[-1]])
        later = " and any later files" if more else ""
        raise ReadError(
            f"This is only part of an export. It lacks {listed}{later}. "
            "Give all of the export's files together."
        )
