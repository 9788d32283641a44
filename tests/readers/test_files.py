import pytest

from wordsieve.errors import LimitError, ReadError
from wordsieve.readers.files import decode, read_bytes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(f"größe{line_end}niños".encode(encoding), "x") == "größe\nniños"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        "crane",
        "niños\n",
        "слово\nолово",
        "שלום\nעולם\n",
        "Wordle 9\n🟩🟩⬛\n",
        "1,2\n",
        "'aback'",
        "🟩",
        '{"name": "剑拱览呈"}',
        "xq\nzz\n" * 999,
    ],
)
def test_short_and_odd_texts_in_unicode(text, encoding):
    assert decode(text.encode(encoding), "x") == text


@pytest.mark.parametrize("text", ["niño", "été\n", "größe\n", "cœur", "ação;1"])
def test_one_word_in_a_code_page_is_not_taken_for_utf16(text):
    assert decode(text.encode("cp1252"), "x") == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (bytes(range(256)), "not plain text"),
        (b"PK\x03\x04\x14\x00\x08", "or as CSV"),
        (b"\x1f\x8b\x08\x00\x01", "not plain text"),
        (b"{\\rtf1 crane}", "plain text"),
        ("crane".encode("utf-16-le"), "Save it as UTF-8"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(ReadError, match=f"words.txt is .*{cause}"):
        decode(data, "words.txt")


def test_a_stray_control_character_does_not_make_a_text_binary():
    assert "\x07" in decode(b"crane slate\x07 about vigor moist", "x")


def test_paths_that_cannot_be_read(tmp_path):
    with pytest.raises(ReadError, match="is a folder"):
        read_bytes(tmp_path)
    with pytest.raises(ReadError, match=r"none\.txt does not exist"):
        read_bytes(tmp_path / "none.txt")
    with pytest.raises(ReadError, match="cannot be read"):
        read_bytes(tmp_path / ("x" * 5000))


def test_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("wordsieve.readers.files.MAX_FILE_BYTES", 5)
    path = tmp_path / "words.txt"
    path.write_bytes(b"crane")
    assert read_bytes(path) == b"crane"
    path.write_bytes(b"cranes")
    with pytest.raises(LimitError, match="limit of 5 bytes"):
        read_bytes(path)


def test_a_file_that_is_not_unicode_gets_a_note_on_how_to_name_its_language():
    notes = []
    decode("слово\nолово".encode("cp1251"), "x", notes=notes)
    assert "cp1252" in notes[0] and "argument lang" in notes[0]
