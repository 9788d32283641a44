"""Advice as plain data, in the shape that `--json` promises."""

from dataclasses import asdict
from typing import Any

from wordsieve.engine.results import Advice, BoardAdvice


def advice_json(advice: Advice, top: int | None = 10) -> dict[str, Any]:
    """The advice with each board's `top` likeliest candidates, or all of them for None."""
    boards = [_board_json(board, top) for board in advice.boards]
    shaped = dict(boards[0])
    if len(boards) > 1:
        repairs = [
            {"board": number, **repair}
            for number, board in enumerate(boards, 1)
            for repair in board["repairs"]
        ]
        shaped = {"boards": boards, "repairs": repairs}
    return shaped | {
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
        "quality": advice.quality,
        "trap": asdict(advice.trap) if advice.trap else None,
        "notes": advice.notes,
    }


def _board_json(board: BoardAdvice, top: int | None) -> dict[str, Any]:
    return {
        "remaining": board.remaining,
        "candidates": [{"word": c.word, "chance": c.chance} for c in board.candidates[:top]],
        "solved": board.solved,
        "conflict_row": board.conflict_row,
        "unlisted": board.unlisted,
        "repairs": [asdict(repair) for repair in board.repairs],
    }
