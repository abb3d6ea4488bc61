"""Tapping in a hand that has no history. Amounts are worked out by hand."""

import json
import re
from pathlib import Path

import pytest
from player import REFUSED, check_both_themes, linked, press, settled, textbox, visit
from playwright.sync_api import expect

import runout

SAMPLE = json.loads(
    (Path(__file__).with_name("samples") / "entered-hand-v2.json").read_text(encoding="utf-8")
)
BIG_BLIND = {"seats": 6, "seat": "BB", "cards": "9h8h"}
TO_THE_TURN = ["BTN raise 6", "BB call", "Kh7h2c", "BB check", "BTN bet 8", "BB call", "3s"]
phone_only = pytest.mark.parametrize("device", ["phone"])


def control(page, name):
    """A seat's name goes on with its stack."""
    if name.startswith(("Sit in", "Go on to", "Cards of")):
        return page.get_by_role("button", name=re.compile(f"^{re.escape(name)} "))
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        press(control(page, name))
        settled(page)


def asks(page, words):
    expect(page.locator(".live-prompt h2")).to_have_text(words)


def pot_is(page, amount):
    expect(page.locator(".live-middle b")).to_have_text(amount)


@phone_only
def test_three_streets_take_twenty_presses_and_are_marked(page):
    page.goto("/#/enter")
    settled(page)
    presses = [
        *("Sit in BB", "nine of hearts", "eight of hearts", "Go on to BTN", "6 3×", "Fold", "Call 4"),
        *("king of hearts", "seven of hearts", "two of no known suit", "Check", "9 69%", "Call 9"),
        *("three of hearts", "Check", "Check", "queen of no known suit", "Check", "Check", "I won"),
    ]
    assert len(presses) == 20
    for name in presses:
        expect(control(page, name)).to_be_in_viewport(ratio=1)
        if name == "I won":  # it appears where Check was, and a double tap must not press it
            page.wait_for_timeout(500)
        tap(page, name)
    asks(page, "You won 16.")  # 6 and 9 from the button, and the small blind
    press(page.get_by_role("button", name="Mark this hand"))
    expect(page.get_by_role("heading", name="Replay")).to_be_visible()
    expect(page.get_by_role("group", name="The table")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("filled in so as to make no flush")).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("Open in (Solver|Preflop)"))).to_be_visible(
        timeout=120_000
    )
    page.go_back()
    asks(page, "You won 16.")


def test_each_screen_suits_both_themes(page, axe):
    for state in (
        {},
        {**BIG_BLIND, "line": TO_THE_TURN[:5]},
        {**BIG_BLIND, "line": [*TO_THE_TURN[:2], "call"]},
    ):
        visit(page, "enter", **state)
        check_both_themes(page, axe)
    page.goto(SAMPLE["link"])
    check_both_themes(page, axe)


@phone_only
def test_a_straddled_pot_with_limpers_and_an_all_in_of_a_known_size(page):
    visit(page, "enter")
    tap(page, "Straddle", "Sit in BTN", "ace of no known suit", "ace of no known suit", "Limps to me")
    pot_is(page, "27")  # 1, 2, the straddle of 4, and five limps
    textbox(page, "Amount").fill("5")
    tap(page, "Raise to")
    expect(page.locator(".live-typed")).to_contain_text("below the minimum raise, which is to 8")
    textbox(page, "Amount").fill("35")
    tap(page, "Raise to")
    asks(page, "SB to act.")
    textbox(page, "Amount").fill("85")
    tap(page, "All-in for this")
    asks(page, "BB to act.")
    tap(page, "Folds to me", "Call 50", "I don't remember", "Cards of SB", "king of spades", "king of hearts")
    tap(page, "SB won")
    asks(page, "You lost 85.")
    pot_is(page, "196")


@phone_only
def test_a_slip_three_steps_ago_is_put_right_and_can_be_undone(page):
    visit(page, "enter", **BIG_BLIND, line=TO_THE_TURN)
    tap(page, "BTN bets 8", "13 pot")
    pot_is(page, "39")
    tap(page, "BTN bets 13", "Check")
    expect(page.locator(".live-mending")).to_contain_text("“BB call” does not fit here: the turn comes next")
    tap(page, "Drop that step")
    asks(page, "Your turn.")
    pot_is(page, "13")
    tap(page, "Undo", "Undo", "Undo")
    assert linked(page)["line"] == TO_THE_TURN
    tap(page, "Undo")
    asks(page, "What is the turn?")


