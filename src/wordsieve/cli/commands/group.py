"""`wordsieve group`: rank the players of a chat."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsieve import wording
from wordsieve.cli.options import (
    Options,
    flag,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.errors import WordsieveError
from wordsieve.features.group import Standings, as_csv, rank
from wordsieve.readers.uploads import Upload


@with_options()
def command(
    options: Options,
    file: Annotated[Path, Argument(metavar="FILE", help="The exported chat; - is stdin.")],
    csv: Annotated[bool, flag("--csv", "Print the table as CSV.")] = False,
) -> None:
    """Rank the players of a chat by the Wordle grids that they shared.

    It reads WhatsApp, Discord, Slack, Telegram, Messenger, iMessage, a sheet of scores, or text
    with a name before each share.

    Examples:
        wordsieve group chat.txt
        wordsieve group chat.zip --csv > family.csv
    """
    if csv and options.json:
        raise WordsieveError("--json contradicts --csv. Give just one.")
    standings = rank(Upload.at(file))
    console.notice(*standings.notes)
    if options.json:
        console.print_json(standings)
    elif csv:
        print(as_csv(standings), end="")
    else:
        _show(standings)


def _show(standings: Standings) -> None:
    headings = ["", "Player", "Games", "Average", "Lost", "Streak", "Best", "Days won", "Hard"]
    shown = len(headings) if console.terminal().width >= 70 else 5
    table = console.table(*headings[:shown], left=[1])
    for place, player in enumerate(standings.players, 1):
        average = "" if player.average is None else f"{player.average:.2f}"
        days = f"{player.days_won:,} of {player.shared_days:,}"
        counts = [f"{count:,}" for count in (player.lost, player.streak, player.best_streak)]
        row = [str(place), player.name, f"{player.played:,}", average, *counts, days]
        table.add_row(*[*row, f"{player.hard:,}"][:shown])
    console.show(table, "")
    console.show(
        f"{wording.count(standings.puzzles, 'puzzle')}. The average is of games won; the ranking "
        "counts a loss as 7. A day is won, or tied, among those who shared it."
    )
