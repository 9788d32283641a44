import shutil
import ssl
import subprocess
import threading

import pytest

from tests.nyt_server import NytServer, nyt, solution  # noqa: F401
from tests.stores import import_history
from wordsieve import clock, work
from wordsieve.errors import ReadError, StoreError, WordsieveError
from wordsieve.features.past_answers import clear, update
from wordsieve.library import nyt_client
from wordsieve.library.lists import load_list
from wordsieve.library.past_answers import load_past_answers, past_answers_note
from wordsieve.store.past_answers import store_answers, stored_answers
from wordsieve.words.past_answers import PastAnswers, puzzle_date, puzzle_number

SHIPPED = len(PastAnswers.with_shipped({}).undated)


def today():
    """Not a constant, since a long run of the tests may pass midnight."""
    return puzzle_number(clock.today())


def missing():
    return list(range(today() - 6, today()))


@pytest.fixture
def server(nyt, monkeypatch):  # noqa: F811
    """The stand-in, and a store that lacks just the last six days."""
    monkeypatch.setattr(nyt_client, "RETRY", nyt_client.RETRY.new(backoff_factor=0))
    store_answers({n: solution(n) for n in range(SHIPPED, missing()[0])}, "import")
    return nyt


def fetched():
    return [number for number in stored_answers() if number >= missing()[0]]


def test_the_note_says_which_history_is_in_use_and_how_to_refresh_it():
    (note,) = load_list().notes
    assert "1,564 of NYT's, through #1563 (2025-09-29)" in note
    assert "wordsieve history update" in note
    assert "ignored" in load_list(history=False).notes[0]


def test_a_fresh_history_needs_no_refresh(server):
    assert "update" not in past_answers_note(load_past_answers())


def test_an_archive_day_uses_only_what_is_known_to_be_earlier():
    assert "no earlier" in load_list(date=puzzle_date(2)).notes[0]
    import_history(b"0,cigar\n1,rebut\n2,sissy")
    assert "2 of NYT's, through #1 " in load_list(date=puzzle_date(2)).notes[0]


def test_the_list_is_cached_yet_sees_an_import():
    before = load_list()
    assert load_list() is before
    import_history(b"1600,guano")
    assert "through #1600" in load_list().notes[0]


def test_importing_the_real_history(reference_data):
    data = (reference_data / "nyt_history.csv").read_bytes()
    change = import_history(data)
    assert (change.added, load_past_answers().through) == (1890 - SHIPPED, 1889)
    assert change.notes == ("Gave a date to 1,564 answers that wordsieve already knew.",)
    assert import_history(data).added == 0


def test_an_import_counts_only_what_was_not_known():
    assert import_history(b"0,cigar\n1,rebut\n1600,guano").added == 1
    assert import_history(b"sissy\nguano\nxylyl").added == 1
    assert import_history(b"xylyl").added == 0


def test_an_import_tells_of_what_is_odd():
    import_history(b"1600,crane")
    notes = " ".join(import_history(f"5,zzzzz\n1600,slate\n{today() + 1},about".encode()).notes)
    assert "1 after today" in notes and "'zzzzz'" in notes and "'crane' is now 'slate'" in notes
    assert stored_answers() == {5: "zzzzz", 1600: "slate"}


def test_a_bad_file_imports_nothing(home):
    with pytest.raises(ReadError):
        import_history(b"2021-06-19,1,cigar\n2021-06-20,2,rebut")
    assert not home.exists()


def test_an_update_fetches_just_the_missing_days_and_never_today(server):
    reports = []
    change = update(reports.append)
    assert server.requests == missing()
    assert (change.added, load_past_answers().through) == (6, today() - 1)
    assert all(load_past_answers().dated[number] == solution(number) for number in missing())
    assert [(report.done, report.total) for report in reports] == [(n, 6) for n in range(7)]
    assert update().added == 0 and server.requests == missing()


def test_the_shipped_days_are_fetched_only_when_asked(server):
    store_answers(dict.fromkeys(range(2, SHIPPED), "crane"), "import")
    change = update(undated=True)
    assert (change.added, "a date to 2 answers" in change.notes[0]) == (6, True)
    assert server.requests == [0, 1, *missing()]


def test_a_busy_server_is_asked_again(server):
    server.script[missing()[1]] = [500, 503, (429, {"Retry-After": "0"}), lambda: None]
    assert update().added == 6
    assert server.requests.count(missing()[1]) == 5


