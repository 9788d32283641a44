import string
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import WordListError
from wordsieve.rules.feedback import feedback
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.wordlist import WordList

any_lang = st.sampled_from([None, *LANGUAGES])


@pytest.mark.parametrize(
    ("lang", "text", "tiles"),
    [
        ("tr", "İZMİR", "izmir"),
        ("tr", "SINIR", "sınır"),
        ("tr", "KÂĞIT", "kağıt"),
        ("tr", "I\u0307ZMI\u0307R", "izmir"),
        (None, "İZMİR", "izmir"),
        (None, "GRÖẞE", "größe"),
        ("de", "Grüße", "grüße"),
        ("de", "Café", "cafe"),
        ("es", "ÁRBOL", "arbol"),
        ("es", "NIÑOS", "niños"),
        ("es", "pingüino", "pinguino"),
        (None, "árbol", "árbol"),
        ("fr", "Cœur", "coeur"),
        ("fr", "leçon", "lecon"),
        ("el", "ΛΌΓΟΣ", "λογοσ"),
        (None, "λογος", "λογοσ"),
        ("he", "שָׁלוֹם", "שלומ"),
        (None, "\u200fשלום", "שלומ"),
        ("ru", "ЁЖИК", "ежик"),
        ("ru", "ге\u0301рой", "герой"),
        ("en", "ﬁnal", "final"),
        (None, "ＣＲＡ\u00adＮＥ", "crane"),
        ("ES_mx", "Ñandú", "ñandu"),
    ],
)
def test_folding(lang, text, tiles):
    assert Alphabet(lang).fold(text) == tiles


@pytest.mark.parametrize(
    ("lang", "guess", "answer", "pattern"),
    [
        ("tr", "sınır", "sinir", "gbgbg"),
        (None, "größe", "grüße", "ggbgg"),
        ("de", "größe", "grüße", "ggbgg"),
        ("es", "niños", "ninos", "ggbgg"),
        (None, "λογος", "σοφια", "bgbby"),
        ("el", "λόγος", "σοφία", "bgbby"),
        ("he", "שלום", "מלכה", "bgby"),
        ("ru", "слово", "олово", "bgggg"),
    ],
)
def test_feedback_on_folded_words(lang, guess, answer, pattern):
    fold = Alphabet(lang).fold
    assert feedback(fold(guess), fold(answer)) == pattern


@pytest.mark.parametrize("lang", [None, *LANGUAGES])
def test_composed_and_decomposed_are_one_word(lang):
    words = [unicodedata.normalize(form, "niñés") for form in ("NFC", "NFD")]
    assert len(WordList.of(words, lang=lang).answers) == 1


@settings(max_examples=400)
@given(any_lang, st.text() | st.text("IİiıJnΣςßẞёœﬁש가\u0301\u0303\u0307\u030c\u0345\u05b4\u200d"))
def test_folding_is_idempotent(lang, text):
    fold = Alphabet(lang).fold
    assert fold(fold(text)) == fold(text)


@given(any_lang, st.text())
def test_capitals_keep_the_number_of_tiles(lang, text):
    alphabet = Alphabet(lang)
    assert len(alphabet.upper(alphabet.fold(text))) == len(alphabet.fold(text))


def test_capitals():
    assert Alphabet("de").upper("größe") == "GRÖßE"
    assert Alphabet("tr").upper("sınir") == "SINİR"


def test_an_unknown_language_lists_the_presets():
    with pytest.raises(WordListError, match="en, es, fr"):
        Alphabet("klingon")


@pytest.mark.parametrize(
    ("lang", "letters", "rows"),
    [
        (None, "abc", ["qwertyuiop", "asdfghjkl", "zxcvbnm"]),
        (None, string.ascii_lowercase + "ñ", ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]),
        (None, string.ascii_lowercase + "ł", ["qwertyuiop", "asdfghjkl", "zxcvbnm", "ł"]),
        ("fr", "abc", ["azertyuiop", "qsdfghjklm", "wxcvbn"]),
        (None, "авйцяі", ["йц", "ва", "я", "і"]),
    ],
)
def test_keyboards(lang, letters, rows):
    assert Alphabet(lang).keyboard(letters) == rows


@given(any_lang, st.sets(st.characters(categories=["Ll", "Lo"], max_codepoint=0x10FF)))
def test_a_keyboard_has_every_letter_once(lang, letters):
    keys = "".join(Alphabet(lang).keyboard("".join(letters)))
    assert letters <= set(keys) and len(keys) == len(set(keys))


def test_an_alphabet_of_forty_letters():
    letters = "".join(map(chr, range(0x10D0, 0x10D0 + 40)))
    words = WordList.of(letters[at : at + 5] for at in range(0, 40, 5))
    assert words.alphabet.keyboard(words.letters) == [letters[n : n + 10] for n in (0, 10, 20, 30)]
