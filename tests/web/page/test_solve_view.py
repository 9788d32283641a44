from playwright.sync_api import expect

from tests.drawing import draw_board, encoded
from tests.web.page.steps import HAND_OVER, clues, headline, query, tiles
from wordsieve.rules.feedback import feedback


def test_a_game_is_solved_by_keyboard_alone(visit):
    page = visit("#/solve?list=original", refusals=True)
    expect(headline(page)).to_have_text("Your first word")
    greens = set()
    for turn in range(1, 7):
        best = page.locator(".advice[aria-busy=false] .play-word").first
        guess = best.inner_text().removeprefix("Play ")
        page.keyboard.type(guess)
        pattern = feedback(guess.lower(), "spilt")
        for place, colour in enumerate(pattern):
            presses = 0 if (place, guess[place]) in greens else "byg".index(colour)
            page.keyboard.type(str(place + 1) * presses)
        greens |= {(place, guess[place]) for place, colour in enumerate(pattern) if colour == "g"}
        page.keyboard.press("Enter")
        if pattern == "ggggg":
            expect(headline(page)).to_contain_text(f"Solved in {turn}.")
            break
    page.get_by_role("link", name="Review this game").press("Enter")
    expect(page.locator(".grades li")).to_have_count(turn)


def test_the_position_lives_in_the_address(visit):
    page = visit("#/solve?list=original")
    page.keyboard.type("crane")
    for place in (1, 4, 4):
        tiles(page, 1).nth(place).click()
    expect(headline(page)).to_have_text("40 words left")
    expect(tiles(page, 1).nth(1)).to_have_accessible_name("R, elsewhere")
    assert query(page).keys() == {"list", "day", "clues"}
    assert clues(page) == "crane:bybbg"
    page.reload()
    expect(headline(page)).to_have_text("40 words left")
    page.go_back()
    expect(headline(page)).to_have_text("Your first word")


def test_any_row_can_be_edited_and_every_edit_undone(visit):
    page = visit("#/solve?list=original&clues=crane:bbbbb+sloth:gybyb")
    start = page.url
    page.get_by_label("Retype row 1").click()
    page.keyboard.type("brace")
    for key in ("ArrowRight", "ArrowUp", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(tiles(page, 1).nth(1)).to_be_focused()
    page.get_by_label("Remove row 2").click()
    assert page.url.endswith("clues=brace:bybbb")
    for _ in range(3):
        page.keyboard.press("Control+z")
    assert page.url == start


def test_a_suggestion_is_pictured_and_entered(visit):
    page = visit("#/solve?list=original&clues=crane:bybbg")
    second = page.locator(".suggestions th button").nth(1)
    word = second.inner_text()
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    expect(page.get_by_role("heading", name=f"What {word} could show")).to_be_visible()
    second.click()
    expect(tiles(page, 2)).to_have_text(list(word))
    largest = page.locator(".columns [aria-busy=false] .cell").first
    size = largest.locator("b").inner_text()
    largest.click()
    expect(headline(page)).to_have_text(f"{size} words left")


def test_a_repair_takes_one_click(visit):
    page = visit("#/solve?list=nyt&clues=crane:bybbb+sport:bbyyb+rigor:ygggg")
    expect(headline(page)).to_have_text("No word fits")
    page.get_by_role("button", name="leaves VIGOR").click()
    expect(headline(page)).to_have_text("1 word left")
    assert page.url.endswith("rigor:bgggg")


def test_a_trap_is_named_and_hints_only_hides_every_word(visit):
    page = visit("#/solve?list=original&mode=hard&clues=slate:bbyyb+watch:bgggg")
    expect(page.locator(".notice.warning")).to_contain_text("?ATCH")
    expect(page.locator(".suggestions .risky").first).to_have_text("20%")
    page.get_by_role("switch", name="Hints only").check()
    page.get_by_role("button", name="Give me a hint").click()
    expect(page.locator(".hints li")).to_have_count(1)
    assert "atch" not in page.locator(".advice").inner_text().lower()


def test_a_lost_game_names_the_words_left(visit):
    rows = "+".join(f"{letter}atch:bgggg" for letter in "wbnhml")
    page = visit(f"#/solve?list=original&clues={rows}")
    expect(headline(page)).to_have_text("Lost.")
    expect(page.locator(".prompt")).not_to_contain_text("type on")
    expect(page.locator(".chip .word")).to_have_text(["CATCH", "PATCH"])


def test_an_impossible_row_is_explained_and_the_board_is_kept(visit):
    page = visit("#/solve?list=original&clues=crane:ggggy", refusals=True)
    expect(page.get_by_role("alert")).to_contain_text("has no other place to go")
    page.keyboard.press("5")
    expect(headline(page)).to_contain_text("Solved in 1.")


def test_a_pasted_screenshot_and_dropped_share_text(visit):
    page = visit("#/solve?list=original")
    page.evaluate(HAND_OVER, ["paste", list(encoded(draw_board("crane:bybbg", "dark"))), ""])
    expect(headline(page)).to_have_text("40 words left")
    page.evaluate(
        HAND_OVER, ["drop", [], "Wordle 1,234 3/6*\n\n⬛⬛⬛⬛⬛\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩"]
    )
    expect(page.locator(".prompt")).to_contain_text("you played in row 1")
    page.keyboard.type("craneslothspilt")
    expect(headline(page)).to_contain_text("Solved in 3.")
    assert "mode=hard&date=2024-11-04&" in page.url


def test_a_doubtful_tile_is_marked_until_it_is_corrected(visit):
    page = visit("#/solve?list=original&doubts=0,0,1&clues=crane:bbbbg")
    page.get_by_role("button", name="R, absent, doubtful").click()
    expect(headline(page)).to_have_text("40 words left")
    expect(page.locator(".doubtful")).to_have_count(0)


def test_four_boards(visit):
    page = visit("#/solve?list=original&clues=crane:bybbg,bbbbb,ggggg,ygbbb")
    expect(headline(page)).to_have_text("3 boards to go")
    page.get_by_role("button", name="Board 2: 263").click()
    expect(page.get_by_text("263 words, likeliest first")).to_be_visible()
    page.keyboard.type("sloth")
    expect(page.locator(".pending:not(.spent)")).to_have_count(3)


def test_words_and_names_stay_text(visit):
    page = visit("#/solve?list=original&clues=<b>x<:bbbbb", refusals=True)
    expect(page.locator(".side .notice")).to_contain_text("'<b>x<' is not a word")
    page = visit("#/solve?list=<i>x", refusals=True)
    expect(page.get_by_role("alert")).to_contain_text("There is no list '<i>x'")
