import datetime
import tracemalloc
from itertools import islice, product

import pytest

from tests.stores import add_list, list_infos
from wordsieve.engine.advice.advisor import advise
from wordsieve.engine.position import Position
from wordsieve.errors import ReadError, WordListError, WordsieveError
from wordsieve.features.lists import export_list, remove_list
from wordsieve.library.lists import load_list
from wordsieve.library.own import read_secrets
from wordsieve.words.shipped import SHIPPED, shipped_list


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / f"words{len(list(tmp_path.iterdir()))}.txt"
        path.write_text(text, "utf-8")
        return path

    return write


def test_answers_are_legal_guesses_whether_or_not_repeated(file):
    words = load_list(answers=file("slate\ncrane"), guesses=file("about\ncrane"))
    assert (words.answers, words.guesses) == (("crane", "slate"), ("about", "crane", "slate"))
    assert (words.name, words.weights, words.notes) == ("custom", None, ())


def test_a_name_beside_answers_is_refused(file):
    with pytest.raises(WordListError, match="each choose the words"):
        load_list("tiny", answers=file("slate\ncrane"))


def test_the_classroom_files(reference_data):
    answers, guesses = sorted((reference_data / "classroom").iterdir())
    words = load_list(answers=answers, guesses=guesses)
    assert words.fingerprint == shipped_list("classroom").fingerprint


def test_the_length_is_the_only_one_else_five(file):
    assert load_list(answers=file("planet\nrocket")).length == 6
    mixed = file("planet\ncrane\ncat")
    assert load_list(answers=mixed).answers == ("crane",)
    assert load_list(answers=mixed, length=3).answers == ("cat",)
    with pytest.raises(ReadError, match="have 3, 6 letters"):
        load_list(answers=file("planet\ncat"))
    with pytest.raises(WordListError, match="3 to 11"):
        load_list(answers=mixed, length=2)


def test_a_stray_word_does_not_set_the_length(file):
    six = shipped_list("uk", 6).answers[:50]
    words = load_list(answers=file("\n".join(["crane", *six])))
    assert words.answers == six and "1 of another length ('crane')" in words.notes[0]


def test_a_weight_of_zero_makes_a_guess_only(file):
    words = load_list(answers=file("crane,3\nslate,0\nabout,1"))
    assert (words.weights, "slate" in words) == ({"crane": 3, "about": 1}, True)
    assert "weight zero" in words.notes[-1]
    with pytest.raises(ReadError, match="Every weight"):
        load_list(answers=file("crane,0\nslate,0"))


def test_one_source_file_gives_both_lists(file):
    source = file('var La=["crane","slate"],Ta=["about","vigor"];')
    words = load_list(answers=source, guesses=source, pick="La,Ta")
    assert (words.answers, len(words.guesses)) == (("crane", "slate"), 4)


def test_a_day_may_be_text():
    assert load_list(date="2024-03-09") is load_list(date=datetime.date(2024, 3, 9))
    with pytest.raises(WordsieveError, match="not a date"):
        load_list(date="9 March")


def test_guesses_without_answers(file):
    guesses = file("crane\nslate")
    alone = load_list(guesses=guesses)
    assert alone.answers == ("crane", "slate") and "may be the answer" in alone.notes[0]
    named = load_list("tiny", guesses=guesses)
    assert named.answers == shipped_list("tiny").answers
    assert set(named.guesses) == {"crane", "slate", *named.answers}


def test_a_language_cannot_change_a_named_list():
    assert load_list("tiny", lang="en") is load_list("tiny")
    with pytest.raises(WordListError, match=r"is in English.*For Spanish.*argument answers"):
        load_list(lang="es")


def test_an_added_list_keeps_its_words_weights_and_language():
    info = add_list("Español", "niños,3\nárbol,1\ncamino,1".encode(), b"perro", lang="es")
    assert (info.name, info.answers, info.guesses, info.lengths) == ("español", 2, 3, (5, 6))
    assert list_infos()[-1] == info
    words = load_list("ESPAN\u0303OL")
    assert (words.weights, words.word("ÁRBOL")) == ({"niños": 3, "arbol": 1}, "arbol")
    with pytest.raises(WordListError, match="from 5, 6"):
        load_list("español", length=7)


def test_loading_again_is_cached_yet_sees_changes():
    add_list("mine", b"crane")
    assert load_list("mine") is load_list("mine")
    with pytest.raises(WordListError, match="argument replace"):
        add_list("mine", b"slate")
    assert load_list("mine").guesses == ("crane",)
    add_list("mine", b"slate", replace=True)
    assert load_list("mine").guesses == ("slate",)
    remove_list("mine")
    with pytest.raises(WordListError, match="no list 'mine'"):
        load_list("mine")


@pytest.mark.parametrize(
    "name",
    ["", "..", "../x", "a/b", "a\\b", "-x", "a b", "x" * 41, "nyt", "NYT", "ｎｙｔ", "custom"],
)
def test_a_name_cannot_leave_the_store_or_hide_a_shipped_list(name, home):
    with pytest.raises(WordListError):
        add_list(name, b"crane")
    assert not home.exists()


@pytest.mark.parametrize(("name", "why"), [("nyt", "cannot be removed"), ("none", "no list")])
def test_only_added_lists_can_be_removed(name, why, home):
    with pytest.raises(WordListError, match=why):
        remove_list(name)
    assert not home.exists()


@pytest.mark.parametrize("name", SHIPPED)
def test_an_export_reads_back_as_the_same_list(name, tmp_path):
    answers, guesses, *weights = export_list(name, tmp_path / "new" / "folder")
    in_both = set(answers.read_bytes().splitlines()) & set(guesses.read_bytes().splitlines())
    assert in_both <= {line.encode() for line in shipped_list(name).credit}
    words = load_list(answers=[answers, *weights][-1], guesses=guesses)
    assert words.fingerprint == shipped_list(name).fingerprint


def test_an_export_keeps_the_weights(tmp_path):
    add_list("mine", b"crane,1.125\nslate,2", b"about")
    _, guesses, weights = export_list("mine", tmp_path)
    assert load_list(answers=weights, guesses=guesses).fingerprint == load_list("mine").fingerprint


def test_an_export_overwrites_other_words_only_when_told(tmp_path):
    (tmp_path / "guesses.txt").write_text("mine", "utf-8")
    with pytest.raises(WordListError, match="argument replace"):
        export_list("tiny", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["guesses.txt"]
    assert export_list("tiny", tmp_path, replace=True) == export_list("tiny", tmp_path)


def test_secrets_keep_their_order_and_repeats(file):
    heard, tiny = [], shipped_list("tiny")
    secrets = read_secrets(file("TRAIT\nadapt\ntrait\n???"), tiny, notify=heard.append)
    assert secrets == ["trait", "adapt", "trait"] and "'???'" in heard[0]
    with pytest.raises(WordListError, match="such as 'crane'"):
        read_secrets(file("trait\ncrane"), tiny)


@pytest.mark.slow
def test_a_large_hebrew_list_gets_advice_without_its_full_table(file):
    spellings = islice(product("אבגדהוזחטיכלמנסעפצקרשת", repeat=5), 0, None, 79)
    words = load_list(answers=file("\n".join(map("".join, islice(spellings, 64_539)))), lang="he")
    assert len(words.answers) == 64_539
    # Compile first: under tracing it is very slow.
    advise(Position.of(shipped_list("tiny")), strategy="entropy")
    tracemalloc.start()
    try:
        advice = advise(Position.of(words), strategy="entropy", top=1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert advice.suggestions[0].word in words and advice.quality == "estimate"
    assert peak < 2**30
