import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import LimitError, NoBoardError, ReadError, WordsieveError
from wordsieve.features.play.match import share_text, start
from wordsieve.readers.board import read_board
from wordsieve.readers.limits import MAX_SHARE_CHARACTERS
from wordsieve.rules.feedback import Clue
from wordsieve.words.games import GAMES
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

GRID = "⬛🟨⬛⬛🟩\n🟩🟩⬛🟩🟩\n🟩🟩🟩🟩🟩"
PATTERNS = ["bybbg", "ggbgg", "ggggg"]


def read(text, words=None):
    return read_board(text.encode(), words)


def patterns(text):
    return [[row.pattern for row in rows] for rows in read(text).boards]


def rows(text):
    return [(row.word, row.pattern) for row in read(text).boards[0]]


@pytest.mark.parametrize(
    ("heading", "number", "hard"),
    [
        ("Wordle 1,234 3/6*", 1234, True),
        ("Wordle 1.234 X/6", 1234, False),
        ("Wordle 1 234 3/6", 1234, False),
        ("Wordle\u00a01\u00a0234\u00a03/6", 1234, False),
        ("Wordle 1\u202f234 3/6*", 1234, True),
        ("Wordle 1’234 3/6", 1234, False),
        ("Wordle 1,000 🎉 3/6*", 1000, True),
        ("Wordle 234 3/6\\*", 234, True),
        ("**Wordle 234 3/6**", 234, False),
        ("wordle #7 3/6", 7, False),
        ("Scoredle 3/6*", None, True),
        ("Wordle 1,234", 1234, False),
        ("[25/12/2026, 09:14] Sam: Wordle 1,234 3/6", 1234, False),
        ("Got 9/10 in the quiz\nWordle 1,234 3/6", 1234, False),
        ("", None, False),
    ],
)
def test_headings(heading, number, hard):
    reading = read(f"{heading}\n\n{GRID}")
    assert (reading.number, reading.hard) == (number, hard)
    assert [row.pattern for row in reading.boards[0]] == PATTERNS


@pytest.mark.parametrize(
    "row",
    [
        "🟧🟦⬛⬛🟧",
        "🟩🟨⬜⬜🟩",
        "🟩🟨⬛\ufe0f⬜\ufe0f🟩",
        "🟩 🟨 ⬛ ⬛ 🟩",
        ":large_green_square::large_yellow_square::black_large_square::white_large_square:"
        ":green_square:",
        ":orange_square: :blue_square: :black_large_square: :black_large_square: :orange_square:",
    ],
)
def test_spellings_of_squares(row):
    assert rows(row) == [(None, "gybbg")]


@pytest.mark.parametrize(
    "text",
    [
        f"Phew! 🟩\nWordle 9 3/6\n\n{GRID}\n\nWordleBot\nSkill 90/99\nLuck 41/99\nGreat start 💚",
        GRID.replace("\n", "\r\n\r\n"),
        GRID.replace("\n", " "),
        "Wordle 9 3/6 " + GRID.replace("\n", " "),
        "> " + GRID.replace("\n", "  \n> "),
        GRID + " that's my third today",
    ],
)
def test_what_surrounds_the_grid_is_ignored(text):
    assert rows(text) == [(None, pattern) for pattern in PATTERNS]


@pytest.mark.parametrize(
    "text",
    [
        "14,855\n🟩🟩⬜🟩⬜ >!CRANE!< (7)\n🟩🟩🟩🟩🟩 >!CRONY!<",
        "2315\n\n🟩🟩⬜🟩⬜ ||CRANE|| 7\n\n🟩🟩🟩🟩🟩 ||crony||",
        "||🟩🟩⬜🟩⬜ CRANE (7)\n🟩🟩🟩🟩🟩 CRONY||",
        "1. crane 🟩🟩⬜🟩⬜\n2. crony 🟩🟩🟩🟩🟩",
        "🟩🟩⬜🟩⬜ `CRANE` 7 words left\n🟩🟩🟩🟩🟩 **CRONY**",
        "🟩🟩⬜🟩⬜ CRANE 🟩🟩🟩🟩🟩 CRONY",
    ],
)
def test_words_beside_the_squares(text):
    assert read(text).clues() == ((Clue("crane", "ggbgb"), Clue("crony", "ggggg")),)


def test_tiles_that_carry_their_letters():
    assert rows(":cgreen::rgrey::ayellow::ngrey::egrey:") == [("crane", "gbybb")]


