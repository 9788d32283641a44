"""A player's record: the games that we export, or the totals that a site keeps."""

import datetime
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordsieve.errors import ReadError
from wordsieve.readers.dates import DateOrder, parse_date
from wordsieve.readers.documents import saved_objects
from wordsieve.readers.files import decode
from wordsieve.readers.limits import MAX_GAMES, check_limit
from wordsieve.readers.table import quote, split_lines
from wordsieve.readers.workbook import is_workbook, read_sheets
from wordsieve.rules.game import MAX_BOARDS, MAX_GUESSES
from wordsieve.rules.modes import Mode

_Fields = dict[str, Any]

# What each source calls the games played, the games won, the two streaks and the histogram.
_TOTALS = {
    "nyt": ("gamesPlayed", "gamesWon", "currentStreak", "maxStreak", "guesses"),
    "clone": ("totalGames", None, "currentStreak", "bestStreak", "winDistribution"),
    None: ("played", "won", "streak", "best_streak", "histogram"),
}
_GAME_KEYS = {"id", "finished", "kind", "guesses", "won"}
_TRUTH = {"1": True, "true": True, "0": False, "false": False}


@dataclass
class RecordFile:
    """The fields of each game and of each site's totals, and notes on what was left out."""

    games: list[_Fields] = field(default_factory=list)
    totals: list[_Fields] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_record(data: bytes, name: str) -> RecordFile:
    """Our CSV or JSON, or the statistics that NYT's page and its clones save."""
    text = "".join(read_sheets(data, name).values()) if is_workbook(data) else decode(data, name)
    found, objects = RecordFile(), list(saved_objects(text, name))
    rows = [(f"game {n}", row) for n, row in enumerate(filter(_is_game, objects), 1)]
    rows = rows if objects else _table(text, name)
    check_limit(len(rows), MAX_GAMES, "games", name)
    faults = []
    for place, row in rows:
        try:
            found.games.append(_game(row))
        except ValueError as fault:
            faults.append(f"{place}: {fault}")
    if faults and not found.games:
        raise ReadError(f"{name}, {faults[0]}. Export the games again.")
    if faults:
        found.notes.append(f"{name}: Left out {len(faults):,} of the games, such as {faults[0]}.")
    found.totals = _all_totals(objects, name)
    empty_export = re.match(r'\s*(\{\s*"games":\s*\[\s*\]|id\Wfinished\W)', text)
    if not (found.games or found.totals or empty_export):
        raise ReadError(
            f"{name} holds no record. Give games that wordsieve exported, as CSV or JSON, or "
            "NYT's statistics: JSON with gamesPlayed, gamesWon, currentStreak, maxStreak and "
            "guesses."
        )
    return found


def _is_game(fields: Mapping[str, object]) -> bool:
    return fields.keys() >= _GAME_KEYS


def _table(text: str, name: str) -> list[tuple[str, _Fields]]:
    check_limit(text.count("\n"), 2 * MAX_GAMES, "lines", name)
    header: list[str] = []
    rows = []
    for line in split_lines(text)[0]:
        names = [cell.lower().replace(" ", "_") for cell in line.cells]
        if _is_game(dict.fromkeys(names)):
            header = names
        elif header:
            cells = (cell.removeprefix("'") for cell in line.cells)
            rows.append((f"line {line.number}", dict(zip(header, cells, strict=False))))
    return rows


