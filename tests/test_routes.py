import ast
import base64
import re
import subprocess
import sys
from pathlib import Path

import pytest

import wordsieve


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"clue": []}, "'clue' is not valid: this request has no such option"),
        ({"top": 0}, "'top' is not valid: it should be from 1 to"),
        ({"top": 1.5}, "a whole number"),
        ({"mode": "easy"}, "one of normal, hard, strict"),
        ({"mode": []}, "one of normal, hard, strict"),
        ({"clues": "crane:bbbbb"}, "a list of at most"),
        ({"clues": [3]}, "text of at most"),
        ({"date": "yesterday"}, "a date like"),
        ({"date": "2020-01-01"}, "The first puzzle"),
        ({"history": None}, "true or false"),
        ([], "The request is not valid"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(ask, body, message):
    assert message in ask("suggest", body, status=422)["error"]


def test_numbers_and_flags_may_come_as_text(ask):
    reply = ask("suggest", {"list": "tiny", "top": "2", "absurd": "false", "length": None})
    assert len(reply["suggestions"]) == 2


def test_each_front_end_spells_a_setting_its_own_way(ask, cli):
    body = {"name": "mine", "answers": {"base64": base64.b64encode(b"crane").decode()}}
    ask("lists", body)
    refusal = ask("lists", body, status=422)
    assert (refusal["error"].endswith("use “Replace”."), refusal["setting"]) == (True, "replace")
    assert "use --replace." in cli("lists", "add", "mine", "-", stdin="crane").err
    with pytest.raises(wordsieve.WordsieveError, match="the argument max_guesses"):
        wordsieve.review("adapt cleft", "tiny", max_guesses=1)


def test_no_message_below_the_terminal_spells_a_flag_or_a_command():
    spelling = re.compile(r"(^|\s)--[a-z]{3}|wordsieve (history|lists|optimal|play|suggest)\b")
    package, found = Path(wordsieve.__file__).parent, []
    for file in package.rglob("*.py"):
        if file.relative_to(package).parts[0] in ("cli", "web", "site", "kernels", "compiler"):
            continue
        if file == package / "request" / "options.py":  # The table that defines the flags.
            continue
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        found += [f"{file.name}: {t}" for t in texts if isinstance(t, str) and spelling.search(t)]
    assert found == []


@pytest.mark.slow
def test_the_service_answers_with_no_framework_and_no_thread():
    code = """
import json, sys, threading
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "pydantic", "typer", "rich"]))
threading.Thread.start = None
from wordsieve import work
work.THREADS = False
from wordsieve.routes import answer
job = json.loads(answer("POST", "proofs", body=b'{"list": "original", "guess": "salet"}').body)
work.postponed.pop()()
print(json.loads(answer("GET", f"proofs/{job['id']}").body)["result"]["total"])
print(answer("POST", "review", body=b'{"list": "tiny", "guesses": ["adapt"]}').status)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "7920",
        "200",
    ]
