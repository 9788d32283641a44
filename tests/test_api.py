import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import wordsieve

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_clues_may_be_text_or_objects():
    forms = ["crane:bbggb giant gbggb", ["crane:bbggb", wordsieve.Clue("giant", "gbggb")]]
    assert [wordsieve.suggest(clues, "original").remaining for clues in forms] == [1, 1]


def test_a_past_puzzle_is_reviewed_without_its_own_answer_in_the_history():
    blind = wordsieve.load_list(history=False)
    assert wordsieve.review("tarse cigar").rows[1] == wordsieve.review("tarse cigar", blind).rows[1]


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordsieve.suggest("crane:gyb"),
        lambda: wordsieve.suggest(words="nowhere"),
        lambda: wordsieve.suggest(mode="easy"),
        lambda: wordsieve.review(""),
        lambda: wordsieve.optimal(words="tiny", jobs=0),
        lambda: wordsieve.simulate("tiny", opener="zzzzz"),
    ],
)
def test_bad_input_raises_our_error(call):
    with pytest.raises(wordsieve.WordsieveError):
        call()


def test_only_the_public_names_are_there():
    assert dir(wordsieve) == sorted(wordsieve.__all__)
    assert not hasattr(wordsieve, "Position")


def test_the_import_loads_nothing_else():
    code = "import sys, wordsieve; print(*[name for name in sys.modules if 'wordsieve' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "wordsieve\n"
