"""Layouts with no times, as anyone can type them."""

import re
from collections.abc import Iterator

from wordsieve.readers.chat.message import (
    CLOCK,
    DATE,
    FORWARDED,
    NOBODY,
    Message,
    preamble,
    sections,
)
from wordsieve.readers.chat.senders import Senders
from wordsieve.readers.headings import NAMED_HEADING
from wordsieve.readers.squares import ROW

_SHARE = rf"[*_#]{{0,3}}{NAMED_HEADING}"
_NO_NAME = re.compile(rf"{CLOCK}|{DATE}|{ROW.pattern}|[\w-]/6|^\W*\"|https?$|{FORWARDED.pattern}")
"""Part of a share, a stamp in a layout that we do not know, or the mark of a forwarded message."""

_NAMED = re.compile(
    r"^(?=[^\n]*[:-]) *+(?:> |\[[\d:./, apm-]{4,30}\] ?)?"
    rf"(?=(?:(?!{ROW.pattern}|/6).){{1,40}}?(?::(?: |$)|(?P<dash> - ){_SHARE}))",
    re.M | re.I,
)
_STARTS_WITH_SHARE = re.compile(rf"\s*{_SHARE}", re.I)


def name_and_colon(text: str) -> Iterator[Message]:
    """`Ann: ...`, or `Ann - ` before a score."""
    yield preamble(_NAMED, text)
    senders = Senders(_bodies(text))
    messages = [senders.split(body) for body in _bodies(text)]
    names = {name for name in {name for name, _ in messages} if not _NO_NAME.search(name)}
    players = names & {name for name, said in messages if _STARTS_WITH_SHARE.match(said)}
    above = None
    for name, said in messages:
        # Below chatter, "Spoiler: it is hard" may be more of that message.
        sure = name in players or (players and name in names and (not above or ROW.search(above)))
        end = _next_name(said)
        yield Message(name if sure else NOBODY, "", said[:end])
        if end:
            yield Message(NOBODY, "", said[end:])
        above = said


def _bodies(text: str) -> Iterator[str]:
    for found, body in sections(_NAMED, text):
        yield body.replace(" - ", ": ", 1) if found["dash"] else body


def _next_name(said: str) -> int | None:
    """Below a grid, a line above another share may be a comment, or the next player's name."""
    if said.count("/6") > 1 and (row := ROW.search(said)):
        lines = (found for found in _ABOVE.finditer(said, row.end()) if _line(found))
        return next((found.start() for found in lines), None)
    return None


_ABOVE = re.compile(rf"^(?P<line>.++)\n\s{{0,9}}(?={_SHARE})", re.M | re.I)


def name_above(text: str) -> Iterator[Message]:
    """A name alone on the line above each share."""
    above = list(_ABOVE.finditer(text))
    # In "Ann", "Tough one", "Wordle ...", either line could be the name.
    names = {_line(found) for found in above if _starts_paragraph(found)} - {NOBODY}
    named = sum(_line(found) in names for found in above)
    # Where few shares have such a line, those lines are comments.
    if named > 2 / 3 * len(re.findall(_SHARE, text, re.I)):
        yield preamble(_ABOVE, text)
        for found, body in sections(_ABOVE, text):
            yield Message(_line(found) if _line(found) in names else NOBODY, "", body)


def _line(found: re.Match[str]) -> str:
    """The line above a share, if it could be a name."""
    line = (found["line"] or "").strip()
    short = len(line) <= 40 and len(line.split()) <= 4
    return line if short and line[-1:] not in "!?:" and not _NO_NAME.search(line) else NOBODY


def _starts_paragraph(found: re.Match[str]) -> bool:
    above = found.string[max(found.start() - 200, 0) : found.start()].splitlines()
    return not above or not above[-1].strip() or bool(ROW.search(above[-1]))
