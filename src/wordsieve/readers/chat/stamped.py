"""Layouts of text in which a time marks the start of each message."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from wordsieve.readers.chat.message import CLOCK, DATE, NOBODY, Message, preamble, sections
from wordsieve.readers.chat.senders import Senders
from wordsieve.readers.headings import scored_headings
from wordsieve.readers.squares import ROW

_WORDS = r"[^\d\n\[\]—-]{0,20}"
"""What a language puts beside a date or a time: "à", "klo", "PM", "da manhã"."""
_SUFFIX = r"(?: ?[^\s\d]{1,5}){0,2}"
_BRACKETED = rf"\[(?=[^\]\n]{{0,40}}{CLOCK})(?P<time>[^\]\n]{{4,50}})\]"
_DAY_AND_MONTH = r"\d[./-] ?\w|\d [^\W\d]{3}|[^\W\d]{3} \d"
_HAS_DAY = rf"(?=\[[^\]\n]{{0,20}}(?:{_DAY_AND_MONTH}))(?!\[[\d.]{{4,8}}\])"
"""The brackets ahead hold a day, and not just a time."""


def _messages(header: re.Pattern[str], text: str) -> Iterator[Message]:
    """The messages under headers that hold a sender and a time."""
    yield preamble(header, text)
    for found, body in sections(header, text):
        yield Message(_name(found["sender"]), found["time"], body)


@lru_cache(maxsize=256)
def _name(line: str) -> str:
    """A line that stands where a name should, unless it is part of a share."""
    return NOBODY if ROW.search(line) or scored_headings(line) else line


_WHATSAPP = re.compile(
    rf"^ *(?:{_HAS_DAY}{_BRACKETED} ?"
    rf"|(?:{DATE}{_WORDS}{CLOCK}|{CLOCK}{_WORDS}{DATE})(?:{_WORDS} [-–]|(?: ?[ap]m)?:) )",
    re.M | re.I,
)


def whatsapp(text: str) -> Iterator[Message]:
    """`28/07/2025, 08:00 - Ann: ...` from Android, or `[28/07, 08:00] Ann: ...`."""
    yield preamble(_WHATSAPP, text)
    senders = Senders(body for _, body in sections(_WHATSAPP, text))
    for found, body in sections(_WHATSAPP, text):
        sender, said = senders.split(body)
        yield Message(sender, found[0], said)


_EXPORTER = re.compile(rf"^{_HAS_DAY}{_BRACKETED} (?P<sender>.{{1,80}}?)(?: \(pinned\))? *$", re.M)


def discord_exporter(text: str) -> Iterator[Message]:
    """`[7/20/2025 8:00 AM] Ann` on a line of its own."""
    # WhatsApp's brackets are the same, but a colon follows its names.
    colons = [": " in f"{found['sender']} " for found in _EXPORTER.finditer(text[:20_000])]
    if re.match(r"\s*=+\s+Guild: ", text) or sum(colons) < len(colons) / 2:
        yield from _messages(_EXPORTER, text)


_DISCORD = re.compile(
    r"^(?=[^\n—]*+—)(?P<sender>.{0,120})(?<![^ \n])— *\n?"
    rf"(?P<time>{DATE}(?:{_WORDS}{CLOCK}{_WORDS})?|(?P<words>{_WORDS}){CLOCK}{_SUFFIX}"
    rf"|(?P<odd>.{{0,30}}{CLOCK}.{{0,60}})) *$",
    re.M,
)
_BADGES = re.compile(
    r"(?:^| )(?:APP|BOT|OP)\s*$| ?\[[^\]]{1,8}\],.*|Server Tag: .*"
    r"|(?:Role icon|Icono de rol|Icône de rôle|Rollen-?[iI]con|Ícone d[eo] cargo),.*"
)


def discord(text: str) -> Iterator[Message]:
    """`Ann — Yesterday at 8:00 AM`. A badge after the name may push the time to a later line."""
    yield preamble(_DISCORD, text)
    # "ok — see you at 8:30" has the same shape, but a true stamp's wording is everyone's.
    users: dict[str, set[str]] = defaultdict(set)
    for found in _DISCORD.finditer(text):
        # In "Ann: ok — see you at 8:30", the name is not all of a sender.
        if ": " not in found["sender"]:
            users[_wording(found)].add(_discord_name(found))
    stamps = {"", "at"} | {words for words, names in users.items() if len(names) > 1}
    players = {name for words in stamps for name in users[words]}
    for found, body in sections(_DISCORD, text):
        name = _discord_name(found)
        sure = _wording(found) in stamps or name in players
        yield Message(name if sure else NOBODY, found["time"], body)


def _wording(header: re.Match[str]) -> str:
    """The words between the day and the time: "at", "um", "a las". Of an odd stamp, all of it."""
    return header["odd"] or " ".join((header["words"] or "").split()[1:])


def _discord_name(header: re.Match[str]) -> str:
    if name := _unbadged(header["sender"]):
        return _name(name)
    above = header.string[max(header.start() - 300, 0) : header.start()].splitlines()
    name = next(filter(None, map(_unbadged, reversed(above[-4:]))), NOBODY)
    unknown_badge = name.isalpha() and name.isupper() and above[-1].strip() == name
    return NOBODY if unknown_badge else _name(name)


@lru_cache(maxsize=256)
def _unbadged(line: str) -> str:
    return _BADGES.sub("", line).strip()


_IMESSAGE_TIME = r"\w{3} \d\d?, \d{4} +\d\d?:\d\d:\d\d [AP]M"
_SLACK_TIME = rf"(?:(?:\S+ ){{1,4}}?)??{CLOCK}{_SUFFIX}"
_SLACK_AGE = r"(?:[^\s\d]+ ){0,3}\d\d? [^\s\d]+(?: [^\s\d]+)?|Just now"
_SLACK = re.compile(
    rf"^(?!{_IMESSAGE_TIME})(?P<sender>\S.{{0,79}}?)"
    rf"(?:(?: *\n)*(?::[\w+-]+:|APP)?  +(?=\S)|\n(?= ))"
    rf"(?P<time> ?{_SLACK_TIME}|(?<=\n  )(?:{_SLACK_AGE})) *$",
    re.M,
)


def slack(text: str) -> Iterator[Message]:
    """A name, then an indented time on the same line or the next. A bare time is no header."""
    return _messages(_SLACK, text)


_TELEGRAM = re.compile(rf"^(?P<sender>.{{1,80}}?),? +{_BRACKETED}:? *$", re.M)


def telegram(text: str) -> Iterator[Message]:
    """`Ann, [28.07.2025 08:00]` on a line of its own. Slack copies so too, without the comma."""
    return _messages(_TELEGRAM, text)


_IMESSAGE = re.compile(rf"^ *+(?P<time>{_IMESSAGE_TIME})(?: \(.*\))? *\n *(?P<sender>.*)", re.M)


def imessage(text: str) -> Iterator[Message]:
    """imessage-exporter's `Jul 28, 2025  8:00:11 AM`, with the sender on the next line."""
    return _messages(_IMESSAGE, text)


