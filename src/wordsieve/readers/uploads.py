"""A file that a user hands over."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from wordsieve.readers import files


@dataclass(frozen=True)
class Upload:
    """A file's bytes."""

    data: bytes = field(metadata={"alias": "base64"})
    name: str = "The file"
    """What messages call it. Nothing is opened by this name."""
    affixes: bytes | None = None
    """With a Hunspell .dic file, its .aff file."""

    @classmethod
    def at(cls, path: Path | str) -> Self:
        """The file at a path, or standard input for `-`."""
        return cls(files.read_bytes(path), files.display_name(path), files.affixes_beside(path))
