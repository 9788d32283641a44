"""`wordsieve lists`: show, add, remove and export word lists."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Typer

from wordsieve import wording
from wordsieve.cli.options import (
    PREFIX,
    Options,
    flag,
    language_codes,
    list_names,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.errors import WordsieveError
from wordsieve.features import lists as feature
from wordsieve.readers.uploads import Upload
from wordsieve.words.games import NOT_AFFILIATED, NamedGame

app = Typer()

_Name = Annotated[str, Argument(metavar="NAME", help="The list's name.")]
_Known = Annotated[
    str, Argument(metavar="NAME", help="The list's name.", autocompletion=list_names)
]
_Length = Annotated[int | None, option("--length", "N", "Only the words of this length.")]


@app.callback(invoke_without_command=True)
@with_options()
def lists(context: Context, options: Options) -> None:
    """Show the word lists that --list can name, and the games for --game.

    Examples:
        wordsieve lists
        wordsieve lists add spanish --answers palabras.txt --lang es
    """
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {f"{PREFIX}json": options.json}}
        return
    found, named = feature.show_lists(), feature.show_games().games
    console.notice(*found.notes)
    if options.json:
        console.print_json({"lists": found.lists, "games": named})
        return
    roomy = console.terminal().width >= 70
    headings = ["List", "Answers", "Guesses", "Letters", "About"][: 4 + roomy]
    table = console.table(*headings, left=[0, 4])
    for info in found.lists:
        row = [info.name, f"{info.answers:,}", f"{info.guesses:,}", str(info.length)]
        table.add_row(*row, *[info.description] * roomy)
    games = console.table("Game", "Title", "List", "Rules", left=[0, 1, 2, 3])
    for game in named:
        games.add_row(game.name, game.title, game.list, _rules(game))
    console.show(table, "", games, "", NOT_AFFILIATED)


def _rules(game: NamedGame) -> str:
    if game.absurd:
        return "no fixed answer"
    if game.gives_first_letter:
        return "gives the first letter"
    return f"{game.boards} boards" if game.boards > 1 else ""


@app.command()
@with_options()
def add(
    options: Options,
    name: _Name,
    file: Annotated[Path | None, Argument(metavar="FILE", help="Short for --answers.")] = None,
    answers: Annotated[Path | None, option("--answers", "FILE", "The possible answers.")] = None,
    guesses: Annotated[Path | None, option("--guesses", "FILE", "Other legal guesses.")] = None,
    length: _Length = None,
    lang: Annotated[
        str | None,
        option("--lang", "CODE", "The language, like es.", autocompletion=language_codes),
    ] = None,
    pick: Annotated[
        str | None, option("--pick", "NAME", "The array or column to read, if a file has several.")
    ] = None,
    replace: Annotated[bool, flag("--replace", "Overwrite an added list of this name.")] = False,
) -> None:
    """Keep your own list under a name.

    Examples:
        wordsieve lists add class --answers answers.txt --guesses guesses.txt
        wordsieve lists add spanish --answers palabras.txt --lang es --length 6
    """
    first = answers or file or guesses
    if first is None or (answers and file):
        raise WordsieveError("Name the file of answers once, with --answers FILE.")
    main = Upload.at(first)
    other = None if guesses is None else main if guesses == first else Upload.at(guesses)
    choices: dict[str, Any] = {"length": length, "lang": lang, "pick": pick, "replace": replace}
    info = feature.add_list(name=name, answers=main, guesses=other, **choices)
    console.notice(*info.notes)
    if options.json:
        console.print_json({"lists": [info]})
    else:
        console.show(
            f"Added '{info.name}': {wording.count(info.answers, 'answer')} and "
            f"{wording.count(info.guesses, 'legal guess')} of {info.length} letters. "
            f"Use it with --list {info.name}."
        )


@app.command()
@with_options()
def remove(options: Options, name: _Known) -> None:
    """Forget a list that you added.

    Example:
        wordsieve lists remove spanish
    """
    feature.remove_list(name)
    if options.json:
        console.print_json({"removed": name})
    else:
        console.show(f"Removed '{name}'.")


@app.command()
@with_options()
def export(
    options: Options,
    name: _Known,
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the files.")],
    length: _Length = None,
    replace: Annotated[bool, flag("--replace", "Overwrite files that are there.")] = False,
) -> None:
    """Write a list as answers.txt and guesses.txt.

    guesses.txt holds the legal words that are not answers.

    Example:
        wordsieve lists export original my-words
    """
    files = [
        str(path) for path in feature.export_list(name, folder, length=length, replace=replace)
    ]
    if options.json:
        console.print_json({"files": files})
    else:
        console.show(*(f"Wrote {path}" for path in files))
