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
    expect(page.locator(".gauge")).to_have_count(0)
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
    expect(best(page)).to_have_count(0)  # one frequency cannot rank two sizes
    textbox(page, "Fold frequency").fill("50%, 60%")
    shows(page, Raise_to_300="+27.27")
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
def test_a_raise_above_the_stack_leaves_the_call_and_the_fold(page):
    visit(page, "spot", raise_to="400")
    shows(page, Fold="0.00", Call_50="+20.82")
    expect(page.locator(".choice")).to_have_count(2)
    expect(page.locator(".messages")).to_contain_text("400 is above the stack")


@on_desktop
def test_a_comma_that_could_be_a_decimal_point_is_never_two_sizes(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "spot", **DRAW, pot="6,5", bet="", raise_to="4,5")
    expect(textbox(page, "Raise or bet to")).to_have_accessible_description(re.compile(r"4\.5"))


@on_desktop
def test_a_continuing_range_stays_whatever_its_text(page):
    visit(page, "spot")
    continuing = textbox(page, "Continuing range")
    as_the_example = continuing.input_value()
    for board in "Kh7h2c3s", "Kh7h2c3s4d":
        textbox(page, "Board").fill(board)
        settled(page)
        expect(continuing).to_have_value(as_the_example)
        continuing.fill("KK")
        continuing.fill(as_the_example)
    continuing.fill("KK")
    textbox(page, "Villain").fill("AA")
    expect(continuing).to_have_value("KK")
    expect(page.locator(".messages .callout")).to_be_visible()
    expect(best(page)).to_have_count(0)


def test_a_range_for_each_size_in_words(page, allow_console, axe):
    allow_console.append(REFUSED)
    # Nine hearts beat the top pair, and seven of them the set.
    visit(page, "spot", **DRAW | {"villain": "7s7d,AsKd", "continue_range": "set"}, raise_to="150, 300")
    expect(page.locator(".choice", has_text="Raise").get_by_text("Best")).to_have_count(0)
    press(page.get_by_role("radio", name="A range for each size"))
    expect(textbox(page, "Size 2")).to_have_value("300")
    textbox(page, "Continuing range for size 1").fill("top pair+")
    # 16/88 × 400 − 150; half of 150, and half of 7/44 × 700 − 300.
    shows(page, Raise_to_150="−77.27", Raise_to_300="−19.32")
    press(button(page, "Add a size"))
    textbox(page, "Size 1").fill("")
    textbox(page, "Continuing range for size 2").fill("AKx")
    expect(textbox(page, "Continuing range for size 2")).to_have_accessible_description(re.compile("AKx"))
    textbox(page, "Continuing range for size 2").fill("set")
    page.reload()
    shows(page, Raise_to_300="−19.32")
    expect(page.locator(".choice")).to_have_count(3)
    axe()


@on_desktop
def test_filter_words_are_not_looked_up_as_a_range_until_they_are_painted(page, allow_console):
    refused = []
    page.on("console", lambda line: REFUSED in line.text and refused.append(line.text))
    visit(page, "spot", **DRAW | {"villain": "7s7d,AsKd", "continue_range": "set"})
    shows(page, Raise_to_300="−19.32")  # half of 150, and half of 7/44 × 700 − 300
    assert refused == []
    allow_console.append(REFUSED)
    press(button(page, "Edit range for Continuing range"))
    expect(textbox(page, "Range text")).to_have_value("7s7d")


@on_desktop
def test_the_chips_go_to_the_table_and_come_back(page):
    visit(page, "spot", **DRAW, pot="100", bet="50", stack="120", raise_to="")
    page.get_by_role("link", name="Open on the table").click()
    expect(page.get_by_role("group", name="Side pots")).to_contain_text("−50.45")  # 9/44 × 340 − 120
    textbox(page, "Stack 1").fill("1,200")
    settled(page)
    page.get_by_role("link", name="Decide in Spot").click()
    shows(page, Call_120="−50.45")
    expect(page.locator("#unlinked")).to_have_text("")


