"""Weights, in the ways that spreadsheets write numbers."""

import math
import re
from collections.abc import Sequence

from wordsieve.errors import ReadError
from wordsieve.readers.table import TableLine, quote
from wordsieve.readers.wordfile.entries import Entries
from wordsieve.settings import setting

PICK_EQUAL = "equal"

_NUMBER_LIKE = re.compile(r"[-+−(#$€£]?[.,]?\d[\d.,'’\s]*(e[-+]?\d+)?\s?[%)$€£]?", re.I)
_GROUP_MARKS = re.compile(r"(?<=\d)[\s'’](?=\d{3})")


def _spelling(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{2}})*(?:[{thousands}]\d{{3}})+|\d*"
    return re.compile(rf"\+?(?=.?\d)((?:{whole})(?:[{decimal}]\d*)?(?:[eE][-+]?\d+)?)\s?(%?)")


_SPELLINGS = {
    "decimal-point": (_spelling(".", ","), str.maketrans("", "", ",")),
    "decimal-comma": (_spelling(",", "."), str.maketrans(",", ".", ".")),
}


def is_number(cell: str) -> bool:
    """Whether a cell is meant as a number, be it a good weight or not."""
    return len(cell) < 400 and _NUMBER_LIKE.fullmatch(cell) is not None


def read_weights(lines: Sequence[TableLine], column: int, entries: Entries) -> list[float]:
    """One column's numbers. The column as a whole says whether 1,234 is above a thousand."""
    cells = [line.cell(column) for line in lines]
    spellings = [name for name in _SPELLINGS if name in entries.picks] or list(_SPELLINGS)
    if not any("," in cell or "." in cell for cell in cells):
        del spellings[1:]
    readings = [_numbers(cells, spelling) for spelling in spellings]
    best = max(readings, key=len)
    if len(best) < len(cells):
        line, cell = lines[len(best)], cells[len(best)]
        fault = f"{quote(cell)} is not a weight" if cell else "the weight is missing"
        raise ReadError(
            f"{entries.name}, line {line.number}: {fault}. Give every word a number of zero or "
            f"more, all written the same way, "
            f"or ignore the weights with {setting('pick', PICK_EQUAL)}.",
            setting="pick",
            choices=[PICK_EQUAL],
        )
    other = readings[-1]
    if len(other) == len(best) and not (entries.decimal_point or _same_chances(best, other)):
        at = next(at for at, weight in enumerate(best) if weight != other[at])
        raise ReadError(
            f"{entries.name}, line {lines[at].number}: {quote(cells[at])} could be {best[at]:g} "
            f"or {other[at]:g}. Say which with "
            f"{' or '.join(setting('pick', name) for name in _SPELLINGS)}.",
            setting="pick",
            choices=list(_SPELLINGS),
        )
    return best


def _numbers(cells: Sequence[str], spelling: str) -> list[float]:
    """The cells as numbers, up to the first that is none in this spelling."""
    form, to_plain = _SPELLINGS[spelling]
    plain_mark = "." if spelling == "decimal-point" else ""
    numbers = []
    for cell in cells:
        if cell.replace(plain_mark, "", 1).isdecimal():
            number = float(cell)
        elif len(cell) < 400 and (found := form.fullmatch(_GROUP_MARKS.sub("", cell))):
            number = float(found[1].translate(to_plain)) / (100 if found[2] else 1)
        else:
            break
        # Far from the ends of a float, so that sums and ratios of weights stay finite.
        if number and not 1e-100 <= number <= 1e100:
            break
        numbers.append(number)
    return numbers


def _same_chances(first: Sequence[float], second: Sequence[float]) -> bool:
    ratios = [a / b for a, b in zip(first, second, strict=True) if b]
    return not ratios or math.isclose(min(ratios), max(ratios))
