import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.wordfile import read_words
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.shipped import data_words

WORDS = ["crane", "slate", "about", "vigor"]
LINES = "\n".join(WORDS)


def read(text, lang=None, pick="", name="f"):
    data = text if isinstance(text, bytes) else text.encode()
    return read_words(data, name, Alphabet(lang), picks=pick.split(",") if pick else ())


def words(text, length=5, **options):
    return read(text, **options).select([length])[0]


def notes(text, length=5, **options):
    return " ".join(read(text, **options).select([length])[1])


@pytest.mark.parametrize(
    "text",
    [
        LINES + "\n",
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        "\n\n  crane \n\n\tslate\u00a0\nabout\n\nvigor\n\n",
        "# three words\ncrane\nslate  # maybe\n// other\nabout\nvigor",
        LINES.upper(),
        LINES.title(),
        "crane slate about vigor",
        "crane,slate,about,vigor",
        "crane, slate, about, vigor,",
        "crane;slate;about;vigor",
        '"crane", "slate", "about", "vigor"',
        "'crane' 'slate' 'about' 'vigor'",
        "“crane”,\n“slate”,\n“about”,\n“vigor”",
        "crane slate\nabout vigor",
        "crane,slate,about\nvigor",
        "crane\nslate about\nvigor",
        "[crane, slate, about, vigor]",
        "- crane\n- slate\n- about\n- vigor",
        json.dumps(WORDS),
        json.dumps({"title": "Words", "words": WORDS}, indent=2),
        json.dumps([{"word": word, "clue": "a hint"} for word in WORDS]),
        json.dumps(dict.fromkeys(WORDS, "a meaning")),
        "\n".join(json.dumps({"word": word}) for word in WORDS),
        'const words = ["CRANE", "SLATE", "ABOUT", "VIGOR"];',
        "import x from 'y'\nexport default [\n'crane', // 'first'\n'slate', 'about','vigor',\n]",
        'static final String[] WORDS = {"crane", "slate", "about", "vigor"};',
        'print("hello")\nWORDS = ("crane", "slate",  # "later"\n "about", "\\u0076igor")',
        'words = "crane slate about vigor".split()',
        "word,meaning\n" + "\n".join(f'{word},"large, wading birds"' for word in WORDS),
        "date,word\n" + "\n".join(f"2024-01-0{n},{word}" for n, word in enumerate(WORDS, 1)),
    ],
)
def test_ordinary_files_give_the_clean_list_and_no_notes(text):
    assert read(text).select([5]) == (WORDS, ())


@pytest.mark.parametrize(
    "title", ["Words", "words", "Valid words", "My Wordle list (2024)", "Daily puzzle\n=====", "4"]
)
@pytest.mark.parametrize("body", [LINES, " ".join(WORDS), "crane,slate\nabout,vigor"])
def test_a_title_is_left_out_and_counted(title, body):
    assert words(f"{title}\n{body}") == WORDS
    assert "left out" in notes(f"{title}\n{body}")


def test_words_that_look_like_headings_are_kept_in_a_list():
    assert words("words\nworld\nworry") == ["words", "world", "worry"]
    assert words("guess\ncount\nwords") == ["guess", "count", "words"]
    assert words("count,words,score\nguess,index,total")[:3] == ["count", "words", "score"]


def test_duplicates_and_junk_are_counted_with_an_example():
    text = "crane\n*****\nslate\n<span\ncrane\nabout\nvigor"
    assert words(text) == WORDS
    assert notes(text) == (
        "f: Kept 4; left out 2 not made of letters (such as '*****'), 1 repeated ('crane')."
    )


def test_a_system_dictionary():
    text = "A\nNASA\nParis\nParis's\ncat\ncat's\ncrane\nelephant\nice cream\nslate\n"
    assert words(text) == ["crane", "slate"]
    for part in ("2 of another length", "2 not made of letters", "3 with capitals", "'ice cream'"):
        assert part in notes(text)


