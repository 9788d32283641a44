"""The kinds under which the record files a game."""

from typing import Literal, Self, TypeAlias

from wordsieve.rules.game import Variant

Origin: TypeAlias = Literal["real", "daily", "random", "chosen"]
"""Played on another site; or here, against the day's word, a random one or a given one."""


class Kind(str):
    """A name such as `daily`, `boards-4` or `real-absurd`. Only this class reads its parts."""

    @classmethod
    def of(cls, origin: Origin, boards: int, absurd: bool) -> Self:
        """The kind of a game, as every release has spelled it."""
        if absurd:
            return cls("real-absurd" if origin == "real" else "absurd")
        if boards == 1 or origin == "chosen":
            return cls(origin)
        stem = {"real": "real-boards", "daily": "daily", "random": "boards"}[origin]
        return cls(f"{stem}-{boards}")

    @property
    def origin(self) -> str:
        """Where the answer came from. An imported game may have an origin that we do not know."""
        first = self.partition("-")[0]
        return "random" if first in ("boards", "absurd") else first

    @property
    def boards(self) -> int:
        """How many boards the name tells of. That of a game with chosen words does not tell."""
        last = self.rpartition("-")[2]
        return int(last) if last.isdecimal() else 1

    @property
    def absurd(self) -> bool:
        """Whether the game never committed to an answer."""
        return self.endswith("absurd")

    @property
    def variant(self) -> Variant:
        """The kind of game, as the rules know it."""
        return Variant.of(self.boards, self.absurd)
