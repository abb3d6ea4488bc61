"""The Tournament page's two questions, as a player walks them."""

import re

import pytest
from calculators import column, conclusion, shows
from player import REFUSED, button, check_both_themes, linked, press, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])


def test_prize_equity_beside_a_chip_chop(page, axe):
    visit(page, "tournament")
    expect(column(page, "Prize equity", 3)).to_have_text(["37.78", "31.29", "22.56", "8.37"])
    expect(column(page, "Finishing places", 2)).to_have_text(["50.0%", "30.0%", "15.0%", "5.0%"])
    check_both_themes(page, axe)
    textbox(page, "Stacks").fill("3,000\n1,000")
    textbox(page, "Payouts").fill("$60\n$40")
    expect(column(page, "Prize equity", 3)).to_have_text(["55.00", "45.00"])  # 40 each, and 20 by chips
    press(page.get_by_role("link", name="Open in Push or fold"))
    expect(column(page, "Worth after the hand", 2)).to_have_text(["3,000", "1,000"])
    expect(textbox(page, "Payouts")).to_have_value("$60\n$40")
    expect(page.get_by_text("Not in the link")).to_contain_text("Blinds")


def test_a_call_that_wins_chips_can_lose_money(page, axe):
    visit(page, "tournament")
    press(page.get_by_role("radio", name="Call an all-in"))
    shows(page, Bubble_factor=re.compile(r"\d"))
    check_both_themes(page, axe)

    # Three equal stacks and two seats: a call risks 33.33 to win 16.67.
    bubble = {"stacks": "100,100,100", "payouts": "50,50", "posted": "0,0,0"}
    # The queens lose to nine spades, three aces and three kings, and so win 29 of 44.
    visit(page, "tournament", view="call", **bubble, hand="QhQd", villain="AsKs", board="2s7sJd3c")
    shows(page, Equity_needed="66.7%", Bubble_factor="2.00")
    shows(page, EV_in_chips="+31.82", EV_in_prize_money="−0.38")  # 29/44 × 200 − 100; 29/44 × 50 − 33.33
    expect(conclusion(page)).to_contain_text("Fold")


@on_desktop
def test_blinds_and_a_big_blind_ante_count_in_place_of_what_was_posted_and_both_are_kept(page):
    visit(page, "tournament", view="call", stacks="5000, 1000, 1500, 2500", posted="0, 50, 0, 0", dead="2c")
    textbox(page, "Blinds").fill("100/200")
    textbox(page, "Big-blind ante").fill("200")
    expect(column(page, "Endings", 3)).to_have_text(["600", "1,800", "900", "0"])
    expect(textbox(page, "Posted from each stack")).to_have_value("0, 50, 0, 0")
    expect(page.get_by_text("What each stack posted is not in use.")).to_be_visible()
    textbox(page, "Posted from each stack").fill("0, 300, 0, 0")
    page.reload()
    expect(column(page, "Endings", 3).first).to_have_text("500")  # 1,000 less the ante and the post
    expect(textbox(page, "Blinds")).to_have_value("100/200")
    page.get_by_role("button", name="Use the blinds").click()
    expect(column(page, "Endings", 3).first).to_have_text("600")
    page.get_by_role("link", name="Open on the table").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Table")
    assert linked(page)["dead"] == ["2c"]


def test_a_range_is_shown_which_hands_call(page, axe):
    visit(page, "tournament", view="call", hand="AA,72o,32o")
    expect(conclusion(page)).to_contain_text("Call with AA,")
    expect(page.get_by_role("cell", name="AA, EV +")).to_be_visible()
    expect(page.get_by_role("cell", name="72o, EV −")).to_be_visible()
    check_both_themes(page, axe)

    visit(page, "tournament", view="call", hand="72o", bounties="1")  # one verdict holds for the whole class
    expect(page.get_by_role("group", name="EV in prize money")).to_contain_text("Fold")
    expect(page.get_by_text("Call: no hand")).to_be_visible()
    assert page.get_by_role("group", name="Endings").evaluate("(box) => box.scrollWidth <= box.clientWidth")


@on_desktop
def test_bounties_are_shared_by_chips(page):
    field = {"stacks": "30, 10", "payouts": "60, 40", "players_left": "10", "average_stack": "20"}
    visit(page, "tournament", **field, bounties="4; 8")
    expect(column(page, "Prize equity", 4)).to_have_text(["9.00", "3.00"])
    textbox(page, "Average at other tables").fill("11")
    expect(column(page, "Prize equity", 4)).to_have_text(["15.00", "5.00"])


@on_desktop
def test_a_large_field_by_name_and_average(page):
    visit(page, "tournament", stacks="100, 100", players_left="12", average_stack="100")
    button(page, "satellite 3").click()
    expect(page.get_by_role("heading", name="12 players left")).to_be_visible()
    expect(column(page, "Finishing places", 2)).to_have_text(["8.3%"] * 2)
    expect(column(page, "Prize equity", 3)).to_have_text(["8.33"] * 2)


@on_desktop
def test_stacks_with_thousands_separators_are_not_misread(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "tournament", stacks="5,000,3,000")
    expect(textbox(page, "Stacks")).to_have_accessible_description(re.compile("cannot tell where", re.I))


@on_desktop
def test_a_large_field_says_that_it_is_sampled_and_cut_short(page):
    visit(
        page,
        "tournament",
        stacks=" ".join(map(str, range(1000, 1150))),
        payouts="; ".join(sorted("987654321" * 3, reverse=True)),
    )
    expect(page.get_by_text("sampled, ± one standard error")).to_be_visible()
    expect(column(page, "Prize equity", 3)).to_have_count(100)
    expect(page.get_by_text("the first 100 players")).to_be_visible()


@pytest.mark.parametrize("device", ["desktop"])
def test_a_deal_can_leave_money_to_play_for(page):
    visit(page, "tournament", stacks="300, 100", payouts="600, 400")
    textbox(page, "Left to play for").fill("100")
    expect(page.get_by_role("group", name="The deal")).to_contain_text("475.00")  # 550 less 75% of 100
