import re

from playwright.sync_api import expect

from tests.nyt_server import nyt  # noqa: F401
from tests.web.page.steps import daily_answer, played
from wordsieve.library.lists import load_list
from wordsieve.library.past_answers import load_past_answers


def test_the_daily_game_from_first_key_to_review(visit):
    page = visit("#/play", refusals=True)
    page.keyboard.type("zzzzz\n")
    expect(page.locator("#toast")).to_have_text("'zzzzz' is not in the word list.")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("soare\nclint\n")
    expect(played(page)).to_have_count(2)
    page.reload()
    expect(played(page)).to_have_count(2)
    page.get_by_role("button", name="Hint", exact=True).press("Enter")
    expect(page.locator(".prompt li")).to_contain_text("letter")
    page.keyboard.type(daily_answer() + "\n")
    expect(page.get_by_role("heading", name="Solved in 3")).to_be_visible()
    page.get_by_role("button", name="Share").press("Enter")
    assert re.search(r"🟩{5}\n\nPar \d\.\d$", page.evaluate("navigator.clipboard.readText()"))
    page.get_by_label("Statistics").press("Enter")
    expect(page.locator("dialog dd")).to_have_text(["1", "100%", "1", "1"])
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Review this game").press("Enter")
    expect(page.locator(".grades li")).to_have_count(3)


def test_two_boards_on_the_drawn_keyboard(visit):
    page = visit("#/settings", size={"width": 360, "height": 640})
    page.get_by_role("radio", name="tiny").check()
    visit("#/play?kind=boards&boards=2", size={"width": 360, "height": 640})
    for turn, word in enumerate(load_list("tiny").answers, 1):
        for key in [*word.upper(), "Enter"]:
            page.locator(".keyboard").get_by_label(re.compile(f"^{key}(,|$)")).click()
        expect(
            page.locator(".result").or_(page.get_by_text(f"Guess {turn + 1} of"))
        ).to_be_visible()
        if page.locator(".result").count():
            break
    expect(page.locator(".board.solved")).to_have_count(2)
    page.get_by_role("button", name="Play another").press("Enter")
    expect(played(page)).to_have_count(0)


def test_tiles_flip_unless_motion_is_reduced(visit):
    page = visit("#/play?kind=absurd")
    page.emulate_media(reduced_motion="no-preference")
    page.keyboard.type("fuzzy\n")
    tile = page.locator(".flip .tile").first
    expect(tile).to_have_accessible_name("F, absent")
    expect(tile).to_have_css("animation-name", "flip")
    page.emulate_media(reduced_motion="reduce")
    expect(tile).to_have_css("animation-name", "none")


def test_a_review(visit):
    page = visit("#/review?list=original")
    page.keyboard.type("crane\nsloth\nspilt\n")
    page.get_by_role("button", name="Solved with SPILT").click()
    expect(page.locator("details .chart")).to_have_accessible_name(re.compile("2,315, then 263"))
    expect(page.locator(".score.skill b").nth(1)).to_have_text("99")
    expect(page.get_by_role("group", name="The solver").locator(".row").last).to_have_text("SPILT")


def test_openers_are_sorted_proven_and_browsed(visit):
    page = visit("#/openers?list=tiny")
    words = page.locator(".leaders tbody th")
    expect(words.first).to_have_text("ADAPT")
    page.get_by_role("button", name="Letter score").click()
    expect(words.first).to_have_text("SOURS")
    words.first.get_by_role("button").click()
    page.get_by_role("button", name="Prove its average").click()
    expect(page.locator(".proof .badge")).to_contain_text("proven")
    page.locator(".branches button").first.click()
    expect(page.locator(".tree h3")).to_contain_text("Then play")
    page.get_by_role("button", name="Back").click()
    expect(page.locator(".tree h3")).to_have_text("Decision tree: play SOURS")


def test_an_uploaded_list_is_played_in_its_own_letters(visit):
    page = visit("#/settings")
    file = {"name": "de.txt", "mimeType": "text/plain", "buffer": "größe\ngrüße\n".encode()}
    page.get_by_label("Answers file").set_input_files(file)
    page.get_by_label("Name", exact=True).fill("deutsch")
    page.get_by_role("combobox", name="Language").select_option("de")
    page.get_by_role("button", name="Add list").click()
    expect(page.get_by_role("radio", name="deutsch")).to_be_checked()
    page.get_by_role("link", name="Solve").click()
    page.locator(".suggestions").get_by_role("button", name="GRÖßE", exact=True).click()
    expect(page.locator(".pending .tile")).to_have_text(list("GRÖßE"))
    expect(page.locator(".keyboard").get_by_label("ß")).to_be_visible()


def test_settings_apply_and_last(visit):
    page = visit("#/settings")
    page.get_by_role("radio", name="4,623 answers of 5 letters British").check()
    page.get_by_role("combobox", name="Word length").select_option("7")
    for name in ("Hard", "Dark"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("switch", name="High contrast").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator(".tile.g")).to_have_css("background-color", "rgb(245, 121, 58)")
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".typing .tile")).to_have_count(7)
    expect(page.locator(".list-link")).to_have_text("Words of “uk”, hard mode")


def test_long_work_shows_progress_and_can_be_cancelled(server_only, visit, nyt, monkeypatch):  # noqa: F811
    monkeypatch.setattr("wordsieve.library.nyt_client.PAUSE_SECONDS", 0.2)
    known = load_past_answers().through
    page = visit("#/settings")
    page.get_by_role("button", name="Fetch missing days").click()
    expect(page.locator(".job")).to_contain_text(re.compile(r"[1-9]\d* of \d+"))
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Stopped.")).to_be_visible()
    assert load_past_answers().through > known
    expect(page.get_by_text(f"through puzzle {load_past_answers().through:,}")).to_be_visible()


def test_an_address_that_names_no_list_keeps_its_other_rules(visit):
    page = visit("#/solve?mode=hard")
    expect(page.get_by_role("combobox", name="Mode")).to_have_value("hard")


def test_the_rows_of_a_review_line_up(visit):
    page = visit("#/solve?list=original&clues=qajaq:bbbbb+crane:bbbbb+spilt:ggggg")
    page.get_by_role("link", name="Review this game").click()
    scores = page.locator(".grades .scores")
    expect(scores).to_have_count(3)
    page.locator(".grades li .small").first.evaluate("label => label.append(' from far more')")
    assert len({row.bounding_box()["x"] for row in scores.all()}) == 1
