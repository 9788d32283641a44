import csv
import io
import json
import random
from pathlib import Path
from statistics import fmean
from unicodedata import east_asian_width

import httpx
import pytest

import wordsieve
from tests.readers.chats import CASES, messenger_json, share, telegram_pages
from wordsieve.routes import answer

FAMILY = {"Ann": [3, 7, 2, 4, 4, 4], "Bo": [4, 5, 4, 3, 3, 4], "Lucky": [1], "Cy": [5, 5]}


def chat(players, game="wordle"):
    """Each player's guesses on puzzles 1,500 and later. Seven is a loss, and None a day off."""
    return "".join(
        f"05/11/2025, 08:01 - {name}: {share(game, number, guesses)}\n"
        for name, games in players.items()
        for number, guesses in enumerate(games, 1500)
        if guesses
    )


def ranked(text, **options):
    return json.loads(answer("POST", "group", options, text.encode()).body)


def column(standings, *keys):
    return [tuple(player[key] for key in keys) for player in standings["players"]]


@pytest.mark.parametrize("name", CASES)
def test_real_kinds_of_chat(cli, name):
    standings = cli("group", str(name), "--json").json
    assert column(standings, "name", "played", "score") == CASES[name]


def test_a_third_of_the_puzzles_earns_a_place(cli):
    assert column(ranked(chat(FAMILY)), "name", "ranked", "place") == [
        ("Bo", True, 1),
        ("Ann", True, 2),
        ("Cy", True, 3),
        ("Lucky", False, None),
    ]
    lines = cli("group", "-", stdin=chat(FAMILY)).out.splitlines()
    assert [line.split()[:4] for line in lines[1:5]] == [
        ["1", "Bo", "6", "3.83"],
        ["2", "Ann", "6", "4.00"],
        ["3", "Cy", "2", "5.00"],
        ["-", "Lucky", "1", "1.00"],
    ]


def test_equal_scores_share_a_place():
    assert column(ranked(chat({"A": [3], "B": [3], "C": [4]})), "place") == [(1,), (1,), (3,)]


def test_the_latest_puzzles_are_those_that_anyone_shared():
    text = chat({"Ann": [1, 2, None, None, 4], "Bo": [1, None, None, None, 3], "Cy": [1]})
    standings = ranked(text, last="2")
    assert column(standings, "name", "played", "score") == [("Ann", 2, 3), ("Bo", 1, 3)]
    assert standings["puzzles"] == 2 and ranked(text, last="9")["puzzles"] == 3


def test_wordle_is_the_default_and_a_note_names_the_others(cli):
    text = chat({"Ann": [3]}) + chat({"Odile": [2, 4]}, "sutom")
    text += "05/11/2025, 08:01 - Bo: Daily Quordle 321\n2️⃣3️⃣\n🟥1️⃣"
    result = cli("group", "-", "--json", stdin=text)
    assert (result.json["game"], result.json["other_games"]) == ("wordle", 3)
    assert "2 shares of Sutom. Rank them with --game sutom" in result.err
    assert "Quordle cannot be ranked, as its score is not one number" in result.err
    assert column(ranked(text, game="SUTOM"), "name", "score") == [("Odile", 3)]


def test_without_wordle_the_most_shared_game_is_ranked():
    standings = ranked(chat({"Ana": [3]}, "termo") + chat({"Odile": [2, 4]}, "sutom"))
    assert (standings["game"], standings["games"].keys()) == ("sutom", {"sutom", "termo"})


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--game quordle", "not one number"),
        ("--game absurdle", "no daily puzzle"),
        ("--game termo", "no shared Termo grid"),
        ("--game sutmo", "Did you mean sutom"),
        ("--last 0", "--last"),
        ("--text --csv", "contradicts"),
        ("--text --json", "contradicts"),
    ],
)
def test_refusals(cli, options, why):
    result = cli("group", "-", *options.split(), stdin=chat(FAMILY))
    assert result.code > 0 and why in result.err


def test_a_chat_of_only_several_boards_says_why_it_has_no_table():
    assert "not one number" in ranked("Ana: joguei term.ooo/2 #8\n1️⃣2️⃣")["error"]


