"""A screenshot whose letters are scribbled out."""

import pytest
from playwright.sync_api import expect

from tests.drawing import draw_board, encoded, scribbled


@pytest.mark.parametrize("view", ["solve", "review"])
def test_the_word_of_a_covered_row_is_asked_for(visit, view):
    board = draw_board("crane:bbbbb jumpy:bbybb moist:ggggg", margin=0)
    picture = encoded(scribbled(board, [1], "red", 0.45))
    page = visit(f"#/{view}?list=original")
    page.get_by_role("button", name="Screenshot").click()
    file = {"name": "game.png", "mimeType": "image/png", "buffer": picture}
    page.get_by_label("A screenshot").set_input_files(file)
    page.get_by_label("Row 2").fill("JUMPY")
    page.get_by_role("button", name="Use these words").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.wait_for_url(lambda url: "jumpy" in url and "moist" in url)
    expect(page.locator("main")).not_to_contain_text("covered")
