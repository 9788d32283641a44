"""Exact searches as jobs that the page can watch, and the decision trees that they give."""

from dataclasses import dataclass

from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Quality
from wordsieve.engine.tree import Tree
from wordsieve.errors import NotFoundError, WordsieveError
from wordsieve.features.proofs import Optimum, ProofResult, SearchOptions, prove
from wordsieve.request.options import PUZZLE, takes
from wordsieve.routes.jobs import Job, Jobs, JobStatus
from wordsieve.trees.files import tree_text
from wordsieve.work import THREADS, Cancelled

MAX_PROOFS = 2
JOB_MEMORY = 2**30 if THREADS else 380 * 2**20
"""A phone ends a page that takes much more than the smaller figure."""
USUAL_JOB, LONGEST_JOB = 600, 3600
_jobs: Jobs[Optimum] = Jobs(
    MAX_PROOFS, "Other searches are running. Wait for one to end, or cancel it."
)


@dataclass(frozen=True)
class Proof(JobStatus):
    """A search."""

    result: ProofResult | None


@takes(*PUZZLE, "clues")
def start(
    position: Position,
    *,
    guess: str | None = None,
    guarantee: bool = False,
    time_limit: float | None = None,
) -> Proof:
    """Start the exact search. It gets ten minutes, or a `time_limit` of up to an hour."""
    seconds = USUAL_JOB if time_limit is None else time_limit
    if not 0 < seconds <= LONGEST_JOB:
        raise WordsieveError(
            f"The value of 'time_limit' must be above 0, and at most {LONGEST_JOB}."
        )
    guess = guess and ",".join(map(position.words.legal, guess.split(",")))

    def search(on_progress: OnProgress) -> Optimum:
        limits = SearchOptions(memory=JOB_MEMORY, on_progress=on_progress)
        try:
            return prove(position, limits, guess=guess, guarantee=guarantee, time_limit=seconds)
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


def browse(job_id: str, *, path: str = "") -> Fork:
    """The node of the search's tree that a `path` of patterns, with commas between, leads to."""
    tree = _tree(job_id)
    for pattern in filter(None, path.split(",")):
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
