"""Exact searches, waited for or run as jobs, and the decision trees that they give."""

from dataclasses import dataclass, fields
from pathlib import Path

from wordsieve.analysis import treefile
from wordsieve.analysis import verify as verifier
from wordsieve.analysis.optimal_openers import OptimalOpener, OptimalRanking, optimal_openers
from wordsieve.analysis.verify import Verdict
from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import OnProgress, Quality
from wordsieve.engine.tree import Tree
from wordsieve.errors import NotFoundError, WordsieveError
from wordsieve.readers.files import decode
from wordsieve.service.jobs import Job, Jobs, JobStatus
from wordsieve.service.puzzle import Puzzle
from wordsieve.service.reading import Upload
from wordsieve.work import THREADS, Cancelled

__all__ = ["OptimalOpener", "Optimum", "SearchOptions", "Verdict"]

MAX_PROOFS = 2
JOB_MEMORY = 2**30 if THREADS else 380 * 2**20
"""A phone ends a page that takes much more than the smaller figure."""
LONGEST_JOB = 3600
_jobs: Jobs[Optimum] = Jobs(
    MAX_PROOFS, "Other searches are running. Wait for one to end, or cancel it."
)


def optimal(
    position: Position, guess: str | None, options: SearchOptions, *, guarantee: bool = False
) -> Optimum:
    """The least total from here that never loses, or the fewest guesses that always win."""
    from wordsieve.engine.proof import optimal as proof

    search = proof.guarantee if guarantee else proof.optimal
    return search(position, guess=guess, options=options)


def rank_openers(
    start: Position, options: SearchOptions, *, top: int | None, second: bool
) -> OptimalRanking:
    """First words by their totals; `second` adds the best reply to each pattern."""
    return optimal_openers(start, top=top, second=second, options=options)


def write_tree(tree: Tree, path: Path) -> None:
    """Save a tree, in the format that its name asks for."""
    treefile.write_tree(tree, path)


def verify(position: Position, file: Upload) -> Verdict:
    """Check the tree in a file against the rules alone."""
    return verifier.verify(position, treefile.parse_tree(decode(file.data, file.name), file.name))


@dataclass(frozen=True, kw_only=True)
class ProofRequest(Puzzle):
    """An opener, or a pair with a comma between, and the rules to search it under."""

    guess: str
    guarantee: bool = False
    """Seek the fewest guesses that always win, and not the least total."""
    time_limit: float = 600
    """Seconds, up to an hour, after which the search ends with the best that it has found."""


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
    """Start the exact search for the best play after an opener."""
    if not 0 < request.time_limit <= LONGEST_JOB:
        raise WordsieveError(
            f"The value of 'time_limit' must be above 0, and at most {LONGEST_JOB}."
        )
    position = request.position()
    guess = ",".join(map(position.words.legal, request.guess.split(",")))

    def search(on_progress: OnProgress) -> Optimum:
        limits = SearchOptions(
            time_limit=request.time_limit, memory=JOB_MEMORY, on_progress=on_progress
        )
        try:
            return optimal(position, guess, limits, guarantee=request.guarantee)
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
class Node:
    """A guess in a decision tree, and its branches, the largest first."""

    guess: str
    branches: tuple[Branch, ...]


def browse(job_id: str, request: Trail) -> Node:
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
    return Node(tree.guess, tuple(sorted(branches, key=lambda b: (-b.size, b.pattern))))


def download(job_id: str) -> str:
    """The whole tree, as text."""
    return treefile.tree_text(_tree(job_id))


def _tree(job_id: str) -> Tree:
    result = _jobs.get(job_id).result
    if result is None or result.tree is None:
        raise NotFoundError("That search has no tree.")
    return result.tree