def test_the_message(cli):
    assert cli("group", "-", "--text", stdin=chat(FAMILY)).out.splitlines() == [
        "🏆 Wordle league",
        "6 puzzles, #1,500 to #1,505",
        "",
        "1. Bo 3.83 (6 games)",
        "2. Ann 4.00 (6 games)",
        "3. Cy 5.00 (2 games)",
        "Too few games to rank:",
        "• Lucky 1.00 (1 game)",
        "",
        "Longest streak: Bo, 6 wins",
        "Hardest shared day: #1,501 (5.67)",
        "Guesses per game; a loss counts as 7.",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_the_message_fits_a_phone_and_its_hardest_day_is_true(seed):
    pick = random.Random(seed)
    names = ["Great-Aunt Wilhelmina Featherstonehaugh of Kent", "李" * 30, "🦊" * 30]
    players = {name: pick.choices(range(1, 8), k=4) for name in names}
    text = ranked(chat(players))["text"]
    assert all(
        sum(1 + (east_asian_width(x) == "W") for x in line) <= 40 for line in text.splitlines()
    )
    *_, (second, _), (most, day) = sorted(
        (fmean(games), day) for day, games in enumerate(zip(*players.values(), strict=True), 1500)
    )
    assert ("Hardest" in text, f"day: #{day:,} ({most:.2f})" in text) == (most > second,) * 2


def test_names_stay_text_in_the_message(cli):
    text = chat({"<b>x</b>": [2], "=1+1": [3], "[red]y\x1b[2J": [4]})
    lines = cli("group", "-", "--text", stdin=text).out.splitlines()
    assert [line[:-14] for line in lines[3:6]] == ["1. <b>x</b>", "2. =1+1", "3. [red]y[2J"]


def test_the_message_quotes_no_number_that_the_chat_lacks():
    post = "Wordle — {}\nYour group is on a {} day streak!\n👑 3/6: @Ann\n{}/6: @Bo\n"
    standings = ranked(post.format("Yesterday at 8:00 AM", 4, 4) + post.format("8:00 AM", 5, 6))
    assert standings["puzzles"] == 2 and "#" not in standings["text"]


def test_a_posted_message_changes_no_later_table():
    before = ranked(chat(FAMILY))
    assert ranked(f"{chat(FAMILY)}05/11/2025, 09:00 - Ann: {before['text']}") == before


@pytest.fixture
def pages(tmp_path, monkeypatch):
    """Eleven files. Ann's second score for the first puzzle is in messages10.html."""
    monkeypatch.chdir(tmp_path)
    messages = [("Ann", share("termo", n, 3)) for n in (*range(1, 10), 2, 10)]
    messages[9] = ("Ann", share("termo", 2, 1))
    files = telegram_pages(messages)
    for name, page in files.items():
        Path(name).write_text(page, "utf-8")
    return sorted(files)


def test_every_front_end_takes_several_files_and_the_options(cli, pages):
    standings = cli("group", *pages, "--game", "termo", "--last", "9", "--json").json
    assert column(standings, "name", "played", "score") == [("Ann", 9, 3)]
    assert wordsieve.rank_chat(pages, game="termo", last=9).text == standings["text"]
    files = [("file", (name, Path(name).read_bytes())) for name in pages]
    body = httpx.Request("POST", "http://localhost", files=files).read()
    options = {"game": "termo", "last": "9"}
    assert json.loads(answer("POST", "group", options, body).body) == standings
    (row,) = csv.DictReader(io.StringIO(answer("POST", "group.csv", options, body).body))
    assert (row["played"], row["ranked"]) == ("9", "True")
    assert "cut short" in answer("POST", "group", {}, body[:-50]).body


@pytest.mark.parametrize("options", [{"last": 0}, {"game": "wordle"}])
def test_python_refuses_as_the_terminal_does(pages, options):
    with pytest.raises(wordsieve.WordsieveError):
        wordsieve.rank_chat(pages, **options)


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        ([""], "messages2.html and any later files."),
        ([3], "messages.html, messages2.html, messages4.html and any later files."),
        ([11], "messages.html, messages2.html, messages3.html, …, messages10.html."),
        (["", 2, 3, 4, 6, 7, 8, 9, 10, 11], "messages5.html."),
    ],
)
def test_part_of_an_export_is_refused_with_what_is_missing(cli, pages, given, missing):
    result = cli("group", *(f"messages{number}.html" for number in given))
    assert (result.code, result.out) == (2, "") and f"lacks {missing}" in result.err


def test_messengers_files_run_from_the_newest(tmp_path):
    newer, older = tmp_path / "message_1.json", tmp_path / "message_2.json"
    for path, guesses in (older, 4), (newer, 1):
        path.write_text(messenger_json([("Ann", share("wordle", 9, guesses))]), "utf-8")
    assert wordsieve.rank_chat([newer, older]).players[0].score == 4
    with pytest.raises(wordsieve.ReadError, match=r"lacks message_1\.json"):
        wordsieve.rank_chat(older)


def test_a_later_part_of_discords_export_needs_the_earlier(tmp_path):
    path = tmp_path / "Us - games [part 2].txt"
    path.write_text(f"[7/28/2025 8:00 AM] ann\n{share('wordle', 9, 3)}", "utf-8")
    with pytest.raises(wordsieve.ReadError, match="lacks part 1"):
        wordsieve.rank_chat(path)


def test_the_limits_are_on_all_the_files_together(pages, monkeypatch):
    monkeypatch.setattr("wordsieve.readers.chat.parts.MAX_FILE_BYTES", 2000)
    with pytest.raises(wordsieve.LimitError, match="The chat is past the limit of 2,000 bytes"):
        wordsieve.rank_chat(pages)
