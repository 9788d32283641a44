"""`wordsieve stats`: the record of finished games."""

from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

from wordsieve.cli import console
from wordsieve.cli.options import Output, option, with_options
from wordsieve.errors import WordsieveError
from wordsieve.store.games import FinishedGame, finished_games
from wordsieve.store.summary import Stats, games_csv, games_record, stats_by_kind


class Export(StrEnum):
    """The forms in which the games can be written out."""

    CSV = "csv"
    JSON = "json"


@with_options
def command(
    options: Output,
    kind: Annotated[
        str | None, option("--kind", "KIND", "Only daily, random, absurd, boards-4 and so on.")
    ] = None,
    export: Annotated[
        Export | None,
        option("--export", "FORMAT", "Print every game, as csv or json.", case_sensitive=False),
    ] = None,
) -> None:
    """Show your finished games: wins, streaks, guesses and skill.

    Examples:
        wordsieve stats
        wordsieve stats --kind daily
        wordsieve stats --export csv > games.csv
    """
    if export is Export.CSV and options.json:
        raise WordsieveError("--json contradicts --export csv. Give just one.")
    games = finished_games(kind and kind.lower())
    if export is Export.CSV:
        print(games_csv(games), end="")
    elif export is Export.JSON:
        console.print_json(games_record(games))
    elif options.json:
        kinds = {name: asdict(stats) for name, stats in stats_by_kind(games).items()}
        console.print_json(asdict(Stats.of(games)) | {"kinds": kinds})
    elif games:
        _show(games)
    elif kinds_played := ", ".join(stats_by_kind(finished_games())):
        console.show(f"No finished games of the kind '{kind}'. You have played: {kinds_played}.")
    else:
        console.show("No finished games yet. Start one with 'wordsieve play'.")


def _show(games: Sequence[FinishedGame]) -> None:
    total, kinds = Stats.of(games), stats_by_kind(games)
    console.show_facts(_facts(total))
    if len(kinds) > 1:
        table = console.table("Kind", "Played", "Won", "Streak", "Best", "Guesses", "Skill")
        for kind, stats in kinds.items():
            table.add_row(kind, *_facts(stats).values())
        console.show("", table)
    if total.histogram:
        console.show("", console.histogram(total.histogram))


def _facts(stats: Stats) -> dict[str, str]:
    return {
        "Played": f"{stats.played:,}",
        "Won": f"{stats.won:,} ({console.percent(stats.won / stats.played)})",
        "Streak": f"{stats.streak:,}",
        "Best streak": f"{stats.best_streak:,}",
        "Average guesses": "" if stats.average_guesses is None else f"{stats.average_guesses:.2f}",
        "Average skill": "" if stats.average_skill is None else f"{stats.average_skill:.0f}",
    }
