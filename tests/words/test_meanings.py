import csv
import re
from importlib.resources import files
from pathlib import Path

import pytest

from wordsieve.library.lists import load_list
from wordsieve.site.late import late_pack
from wordsieve.words.familiar import familiar_words
from wordsieve.words.meanings import dictionary_link, meaning
from wordsieve.words.shipped import english_screened
from wordsieve.words.wordlist import WordList


@pytest.fixture
def nyt():
    return load_list("nyt", history=False)


@pytest.fixture
def meanings(nyt):
    return {word: text for word in nyt.guesses if (text := meaning(word, nyt))}


def tokens(text):
    return set(re.findall("[a-z]+", text.lower()))


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("STRIP", "a long, narrow piece"),
        ("tarns", "a mountain lake (plural)"),
        ("viand", "a choice or delicious dish"),
        ("zzzzz", None),
        ("cat", None),
    ],
)
def test_a_meaning(nyt, word, text):
    assert meaning(word, nyt) == text


def test_every_likely_word_has_a_short_meaning_unless_it_is_screened(nyt, meanings):
    assert nyt.likely - meanings.keys() == nyt.likely & nyt.screened
    assert max(len(meanings.get(word, "")) for word in nyt.likely) <= 60


def test_nearly_every_familiar_word_has_a_meaning(nyt, meanings):
    familiar = familiar_words(nyt)
    assert len(familiar & meanings.keys()) > 0.99 * len(familiar)


def test_no_meaning_holds_its_word_or_a_form_of_its_stem(meanings):
    for word, text in meanings.items():
        stem = re.sub("(?<=....)[sdry]$|(?<=...)(ed|er|ing)$", "", word)
        forms = {stem + ending for ending in ("", "s", "e", "es", "d", "ed", "er", "ing")}
        assert word not in text.lower()
        assert forms.isdisjoint(tokens(text) - {"the", "for", "her", "and"}), (word, text)


def test_nothing_crude_has_a_meaning_or_is_in_one(meanings):
    assert english_screened().isdisjoint(meanings)
    assert english_screened().isdisjoint(tokens(" ".join(meanings.values())))


def test_a_meaning_is_a_phrase_with_no_full_stop(meanings):
    assert [x for x in meanings.values() if x.endswith((".", ",", " ")) or len(x) > 80] == []


def test_the_shipped_file_has_the_latest_labels(meanings):
    lines = (Path(__file__).parents[2] / "scripts/meanings.txt").read_text("utf-8").splitlines()
    labels = dict(line.split(" ", 1) for line in lines if not line.startswith("#"))
    assert [word for word in meanings if labels.get(word, meanings[word]) != meanings[word]] == []


def test_the_notice_has_wordnets_terms():
    notice = files("wordsieve.words").joinpath("data", "NOTICE").read_text("utf-8")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in notice


def test_the_site_gets_the_meanings_on_its_first_visit_so_that_they_work_offline():
    assert late_pack("wordsieve/words/data/english-meanings.txt") is None


def test_only_an_english_list_has_meanings():
    assert meaning("pasta", load_list("uk"))
    assert meaning("pasta", WordList.of(["pasta", "bread", "qwxyz"]))
    assert meaning("pasta", load_list("it")) is None
    assert meaning("pasta", WordList.of(["pasta", "gatto", "notte"])) is None


@pytest.mark.parametrize(
    ("name", "word", "link"),
    [
        ("uk", "STRIP", "https://en.wiktionary.org/wiki/strip"),
        ("es", "arbol", "https://es.wiktionary.org/wiki/%C3%A1rbol"),
        ("de", "apfel", "https://de.wiktionary.org/wiki/Special:Search/apfel"),
        ("de-ae", "apfel", "https://de.wiktionary.org/wiki/Special:Search/apfel"),
    ],
)
def test_a_link_is_to_the_written_word_in_the_lists_language(name, word, link):
    assert dictionary_link(word, load_list(name)) == link


def test_a_link_on_a_list_of_ones_own():
    assert dictionary_link("gatto", WordList.of(["gatto"])).startswith("https://en.wiktionary.org/")
    assert dictionary_link("1+2=3", WordList.of(["1+2=3"], lang="symbols")) is None


def test_past_answers_have_meanings(meanings, reference_data):
    with (reference_data / "nyt_history.csv").open() as file:
        answers = [row["word"] for row in csv.DictReader(file)]
    assert sum(word in meanings for word in answers) >= 0.98 * len(answers)
