"""Which checkpoints a search accepts. Releases wrote the files beside this one: never edit them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.samples import position
from wordsieve.engine.proof.checkpoint import Checkpoint
from wordsieve.engine.proof.optimal import optimal
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.errors import ReadError, WordsieveError
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

HERE = Path(__file__).parent
TENTH = WordList.of(shipped_list("original").answers[9::10], shipped_list("original").guesses)
ANY_WORDS, FAMILIAR_WORDS = position(TENTH), position(TENTH, familiar=True)


@pytest.fixture
def released(tmp_path):
    return lambda name: Path(shutil.copy(HERE / f"checkpoint_1_{name}.json", tmp_path))


def test_a_familiar_search_is_no_proof_about_all_words(tmp_path):
    options = SearchOptions(checkpoint=tmp_path / "run.json")
    assert optimal(FAMILIAR_WORDS, options=options).total == 633
    with pytest.raises(ReadError, match="another choice of familiar words"):
        optimal(ANY_WORDS, options=options)


@pytest.mark.parametrize(("start", "total"), [(ANY_WORDS, 632), (FAMILIAR_WORDS, 633)])
def test_a_file_that_may_be_familiar_keeps_its_strategy_and_is_proven_again(released, start, total):
    path = released("familiar_words")
    ledger = Checkpoint(path, start, None, 1).load()
    assert (ledger.settled, ledger.lines["alert"].total) == (set(), 633)
    found = optimal(start, options=SearchOptions(checkpoint=path))
    assert (found.total, found.quality) == (total, "proven")


def test_a_file_that_tried_obscure_words_opens_whole_but_not_as_familiar(released):
    path = released("any_words")
    saved = json.loads(path.read_text("ascii"))["state"]
    ledger = Checkpoint(path, ANY_WORDS, None, 1).load()
    assert (ledger.settled, set(ledger.lines)) == (set(saved["settled"]), set(saved["lines"]))
    with pytest.raises(ReadError, match="another choice of familiar words"):
        optimal(FAMILIAR_WORDS, options=SearchOptions(checkpoint=path))
    assert optimal(ANY_WORDS, options=SearchOptions(checkpoint=path)).total == 632


def test_the_tree_that_was_written_beside_it_still_verifies():
    verdict = verify(ANY_WORDS, parse_tree((HERE / "tree_1_any_words.tree").read_text("utf-8")))
    assert (verdict.valid, verdict.total, verdict.answers) == (True, 632, 231)


@pytest.mark.parametrize(("name", "guess"), [("every_guess", None), ("fixed_guess", "rouse")])
def test_a_version_1_checkpoint_resumes(released, name, guess):
    path = released(name)
    start = position("original", "crane:bybbg", mode="hard")
    before = Checkpoint(path, start, guess, 1).load().settled
    found = optimal(start, guess=guess, options=SearchOptions(checkpoint=path))
    assert found.total == optimal(start, guess=guess).total
    assert set() < before < Checkpoint(path, start, guess, 1).load().settled


def test_a_foreign_or_damaged_checkpoint_is_refused_and_kept(tmp_path):
    path = tmp_path / "run.json"
    options = SearchOptions(checkpoint=path)
    optimal(position("tiny"), options=options)
    sound = path.read_text("ascii")
    for text, start, message in [
        (sound, position("original"), "another list"),
        (sound, position("tiny", mode="hard"), "another mode"),
        (sound, position("tiny", familiar=True), "another choice of familiar words"),
        (sound, position("tiny", safest=True), "another list or setting"),
        (sound.replace('"version":2', '"version":3'), position("tiny"), "newer"),
        (sound.replace('"total":', '"total":1'), position("tiny"), "damaged"),
        (sound[:50], position("tiny"), "damaged"),
        ("[]", position("tiny"), "not a checkpoint"),
    ]:
        path.write_text(text, "ascii")
        with pytest.raises(ReadError, match=message):
            optimal(start, options=options)
        assert path.read_text("ascii") == text


def test_an_unwritable_checkpoint_is_refused_before_the_search(tmp_path):
    with pytest.raises(WordsieveError, match="Could not write"):
        optimal(position("original"), options=SearchOptions(checkpoint=tmp_path / "no" / "file"))
