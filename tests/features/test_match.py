import datetime

import pytest

import wordsieve
from wordsieve.errors import WordsieveError
from wordsieve.features.play import match as games
from wordsieve.readers.board import read_board
from wordsieve.words.everyday import absurd_list
from wordsieve.words.shipped import english_screened, shipped_list

DAY = datetime.date(2026, 3, 9)
ORIGINAL, TINY = shipped_list("original"), shipped_list("tiny")


def played(match, *guesses):
    for guess in guesses:
        match.game.guess(guess)
    return match


def won(match):
    return played(match, *match.game.answers)


def test_seeds_and_days_keep_their_words_between_releases():
    nyt = shipped_list("nyt")
    assert games.start(nyt, seed=7).game.answers == ("stall",)
    assert games.start(nyt, day=DAY).game.answers == ("petty",)


def test_random_games_differ():
    assert len({games.start(ORIGINAL).game.answers for _ in range(5)}) > 1


def test_a_daily_word_returns_only_when_the_list_is_used_up():
    first = DAY - datetime.timedelta(DAY.toordinal() % len(TINY.answers))
    days = [first + datetime.timedelta(step) for step in range(len(TINY.answers))]
    assert sorted(games.start(TINY, day=day).game.answers[0] for day in days) == list(TINY.answers)


def test_boards_hide_different_everyday_words():
    answers = games.start(shipped_list("nyt"), boards=32, seed=1).game.answers
    assert len(set(answers)) == 32
    assert set(answers) <= set(shipped_list("nyt-2309").answers)


def test_the_absurd_game_has_no_long_tail_and_no_slur():
    nyt = games.start(shipped_list("nyt"), absurd=True).position
    assert nyt.absurd
    assert set(nyt.words.answers) <= set(shipped_list("nyt-2309").answers)
    assert english_screened().isdisjoint(absurd_list(shipped_list("uk", 4)).answers)
    assert absurd_list(ORIGINAL) is ORIGINAL


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, "random"),
        ({"seed": 0}, "random"),
        ({"day": DAY}, "daily"),
        ({"day": DAY, "boards": 2}, "daily-2"),
        ({"boards": 4}, "boards-4"),
        ({"absurd": True}, "absurd"),
        ({"answers": ["adapt"]}, "chosen"),
    ],
)
def test_kinds(settings, kind):
    assert games.start(TINY, **settings).kind == kind


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seed": 0, "day": DAY}, "Choose one"),
        ({"answers": ["adapt"], "absurd": True}, "Choose one"),
        ({"absurd": True, "boards": 2}, "one board"),
        ({"answers": ["adapt"], "boards": 2}, "one answer for each board"),
        ({"answers": ["zzzzz"]}, "not in the word list"),
        ({"boards": 6}, "only 5 answers"),
        ({"boards": 0, "day": DAY}, "1 to 32 boards"),
        ({"boards": 2, "mode": "hard"}, "normal mode"),
    ],
)
def test_settings_that_make_no_game(settings, message):
    with pytest.raises(WordsieveError, match=message):
        games.start(TINY, **settings)


def test_share_text():
    match = played(games.start(ORIGINAL, answers=["spilt"], mode="hard"), "sloth", "spilt")
    par = f"\n\nPar {wordsieve.par('spilt', ORIGINAL).average:.1f}"
    assert games.share_text(match) == "Wordsieve 2/6*\n\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩" + par
    assert games.share_text(match, contrast=True).endswith("🟧🟦⬛🟦⬛\n🟧🟧🟧🟧🟧" + par)
    assert games.share_text(match, emoji=False).endswith("GY-Y-\nGGGGG" + par)


def test_a_lost_game_scores_x():
    match = played(games.start(TINY, answers=["adapt"], max_guesses=1), "sours")
    assert games.share_text(match).startswith("Wordsieve X/1\n")


@pytest.mark.parametrize("boards", [1, 2, 3, 4])
def test_our_reader_reads_our_share_text(boards):
    match = won(games.start(ORIGINAL, boards=boards, day=DAY))
    reading = read_board(games.share_text(match).encode(), ORIGINAL)
    assert reading.number is None
    assert [[row.pattern for row in rows] for rows in reading.boards] == [
        [clue.pattern for clue in clues] for clues in match.game.boards
    ]
