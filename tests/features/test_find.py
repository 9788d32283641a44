import re

import pytest

import wordsieve
from tests.stores import import_history


def words(found):
    return [each["word"] for each in found["candidates"]]


def test_it_finds_what_a_regular_expression_does(cli, ask):
    found = cli("find", "?a??e", "--has", "r", "--without", "s", "--without", "t", "--json").json
    fit = re.compile("(?=.*r)[^st]a[^st]{2}e").fullmatch
    assert sorted(words(found)) == list(filter(fit, wordsieve.load_list().answers))
    chances = [each["chance"] for each in found["candidates"]]
    assert (chances == sorted(chances, reverse=True), sum(chances)) == (True, pytest.approx(1))
    assert words(ask("find", pattern=".A..E", has="r", without="s,t")) == words(found)


def test_copies_and_lengths_count():
    assert all(w.word.count("e") > 2 for w in wordsieve.find(has="eee").candidates)
    assert "geese" not in [w.word for w in wordsieve.find("?e???", without="e").candidates]
    assert "colour" in [w.word for w in wordsieve.find("col???", "uk").candidates]


def test_it_says_when_a_word_was_the_answer(ask):
    import_history(b"1700,qajaq\n")
    (qajaq,), (cigar,) = (ask("find", pattern=word)["candidates"] for word in ("qajaq", "cigar"))
    assert qajaq["puzzles"] == [{"number": 1700, "date": "2026-02-13"}]
    assert (cigar["was_answer"], cigar["puzzles"]) == (True, [])
    assert not ask("find", pattern="qajaq", date="2026-02-13")["candidates"][0]["was_answer"]


def test_a_file_of_words(cli):
    own = ["--answers", "-", "--json"]
    found = cli("find", "?rill", *own, stdin="drill frill grill skill").json
    assert sorted(words(found)) == ["drill", "frill", "grill"]
    assert cli("find", "?zzzz", *own, stdin="drill").code == 1
    assert "has 4 places" in cli("find", "?ill", *own, stdin="drill").err
    assert "letters only" in cli("find", "?r1ll").err


def test_crude_words_show_only_on_request_and_the_others_have_meanings():
    shown, every = (wordsieve.find("??zz?", crude=crude) for crude in (False, True))
    hidden = {each.word for each in every.candidates} - {each.word for each in shown.candidates}
    assert hidden and hidden <= wordsieve.load_list().screened and shown.screened == len(hidden)
    assert wordsieve.find("pizza").candidates[0].meaning


def test_another_language_has_accents_and_a_link_and_no_column_for_nyt(cli):
    (found,) = wordsieve.find("arbol", "es").candidates
    assert (found.written, found.meaning) == ("árbol", None) and "es.wiktionary" in found.link
    out = cli("find", "arbol", "--list", "es").out
    assert "árbol" in out and "NYT" not in out
