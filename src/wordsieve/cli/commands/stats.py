"""`wordsieve stats`: the record of finished games."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from wordsieve import wording
from wordsieve.cli.options import (
    Options,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.results import Progress
from wordsieve.errors import WordsieveError
from wordsieve.features.record import past
from wordsieve.features.record.stats import IMPORTED, Record, export_csv, export_json, record
from wordsieve.features.record.summary import Stats
from wordsieve.features.review import recorded

_GRADED_UNASKED = 5
_OPENERS = 5


class Export(StrEnum):
    """The forms in which the games can be written out."""

    CSV = "csv"
    JSON = "json"


@with_options()
def command(
    options: Options,
    kind: Annotated[
        str | None,
        option(
            "--kind", "KIND", "Only daily, random, real (from other sites), boards-4 and so on."
        ),
    ] = None,
    export: Annotated[
        Export | None,
        option("--export", "FORMAT", "Print every game, as csv or json.", case_sensitive=False),
    ] = None,
    source: Annotated[
        Path | None, option("--import", "FILE", "Add an export, or NYT's saved statistics.")
    ] = None,
    grade: Annotated[
        bool, flag("--grade", "Review the games that have no grades, or old ones.")
    ] = False,
    remove: Annotated[
        str | None, option("--remove", "ID", "Take a game out; --export shows the ids.")
    ] = None,
) -> None:
    """Show how you stand against par, your costliest habit, and your finished games.

    Examples:
        wordsieve stats
        wordsieve stats --kind daily
        wordsieve stats --export csv > games.csv
        wordsieve stats --import games.csv
    """
    if export is Export.CSV and options.json:
        raise WordsieveError("--json contradicts --export csv. Give just one.")
    more = {"added": _import(source)} if source else {}
    if remove:
        past.remove_game(remove)
    if grade or (console.interactive() and not export):
        _grade(recorded.ungraded()[: None if grade else _GRADED_UNASKED])
    if export is Export.CSV:
        if IMPORTED in record(kind=kind).kinds:
            console.notice("Imported totals are not games: only --export json includes them.")
        print(export_csv(kind=kind), end="")
    elif options.json or export:
        console.print_json(export_json(kind=kind) if export else vars(record(kind=kind)) | more)
    elif (total := record(kind=kind)).played:
        _show(total, past.past_games(kind=kind, top=past.RECENT))
    elif kinds_played := ", ".join(record().kinds):
        console.show(f"You have no '{kind}' games. Choose from {kinds_played}.")
    else:
        console.show("No finished games yet. Start one with 'wordsieve play'.")


def _import(source: Path) -> int:
    from wordsieve.features.record.keeping import import_record
    from wordsieve.readers.uploads import Upload

    imported = import_record(Upload.at(source))
    console.notice(*imported.notes, f"Added {wording.count(imported.added, 'game')}.")
    return imported.added


def _grade(ids: list[str]) -> None:
    with console.progress() as on_progress:
        for done, game_id in enumerate(ids):
            on_progress(Progress("Reviewing your games", done, len(ids)))
            with suppress(WordsieveError):  # Its list has gone, so it keeps no figures.
                recorded.review_game(game_id)


def _show(total: Record, latest: past.PastGames) -> None:
    if total.standing:
        console.show(total.standing, style="bold")
        console.show(*([total.lesson.text] if total.lesson else []), "")
    console.show_facts(_facts(total))
    if total.solver_average:
        console.show(
            f"In the games that the solver replayed, you took {total.average_beside_solver:.2f} "
            f"guesses and it took {total.solver_average:.2f}."
        )
    if latest.trend:
        console.show(latest.trend)
    if len(total.pools) > 1:
        table = console.table(
            "Games", "Played", "Won", "Streak", "Best", "Guesses", "Skill", "Luck"
        )
        for name, stats in total.pools.items():
            table.add_row(name, *_facts(stats).values())
        console.show("", table)
    if total.histogram:
        console.show("", console.histogram(total.histogram))
    if total.openers:
        table = console.table("Opener", "Played", "Won", "Guesses")
        for each in total.openers[:_OPENERS]:
            table.add_row(each.word, f"{each.played:,}", f"{each.won:,}", f"{each.average:.2f}")
        console.show("", table)
    if latest.games:
        table = console.table("Day", "Result", "Par", "Skill", "Luck", "Guesses", left=[0, 5])
        for game in latest.games:
            result = f"{len(game.guesses) if game.won else 'X'}/{game.max_guesses}"
            figures = [f"{game.par:.1f}" if game.par else "", _whole(game.skill), _whole(game.luck)]
            day = str(game.day) if game.dated else f"by {game.day}"
            table.add_row(day, result, *figures, " ".join(game.guesses))
        console.show("", table)


def _whole(figure: float | None) -> str:
    """A half rounds up, as it does on the page."""
    return "" if figure is None else str(int(figure + 0.5))


def _facts(stats: Stats) -> dict[str, str]:
    return {
        "Played": f"{stats.played:,}",
        "Won": f"{stats.won:,} ({wording.percent(stats.won / stats.played)})",
        "Streak": f"{stats.streak:,}",
        "Best streak": f"{stats.best_streak:,}",
        "Average guesses": "" if stats.average_guesses is None else f"{stats.average_guesses:.2f}",
        "Average skill": _whole(stats.average_skill),
        "Average luck": _whole(stats.average_luck),
    }