@on_desktop
def test_a_class_of_hands_in_the_big_blind(page):
    visit(page, "ranges", range="K9s", against="K9s", board="")
    page.get_by_role("link", name="in Spot").click()
    expect(textbox(page, "Your hand")).to_have_value("K9s")
    visit(page, "table", players=["K9s", "K9s"], board="")
    page.get_by_role("link", name="Decide in Spot").click()
    textbox(page, "Pot before the bet").fill("1.5")
    textbox(page, "Bet you face").fill("10")
    expect(page.get_by_role("group", name="Call 10")).to_be_visible()
    press(page.get_by_role("radio", name="Total pot and to call"))
    textbox(page, "To call").fill("9")
    shows(page, Your_equity="50.0%", Equity_needed="43.9%", Call_9="+1.25")  # half of 20.5, less 9


@on_desktop
def test_nobody_checks_before_the_flop_but_the_big_blind(page):
    visit(page, "spot", hand="7s2d", board="", bet="", continue_range="")
    expect(page.locator(".choice h3")).to_have_text(["Fold", re.compile("300")])
    press(page.get_by_role("radio", name="Check the big blind"))
    expect(page.locator(".choice h3")).to_have_text(["Check", re.compile("300")])


@on_desktop
def test_a_check_says_how_often_it_is_beaten(page):
    visit(page, "spot", **DRAW, bet="", raise_to="")
    expect(page.get_by_role("group", name="Check")).to_contain_text("Beaten at showdown79.5%")  # 35/44
    expect(page.locator("#page")).not_to_contain_text("Largest bet")


@on_desktop
@pytest.mark.parametrize(
    ("link", "carried"),
    [
        ("Open on the table", {"players": ["9h8h", "KK+"]}),
        ("Open in Ranges", {"range": ["KK+"], "against": ["9h8h"]}),
        ("Call it in a tournament", {"hand": ["9h8h"], "villain": ["KK+"], "view": ["call"]}),
    ],
)
def test_the_cards_move_to_other_pages(page, link, carried):
    visit(page, "spot", villain="KK+", dead="4d")
    expect(fold_out(page, "Dead cards")).to_contain_text("In use")
    page.get_by_role("link", name=link).click()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Spot")
    settled(page)
    assert linked(page).items() >= {**carried, "board": ["Kh7h2c"], "dead": ["4d"]}.items()
    expect(page.locator("#alerts")).to_have_text("")


@on_desktop
def test_a_link_with_no_hand_asks_for_one_and_brings_nothing_old(page):
    visit(page, "spot", rake="10%", raise_to="200")
    visit(page, "bankroll")
    visit(page, "spot", villain="AsKd", board="Kh7h2c3s", fresh="1")
    expect(page.get_by_text("Pick your hand to weigh")).to_be_visible()
    textbox(page, "Your hand").fill("9h8h")
    shows(page, Call_50="−9.09")  # 9/44 × 200 − 50
    expect(page.locator(".choice")).to_have_count(2)
    expect(page.get_by_text("Not in the link")).to_contain_text("Pot before the bet, Bet you face")


@on_desktop
def test_a_version_1_link_with_a_total_pot_and_rows_of_sizes(page):
    page.goto(
        "/#/spot?hand=9h8h&villain=AsKd&board=Kh7h2c3s&price_by=total&total_pot=180&to_call=40&posted=20"
        "&stack=&folds_by=ranges&sizes=160&sizes=&ranges=AK&ranges=&can_check=no&v=1"
    )
    shows(page, Call_40="+5.00", Raise_to_160="−54.09")  # 9/44 × 220 − 40, and 9/44 × 420 − 140


@on_desktop
def test_a_call_before_the_flop_says_how_much_equity_to_keep(page):
    visit(page, "spot", hand="K9s", villain="K9s", board="", pot="2", bet="1", stack="29", raise_to="")
    shows(page, Equity_needed="25.0%", Equity_to_keep="50%")  # of the half that it has
    expect(best(page)).to_have_count(0)


@on_desktop
def test_a_next_bet_does_not_block_the_river(page):
    visit(page, "spot", **DRAW, next_bet="75%", raise_to="")
    press(button(page, "Pick the river"))
    pick(page, "four of hearts")
    shows(page, Call_50="+150.00")
