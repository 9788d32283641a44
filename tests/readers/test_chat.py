import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsieve.errors import LimitError, WordsieveError
from wordsieve.readers.chat import Score, read_chat

GRID = "🟩⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
SCORES = [Score("Ann Lee", 1600, 2, True, False), Score("Bo", 1600, 6, False, True)]


def chat(layout, *messages):
    messages = messages or (
        ("Ann Lee", f"Wordle 1,600 2/6\n\n{GRID}"),
        ("Bo", "Nice: well done"),
        ("Bo", "Wordle 1.600 X/6*\n\n" + "⬛⬛⬛⬛⬛\n" * 6 + "ugh"),
    )
    return "\n".join(layout.format(*message) for message in messages).encode()


@pytest.mark.parametrize(
    "layout",
    [
        "05/11/2025, 08:01 - {}: {}",
        "11/5/25, 8:01\u202fAM - {}: {}",
        "5/11/25 8:01 a.\u00a0m. - {}: {}",
        "05.11.25, 08:01 - {}: {}",
        "2025-11-05 08:01 - {}: {}",
        "[05/11/2025, 08:01:22] {}: {}",
        "\u200e[11/5/25, 8:01:22\u202fPM] ~\u202f{}: {}",
        "[08:01, 05/11/2025] {}: {}",
        "{} — Today at 8:01 AM\n{}",
        "{} — 05/11/2025 08:01\n{}",
        "{}, [05.11.2025 08:01]\n{}",
        "{}  8:01 AM\n{}",
        "{}: {}",
        "{}:\n{}\n",
        "{}\n{}\n",
    ],
)
def test_layouts(layout):
    assert read_chat(chat(layout), "f").scores == SCORES
    assert read_chat(chat(layout).replace(b"\n", b"\r\n"), "f").scores == SCORES


def test_the_archive_that_an_iphone_exports():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_chat.txt", chat("[05/11/2025, 08:01:22] {}: {}"))
    assert read_chat(file.getvalue(), "f").scores == SCORES


@pytest.mark.parametrize(
    "share",
    [
        f"La palabra del día #300 2/6\n{GRID}",
        f"Wordle (ES) #300 2/6\n{GRID}",
        f"Wordle 300 2/6\n{GRID}\nhttps://wordle.at",
        "Daily Quordle 321\n2️⃣3️⃣\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩",
        "Connections\nPuzzle #500\n🟨🟨🟨🟨\n🟪🟪🟪🟪",
        "#Worldle #300 2/6 (100%)\n🟩🟩🟨⬜⬜↗️\n🟩🟩🟩🟩🟩🎉",
    ],
)
@pytest.mark.parametrize("after", ["", f"Wordle 1,600 2/6\n{GRID}\n"])
def test_other_games_are_counted_and_left_out(share, after):
    found = read_chat(chat("05/11/2025, 08:01 - {}: {}", ("Bo", after + share)), "f")
    assert (len(found.scores), found.other_games) == (bool(after), 1)


def test_a_score_needs_its_grid_and_its_sender():
    text = f"Wordle 8 2/6\n{GRID}\nAnn: Wordle 7 1/6 as if\nBo: Wordle 7 2/6\n{GRID}"
    found = read_chat(text.encode(), "f")
    assert ([s.player for s in found.scores], found.without_grid, found.unsigned) == (["Bo"], 1, 1)


def test_the_limit(monkeypatch):
    monkeypatch.setattr("wordsieve.readers.chat.MAX_CHAT_LINES", 3)
    with pytest.raises(LimitError):
        read_chat(chat("{}: {}"), "f")


pieces = st.sampled_from(["1/2/25, 8:01 - ", "Bo: ", "Wordle 9 ", "X/6", "2/6", GRID, "\n", "PK"])


@given(st.lists(pieces | st.text(max_size=2)).map("".join))
def test_any_text_gives_scores_or_our_error(text):
    with suppress(WordsieveError):
        assert all(s.player and 1 <= s.guesses <= 6 for s in read_chat(text.encode(), "f").scores)
