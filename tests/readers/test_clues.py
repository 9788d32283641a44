from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import InvalidClueError
from wordsieve.readers.clues import parse_clues, parse_pattern, parse_row
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

WORDS = shipped_list("original")


def spelled(*args):
    return [[str(clue) for clue in clues] for clues in parse_clues(args, WORDS)]


@pytest.mark.parametrize(
    "text",
    [
        "crane:bybbg",
        "CRANE BYBBG",
        "crane=bybbg",
        " crane : bybbg ",
        "crane, bybbg",
        "crane 01002",
        "crane .y..g",
        "crane -y--g",
        "crane -y—g",
        "crane _y__g",
        "crane xyxxg",
        "crane b y b b g",
        "crane - y - - g",
        "crane ⬛🟨⬛⬛🟩",
        "crane⬜\ufe0f🟦⬜\ufe0f⬜\ufe0f🟧",
        "crane ⬛:large_yellow_square::black_large_square:⬛:green_square:",
    ],
)
def test_spellings_of_one_clue(text):
    assert parse_row(text, WORDS) == ("crane", ("bybbg",))
    assert spelled(text) == spelled(*text.split()) == [["crane:bybbg"]]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("crane:gyb", "5 letters but 'gyb' has 3"),
        ("cranes:bbbbb", "6 letters"),
        ("cr4ne:bbbbb", "letters only"),
        ("crane:ggggy", "No word can give"),
        ("speed:bbbyb", "No word can give"),
        ("crane:bybbq", "'q' in 'bybbq' is not a colour"),
        ("crane 01003", "'3'"),
        ("crane", "needs its colours"),
        ("crane slate", "needs its colours"),
        ("crane:-", r"has 1 colour\."),
        ("crane:bbbbb slate:bbbbb", "one word"),
        ("  ", "Write a word"),
    ],
)
def test_a_bad_row_says_what_is_wrong(text, why):
    with pytest.raises(InvalidClueError, match=why):
        parse_row(text, WORDS)


def test_a_guess_that_the_list_lacks_is_still_a_clue():
    assert spelled("crane", "bbbbb", "zzyzx", "bbbbb") == [["crane:bbbbb", "zzyzx:bbbbb"]]


def test_rows_may_share_an_argument():
    assert spelled("crane:bybbg, sloth=01000; dirge ggggg") == [
        ["crane:bybbg", "sloth:bybbb", "dirge:ggggg"]
    ]


def test_no_clues_make_one_empty_board():
    assert parse_clues([], WORDS) == ((),)


def test_a_word_made_of_colour_letters():
    words = WordList.of(["bygg", "gyby"])
    assert parse_clues(["bygg", "bbbb", "gyby", "gggg"], words) == (
        (Clue("bygg", "bbbb"), Clue("gyby", "gggg")),
    )


def test_words_are_folded_for_the_list():
    assert parse_row("SINIR gbgbg", WordList.of(["sinir"], lang="tr"))[0] == "sınır"


def test_several_boards():
    assert parse_row("crane bybbg bbbbb - ygbbb", WORDS)[1] == ("bybbg", "bbbbb", None, "ygbbb")
    boards = [["crane:ggggg"], ["crane:bbbbb", "sloth:ybbbb"]]
    assert spelled("crane:ggggg,bbbbb", "sloth:-,ybbbb") == boards
    assert spelled("crane:ggggg,bbbbb", "sloth:ybbbb") == boards
    assert spelled("crane:-,bbbbb", "sloth:-,ybbbb") == boards


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (["crane:bbbbb,bbbbb", "sloth:bbbbb"], "number of boards"),
        (["crane:gbbbb,bbbbb", "sloth:-,bbbbb"], "no row has solved"),
    ],
)
def test_boards_that_do_not_line_up(rows, why):
    with pytest.raises(InvalidClueError, match=why):
        spelled(*rows)


def test_colours_alone():
    assert parse_pattern(" G…y ") == "gbbby"
    with pytest.raises(InvalidClueError, match="missing"):
        parse_pattern(" ")


@given(
    st.sampled_from(WORDS.guesses),
    st.sampled_from(WORDS.answers),
    st.sampled_from(["gyb", "GYX", "210", "gy-", "gy.", "🟩🟨⬛", "🟧🟦⬜"]),
    st.sampled_from([":", "=", " ", "\t"]),
)
def test_every_true_clue_is_read_back(guess, answer, colours, joiner):
    pattern = feedback(guess, answer)
    typed = guess + joiner + pattern.translate(str.maketrans("gyb", colours))
    assert parse_row(typed, WORDS) == (guess, (pattern,))


pieces = st.sampled_from(["crane", "bybbg", "ggggg", ":", ",", "-", " ", "=", "🟩"])


@settings(max_examples=200)
@given(st.lists(pieces | st.text(max_size=3)).map("".join))
def test_any_text_gives_clues_or_our_error(text):
    with suppress(InvalidClueError):
        assert all(len(clue.word) == 5 for clues in parse_clues([text], WORDS) for clue in clues)
    with suppress(InvalidClueError):
        assert any(parse_row(text, WORDS)[1])
