"""The page and the terminal name and show each thing alike."""

from playwright.sync_api import expect

from wordsieve import wording
from wordsieve.store.database import store_path

CHANCES = [0, 1e-7, 1e-5, 0.00034, 0.00099, 0.001, 0.049, 1 / 16, 0.2, 1 / 3, 0.996, 0.9999, 1]
FORMAT = """async (chances) => {
    const { percent, risk } = await import(new URL("../js/lib/format.js", STYLE));
    return chances.map((chance) => [percent(chance), risk(chance)]);
}""".replace("STYLE", 'document.querySelector("link[rel=stylesheet]").href')


def test_chances(visit):
    shown = visit("#/settings").evaluate(FORMAT, CHANCES)
    assert shown == [[wording.percent(chance), wording.risk(chance)] for chance in CHANCES]


def test_suggestions(visit, cli):
    page = visit("#/solve?list=original&clues=crane:bbbbb")
    expect(page.locator(".suggestions tbody tr")).to_have_count(8)
    heading, *rows = (row.split() for row in page.locator(".suggestions tr").all_inner_texts())
    out = cli("suggest", "crane:bbbbb", "--list", "original", "--top", 8, "--familiar").out
    _, titles, *lines = (line.split() for line in out[out.index("Best guesses") :].splitlines())
    assert heading == titles[:4] == ["Guess", "Guesses", "to", "go"]
    assert [[word.lower(), figure] for word, figure in rows] == [line[:2] for line in lines[:8]]
    assert page.locator(".why").inner_text() in out


def test_the_measures_of_openers(visit, cli):
    page = visit("#/openers?list=tiny")
    for by, column in {"entropy": 3, "remaining": 4, "worst": 5}.items():
        title = page.locator(".leaders thead th").nth(column).text_content()
        assert title in cli("openers", "--list", "tiny", "--by", by).out


def test_a_damaged_store(server_only, visit, home):
    home.mkdir()
    store_path().write_bytes(b"not a database")
    expect(visit("#/settings").get_by_text("damaged")).to_have_count(2)
