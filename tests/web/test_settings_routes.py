import base64
import threading

import pytest

from tests.nyt_server import nyt  # noqa: F401
from wordsieve.library.lists import load_list
from wordsieve.library.past_answers import load_past_answers


def upload(text, encoding="utf-8"):
    return {"name": "mine.txt", "base64": base64.b64encode(text.encode(encoding)).decode()}


def test_an_uploaded_list_serves_the_page_and_the_commands(api):
    answers = upload("NIÑOS\r\nárbol\r\n*****\r\n", "latin-1")
    added = api.ok("lists", {"name": "mía", "lang": "es", "answers": answers})
    assert (added["answers"], added["shipped"]) == (2, False)
    assert "*****" in " ".join(added["notes"])
    assert load_list("mía").answers == ("arbol", "niños")
    assert api.ok("lists")["lists"][-1]["name"] == "mía"
    lexicon = api.ok("lists/mía")
    assert (lexicon["folds"]["Á"], lexicon["folds"]["Ñ"]) == ("a", "ñ")
    assert lexicon["keyboard"][1] == "asdfghjklñ"
    assert api.delete("lists/mía").status_code == 204
    assert api.get("lists/mía").status_code == 422


@pytest.mark.parametrize(
    ("lang", "words", "letter", "capital", "direction"),
    [
        ("de", "größe grüße", "ß", "ß", "ltr"),
        ("tr", "izmir sınır", "i", "İ", "ltr"),
        ("he", "שלומי", "מ", "מ", "rtl"),
    ],
)
def test_a_letter_is_always_one_tile(api, lang, words, letter, capital, direction):
    api.ok("lists", {"name": lang, "lang": lang, "answers": upload(words)})
    lexicon = api.ok(f"lists/{lang}")
    assert (lexicon["capitals"][letter], lexicon["direction"]) == (capital, direction)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "../outside"}, "cannot name a list"),
        ({"name": "<b>bold</b>"}, "cannot name a list"),
        ({"name": "nyt"}, "belongs to wordsieve"),
        ({"answers": upload("")}, "mine.txt"),
        ({"answers": {"base64": "x"}}, "'answers.base64'"),
        ({"answers": "words.txt"}, "'answers'"),
        ({"lang": "xx"}, "no preset"),
    ],
)
def test_a_bad_upload_is_explained(api, changes, message):
    assert message in api.refused("lists", {"name": "mine", "answers": upload("crane")} | changes)


def test_a_shipped_list_stays(api):
    assert api.delete("lists/nyt").status_code == 422
    assert api.ok("lists/uk", length=7)["length"] == 7


def test_the_history_is_fetched_up_to_yesterday(api, nyt, monkeypatch):  # noqa: F811
    known = load_past_answers().through
    monkeypatch.setattr("wordsieve.library.past_answers.today", lambda: known + 4)
    monkeypatch.setattr("wordsieve.features.past_answers.today", lambda: known + 4)
    job = api.ended("history/updates", api.ok("history/updates", {}))
    assert (job["state"], job["result"]["added"]) == ("done", 3)
    assert api.ok("history")["through"] == known + 3 == nyt.requests[-1]


def test_a_failed_update_says_why(api, nyt):  # noqa: F811
    nyt.script[load_past_answers().through + 1] = [403]
    job = api.ended("history/updates", api.ok("history/updates", {}))
    assert job["state"] == "failed"
    assert "refused the request" in job["error"]


def test_a_second_client_joins_the_update_and_sees_its_progress(api, nyt):  # noqa: F811
    asked, over = threading.Event(), threading.Event()
    nyt.script[load_past_answers().through + 1] = [lambda: (asked.set(), over.wait(60))]
    first = api.ok("history/updates", {})
    try:
        assert asked.wait(60)
        second = api.ok("history/updates", {})
        assert (second["id"], second["progress"]["done"]) == (first["id"], 0)
        api.ok(f"history/updates/{first['id']}/cancel", {})
        assert api.ended("history/updates", second)["state"] == "cancelled"
    finally:
        over.set()
