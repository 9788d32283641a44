import json
from concurrent.futures import ThreadPoolExecutor

from wordsieve import clock
from wordsieve.features.play import match as games
from wordsieve.library.lists import load_list
from wordsieve.words.familiar import familiar_words

MISSES = ["fuzzy", "jumbo", "vivid", "kayak", "puppy", "mamma"]


def start(api, seed=1, **rules):
    """A game's path, and the answers that its seed draws."""
    game = api.ok("games", {"list": "original", "seed": seed, **rules})
    match = games.start(load_list("original"), seed=seed, boards=rules.get("boards"))
    return f"games/{game['id']}", match.game.answers


def test_the_answer_stays_on_the_server_until_the_end(api):
    path, (answer,) = start(api)
    for guess in MISSES[:-1]:
        game = api.ok(f"{path}/guesses", {"guess": guess})
        assert answer not in json.dumps(game)
    assert api.ok(path) == game
    assert "Finish the game" in api.refused(f"{path}/review", None)
    game = api.ok(f"{path}/guesses", {"guess": MISSES[-1]})
    assert (game["over"], game["won"], game["result"]["answers"]) == (True, False, [answer])
    assert game["result"]["share"].startswith("Wordsieve X/6")
    assert "over" in api.refused(f"{path}/guesses", {"guess": answer})


def test_an_illegal_guess_costs_nothing(api):
    path, _ = start(api)
    assert "not in the word list" in api.refused(f"{path}/guesses", {"guess": "zzzzz"})
    assert "3 letters" in api.refused(f"{path}/guesses", {"guess": "cat"})
    assert api.ok(path)["guesses"] == []


def test_four_boards(api):
    path, answers = start(api, boards=4)
    for answer in answers:
        game = api.ok(f"{path}/guesses", {"guess": answer})
    assert (game["won"], game["max_guesses"], game["result"]["reviewable"]) == (True, 9, False)
    assert [len(board["rows"]) for board in game["boards"]] == [1, 2, 3, 4]
    assert list(api.ok("stats")["kinds"]) == ["boards-4"]


def test_the_absurd_game_keeps_the_largest_group(api):
    game = api.ok("games", {"list": "original", "absurd": True})
    game = api.ok(f"games/{game['id']}/guesses", {"guess": "crane"})
    assert game["boards"][0]["rows"] == [{"word": "crane", "pattern": "bbbbb"}]
    assert game["boards"][0]["letters"] == dict.fromkeys("crane", "b")


def test_the_daily_game_counts_once(api):
    (answer,) = games.start(load_list("original"), day=clock.today()).game.answers
    notes = []
    for _ in range(2):
        game = api.ok("games", {"list": "original", "daily": True})
        notes.append(api.ok(f"games/{game['id']}/guesses", {"guess": answer})["notes"])
    assert notes[0] == [] and "Only the first game of a daily word counts." in notes[1][0]
    stats = api.ok("stats")
    assert (stats["played"], stats["won"], stats["histogram"]) == (1, 1, {"1": 1})


def test_hints_last_for_one_turn(api):
    path, _ = start(api)
    for _ in range(5):
        game = api.ok(f"{path}/hints", {})
    assert (len(game["hints"]), game["next_hint"]) == (4, None)
    assert api.ok(f"{path}/guesses", {"guess": "crane"})["hints"] == []


def test_reviewing_a_game_records_its_skill(api):
    path, (answer,) = start(api)
    api.ok(f"{path}/guesses", {"guess": answer})
    assert api.ok(f"{path}/review", {})["skill"] == api.ok("stats")["average_skill"]


def test_a_review_needs_no_body_and_can_keep_to_familiar_words(api):
    path, (answer,) = start(api)
    for word in ("fuzzy", answer):
        api.ok(f"{path}/guesses", {"guess": word})
    any_word = api.post(f"{path}/review").json()["rows"][0]["best"]
    familiar = api.ok(f"{path}/review", {"familiar": True})["rows"][0]["best"]
    assert any_word not in familiar_words(load_list("original"))
    assert familiar in familiar_words(load_list("original"))


def test_guesses_sent_side_by_side_stop_at_the_limit(api):
    path, _ = start(api)
    with ThreadPoolExecutor(12) as pool:
        replies = pool.map(lambda w: api.post(f"{path}/guesses", json={"guess": w}), MISSES * 2)
    assert sorted(reply.status_code for reply in replies) == [200] * 6 + [422] * 6
    assert api.ok("stats")["played"] == 1


def test_a_damaged_store_never_stops_a_game(api, home):
    path, (answer,) = start(api)
    api.ok(f"{path}/guesses", {"guess": answer})
    for file in home.iterdir():
        file.write_bytes(b"not a database" * 100)
    path, _ = start(api)
    assert "not recorded" in api.ok(f"{path}/guesses", {"guess": answer})["notes"][0]
    assert api.get("stats").status_code == 409
