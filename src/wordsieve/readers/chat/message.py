"""A message of a chat, and the shapes of the stamps that programs put on one."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

NOBODY = ""
"""The sender of a message that may be anyone's."""

# Only digits and their marks are the same in every language.
DATE = r"\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
CLOCK = r"(?<!\d)\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?(?!\d)"

FORWARDED = re.compile(
    r"^ *+[\[{]?(?:Forwarded(?: [Mm]essage)?|Transféré|Weitergeleitet|Reenviado|Encaminhad[ao]"
    r"|Inoltrato|Doorgestuurd)(?:(?: (?:from|de|von|da|van) .{1,130})?[\]}]| from .{1,130}| *$)",
    re.M,
)
"""What Discord, Telegram and WhatsApp put above text that the sender only passes on."""


class Message(NamedTuple):
    """Who wrote what. The time is as the program spells it."""

    sender: str
    time: str
    text: str


Layout = Callable[[str], Iterator[Message]]
"""The messages of a text, oldest first. It yields none if the text is not of its kind."""


def sections(header: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each header, and the text from there to the next."""
    for found, following in pairwise(chain(header.finditer(text), [None])):
        if found:
            yield found, text[found.end() : following.start() if following else None]


def preamble(header: re.Pattern[str], text: str) -> Message:
    """The text above the first header. A selection may start in the middle of a message."""
    first = header.search(text)
    return Message(NOBODY, "", text[: first.start()] if first else text)
