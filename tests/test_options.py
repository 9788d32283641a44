"""Walks the table of features: each option changes something, and each front end offers it."""

import base64
import dataclasses
import inspect
import json
import re
import uuid
from types import SimpleNamespace

import pytest

import wordsieve
from tests.stores import add_list
from wordsieve import work
from wordsieve.engine.proof import dispatcher
from wordsieve.features.play import match
from wordsieve.library import lists
from wordsieve.request import options
from wordsieve.routes import ROUTES, answer
from wordsieve.store.past_answers import store_answers
from wordsieve.words import games
from wordsieve.words.games import NamedGame

FEATURES = {route.path: route for route in ROUTES if options.shared_of(route.handler)}
ANSWERS = ["batch", "catch", "hatch", "latch", "match", "watch", "crane", "sloth", "spilt", "fuzzy"]
GUESSES = ["chimb", "blimp", "xylyl", "clomb", "whelm"]
TREE = {"base64": base64.b64encode(b"batch,catch\nbatch,catch,crane,hatch\nbatch").decode()}
SHORT_TREE = {"base64": base64.b64encode(b"batch").decode()}

# What a feature cannot do without, on the list of five letters and on the one of three.
NEEDS = {
    "split": {"guess": ("crane", "cat")},
    "habit": {"opening": (["crane"], ["cat"])},
    "openings": {"openings": (["crane"], ["cat"])},
    "meaning": {"word": ("crane", "cat")},
    "par": {"answer": ("crane", "cat")},
    "outcome": {"guesses": (["batch", "crane", "catch"], ["cat"])},
    "opener/sums": {"opening": (["crane"], ["cat"])},
    "sheet": {"opener": ("crane", "cat")},
    "opener": {"word": ("crane", "cat")},
    "verify": {"tree": (TREE, TREE)},
    "review": {"guesses": (["batch", "crane", "catch"], ["cat"])},
    "grid": {"rows": (["fuzzy:bgbyb"], ["cat:bbb"])},
    "games": {"seed": (1, 1)},
    "stats/games": {"clues": (["batch:bgggg", "catch:ggggg"], ["cat:ggg"])},
}
# Games in which an option has its chance to matter.
SETTINGS = [
    {},
    {"max_guesses": 2},
    {"max_guesses": 2, "count": 4},
    {"count": 4},
    {"max_guesses": 3},
    {"max_guesses": 3, "count": 4},
    {"list": "original", "word": "soare"},
    {"list": "original", "opening": ["soare"]},
    {"list": "original", "by": "entropy", "second": False},
    {"list": "original", "guess": "salet", "guarantee": False},
    {"count": 4, "clues": ["batch:bgggg"]},
    {"clues": ["batch:bgggg"]},
    {"clues": ["batch:bgggg", "fuzzy:bbbbb"]},
    {"boards": 2, "clues": ["batch:bgggg,bbbbb"]},
    {"guesses": [], "clues": ["crane:ybybb"]},
    {"guesses": ["batch", "catch"], "max_guesses": 2},
    {"clues": ["batch:bgggg"], "max_guesses": 1},
    {"answer": "catch"},
    {"games": 3},
    {"rows": ["cheek:bbbyb"]},
    {"by": "optimal"},
    {"pattern": "?atch"},
    {"list": "us", "pattern": "?????", "top": None},
    {"seed": None, "daily": False},
    {"clues": ["batch:bgggg"], "max_guesses": 2, "absurd": False},
    {"list": "original", "clues": ["slate:bbyyb", "watch:bgggg"], "count": 4},
    {"list": "original", "clues": ["fuzzy:bbbbb", "might:bgggg"], "count": 4},
    {"list": "original", "guesses": ["crane", "sloth", "spilt"], "answer": "spilt"},
]
VALUES = {
    "game": ["small", "classic", "spanish"],
    "first": ["c", "b", "f"],
    "list": ["tiny", "original", "es"],
    "date": ["2021-07-01"],
    "history": [False],
    "mode": ["strict"],
    "max_guesses": [2, 3],
    "familiar": [True, False],
    "safest": [True],
    "avoid": [["watch"]],
    "clues": [["batch:bgggg"], ["crane:ybybb", "hatch:ggggg"], ["crane:bbbbb"]],
    "rows": [["batch:bgggg"]],
    "boards": [2],
    "board": [2],
    "absurd": [True],
    "strategy": ["trie"],
    "top": [2],
    "candidates": [1],
    "count": [2],
    "guess": ["fuzzy"],
    "guesses": [["fuzzy"]],
    "opener": [["fuzzy"], "fuzzy"],
    "opening": [["fuzzy"]],
    "word": ["fuzzy"],
    "pattern": ["s????"],
    "has": ["z"],
    "without": ["z"],
    "by": ["worst"],
    "second": [True],
    "guarantee": [True],
    "time_limit": [1e-9],
    "tree": [SHORT_TREE],
    "answer": ["hatch"],
    "skill": [7],
    "luck": [7],
    "solver": [7],
    "save": [True],
    "openings": [["fuzzy"]],
    "what_if": ["1:fuzzy"],
    "crude": [True],
    "secrets": [["fuzzy"]],
    "replay": ["1600"],
    "games": [2],
    "seed": [5],
    "daily": [True],
    "resume": [True],
}
# Other tests show these, as they need an earlier game, a picture, a long search or a refusal.
ELSEWHERE = {
    ("games", "resume"),
    ("read", "game"),
    ("read", "list"),
    ("read", "first"),
    ("read", "length"),
    ("openers/optimal", "time_limit"),
    ("stats/games", "boards"),
    ("stats/games", "mends"),
    ("stats/games", "unasked"),
    ("outcome", "date"),
    ("review", "history"),
    ("review", "safest"),
    ("hints", "safest"),
}

