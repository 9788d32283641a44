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

from tests.readers.chats import EXPORTED, FORWARDED, LAYOUTS, SHARES, share, telegram_html
from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.chat import RANKED, Score, read_chat
from wordsieve.readers.chat.layouts import EXPORTS, SHEET, TEXTS
from wordsieve.readers.uploads import Upload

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


def read_bytes(data):
    return read_chat([Upload(data, "f")])


def read(text):
    return read_bytes(text.encode())


def results(text):
    return [(s.player, s.number, s.guesses if s.won else "X") for s in read(text).scores]


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \n"])
def test_layouts(layout, write, line_end):
    found = read(write(MESSAGES).replace("\r", "").replace("\n", line_end))
    assert (found.layouts, found.scores) == ([layout], SCORES)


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
OTHER_GAMES = [f"Lewdle 300 2/6\n{GRID}", "Connections\nPuzzle #500\n🟨🟨🟨🟨\n🟪🟪🟪🟪"]
OTHER_GAMES += ["Daily Quordle 321\n2️⃣3️⃣\n🟥1️⃣", f"Absurdle 2/∞\n{GRID}"]


SEEDS, LONG_SEEDS = 20, 1


def conversation(generator, days):
    """Random messages, the scores in them, and how many more shares were only forwarded."""
    messages, scores, forwarded = [], [], 0
    players = generator.sample(NAMES, generator.randint(2, 5))
    games = generator.sample(sorted(SHARES), generator.randint(1, 2))
    for number in range(1500, 1500 + days):
        for player in generator.sample(players, generator.randint(2, len(players))):
            game, guesses = generator.choice(games), generator.randint(1, 7)
            above, below = (generator.sample(CHATTER, generator.choice([0, 0, 1])) for _ in "ab")
            messages.append((player, "\n".join([*above, share(game, number, guesses), *below])))
            scores.append(Score(player, number, min(guesses, 6), guesses < 7, False, game))
            if generator.random() < 0.5:
                messages.append(
                    (generator.choice(players), generator.choice(CHATTER + OTHER_GAMES))
                )
            if generator.random() < 0.1:
                messages.append((generator.choice(players), FORWARDED + share(game, number, 1)))
                forwarded += 1
    return messages, scores, forwarded


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
def test_a_score_goes_to_its_sender_or_is_counted_as_nobodys(layout, write):
    whole = 0
    for seed in range(SEEDS):
        generator = random.Random(seed)
        is_long = seed < LONG_SEEDS
        days = 250 if is_long else generator.randint(1, 4)
        messages, scores, forwarded = conversation(generator, days)
        text = write(messages)
        assert (len(text) > 50_000) == is_long
        try:
            found = read(text)
        except ReadError as refusal:
            assert "a layout that I read" in str(refusal)
            continue
        assert found.layouts == [layout] or layout.startswith("names"), seed
        assert not Counter(found.scores) - Counter(scores), seed
        assert len(found.scores) + found.unsigned == len(scores) + forwarded, seed
        whole += found.scores == scores
    if (layout, write) in EXPORTED:
        assert whole == SEEDS
    elif not layout.startswith("names"):
        assert whole >= SEEDS / 2


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
def test_a_files_length_never_changes_its_layout(layout, write):
    found = read(write(MESSAGES * 365))
    assert (found.layouts, found.scores) == ([layout], SCORES * 365)


def test_a_few_shares_are_found_in_a_long_typed_chat():
    chatter = "Bo: what shall we have for dinner\n" * 3000
    assert results(f"{chatter}Ann: {SHARE}\n{chatter}{chatter}") == [("Ann", 1600, 2)]


@pytest.mark.parametrize(("layout", "write"), LAYOUTS)
def test_every_game_is_read_in_every_layout(layout, write):
    assert SHARES.keys() == RANKED.keys()
    for game in SHARES:
        found = read(write([("Ana", share(game, 1234, 3)), ("Bo", share(game, 1234, 7))]))
        expected = [
            Score("Ana", 1234, 3, True, False, game),
            Score("Bo", 1234, 6, False, False, game),
        ]
        assert (found.layouts, found.scores) == ([layout], expected)


def test_termos_star_is_hard_mode():
    found = read(f"Ana: joguei term.ooo #1234 *2/6\n\n{GRID}")
    assert found.scores == [Score("Ana", 1234, 2, True, True, "termo")]


def test_one_message_may_share_several_games():
    games = [share("termo", 9, 2), "joguei term.ooo/2 #8\n1️⃣2️⃣\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛", SHARE]
    found = read("Ana: " + "\n\n".join(games))
    assert [score.game for score in found.scores] == ["termo", "wordle"]
    assert found.other_games == {"dueto": 1}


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


@pytest.mark.parametrize(
    "quoted",
    [
        f"> {SHARE}",
        f"Loved “{SHARE}”",
        f'Liked "{SHARE}"',
        f"[8:00] Ann: {SHARE}",
        f"A aimé « {share('sutom', 1515, 2)} »",
        f"Amou “{share('termo', 1234, 2)}”",
        f"Forwarded\n{SHARE}",
        f"Transféré\n{SHARE}",
        f"[Forwarded from Ann]\n{SHARE}",
    ],
)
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


def test_the_app_spells_a_name_in_three_ways():
    def results_of(day, mention):
        text = f"Your group is on a {day} day streak!\n👑 3/6: {mention}"
        mentions = [{"id": "22", "name": "tp", "nickname": "tall_pine*"}]
        time = f"2025-08-0{day}T08:00:00+00:00"
        return {
            "author": {"name": "Wordle"},
            "timestamp": time,
            "content": text,
            "mentions": mentions,
        }

    spellings = ["@tall_pine*", r"@tall\_pine\*", "<@22>"]
    records = [results_of(day, mention) for day, mention in enumerate(spellings, 1)]
    assert [name for name, *_ in results(json.dumps({"messages": records}))] == ["tall_pine*"] * 3


