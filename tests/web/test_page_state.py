"""An address is a page's whole state, a link hands over one situation, and nothing typed is dropped."""

import re

import pytest
from calculators import column, fold_out, shows
from histories import fixture
from player import button, cell, go_to, hand_over, linked, press, settled, textbox, visit
from playwright.sync_api import expect
from solver_spots import TOY

pytestmark = pytest.mark.parametrize("device", ["desktop"])

GAME = TOY | {"raises": "none", "accuracy": "0.002%"}
READ = {
    "hand": "9h8h",
    "villain": "AK,QQ",
    "board": "Kh7h2c3s",
    "pot": "$1,200",
    "bet": "50%",
    "stack": "5000",
    "raise_to": "3x",
    "continue_range": "AK",
    "next_bet": "75%",
    "rake": "5%",
}


def follow(page, name, title):
    press(page.get_by_role("link", name=name).first)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    settled(page)


def holds(page, fields):
    for label, text in fields.items():
        expect(textbox(page, label)).to_have_value(text)


def paste_a_hand(page):
    fold_out(page, "Paste a hand").click()
    textbox(page, "Hand history").fill(fixture("pokerstars-tournament.txt"))
    expect(column(page, "Worth after the hand", 2)).to_have_text(["900", "510", "2,010", "5,000"])


def test_an_address_means_the_same_whatever_the_tab_held(page):
    visit(page, "spot", **READ)
    page.goto("/#/spot?hand=AsAh&villain=KK&board=2c7d9hJs&pot=100&bet=50&v=2")
    shows(page, Call_50="+140.91")  # 42/44 × 200 − 50
    holds(page, {"Effective stack": "", "Continuing range": ""})
    second = page.context.new_page()
    second.goto(page.url)
    settled(second)
    assert linked(second) == linked(page)


def test_payouts_typed_as_the_example_s_outlast_a_pasted_hand_and_a_link(page):
    page.goto("/#/push-fold")
    textbox(page, "Payouts").fill("50, 30, 20")
    page.reload()
    paste_a_hand(page)
    holds(page, {"Payouts": "50, 30, 20"})
    expect(page.get_by_text("in prize money", exact=True)).to_be_visible()
    hand_over(page, "push-fold", seats=[{"stack": 7}] * 4, blinds="0.5/1")
    expect(page.locator("#unlinked")).to_have_text("Not in the link, so kept from before: Payouts.")


def test_a_pasted_cash_hand_counts_chips_and_the_payouts_wait_for_a_tournament_hand(page):
    page.goto("/#/push-fold")
    textbox(page, "Payouts").fill("65, 35")
    fold_out(page, "Paste a hand").click()
    textbox(page, "Hand history").fill(fixture("pokerstars.txt"))
    holds(page, {"Payouts": ""})
    expect(page.get_by_role("button", name="Use my prizes anyway")).to_be_visible()
    page.reload()
    paste_a_hand(page)
    holds(page, {"Payouts": "65, 35"})