COMMANDS = {
    "suggest": "suggest",
    "hints": "suggest",
    "find": "find",
    "habit": "openers",
    "openers/ranking": "openers",
    "openers/optimal": "openers",
    "pairs": "openers",
    "opener/sums": "openers",
    "sheet": "sheet",
    "review": "review",
    "simulate": "simulate",
    "verify": "verify",
    "proofs": "optimal",
    "games": "play",
    "read": "read",
}
FUNCTIONS = {
    "suggest": wordsieve.suggest,
    "hints": wordsieve.hints,
    "find": wordsieve.find,
    "sheet": wordsieve.sheet,
    "openers/ranking": wordsieve.openers,
    "pairs": wordsieve.best_pairs,
    "review": wordsieve.review,
    "simulate": wordsieve.simulate,
    "proofs": wordsieve.optimal,
}
# Other ways in which a front end offers an option.
IN_TERMINAL = {
    "history": "--no-history",
    "clues": "CLUE|GUESS",
    "guesses": "--guess|GUESS",
    "candidates": "--all",
    "crude": "--all",
    "count": "--hint",
    "opening": "WORDS",
    "opener": "--opener|WORD",
    "pattern": "PATTERN",
    "tree": "TREE|FILE",
    "resume": "--daily",
}
IN_PYTHON = {"list": {"words"}, "guesses": {"guess"}, "clues": {"guesses"}, "candidates": {"top"}}


def options_of(path):
    return list(options.options_of(FEATURES[path].handler))


@pytest.fixture(autouse=True)
def small_lists(monkeypatch, tmp_path):
    """`nyt` shrinks to a few words, whose weights still follow the history."""

    def weighted(history, number):
        weights = {w: 1 + (n * (3 + len(history.numbers))) % 11 for n, w in enumerate(ANSWERS)}
        likely = frozenset(ANSWERS[3 if history.numbers else 2 :])
        weights |= dict.fromkeys(weights.keys() - likely, 0.001)
        words = wordsieve.WordList.of(weights, GUESSES, name="nyt")
        return dataclasses.replace(words, dated=True, likely=likely)

    monkeypatch.setattr(lists, "weighted", weighted)
    small = (
        NamedGame("small", "Small", "en", "tiny"),
        NamedGame("classic", "", "en", "original"),
        NamedGame("spanish", "", "es", "es"),
    )
    monkeypatch.setattr(games, "GAMES", small)
    monkeypatch.setattr(work, "THREADS", False)
    monkeypatch.setattr(match, "uuid", SimpleNamespace(uuid4=lambda: uuid.UUID(int=7)))
    monkeypatch.setattr(dispatcher, "_TICK", 0)  # Or a fast machine ends before it looks up.
    lists._weighted.cache_clear()
    yield
    lists._weighted.cache_clear()


