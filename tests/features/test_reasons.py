"""What a review and the advice say in words is true, and spoils nothing."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve
from tests.stores import import_history
from wordsieve.rules.feedback import feedback
from wordsieve.wire import to_json
from wordsieve.words.shipped import shipped_list

ANSWERS = shipped_list("original").answers
FAMILIES = [word for word in ANSWERS if re.search("atch|ight|ound|sha.e", word)]


@st.composite
def games(draw):
    """A weighted list with traps in it, and the rows of a careless game that is not won."""
    generator = draw(st.randoms(use_true_random=True))
    answers = sorted({*generator.sample(ANSWERS, 12), *generator.sample(FAMILIES, 18)})
    weights = {word: generator.choice([1, 2, 40]) for word in answers}
    words = wordsieve.WordList.of(weights, generator.sample(ANSWERS, 20))
    answer = generator.choice(answers)
    played = generator.sample(sorted(set(words.guesses) - {answer}), draw(st.integers(1, 4)))
    return words, [wordsieve.Clue(word, feedback(word, answer)) for word in played], answer


def fitting(words, clues):
    return [word for word in words.answers if all(clue.fits(word) for clue in clues)]


def left(words, guess, candidates):
    sizes = Counter(feedback(guess, word) for word in candidates)
    total = sum(words.weight(w) * sizes[feedback(guess, w)] for w in candidates if w != guess)
    return total / sum(map(words.weight, candidates))


def figures(text):
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


@pytest.mark.slow
@given(games())
def test_each_reason_is_true_of_its_position(game):
    words, clues, answer = game
    for turn, row in enumerate(wordsieve.review(clues, words, answer=answer).rows):
        before, after = fitting(words, clues[:turn]), fitting(words, clues[: turn + 1])
        chances = {w: 100 * words.weight(w) / sum(map(words.weight, before)) for w in before}
        assert set(row.left) <= set(after) and len(row.left) == min(len(after), 12)
        assert sorted(row.left, key=words.weight, reverse=True) == list(row.left)
        assert {*row.likely_left, *row.rare_left} == set(after)
        assert (row.reason is None) == (row.skill == 99) == (row.praise is not None)
        if row.reason is None:
            continue
        own, rival = (chances.get(word, 0) for word in (row.guess, row.best))
        assert row.best.upper() in row.reason and row.best != row.guess
        if row.cause == "ignored_clue":
            assert own == 0 < rival
            if cited := re.search(r"row (\d)", row.reason):
                assert not clues[int(cited[1]) - 1].fits(row.guess)
            else:
                assert all(clue.fits(row.guess) for clue in clues[:turn])
        elif row.cause in ("rare_word", "less_likely"):
            assert figures(row.reason) == pytest.approx([rival, own], abs=0.06)
            assert rival > own and (rival >= 3 * own - 1e-9) == (row.cause == "rare_word")
        elif row.cause == "bet":
            assert figures(row.reason)[0] == pytest.approx(own, abs=0.06) and own > rival
            assert row.cost <= 0 < row.loss_chance - row.best_loss_chance
        elif row.cause == "trap":
            shape = re.search(r"\w*\?\w*", row.reason)[0].replace("?", ".").lower()
            family = [word for word in after if re.fullmatch(shape, word)]
            assert figures(row.reason) == [len(family), 5 - turn] and len(family) > 5 - turn
        elif row.cause == "split" and "same colours" in row.reason:
            assert after == before
        elif row.cause == "split":
            mine, best = (left(words, word, before) for word in (row.guess, row.best))
            assert figures(row.reason) == pytest.approx([best, len(before), mine], abs=0.51)
            assert mine > best
        elif "saved" in row.reason:
            assert figures(row.reason) == pytest.approx([row.cost], abs=0.006)


@pytest.mark.slow
@given(games())
def test_neither_an_unfinished_review_nor_a_shared_grid_names_a_word(game):
    words, clues, _ = game
    graded = wordsieve.review(clues, words)
    # The sentences' own words, such as "guess", are in lower case and stand in no quotes.
    named = re.findall(r"\b[A-Z]{5}\b|[\"'][a-z]{5}[\"'](?!:)", to_json(graded))
    assert {name.strip("\"'").lower() for name in named}.isdisjoint(
        {*fitting(words, clues)} - {"split", "other"}
    )
    assert re.findall("[A-Za-z]+", graded.share) == ["wordsieve", "Skill", "Luck", "wordsieve"]


@given(games())
def test_the_reason_to_play_a_word_is_true(game):
    words, clues, _ = game
    advice, candidates = wordsieve.suggest(clues, words), fitting(words, clues)
    word, why = advice.suggestions[0].word, advice.why
    assert ("cannot be the answer" in why) == (word not in candidates)
    apart = len({feedback(word, other) for other in candidates}) == len(candidates)
    if "almost surely" in why:
        assert words.weight(word) >= 0.95 * sum(map(words.weight, candidates))
    else:
        assert ("which word it is" in why or "only word" in why) == apart
    if "about" in why:
        others = [other for other in candidates if other != word]
        assert figures(why)[:2] == [round(left(words, word, others)), len(candidates)]


@pytest.mark.parametrize(
    ("clues", "rules"), [("crane:bbbbb", {"absurd": True}), ("crane:bbbbb,bybbb", {})]
)
def test_no_win_is_promised_past_the_limit(clues, rules):
    advice = wordsieve.suggest(clues, "original", max_guesses=2, **rules)
    assert advice.why.startswith("A win is unlikely in time")


def test_an_unfinished_review_hides_the_shape_of_a_trap():
    graded = wordsieve.review("fuzzy:bbbbb jiffy:bbbbb batch:bgggg", "original")
    assert "words fit one pattern" in graded.rows[2].remarks[0]
    assert "?atch" not in to_json(graded).lower()


def test_a_loaded_list_gives_a_grid_no_puzzle_number():
    graded = wordsieve.review("spilt", wordsieve.load_list(), answer="spilt")
    assert graded.share.startswith("Wordle 1/6")


@pytest.mark.slow
def test_a_past_answer_costs_nothing_and_the_grid_is_read_back(cli):
    game = {"guesses": "adieu story tripe trite tribe", "answer": "tribe"}
    forgetful = wordsieve.review(**game, history=False)
    import_history(b"1600,tripe\n1601,trite\n1700,tribe")
    graded = wordsieve.review(**game, date="2026-02-13")
    assert [(r.skill, r.luck) for r in graded.rows] == [(r.skill, r.luck) for r in forgetful.rows]
    assert graded.rows[2].remarks == ("TRIPE had been an answer before. That costs you no points.",)
    assert forgetful.rows[2].remarks == ()
    assert graded.verdict.startswith(f"Solved in 5. Par was {graded.par.average:.1f}.")
    likely = wordsieve.suggest("adieu:bbgyb").boards[0].likely
    assert graded.share.startswith(f"Wordle 1,700 5/6\n⬛⬛🟩🟨⬛ {likely}\n")
    assert (graded.rows[0].likely_after, graded.rows[0].after) == (63, 200)
    read = cli("read", "-", "--json", stdin=graded.share).json
    assert [row["pattern"] for row in read["boards"][0]] == [row.pattern for row in graded.rows]
    (player,) = cli("group", "-", "--json", stdin=f"Ann: {graded.share}").json["players"]
    assert (player["name"], player["average"]) == ("Ann", 5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_following_the_advice_is_never_faulted(seed):
    draw = random.Random(seed)
    answer, clues = draw.choice(ANSWERS), []
    wishes = [{}, {"familiar": True}, {"mode": "hard"}, {"safest": True, "familiar": False}][
        seed % 4
    ]
    while len(clues) < 6 and not (clues and clues[-1].solved):
        word = wordsieve.suggest(clues, top=1, **wishes).suggestions[0].word
        clues.append(wordsieve.Clue(word, feedback(word, answer)))
    graded = wordsieve.review(clues, answer=answer, **wishes)
    assert [(row.skill, row.reason) for row in graded.rows] == [(99, None)] * len(clues)


@pytest.mark.slow
def test_safest_play_excuses_its_own_advice_and_no_other_guess():
    wishes = {"familiar": False, "mode": "hard"}
    opener = wordsieve.suggest(safest=True, top=1, **wishes).suggestions[0].word
    usual, safest = (
        wordsieve.review([opener, "fuzzy", "spilt"], answer="spilt", safest=wish, **wishes)
        for wish in (False, True)
    )
    assert usual.rows[0].skill < safest.rows[0].skill == 99 and usual.rows[1:] == safest.rows[1:]


def test_the_days_recorded_answer_confirms_a_win(ask):
    import_history(b"1700,tribe")
    days = ("2026-02-13", "2026-02-14")
    assert [ask("outcome", {"guesses": ["tribe"], "date": d})["assumed"] for d in days] == [
        False,
        True,
    ]


@pytest.mark.slow
def test_words_that_split_alike_are_not_said_to_split_differently():
    graded = wordsieve.review("slate watch batch catch hatch match", answer="patch", mode="hard")
    assert {row.cause for row in graded.rows[2:]} <= {None, "less_likely", "rare_word"}
    assert graded.verdict.startswith("Lost. The word was PATCH.")


@pytest.mark.slow
def test_playing_the_one_likely_word_is_no_fault():
    row = wordsieve.review("canst wrote death petty lefty", answer="lefty").rows[-1]
    assert (row.likely_before, row.skill, row.cause) == (1, 99, None) and row.before > 1


@given(games())
def test_a_winning_row_is_never_blamed_for_what_it_left(game):
    words, clues, answer = game
    graded = wordsieve.review([*clues, wordsieve.Clue(answer, "ggggg")], words)
    assert graded.rows[-1].cause not in ("split", "trap", "ignored_clue")
    assert f"row {len(graded.rows)}" not in graded.verdict


def test_another_word_is_graded_in_a_rows_place():
    game = {"guesses": "sours leant adapt", "words": "tiny", "answer": "adapt"}
    tried = wordsieve.review(**game, what_if="2:cleft").what_if
    assert tried == wordsieve.review(**game | {"guesses": "sours cleft adapt"}).rows[1]
    with pytest.raises(wordsieve.WordsieveError, match="a row from 1 to 3"):
        wordsieve.review(**game, what_if="4:cleft")


def test_the_outcome_comes_without_a_search_and_starts_the_verdict(ask, monkeypatch):
    game = {"list": "tiny", "clues": ["sours:bbbbb", "adapt:ggggg"]}
    graded = ask("review", game)
    monkeypatch.delattr("wordsieve.engine.advice.sources.ranked")
    outcome = ask("outcome", game)
    assert outcome.items() <= graded.items() and graded["verdict"].startswith(outcome["headline"])
    assert outcome["par"]["average"] == wordsieve.par("adapt", "tiny").average


def test_an_assumed_win_is_saved_only_once_it_is_confirmed(cli):
    game = ("review", "adapt", "cleft", "--list", "tiny")
    assert "if your last guess was the answer" in cli(*game).out
    for reply in ("", "n\n"):
        assert cli(*game, "--save", stdin=reply).code == 2
    with pytest.raises(wordsieve.WordsieveError, match="only assumed"):
        wordsieve.review("adapt cleft", "tiny", save=True)
    assert cli("stats", "--json").json["played"] == 0
    assert cli(*game, "--save", "--json", stdin="y\n").json["saved"]


@pytest.mark.slow
def test_a_winning_row_and_a_first_row_ignored_no_clue():
    won = wordsieve.review("slate crony guano", "original", answer="guano").rows[-1]
    first = wordsieve.review("areio manta sagaz", game="termo", answer="sagaz").rows[0]
    assert "ignored_clue" not in (won.cause, first.cause)


@pytest.mark.slow
def test_a_word_with_more_risk_is_not_called_safer():
    assert "safer" not in wordsieve.review("crane moist plumb", avoid=["trace"]).rows[0].reason


@pytest.mark.slow
def test_a_lucky_win_is_told_its_risk():
    row = wordsieve.review("adieu story pound mound hound").rows[-1]
    assert row.cause == "bet" and "was safer" in row.reason


@pytest.mark.slow
def test_a_game_that_ends_in_a_gamble_is_not_called_sound():
    assert "gamble" in wordsieve.review("adieu story pound hound").takeaway
