"""Exact searches, and the certificates that they give."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import OnProgress, Quality
from wordsieve.errors import LimitError, WordsieveError
from wordsieve.features.certificates import refuse_uncovered
from wordsieve.files import write_whole
from wordsieve.request.options import (
    PUZZLE,
    takes,
)
from wordsieve.settings import setting

__all__ = ["Optimum", "SearchOptions"]

MOST_CERTIFIED = 600
"""The words that a certificate may have to cover after its fixed guesses."""
ON_THIS_MACHINE = SearchOptions()


@takes(*PUZZLE, "clues")
def prove(
    position: Position,
    search: SearchOptions = ON_THIS_MACHINE,
    *,
    guess: str | None = None,
    guarantee: bool = False,
    time_limit: float | None = None,
) -> Optimum:
    """The least total from here that never loses, or with `guarantee` the fewest guesses.

    `guess` fixes the next guess, or a pair with a comma between. After `time_limit` seconds, the
    search gives the best that it has.
    """
    from wordsieve.engine.proof import optimal

    seek = optimal.guarantee if guarantee else optimal.optimal
    options = replace(search, time_limit=time_limit)
    return seek(position, guess=guess, options=options)


def check_certifiable(
    position: Position, guess: str | None, guarantee: bool, time_limit: float | None
) -> None:
    """Refuse, before any search, what no certificate could be written for."""
    from wordsieve.engine.proof.opening import Opening

    refuse_uncovered(position)
    if guarantee or time_limit is not None:
        other = setting("guarantee" if guarantee else "time_limit")
        raise WordsieveError(f"A certificate is for a proven least total. Leave out {other}.")
    groups = Opening(position, _fixed_guesses(position, guess)).groups
    if (most := max(map(len, groups.values()), default=0)) > MOST_CERTIFIED:
        raise LimitError(
            f"A certificate covers at most {MOST_CERTIFIED} words after its fixed guesses, not "
            f"{most:,}. Give a clue, or a first word that leaves fewer with {setting('guess')}."
        )


def write_certificate(
    position: Position,
    guess: str | None,
    found: Optimum,
    path: Path,
    on_progress: OnProgress | None = None,
) -> int | None:
    """Save a certificate for a finished search, and return its bound; None if there is none."""
    from wordsieve.engine.proof.certificate import certify

    if found.total is None or found.quality is not Quality.PROVEN or found.interrupted:
        return None
    certificate = certify(position, _fixed_guesses(position, guess), on_progress)
    write_whole(path, certificate.text)
    return certificate.bound


def _fixed_guesses(position: Position, guess: str | None) -> tuple[str, ...]:
    return tuple(map(position.words.legal, (guess or "").replace(",", " ").split()))


@dataclass(frozen=True)
class PositionKey:
    """A name that changes with the rules, the clues or any word or weight of the list."""

    key: str


@takes(*PUZZLE, "clues")
def position_key(position: Position) -> PositionKey:
    """What to remember a position's proofs under, so that none outlives its list."""
    return PositionKey(position.key)


@dataclass(frozen=True)
class ProofResult:
    """The figures of a search. A proven null total means that no strategy exists."""

    guess: str | None
    total: int | float | None
    average: float | None
    worst: int | None
    lower_bound: int | float | None
    quality: Quality
    nodes: int
    interrupted: bool

    @classmethod
    def of(cls, found: Optimum) -> "ProofResult":
        """An optimum without its tree."""
        return cls(*(getattr(found, field.name) for field in fields(cls)))