def test_capitals_in_a_game_list_are_kept_with_a_note():
    assert words("Crane\nslate\nABOUT\nvigor") == WORDS
    assert "capitals were kept" in notes("Crane\nslate\nABOUT\nvigor")


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_hunspell_dictionary(encoding):
    text = "5\n\tWords of licence\nApfel/Sm\nADFGX\ngrüße/A po:verb\nHaus/T\nimmer\n"
    assert words(text.encode(encoding), lang="de") == ["apfel", "grüße", "immer"]


@pytest.mark.parametrize(
    ("lang", "encoding", "word"),
    [(None, "latin-1", "niños"), ("ru", "cp1251", "слово"), ("tr", "cp1254", "sınır")],
)
def test_old_encodings_follow_the_language(lang, encoding, word):
    assert words(word.encode(encoding), lang=lang) == [word]
    assert "not UTF-8" in notes(word.encode(encoding), lang=lang)


@pytest.mark.parametrize(
    "text",
    [
        "crane,1200\nslate,30\nabout,4.5",
        "word,count\ncrane,1200\nslate,30\nabout,4.5",
        "word;weight\ncrane;1.200\nslate;30\nabout;4,5",
        "sep=;\nWord;Weight;\ncrane;1 200;\n;;\nslate;30;\nabout;4,5;",
        'Word counts, 2024\n\n"word","count"\n"crane","1,200"\n"slate","30"\n"about","4.5"',
        "crane\t1.2e3\nslate\t30\nabout\t4.5",
        "  1200 crane\n    30 slate\n   4.5 about",
        "crane 1200\nslate 30\nabout 4,5",
        "crane: 1200\nslate: 30\nabout: 4.5",
        "rank,word,part,frequency\n1,crane,noun,1200\n2,slate,noun,30\n3,about,prep,4.5",
        ",word,score\n0,crane,1200\n1,slate,30\n2,about,4.5",
        "mot,poids\ncrane,1200\nslate,30\nabout,4.5",
        "| word | count |\n|---|---|\n| crane | 1200 |\n| slate | 30 |\n| about | 4.5 |",
        "word,count\ncrane,1200\nslate,30\nword,count\nabout,4.5\nslate,30\nTotal,1264.5",
        "word,count\ncrane,1000\nCRANE,200\nslate,30\nabout,4.5",
        '{"crane": 1200, "slate": 30, "about": 4.5}',
        '[["crane", 1200], ["slate", 30], ["about", 4.5]]',
        '[{"word":"crane","n":1200}, {"word":"slate","n":30}, {"n":4.5,"word":"about"}]',
    ],
)
def test_weights(text):
    assert read(text).weights == {"crane": 1200, "slate": 30, "about": 4.5}


def test_a_line_break_in_a_cell_does_not_join_two_halves():
    assert words('word,count\n"cra\nne",1\nslate,2\nabout,3') == ["slate", "about"]


def test_words_beside_their_meanings_without_a_header():
    text = "crane,bird\nslate,rock\nabout,approximately\nvigor,strength"
    assert words(text) == WORDS and "column 1" in notes(text)


def test_row_numbers_are_no_weights():
    assert read("1. crane\n2. slate\n3. about").weights is None
    assert read("word,rank\ncrane,1\nslate,2").weights is None
    assert read("crane,1\nslate,2").weights == {"crane": 1, "slate": 2}


def test_a_comma_separated_file_has_decimal_points():
    assert read("crane,1.250\nslate,2").weights == {"crane": 1.25, "slate": 2}


TWO_ARRAYS = 'var La=["crane","slate"],Ta=["about","vigor"],n=f("x");'


