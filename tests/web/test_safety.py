import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.waiting import polling, wait_for
from wordsieve import work
from wordsieve.errors import WordsieveError
from wordsieve.routes import Effort
from wordsieve.web import queues, safety
from wordsieve.web.safety import Guard


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST", "127.0.0.1:1", "[::1]:1"])
def test_loopback_names_are_served(api, host):
    assert api.get("history", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:1", "192.0.2.1", "[", ""]
)
def test_foreign_hosts_are_refused(api, server, host):
    for path in ("history", server.url):
        assert api.get(path, headers={"Host": host}).status_code in (400, 403)


def test_a_server_open_to_the_network_still_refuses_foreign_names():
    guard = Guard(None, ["0.0.0.0", "Laptop"])
    hosts = ["192.0.2.1:8765", "laptop:8765", "other.test:8765"]
    assert [guard.answers_to(host) for host in hosts] == [True, True, False]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_cannot_call(api, headers):
    reply = api.post("games", json={}, headers=headers)
    assert reply.status_code == 403
    assert "access-control-allow-origin" not in reply.headers


def test_the_page_can_call_and_a_link_can_open_it(api, server):
    ours = {"Origin": server.url.rstrip("/"), "Sec-Fetch-Site": "same-origin"}
    assert api.post("games", json={}, headers=ours).status_code == 201
    assert api.get(server.url, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("path", ["", "docs", "static/js/main.js", "api/lists", "api/missing"])
def test_every_reply_carries_the_policy(api, server, path):
    headers = api.get(server.url + path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert headers["x-content-type-options"] == "nosniff"


def test_a_large_body_is_refused_whether_or_not_it_declares_its_length(api, monkeypatch):
    large = b" " * (safety.MAX_BODY_BYTES + 1)
    for content in (large, iter([large[:100], large[100:]])):
        reply = api.post("suggest", content=content)
        assert (reply.status_code, "64 KiB" in reply.json()["error"]) == (413, True)
    assert api.post("read", content=large).status_code == 422
    monkeypatch.setitem(safety.UPLOADS, "/api/read", 1024)
    assert api.post("read", content=large).status_code == 413


def test_no_request_names_a_file(api, tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("crane\n", encoding="utf-8")
    assert "There is no list" in api.refused("suggest", {"list": str(file)})
    assert "'answers'" in api.refused("suggest", {"answers": str(file)})


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b'{"list": "\\ud800"}', b'{"\\ud800": 1}', b"[" * 5000]
)
def test_broken_json_gets_a_message(api, body):
    reply = api.post("suggest", content=body, headers={"Content-Type": "application/json"})
    assert reply.is_client_error
    assert reply.json()["error"]


def test_slow_requests_do_not_hold_up_the_others(api, server, monkeypatch):
    release = threading.Event()

    def slow(*_, **__):
        release.wait()
        raise WordsieveError("Done waiting.")

    monkeypatch.setattr("wordsieve.features.review.grading.review", slow)
    body = {"list": "tiny", "guesses": ["adapt"]}
    queue = queues.QUEUES[Effort.ANALYSIS]
    # Enough to fill their queue, and more than the server has threads.
    with ThreadPoolExecutor(50) as pool:
        waiting = [pool.submit(api.refused, "review", body) for _ in range(50)]
        try:
            wait_for(lambda: queue.held >= queue.room)
            assert "busy" in api.refused("review", body, 429)
            assert api.ok("split", {"list": "tiny", "guess": "adapt"})["groups"]
            assert api.get(server.url).status_code == 200
            assert not any(reply.done() for reply in waiting)
        finally:
            release.set()
    assert {reply.result() for reply in waiting} == {"Done waiting."}


def test_work_that_nobody_waits_for_stops(api, monkeypatch):
    stops = []

    def endless(*_, **__):
        stops.append(work.current())
        assert work.current().wait(60)
        work.check()

    monkeypatch.setattr("wordsieve.engine.advice.advisor.advise", endless)
    for _ in polling():
        if len(stops) >= 4:  # More than the queue has threads.
            break
        with pytest.raises(httpx.TimeoutException):
            api.post("suggest", json={"list": "tiny"}, timeout=0.2)
    assert all(stop.wait(60) for stop in stops)
    assert api.ok("split", {"list": "tiny", "guess": "adapt"})["groups"]


def test_a_body_of_countless_keys_is_refused_unread(api):
    body = {f"k{n}": 0 for n in range(20_000)}
    assert "too many keys" in api.refused("lists", body, 413)