def test_forwarded_results_do_not_count_for_another_day():
    text = post("8/17/25, 8:00 AM", 4, "👑 3/6: @Ann")
    text += "Bo — 8/19/25, 9:00 AM\nForwarded\n👑 3/6: @Ann"
    assert results(text) == [("Ann", 1519, 3)]


def test_results_with_no_date_are_not_lined_up_with_shares_by_guess():
    text = post("Yesterday at 8:00 AM", 4, "👑 3/6: @Ann") + post("8:00 AM", 5, "👑 2/6: @Ann")
    first, second = read(text).scores
    assert second.number == first.number + 1
    found = read(f"{text}Bo — 9:00 AM\n{SHARE}")
    assert (len(found.scores), found.unreadable) == (1, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Puzzle,Guesses\nAnn,1510,3\nBo,1510,X\n\uff42o,1511,4\nCy,1511,\nCy,1511,nine",
        'Our scores\n\nWordle #;Score;Player\n"1,510";3/6;Ann\n#1510;7;Bo\n1511.0;4;Bo\n;4;Cy',
        "Game,Number,Username,Tries,Solved\nWordle,1510,Ann,3,yes\nWordle,1510,Bo,6,no\n"
        "Wordle,1511,Bo,4,yes\nConnections,700,Bo,4,yes",
        "date\tplayer\ttries\n8/7/25\tAnn\t3\n8/7/25\tBo\tX/6\n8/8/25\tBo\t4\n8/8/25\tCy\t0",
    ],
)
def test_a_sheet_of_scores(text):
    assert results(text) == [("Ann", 1510, 3), ("Bo", 1510, "X"), ("Bo", 1511, 4)]
    assert read(text).unreadable == 1


def test_a_sheet_may_name_each_rows_game():
    found = read("Game,Puzzle,Player,Score\nSutom,1515,Odile,3\nLe Mot,900,Odile,X")
    assert [(score.game, score.number) for score in found.scores] == [
        ("sutom", 1515),
        ("lemot", 900),
    ]


def test_a_sheet_in_a_workbook():
    book, file = Workbook(), io.BytesIO()
    for row in ["Player", "Wordle", "Guesses"], ["Ann Lee", 1600, 2], ["Bo", 1600, "X*"]:
        book.active.append(row)
    book.save(file)
    assert read_bytes(file.getvalue()).scores == SCORES


def test_our_own_share_counts_only_for_a_puzzle_of_the_times():
    rest = "\n\n🟩⬛🟨⬛⬛ 1,410\n🟩🟩🟩🟩🟩\nSkill 90 · Luck 48 · wordsieve"
    headings = ["wordsieve 2/6", "Wordle 1,885 2/6*", "wordsieve Daily 2026-12-29 2/6"]
    for messages in [h + rest for h in headings], ["\n".join(h + rest for h in headings)]:
        found = read_bytes(chat("[05/11, 08:01] Bo: {}", *zip(messages)))
        assert (found.scores, found.other_games) == ([Score("Bo", 1885, 2, True, True)], {None: 2})


def test_the_archive_that_an_iphone_exports():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_chat.txt", chat("[05/11/2025, 08:01:22] {}: {}"))
    assert read_bytes(file.getvalue()).scores == SCORES


@pytest.mark.parametrize(
    "share",
    [
        f"Absurdle 2/∞\n{GRID}",
        f"Woordle 300 2/6\n{'🟩' * 6}",
        f"Wordle 300 2/6\n{GRID}\nhttps://wordle.example.org",
        "Daily Octordle #123\n8️⃣4️⃣\n🕚🔟\n🟥🟥\n5️⃣6️⃣\nScore: 72",
        "Daily Quordle 321\n2️⃣3️⃣\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩",
        "Connections\nPuzzle #500\n🟨🟨🟨🟨\n🟪🟪🟪🟪",
        "#Worldle #300 2/6 (100%)\n🟩🟩🟨⬜⬜↗️\n🟩🟩🟩🟩🟩🎉",
    ],
)
@pytest.mark.parametrize("after", ["", f"Wordle 1,600 2/6\n{GRID}\n"])
def test_other_games_are_counted_and_left_out(share, after):
    found = read_bytes(chat("05/11/2025, 08:01 - {}: {}", ("Bo", after + share)))
    assert (len(found.scores), found.other_games.total()) == (bool(after), 1)


def test_a_score_needs_its_grid_and_its_sender():
    text = f"Wordle 8 2/6\n{GRID}\nAnn: Wordle 7 1/6 as if\nBo: Wordle 7 2/6\n{GRID}"
    found = read_bytes(text.encode())
    assert ([s.player for s in found.scores], found.without_grid, found.unsigned) == (["Bo"], 1, 1)


def test_the_limit(monkeypatch):
    monkeypatch.setattr("wordsieve.readers.chat.parts.MAX_CHAT_LINES", 3)
    with pytest.raises(LimitError):
        read_bytes(chat("{}: {}"))


pieces = st.sampled_from(["1/2/25, 8:01 - ", "Bo: ", "Wordle 9 ", "X/6", "2/6", GRID, "\n", "PK"])


@given(st.lists(pieces | st.text(max_size=2)).map("".join))
def test_any_text_gives_scores_or_our_error(text):
    with suppress(WordsieveError):
        assert all(s.player and 1 <= s.guesses <= 6 for s in read_bytes(text.encode()).scores)