@pytest.mark.parametrize(
    ("text", "why", "pick", "expected"),
    [
        (TWO_ARRAYS, r"several arrays: 'La' \(2 entries\), 'Ta'", "ta", WORDS[2:]),
        (TWO_ARRAYS, "pick='all'", "all", WORDS),
        ('{"answers": ["crane"], "guesses": ["slate"]}', "several arrays", "answers", ["crane"]),
        ('f(["crane","slate"]); x = ["about","vigor"]', "'1'", "1", WORDS[:2]),
        ("answers,guesses\ncrane,about\nslate,vigor", "columns of words", "guesses", WORDS[2:]),
        ("crane,12,7\nslate,3,9", "columns of numbers", "3", {"crane": 7, "slate": 9}),
        ("crane;1.250\nslate;2", "line 1.*1.250", "decimal-comma", {"crane": 1250, "slate": 2}),
        ("word,count\ncrane,5\nslate,", "line 3: the weight is missing", "equal", WORDS[:2]),
        ("crane,5\nslate,-2\nabout,2", "line 2: '-2' is not a weight", "equal", WORDS[:3]),
        ("word,count\ncrane,nan\nslate,1e999", "line 2: 'nan'", "equal", WORDS[:2]),
        ("word,count\ncrane,1,200\nslate,30", "line 2.*'1,200'", "equal", WORDS[:2]),
    ],
)
def test_an_ambiguous_file_says_why_and_a_pick_settles_it(text, why, pick, expected):
    with pytest.raises(ReadError, match=why):
        read(text)
    found = read(text, pick=pick)
    assert (found.weights or found.words) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("planet\nrocket", "f has no word of 5 letters. Its words have 6 letters"),
        ("12345\n*****", "f has no word. Left out 2 not made of letters"),
        ("\n<!DOCTYPE html><p>crane", "web page"),
        ("# nothing", "f has no word"),
        ("word,count", "f has no word. Left out 1 as a title"),
        ("count\n12\n7", "f has no word. Left out 1 as a title"),
        ('["crane", "slate", "ab', "cut short"),
        ("const words = load(`file`);\nconst table = {};", "source code"),
        ("किताब\nहिंदी\nकमल", "combining marks"),
    ],
)
def test_refusals_name_the_cause(text, why):
    with pytest.raises(ReadError, match=why):
        words(text)


def test_code_is_not_run(tmp_path):
    trace = tmp_path / "trace"
    assert words(f"open(r'{trace}', mode='w')\nwords = ['crane', 'slate']") == WORDS[:2]
    assert not trace.exists()


@pytest.mark.parametrize("depth", [33, 100_000])
def test_the_nesting_limit(depth):
    assert words("[" * 32 + '"crane"' + "]" * 32) == ["crane"]
    with pytest.raises(LimitError, match="nesting"):
        read("[" * depth + '"crane"' + "]" * depth)


def test_the_word_limit(monkeypatch):
    monkeypatch.setattr("wordsieve.readers.wordfile.MAX_WORDS", 3)
    with pytest.raises(LimitError, match="3 words"):
        read(LINES)


