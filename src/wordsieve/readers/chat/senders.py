"""Where the name ends in `Name: text`, when names and texts may both hold colons."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from wordsieve.readers.chat.message import NOBODY
from wordsieve.readers.headings import scored_headings

_LABEL = re.compile(r"(.{1,80}):(?=\s|$)")
_PLAIN_NAME = re.compile(r"([^:\n]{1,80}):(?=\s|$)(?![^\n]*:)")


class Senders:
    """The senders of a chat's messages.

    "Team: Red: hi" is from Team if Team ever writes with no second colon. Failing that, it is from
    "Team: Red" if different messages start so, and else from nobody.
    """

    def __init__(self, messages: Iterable[str]) -> None:
        self._messages = messages

    def split(self, message: str) -> tuple[str, str]:
        """A message's sender, and the rest of it."""
        if plain := _PLAIN_NAME.match(message):
            return plain[1], message[plain.end() :]
        label = _label(message)
        for colon in re.finditer(": |$", label):
            name = label[: colon.start()]
            if name and name in self._sure:
                return name, message[len(name) + 1 :]
        return NOBODY, message

    @cached_property
    def _sure(self) -> set[str]:
        lines: dict[str, set[str]] = defaultdict(set)
        for message in self._messages:
            if len(seen := lines[_label(message)]) < 2:
                seen.add(_first_line(message))
        return {label for label, seen in lines.items() if ": " not in label or len(seen) > 1}


def _first_line(message: str) -> str:
    return message[:200].partition("\n")[0]


def _label(message: str) -> str:
    """What stands before the last colon of the first line, and before any score."""
    line = _first_line(message)
    if line.count(":") > 1 and (headings := scored_headings(line)):
        line = line[: headings[0].start]
    return found[1] if (found := _LABEL.match(line)) else ""
