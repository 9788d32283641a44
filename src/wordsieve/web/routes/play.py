"""Play: games that the server referees, and the record of those that ended."""

import datetime
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from itertools import islice
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from wordsieve import games, store
from wordsieve.analysis.hints import Hint, HintKind, hints
from wordsieve.errors import GameOverError
from wordsieve.rules.feedback import Clue
from wordsieve.rules.game import known_letters
from wordsieve.rules.modes import Mode
from wordsieve.web import lanes
from wordsieve.web.requests import Boards, Fields, Rules, Word
from wordsieve.web.shelf import Shelf

router = APIRouter(tags=["Play"])

MAX_OPEN_GAMES = 500


@dataclass
class Table:
    """A match being played here. Hold `lock` to read or change it."""

    match: games.Match
    hints: list[Hint] = field(default_factory=list)
    """Those given since the last guess."""
    hints_taken: int = 0
    notes: list[str] = field(default_factory=list)
    lock: Lock = field(default_factory=Lock)


def open_games() -> Shelf[Table]:
    """The games of one app."""
    return Shelf(MAX_OPEN_GAMES, "The server no longer has that game. Start a new one.")


async def _table(request: Request, game_id: str) -> Table:
    shelf: Shelf[Table] = request.app.state.games
    return shelf.get(game_id)


OpenTable = Annotated[Table, Depends(_table)]


class NewGame(Rules):
    """The kind of game. With none of `daily`, `absurd` and `seed`, the answers are random."""

    daily: bool = False
    absurd: bool = False
    seed: int | None = None
    boards: Boards = 1


class Guess(Fields):
    """A word to play."""

    guess: Word


class GameBoard(BaseModel):
    """One board. `letters` has the best colour that each letter has shown."""

    rows: list[Clue]
    solved: bool
    letters: dict[str, str]


class GameResult(BaseModel):
    """What is told only at the end."""

    answers: list[str]
    share: str
    share_contrast: str
    reviewable: bool
    notes: list[str]


class GameState(BaseModel):
    """A game as its player sees it. A daily game is `outdated` once its day has passed."""

    id: str
    kind: str
    day: datetime.date | None
    outdated: bool
    mode: Mode
    max_guesses: int
    guesses: list[str]
    boards: list[GameBoard]
    hints: list[Hint]
    more_hints: bool
    over: bool
    won: bool
    result: GameResult | None


def _state(table: Table) -> GameState:
    match, game = table.match, table.match.game
    return GameState(
        id=match.id,
        kind=match.kind,
        day=match.day,
        outdated=match.day not in (None, datetime.date.today()),
        mode=game.mode,
        max_guesses=game.max_guesses,
        guesses=list(game.guesses),
        boards=[
            GameBoard(rows=list(clues), solved=solved, letters=known_letters(clues))
            for clues, solved in zip(game.boards, game.solved, strict=True)
        ],
        hints=table.hints,
        more_hints=not game.over and len(table.hints) < len(HintKind),
        over=game.over,
        won=game.won,
        result=_result(table) if game.over else None,
    )


def _result(table: Table) -> GameResult:
    match = table.match
    return GameResult(
        answers=list(match.game.answers),
        share=games.share_text(match),
        share_contrast=games.share_text(match, contrast=True),
        reviewable=len(match.game.boards) == 1,
        notes=table.notes,
    )


@router.post("/games", status_code=HTTPStatus.CREATED)
def start_game(new: NewGame, request: Request) -> GameState:
    """Start a game."""
    match = games.start(
        new.words(),
        seed=new.seed,
        day=datetime.date.today() if new.daily else None,
        absurd=new.absurd,
        boards=new.boards,
        mode=new.mode,
        max_guesses=new.max_guesses,
    )
    table = Table(match)
    request.app.state.games.put(match.id, table)
    return _state(table)


@router.get("/games/{game_id}")
def show_game(table: OpenTable) -> GameState:
    """A game as it stands."""
    with table.lock:
        return _state(table)


@router.post("/games/{game_id}/guesses")
def play_guess(table: OpenTable, move: Guess) -> GameState:
    """Play a word. An illegal one is refused and costs nothing; the last one records the game."""
    with table.lock:
        table.match.game.guess(move.guess)
        table.hints = []
        if table.match.game.over and (unrecorded := games.record(table.match, table.hints_taken)):
            table.notes.append(unrecorded)
        return _state(table)


@router.post("/games/{game_id}/hints")
@lanes.advice
def take_hint(table: OpenTable) -> GameState:
    """Add the next hint to this turn's. Hints never look at the answer."""
    with table.lock:
        if table.match.game.over:
            raise GameOverError("The game is over.")
        given = list(islice(hints(table.match.position), len(table.hints) + 1))
        table.hints_taken += len(given) - len(table.hints)
        table.hints = given
        return _state(table)


@dataclass(frozen=True)
class Record(store.Stats):
    """The record over all games, and in each kind."""

    kinds: dict[str, store.Stats]


@router.get("/stats")
def stats() -> Record:
    """The player's finished games, added up."""
    finished = store.finished_games()
    return Record(**asdict(store.Stats.of(finished)), kinds=store.stats_by_kind(finished))