@given(
    st.lists(st.sampled_from(data_words("original-answers")), min_size=1, unique=True),
    st.sampled_from(["{}", '"{}"', "'{}'"]),
    st.sampled_from(["\n", "\r\n", " ", ",", ", ", ";", "\t", ",\n"]),
    st.integers(1, 6),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_layout_gives_the_same_list(listed, form, separator, across, case, encoding):
    cells = [form.format(case(word)) for word in listed]
    lines = [separator.join(cells[at : at + across]) for at in range(0, len(cells), across)]
    assert words("\n".join(lines).encode(encoding)) == listed


pieces = st.sampled_from(
    [*WORDS, "word", "count", "Total", "12", "1.234", "0", *'\n\n\n,,;\t "[]{}=:/#']
)
documents = st.recursive(
    st.sampled_from([*WORDS, "", "word", None, True]) | st.floats() | st.integers(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from([*WORDS, "word", ""]), inner),
    max_leaves=12,
)
any_file = (
    st.binary()
    | st.lists(pieces | st.text(max_size=2), max_size=30).map("".join)
    | documents.map(json.dumps)
)


@pytest.mark.slow
@settings(max_examples=400)
@given(any_file, st.sampled_from([None, *LANGUAGES]), st.sampled_from(["", "", "all", "2"]))
def test_any_file_gives_words_or_our_error(data, lang, pick):
    with suppress(WordsieveError):
        found = read(data, lang, pick)
        kept, _ = found.select([5])
        alphabet = Alphabet(lang)
        assert all(alphabet.is_word(word) and alphabet.fold(word) == word for word in kept)
        assert found.weights is None or all(found.weights[word] >= 0 for word in kept)


def test_the_aff_file_gives_the_encoding_and_the_stems_that_are_no_words():
    def stems(dic, aff):
        found = read_words(dic.encode("iso8859-2"), "pl.dic", Alphabet(), affixes=aff.encode())
        return found.words

    assert stems("2\nłąkać/A\nźródł/AX\n", "SET ISO8859-2\r\nNEEDAFFIX X\r\n") == ["łąkać"]
    assert stems("2\nabcde/AXYZ\nfghij/ABXY\n", "FLAG long\nONLYINCOMPOUND XY") == ["abcde"]
    assert stems("2\nabcde/11,2\nfghij/2,1\n", "FLAG num\nFORBIDDENWORD 1") == ["abcde"]
    assert stems("2\nabcde/1\nfghij/2\n", "AF 2\nAF AB\nAF AX\nNEEDAFFIX X") == ["abcde"]
    with pytest.raises(ReadError, match="'hex', which is unknown"):
        stems("1\nabcde\n", "SET hex")


@pytest.mark.parametrize(
    "text",
    [
        "10007\n10009\n10037",
        "Five-digit primes\nprime\n10007\n10009\n\n10037\n",
        "10007,10009, 10037",
        "[10007, 10009, 10037]",
        '{"primes": ["10007", "10009", "10037"]}',
        "const primes = [10007, 10009, 10037];",
        "const primes = ['10007', '10009', '10037'];",
        "n,prime\n1,10007\n2,10009\n3,10037",
        'word;weight\n"10007";1\n"10009";1\n"10037";1',
    ],
)
def test_lists_of_symbols(text):
    assert words(text, lang="symbols") == ["10007", "10009", "10037"]


def test_too_many_words_are_refused_before_they_are_parsed(monkeypatch):
    monkeypatch.setattr("wordsieve.readers.wordfile.MAX_WORDS", 3)
    assert len(words("crane,10\nslate,20\ntrace,30\n")) == 3
    monkeypatch.delattr("wordsieve.readers.wordfile.read_hunspell")
    for text in ("crane\n" * 4, "crane " * 4, "crane,1\n" * 4):
        with pytest.raises(LimitError, match="3 words"):
            words(text)


@pytest.mark.parametrize("cell", ["n/a", "", "#DIV/0!", "NaN"])
def test_a_weight_that_is_no_number_spoils_only_its_row(cell):
    text = f"word,count\ncrane,3\nslate,{cell}\ntrace,1"
    assert words(text) == ["crane", "trace"]
    assert "1 without a number for a weight ('slate')" in notes(text)


@pytest.mark.parametrize(
    "text",
    [
        "brick 90\nlemma 4\nshelf 2.5\n\nabaft\nbiped\ncrwth\ndhoti",
        "brick,90\nlemma,4\nshelf,2.5\nabaft\nbiped\ncrwth\ndhoti",
        "word\tweight\nbrick\t90\nlemma\t4\nshelf\t2.5\n\nabaft\nbiped\ncrwth\ndhoti",
        "abaft\nbiped\ncrwth\ndhoti\n\nbrick 90\nlemma 4\nshelf 2.5",
    ],
)
def test_words_without_weights_beside_weighted_ones_are_only_guesses(text):
    guesses = dict.fromkeys(["abaft", "biped", "crwth", "dhoti"], 0)
    assert read(text).weights == {"brick": 90, "lemma": 4, "shelf": 2.5} | guesses
    assert "no weight" in notes(text)


def test_a_short_list_of_guesses_may_follow_the_weights_after_an_empty_line():
    assert read("brick 90\nlemma 4\nshelf 2.5\n\nabaft").weights["abaft"] == 0


def test_numbered_headings_are_not_weighted_words():
    text = "Part 1\ncrane\nslate\nPart 2\nabout\nvigor"
    assert (words(text), read(text).weights) == (WORDS, None)
