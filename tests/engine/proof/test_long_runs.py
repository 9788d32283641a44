"""Stopping, resuming, memory and clusters."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.samples import position
from tests.waiting import wait_for
from wordsieve.engine.proof.optimal import optimal, rank_openers
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.errors import LimitError, WordsieveError
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree, tree_text
from wordsieve.work import Stop, until

CLUE, TOTAL = "fuzzy:bbbbb mamma:bbbbb", 1909
"""A position of `original` that takes a few seconds to prove."""


def when_proving(action):
    def on_progress(progress):
        if progress.stage == "Proving" and progress.best:
            action()

    return on_progress


def press_ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("name", "guess", "total"), [("original", None, 7920), ("nyt-3158", "qajaq", 13365)]
)
@pytest.mark.slow
def test_ctrl_c_gives_a_real_tree_and_a_true_bound(name, guess, total):
    start = position(name)
    found = optimal(
        start, guess=guess, options=SearchOptions(on_progress=when_proving(press_ctrl_c))
    )
    assert (found.quality, found.interrupted) == ("estimate", True)
    assert 2 * len(start.words.answers) < found.lower_bound <= total <= found.total
    verdict = verify(start, parse_tree(tree_text(found.tree)))
    assert (verdict.valid, verdict.total) == (True, found.total)


def test_a_time_limit_and_a_cancel_end_the_search():
    stop = Stop()
    for options in (SearchOptions(time_limit=0), SearchOptions(on_progress=lambda _: stop.set())):
        with until(stop):
            found = optimal(position("nyt-3158"), options=options)
        assert (found.quality, found.interrupted) == ("estimate", False)
        assert 3158 <= found.lower_bound <= 11219


@pytest.mark.slow
def test_a_killed_search_resumes(tmp_path):
    path = tmp_path / "run.json"
    command = ["optimal", *CLUE.split(), "--list", "original", "--jobs", "1", "--checkpoint", path]
    code = (
        "from wordsieve.engine.proof import checkpoint;"
        " checkpoint.SECONDS_BETWEEN_SAVES = 0.05;"
        "from wordsieve.cli.main import main; main()"
    )
    with subprocess.Popen([sys.executable, "-c", code, *command], stdout=subprocess.DEVNULL) as run:
        try:
            wait_for(lambda: run.poll() is not None or len(settled(path)) >= 200)
        finally:
            run.kill()
    start = position("original", CLUE)
    assert 200 <= len(settled(path)) < 12000
    resumed = optimal(start, options=SearchOptions(checkpoint=path))
    assert (resumed.total, resumed.quality) == (TOTAL, "proven")
    again = optimal(start, options=SearchOptions(checkpoint=path))
    assert (again.guess, again.total) == (resumed.guess, TOTAL)
    assert again.nodes - resumed.nodes < resumed.nodes / 10


def settled(path):
    return json.loads(path.read_text("ascii"))["state"]["settled"] if path.exists() else []


def test_a_search_too_large_says_how_much_it_needs():
    with pytest.raises(LimitError, match=r"needs about 4\d\d MB of memory, and the cap is 300 MB"):
        optimal(position("nyt"), options=SearchOptions(memory=300 * 2**20))


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_still_proves():
    distributed = pytest.importorskip("distributed")
    psutil = pytest.importorskip("psutil")
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "silence_logs": 50}
    with distributed.LocalCluster(**settings, dashboard_address=None) as cluster:
        victims = [cluster.workers[0].pid]

        def on_progress(progress):
            if progress.stage == "Proving" and progress.done > 100 and victims:
                psutil.Process(victims.pop()).kill()

        options = SearchOptions(scheduler=cluster.scheduler_address, on_progress=on_progress)
        (best,) = rank_openers(position("original", CLUE), 1, options=options)
        assert (best.total, best.quality, victims) == (TOTAL, "proven", [])
        assert optimal(position("original"), guess="salet", options=options).total == 7920


@pytest.mark.slow
def test_two_proofs_share_a_cluster():
    distributed = pytest.importorskip("distributed")
    settings = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "processes": False}
    with distributed.LocalCluster(**settings, protocol="tcp", dashboard_address=None) as cluster:
        options, others = SearchOptions(scheduler=cluster.scheduler_address), []

        def start_another(progress):
            if progress.stage == "Proving" and not others:
                others.append(optimal(position("original", "adieu:bbybb"), options=options).total)

        first = optimal(
            position("original", CLUE), options=replace(options, on_progress=start_another)
        )
    assert (first.total, first.quality, others) == (TOTAL, "proven", [314])


@pytest.mark.slow
def test_a_cluster_without_workers_says_so(caplog):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        options = SearchOptions(scheduler=cluster.scheduler_address, time_limit=0)
        assert optimal(position("tiny"), options=options).total is None
    assert caplog.text.count("The cluster has no workers") == 1


def test_a_scheduler_that_is_not_there():
    pytest.importorskip("distributed")
    with pytest.raises(WordsieveError, match="No Dask scheduler"):
        optimal(position("tiny"), options=SearchOptions(scheduler="nonsense://127.0.0.1:9"))