def test_a_request_that_hangs_is_tried_again(server, monkeypatch):
    monkeypatch.setattr(nyt_client, "TIMEOUT_SECONDS", 0.3)
    over = threading.Event()
    server.script[missing()[0]] = [over.wait]
    try:
        assert update().added == 6
    finally:
        over.set()


@pytest.mark.parametrize(
    ("replies", "why"),
    [
        ([503] * 5, "busy"),
        ([429] * 5, "busy"),
        ([403], "refused"),
        ([(302, {"Location": "/login"})], "refused"),
        ([(200, {}, "<html>Sign in</html>")], "other than the puzzle"),
        ([(200, {}, '{"solution": "crane", "print_date": "2021-01-01"}')], "other than the puzzle"),
        ([(200, {}, "[]")], "other than the puzzle"),
    ],
)
def test_when_it_stops_every_day_fetched_is_kept(server, replies, why):
    server.script[missing()[2]] = replies
    with pytest.raises(WordsieveError, match=why):
        update()
    assert fetched() == missing()[:2]
    assert update().added == 4


def test_cancelling_keeps_the_days_so_far(server):
    with work.until(work.Stop()) as stop:
        assert update(lambda report: report.done == 2 and stop.set()).added == 2
    assert server.requests == fetched() == missing()[:2]


def test_cancelling_does_not_wait_for_a_request_that_hangs_and_it_is_not_sent_again(server):
    returned, still_hung = threading.Event(), []
    earlier = set(threading.enumerate())
    with work.until(work.Stop()) as stop:
        server.script[missing()[1]] = [lambda: (stop.set(), still_hung.append(returned.wait(5)))]
        assert update().added == 1
    returned.set()
    for thread in set(threading.enumerate()) - earlier:
        thread.join(60)
    assert (still_hung, server.requests) == ([True], missing()[:2])


def test_a_server_with_no_puzzles_may_have_moved(server):
    server.script = {number: [404] for number in missing()}
    with pytest.raises(WordsieveError, match="moved"):
        update()


def test_gaps_never_keep_an_update_from_new_days_and_are_not_hidden(server):
    server.script = {number: [404] * 9 for number in missing()[:5]}
    for added in (1, 0):
        change = update()
        assert change.added == added and str(puzzle_date(missing()[4])) in change.notes[0]
    assert "5 days are missing" in past_answers_note(load_past_answers())


def test_clearing_takes_back_imports_but_not_fetched_days(server):
    update()
    import_history(f"{missing()[0]},{solution(missing()[0])}".encode())
    import_history(b"guano\nkazoo")
    assert set(load_past_answers().loose) == {"guano", "kazoo"}
    assert clear().removed == missing()[0] - SHIPPED + 2
    assert (list(stored_answers()), load_past_answers().loose) == (missing(), {})
    assert clear(fetched=True).removed == 6


def test_an_undated_answer_is_less_likely_from_now_on():
    fresh = next(w for w in load_list("nyt-2309").answers if w not in load_past_answers().undated)
    before = load_list().weight(fresh), load_list(date=puzzle_date(1600)).weight(fresh)
    import_history(fresh.encode())
    assert load_list().weight(fresh) < before[0] / 5
    assert load_list(date=puzzle_date(1600)).weight(fresh) == before[1]


def test_a_stale_certificate_file_is_named(server, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "gone.pem"))
    monkeypatch.setenv("WORDSIEVE_NYT_URL", server.url.replace("http", "https"))
    with pytest.raises(WordsieveError, match="Check SSL_CERT_FILE"):
        update()


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_an_untrusted_certificate_is_not_called_offline(server, monkeypatch, tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    secure = NytServer()
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    monkeypatch.setenv("WORDSIEVE_NYT_URL", secure.url.replace("http", "https"))
    with secure, pytest.raises(WordsieveError, match="certificate is not trusted"):
        update()


def test_offline_it_says_so(server):
    server.__exit__()
    with pytest.raises(WordsieveError, match="offline"):
        update()


def test_an_address_that_is_none(server, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_NYT_URL", server.url.removeprefix("http://"))
    with pytest.raises(WordsieveError, match="not an http or https address"):
        update()


def test_nothing_is_fetched_for_an_unwritable_store(nyt, home):  # noqa: F811
    home.write_text("in the way", "utf-8")
    with pytest.raises(StoreError):
        update()
    assert nyt.requests == []
