import subprocess
import sys
from dataclasses import replace

import pytest

from scripts import build_book
from tests.samples import position
from wordsieve import simulate
from wordsieve.engine import books
from wordsieve.engine.advice import book
from wordsieve.engine.advice.advisor import advise
from wordsieve.rules.feedback import groups
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

PUBLISHED = [
    ("original", "normal", "salet", 7920),
    ("original", "hard", "salet", 8122),
    ("classroom", "normal", "salet", 7897),
    ("classroom", "hard", "salet", 8099),
    ("nyt-2309", "normal", "tarse", 7883),
    ("nyt-2309", "hard", "salet", 8097),
    ("nyt-3158", "normal", "tarse", 11219),
    ("nyt-3158", "hard", "tarse", 11627),
]


@pytest.mark.parametrize(("name", "mode", "opener", "total"), PUBLISHED)
def test_the_opener_is_the_published_one_and_the_replies_add_up_to_it(name, mode, opener, total):
    start = position(name, mode=mode)
    best = book.look_up(start)[0]
    assert (best.word, round(best.expected_guesses * len(start.words.answers))) == (opener, total)
    later = 0
    for pattern, group in groups(opener, start.words.answers).items():
        entry = book.look_up(start.after(opener, pattern))
        plain = 0 if group == [opener] else 2 * len(group) - 1
        later += round(entry[0].expected_guesses * len(group)) if entry else plain
    assert len(start.words.answers) + later == total


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("name", ["original", "nyt-2309", "nyt-3158"])
def test_the_runners_up_are_selbys(reference_data, name, mode):
    text = (reference_data / "published" / f"{name}.{mode}.txt").read_text("utf-8")
    totals = {line.split()[0]: int(line.split()[-1]) for line in text.splitlines()}
    entry = book.look_up(position(name, mode=mode))
    count = len(shipped_list(name).answers)
    ours = {s.word: round(s.expected_guesses * count) for s in entry}
    assert ours == {word: totals[word] for word in ours}
    if entry[0].quality == "proven":
        assert list(ours.values()) == sorted(totals.values())[:10]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "mode", "opener", "total"), PUBLISHED[:2])
def test_best_plays_the_optimum(name, mode, opener, total):
    result = simulate(name, mode=mode)
    assert (result.total, result.lost) == (total, 0)


ENTRIES = [pair for name in build_book.LISTS for pair in build_book.starts(name)]


def test_the_book_has_every_entry_and_no_other():
    assert sorted(books.read(book.BOOK)) == sorted(name for name, _ in ENTRIES)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "start"), list(build_book.starts("nyt"))[:4])
def test_every_nyt_reply_has_its_figure_and_loses_no_likely_word(name, start):
    assert list(build_book.faults(start, books.read(book.BOOK)[name])) == []


@pytest.fixture
def empty_book(tmp_path, monkeypatch):
    monkeypatch.setattr(books, "FOLDER", tmp_path)
    books.write(book.BOOK, {})
    yield
    books.read.cache_clear()


@pytest.mark.slow
def test_one_run_fills_a_book_and_the_check_finds_a_wrong_reply(empty_book, monkeypatch):
    words = WordList.of(shipped_list("original").answers[::20], name="few")
    monkeypatch.setattr(build_book, "shipped_list", lambda name: words)
    monkeypatch.setattr(build_book, "LISTS", ("few",))
    build_book.main([])
    build_book.main(["--check"])
    entries = books.read(book.BOOK)
    assert len(entries) == 4
    replies = next(iter(entries.values()))["replies"]
    clue, reply = next(iter(replies.items()))
    replies[clue] = {clue[:5]: next(iter(reply.values()))}
    books.write(book.BOOK, entries)
    with pytest.raises(SystemExit, match=f"after {clue}"):
        build_book.main(["--check"])


def test_other_rules_and_lists_are_not_in_the_book():
    assert book.look_up(position("original", max_guesses=5)) == []
    assert book.look_up(position("original", mode="strict")) == []
    assert book.look_up(position("original", "crane:bbbbb")) == []
    assert book.look_up(position("uk")) == []


def test_a_list_is_known_by_its_contents_and_never_by_its_name():
    original, today = shipped_list("original"), books.shipped_weights()
    copy = WordList.of(original.answers, original.guesses, name="mine")
    assert book.look_up(position(copy))[0].word == "salet"
    assert book.look_up(position(replace(today, name="mine"))) == book.look_up(position(today))
    assert book.look_up(position(today).avoiding(["fuzzy"])) == book.look_up(position(today)) != []
    assert book.look_up(position(replace(shipped_list("us"), name="nyt"))) == []
    in_spanish = WordList.of(original.answers, original.guesses, lang="es")
    assert book.look_up(position(in_spanish, familiar=True)) == []


def test_more_suggestions_than_the_book_holds():
    words = [s.word for s in advise(position("original", "salet:bbbbb"), top=4).suggestions]
    assert words[0] == book.look_up(position("original", "salet:bbbbb"))[0].word
    assert len(set(words)) == 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["", "familiar=True", "familiar=True, mode='hard'", "safest=True"]
)
def test_the_first_suggestion_needs_no_search(options):
    asked = f"wordsieve.suggest({options}); print('wordsieve.kernels.search' in sys.modules)"
    code = f"import sys, wordsieve; {asked}"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
