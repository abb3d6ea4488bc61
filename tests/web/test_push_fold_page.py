"""The Push or fold page, as a player walks it."""

import re

import pytest
from calculators import column, fold_out
from histories import fixture
from player import REFUSED, button, check_both_themes, linked, press, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
CHIPS = {"payouts": "", "big_blind_ante": ""}

SHOVED_ON = """\
PokerStars Hand #31: Tournament #7, $5+$1 USD Hold'em No Limit - Level III (50/100) - 2024/03/02 9:05:00 ET
Table '7 1' 9-max Seat #4 is the button
Seat 1: Hero (900 in chips)
Seat 4: Shover (1200 in chips)
Seat 6: Folder (700 in chips)
Hero: posts the ante 100
Folder: posts small blind 50
Hero: posts big blind 100
*** HOLE CARDS ***
Dealt to Hero [Qh Ah]
Shover: raises 1100 to 1200 and is all-in
Folder: folds
Hero: folds
Uncalled bet (1100) returned to Shover
Shover collected 350 from pot
*** SUMMARY ***
Total pot 350 | Rake 0
Seat 4: Shover (button) collected (350)
"""


def seat(page, name):
    return button(page.get_by_role("group", name="Seats"), re.compile(rf"^{name} "))


def title(page, text):
    return page.get_by_role("heading", name=text)


def test_a_seat_and_who_is_all_in_before_it(page, axe):
    visit(page, "push-fold", stacks=["10"] * 3, **CHIPS)
    expect(column(page, "Worth after the hand", 4)).to_have_text(["10.24", "9.92", "9.84"])
    expect(title(page, re.compile(r"BTN first in: 3[23]\."))).to_be_visible()
    press(seat(page, "BB"))
    expect(title(page, "BB vs SB:")).to_be_visible()
    press(button(page.get_by_role("group", name="All in before"), "BTN"))
    expect(title(page, "BB vs BTN and SB")).to_be_visible()
    expect(seat(page, "BTN")).to_contain_text("all in")
    press(page.get_by_role("cell", name="72o, EV −"))
    expect(page.get_by_text("72o: fold.")).to_be_visible()
    assert (linked(page)["seat"], linked(page)["against"]) == (["3"], ["1,2"])
    check_both_themes(page, axe)


@on_desktop
def test_no_verdict_on_a_deep_stack_or_an_impossible_hand(page):
    visit(page, "push-fold", stacks=["40", "30"], hand="87s", **CHIPS)
    expect(page.get_by_text("No verdict: at 30 big blinds")).to_be_visible()
    visit(page, "push-fold", stacks=["1000"] * 3, seat="3", against="1,2", hand="AKs", **CHIPS)
    expect(page.get_by_text("AKs can hardly be dealt here")).to_be_visible()


@on_desktop
def test_a_locked_range_is_answered(page):
    visit(page, "push-fold", stacks=["10", "10"], seat="2", **CHIPS)
    expect(title(page, "BB vs SB: 37.4%")).to_be_visible()
    button(page, "Lock and edit").click()
    textbox(page, "BB vs SB").fill("AA")
    expect(title(page, "BB vs SB: 0.5%")).to_contain_text("Locked")
    expect(column(page, "Worth after the hand", 3).first).to_have_text("100.0%")
    textbox(page, "BB vs SB").fill("")
    expect(page.locator("p.range-text")).to_have_text("No hand")
    button(page, "Unlock BB vs SB").click()
    expect(column(page, "Worth after the hand", 3).first).to_have_text("58.3%")


@on_desktop
def test_seats_come_and_go_and_a_bad_stack_is_marked(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "push-fold", stacks=["7", "9"], bounties=["1", "2"], **CHIPS)
    expect(button(page, "Remove first")).to_be_disabled()
    button(page, "Add seat").click()
    expect(column(page, "Worth after the hand", 2)).to_have_text(["7", "7", "9"])
    assert linked(page)["bounties"] == ["1", "1", "2"]
    textbox(page, "Stack 2").fill("0")
    expect(textbox(page, "Stack 2")).to_have_accessible_description(re.compile("greater than 0"))


@on_desktop
def test_a_pasted_hand_fills_in_the_table(page):
    page.goto("/#/push-fold")
    fold_out(page, "Paste a hand").click()
    textbox(page, "Hand history").fill(fixture("pokerstars-tournament.txt"))
    expect(column(page, "Worth after the hand", 2)).to_have_text(["900", "510", "2,010", "5,000"])
    expect(page.get_by_text("a small raise before your turn")).to_be_visible()
    state = linked(page)
    keys = "blinds", "ante", "big_blind_ante", "seat", "bounties", "locked"
    assert [state[key] for key in keys] == [["50/100"], ["10"], [""], ["3"], ["5", "5", "7.5", "5"], [""]]
    assert state["payouts"] == [""]
    expect(page.get_by_text("With no payouts, these count as chips")).to_be_visible()


@on_desktop
def test_a_short_stack_decision_in_review_opens_here(page):
    visit(page, "push-fold", payouts="100", stacks=["7", "9"])
    visit(page, "review", text=SHOVED_ON)
    page.get_by_role("link", name="Push or fold").last.click()
    expect(title(page, "BB vs BTN:")).to_be_visible()
    expect(page.get_by_text("AQs: call.")).to_be_visible()
    state = linked(page)
    keys = "stacks", "big_blind_ante", "payouts"
    assert [state[key] for key in keys] == [["1200", "700", "900"], ["100"], ["100"]]
    expect(page.get_by_text("kept from before: Payouts")).to_be_visible()
    page.get_by_role("link", name="Open in Tournament").click()
    # The blind and the ante leave 700. A win takes 800 from the button, and the small blind's 50.
    expect(column(page, "Endings", 3)).to_have_text(["700", "1,750", "875", "0"])
    expect(page.locator("#unlinked")).to_have_text("")

    visit(page, "review", text=fixture("pokerstars-tournament.txt"))  # a small raise comes first
    expect(
        page.get_by_role("group", name="From the history").get_by_role("link", name="Table").first
    ).to_be_visible()
    expect(
        page.get_by_role("group", name="From the history").get_by_role("link", name="Push or fold")
    ).to_have_count(0)


@pytest.mark.parametrize("device", ["phone"])
def test_the_heads_up_chart(page, axe):
    page.goto("/#/push-fold?view=chart&v=1")
    calls = page.get_by_role("table", name="The big blind calls up to")
    expect(calls).to_be_visible(timeout=90_000)  # it solves 190 games
    expect(calls.get_by_role("cell", name="AA, 1.1 to 20")).to_contain_text("20+")
    expect(page.get_by_text("* 53s only at")).to_be_visible()
    check_both_themes(page, axe)