def test_words_are_folded_for_the_list():
    assert read("🟩⬛🟩⬛🟩 SINIR", WordList.of(["sinir"], lang="tr")).boards[0][0].word == "sınır"


def test_a_remark_beside_a_plain_grid_is_no_word():
    assert rows("⬛🟨⬛⬛🟩\n🟩🟩⬛🟩🟩\n🟩🟩🟩🟩🟩 lucky") == [(None, p) for p in PATTERNS]


def test_rows_without_words_are_no_clues():
    with pytest.raises(ReadError, match="Row 1 shows colours but no word"):
        read(GRID).clues()


QUORDLE = """Daily Quordle 321
2️⃣3️⃣
🟥1️⃣
m-w.com/games/quordle
⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜
🟩🟩🟩🟩🟩 🟨⬜⬜🟩⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩
⬜🟩⬜⬜⬜ ⬛⬛⬛⬛⬛
⬜⬜⬜⬜⬜ ⬛⬛⬛⬛⬛
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
def test_quordle(line_end):
    assert patterns(QUORDLE.replace("\n", line_end)) == [
        ["bybbb", "ggggg"],
        ["bbbbb", "ybbgb", "ggggg"],
        ["bbbbb", "bgbbb", "bbbbb"],
        ["ggggg"],
    ]
    assert read(QUORDLE).number == 321


@given(st.integers(1, 5), st.integers(0, 99), st.booleans(), st.randoms())
def test_our_own_share_text_is_read_back(boards, seed, contrast, random):
    match = start(shipped_list("tiny"), boards=boards, seed=seed)
    while not match.game.over:
        match.game.guess(random.choice(match.words.guesses))
    assert patterns(share_text(match, contrast=contrast)) == [
        [clue.pattern for clue in clues] for clues in match.game.boards
    ]


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("#SUTOM #321 2/6\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥", ["gbybbb", "gggggg"]),
        ("🟥🟦🟦🟦🟦🟦\n🟥🟦🟥🟦🟦🟦", ["gbbbbb", "gbgbbb"]),
        ("nerdlegame 728 2/6\n🟪⬛🟩⬛🟪🟪⬛🟩\n🟩🟩🟩🟩🟩🟩🟩🟩", ["ybgbyybg", "gggggggg"]),
        ("🟧⬛🟩⬛⬛\n🟩🟩🟩🟩🟩", ["ybgbb", "ggggg"]),
        ("🟥🟨🟩🟥🟥\n🟩🟩🟩🟩🟩", ["bygbb", "ggggg"]),
        ("🖤💛💚🤍🖤\n💚💚💚💚💚", ["bygbb", "ggggg"]),
    ],
)
def test_other_games_colours(grid, expected):
    assert patterns(grid) == [expected]


@pytest.mark.parametrize(
    ("heading", "day"),
    [
        ("Wordle 300 3/6", 300),
        ("Wordle 300", 300),
        ("https://www.nytimes.com/games/wordle/index.html\nWordle 300 3/6", 300),
        ("La palabra del día #300 3/6", None),
        ("Wordle (ES) #300 3/6", None),
        ("Wordle 🇩🇪 300 3/6", None),
        ("wordle.at\nWordle 300 3/6", None),
        ("Daily Quordle 300", None),
        ("Absurdle 3/∞", None),
    ],
)
def test_only_wordles_own_number_is_a_day(heading, day):
    reading = read(f"{heading}\n{GRID}")
    assert (reading.nyt_number, reading.notes) == (day, ())


@pytest.mark.parametrize(
    "text",
    [
        "🟩🟩⬜🟩⬜\n🟩🟩🟩🟩🟩\n\ncrane\ncrony",
        "🟩🟩⬜🟩⬜\n🟩🟩🟩🟩🟩\n1. CRANE (7 left)\n2. >!CRONY!<\nThat was close",
        "🟩🟩⬜🟩⬜\n🟩🟩🟩🟩🟩\nMy guesses: crane, crony",
        "🟩🟩⬜🟩⬜\n🟩🟩🟩🟩🟩\ncrane → crony\nGreat",
        "🟩🟩⬜🟩⬜\nCRANE\n🟩🟩🟩🟩🟩\nCRONY",
        "CRANE\n🟩🟩⬜🟩⬜\nCRONY\n🟩🟩🟩🟩🟩",
    ],
)
def test_words_on_lines_of_their_own(text):
    assert rows(text) == [("crane", "ggbgb"), ("crony", "ggggg")]


def test_words_that_do_not_fit_the_rows_are_not_used():
    assert rows("🟩🟩⬜🟩⬜\n🟩🟩🟩🟩🟩\nGreat start")[0][0] is None
    assert "2 words typed do not fit" in read(f"{GRID}\ncrane\ncrony").notes[0]


def test_dordles_two_scores():
    grid = "⬜🟨⬜⬜⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"
    reading = read(f"Daily Dordle 0123 2&1/7\n{grid}")
    assert (reading.number, reading.notes, len(reading.boards)) == (123, (), 2)


def test_boards_side_by_side_whose_line_breaks_were_dropped():
    dordle = "Daily Dordle 0123 1&2/7 🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜ ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
    assert patterns(dordle) == [["ggggg"], ["bybbb", "ggggg"]]
    assert patterns(QUORDLE.replace("\n", " ")) == patterns(QUORDLE)


@pytest.mark.parametrize(
    ("heading", "day", "hard"),
    [
        ("Wordle 1,885 3/6*", 1885, True),
        ("wordsieve 3/6", None, False),
        ("wordsieve Daily 2026-12-29 3/6*", None, True),
    ],
)
def test_a_share_with_the_words_left_and_the_skill(heading, day, hard):
    grid = "⬛🟨⬛⬛🟩 1,410\n🟩🟩⬛🟩🟩 3\n🟩🟩🟩🟩🟩"
    reading = read(f"{heading}\n\n{grid}\nSkill 90 · Luck 48 · wordsieve")
    assert [(row.word, row.pattern) for row in reading.boards[0]] == [(None, p) for p in PATTERNS]
    assert (reading.number, reading.nyt_number, reading.hard, reading.notes) == (day, day, hard, ())


@pytest.mark.parametrize(
    ("heading", "game", "number", "hard"),
    [
        ("La palabra del día #300 3/6", "palabra", 300, False),
        ("Wordle (ES) #30 3/6", "palabra", 30, False),
        ("joguei term.ooo #1234 *3/6 🔥 12", "termo", 1234, True),
        ("term.ooo #1234 3/6 🔥 1", "termo", 1234, False),
        ("Le Mot (@WordleFR) #512 3/6", "lemot", 512, False),
        ("Par🇮🇹le n°77 3/6*", "parle", 77, True),
        ("Par:flag-it:le n°77 3/6", "parle", 77, False),
        ("Woordle 420 3/6", "woordle", 420, False),
        ("Wördl 300 3/6 🔥5", "woerdl", 300, False),
        ("wordle.at\nWordle 300 3/6", "woerdl", 300, False),
        ("Absurdle 3/∞*", "absurdle", None, True),
        ("Woordle6 12 3/6", None, None, False),
        ("Lewdle 12 3/6", "lewdle", 12, False),
        ("wordsieve 3/6", None, None, False),
    ],
)
def test_each_sites_heading_names_its_game(heading, game, number, hard):
    reading = read(f"{heading}\n\n{GRID}")
    assert (reading.game, reading.number, reading.hard, reading.notes) == (game, number, hard, ())


@pytest.mark.parametrize(("score", "rows"), [("2/6 01:48", 2), ("-/6", 6)])
def test_sutoms_share(score, rows):
    grid = "🟥🟡🟦🟦🟡🟦🟡\n" * rows
    reading = read(f"#SUTOM #1515 {score}\n\n{grid}\nhttps://sutom.nocle.fr")
    assert (reading.game, reading.number, reading.notes) == ("sutom", 1515, ())
    assert [row.pattern for row in reading.boards[0]] == ["gybbyby"] * rows


@pytest.mark.parametrize(
    ("heading", "game"),
    [
        ("🙂 Daily Quordle 321", "quordle"),
        ("Practice Quordle", "quordle"),
        ("Daily Octordle #321", "octordle"),
        ("joguei term.ooo/2 #321 🔥 1", "dueto"),
        ("term.ooo/4 #321 🔥 1", "quarteto"),
    ],
)
@pytest.mark.parametrize(
    "grid",
    [
        "🟩🟩🟩🟩🟩 ⬛🟨⬛⬛⬛\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩 ⬛🟨⬛⬛⬛\n      🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩",
    ],
)
def test_a_game_of_several_boards_is_named(heading, game, grid):
    text = f"{heading}\n1️⃣2️⃣\n\n{grid}"
    assert (read(text).game, patterns(text)) == (game, [["ggggg"], ["bybbb", "ggggg"]])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize(("written", "number"), [("", None), (" 2,021", 2021)])
def test_our_share_under_a_games_title_is_read_back(game, written, number):
    length = game.lengths[0]
    grid = f"{'🟩':⬛<{length}} 1,410\n{'🟩' * length}"
    reading = read(f"{game.title}{written} 2/6*\n{grid}\nPar 4.2 · Skill 88 · Luck 41 · wordsieve")
    assert (reading.game, reading.number, reading.hard) == (game.name, number, True)
    assert ([row.word for row in reading.boards[0]], reading.notes) == ([None, None], ())


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_games_title_is_no_guess(gap):
    text = gap.join(["Termo 2/6", "🟩⬛⬛⬛⬛", "🟩🟩🟩🟩🟩"])
    assert rows(f"{text}\nufaaa") == [(None, "gbbbb"), (None, "ggggg")]


def test_a_share_of_scores_alone_is_named():
    with pytest.raises(NoBoardError, match="a score but no board"):
        read("Daily Octordle #123\n8️⃣4️⃣\n🕚🔟\n🟥🟥\n5️⃣6️⃣\nScore: 72")


BOARD = {"boardState": ["crane", "spilt", "", ""]}
COLOURS = {"evaluations": [["absent"] * 5, ["correct"] * 5, None, None]}


@pytest.mark.parametrize(
    "state",
    [
        BOARD | COLOURS,
        BOARD | {"solution": "SPILT"},
        {"nyt-wordle-state": json.dumps(BOARD | COLOURS)},
        {"states": [{"data": BOARD | {"status": "WIN"}, "printDate": "2024-03-15"}]},
        {"guesses": ["CRANE", "SPILT"], "solution": "SPILT"},
    ],
)
def test_a_sites_saved_game(state):
    assert rows(json.dumps(state)) == [("crane", "bbbbb"), ("spilt", "ggggg")]


def test_the_daily_game_is_read_from_among_archive_games():
    def entry(day, archive, words):
        data = {"boardState": words, "status": "WIN", "hardMode": archive}
        return {"data": data | {"isPlayingArchive": archive}, "printDate": day}

    old, daily = entry("2022-01-01", True, ["rebus"]), entry("2024-03-15", False, ["erupt"])
    reading = read(json.dumps({"states": [old, daily, old]}))
    assert (reading.boards[0][0].word, reading.number, reading.hard) == ("erupt", 1000, False)
    assert "daily game was read" in reading.notes[0]
    for states in [old, old], [daily, daily, old]:
        with pytest.raises(ReadError, match="saved games"):
            read(json.dumps({"states": states}))


def test_a_saved_game_without_colours_says_so():
    with pytest.raises(NoBoardError, match="crane spilt, but with neither"):
        read(json.dumps({"game": BOARD}))


def test_a_score_that_disagrees_with_the_grid_is_noted():
    assert read(f"Wordle 9 3/6\n{GRID}").notes == ()
    assert read(f"Wordle 9 X/6\n{GRID}").notes == (
        "The score says 6 guesses, but the grid shows 3.",
    )


@pytest.mark.parametrize(
    ("text", "error", "why"),
    [
        ("Wordle 1,234 3/6", NoBoardError, "no board"),
        (f"Wordle 8 3/6\n{GRID}\nWordle 9 3/6\n{GRID}", ReadError, "2 games"),
        (f"{GRID}\n\n{GRID}", ReadError, "one game"),
        ("⬛🟨⬛⬛🟩\n🟩🟩🟩🟩", ReadError, "Line 2 has 4 squares"),
        ("⬛🟨⬛⬛🟩\n🟩🟩🟥🟩🟩\n🟩🟩🟩🟩🟩", ReadError, "Line 2"),
        ("⬛🟨⬛⬛🟩\n" * 61, LimitError, "60 rows"),
        pytest.param("x" * (MAX_SHARE_CHARACTERS + 1), LimitError, "characters", id="long"),
    ],
)
def test_refusals(text, error, why):
    with pytest.raises(error, match=why):
        read(text)


pieces = st.sampled_from(
    [*GRID.split(), "⬛" * 5, "🟩", "\n", "\n", " ", "Wordle 12 ", "3/6", "*", "CRANE", ":agreen:"]
)


@settings(max_examples=200)
@given(st.lists(pieces | st.text(max_size=2)).map(lambda x: "".join(x).encode()) | st.binary())
def test_any_input_gives_boards_or_our_error(data):
    with suppress(WordsieveError):
        reading = read_board(data, None)
        assert reading.boards and all(reading.boards)
        assert len({len(row.pattern) for rows in reading.boards for row in rows}) == 1
        reading.clues()
