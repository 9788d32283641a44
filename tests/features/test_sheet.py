import csv

import pytest

from tests.samples import position
from wordsieve.engine.advice.advisor import advise
from wordsieve.engine.position import Position
from wordsieve.errors import UnknownWordError
from wordsieve.features.sheet import sheet
from wordsieve.words.wordlist import WordList

WEIGHTS = {"batch": 1, "catch": 2, "hatch": 3, "spilt": 4, "split": 8, "crane": 2}
WORDS = WordList.of(WEIGHTS, ["chimb"], name="<b>")


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_each_pattern_has_the_advice_likeliest_first(mode):
    start, steps = position(WORDS, mode=mode), []
    rows = sheet(Position.of(WORDS, mode=mode), steps.append, opener="Batch").rows
    assert [(r.pattern, r.chance, r.remaining) for r in rows] == [
        ("bbybb", 0.6, 2),
        ("bgggg", 0.25, 2),
        ("bybyb", 0.1, 1),
    ]
    for row in rows:
        assert row.guess == advise(start.after("batch", row.pattern)).suggestions[0].word
    assert sorted((step.done, step.total) for step in steps) == [(1, 3), (2, 3), (3, 3)]


def test_the_files_hold_every_row_and_a_lists_name_stays_text():
    made = sheet(Position.of(WORDS), opener="batch")
    table = list(csv.DictReader(made.csv().splitlines()))
    assert [row["guess"] for row in table] == ["split", "hatch", "crane"]
    assert made.html().count("<li>") == 3 and "batch: &lt;b&gt;" in made.html()


def test_refusals():
    with pytest.raises(UnknownWordError):
        sheet(Position.of(WORDS), opener="adieu")


def test_a_word_of_symbols_is_no_formula():
    sums = WordList.of(["1+2", "-12", "=12"], lang="symbols")
    rows = csv.DictReader(sheet(Position.of(sums), opener="1+2").csv().splitlines())
    assert next(rows)["guess"] in ("'-12", "'=12")
