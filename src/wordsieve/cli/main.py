"""The `wordsieve` command: the table of its commands, and how each is loaded.

A command NAME lives in the module `wordsieve.cli.NAME`, which is imported only when it is used.
The module exposes a function `command` or, if it has subcommands, a `typer.Typer` named `app`.
A function's docstring is its help, and ends with a paragraph that starts `Example:` or
`Examples:`, one command a line. To fail, raise a `WordsieveError` or `typer.Exit(code)`.
"""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from wordsieve.cli import exits

COMMANDS = {
    "solve": "Get help with a game, turn by turn.",
    "suggest": "Get the best guesses for one position.",
    "play": "Play a game in the terminal.",
    "review": "Grade a finished game for skill and luck.",
    "web": "Open the app in your browser.",
    "read": "Turn a screenshot or share text into clues.",
    "stats": "Show your finished games.",
    "openers": "Rank first and second words.",
    "optimal": "Prove the best play by exact search.",
    "verify": "Check a decision tree against the rules.",
    "simulate": "Measure a strategy over many games.",
    "lists": "Show, add, remove and export word lists.",
    "history": "Show, import and update past NYT answers.",
    "menu": "Run the classroom program.",
}


class _Commands(TyperGroup):
    """Lists the commands from the table alone, and loads just the one that is asked for."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = {name: TyperCommand(name, help=text) for name, text in COMMANDS.items()}
        _keep_examples_apart(self)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Left to itself, the help never gets narrower than 50 columns.
        ctx.terminal_width = max(min(typer.get_terminal_size().columns, 100) - 2, 30)
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if args and args[0].startswith("-") and args[0] not in own:
            args = _command_first(args)
        with exits.reported():
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in COMMANDS:
            self.commands[args[0]] = _load(args[0])
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: Any) -> Any:
        with exits.reported():
            return super().invoke(ctx)


def _load(name: str) -> Any:
    module = import_module(f"wordsieve.cli.{name}")
    # Plain help: drawing it with Rich would double the time that it takes.
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    if hasattr(module, "app"):
        holder.add_typer(module.app, name=name)
    else:
        holder.command(name)(module.command)
    loaded: Any = get_command(holder)
    command = loaded.commands[name] if hasattr(module, "app") else loaded
    for each in (command, *getattr(command, "commands", {}).values()):
        _keep_examples_apart(each)
    return command


def _keep_examples_apart(command: Any) -> None:
    """Move a help's examples below its options, where their lines are not run together."""
    text, *examples = re.split(r"\s*^Examples?:", command.help or "", maxsplit=1, flags=re.M)
    if examples:
        lines = [line.strip() for line in examples[0].strip().splitlines()]
        heading = "Examples:" if len(lines) > 1 else "Example:"
        command.help, command.epilog = text, "\n  ".join([f"\b\n{heading}", *lines])


def _command_first(args: list[str]) -> list[str]:
    """Let options stand before the command, and mean `solve` when there is none."""
    for place, arg in enumerate(args):
        if arg in COMMANDS and args[place - 1] not in ("--list", "--answers", "--guesses"):
            return [arg, *args[:place], *args[place + 1 :]]
    return ["solve", *args]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"wordsieve {version('wordsieve')}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands, rich_markup_mode=None, context_settings={"help_option_names": ["--help", "-h"]}
)


@app.callback(invoke_without_command=True, subcommand_metavar="[COMMAND] [ARGS]...")
def _root(
    ctx: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, solve and review Wordle. With no command, starts solve.

    Examples:
        wordsieve suggest crane:bybbg
        wordsieve play --daily
        wordsieve solve --help
    """
    if ctx.invoked_subcommand is None:
        if sys.stdin.isatty() and sys.stdout.isatty():
            raise typer.Exit(run(["solve"]))
        typer.echo(ctx.get_help())


def run(args: Sequence[str] | None = None) -> int:
    """Run one command line in this process, and return its exit code."""
    try:
        get_command(app).main(args, prog_name="wordsieve")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def main() -> None:
    """The program's entry point."""
    exits.as_process(run)
