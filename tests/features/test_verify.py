import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.features.test_treefile import JSON_1, TEXT
from tests.samples import position
from wordsieve.errors import ReadError
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree
from wordsieve.words.wordlist import WordList

ANSWERS = ["batch", "catch", "patch", "spilt"]
WORDS = WordList.of(ANSWERS, ["clamp"])
PROBE = TEXT.replace(
    "catch BGGGG2 patch GGGGG3\n                   GGGGG2",
    "clamp YBYBY2 patch GGGGG3\n                   GBYBB2 catch GGGGG3",
)


def verdict(text, words=WORDS, rows="", **rules):
    return verify(position(words, rows, **rules), parse_tree(text))


@pytest.mark.parametrize("text", [TEXT, JSON_1, TEXT.upper()])
def test_a_sound_tree(text):
    found = verdict(text, mode="strict")
    assert (found.valid, found.total, found.worst, found.average) == (True, 8, 3, 2)
    assert found.errors == found.notes == ()


@pytest.mark.parametrize(
    ("text", "rules", "errors"),
    [
        (PROBE, {}, []),
        (PROBE, {"mode": "hard"}, ["Line 2: 'clamp' breaks hard mode: letter 2 must be 'a'."]),
        (PROBE.replace("clamp", "cramp"), {}, ["Line 2: 'cramp' is not a legal guess."]),
        (TEXT, {"max_guesses": 2}, ["Line 2: 'patch' takes 3 guesses, and the limit is 2."]),
        (JSON_1, {"max_guesses": 2}, ["Line 5: 'patch' takes 3 guesses, and the limit is 2."]),
        (TEXT.replace("                   GGGGG2\n", ""), {}, ["Line 2: the tree misses catch."]),
        (TEXT.replace("      GGGGG1\n", ""), {}, ["Line 1: the tree misses batch."]),
        (
            TEXT.replace("BBYBB1", "BBBBB1"),
            {},
            [
                "Line 1: 'batch' against 'spilt' gives bbybb, not bbbbb.",
                "Line 1: the tree misses spilt.",
            ],
        ),
        (
            TEXT.replace(" patch GGGGG3", ""),
            {},
            [
                "Line 2: the game stops at 'catch', which is not all green.",
                "Line 2: the tree misses patch.",
            ],
        ),
        (
            TEXT + "patch GGGGG1\n",
            {},
            ["Line 5: 'patch' is played, but line 1 plays 'batch' after the same colours."],
        ),
        (
            TEXT + "GGGGG4\n",
            {},
            ["Line 5: the guesses are not numbered 1, 2, 3... from the root."],
        ),
    ],
)
def test_each_fault_names_its_line(text, rules, errors):
    found = verdict(text, **rules)
    assert (found.valid, list(found.errors)) == (not errors, errors)


def test_a_tree_for_a_longer_list_is_valid_but_its_spare_words_are_not_counted():
    found = verdict(TEXT, WordList.of(ANSWERS[:3], ["spilt"]))
    assert (found.valid, found.total) == (True, 6)
    assert "spilt" in found.notes[0]


def test_the_average_follows_the_weights():
    assert verdict(TEXT, WordList.of(dict(zip(ANSWERS, [5, 1, 1, 1], strict=True)))).average == 1.5


def test_a_tree_may_start_after_some_clues_which_bind_it():
    rest = "clamp YBYBY1 patch GGGGG2\nGBYBB1 catch GGGGG2"
    assert verdict(rest, rows="batch:bgggg").valid
    assert not verdict(rest, rows="batch:bgggg", mode="hard").valid
    assert not verdict(rest, rows="batch:bgggg", max_guesses=2).valid
    assert not verdict(rest, rows="batch:bbbbb").valid


@given(st.integers(0, len(TEXT) - 1), st.sampled_from([*"BGYaz19", ""]))
def test_no_damaged_cell_goes_unnoticed(place, patch):
    text = TEXT[:place] + patch + TEXT[place + 1 :]
    try:
        valid = verdict(text).valid
    except ReadError:
        valid = False
    cells = [[line.split() for line in t.lower().strip().split("\n")] for t in (text, TEXT)]
    assert valid == (cells[0] == cells[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tree", "mode", "valid", "total"),
    [
        ("normal", "normal", True, 7920),
        ("hard", "hard", True, 8122),
        ("normal", "hard", False, 7920),
    ],
)
def test_selbys_trees(reference_data, tree, mode, valid, total):
    text = (reference_data / "published" / f"original.{tree}.tree").read_text("ascii")
    found = verdict(text, "original", mode=mode)
    assert (found.valid, found.total) == (valid, total)


GOES_ON_COUNTING = """\
blimp BBBBB3 catch BGGGG4 hatch GGGGG5
                   GGGGG4
      BBBBY3 patch GGGGG4
      BBBYB3 match GGGGG4
      GBBBB3 batch GGGGG4
"""
LISTED = "blimp,batch\nblimp,match\nblimp,patch\nblimp,catch\nblimp,catch,hatch\n"


@pytest.mark.parametrize(
    "text",
    [
        GOES_ON_COUNTING,
        "slate BBYYB1 watch BGGGG2 " + GOES_ON_COUNTING,
        LISTED,
        LISTED.upper(),
        LISTED.replace("blimp", "slate,watch,blimp"),
    ],
)
def test_other_peoples_mid_game_trees(text):
    found = verdict(text, "original", "slate:bbyyb watch:bgggg")
    assert (found.errors, found.total, found.worst) == ((), 11, 3)


def test_a_mid_game_tree_without_its_clues_asks_for_them():
    assert any("give the clues" in error for error in verdict(GOES_ON_COUNTING, "original").errors)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (LISTED.replace("blimp,catch,hatch", "blimp,hatch"), "Line 5: 'hatch' is played, but"),
        (LISTED.replace("blimp,match\n", ""), "the tree misses match"),
        (LISTED.replace("match", "mat"), "Line 2: 'mat' is not a legal guess"),
        (LISTED.replace("blimp,batch", "clamp,batch"), "line 1 plays 'clamp'"),
        (LISTED + "blimp,batch,batch\n", "Line 6: the game goes on after 'batch'"),
    ],
)
def test_lines_of_guesses_must_make_one_strategy(text, error):
    found = verdict(text, "original", "slate:bbyyb watch:bgggg")
    assert any(error in line for line in found.errors), found.errors
