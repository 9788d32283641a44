"""`wordsieve stats`: the record of finished games."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from wordsieve.cli.options import Output, option, with_options
from wordsieve.cli.render import console
from wordsieve.errors import WordsieveError
from wordsieve.features.record.stats import KindChoice, Record, export_csv, export_json, record
from wordsieve.features.record.summary import Stats
from wordsieve.service import wording


class Export(StrEnum):
    """The forms in which the games can be written out."""

    CSV = "csv"
    JSON = "json"


@with_options
def command(
    options: Output,
    kind: Annotated[
        str | None, option("--kind", "KIND", "Only daily, random, real, boards-4 and so on.")
    ] = None,
    export: Annotated[
        Export | None,
        option("--export", "FORMAT", "Print every game, as csv or json.", case_sensitive=False),
    ] = None,
    source: Annotated[
        Path | None, option("--import", "FILE", "Add an export, or NYT's saved statistics.")
    ] = None,
) -> None:
    """Show your finished games: wins, streaks, guesses and skill.

    Examples:
        wordsieve stats
        wordsieve stats --kind daily
        wordsieve stats --export csv > games.csv
        wordsieve stats --import games.csv
    """
    if export is Export.CSV and options.json:
        raise WordsieveError("--json contradicts --export csv. Give just one.")
    choice = KindChoice(kind)
    more = {"added": _import(source)} if source else {}
    if export is Export.CSV:
        if choice.totals():
            console.notice("Imported totals are not games: only --export json includes them.")
        print(export_csv(choice), end="")
    elif options.json or export:
        console.print_json(export_json(choice) if export else vars(record(choice)) | more)
    elif (total := record(choice)).played:
        _show(total)
    elif kinds_played := ", ".join(record(KindChoice()).kinds):
        console.show(f"No finished games of the kind '{kind}'. You have played: {kinds_played}.")
    else:
        console.show("No finished games yet. Start one with 'wordsieve play'.")


def _import(source: Path) -> int:
    from wordsieve.features.record.keeping import import_record
    from wordsieve.library.uploads import Upload

    imported = import_record(Upload.at(source))
    console.notice(*imported.notes, f"Added {wording.count(imported.added, 'game')}.")
    return imported.added


def _show(total: Record) -> None:
    console.show_facts(_facts(total))
    if len(total.kinds) > 1:
        table = console.table("Kind", "Played", "Won", "Streak", "Best", "Guesses", "Skill")
        for kind, stats in total.kinds.items():
            table.add_row(kind, *_facts(stats).values())
        console.show("", table)
    if total.histogram:
        console.show("", console.histogram(total.histogram))


def _facts(stats: Stats) -> dict[str, str]:
    return {
        "Played": f"{stats.played:,}",
        "Won": f"{stats.won:,} ({wording.percent(stats.won / stats.played)})",
        "Streak": f"{stats.streak:,}",
        "Best streak": f"{stats.best_streak:,}",
        "Average guesses": "" if stats.average_guesses is None else f"{stats.average_guesses:.2f}",
        "Average skill": "" if stats.average_skill is None else f"{stats.average_skill:.0f}",
    }