@pytest.mark.parametrize("device", ["desktop"])
def test_check_check_can_be_pressed_quickly_and_by_keyboard(page):
    visit(page, "enter", **BIG_BLIND, line=TO_THE_TURN)
    page.get_by_role("button", name="Check", exact=True).dblclick(delay=150)
    asks(page, "What is the river?")
    expect(page.locator(".live-prompt h2")).to_be_focused()
    for key in ("Tab", "Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    asks(page, "Your turn.")
    assert linked(page)["line"][-1] == "Ks"


@phone_only
def test_keeping_twice_or_after_a_change_loses_and_doubles_nothing(page):
    news = page.locator(".live-news")
    visit(page, "enter", seats=6)
    tap(page, "Sit in UTG", "seven of clubs", "two of hearts", "Fold", "Keep")
    expect(news).to_have_text(re.compile(r"kept (on this computer|in this browser)\."))
    tap(page, "Keep")
    expect(news).to_contain_text("already")

    def change_cards(second):
        press(page.locator(".live-story").get_by_role("button", name="seven of clubs"))
        settled(page)
        tap(page, "seven of clubs", second)

    change_cards("three of hearts")
    tap(page, "Keep", "Replace it")
    expect(news).to_contain_text("in place of its earlier version")
    change_cards("four of hearts")
    tap(page, "Mark this hand", "Keep both")
    expect(page.get_by_text("2 hands kept")).to_be_visible()
    expect(page.locator(".replay").get_by_role("img", name="four of hearts").first).to_be_visible()


@phone_only
def test_the_table_stays_for_the_next_hand_and_the_next_visit(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "enter")
    textbox(page, "Blinds").fill("2/5")
    textbox(page, "Your stack").fill("lots")
    expect(textbox(page, "Your stack")).to_have_attribute("aria-invalid", "true")
    textbox(page, "Your stack").fill("900")
    settled(page)
    tap(page, "Straddle", "Sit in UTG+1", "seven of clubs", "two of hearts", "Fold")
    first = linked(page)["id"]
    tap(page, "Next hand", "Sit in CO")
    assert linked(page)["id"] != first
    table = page.locator(".live-table > summary")
    expect(table).to_contain_text("2/5 Hold'em, 9 seats, stacks of 500 to 900")
    page.goto(SAMPLE["link"])  # somebody else's table is not remembered
    expect(table).to_contain_text("1/3/6")
    tomorrow = page.context.new_page()
    tomorrow.goto("/#/enter")
    expect(tomorrow.locator(".live-table > summary")).to_contain_text("2/5 Hold'em")


@phone_only
def test_a_stored_link_and_a_stored_table_open_whole(page):
    page.goto(SAMPLE["link"])
    asks(page, "You won 105.")  # 103 from the button, 1 and the straddle of 6, less 5 in rake
    expect(page.locator("#alerts")).to_have_text("")
    with page.expect_download() as download:
        tap(page, "PHH file")
    text = download.value.path().read_text(encoding="utf-8")
    (hand,) = runout.review(text=text).hands
    assert (hand.id, hand.net, hand.currency, hand.time[:10]) == ("8688a3deed", 105, "USD", "2024-03-31")
    assert "starting_stacks = [120, 450, 300, 300, 300, 103]" in text

    page.evaluate("(text) => localStorage.setItem('runout.live-table', text)", SAMPLE["runout.live-table"])
    fresh = page.context.new_page()
    fresh.goto("/#/enter")
    expect(fresh.locator(".live-table > summary")).to_contain_text("2/5 EUR Hold'em, 8 seats, stacks of 800")


@phone_only
def test_an_omaha_hand_is_limited_to_the_pot_and_promises_no_mark(page):
    visit(page, "enter", game="omaha", seats=6, seat="UTG", cards="AsKsQdJd")
    expect(page.locator(".live-sizes button").last).to_have_text("7 pot")  # call 2, and raise by 5
    tap(page, "Fold", "Replay this hand")
    expect(page.get_by_role("heading", name="Replay")).to_be_visible()
