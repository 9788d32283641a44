"""Our advice, played by each site's own rules, has no row and no word refused."""

import random

import pytest

import wordsieve
from wordsieve.words.everyday import secrets
from wordsieve.words.games import GAMES


def colours(guess, answer, from_right):
    """Written apart from wordsieve's own feedback."""
    marks = ["g" if x == y else "b" for x, y in zip(guess, answer, strict=True)]
    spare = [y for y, mark in zip(answer, marks, strict=True) if mark == "b"]
    for place in sorted(range(len(guess)), reverse=from_right):
        if marks[place] == "b" and guess[place] in spare:
            spare.remove(guess[place])
            marks[place] = "y"
    return "".join(marks)


def hard_mode_allows(game, word, rows):
    if game.name in ("termo", "absurdle"):  # A guess must fit every clue.
        return all(colours(guess, word, False) == marks for guess, marks in rows)
    return all(
        word[place] == letter if mark == "g" else mark == "b" or letter in word
        for guess, marks in rows
        for place, (letter, mark) in enumerate(zip(guess, marks, strict=True))
    )


MODES = [(game, "normal") for game in GAMES] + [
    (game, "hard") for game in GAMES if game.boards == 1
]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), MODES, ids=lambda x: getattr(x, "name", x))
def test_a_game_by_the_sites_own_rules(game, mode):
    words = wordsieve.load_list(game.list, length=game.lengths[0])
    doubled = [word for word in secrets(words) if len(set(word)) < len(word)]
    answers = random.Random(game.name).sample(doubled, game.boards)
    given = {"first": answers[0][0], "length": words.length} if game.gives_first_letter else {}
    # A first word with a repeated letter is where the sites differ, and spares the longest search.
    word = next(w for w in doubled if w.startswith(given.get("first", "")) and w not in answers)
    played, clues = [], []
    while True:
        rows = [colours(word, answer, game.name == "woordle") for answer in answers]
        marks = [
            "-" if answer in played else row for answer, row in zip(answers, rows, strict=True)
        ]
        played.append(word)
        clues.append(f"{word}:{','.join(marks)}")
        if set(answers) <= set(played):
            break
        advice = wordsieve.suggest(clues, game=game.name, mode=mode, top=1, **given)
        for answer, board in zip(answers, advice.boards, strict=True):
            assert answer in [candidate.word for candidate in board.candidates]
        word = advice.suggestions[0].word
        assert word in words and word.startswith(given.get("first", "")) and word not in played
        assert mode == "normal" or hard_mode_allows(game, word, [c.split(":") for c in clues])


def test_woordle_gives_the_yellow_to_the_copy_on_the_right(cli, ask):
    line = ("--game", "woordle", "kater:bbyyb", "deels:bbybb")
    assert "eiwit" in [
        c["word"] for c in cli("suggest", *line, "--all", "--json").json["candidates"]
    ]
    assert "D   E  (E)  L   S   bbybb" in cli("suggest", *line, "--top", 1).out
    grid = ask("grid", {"game": "woordle", "rows": ["deels:bbybb"]})
    assert (grid["impossible"], grid["rows"][0]["patterns"]) == (None, ["bbybb"])
    groups = ask("split", {"game": "woordle", "clues": ["kater:bbyyb"], "guess": "deels"})["groups"]
    assert "bbybb" in (shown := [group["pattern"] for group in groups]) and "bybbb" not in shown


@pytest.mark.slow
def test_a_review_of_woordle_shows_and_shares_the_sites_colours(ask):
    game = {"game": "woordle", "guesses": ["deels", "eiwit"], "answer": "eiwit", "save": True}
    graded = ask("review", game)
    assert graded["rows"][0]["pattern"] == ask("stats/games")["games"][0]["patterns"][0] == "bbybb"
    assert graded["share"].startswith("Woordle 2/6\n⬛⬛🟨⬛⬛")


def test_a_board_whose_answer_quordles_list_lacks_goes_on():
    answers = ["guano", "spilt", "crane", "moist"]
    clues = [
        f"{word}:{','.join(wordsieve.feedback(word, answer) for answer in answers)}"
        for word in ("guava", "ninny")
    ]
    advice = wordsieve.suggest(clues, game="quordle")
    assert "guano" in [candidate.word for candidate in advice.candidates]
    assert advice.suggestions and not advice.certain


def test_no_win_is_certain_on_a_list_that_only_approximates_the_sites():
    clues = ["crane:ggggg,ggggg,ggggg,ggbgg"]
    assert wordsieve.suggest(clues, "original").certain
    assert not wordsieve.suggest(clues, game="quordle").certain


@pytest.mark.slow
def test_our_share_is_headed_with_the_game_and_read_back(cli):
    share = wordsieve.review("areio manta sagaz", game="termo", answer="sagaz").share
    assert share.startswith("Termo 3/6\n")
    assert cli("read", "-", "--json", stdin=share).json["game"] == "termo"


def test_a_share_of_another_game_or_length_is_refused(cli):
    sutom = "#SUTOM #1515 2/6\n\n🟥🟦🟦🟦🟦🟦🟡\n🟥🟥🟥🟥🟥🟥🟥\n"
    assert cli("read", "-", "--game", "sutom", "--json", stdin=sutom).json["number"] == 1515
    assert "--game sutom" in cli("suggest", "--from", "-", stdin=sutom).err
    assert "--game sutom" in cli("read", "-", "--game", "lemot", stdin=sutom).err
    assert "7 tiles" in cli("read", "-", "--list", "nyt", stdin="🟩🟩🟩🟩🟩🟩🟩").err


@pytest.mark.parametrize("options", [["--seed", 1], ["--daily"]])
def test_the_share_of_a_game_played_here_names_the_game(cli, options):
    lines = "areio\n"
    played = cli("play", "--game", "termo", "--max-guesses", 1, *options, stdin=lines).out
    share = played[played.index("Wordsieve") :]
    assert cli("read", "-", "--json", stdin=share).json["game"] == "termo"
