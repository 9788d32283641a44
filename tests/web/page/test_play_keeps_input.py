"""Play, Review, Openers and Settings lose nothing, and no choice locks them."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.web.page.steps import PHONE, add_list, daily_answer, double_tap, open_more, played, query
from wordsieve import WordList


@pytest.fixture
def other(tab):
    """A second tab of the same browser."""
    page = tab.context.new_page()
    yield page
    page.close()


def go(page, address):
    page.goto(page.url.partition("#")[0] + address)


def test_two_tabs_keep_each_others_games_and_settings(visit, other):
    page = visit("#/play?kind=random")
    other.goto(page.url.replace("random", "boards"))
    other.locator(".keyboard").wait_for()
    for each, rows in ((other, 4), (page, 1)):
        each.keyboard.type("xylyl\n")
        expect(played(each)).to_have_count(rows)
    other.reload()
    expect(played(other)).to_have_count(4)
    for each, name in ((other, "Dark"), (page, "High contrast")):
        go(each, "#/settings")
        each.get_by_text(name, exact=True).click()
    look = json.loads(page.evaluate("localStorage['wordsieve.look']"))
    assert (look["theme"], look["contrast"]) == ("dark", True)


def test_a_finished_daily_stays_finished(visit):
    page = visit("#/play")
    page.keyboard.type(f"xylyl\n{daily_answer()}\n")
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()
    page.evaluate("localStorage.clear(); localStorage['wordsieve.rules'] = '{\"mode\": \"hard\"}'")
    page.reload()
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()
    expect(page.locator(".result .notice")).to_have_count(0)


def test_a_daily_game_that_the_first_release_saved_goes_on(visit):
    page = visit("#/play", refusals=True)
    page.locator(".keyboard").wait_for()
    page.evaluate("""() => {
        const [slot] = Object.keys(JSON.parse(localStorage["wordsieve.games"]));
        const day = new Date().toLocaleDateString("sv");
        const old = { id: "0".repeat(32), day, guesses: ["xylyl", "qajaq"] };
        localStorage["wordsieve.games"] = JSON.stringify({ [slot]: old });
    }""")
    page.reload()
    expect(played(page)).to_have_text(["XYLYL", "QAJAQ"])


def test_a_game_is_given_up_only_when_the_player_says_so(visit):
    page = visit("#/play?kind=random")
    page.keyboard.type("xylyl\n")
    expect(played(page)).to_have_count(1)
    double_tap(page, page.get_by_label("New game"))
    page.get_by_role("button", name="Give up").click()
    expect(page.get_by_text("The word was")).to_be_visible()
    page.get_by_label("Statistics").click()
    expect(page.locator("dialog dd")).to_have_text(["1", "0%", "0", "0"])


def test_the_keyboard_stays_put_and_hints_show_above_it(visit):
    page = visit("#/play?kind=boards", size=PHONE)
    key = page.locator(".key").first
    place = key.bounding_box()
    page.keyboard.type("xylyl\n")
    expect(played(page)).to_have_count(4)
    steady = [page.locator(part) for part in (".boards", ".dock", ".button.hint")]
    before = [part.bounding_box() for part in steady]
    for taken, label in enumerate(["Hint", "Meaning", "Shape"], 1):
        page.get_by_role("button", name=label).evaluate("button => button.click()")
        expect(page.locator(".prompt li")).to_have_count(taken)
    page.keyboard.type("cra")
    expect(page.locator(".prompt li").last).to_be_in_viewport(ratio=0.9)
    assert [part.bounding_box() for part in steady] == before
    expect(page.locator(".typing").first).to_have_text("CRA")
    prompt = page.locator(".prompt").bounding_box()
    assert (key.bounding_box(), prompt["y"] + prompt["height"] <= place["y"]) == (place, True)
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    expect(page.get_by_role("button", name="More")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("kind", ["absurd", "boards"])
def test_a_reply_does_not_swallow_a_pressed_key(visit, kind):
    page = visit(f"#/play?kind={kind}")
    key = page.locator('[data-key="key Z"]')
    key.hover()
    page.mouse.down()
    page.keyboard.type("xylyl\n")
    played(page).first.wait_for()
    page.mouse.up()
    expect(page.locator(".typing").first).to_have_text("Z")


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_hints_and_reloads(visit, seed):
    draw, page = random.Random(seed), visit("#/play?kind=absurd", refusals=True)
    rows, draft = [], ""
    for word in ("fuzzy", "zzzzz", "mamma", "vivid"):
        while draft != word:
            act = draw.choices(["key", "erase", "hint", "reload"], [14, 3, 1, 0.4])[0]
            if act == "key" and word.startswith(draft):
                page.keyboard.type(word[len(draft)])
                draft += word[len(draft)]
            elif act == "hint":
                page.locator(".button.hint").evaluate("button => button.click()")
            elif act == "reload":
                page.reload()
            else:
                page.keyboard.press("Backspace")
                draft = draft[:-1]
            expect(page.locator(".typing")).to_have_text(draft.upper())
        page.keyboard.type("\n\n")
        if word != "zzzzz":
            rows, draft = [*rows, word.upper()], ""
        expect(played(page)).to_have_text(rows)


def test_an_absurd_game_gets_the_same_review_every_time(visit):
    page = visit("#/play?kind=absurd", refusals=True)
    page.locator(".keyboard").wait_for()
    page.keyboard.type("crane\nsloth\ndumpy\nfizzy\nwhiff\nvivid\n")
    page.get_by_role("link", name="Review this game").click()

    def grades():
        page.locator(".grades").wait_for()
        return page.locator(".grades").evaluate("list => (list.remove(), list.textContent)")

    first = grades()
    page.reload()
    assert grades() == first
    page.goto(page.url.replace("game=", "game=elsewhere"))
    assert grades() == first


def test_the_examples_list_ends_with_the_example(visit):
    page = visit("#/review")
    page.get_by_role("link", name="See an example").click()
    expect(page.locator(".list-link")).to_have_text("Words of “original”")
    page.get_by_role("link", name="Review another game").click()
    assert query(page)["list"] == "nyt"


def test_no_saved_choice_locks_a_view(visit):
    page = visit("#/settings", refusals=True)
    six = " ".join(f"abcd{x}{y}" for x in "efg" for y in "hijklmnop")
    add_list(page, "mixed", f"{six} abcdefg abcdefgh abcdefghi abcdefghij".replace(" ", "\n"))
    expect(page.get_by_text("Now using mixed")).to_be_visible()
    go(page, "#/play")
    expect(page.locator(".typing .tile")).to_have_count(6)
    for rules in ('{"list": "gone"}', '{"list": "tiny", "length": 9, "mode": "easy"}'):
        page.evaluate("rules => localStorage['wordsieve.rules'] = rules", rules)
        page.reload()
        expect(page.locator(".typing .tile")).to_have_count(5)


def test_a_list_is_added_once_replaced_and_picked_from(visit):
    words = ["crane", "sloth", "spilt"]
    # A daily game that was won would stand for the day, even once its list is replaced.
    miss = next(word for word in words if word != daily_answer(WordList.of(words)))
    page = visit("#/settings", refusals=True)
    add_list(page, "mine", "\n".join(words), twice=True)
    expect(page.get_by_text("Now using mine: 3 answers")).to_be_visible()
    go(page, "#/play")
    page.locator(".keyboard").wait_for()
    page.keyboard.type(f"{miss}\n")
    expect(played(page)).to_have_count(1)
    expect(page.get_by_text("Guess 2 of")).to_be_visible()
    go(page, "#/settings")
    add_list(page, "mine", '{"one": ["adapt", "cleft"], "two": ["leant", "trait", "abuts"]}')
    page.get_by_role("button", name="one", exact=True).press("Enter")
    page.get_by_role("button", name="Replace").press("Enter")
    expect(page.get_by_text("Now using mine: 2 answers")).to_be_visible()
    go(page, "#/play")
    page.locator(".keyboard").wait_for()
    page.keyboard.type("adapt\n")
    expect(played(page)).to_have_text(["ADAPT"])


def test_a_proof_starts_once_and_outlasts_its_view(visit):
    page = visit("#/openers?list=original&word=salet")
    double_tap(page, page.get_by_role("button", name="Prove its average"))
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#toast")).to_contain_text("The search for SALET")
    open_more(page, "Openers")
    expect(page.locator(".proof .figures")).to_contain_text("7,920")


def test_long_words_fit_a_phone(visit):
    page = visit("#/settings", size=PHONE)
    add_list(page, "long", "abbreviated\nabolishment\nabracadabra")
    expect(page.get_by_text("Now using long")).to_be_visible()
    for view, part in (
        ("openers", ".leaders"),
        ("solve?clues=abbreviated:ggbbbbbbbbb", ".advice h2"),
    ):
        go(page, f"#/{view}")
        page.locator(part).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_marks_and_copying_work_in_every_browser(visit):
    page = visit("#/settings")
    page.get_by_role("switch", name="High contrast").check()
    go(page, "#/solve?list=original&clues=crane:bybbg")
    expect(page.locator(".cell .tile").first).not_to_have_css("box-shadow", "none")
    go(page, "#/review?list=tiny&guesses=adapt&answer=adapt")
    page.evaluate("window.real = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("real.readText()").count("\n") == 2