def _game(row: _Fields) -> _Fields:
    def value(key: str, parse: Callable[[str], Any], default: str = "") -> Any:
        given = row.get(key)
        text = " ".join(map(str, given)) if isinstance(given, list) else str(given)
        text = default if given in (None, "") else text
        try:
            return parse(text)
        except (ValueError, LookupError, OverflowError):
            raise ValueError(f"{quote(text)} makes no sense as its {key}") from None

    finished = value("finished", _moment)
    game = {
        "id": value("id", _name),
        "finished": finished,
        "kind": value("kind", _name).lower(),
        "day": value("day", lambda text: _day(text, finished.date())),
        "list_name": value("list_name", lambda text: _printable(text, 200), "custom"),
        "mode": value("mode", lambda text: Mode(text.lower()).value, "normal"),
        "max_guesses": value("max_guesses", _count, "6"),
        "answers": value("answers", lambda text: _words(text, MAX_BOARDS)),
        "guesses": value("guesses", lambda text: _words(text, 100 * MAX_GUESSES)),
        "won": value("won", lambda text: _TRUTH[text.lower().removesuffix(".0")]),
        "hints": value("hints", _count, "0"),
        "skill": value("skill", _skill),
        "luck": value("luck", _skill),
        "solver": value("solver", lambda text: _count(text) if text else None),
        "patterns": value("patterns", _patterns),
        "game": value("game", lambda text: text and _name(text).lower()),
        "mended": value("mended", lambda text: _moment(text) if text else None),
        "par": value("par", _skill),
        "costs": value("costs", lambda text: tuple(_printable(text, 100 * MAX_GUESSES).split())),
    }
    if game["won"] and not game["guesses"]:
        raise ValueError("it is won without a guess")
    return game


def _name(text: str) -> str:
    return str(re.findall(r"^\w[\w.-]{0,63}\Z", text)[0])


def _printable(text: str, longest: int) -> str:
    if len(text) > longest or not text.isprintable():
        raise ValueError
    return text


def _count(text: str) -> int:
    return int(re.findall(r"^(\d{1,7})(?:[.,]0+)?\Z", text)[0])


def _words(text: str, most: int) -> tuple[str, ...]:
    words = tuple(text.split())
    if len(words) > most or len(set(map(len, words))) > 1 or not "".join(words).isprintable():
        raise ValueError
    return words


def _patterns(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"^[bgy, -]*\Z", text)[0].split())


def _skill(text: str) -> float | None:
    skill = float(text.replace(",", ".")) if text else None
    if skill is not None and not 0 <= skill <= 99:
        raise ValueError
    return skill


def _moment(text: str) -> datetime.datetime:
    moment = datetime.datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or datetime.UTC).astimezone(datetime.UTC)


def _day(text: str, finished: datetime.date) -> datetime.date | None:
    """A spreadsheet respells the day. It is the reading nearest to the game's end."""
    days = [day for order in DateOrder if (day := parse_date(text, order))]
    return min(days, key=lambda day: abs(day - finished)) if text else None


def _all_totals(objects: list[_Fields], name: str) -> list[_Fields]:
    """Each source's totals. NYT keeps older ones beside the latest, which have the most games."""
    latest: dict[str, _Fields] = {}
    for fields in map(_with_live_streaks, objects):
        for source, keys in _TOTALS.items():
            if keys[0] in fields and keys[-1] in fields and (source or "source" in fields):
                try:
                    totals = _totals(fields, *keys) | {"source": _name(source or fields["source"])}
                except (ValueError, LookupError, TypeError):
                    raise ReadError(
                        f"The statistics in {name} do not add up. Check that "
                        f"{', '.join(filter(None, keys))} are whole, and counts of games."
                    ) from None
                earlier = latest.setdefault(totals["source"], totals)
                latest[totals["source"]] = max(earlier, totals, key=lambda each: each["played"])
    return list(latest.values())


def _with_live_streaks(fields: _Fields) -> _Fields:
    """A signed-in NYT account keeps its streaks beside its totals, and not among them."""
    totals, streaks = fields.get("totalStats"), fields.get("calculatedStats")
    return totals | streaks if isinstance(totals, dict) and isinstance(streaks, dict) else fields


def _totals(
    fields: _Fields, played: str, won: str | None, streak: str, best: str, wins: str
) -> _Fields:
    counts = fields[wins].items() if isinstance(fields[wins], dict) else enumerate(fields[wins], 1)
    histogram = {int(n): _count(games) for n, games in counts if str(n).isdecimal()}
    totals: _Fields = {
        "played": _count(fields[played]),
        "won": _count(fields[won]) if won in fields else sum(histogram.values()),
        "streak": _count(fields.get(streak, "0")),
        "histogram": {n: games for n, games in sorted(histogram.items()) if games},
    }
    totals["best_streak"] = max(totals["streak"], _count(fields.get(best, "0")))
    if totals["won"] > totals["played"] or not all(0 < n <= MAX_GUESSES for n in histogram):
        raise ValueError
    return totals
