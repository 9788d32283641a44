"""A cheat sheet for one opener."""

from dataclasses import dataclass
from pathlib import Path

from wordsieve.analysis import sheet as sheets
from wordsieve.analysis.sheet import Sheet, SheetRow
from wordsieve.engine.results import OnProgress
from wordsieve.errors import WordsieveError
from wordsieve.files import write_whole
from wordsieve.service.puzzle import Player

__all__ = ["Sheet", "SheetRow"]

_FORMS = {".csv": Sheet.csv, ".html": Sheet.html, ".htm": Sheet.html}


@dataclass(frozen=True, kw_only=True)
class SheetRequest(Player):
    """An opener, and the game that it opens."""

    opener: str


def sheet(request: SheetRequest, on_progress: OnProgress | None = None) -> Sheet:
    """The reply to each pattern of an opener, likeliest first."""
    return sheets.sheet(request.position(), request.opener, on_progress)


def save(request: SheetRequest, path: Path, on_progress: OnProgress | None = None) -> Sheet:
    """Make the sheet, and write it in the form that the file's name asks for."""
    if (form := _FORMS.get(path.suffix.lower())) is None:
        raise WordsieveError(f"Name a file that ends in .csv or .html, not '{path.name}'.")
    made = sheet(request, on_progress)
    write_whole(path, form(made))
    return made
