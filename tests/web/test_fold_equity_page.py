"""The Fold equity page, as a player walks it."""

import pytest
from calculators import conclusion, fold_out, shows, step
from player import button, check_both_themes, press, textbox, visit
from playwright.sync_api import expect

# bet / (pot + bet)
BREAK_EVEN = {
    "25 into 100": "20.0%",
    "50 into 100": "33.3%",
    "100 into 100": "50.0%",
    "200 into 100": "66.7%",
    "10 into 200": "4.8%",
    "350 into 500": "41.2%",
    "10 into 1.5": "87.0%",
    "20 into 200": "9.1%",
    "150 into 150": "50.0%",
    "80 into 40": "66.7%",
}


def test_opens_on_half_the_pot(page, axe):
    visit(page, "fold-equity")
    shows(page, Folds_needed="33.3%", Minimum_defence="66.7%")
    expect(step(page, "Break-even fold frequency")).to_contain_text("50 / (100 + 50)")
    expect(conclusion(page)).to_contain_text("33.3% of the time")
    expect(button(page, "Half pot")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".guide h3")).to_have_text(["How to read it", "Common mistakes", "Limits"])
    check_both_themes(page, axe)


def test_each_example_is_one_press_and_back_undoes_it(page):
    visit(page, "fold-equity")
    for name, folds in BREAK_EVEN.items():
        press(button(page, f" {name}").filter(has=page.get_by_text(name, exact=True)))
        shows(page, Folds_needed=folds)
    page.go_back()
    expect(textbox(page, "Bet")).to_have_value("150")
    shows(page, Folds_needed="50.0%")


def test_a_semi_bluff_needs_fewer_folds(page):
    visit(page, "fold-equity", bet="100")
    press(fold_out(page, "Semi-bluff"))
    textbox(page, "Equity when called").fill("20%")
    shows(page, Folds_needed="28.6%", EV_when_called="−40.00")  # 20% × 300 − 100, and 40 / 140
    expect(page.locator(".chart")).to_contain_text("Breaks even at 28.6%")
    textbox(page, "How often they fold").fill("50%")
    shows(page, Fold_equity="50", EV_of_the_bet="+30.00")


@pytest.mark.parametrize("device", ["desktop"])
def test_a_raise_against_two_opponents(page):
    visit(page, "fold-equity", bet="150", facing="50", opponents="2")
    shows(page, Folds_needed="50.0%")  # 150 to win 150
    expect(page.get_by_role("group", name="Folds needed")).to_contain_text("70.7% from each")
