import pytest

from wordsieve.errors import WordListError
from wordsieve.words.everyday import secrets
from wordsieve.words.familiar import familiar_words
from wordsieve.words.shipped import (
    LANGUAGE_LISTS,
    SHIPPED,
    data_words,
    english_grade,
    shipped_lengths,
    shipped_list,
    shipped_sizes,
)
from wordsieve.words.wordlist import WordList


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        ("nyt", 14855, 14855),
        ("nyt-3158", 3158, 14855),
        ("nyt-2309", 2309, 14855),
        ("original", 2315, 12972),
        ("classroom", 2309, 12947),
        ("tiny", 5, 11),
    ],
)
def test_sizes_are_the_published_ones(name, answers, guesses):
    words = shipped_list(name)
    assert (len(words.answers), len(words.guesses)) == (answers, guesses)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_files_would_pass_the_checks_that_loading_them_skips(name):
    for length in shipped_lengths(name):
        words = shipped_list(name, length)
        checked = WordList.of(words.answers, words.guesses, lang=words.alphabet.lang)
        assert (checked.answers, checked.guesses) == (words.answers, words.guesses)
        assert checked.length == length


def test_the_times_dropped_six_answers():
    dropped = set(shipped_list("original").answers) ^ set(shipped_list("nyt-2309").answers)
    assert dropped == {"agora", "fibre", "lynch", "pupal", "slave", "wench"}


def test_classroom_equals_the_files_that_students_get(reference_data):
    answers, guesses = (
        (reference_data / "classroom" / name).read_text("ascii").split()
        for name in ("answersLarge.txt", "guessesLarge.txt")
    )
    assert WordList.of(answers, guesses).fingerprint == shipped_list("classroom").fingerprint


def test_past_answers_are_those_of_the_first_puzzles(reference_data):
    past = data_words("nyt-past-answers")
    rows = (reference_data / "nyt_history.csv").read_text("utf-8").split()[1:]
    assert sorted(row.split(",")[2] for row in rows[: len(past)]) == list(past)


@pytest.mark.parametrize(
    ("name", "length", "cause"), [("nytt", 5, "Shipped lists: nyt"), ("original", 6, "'uk' has")]
)
def test_a_missing_list_points_to_one_that_exists(name, length, cause):
    with pytest.raises(WordListError, match=cause):
        shipped_list(name, length)


def test_english_words_are_graded_by_how_common_they_are():
    grades = [english_grade(word) for word in ("about", "color", "colour", "guano", "aahed")]
    assert grades[:3] == [10, 10, 10]
    assert 10 < grades[3] < grades[4] <= 80
    assert english_grade("aapas") > 80


@pytest.mark.parametrize(
    ("name", "everyday", "names"),
    [
        ("us", "color colors center gray", "david james texas"),
        ("es", "gatos datos patos niños tiene arbol siete", "david pedro harry"),
        ("de", "größe bäume kunst nicht lebte", "david klaus mainz"),
        ("fr", "etait coeur aimez fille rares", "david henri lille"),
        ("it", "della gatti virtu vieni", "david milan james"),
        ("pt", "gatos orgao danca ajude", "david james dilma"),
        ("nl", "fiets aarde loopt vrije", "david breda peter"),
    ],
)
def test_a_language_expects_everyday_words_and_their_forms_but_no_names(name, everyday, names):
    assert [w for w in everyday.split() if w not in shipped_list(name, len(w)).likely] == []
    assert shipped_list(name).likely.isdisjoint(names.split())


@pytest.mark.parametrize(
    ("name", "plain", "others"),
    [
        ("pt", "corte gatos falar", "mails blogs falam ramon bosco"),
        ("fr", "table aimer rouge", "mails blogs vends aimez"),
        ("de", "kunst leben stark", "barts pawlo clark lebte messi"),
        ("it", "gatto amare gatti", "vendi lasci"),
        ("es", "perro cantar verde", "blogs clubs pidas guido"),
        ("nl", "fiets lopen groen", "loopt blogs"),
    ],
)
def test_no_name_borrowed_plural_or_conjugated_verb_is_familiar(name, plain, others):
    def familiar(text):
        return [w for w in text.split() if w in familiar_words(shipped_list(name, len(w)))]

    assert (familiar(plain), familiar(others)) == (plain.split(), [])


@pytest.mark.parametrize(("name", "word"), [("pt", "areio"), ("fr", "tisai"), ("fr", "parlassent")])
def test_a_rare_form_of_a_verb_is_a_guess_and_no_answer(name, word):
    words = shipped_list(name, len(word))
    assert word in words
    assert word not in words.answers
    assert "Mozilla Public" in " ".join(words.credit)


@pytest.mark.parametrize("word", ["parbleu", "diantre", "verlan", "saperlotte", "escogriffe"])
def test_a_rare_french_word_may_be_sutoms_answer(word):
    words = shipped_list("fr", len(word))
    assert word in words.answers
    assert word not in words.likely


def test_termo_and_we_accept_each_others_words(reference_data):
    words = shipped_list("pt")
    text = (reference_data / "sites" / "pt-accepted.txt").read_text("utf-8")
    accepted = set(map(words.word, text.split()))
    assert len(accepted.intersection(words.guesses)) > 0.85 * len(accepted)
    assert len(familiar_words(words) - accepted) < 0.01 * len(familiar_words(words))


def test_a_language_has_its_keyboard_and_weighs_common_base_forms_most():
    words = shipped_list("es")
    assert words.alphabet.keyboard(words.letters)[1] == "asdfghjklñ"
    assert words.weight("perro") > words.weight("ameba") > words.weight("jagua")
    assert words.weight("ameba") > words.weight("gatos") > words.weight("harry")


@pytest.mark.parametrize(
    ("name", "accepted"),
    [
        ("pt", "garoa xampu cupim pirão"),
        ("fr", "selfie emails"),
        ("de", "selfie emails robot sauna karma adler"),
        ("de-ae", "grün süß"),
        ("it", "hotel laser crisi"),
    ],
)
def test_loanwords_and_regional_words_may_be_the_answer(name, accepted):
    for word in map(shipped_list(name).alphabet.fold, accepted.split()):
        assert word in shipped_list(name, len(word)).answers


@pytest.mark.parametrize(
    ("name", "word"), [("de", "obamas"), ("fr", "foutre"), ("es", "cagar"), ("us", "maria")]
)
def test_a_name_or_a_crude_word_is_a_candidate_but_no_advice_and_no_secret(name, word):
    words = shipped_list(name, len(word))
    assert word in words.answers
    assert word not in familiar_words(words)
    assert word not in secrets(words)


@pytest.mark.parametrize("name", LANGUAGE_LISTS)
def test_each_file_of_a_language_has_its_credit_and_decent_secrets(name):
    for length in shipped_lengths(name):
        words = shipped_list(name, length)
        assert "wordfreq 3.1.1, by Robyn Speer" in words.credit[0]
        assert words.screened
        assert words.screened.isdisjoint(familiar_words(words))
        assert len(secrets(words)) > 200
        assert set(secrets(words)) <= words.likely


def test_a_spelling_keeps_the_accents_that_tiles_drop_and_fills_the_same_tiles():
    assert shipped_list("pt").spellings["pirao"] == "pirão"
    assert "coeur" not in shipped_list("fr").spellings
    assert not shipped_list("de-ae").spellings.keys() & {"gruen", "suess"}


def test_the_sizes_on_file_are_those_of_the_lists():
    lists = map(shipped_list, SHIPPED)
    assert shipped_sizes() == {x.name: [len(x.answers), len(x.guesses)] for x in lists}
