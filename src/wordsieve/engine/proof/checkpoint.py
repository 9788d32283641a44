"""A proof's finished jobs, in a file that survives a kill."""

import hashlib
import json
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from wordsieve.engine.keys import key_of
from wordsieve.engine.position import Position
from wordsieve.engine.search.ranking import NO_WORD, Line
from wordsieve.errors import ReadError
from wordsieve.files import write_whole
from wordsieve.words.familiar import familiar_words
from wordsieve.words.shipped import english_grade

FORMAT, VERSION = "wordsieve checkpoint", 2
SECONDS_BETWEEN_SAVES = 2
TOTAL = "total"
"""The aim of a file that names none."""
_FAMILIAR_GRADE = 40
"""When version 1 was written, a familiar word that was no answer had at most this grade."""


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
        self._path, self._position, self._saved = Path(path), position, 0.0
        playable = familiar_words(position.words) if position.familiar else None
        # The key decides. The settings before it are there to say what differs.
        self._search = {
            "aim": TOTAL if top else "guarantee",
            "list": position.words.fingerprint,
            "position": [str(clue) for clue in position.clues],
            "mode": str(position.mode),
            "guess limit": position.max_guesses,
            "fixed guess": guess,
            "number of openers": top,
            "choice of familiar words": playable and key_of(playable),
            "list or setting": position.search_key,
        }

    def load(self) -> Ledger:
        """The saved ledger, or an empty one if there is no file yet."""
        try:
            if not self._path.exists() or self._path.stat().st_size == 0:
                return Ledger()
            saved = json.loads(self._path.read_bytes())
            version = saved["version"] if saved["format"] == FORMAT else None
            sound = version in (1, VERSION) and saved["digest"] == _digest(saved["state"])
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
        for setting, value in ({"aim": TOTAL} | state["search"]).items():
            if self._search.get(setting) != value:
                raise self._refusal(f"belongs to a search with another {setting}")
        lines = {
            name: Line(**{**line, "games": np.array(line["games"], np.int32)})
            for name, line in state["lines"].items()
        }
        ledger = Ledger(set(state["settled"]), lines, state["nodes"])
        return ledger if version == VERSION else self._from_version_1(ledger, state["search"])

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

    def _from_version_1(self, ledger: Ledger, search: dict[str, Any]) -> Ledger:
        """Version 1 did not say whether it kept to familiar words, as a ranking of openers could.

        Where nothing shows that it did not, its strategies stay and its proof is done again.
        """
        words = self._position.words
        # The first release wrote no aim, and had no familiar words.
        ranks_openers = search.get("aim") == TOTAL and not (
            search["position"] or search["fixed guess"]
        )
        others = ledger.settled.difference(words.answers)
        if not ranks_openers or any(english_grade(word) > _FAMILIAR_GRADE for word in others):
            if self._position.familiar:
                raise self._refusal("belongs to a search with another choice of familiar words")
            return ledger
        lines = {
            name: replace(line, exact=False)
            for name, line in ledger.lines.items()
            if self._can_play(line)
        }
        return Ledger(set(), lines, ledger.nodes)

    def _can_play(self, line: Line) -> bool:
        words = self._position.words
        misses = line.games[:, :-1][line.games[:, 1:] != NO_WORD]
        known = familiar_words(words).issuperset(words.guesses[miss] for miss in misses)
        # A long ranking keeps only the figures of its later lines, which cannot be judged.
        return line.games.size > 0 and (known or not self._position.familiar)

    def _refusal(self, reason: str) -> ReadError:
        return ReadError(f"{self._path} {reason}. It is untouched; name another checkpoint file.")


def _digest(state: Any) -> str:
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()
