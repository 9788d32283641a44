"""The More view, my opening, and games that were played elsewhere."""

import re

from playwright.sync_api import expect

from tests.web.page.steps import headline, open_more


def test_words_are_found_by_their_letters(visit):
    page = visit("#/tools?list=original")
    page.get_by_label("Pattern").fill("?rill")
    page.get_by_label("Without").fill("kt")
    page.keyboard.press("Enter")
    expect(page.locator(".found tbody th")).to_have_text(["DRILL", "FRILL", "GRILL"])


def test_the_fullest_sheet_prints_on_two_sides(visit):
    page = visit("#/tools?tool=sheet&list=tiny&word=adapt")
    expect(page.locator(".sheet li").first).to_contain_text("ADAPT")
    page.locator(".sheet").evaluate(
        "ol => { while (ol.children.length < 242) ol.append(ol.firstChild.cloneNode(true)) }"
    )
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) in (1, 2)


def test_my_opening_is_priced_and_remembered(visit):
    page = visit("#/openers?list=tiny&word=sours,leant")
    expect(page.locator(".habit")).to_contain_text("would save")
    page.get_by_role("switch", name="This is my opening").check()
    for rows, word in (("", "SOURS"), ("&clues=sours:bbbbb", "LEANT")):
        page.goto(page.url.partition("#")[0] + f"#/solve?list=tiny{rows}")
        expect(page.locator(".suggestions tbody tr").first).to_contain_text(f"{word}")
        expect(page.locator(".suggestions .badge").first).to_have_text("yours")


def test_the_best_pairs_are_shown_at_once(visit):
    page = visit("#/openers?list=classroom")
    expect(page.locator(".pairs tbody th").first).to_have_text("PARSE, CLINT")


def test_another_list_is_paired_when_asked(visit):
    page = visit("#/openers?list=tiny")
    page.get_by_role("button", name="Find the best pairs").click()
    expect(page.locator(".pairs tbody tr")).to_have_count(10)


def test_a_real_game_is_saved_once(visit):
    page = visit("#/solve?list=tiny&clues=sours:bbbbb+adapt:ggggg")
    expect(headline(page)).to_contain_text("Solved in 2.")
    expect(page.locator(".kept")).to_contain_text("Kept in your history")
    page.get_by_role("link", name="Review this game").click()
    expect(page.locator(".review .kept")).to_contain_text("Kept in your history")
    open_more(page, "Settings")
    page.get_by_role("button", name="Statistics").click()
    expect(page.locator("dialog dd").first).to_have_text("1")


def test_history_is_imported_and_taken_back(visit):
    page = visit("#/settings")
    file = {"name": "past.csv", "mimeType": "text/csv", "buffer": b"1700,loris\n"}
    page.get_by_label("Import a file").set_input_files(file)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_text("through puzzle 1,700")).to_be_visible()
    page.get_by_role("button", name="Clear imports").click()
    page.get_by_role("button", name="Clear", exact=True).press("Enter")
    expect(page.get_by_text("through puzzle 1,700")).to_have_count(0)


def test_openers_lead_with_the_best_and_spaces_compare(server_only, visit):
    page = visit("#/openers?list=tiny")
    expect(page.locator(".best p").first).to_contain_text("is the best first word")
    page.get_by_label("Word", exact=True).fill("sours adapt, leant")
    page.keyboard.press("Enter")
    expect(page.locator(".compared tbody th")).to_have_text(["SOURS", "ADAPT, LEANT"])


def test_a_listed_words_meaning_is_told_without_playing_it(server_only, visit):
    page = visit("#/solve?list=original&clues=stork:ggbyb")
    page.locator(".chips").get_by_label("Meaning of STRIP").click()
    expect(page.locator("dialog")).to_contain_text("narrow piece")
    assert page.url.endswith("clues=stork:ggbyb")
