"""Exact searches, waited for or run as jobs, and the decision trees that they give."""

from dataclasses import dataclass, fields, replace
from pathlib import Path

from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import OnProgress, Quality
from wordsieve.engine.tree import Tree
from wordsieve.errors import LimitError, NotFoundError, WordsieveError
from wordsieve.features.certificates import refuse_uncovered
from wordsieve.files import write_whole
from wordsieve.service.jobs import Job, Jobs, JobStatus
from wordsieve.service.puzzle import Midgame
from wordsieve.service.treefile import tree_text
from wordsieve.settings import setting
from wordsieve.work import THREADS, Cancelled

__all__ = ["Optimum", "SearchOptions"]

MAX_PROOFS = 2
JOB_MEMORY = 2**30 if THREADS else 380 * 2**20
"""A phone ends a page that takes much more than the smaller figure."""
USUAL_JOB, LONGEST_JOB = 600, 3600
MOST_CERTIFIED = 600
"""The words that a certificate may have to cover after its fixed guesses."""
ON_THIS_MACHINE = SearchOptions()
_jobs: Jobs[Optimum] = Jobs(
    MAX_PROOFS, "Other searches are running. Wait for one to end, or cancel it."
)


@dataclass(frozen=True, kw_only=True)
class ProofRequest(Midgame):
    """A position, and what to prove of it."""

    guess: str | None = None
    """Fixes the next guess, or a pair with a comma between."""
    guarantee: bool = False
    """Seek the fewest guesses that always win, and not the least total."""
    time_limit: float | None = None
    """Seconds, after which the search gives the best that it has. A job gets ten minutes."""


def prove(request: ProofRequest, search: SearchOptions = ON_THIS_MACHINE) -> Optimum:
    """The least total from here that never loses, or the fewest guesses that always win."""
    from wordsieve.engine.proof import optimal

    seek = optimal.guarantee if request.guarantee else optimal.optimal
    options = replace(search, time_limit=request.time_limit)
    return seek(request.now, guess=request.guess, options=options)


def check_certifiable(request: ProofRequest) -> None:
    """Refuse, before any search, what no certificate could be written for."""
    from wordsieve.engine.proof.opening import Opening

    refuse_uncovered(request.now)
    if request.guarantee or request.time_limit is not None:
        other = setting("guarantee" if request.guarantee else "time_limit")
        raise WordsieveError(f"A certificate is for a proven least total. Leave out {other}.")
    groups = Opening(request.now, _fixed_guesses(request)).groups
    if (most := max(map(len, groups.values()), default=0)) > MOST_CERTIFIED:
        raise LimitError(
            f"A certificate covers at most {MOST_CERTIFIED} words after its fixed guesses, not "
            f"{most:,}. Give a clue, or a first word that leaves fewer with {setting('guess')}."
        )


def write_certificate(
    request: ProofRequest, found: Optimum, path: Path, on_progress: OnProgress | None = None
) -> int | None:
    """Save a certificate for a finished search, and return its bound; None if there is none."""
    from wordsieve.engine.proof.certificate import certify

    if found.total is None or found.quality is not Quality.PROVEN or found.interrupted:
        return None
    certificate = certify(request.now, _fixed_guesses(request), on_progress)
    write_whole(path, certificate.text)
    return certificate.bound


def _fixed_guesses(request: ProofRequest) -> tuple[str, ...]:
    return tuple(map(request.now.words.legal, (request.guess or "").replace(",", " ").split()))


@dataclass(frozen=True)
class PositionKey:
    """A name that changes with the rules, the clues or any word or weight of the list."""

    key: str


def position_key(request: Midgame) -> PositionKey:
    """What to remember a position's proofs under, so that none outlives its list."""
    return PositionKey(request.now.key)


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


@dataclass(frozen=True)
class Proof(JobStatus):
    """A search."""

    result: ProofResult | None


def start(request: ProofRequest) -> Proof:
    """Start the exact search, for an hour at most."""
    seconds = USUAL_JOB if request.time_limit is None else request.time_limit
    if not 0 < seconds <= LONGEST_JOB:
        raise WordsieveError(
            f"The value of 'time_limit' must be above 0, and at most {LONGEST_JOB}."
        )
    words = request.now.words
    guess = request.guess and ",".join(map(words.legal, request.guess.split(",")))

    def search(on_progress: OnProgress) -> Optimum:
        limits = SearchOptions(memory=JOB_MEMORY, on_progress=on_progress)
        try:
            return prove(replace(request, time_limit=seconds), limits)
        except Cancelled:  # Before the search began.
            return Optimum(guess, None, None, None, None, Quality.ESTIMATE, nodes=0, tree=None)

    return _proof(_jobs.start(search))


def show(job_id: str) -> Proof:
    """A search's progress, and its result once it has ended."""
    return _proof(_jobs.get(job_id))


def cancel(job_id: str) -> Proof:
    """Ask a search to stop, and keep the best that it has found."""
    return _proof(_jobs.cancel(job_id))


def _proof(job: Job[Optimum]) -> Proof:
    return Proof(*job.status(), ProofResult.of(job.result) if job.result else None)


@dataclass(frozen=True)
class Trail:
    """The patterns that lead to a node, with commas between them."""

    path: str = ""


@dataclass(frozen=True)
class Branch:
    """A pattern, how many answers give it, and the reply; null when the pattern is the win."""

    pattern: str
    size: int
    guess: str | None


@dataclass(frozen=True)
class Fork:
    """A guess in a decision tree, and its branches, the largest first."""

    guess: str
    branches: tuple[Branch, ...]


def browse(job_id: str, request: Trail) -> Fork:
    """One node of the search's tree."""
    tree = _tree(job_id)
    for pattern in filter(None, request.path.split(",")):
        if (child := tree.branches.get(pattern)) is None:
            raise NotFoundError(f"No guess follows '{pattern}' there.")
        tree = child
    branches = (
        Branch(pattern, sum(1 for _ in child.games()), child.guess)
        if child
        else Branch(pattern, 1, None)
        for pattern, child in tree.branches.items()
    )
    return Fork(tree.guess, tuple(sorted(branches, key=lambda b: (-b.size, b.pattern))))


def download(job_id: str) -> str:
    """The whole tree, as text."""
    return tree_text(_tree(job_id))


def _tree(job_id: str) -> Tree:
    result = _jobs.get(job_id).result
    if result is None or result.tree is None:
        raise NotFoundError("That search has no tree.")
    return result.tree
