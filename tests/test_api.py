import dataclasses
import doctest
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import wordsieve

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/strategies.md", "docs/learning.md"]
)
def test_the_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_clues_may_be_text_or_objects():
    forms = ["crane:bbggb giant gbggb", ["crane:bbggb", wordsieve.Clue("giant", "gbggb")]]
    assert [wordsieve.suggest(clues, "original").remaining for clues in forms] == [1, 1]


@pytest.mark.slow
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


def test_every_type_in_a_result_is_public():
    def named(hint):
        yield hint
        for argument in typing.get_args(hint):
            yield from named(argument)

    public = [getattr(wordsieve, name) for name in wordsieve.__all__]
    results = [x for x in public if dataclasses.is_dataclass(x) and x is not wordsieve.WordList]
    shown = (
        f for kind in results for f in dataclasses.fields(kind) if f.metadata.get("json", True)
    )
    used = {x for field in shown for x in named(field.type)}
    ours = {x for x in used if isinstance(x, type) and x.__module__.startswith("wordsieve")}
    assert wordsieve.Repair in ours
    assert ours <= set(public)


def test_feedback_folds_its_words():
    assert wordsieve.feedback("SLATE", "stale") == "gygyg"
    assert wordsieve.feedback("an\u0303ejo", "AÑEJO") == "ggggg"


def test_only_the_public_names_are_there():
    shown = {name for name in dir(wordsieve) if hasattr(wordsieve, name)}
    assert {"suggest", "Repair", "ReadError"} <= shown
    assert not hasattr(wordsieve, "Position")


def test_the_import_loads_nothing_else():
    code = "import sys, wordsieve; print(*[name for name in sys.modules if 'wordsieve' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "wordsieve\n"