# Sutom's score may be followed by the time that it took: "2/6 01:48".
_NAME_AND_TIME = re.compile(
    rf"^(?!{ROW.pattern})(?P<sender>.{{1,40}}?)(?<![\d-]/6)"
    r"(?:(?P<mark>,| -)? |(?P<below> *\n)(?=.+[ap]m))"
    rf"(?P<time>(?P<day>(?:today|yesterday) at |{DATE},? )?\d\d?:\d\d(?: ?[ap]m)?):? *$",
    re.M | re.I,
)
_PART_OF_STAMP = re.compile(
    r"[:—]|\d ?[/.-] ?\d|(?:to|yester|mon|tues|wednes|thurs|fri|satur|sun)day|, \w{3}$", re.I
)


def name_and_time(text: str) -> Iterator[Message]:
    """`Ann 8:00 AM`. Chatter can end in a time too, so the text must start with such a line."""
    first = _NAME_AND_TIME.search(text[:500])
    if not first or len(text[: first.start()].split()) > 8:
        return
    yield preamble(_NAME_AND_TIME, text)
    for found, body in sections(_NAME_AND_TIME, text):
        name = found["sender"]
        opens_text = name == first["sender"] and first.start() == 0
        opens_paragraph = text.endswith("\n\n", 0, found.start())
        set_apart = (found["below"] and opens_paragraph) or (found["mark"] and found["day"])
        sure = (name.istitle() or opens_text or set_apart) and not _PART_OF_STAMP.search(name)
        yield Message(_name(name) if sure else NOBODY, found["time"], body)
