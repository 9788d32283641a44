import pytest

from tests.samples import position
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.features.review import grading
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import feedback
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.wordlist import WordList

ATCH = [f"{letter}atch" for letter in "bchlmpw"]
SMALL = WordList.of([*ATCH, "spilt", "split", "crane"], ["blimp", "clamp", "natch", "fuzzy"])


def review(position, answer=None):
    rules = {"mode": position.mode, "max_guesses": position.max_guesses, "absurd": position.absurd}
    puzzle = Puzzle(position.words, boards=len(position.boards), **rules)
    return grading.review(puzzle, Wishes(position.familiar), position.boards, answer)


def graded(guesses, answer=None, words=SMALL, **rules):
    played = guesses.split()
    rows = " ".join(f"{word}:{feedback(word, answer or played[-1])}" for word in played)
    return review(position(words, rows, **rules), answer)


def test_a_real_game():
    game = graded("crane sloth spilt", words="original")
    assert [(row.before, row.after) for row in game.rows] == [(2315, 263), (263, 4), (4, 1)]
    first, second, _ = game.rows
    assert (first.best, first.skill) == ("salet", 98)
    assert (second.best, second.skill, second.cost) == ("sloth", 99, 0)
    assert second.expected_guesses == pytest.approx(735 / 263)
    assert (first.groups[0].pattern, first.groups[0].size) == ("bbbbb", 263)
    assert sum(group.chance for group in first.groups) == pytest.approx(1)
    assert first.luck == round(99 * 263 / 2315 / 2)
    assert (game.won, game.solver[0].word, game.solver[-1].word) == (True, "salet", "spilt")


def test_skill_does_not_depend_on_the_outcome_but_luck_does():
    rows = [graded("batch", answer).rows[0] for answer in ("batch", "catch", "spilt", "natch")]
    assert len({(row.skill, row.best, row.cost) for row in rows}) == 1
    assert rows[0].luck > rows[2].luck > rows[1].luck


@pytest.mark.parametrize("guess", ["spilt", "split"])
def test_guesses_that_tie_for_best_all_get_99(guess):
    row = graded(f"crane {guess}", "spilt").rows[1]
    assert (row.before, row.skill, row.best) == (2, 99, guess)


def test_a_wasted_turn_scores_0_and_names_the_clue_that_it_ignored():
    row = graded("crane crane spilt").rows[1]
    assert (row.skill, row.luck, row.cost) == (0, 50, pytest.approx(1))
    assert row.reason == "It could not win, since row 1 had ruled out C. SPILT fitted every clue."


def test_a_good_test_word_is_not_scolded():
    row = graded("watch clamp patch").rows[1]
    assert row.skill == 99
    assert "good test" in row.praise


def test_a_poor_test_word_is_told_apart_from_a_poor_idea():
    words = WordList.of(ATCH, ["blimp", "climb", "blame", "fuzzy"])
    reason = graded("watch blame patch", words=words).rows[1].reason
    assert reason.startswith("Testing letters was a good idea, but") and "ignored" not in reason
    row = graded("watch fuzzy patch", words=words).rows[1]
    assert (row.skill, row.cause) == (0, "trap")


@pytest.mark.slow
def test_a_repeated_guess_scores_0_even_in_a_lost_game():
    assert graded("crane fuzzy mummy puppy buggy crane", "still", "original").rows[-1].skill == 0


def test_an_unfinished_game_is_not_lost_and_keeps_its_secret():
    game = review(position(SMALL, "spilt:ggyyg"))
    assert (game.finished, game.answer, game.solver) == (False, None, ())
    assert game.summary.startswith("wordsieve review after 1, unfinished")
    assert review(position(SMALL, "spilt:ggyyg crane:bbbbb")).rows[1].best is None
    assert "split" not in {word for group in game.rows[0].groups for word in group.examples}


@pytest.mark.parametrize(("mode", "remarks"), [("normal", 1), ("hard", 0)])
def test_staying_in_a_trap_is_faulted_only_if_there_was_a_way_out(mode, remarks):
    row = graded("batch catch patch", mode=mode).rows[1]
    assert (row.cause == "trap", row.remarks) == (bool(remarks), ())


@pytest.mark.parametrize("mode", Mode)
def test_a_lost_game_in_every_mode(mode):
    game = graded(" ".join(ATCH[:6]), "watch", mode=mode)
    assert (game.won, game.answer, game.rows[-1].after) == (False, "watch", 1)
    assert game.summary.startswith("wordsieve review X/6")
    assert game.rows[0].loss_chance >= game.rows[0].best_loss_chance == 0
    said = " ".join([game.rows[0].reason or "", *game.rows[0].remarks])
    assert "a trap: 6 words fit ?ATCH, with 5 guesses left" in said
    assert game.solver[-1].solved
    for turn, clue in enumerate(game.solver):
        assert clue.fits("watch") and not violation(clue.word, game.solver[:turn], mode)


def test_without_the_answer_the_rows_are_graded_alike_but_the_solver_waits():
    blind = review(position(SMALL, "batch:bgggg catch:bgggg", max_guesses=2))
    assert blind.rows == graded("batch catch", "watch", max_guesses=2).rows
    assert (blind.answer, blind.solver) == (None, ())
    assert "argument answer" in blind.notes[0]


def test_the_answer_is_inferred_when_one_word_is_left():
    assert review(position(SMALL, "spilt:ggyyg", max_guesses=1)).answer == "split"


@pytest.mark.parametrize(("answer", "left"), [("fuzzy", 1), ("vozhd", 2)])
def test_an_answer_that_the_list_lacks(answer, left):
    game = graded(f"crane spilt {answer}")
    assert [(row.before, row.after) for row in game.rows] == [(10, 2), (2, left), (left, 1)]
    assert (game.rows[1].luck, game.rows[2].skill) == (0, 99)
    assert "any legal word" in game.rows[1].remarks[0]
    assert answer in game.notes[0]
    assert game.solver[-1].word == answer


def test_guesses_that_the_rules_would_refuse_are_graded_with_a_remark():
    first, second, _ = graded("xatch blimp patch", mode="hard").rows
    assert first.remarks[0] == "XATCH is not in this list."
    assert second.remarks[0] == "This breaks hard mode: letter 2 must be 'a'."
    assert first.skill < 99


def test_the_summary_spoils_nothing():
    game = graded("crane split spilt", mode="hard")
    skills, lucks = (" ".join(str(getattr(r, key)) for r in game.rows) for key in ("skill", "luck"))
    assert game.summary.splitlines() == [
        f"wordsieve review 3/6, hard mode (solver {len(game.solver)}/6)",
        f"Skill {game.skill}/99: {skills}",
        f"Luck {game.luck}/99: {lucks}",
    ]


@pytest.mark.parametrize(
    ("boards", "answer", "error", "cause"),
    [
        ([""], None, WordsieveError, "nothing to review"),
        (["crane:bbbbb"] * 2, None, WordsieveError, "one board"),
        (["crane:bbbbb " * 7], None, WordsieveError, "max_guesses"),
        (["crane:bbbbb"], "batch", NoSolutionError, "'batch' would have given ybybb"),
        (["crane:bbbby spilt:ggggg"], None, NoSolutionError, "Row 1 is crane:bbbby"),
        (["crane:bbbby spilt:ggyyg"], None, NoSolutionError, "Was row 1 crane:bbbbb"),
    ],
)
def test_what_cannot_be_reviewed_says_why(boards, answer, error, cause):
    with pytest.raises(error, match=cause):
        review(position(SMALL, *boards), answer)
