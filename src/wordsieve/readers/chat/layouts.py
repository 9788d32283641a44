"""The layouts of chats that we read, and the choice of one for a file."""

import re
from collections.abc import Iterator
from itertools import chain

from wordsieve.errors import ReadError
from wordsieve.readers.chat import exports, stamped, typed
from wordsieve.readers.chat.message import Layout, Message

SHEET = "a sheet of scores"
_SCORE = re.compile("/[6∞]|\u20e3")
"""Part of a score: 3/6, or the keycap digits of a game on several boards."""

EXPORTS: dict[str, Layout] = {
    "Telegram's JSON": exports.telegram_json,
    "Messenger's JSON": exports.messenger_json,
    "DiscordChatExporter's JSON": exports.discord_json,
    "Telegram's HTML": exports.telegram_html,
    "DiscordChatExporter's CSV": exports.discord_csv,
    SHEET: exports.sheet,
}
"""Each of these knows its own kind for sure."""

TEXTS: dict[str, Layout] = {
    "DiscordChatExporter's text": stamped.discord_exporter,
    "a WhatsApp chat": stamped.whatsapp,
    "imessage-exporter's text": stamped.imessage,
    "text copied from Discord": stamped.discord,
    "text copied from Telegram or Slack": stamped.telegram,
    "text copied from Slack": stamped.slack,
    "names with times": stamped.name_and_time,
    "names with colons": typed.name_and_colon,
    "names above shares": typed.name_above,
}
"""A line of chatter can look like any of these, so they compete."""

_SLICES, _SLICE = 10, 5_000
_NEAR_TIE = 0.9
"""The earliest layout that fits this well, beside the best, wins. So the few messages that a
sample cuts in two cannot make a long chat read differently from a short one."""


def messages_of(text: str, name: str) -> tuple[str, Iterator[Message]]:
    """The layout of a chat, and its messages."""
    for title, layout in EXPORTS.items():
        messages = layout(text)
        if first := next(messages, None):
            return title, chain([first], messages)
    if not (exports.JSON.match(text) or exports.HTML.match(text)):
        seen = _sample(text)
        fits = {title: _fit(title, seen) for title in TEXTS}
        if most := max(fits.values()):
            best = next(title for title in TEXTS if fits[title] >= _NEAR_TIE * most)
            return best, TEXTS[best](text)
    raise ReadError(
        f"{name} is not a chat in a layout that I read. I read exports of WhatsApp, Telegram, "
        "Messenger, DiscordChatExporter and imessage-exporter; text copied from WhatsApp, Discord, "
        "Slack or Telegram; and a table of player, puzzle and guesses. Anything else can be typed "
        "with a name and a colon before each share, like 'Ann: Wordle 1,500 3/6' and its squares."
    )


def _fit(title: str, text: str) -> int:
    """How many messages a layout finds a sender for. With no time, only a share is evidence."""
    messages = TEXTS[title](text)
    return sum(bool(sender and (time or _SCORE.search(said))) for sender, time, said in messages)


def _sample(text: str) -> str:
    """All of a short text. Of a long one, its start, and whole lines around scores all over it."""
    if len(text) <= _SLICES * _SLICE:
        return text
    step = len(text) // _SLICES
    slices = [text[:_SLICE].rpartition("\n")[0]]
    for start in range(step, _SLICES * step, step):
        score = _SCORE.search(text, start, start + step)
        begin = max(score.start() - _SLICE // 2, start) if score else start
        slices.append(text[begin : begin + _SLICE].partition("\n")[2].rpartition("\n")[0])
    return "\n".join(slices)
