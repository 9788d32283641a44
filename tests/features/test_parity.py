"""The terminal, the page and Python give one answer."""

import json
import random

import pytest

import wordsieve
from tests.stores import import_history
from wordsieve.wire import to_json


@pytest.fixture(autouse=True)
def history(home):
    import_history(b"number,word\n1600,loris\n1699,crane\n1700,loris\n1701,kefir\n1702,spilt\n")


def as_json(result):
    return json.loads(to_json(result))


def seeded_game(seed):
    """A list, a mode and three rows, on one board or two."""
    draw = random.Random(seed)
    name, boards = draw.choice(["nyt", "nyt", "original", "uk"]), draw.choice([1, 1, 2])
    answers = draw.sample(wordsieve.load_list("nyt-2309").answers, boards)
    rows = [
        f"{word}:{','.join(wordsieve.feedback(word, answer) for answer in answers)}"
        for word in ("crane", "sloth", "pudgy")[: draw.choice([2, 3])]
    ]
    return name, draw.choice(["normal", "hard", "strict"]) if boards == 1 else "normal", rows


@pytest.mark.parametrize("seed", range(24))
def test_advice(cli, ask, seed):
    name, mode, rows = seeded_game(seed)
    page = ask("suggest", {"list": name, "mode": mode, "clues": rows, "top": 3, "candidates": 3})
    terminal = cli("suggest", *rows, "--list", name, "--mode", mode, "--top", 3, "--json").json
    python = as_json(wordsieve.suggest(rows, name, mode=mode, top=3))
    assert terminal.pop("list_notes")[1:] == page.pop("list_notes")[1:]
    assert terminal == page
    assert python["suggestions"] == page["suggestions"]
    for ours, shown in zip(python["boards"], page.get("boards", [page]), strict=True):
        assert ours["candidates"][:3] == shown["candidates"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("day", "heading"), [("2026-02-13", "Wordle 1,700 2/6"), (None, "Wordle 2/6")]
)
def test_a_review_and_its_day(cli, ask, day, heading):
    reviews = [
        ask("review", {"guesses": ["tarse", "loris"], "date": day}),
        cli("review", "tarse", "loris", *(["--date", day] if day else []), "--json").json,
        as_json(wordsieve.review("tarse loris", date=day)),
    ]
    for review in reviews:
        del review["notes"]  # Each front end names an option in its own way.
        assert review["share"].startswith(heading)
    assert reviews[0] == reviews[1] == reviews[2]


def test_a_review_reads_a_piped_list_once(cli):
    assert cli("review", "crane", "sloth", "--answers", "-", stdin="crane sloth spilt").code == 0


@pytest.mark.slow
def test_opener_scores(cli, ask):
    table = ask("openers")
    best = max(table["openers"], key=lambda row: row["entropy"])
    result = cli("openers", "--by", "entropy", "--json")
    first = result.json["first"][0]
    assert (first["word"], first["score"]) == (best["word"], pytest.approx(best["entropy"]))
    assert table["notes"][0] in result.err
    assert ask("opener", word=best["word"], history="false")["entropy"] != best["entropy"]


def test_hints(cli, ask):
    page = ask("hints", {"list": "original", "clues": ["crane:bbbbb"], "count": 4})
    terminal = cli("suggest", "crane:bbbbb", "--list", "original", "--hint", 4, "--json").json
    assert (terminal["hints"], page["next"]) == (page["hints"], None)
