"""Openers: the table of first words, and the exact search and decision tree of any one."""

from functools import lru_cache
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from wordsieve.analysis.openers import OpenerRow, look_up, opener_table
from wordsieve.analysis.treefile import tree_text
from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.engine.tree import Tree
from wordsieve.errors import UnknownWordError
from wordsieve.web import lanes
from wordsieve.web.jobs import Jobs, JobStatus
from wordsieve.web.requests import ListChoice, Puzzle, Text, Word

router = APIRouter(tags=["Openers"])

MAX_PROOFS = 2
PROOF_MEMORY = 2**30
_table = lru_cache(maxsize=8)(opener_table)


class Openers(BaseModel):
    """The leaders of each measure, by letter score."""

    openers: list[OpenerRow]


@router.get("/openers")
@lanes.analysis
def list_openers(choice: Annotated[ListChoice, Query()]) -> Openers:
    """The best first words by letter score, entropy, words left and worst case."""
    return Openers(openers=list(_table(choice.words())))


class OpenerChoice(ListChoice):
    """A list, and one of its words."""

    word: Word


@router.get("/opener")
@lanes.analysis
def look_up_opener(choice: Annotated[OpenerChoice, Query()]) -> OpenerRow:
    """One word's row of that table."""
    return look_up(choice.words(), choice.word)


def open_proofs() -> Jobs[Optimum]:
    """The searches of one app."""
    return Jobs(MAX_PROOFS, "Other searches are running. Wait for one to end, or cancel it.")


async def _proofs(request: Request) -> Jobs[Optimum]:
    jobs: Jobs[Optimum] = request.app.state.proofs
    return jobs


Proofs = Annotated[Jobs[Optimum], Depends(_proofs)]


class ProofRequest(Puzzle):
    """An opener, and the rules to search it under."""

    guess: Word
    time_limit: Annotated[float, Field(gt=0, le=3600)] = 600
    """Seconds, after which the search ends with the best that it has found."""


class ProofResult(BaseModel, from_attributes=True):
    """The keys of `wordsieve optimal --json`. A proven null total means that no strategy exists."""

    guess: str | None
    total: int | float | None
    average: float | None
    worst: int | None
    lower_bound: int | float | None
    quality: Quality
    nodes: int


class Proof(JobStatus):
    """A search."""

    result: ProofResult | None


@router.post("/proofs", status_code=HTTPStatus.ACCEPTED)
def start_proof(request: ProofRequest, proofs: Proofs) -> Proof:
    """Start the exact search for the best play after an opener."""
    from wordsieve.engine.proof.optimal import optimal

    words = request.puzzle_words()
    position = Position.of(words, mode=request.mode, max_guesses=request.max_guesses)
    guess = words.word(request.guess)
    if guess not in words:
        raise UnknownWordError(f"'{guess}' is not in the word list.")
    job = proofs.start(
        lambda on_progress, _: optimal(
            position,
            guess=guess,
            options=SearchOptions(
                time_limit=request.time_limit,
                memory=PROOF_MEMORY,
                on_progress=on_progress,
            ),
        )
    )
    return Proof.model_validate(job)


@router.get("/proofs/{job_id}")
async def show_proof(job_id: str, proofs: Proofs) -> Proof:
    """A search's progress, and its result once it has ended."""
    return Proof.model_validate(proofs.get(job_id))


@router.post("/proofs/{job_id}/cancel")
async def cancel_proof(job_id: str, proofs: Proofs) -> Proof:
    """Ask a search to stop, and keep the best that it has found."""
    return Proof.model_validate(proofs.cancel(job_id))


async def _tree(job_id: str, proofs: Proofs) -> Tree:
    result = proofs.get(job_id).result
    if result is None or result.tree is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "That search has no tree.")
    return result.tree


class Branch(BaseModel):
    """A pattern, how many answers give it, and the reply; null when the pattern is the win."""

    pattern: str
    size: int
    guess: str | None


class Node(BaseModel):
    """A guess in a decision tree, and its branches, the largest first."""

    guess: str
    branches: list[Branch]


@router.get("/proofs/{job_id}/tree")
def browse_tree(tree: Annotated[Tree, Depends(_tree)], path: Text = "") -> Node:
    """One node of the search's tree. `path` has the patterns that lead to it, with commas."""
    for pattern in filter(None, path.split(",")):
        if (child := tree.branches.get(pattern)) is None:
            raise HTTPException(HTTPStatus.NOT_FOUND, f"No guess follows '{pattern}' there.")
        tree = child
    branches = (
        Branch(pattern=pattern, size=sum(1 for _ in child.games()), guess=child.guess)
        if child
        else Branch(pattern=pattern, size=1, guess=None)
        for pattern, child in tree.branches.items()
    )
    return Node(guess=tree.guess, branches=sorted(branches, key=lambda b: (-b.size, b.pattern)))


@router.get("/proofs/{job_id}/tree.txt", response_class=PlainTextResponse)
def download_tree(tree: Annotated[Tree, Depends(_tree)]) -> str:
    """The whole tree, in the text format that `wordsieve verify` reads."""
    return tree_text(tree)
