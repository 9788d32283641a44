"""`wordsieve group`: rank the players of a chat."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsieve import wording
from wordsieve.cli.options import Options, flag, option, with_options
from wordsieve.cli.render import console
from wordsieve.errors import WordsieveError
from wordsieve.features.group.standings import Standings, as_csv, rank
from wordsieve.readers.uploads import Upload
from wordsieve.words.games import GAMES


@with_options()
def command(
    options: Options,
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="The exported chat, with all of its parts; - is stdin."),
    ],
    game: Annotated[
        str | None,
        option(
            "--game",
            "NAME",
            "The game to rank, like sutom.  [default: wordle, or else the chat's most shared game]",
            autocompletion=lambda: [game.name for game in GAMES],
        ),
    ] = None,
    last: Annotated[
        int | None,
        option("--last", "N", "Only the chat's latest N puzzles.", min=1),
    ] = None,
    text: Annotated[bool, flag("--text", "Print a message to post in the chat.")] = False,
    csv: Annotated[bool, flag("--csv", "Print the table as CSV.")] = False,
) -> None:
    """Rank the players of a chat by the grids that they shared.

    It reads WhatsApp, Discord, Slack, Telegram, Messenger, iMessage, a sheet of scores, or text
    with a name before each share.

    Examples:
        wordsieve group chat.txt
        wordsieve group chat.txt --last 7 --text
        wordsieve group messages*.html --game sutom
        wordsieve group chat.zip --csv > family.csv
    """
    forms = {"--json": options.json, "--csv": csv, "--text": text}
    if len(asked := [name for name, given in forms.items() if given]) > 1:
        raise WordsieveError(f"{asked[0]} contradicts {asked[1]}. Give just one.")
    standings = rank(map(Upload.at, files), game=game, last=last)
    console.notice(*standings.notes)
    if options.json:
        console.print_json(standings)
    elif csv:
        print(as_csv(standings), end="")
    elif text:
        print(standings.text)
    else:
        _show(standings)


def _show(standings: Standings) -> None:
    headings = ["", "Player", "Games", "Score", "Lost", "Streak", "Best", "Days won", "Hard"]
    shown = len(headings) if console.terminal().width >= 70 else 5
    table = console.table(*headings[:shown], left=[1])
    for player in standings.players:
        days = f"{player.days_won:,} of {player.shared_days:,}"
        counts = [f"{count:,}" for count in (player.lost, player.streak, player.best_streak)]
        row = [str(player.place or "-"), player.name, f"{player.played:,}", f"{player.score:.2f}"]
        table.add_row(*[*row, *counts, days, f"{player.hard:,}"][:shown])
    console.show(table, "")
    console.show(
        f"{standings.games[standings.game]}, {wording.count(standings.puzzles, 'puzzle')}. "
        "The score is guesses per game, with a loss as 7. "
        "A day is won, or tied, among those who shared it."
    )
    if not standings.players[-1].ranked:
        console.show("Players who shared under a third of the puzzles are not ranked.")
