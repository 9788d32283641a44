import io
import json
import random
import zipfile
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.readers.chats import EXPORTED, LAYOUTS, telegram_html
from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.chat import Score, read_chat
from wordsieve.readers.chat.layouts import EXPORTS, SHEET, TEXTS

GRID = "🟩⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
SHARE = f"Wordle 1,600 2/6\n\n{GRID}"
MESSAGES = [
    ("Ann Lee", SHARE),
    ("Bo", "Nice: well done"),
    ("Bo", "Wordle 1.600 X/6*\n\n" + "⬛⬛⬛⬛⬛\n" * 6 + "ugh"),
]
SCORES = [Score("Ann Lee", 1600, 2, True, False), Score("Bo", 1600, 6, False, True)]


def chat(layout, *messages):
    return "\n".join(layout.format(*message) for message in messages or MESSAGES).encode()


def read(text):
    return read_chat(text.encode(), "f")


def results(text):
    return [(s.player, s.number, s.guesses if s.won else "X") for s in read(text).scores]


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n"])
def test_layouts(layout, write, line_end):
    found = read(write(MESSAGES).replace("\r", "").replace("\n", line_end))
    assert (found.layout, found.scores) == (layout, SCORES)


def test_every_layout_has_a_sample():
    assert {layout for layout, _ in LAYOUTS} | {SHEET} == {*EXPORTS, *TEXTS}


NAMES = [
    "Ann Lee",
    "bo",
    "7:13 AM",
    "Team: Red",
    "Team: Blue",
    "a:b",
    "🦊",
    "👩\u200d🔬",
    "Zoë",
    "李雷",
]
NAMES += ["=1+1", "<b>x</b>", "+44 7700 900123", "Lee, Jo"]
CHATTER = ["Tough one", "Got lucky today!", "see you at 8:30", "ok — see you at 8:30", "9:15"]
CHATTER += [
    "Spoiler: it is hard",
    "2/6 is rare",
    "so close\x07",
    "🟩🟩🟩🟩🟩",
    "https://example.org",
]
OTHER_GAMES = [f"Wordle (ES) #300 2/6\n{GRID}", "Connections\nPuzzle #500\n🟨🟨🟨🟨\n🟪🟪🟪🟪"]


SEEDS = 20


def conversation(generator):
    """Random messages, and the scores in them."""
    messages, scores = [], []
    players = generator.sample(NAMES, generator.randint(2, 5))
    for number in range(1500, 1500 + generator.randint(1, 4)):
        for player in generator.sample(players, generator.randint(2, len(players))):
            guesses = generator.randint(1, 6)
            lines = [
                f"Wordle {number:,} {guesses}/6",
                "",
                *["⬛🟨⬛⬛⬛"] * (guesses - 1),
                "🟩" * 5,
            ]
            above, below = (generator.sample(CHATTER, generator.choice([0, 0, 1])) for _ in "ab")
            messages.append((player, "\n".join([*above, *lines, *below])))
            scores.append(Score(player, number, guesses, True, False))
            if generator.random() < 0.5:
                messages.append(
                    (generator.choice(players), generator.choice(CHATTER + OTHER_GAMES))
                )
    return messages, scores


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
def test_a_score_goes_to_its_sender_or_is_counted_as_nobodys(layout, write):
    whole = 0
    for seed in range(SEEDS):
        messages, scores = conversation(random.Random(seed))
        try:
            found = read(write(messages))
        except ReadError as refusal:
            assert "a layout that I read" in str(refusal)
            continue
        assert not Counter(found.scores) - Counter(scores), seed
        assert len(found.scores) + found.unsigned == len(scores), seed
        whole += found.scores == scores
    if (layout, write) in EXPORTED:
        assert whole == SEEDS
    elif not layout.startswith("names"):
        assert whole >= SEEDS / 2


@pytest.mark.parametrize(
    "text",
    [
        f"{SHARE}\nTough one\n{SHARE}\n{SHARE}",
        f"Ann (Monday, 8:01)\n{SHARE}\nBo (Monday, 8:02)\n{SHARE}",
        f"08:01 <Ann> {SHARE}",
        f"Ann, Mon 8:01 AM\n{SHARE}\nAnn, Tue 8:02 AM\n{SHARE}",
        f"Yesterday 8:01 AM\n{SHARE}\nToday 8:02 AM\n{SHARE}",
        json.dumps({"posts": [{"by": "Ann", "text": SHARE}]}, indent=1, ensure_ascii=False),
        f"<html><body>\nAnn: {SHARE}",
        "Date,Ann,Bo\n2025-07-28,3,4",
    ],
)
def test_an_unknown_layout_is_refused_with_the_plain_form(text):
    with pytest.raises(ReadError, match=r"layout that I read.*WhatsApp.*'Ann: Wordle"):
        read(text)


def test_slack_with_reactions_threads_and_a_second_message():
    later = SHARE.replace("1,600", "1,601")
    text = (
        f"Ann Lee\n\u00a0\u00a08:10 AM\n{SHARE}\n:tada:\n2\n\n3 replies\nLast reply 2 days ago\n"
        f"View thread\nphew\n8:12\n{later}\nNew\n\nbo\n  Monday at 9:01 AM\n{SHARE} (edited)"
    )
    assert results(text) == [("Ann Lee", 1600, 2), ("Ann Lee", 1601, 2), ("bo", 1600, 2)]


