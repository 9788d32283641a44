"""A proof's finished jobs, in a file that survives a kill."""

import hashlib
import json
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from wordsieve.engine.position import Position
from wordsieve.engine.search.ranking import Line
from wordsieve.errors import ReadError
from wordsieve.files import write_whole

FORMAT, VERSION = "wordsieve checkpoint", 1
SECONDS_BETWEEN_SAVES = 2
TOTAL = "total"
"""The aim of a file that names none."""


@dataclass
class Ledger:
    """What a proof has established. Names are guesses, or the patterns of a fixed guess."""

    settled: set[str] = field(default_factory=set)
    """The names that need no more search."""
    lines: dict[str, Line] = field(default_factory=dict)
    nodes: int = 0


class Checkpoint:
    """The file of one search. It refuses that of any other."""

    def __init__(self, path: Path, position: Position, guess: str | None, top: int) -> None:
        """`top` is how many guesses are ranked by total, or 0 in a search for a guarantee."""
        self._path, self._saved = Path(path), 0.0
        self._search = {
            "aim": TOTAL if top else "guarantee",
            "list": position.words.fingerprint,
            "position": [str(clue) for clue in position.clues],
            "mode": str(position.mode),
            "guess limit": position.max_guesses,
            "fixed guess": guess,
            "number of openers": top,
        }

    def load(self) -> Ledger:
        """The saved ledger, or an empty one if there is no file yet."""
        try:
            if not self._path.exists() or self._path.stat().st_size == 0:
                return Ledger()
            saved = json.loads(self._path.read_bytes())
            version = saved["version"] if saved["format"] == FORMAT else None
            sound = version == VERSION and saved["digest"] == _digest(saved["state"])
            newer = version is not None and version > VERSION
        except OSError as error:
            raise ReadError(f"Cannot read {self._path}: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError, RecursionError):
            sound = newer = False
        if newer:
            raise self._refusal("was written by a newer wordsieve")
        if not sound:
            raise self._refusal("is not a checkpoint, or is damaged")
        state = saved["state"]
        for setting, value in self._search.items():
            if ({"aim": TOTAL} | state["search"])[setting] != value:
                raise self._refusal(f"belongs to a search with another {setting}")
        lines = {
            name: Line(**{**line, "games": np.array(line["games"], np.int32)})
            for name, line in state["lines"].items()
        }
        return Ledger(set(state["settled"]), lines, state["nodes"])

    def save(self, ledger: Ledger, *, now: bool = False) -> None:
        """Replace the file in one step, unless that was done a moment ago."""
        if not now and time.monotonic() - self._saved < SECONDS_BETWEEN_SAVES:
            return
        state = {
            "search": self._search,
            "settled": sorted(ledger.settled),
            "lines": {n: {**vars(x), "games": x.games.tolist()} for n, x in ledger.lines.items()},
            "nodes": ledger.nodes,
        }
        whole = {"format": FORMAT, "version": VERSION, "digest": _digest(state), "state": state}
        write_whole(self._path, json.dumps(whole, separators=(",", ":")))
        self._saved = time.monotonic()

    def _refusal(self, reason: str) -> ReadError:
        return ReadError(f"{self._path} {reason}. It is untouched; name another checkpoint file.")


def _digest(state: Any) -> str:
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