def test_a_pasted_hand_outlasts_leaving_before_it_is_read(page):
    page.goto("/#/push-fold")
    fold_out(page, "Paste a hand").click()
    paste_and_leave = """(box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      location.hash = "#/glossary";
    }"""
    page.route("**/push-fold-hand", lambda route: None, times=1)
    textbox(page, "Hand history").evaluate(paste_and_leave, fixture("pokerstars-tournament.txt"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Glossary")
    page.go_back()
    holds(page, {"Blinds": "50/100", "Payouts": ""})


def test_an_untouched_example_lends_nothing_to_a_link(page):
    page.goto("/#/push-fold")
    settled(page)
    page.reload()
    go_to(page, "Table")
    hand_over(page, "push-fold", seats=[{"stack": 7}] * 4, blinds="0.5/1")
    holds(page, {"Payouts": "", "Big-blind ante": ""})
    expect(page.locator("#replaced")).to_have_text("")


def test_chips_typed_as_a_matchup_s_outlast_another_matchup(page):
    page.goto("/#/solver")
    press(button(page, "Edit the spot"))
    press(button(page, "BB calls SB"))
    holds(page, {"Pot": "6"})
    textbox(page, "Pot").fill("6")
    press(button(page, "BTN calls CO"))
    holds(page, {"Out of position (OOP)": "co-open", "Pot": "6", "Effective stack": "97"})


@pytest.mark.parametrize(
    ("there", "title", "back"),
    [
        ("Open in Ranges", "Ranges", "Play against it in Spot"),
        ("Open on the table", "Table", "Decide in Spot"),
    ],
)
def test_a_spot_comes_back_whole_even_in_another_tab(page, there, title, back):
    visit(page, "spot", **READ)
    before = linked(page)
    follow(page, there, title)
    second = page.context.new_page()
    second.goto(page.url)
    textbox(second, "Board").fill("Kh7h2c4s")
    settled(second)
    follow(second, back, "Spot")
    assert linked(second) == before | {"board": ["Kh7h2c4s"]}
    expect(second.locator("#unlinked")).to_have_text("")


def test_a_solve_comes_back_from_ranges_with_its_seats_and_sizes(page):
    visit(page, "solver", **GAME)
    follow(page, "IP's range here", "Ranges")
    textbox(page, "Range text").fill("KK,JJ")
    settled(page)
    follow(page, "Open in the Solver", "Solver")
    press(button(page, "Edit the spot"))
    holds(page, {"In position (IP)": "KK,JJ", "Pot": "100", "Bets": TOY["bets"], "Raises": "none"})
    expect(page.locator("#unlinked")).to_have_text("")


def test_a_raise_faced_opens_in_the_solver_from_the_start_of_its_street(page):
    price = {"price_by": "total", "total_pot": "180", "to_call": "40", "posted": "20"}
    visit(page, "spot", hand="9h8h", villain="AK", board="Kh7h2c3s4d", raise_to="", **price)
    follow(page, "Open in the Solver", "Solver")
    holds(page, {"Pot": "100", "Effective stack": "320", "Action so far": "bet 20, raise 60"})
    holds(page, {"In position (IP)": "AK"})


def test_a_stand_in_is_named_until_it_is_entered(page):
    hand_over(page, "solver", seats=[{"range": "AA,33"}, {}], board=TOY["board"], pot=100, stack=100)
    page.reload()
    expect(page.locator("#unlinked")).to_have_text("Not in the link, so only an example: In position (IP).")
    expect(page.locator(".solve-status")).to_contain_text("Solved for an example")
    textbox(page, "In position (IP)").fill(textbox(page, "In position (IP)").input_value())
    expect(page.locator("#unlinked")).to_have_text("")
    expect(page.locator(".solve-status")).not_to_contain_text("example")


def test_a_stand_in_does_not_come_back_from_ranges_as_the_player_s_own(page):
    hand_over(page, "solver", seats=[{"range": "AA,33"}, {}], board=TOY["board"], pot=100)
    follow(page, "OOP's range here", "Ranges")
    follow(page, "Open in the Solver", "Solver")
    expect(page.locator("#unlinked")).to_contain_text("only an example: In position (IP), Effective stack.")
    expect(page.locator(".solve-status")).to_contain_text("Solved for an example")
    expect(page.get_by_role("link", name="IP's range here", exact=True)).to_have_count(0)


def test_what_a_link_replaces_can_be_brought_back(page):
    visit(page, "ranges", range="22-55")
    visit(page, "spot", **READ)
    follow(page, "Open in Ranges", "Ranges")
    holds(page, {"Range text": "AK,QQ"})
    press(page.get_by_role("link", name="Bring that back"))
    holds(page, {"Range text": "22-55"})
    page.go_back()
    page.go_back()
    holds(page, {"Pot before the bet": "$1,200"})


def test_a_tournament_opens_short_stacked_with_its_bounties_and_comes_back(page):
    visit(page, "tournament", payouts="$50, $30, $20", bounties="20", progressive="yes", hand="7s7d")
    follow(page, "Open in Push or fold", "Push or fold")
    holds(page, {"Blinds": "100/200", "Stack 1": "5000", "Bounty 1": "20", "Bounty 4": "20"})
    expect(page.get_by_role("radio", name="Progressive")).to_be_checked()
    press(button(page, "Lock and edit"))
    settled(page)
    follow(page, "Open in Tournament", "Tournament")
    assert [linked(page)[key] for key in ("hand", "bounties")] == [["7s7d"], ["20; 20; 20; 20"]]
    follow(page, "Open in Push or fold", "Push or fold")
    expect(button(page, "Unlock CO first in")).to_be_visible()


def test_blinds_that_were_never_seen_follow_the_stacks_and_typed_ones_stay(page):
    page.goto("/#/tournament")
    textbox(page, "Stacks").fill("500k, 300k, 150k, 50k")
    settled(page)
    follow(page, "Open in Push or fold", "Push or fold")
    holds(page, {"Blinds": "10000/20000"})
    page.go_back()
    press(page.get_by_role("radio", name="Call an all-in"))
    textbox(page, "Blinds").fill("4k/8k")
    press(page.get_by_role("radio", name="Prizes and deals"))
    settled(page)
    follow(page, "Open in Push or fold", "Push or fold")
    holds(page, {"Blinds": "4k/8k"})


def test_the_blinds_move_with_the_player(page):
    page.goto("/#/tournament")
    press(page.get_by_role("radio", name="Call an all-in"))
    textbox(page, "You are player").fill("4")
    # From 500, the big blind leaves 300. A win adds the villain's 500 and the third seat's small blind.
    expect(column(page, "Endings", 3)).to_have_text(["300", "1,100", "550", "0"])


def test_a_lock_stays_on_show_while_it_is_edited_and_waits_for_its_seat(page):
    visit(page, "push-fold", stacks=["10"] * 4, payouts="", big_blind_ante="")
    press(button(page.get_by_role("group", name="Seats"), re.compile("^BB")))
    heading = page.get_by_role("heading", name=re.compile(r"^BB vs \w+:"))
    name = heading.inner_text().partition(":")[0]
    press(button(page, "Lock and edit"))
    for hands, share in ("AA", "0.5%"), ("random", "100.0%"):
        textbox(page, name).fill(hands)
        expect(heading).to_contain_text(f"{name}: {share}")

    visit(page, "push-fold", locked=["BB vs CO", "BB vs SB"], locked_to=["AA", "KK"], seat="4", against="1")
    press(button(page, "Remove first"))
    expect(column(page, "Worth after the hand", 2)).to_have_text(["15", "8", "5"])
    expect(page.get_by_text("no “BB vs CO”, so that lock is not in use")).to_be_visible()
    expect(page.get_by_text("Unlocked, BB would gain")).to_be_visible()
    press(button(page, "Add seat"))
    settled(page)
    expect(page.get_by_text("is not in use")).to_have_count(0)
    holds(page, {"BB vs CO": "AA"})


def test_a_solver_s_lock_follows_the_pot_and_waits_for_its_size(page):
    lock = {"lock_lines": "bet 100", "lock_rules": "never", "lock_actions": "call", "lock_hands": ""}
    visit(page, "solver", **GAME, **lock)
    shows(page, OOP_EV="100")  # never called, so every hand takes the pot
    press(button(page, "Edit the spot"))
    textbox(page, "Pot").fill("60")
    press(page.get_by_role("button", name="Solve", exact=True))
    expect(page.get_by_text("After bet 60: never call")).to_be_visible()
    shows(page, OOP_EV="60")
    press(button(page, "Edit the spot"))
    textbox(page, "Bets").fill("25%")
    expect(page.get_by_text("Not in use in this spot")).to_be_visible()
    press(page.get_by_role("button", name="Solve", exact=True))
    expect(page.locator(".solve-status")).to_contain_text("Solved")
    press(button(page, "Edit the spot"))
    textbox(page, "Bets").fill(TOY["bets"])
    expect(page.get_by_text("Not in use in this spot")).to_have_count(0)


def test_a_next_bet_waits_while_the_board_is_on_the_river(page):
    visit(page, "spot", hand="9h8h", villain="AsKd", board="Kh7h2c3s", raise_to="", next_bet="75%")
    textbox(page, "Board").fill("Kh7h2c3s4h")
    shows(page, Call_50="+150.00")  # the flush takes the pot and the bet
    holds(page, {"Next bet": "75%"})


@pytest.mark.parametrize("name", ["ranges", "spot"])
def test_a_painted_cell_stays_if_you_leave_before_its_answer(page, name):
    visit(page, name, **{"range" if name == "ranges" else "villain": "QQ"})
    if name == "spot":
        press(button(page, "Edit range for Villain"))
    expect(page.locator(".range-total")).to_contain_text("6 combos")
    page.route("**/api/range", lambda route: None)
    press(cell(page, "JJ"))
    if name == "spot":
        press(button(page, "Done"))
    go_to(page, "Pot odds")
    page.unroute_all(behavior="ignoreErrors")
    page.go_back()
    page.reload()
    expect(page.get_by_text("12 combos").first).to_be_visible()


def test_a_stroke_is_one_step_for_back(page):
    visit(page, "ranges", range="QQ")
    press(cell(page, "JJ"))
    holds(page, {"Range text": "QQ-JJ"})
    page.go_back()
    holds(page, {"Range text": "QQ"})


@pytest.mark.parametrize("situation", ["[]", "{", '{"seats":5}', '{"seats":[null]}', '{"board":{}}'])
def test_a_link_with_no_situation_in_it_says_so(page, situation):
    page.goto(f"/#/spot?situation={situation}&v=2")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    holds(page, {"Your hand": "9h8h"})