@pytest.fixture
def outcome(monkeypatch, tmp_path_factory):
    """All that a request brings about in a new store, or None if it is refused."""

    def ask(path, body):
        monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path_factory.mktemp("home")))
        if "mixed" in body.values():
            add_list("mixed", " ".join([*ANSWERS, "cat", "dog"]).encode())
        if "replay" in body:
            store_answers({1600: "fuzzy"}, "import")
        reply = answer(FEATURES[path].method, path, body, json.dumps(body).encode())
        if reply.status >= 400:
            return None
        found = json.loads(reply.body)
        if work.postponed:
            work.postponed.pop()()
            found = json.loads(answer("GET", f"{path}/{found['id']}").body)["result"]
        if path == "games":
            found = json.loads(answer("POST", f"games/{found['id']}/resign").body)
        kept = json.loads(answer("GET", "stats/games.json").body)["games"]
        passing = ("id", "finished", "nodes", "list_notes") + (() if path == "left" else ("notes",))
        return [{k: v for k, v in each.items() if k not in passing} for each in (found, *kept)]

    return ask


def pairs_of_requests(path, option):
    """Requests that differ in just this option."""
    five, three = ({k: v[n] for k, v in NEEDS.get(path, {}).items()} for n in (0, 1))
    if option == "length":
        yield {"list": "mixed", **three}, {"list": "mixed", **three, "length": 3}
        return
    for setting in SETTINGS:
        if set(setting) <= set(options_of(path)):
            for value in VALUES[option]:
                yield five | setting, five | setting | {option: value}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "option"),
    [(p, option) for p in FEATURES for option in options_of(p) if (p, option) not in ELSEWHERE],
)
def test_every_option_changes_something(outcome, path, option):
    def matters(without, given):
        changed = outcome(path, given)
        if changed is None or changed == (usual := outcome(path, without)):
            return False
        # A reply that differs from run to run would make any option seem to matter.
        assert usual == outcome(path, without)
        return True

    assert any(matters(*pair) for pair in pairs_of_requests(path, option))


def is_offered(spelling, text):
    """Only the lists of arguments and options count, and only a whole name there."""
    names = re.findall(r"^  (\S+)", text.partition("Examples:")[0], re.M)
    return any(re.fullmatch(spelling, name.strip("[],.")) for name in names)


def test_the_check_of_the_terminal_can_fail(cli):
    text = cli("suggest", "--help").out
    assert is_offered("--answers", text) and not is_offered("--answer", text)


@pytest.mark.parametrize("path", COMMANDS)
def test_the_terminal_offers_every_option(cli, path):
    text = cli(COMMANDS[path], "--help").out
    spellings = (IN_TERMINAL.get(o, f"--{o.replace('_', '-')}") for o in options_of(path))
    assert [spelling for spelling in spellings if not is_offered(spelling, text)] == []


@pytest.mark.parametrize("path", FUNCTIONS)
def test_python_offers_every_option(path):
    arguments = inspect.signature(FUNCTIONS[path]).parameters.keys()
    assert [o for o in options_of(path) if not arguments & {o, *IN_PYTHON.get(o, ())}] == []


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: f"{route.method} {route.path}")
def test_any_other_option_is_refused_by_name(route):
    for name in ("checkpoint", "scheduler", "output"):
        reply = route.answer({}, {name: "x"}, json.dumps({name: "x"}).encode())
        assert (reply.status, name in reply.body) == (422, True)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("find --hard", "--hard"),
        ("openers --by entropy --max-guesses 2", "--max-guesses"),
        ("openers --hard", "--hard"),
        ("openers --jobs 1", "--jobs"),
        ("openers --by optimal --safest", "--safest"),
        ("openers --pairs --mode hard", "--mode"),
        ("openers --pairs --second", "--second"),
        ("openers adapt --top 3", "--top"),
        ("suggest --hint 1 --opener adapt", "--opener"),
        ("simulate --seed 3", "--games"),
    ],
)
def test_the_terminal_refuses_what_would_change_nothing(cli, line, named):
    result = cli(*line.split(), "--list", "tiny")
    assert (result.code, named in result.err) == (2, True)


def test_a_usual_option_lapses_where_it_would_change_nothing(cli, home):
    home.mkdir()
    (home / "config.toml").write_text('mode = "hard"\nsafest = true\nlist = "tiny"', "utf-8")
    assert [cli(*line.split()).code for line in ("openers", "openers --pairs", "find")] == [0] * 3
