import datetime

import pytest

from wordsieve import games
from wordsieve.errors import WordsieveError
from wordsieve.readers.board import read_board
from wordsieve.store.games import finished_games
from wordsieve.words.everyday import OFFENSIVE
from wordsieve.words.shipped import shipped_list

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
    assert OFFENSIVE.isdisjoint(games.absurd_list(shipped_list("uk", 4)).answers)
    assert games.absurd_list(ORIGINAL) is ORIGINAL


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
    assert games.share_text(match) == "Wordsieve 2/6*\n\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩"
    assert games.share_text(match, contrast=True).endswith("🟧🟦⬛🟦⬛\n🟧🟧🟧🟧🟧")
    assert games.share_text(match, emoji=False).endswith("GY-Y-\nGGGGG")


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


def test_a_daily_game_counts_once_and_for_the_day_on_which_it_began():
    first, again = (won(games.start(TINY, day=DAY)) for _ in range(2))
    assert not games.played_before(first)
    assert games.record(first, hints=2) is None
    assert games.played_before(again)
    assert "first game" in games.record(again)
    assert [(game.kind, game.day, game.hints) for game in finished_games()] == [("daily", DAY, 2)]


def test_a_store_that_cannot_be_written_is_only_reported(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    match = won(games.start(TINY, day=DAY))
    assert not games.played_before(match)
    assert "not recorded" in games.record(match)


def test_grading_adds_the_skill_to_the_record():
    match = played(games.start(TINY, answers=["adapt"]), "sours", "adapt")
    games.record(match)
    assert finished_games()[0].skill is None
    skill = games.grade(match).skill
    assert finished_games()[0].skill == skill < 99
