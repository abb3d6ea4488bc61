"""The Results page, as a player walks it."""

from pathlib import Path

import pytest
from calculators import shows
from player import button, check_both_themes, settled, textbox, visit
from playwright.sync_api import expect

TESTS = Path(__file__).parents[1]
SUMMARIES = sorted((TESTS / "history" / "summaries").iterdir())
HAND = (TESTS / "history" / "fixtures" / "pokerstars-tournament.txt").read_text(encoding="utf-8")

pytestmark = pytest.mark.usefixtures("no_stored_hands")


def test_summaries_are_imported_opened_deleted_and_restored(page, axe, tmp_path):
    (tmp_path / "hands.txt").write_text(HAND.replace("#7,", "#800100,"), encoding="utf-8")
    visit(page, "results")
    page.locator("input[type=file]").set_input_files([*SUMMARIES, tmp_path / "hands.txt"])
    expect(page.get_by_text("13 results and 1 hand added.")).to_be_visible()
    expect(page.get_by_role("group", name="Profit", exact=True).first).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="USD").check()
    shows(page, Profit="+1,430.50")  # 3,586.10 won, less 2,155.60
    page.get_by_role("group", name="Entries").get_by_role("button", name="Hold'em").last.click()
    expect(page.get_by_role("img", name="Your stack over 1 hand")).to_be_visible()
    check_both_themes(page, axe)
    button(page, "Delete this result").click()
    shows(page, Profit="+1,427.90")
    button(page, "Undo: restore 1 result").click()
    shows(page, Profit="+1,430.50")
    visit(page, "results", site="pokerstars", id="800100")
    page.get_by_role("link", name="Replay 1").click()
    expect(page.get_by_text("Hand #2001")).to_be_visible()


def test_dates_are_asked_for_only_when_there_is_something_to_choose_from(page):
    visit(page, "results")
    settled(page)
    expect(textbox(page, "From")).to_be_hidden()
    visit(page, "results", since="2024-03-01")
    expect(page.get_by_text("No tournament is in these dates.")).to_be_visible()


def test_a_live_result_is_entered_by_hand(page, axe, allow_console):
    allow_console.append("status of 422")
    visit(page, "results")
    button(page, "Enter a result").click()
    textbox(page, "Buy-in").fill("100+10")
    textbox(page, "Prize").fill("450")
    button(page, "Add this result").click()
    expect(page.get_by_text("currency: missing")).to_be_visible()
    axe()
    textbox(page, "Currency").fill("eur")
    button(page, "Add this result").click()
    shows(page, Profit="+340.00")
