"""A cheat sheet: the reply to each pattern of one opener."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, fields
from functools import partial
from html import escape
from itertools import count
from pathlib import Path

from wordsieve.engine.advice.advisor import choose, playable
from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Progress
from wordsieve.errors import WordsieveError
from wordsieve.files import csv_text
from wordsieve.request.options import (
    PUZZLE,
    WISHES,
    takes,
)
from wordsieve.rules.feedback import Pattern, groups
from wordsieve.rules.modes import Mode
from wordsieve.work import spread

# Green is filled and yellow ringed, so the sheet also reads in black and white.
_STYLE = """
body { font: 10pt system-ui, sans-serif; margin: 1em }
h1 { font-size: 14pt; margin: 0 }
ol { columns: 15em; list-style: none; padding: 0 }
li { break-inside: avoid; padding: 1px 0; white-space: nowrap }
i { display: inline-block; width: 1.25em; line-height: 1.25em; margin-right: 1px; font-size: 8pt;
    font-style: normal; text-align: center; border: 1.5px solid #ddd; print-color-adjust: exact }
.g { background: #2f6b2a; border-color: #2f6b2a; color: #fff }
.y { background: #fbe79a; border-color: #000; border-radius: 50% }
.b { color: #777 }
"""


@dataclass(frozen=True)
class SheetRow:
    """One pattern of the opener, and what to play next."""

    pattern: Pattern
    guess: str
    chance: float
    remaining: int
    """The words that give this pattern."""


@dataclass(frozen=True)
class Sheet:
    """The replies to an opener, likeliest pattern first. A win needs none."""

    opener: str
    list: str
    mode: Mode
    familiar: bool
    safest: bool
    rows: tuple[SheetRow, ...]

    @property
    def title(self) -> str:
        """The opener, and the game that the sheet is for."""
        game = [self.list, f"{self.mode} mode"]
        if self.familiar:
            game.append("familiar words")
        if self.safest:
            game.append("safest play")
        return f"Replies to {self.opener}: {', '.join(game)}"

    def csv(self) -> str:
        """The rows under a heading."""
        return csv_text([[field.name for field in fields(SheetRow)], *map(astuple, self.rows)])

    def html(self) -> str:
        """A page to print."""
        title = escape(self.title)
        return (
            f'<!doctype html>\n<meta charset="utf-8">\n<title>{title}</title>\n'
            f"<style>{_STYLE}</style>\n<h1>{title}</h1>\n"
            "<p>Find your colours, likeliest first, and play the word beside them. "
            "A dark square is green, and a ring is yellow.</p>\n"
            f"<ol>\n{''.join(map(self._item, self.rows))}</ol>\n"
        )

    def _item(self, row: SheetRow) -> str:
        pairs = zip(self.opener, row.pattern, strict=True)
        tiles = "".join(f'<i class="{colour}">{escape(letter)}</i>' for letter, colour in pairs)
        chance = f"{row.chance:.1%}" if row.chance >= 0.0005 else "rare"
        return f"<li>{tiles} <b>{escape(row.guess)}</b> <small>{chance}</small></li>\n"


def sheet_form(path: Path) -> Callable[[Sheet], str]:
    """The form that a file's name asks for."""
    forms = {".csv": Sheet.csv, ".html": Sheet.html, ".htm": Sheet.html}
    if path.suffix.lower() not in forms:
        raise WordsieveError(f"Name a file that ends in .csv or .html, not '{path.name}'.")
    return forms[path.suffix.lower()]


@takes(*PUZZLE, *WISHES)
def sheet(position: Position, on_progress: OnProgress | None = None, *, opener: str) -> Sheet:
    """What advice would suggest first after each pattern of an opener, likeliest first."""
    words, opener = position.words, playable(position, opener)
    split = {p: g for p, g in groups(opener, position.candidates[0]).items() if g != [opener]}
    done = count(1)

    def row(pattern: Pattern) -> SheetRow:
        later = position.after(opener, pattern)
        shown = position.game.as_shown(opener, pattern)
        made = SheetRow(shown, choose(later), later.weight / position.weight, len(split[pattern]))
        if on_progress:
            on_progress(Progress("Finding replies", next(done), len(split)))
        return made

    rows = spread(partial(row, pattern) for pattern in split)
    rows.sort(key=lambda row: (-row.chance, row.pattern))
    return Sheet(opener, words.name, position.mode, position.familiar, position.safest, tuple(rows))
