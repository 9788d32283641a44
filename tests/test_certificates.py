import json
import random
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import assume, given, settings

import wordsieve
from tests import naive
from tests.samples import small_positions, word_sets
from wordsieve.checker import Bounds, Unproven, check, patterns
from wordsieve.engine.proof.certificate import certify
from wordsieve.rules.feedback import feedback, groups
from wordsieve.rules.modes import Mode

LATE = ("crane:bbgbg", "--list", "original")


@given(word_sets())
def test_the_checkers_colours_are_the_games(words):
    letters = np.array([list(map(ord, word)) for word in words], np.uint32)
    digits = str.maketrans("gyb", "012")
    for answer, row in zip(words, letters, strict=True):
        expected = [int(feedback(guess, answer).translate(digits), 3) for guess in words]
        assert patterns(letters.T, row).tolist() == expected


def unlimited(position, answers=None):
    words = wordsieve.WordList.of(answers or position.candidates[0], position.words.guesses)
    return replace(
        position, words=words, boards=((),), mode=Mode.NORMAL, max_guesses=len(words.answers) + 2
    )


@pytest.mark.slow
@settings(max_examples=80)
@given(small_positions())
def test_a_bound_equals_brute_force_and_none_above_it_passes(drawn):
    position = unlimited(drawn)
    answers, guesses = position.candidates[0], position.words.guesses
    assume(len(answers) <= 11)
    totals = naive.totals(position)
    opener = random.Random(len(guesses)).choice(guesses)
    for opening, truth in ([], min(totals.values())), ([opener], totals[opener]):
        certificate = json.loads(certify(position, opening).text)
        assert check(certificate, answers, guesses) == truth
        with pytest.raises(Unproven, match="lemmas show only"):
            check(certificate | {"bound": truth + 1}, answers, guesses)
        # A forger would raise a lemma too, or add one: on all the words, or on any group.
        lemmas = certificate["lemmas"]
        for group in answers, *groups(opener, answers).values(), *(w.split() for _, w in lemmas):
            false = [min(naive.totals(unlimited(position, group)).values()) + 1, " ".join(group)]
            with pytest.raises(Unproven, match=f"Lemma {len(lemmas) + 1} claims"):
                check(certificate | {"lemmas": [*lemmas, false]}, answers, guesses)


@pytest.fixture
def written(cli, tmp_path):
    path = tmp_path / "late.json"
    found = cli("optimal", *LATE, "--certificate", path, "--json")
    assert (found.code, found.json["total"], "below 116" in found.err) == (0, 116, True)
    return path


def test_a_certificate_is_written_and_checked(cli, written):
    verdict = cli("verify", written, *LATE, "--json").json
    assert (verdict["valid"], verdict["lower_bound"]) == (True, 116)
    assert "44 answers in a total below 116" in cli("verify", written, *LATE).out


def test_a_fixed_pair_from_python(cli, tmp_path):
    path = tmp_path / "pair.json"
    found = wordsieve.optimal("crane:bbgbg", "original", guess="moist,plumb", certificate=path)
    verdict = cli("verify", path, *LATE, "--json").json
    assert (verdict["lower_bound"], verdict["opening"]) == (found.total, ["moist", "plumb"])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda text: text[: len(text) // 2], "cut short at line"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "not version 1"),
        (lambda text: text.replace('"bound": 116', '"bound": "116"'), "lacks"),
        (lambda text: text.replace('"opening": []', '"opening": ["zzzzz"]'), "not a legal guess"),
        (lambda text: text.replace("[\n[", "[\n[1,", 1), "Lemma 1 is not"),
        (lambda text: text.replace("[\n[", "[\n[9", 1), "Lemma 1 claims"),
        (lambda text: text.replace('"],', ' crane"],', 1), "Lemma 1 names 'crane'"),
    ],
)
def test_damage_fails_with_its_place(cli, written, damage, fault):
    result = cli("verify", "-", *LATE, "--json", stdin=damage(written.read_text("utf-8")))
    assert (result.code, result.json["valid"], result.json["lower_bound"]) == (1, False, None)
    assert fault in result.json["errors"][0]


HEAD = {"format": "wordsieve-certificate", "version": 1, "opening": [], "bound": 1, "lemmas": []}


def test_an_endless_opening_is_refused_before_any_work(monkeypatch):
    assert check(HEAD | {"opening": ["bat"] * 60}, ["cat"], ["cat", "bat"]) == 1
    monkeypatch.setattr("wordsieve.checker.Bounds", None)
    with pytest.raises(Unproven, match="3,000 words, and the limit is 60"):
        check(HEAD | {"opening": ["bat"] * 3000}, ["cat"], ["cat", "bat"])


def test_a_repeated_lemma_is_checked_once():
    words = ["bat", "cat", "hat"]
    with patch.object(Bounds, "rivals", autospec=True, side_effect=Bounds.rivals) as rivals:
        assert check(HEAD | {"bound": 6, "lemmas": [[6, "bat cat hat"]] * 3000}, words, words) == 6
    assert rivals.call_count == 1


def test_a_certificate_is_false_for_a_list_with_a_better_guess(cli, tmp_path):
    answers, guesses, path = (tmp_path / name for name in ("answers", "guesses", "proof"))
    answers.write_text("bat cat hat mat", "utf-8")
    guesses.write_text("bch", "utf-8")
    cli("optimal", "--answers", answers, "--certificate", path)
    assert cli("verify", path, "--answers", answers, "--json").json["lower_bound"] == 10
    result = cli("verify", path, "--answers", answers, "--guesses", guesses)
    assert (result.code, "Lemma" in result.out) == (1, True)


def test_a_limit_that_costs_guesses_is_named(cli, tmp_path):
    answers, path = tmp_path / "answers", tmp_path / "proof"
    answers.write_text("aad aaf aca bcb bdd cab ccb dcb ded ecb fcd", "utf-8")

    def after_wasting(guesses):
        return cli("optimal", *["zzz:bbb"] * guesses, "--answers", answers, "--certificate", path)

    assert "no proven total" in after_wasting(4).err and not path.exists()
    result = after_wasting(3)
    assert "25" in result.out and "below 24" in result.err and "the limit costs" in result.err


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("crane:bbgbg", "weights"),
        ("--list tiny --hard", "normal mode only"),
        ("--list tiny --max-guesses 2", "--max-guesses"),
        ("--list tiny --guarantee", "--guarantee"),
        ("--list tiny --time-limit 9", "--time-limit"),
        ("--list original", "--guess"),
    ],
)
def test_what_is_not_covered_is_refused_before_the_search(cli, tmp_path, monkeypatch, line, why):
    monkeypatch.setattr("wordsieve.cli.commands.optimal.prove", None)
    result = cli("optimal", *line.split(), "--certificate", tmp_path / "proof")
    assert (result.code, why in result.err) == (2, True)
