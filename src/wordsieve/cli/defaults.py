"""Which of a player's usual options apply to one command line."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from wordsieve.errors import WordsieveError
from wordsieve.words.games import named_game

_OTHER_WORDS = {"--game", "--list", "--answers", "--guesses"}
_YIELDS_TO = {
    "--game": _OTHER_WORDS,
    "--list": _OTHER_WORDS,
    "--length": _OTHER_WORDS,
    "--opener": {*_OTHER_WORDS, "--length", "--boards", "--absurd"},
    "--mode": {"--hard", "--boards", "--pairs"},
    "--safest": {"--boards", "--absurd"},
}
"""What is typed wins, also over a default that would contradict it."""
_typed: set[str] = set()
"""The flags of the command line in hand."""


def defaults_path() -> Path:
    """Where the file is, if the player has written one."""
    home = os.environ.get("WORDSIEVE_HOME") or user_config_path("wordsieve", appauthor=False)
    return Path(os.path.expanduser(home), "config.toml")  # noqa: PTH111 (never raises)


def default_map(
    params: Iterable[Any], typed: Iterable[Any], values: dict[str, Any]
) -> dict[str, Any]:
    """Click's defaults for a command's parameters, given those that were typed. It says which."""
    options = {param.opts[0]: param for param in params}
    _typed.clear()
    _typed.update(param.opts[0] for param in typed)
    # Commands that take no list, such as `lists add`, are not about a game.
    if "--list" not in options or not os.path.isfile(path := defaults_path()):  # noqa: PTH113
        return {}
    from wordsieve.cli.config import read_config
    from wordsieve.cli.render import console

    settings = {f"--{key.replace('_', '-')}": value for key, value in read_config(path).items()}
    game = values.get(options["--game"].name)
    overruling = _typed | _flags_of(game) if game else _typed
    used = {
        flag: value
        for flag, value in settings.items()
        if flag in options and not overruling & {flag, *_YIELDS_TO.get(flag, ())}
    }
    if used:
        shown = (f"{flag[2:]} = {str(value).lower()}" for flag, value in used.items())
        console.notice(f"From {path}: {', '.join(shown)}.")
    return {options[f].name: [value] if options[f].multiple else value for f, value in used.items()}


def _flags_of(name: str) -> set[str]:
    """The flags that a typed game stands for."""
    game = named_game(name)
    return {"--absurd"} if game.absurd else {"--boards"} if game.boards > 1 else set()


def refuse_if_typed(*flags: str) -> None:
    """For options that would change nothing. One of the player's usual options just lapses."""
    spellings = {flag.partition("/")[0] for flag in flags}
    if "--mode" in spellings:
        spellings.add("--hard")
    if typed := sorted(_typed & spellings):
        raise WordsieveError(f"{typed[0]} would change nothing here. Leave it out.")
