import threading

import pytest

from tests.stores import import_history
from wordsieve import work
from wordsieve.cli.main import run
from wordsieve.engine.results import Progress
from wordsieve.routes.proofs import MAX_PROOFS


def test_a_review(api):
    review = api.ok("review", {"list": "original", "guesses": ["crane", "sloth", "spilt"]})
    first, second, _ = review["rows"]
    assert (first["before"], first["after"], second["skill"]) == (2315, 263, 99)
    assert review["solver"][-1] == {"word": "spilt", "pattern": "ggggg"}


def test_a_review_from_colours_alone(api):
    review = api.ok("review", {"list": "tiny", "clues": ["sours:bbbbb"]})
    assert (review["answer"], review["won"], review["solver"]) == (None, False, [])


def test_a_day_is_never_inferred_from_a_past_answer(api):
    import_history(b"number,word\n1600,guano\n")
    assert api.ok("review", {"guesses": ["guano"]})["share"].startswith("Wordle 1/6")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "nothing to review"),
        ({"guesses": ["crane"], "clues": ["crane:bbbbb"]}, "every guess with its colours"),
        ({"guesses": ["crane", "cat"]}, "3 letters"),
    ],
)
def test_a_bad_review_is_explained(api, body, message):
    assert message in api.refused("review", body)


def test_the_openers_are_those_of_the_classroom_exercise(api):
    first = api.ok("openers", list="tiny")["openers"][0]
    assert (first["word"], first["letters"]) == ("adapt", 34)
    assert first["second"] == [{"word": "cleft", "score": 15}]
    assert api.ok("opener", list="tiny", word="ADAPT") == first
    assert api.get("opener", params={"list": "tiny", "word": "crane"}).status_code == 422


def test_a_proof_and_its_tree(api, tmp_path):
    job = api.ended("proofs", api.ok("proofs", {"list": "original", "guess": "salet"}))
    result, path = job["result"], f"proofs/{job['id']}"
    assert (job["state"], result["total"], result["quality"]) == ("done", 7920, "proven")
    root = api.ok(f"{path}/tree")
    assert (root["guess"], sum(branch["size"] for branch in root["branches"])) == ("salet", 2315)
    largest = root["branches"][0]
    assert api.ok(f"{path}/tree", path=largest["pattern"])["guess"] == largest["guess"]
    assert api.get(f"{path}/tree", params={"path": "ggggy"}).status_code == 404
    (tmp_path / "salet.tree").write_bytes(api.get(f"{path}/tree.txt").content)
    assert run(["verify", str(tmp_path / "salet.tree"), "--list", "original"]) == 0


def test_a_real_search_can_be_cancelled(api):
    job = api.ok("proofs", {"list": "nyt-3158", "guess": "fuzzy"})
    api.ok(f"proofs/{job['id']}/cancel", {})
    job = api.ended("proofs", job)
    assert (job["state"], job["result"]["quality"]) == ("cancelled", "estimate")


def test_an_opener_that_the_list_lacks_is_refused(api):
    assert "not in the word list" in api.refused("proofs", {"list": "tiny", "guess": "crane"})


def test_jobs_are_bounded_and_show_progress(api, monkeypatch):
    running = threading.Semaphore(0)

    def endless(position, *, guess, options):
        options.on_progress(Progress("Searching", 1, 3))
        running.release()
        work.current().wait()

    monkeypatch.setattr("wordsieve.engine.proof.optimal.optimal", endless)
    body = {"list": "tiny", "guess": "adapt"}
    jobs = [api.ok("proofs", body) for _ in range(MAX_PROOFS)]
    assert "Other searches are running" in api.refused("proofs", body, 429)
    for _ in jobs:
        running.acquire()
    for job in jobs:
        assert api.ok(f"proofs/{job['id']}/cancel", {})["progress"]["total"] == 3
        assert api.ended("proofs", job)["state"] == "cancelled"
    api.ok(f"proofs/{api.ok('proofs', body)['id']}/cancel", {})


def test_the_leading_pairs_come_from_the_book_or_a_quick_measure(api):
    assert api.ok("pairs", list="classroom")["pairs"][0]["total"] == 8302
    assert (api.ok("pairs")["by"], api.ok("pairs", list="tiny")["by"]) == ("optimal", "entropy")
