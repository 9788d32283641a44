"""A game's name stands for its options, in every front end."""

import json

import pytest

import wordsieve
from wordsieve.errors import WordsieveError
from wordsieve.request.options import SHARED
from wordsieve.request.resolve import resolve
from wordsieve.routes import answer
from wordsieve.words.games import GAMES, named_game


def start(game, **options):
    position = resolve(
        {name: row.default for name, row in SHARED.items()} | options | {"game": game}
    ).position
    return position.words.name, len(position.boards), position.max_guesses


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("wordle", ("nyt", 1, 6)),
        ("quordle", ("original", 4, 9)),
        ("octordle", ("original", 8, 13)),
        ("absurdle", ("original", 1, 60)),
        ("dueto", ("pt", 2, 7)),
        ("quarteto", ("pt", 4, 9)),
        ("Le Mot", ("fr", 1, 6)),
        ("WÖRDL", ("de-ae", 1, 6)),
    ],
)
def test_a_game_sets_the_list_the_boards_and_the_limit(game, expected):
    assert start(game) == expected


def test_an_option_beside_a_game_wins():
    assert start("quordle", list="nyt") == ("nyt", 4, 9)
    assert start("quordle", boards=2, max_guesses=5) == ("original", 2, 5)
    assert start("absurdle", boards=2) == ("original", 2, 7)
    assert start("sutom", clues=["partiel:gbybbyb"], first="m")[0] == "fr:m"


def test_no_option_has_a_default_that_would_hide_a_games_own():
    assert not any(SHARED[name].default for name in ("list", "length", "boards", "absurd"))


def test_an_unknown_game_gets_the_nearest_names():
    with pytest.raises(WordsieveError, match="Did you mean termo"):
        named_game("thermo")
    with pytest.raises(WordsieveError, match="Try wordle, quordle"):
        named_game("chess")


def test_a_feature_of_one_board_refuses_a_game_of_several():
    with pytest.raises(WordsieveError, match="one board, which Quordle is not"):
        wordsieve.sheet("crane", game="quordle")
    assert wordsieve.find("cran?", game="quordle").remaining == 2


def test_woerdl_spells_umlauts_out(cli):
    left = cli("suggest", "--game", "woerdl", "gruft:gggbb", "--all", "--json").json["candidates"]
    assert "gruen" in [candidate["word"] for candidate in left]
    typed = (wordsieve.suggest(f"{word}:gggbb", game="woerdl") for word in ("grün", "gruen"))
    assert next(typed) == next(typed)


def test_a_games_spelling_holds_for_your_own_answers(cli, tmp_path):
    (answers := tmp_path / "answers.txt").write_text("grün\nkatze\n", "utf-8")
    left = cli("suggest", "--game", "woerdl", "--answers", str(answers), "--json").json
    assert {candidate["word"] for candidate in left["candidates"]} == {"gruen", "katze"}


def test_sutom_takes_its_letter_and_length_from_a_clue():
    advice = wordsieve.suggest("partiel:gbybbyb", game="sutom", familiar=False)
    named = [each.word for each in (*advice.suggestions, *advice.candidates)]
    assert {(word[0], len(word)) for word in named} == {("p", 7)}


def test_sutom_asks_for_them_before_any_guess(cli):
    refused = cli("suggest", "--game", "sutom")
    assert (refused.code, "--first and --length" in refused.err) == (2, True)
    best = wordsieve.suggest(game="sutom", first="É", length=6, top=1).suggestions[0].word
    assert (best[0], len(best)) == ("e", 6)


@pytest.mark.parametrize("first", ["ab", "7", " "])
def test_a_first_letter_that_no_word_has_is_refused(first):
    with pytest.raises(WordsieveError, match="letter"):
        wordsieve.find(words="fr", first=first)


def test_a_stored_game_of_sutom_still_refuses_another_first_letter():
    new = {"game": "sutom", "first": "p", "length": 6, "seed": 1}
    game = json.loads(answer("POST", "games", body=json.dumps(new).encode()).body)
    replies = (
        answer("POST", f"games/{game['id']}/guesses", body=json.dumps({"guess": word}).encode())
        for word in ("maison", "partie")
    )
    assert [reply.status for reply in replies] == [422, 200]


def test_a_usual_game_yields_to_what_is_typed(cli, home):
    home.mkdir()
    (home / "config.toml").write_text('game = "termo"\nmode = "hard"', "utf-8")

    def limit_and_count(*line):
        reply = cli("suggest", "--json", "--top", "1", *line).json
        return reply["max_guesses"], reply.get("remaining")

    assert limit_and_count("pirao:ggggb")[1] == wordsieve.suggest("pirao:ggggb", "pt").remaining
    assert limit_and_count("--list", "tiny") == (6, 5)
    assert limit_and_count("--game", "quordle", "crane:ggggb,ggggb,ggggb,ggggb") == (9, None)


def test_the_lists_command_names_every_game_and_disowns_them(cli):
    text = cli("lists").out
    assert [game.name for game in GAMES if game.name not in text] == []
    assert "not affiliated" in text
