"""The Spot page, as a player walks it. The example's figures are those that the library's tests prove."""

import re

import pytest
from calculators import fold_out, shows
from player import REFUSED, button, check_both_themes, linked, pick, press, settled, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
DRAW = {"hand": "9h8h", "villain": "AsKd", "board": "Kh7h2c3s", "continue_range": ""}  # 9 hearts in 44


def best(page):
    return page.locator(".choice", has_text="Best").get_by_role("heading")


def test_opens_on_a_draw_that_should_raise(page, axe):
    visit(page, "spot")
    shows(page, Fold="0.00", Call_50="+20.82", Raise_to_300="+28.98")
    shows(page, Your_equity="35.4%", Equity_needed="25.0%", Rule_of_4="36%")
    expect(best(page)).to_have_text("Raise to 300")
    expect(page.get_by_role("group", name="Raise to 300")).to_contain_text("Villain folds40.7%")
    expect(page.get_by_text("1 dirty out").locator("..").get_by_role("img")).to_have_accessible_name(
        "two of hearts"
    )
    expect(page.locator(".chart")).to_have_count(2)
    check_both_themes(page, axe)


def test_rake_and_a_later_bet_fold_out(page):
    visit(page, "spot")
    press(fold_out(page, "A later bet"))
    textbox(page, "Next bet").fill("75%")
    shows(page, Call_50="+6.42")
    expect(page.get_by_text("Call the next bet of 150")).to_be_visible()
    textbox(page, "Next bet").fill("")
    press(fold_out(page, "Rake"))
    textbox(page, "Share of the pot").fill("5%")
    textbox(page, "Cap").fill("15")
    shows(page, Call_50="+17.28", Raise_to_300="+21.78")


def test_several_sizes_against_a_fold_frequency(page):
    visit(page, "spot", **DRAW)
    textbox(page, "Raise or bet to").fill("150, 300")
    press(page.get_by_role("radio", name="Folds this often"))
    textbox(page, "Fold frequency").fill("50%")
    # Half of 150, and half of 9/44 × 400 − 150 or of 9/44 × 700 − 300.
    shows(page, Raise_to_150="+40.91", Raise_to_300="−3.41", Call_50="−9.09")
    expect(best(page)).to_have_text("Raise to 150")
    expect(page.locator(".choice")).to_have_count(4)


@on_desktop
def test_with_no_bet_to_face_the_choice_is_check_or_bet(page):
    visit(page, "spot", **DRAW, bet="", raise_to="44")
    shows(page, Check="+20.45", Bet_44="−5.55")  # 9/44 × 100, and 9/44 × 188 − 44
    press(button(page, "Pick the river"))
    pick(page, "four of hearts")
    shows(page, Check="+100.00", Bet_44="+144.00")


@on_desktop
def test_an_illegal_raise_is_refused_beside_its_field(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "spot", raise_to="400")
    expect(textbox(page, "Raise or bet to")).to_have_accessible_description(re.compile("stack"))


@on_desktop
@pytest.mark.parametrize(
    ("link", "carried"),
    [
        ("Open on the table", {"players": ["9h8h", "KK+"]}),
        ("Study the range", {"range": ["KK+"], "against": ["9h8h"]}),
        ("Call it in a tournament", {"hand": ["9h8h"], "villain": ["KK+"], "view": ["call"]}),
    ],
)
def test_the_cards_move_to_other_pages(page, link, carried):
    visit(page, "spot", villain="KK+")
    page.get_by_role("link", name=link).click()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Spot")
    settled(page)
    assert linked(page).items() >= {**carried, "board": ["Kh7h2c"]}.items()
    expect(page.locator("#alerts")).to_have_text("")
