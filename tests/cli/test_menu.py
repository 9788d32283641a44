import shutil

import pytest

HEAD = "Default file names are answersTiny.txt and guessesTiny.txt\n"
MENU = """
Menu Options:
  1. Display best first words only
  2. Display best first and best second words
  3. Change answers and guesses filenames
  4. Exit
Your choice: """
NAMES = "Enter new answers and guesses filenames: "
COUNTS = "answersTiny.txt has 5 words\nguessesTiny.txt has 6 words\n\n"
FIRST = "Words and scores for top first words:\n"
BOTH = "Words and scores for top first words and second words:\n"
LARGE = (
    "answersLarge.txt has 2309 words\nguessesLarge.txt has 10638 words\n\n"
    f"{BOTH}soare 7127\n   clint 5150\nDone\n"
)
TO_LARGE = "3\nanswersLarge.txt guessesLarge.txt\n2\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "rest"),
    [
        ("2\n", f"{COUNTS}{BOTH}adapt 34\n   cleft 15\nleant 34\n   abuts 13\nDone\n"),
        ("\ufeff\r\n 1\r\n2\r\n", f"{COUNTS}{FIRST}adapt 34\nleant 34\nDone\n"),
        (TO_LARGE, NAMES + MENU + LARGE),
        (TO_LARGE.replace(" ", "\n"), NAMES + MENU + LARGE),
        ("4\n2\n", ""),
        ("", ""),
        ("3 only-one.txt", NAMES),
        ("9\n4\n", "Invalid choice. Enter 1, 2, 3 or 4.\n" + MENU),
    ],
)
def test_transcripts_to_the_byte(cli, typed, rest):
    result = cli("menu", stdin=typed)
    assert (result.code, result.out, result.err) == (0, HEAD + MENU + rest, "")


def test_the_working_folder_comes_first_and_tied_second_words_share_a_line(cli, folder):
    (folder / "answersTiny.txt").write_bytes(b"CRANE\r\n")
    (folder / "guessesTiny.txt").write_bytes(b"spilt\r\ncrane")
    assert cli("menu", stdin="2").out.endswith(
        "answersTiny.txt has 1 words\nguessesTiny.txt has 2 words\n\n"
        f"{BOTH}crane 15\n   crane 0   spilt 0\nDone\n"
    )


def test_the_students_own_files(cli, folder, reference_data):
    for name in ("answersLarge.txt", "guessesLarge.txt"):
        shutil.copy(reference_data / "classroom" / name, folder)
    assert cli("menu", stdin=TO_LARGE).out.endswith(LARGE)


@pytest.mark.parametrize("name", ["missing.txt", ".", "-"])
def test_a_file_that_will_not_open(cli, name):
    result = cli("menu", stdin=f"3 answersTiny.txt {name} 1")
    assert (result.code, result.err) == (2, f"Error: could not open {name} for reading\n")
