"""What programs may rely on. promises.txt lists each subject with its names, and only grows."""

import dataclasses
import enum
import inspect
import re
from pathlib import Path

import pytest

import wordsieve
from wordsieve.cli.main import COMMANDS
from wordsieve.web.app import create_app

SUBCOMMANDS = [
    "lists add",
    "lists remove",
    "lists export",
    "history import",
    "history update",
    "history clear",
]
JSON_COMMANDS = [
    "suggest slate:bbyyb watch:bgggg --list original",
    "suggest crane:bybbb sport:bbyyb rigor:ygggg",
    "suggest adapt:bbbbg,gbbbg --list tiny",
    "suggest --list tiny --hint 1",
    "play --list tiny",
    "openers --list tiny --second",
    "optimal --list tiny --tree t.json",
    "openers --list tiny --pairs",
    "verify t.json --list tiny",
    "simulate --list tiny",
    "sheet adapt --list tiny",
    "review adapt cleft --list tiny",
    "read -",
    "find ????t",
    "openers sours --list tiny",
    "simulate --list tiny --strategy trie --strategy best",
    "lists",
    "history",
    "stats",
    "group -",
    "history clear",
]
SHARE = "Ann: Wordle 9 1/6\n🟩🟩🟩🟩🟩\n"
# These two also have members for our own use, which promises.txt leaves out.
PARTLY_PUBLIC = {"python WordList", "python Clue"}


def arguments(function):
    """Positional arguments by place and name, and keyword ones by name. `?` marks a default."""
    for place, given in enumerate(inspect.signature(function).parameters.values()):
        name = given.name if given.kind is given.KEYWORD_ONLY else f"{place}:{given.name}"
        yield name + "?" * (given.default is not given.empty)


def python_names():
    found = {"python": set(wordsieve.__all__)}
    for name in wordsieve.__all__:
        thing = getattr(wordsieve, name)
        if inspect.isfunction(thing) or name in ("Game", "Clue"):
            found[f"python {name}()"] = set(arguments(thing))
        if isinstance(thing, enum.EnumType):
            found[f"python {name}"] = {f"{member.name}={member}" for member in thing}
        elif inspect.isclass(thing) and issubclass(thing, Exception):
            found[f"python {name}"] = {base.__name__ for base in thing.__mro__[1:-3]}
        elif inspect.isclass(thing):
            fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
            members = {*vars(thing), *(field.name for field in fields)}
            found[f"python {name}"] = {member for member in members if member[0] != "_"}
    for method in (wordsieve.WordList.of, wordsieve.Game.absurd, wordsieve.Game.guess):
        found[f"python {method.__qualname__}()"] = set(arguments(method))
    return found


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if not isinstance(value, dict):
        return set()
    named = {name: item for name, item in value.items() if not name.isdigit()}
    return {key for n, item in named.items() for key in (path + n, *keys(item, f"{path}{n}."))}


def command_line(cli):
    found = {}
    for command in [*COMMANDS, *SUBCOMMANDS]:
        text = cli(*command.split(), "--help").out
        found[f"flags {command}"] = set(re.findall(r"^  (--[a-z-]+)", text, re.M))
    for line in JSON_COMMANDS:
        reply = cli(*line.split(), "--json", stdin=SHARE if line.endswith(" -") else "").json
        found.setdefault(f"json {line.split()[0]}", set()).update(keys(reply))
    return found


def routes():
    document = create_app().openapi()

    def fields(node, path="", above=()):
        if isinstance(node, list):
            return {field for item in node for field in fields(item, path, above)}
        if not isinstance(node, dict) or node.get("$ref") in above:
            return set()
        if reference := node.get("$ref"):
            schema = document["components"]["schemas"][reference.rpartition("/")[2]]
            return fields(schema, path, (*above, reference))
        found = fields([item for key, item in node.items() if key != "properties"], path, above)
        for name, item in node.get("properties", {}).items():
            found |= {path + name, *fields(item, f"{path}{name}.", above)}
        return found

    found = {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            given = {parameter["name"] for parameter in route.get("parameters", ())}
            replies = [reply for code, reply in route["responses"].items() if code[0] == "2"]
            found[f"{method.upper()} {path} takes"] = given | fields(route.get("requestBody"))
            found[f"{method.upper()} {path} gives"] = fields(replies)
    return found


@pytest.fixture
def offered(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return python_names() | command_line(cli) | routes()


def test_every_promise_is_kept_and_everything_public_is_promised(offered):
    lines = Path(__file__).with_name("promises.txt").read_text("utf-8").splitlines()
    promised = {}
    for subject, names in (line.split(" | ") for line in lines):
        promised.setdefault(subject, set()).update(set(names.split()) - {"-"})
    broken = {
        subject: names - offered.get(subject, set())
        for subject, names in promised.items()
        if subject not in offered or names - offered[subject]
    }
    assert broken == {}
    unlisted = {
        subject: names - promised.get(subject, set())
        for subject, names in offered.items()
        if subject not in PARTLY_PUBLIC and (subject not in promised or names - promised[subject])
    }
    assert unlisted == {}
