"""How results show themselves: briefly at a prompt, and with tiles in a notebook."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import Any

from wordsieve.engine.tree import Tree
from wordsieve.rules.feedback import Pattern
from wordsieve.rules.game import Game
from wordsieve.trees.picture import FILLS, INKS, tree_svg
from wordsieve.words.alphabet import Alphabet

_FEW, _ROWS, _SMALL_TREE = 3, 10, 100
"""The items in a repr, the rows of a table, and the answers of a tree that is drawn."""
_WORDS = {"word", "guess", "answer", "best", "opener", "first", "second"}
_SHOWN = {
    "Advice": ["remaining", "quality", "certain", "caveat", "notes", "suggestions", "candidates"],
    "Suggestion": ["word", "expected_guesses", "loss_chance", "possible"],
    "Review": ["verdict", "definition", "answer", "won", "skill", "luck", "notes", "rows"],
    "ReviewRow": ["guess", "pattern", "after", "best", "skill", "luck"],
    "Standing": ["place", "name", "played", "score", "lost", "streak"],
    "Simulation": ["games", "total", "average", "lost", "histogram", "lost_games"],
}
"""The main attributes of results that have many. Any other result shows all its fields."""


def present(kinds: Iterable[Any]) -> None:
    """Give these dataclasses, and a game, their short repr and their HTML."""
    for kind in kinds:
        kind.__repr__, kind._repr_html_ = _brief, _html
    Game._repr_html_ = _game_html  # type: ignore[attr-defined]


def _attributes(result: Any) -> dict[str, Any]:
    names = _SHOWN.get(type(result).__name__) or [f.name for f in fields(result) if f.repr]
    return {name: getattr(result, name) for name in names}


def _brief(value: Any) -> str:
    if isinstance(value, Tree):
        return f"<Tree {value.guess}: {sum(1 for _ in value.games())} answers>"
    if is_dataclass(value) and type(value).__repr__ is _brief:
        parts = (f"{name}={_brief(part)}" for name, part in _attributes(value).items())
        return f"{type(value).__name__}({', '.join(parts)})"
    if isinstance(value, tuple):
        shown = 1 if value and is_dataclass(value[0]) else 2 * _FEW
        items = [*map(_brief, value[:shown]), *_more(value, shown)]
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    return repr(str(value) if isinstance(value, str) else value)


def _more(items: Sequence[object], shown: int) -> list[str]:
    return [f"... {len(items) - shown:,} more"] if len(items) > shown else []


def _html(result: Any) -> str:
    """A line for each figure, then a table for each run of results."""
    if isinstance(result, Tree):
        small = sum(1 for _ in result.games()) <= _SMALL_TREE
        return tree_svg(result, Alphabet()) if small else escape(_brief(result))
    lines, tables = [], []
    for name, value in _attributes(result).items():
        if isinstance(value, tuple) and value and is_dataclass(value[0]):
            tables.append(_table(name, value))
        elif value is not None and value != () and (cell := _cell(result, name)):
            lines.append(f"<tr><th>{_title(name)}</th><td>{cell}</td></tr>")
    return f"<div><table>{''.join(lines)}</table>{''.join(tables)}</div>"


def _table(name: str, rows: Sequence[Any]) -> str:
    columns = [
        column for column in _attributes(rows[0]) if any(_cell(row, column) for row in rows[:_ROWS])
    ]
    lines = ["".join(f"<th>{_title(column)}</th>" for column in columns)]
    lines += ["".join(f"<td>{_cell(row, c)}</td>" for c in columns) for row in rows[:_ROWS]]
    lines += [f'<td colspan="{len(columns)}">{more}</td>' for more in _more(rows, _ROWS)]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table><caption>{_title(name)}</caption>{body}</table>"


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _cell(result: Any, name: str) -> str:
    """One attribute as HTML. A pattern colours the word that earned it, if that is beside it."""
    value = getattr(result, name)
    played = getattr(result, "pattern", None) if name == _played(result) else None
    if name == "pattern":
        return "" if _played(result) else _tiles(" " * len(value), value)
    if name in _WORDS and isinstance(value, str):
        return _tiles(value, played)
    if isinstance(value, tuple):
        items = [str(getattr(item, "word", item)) for item in value[:_ROWS]]
        return escape(", ".join([*items, *_more(value, _ROWS)]))
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"
    return "" if value is None else escape(str(value))


def _played(result: Any) -> str | None:
    """The attribute that holds the word which a result's pattern is for."""
    return {"Clue": "word", "Repair": "word", "ReviewRow": "guess"}.get(type(result).__name__)


def _tiles(word: str, pattern: Pattern | None) -> str:
    tiles = []
    for place, letter in enumerate(Alphabet().upper(word)):
        colour = pattern[place] if pattern else None
        paint = (
            f"background:{FILLS[colour]};color:{INKS[colour]}"
            if colour
            else "outline:1px solid #aaa"
        )
        tiles.append(
            '<span style="display:inline-block;width:1.6em;height:1.6em;line-height:1.6em;'
            f'margin:1px;text-align:center;vertical-align:middle;{paint}">{escape(letter)}</span>'
        )
    return f'<b dir="auto" style="white-space:nowrap">{"".join(tiles)}</b>'


def _game_html(game: Game) -> str:
    boards = ("<br>".join(_tiles(c.word, c.pattern) for c in clues) for clues in game.boards)
    cells = "".join(f'<td style="vertical-align:top">{board}</td>' for board in boards)
    return f"<table><tr>{cells}</tr></table>"