def test_a_paste_may_start_within_a_message():
    found = read(f"well\n{SHARE}\nImage\nanyway\nBo — 8:01 AM\nphew\n[8:02 AM]\n{SHARE}")
    assert ([score.player for score in found.scores], found.unsigned) == (["Bo"], 1)


@pytest.mark.parametrize("quoted", [f"> {SHARE}", f"Loved “{SHARE}”", f"[8:00] Ann: {SHARE}"])
def test_a_quoted_share_is_not_the_senders(quoted):
    found = read(f"Bo — 8:01 AM\n{quoted}\nCy — 8:02 AM\nhi")
    assert (found.scores, found.unsigned) == ([], 1)


def test_a_stamp_of_an_unknown_shape_still_ends_the_message_above():
    found = read(f"Bo — 8:01 AM\nhi\nCy — el día 3, a las 9:12 de la mañana\n{SHARE}")
    assert (found.scores, found.unsigned) == ([], 1)


def test_telegrams_forwarded_shares_and_namesakes():
    records = [{"from": "Al", "from_id": account, "text": SHARE} for account in "aba"]
    records[2]["forwarded_from"] = "Bo"
    assert results(json.dumps({"messages": records})) == [("Al", 1600, 2), ("Al (2)", 1600, 2)]
    forwarded = '<div class="forwarded body"><div class="from_name">Bo</div><div class="text">'
    page = telegram_html([("Al", SHARE)]).replace('<div class="text">', forwarded)
    assert (read(page).scores, read(page).unsigned) == ([], 1)


def post(time, streak, *lines):
    title = f"Your group is on a {streak} day streak! 🔥 Here are yesterday's results:"
    return "\n".join(["Wordle", "APP", f" — {time}", title, *lines, ""])


@pytest.mark.parametrize("days", [("8/7/25", "8/8/25"), ("07/08/2025", "08/08/2025")])
def test_the_results_of_discords_app(days):
    text = post(f"{days[0]}, 8:00 AM", 4, "👑 3/6: @Ann Lee @bo", "X/6: @Cy <@1234>")
    text += post(f"{days[1]}, 8:00 AM", 5, "👑 2/6: @Cy") + post("8:00 AM", 6, "X/6: @bo")
    assert results(text) == [
        ("Ann Lee", 1509, 3),
        ("bo", 1509, 3),
        ("Cy", 1509, "X"),
        ("Cy", 1510, 2),
        ("bo", 1511, "X"),
    ]
    assert read(text).unsigned == 1


def test_results_with_no_date_are_not_lined_up_with_shares_by_guess():
    text = post("Yesterday at 8:00 AM", 4, "👑 3/6: @Ann") + post("8:00 AM", 5, "👑 2/6: @Ann")
    first, second = read(text).scores
    assert second.number == first.number + 1
    found = read(f"{text}Bo — 9:00 AM\n{SHARE}")
    assert (len(found.scores), found.unreadable) == (1, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Puzzle,Guesses\nAnn,1510,3\nBo,1510,X\nbo,1511,4\nCy,1511,\nCy,1511,nine",
        'Our scores\n\nWordle #;Score;Player\n"1,510";3/6;Ann\n#1510;7;Bo\n1511.0;4;Bo\n;4;Cy',
        "Game,Number,Username,Tries,Solved\nWordle,1510,Ann,3,yes\nWordle,1510,Bo,6,no\n"
        "Wordle,1511,Bo,4,yes\nConnections,700,Bo,4,yes",
        "date\tplayer\ttries\n8/7/25\tAnn\t3\n8/7/25\tBo\tX/6\n8/8/25\tBo\t4\n8/8/25\tCy\t0",
    ],
)
def test_a_sheet_of_scores(text):
    assert results(text) == [("Ann", 1510, 3), ("Bo", 1510, "X"), ("Bo", 1511, 4)]
    assert read(text).unreadable == 1


def test_a_sheet_in_a_workbook():
    book, file = Workbook(), io.BytesIO()
    for row in ["Player", "Wordle", "Guesses"], ["Ann Lee", 1600, 2], ["Bo", 1600, "X*"]:
        book.active.append(row)
    book.save(file)
    assert read_chat(file.getvalue(), "f").scores == SCORES


def test_our_own_share_counts_only_for_a_puzzle_of_the_times():
    rest = "\n\n🟩⬛🟨⬛⬛ 1,410\n🟩🟩🟩🟩🟩\nSkill 90 · Luck 48 · wordsieve"
    headings = ["wordsieve 2/6", "Wordle 1,885 2/6*", "wordsieve Daily 2026-12-29 2/6"]
    for messages in [h + rest for h in headings], ["\n".join(h + rest for h in headings)]:
        found = read_chat(chat("[05/11, 08:01] Bo: {}", *zip(messages)), "f")
        assert (found.scores, found.other_games) == ([Score("Bo", 1885, 2, True, True)], 2)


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
