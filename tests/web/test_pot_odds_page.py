"""The Pot odds page, as a player walks it. The arithmetic behind each figure is in the comments."""

import re

import pytest
from calculators import column, conclusion, fold_out, shows, step
from player import REFUSED, button, check_both_themes, go_to, linked, pick, press, show_view, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])


def test_opens_on_a_flush_draw_facing_half_the_pot(page, axe):
    visit(page, "pot-odds")
    shows(page, Equity_needed="25.0%", Exact_equity="35.0%", Next_card_alone="19.1%", Rule_of_4="36%")
    shows(page, EV_of_the_call="+19.94", Verdict="Call")
    expect(step(page, "Equity")).to_contain_text("1 − 703/1081")
    # 378/1081 × (100 + 2b) = b at b = 37800/325
    show_view(page, "Other bet sizes")
    expect(page.locator(".chart")).to_contain_text("Flips at 116.31")
    expect(column(page, "Bets into a pot of 100", 4)).to_contain_text(["16.7%", "28.6%", "33.3%", "40.0%"])
    show_view(page, "Chance to hit")
    expect(column(page, "The chance to hit", 2)).to_contain_text(["16.5%", "31.5%", "45.0%", "54.1%"])
    expect(page.locator(".guide h3")).to_have_text(["How to read it", "Common mistakes", "Limits"])
    check_both_themes(page, axe)


def test_everything_follows_the_keys_and_survives_a_reload(page):
    visit(page, "pot-odds")
    textbox(page, "Pot before the bet").fill("$1,200")
    textbox(page, "Bet").fill("100%")
    press(page.get_by_role("radio", name="One card"))
    textbox(page, "Unseen cards").fill("45")
    for _ in ("as typed", "reloaded"):
        shows(page, Equity_needed="33.3%", Exact_equity="20.0%", Rule_of_2="18%", Verdict="Fold")
        shows(page, EV_of_the_call="−480.00")  # 9/45 × 3,600 − 1,200
        show_view(page, "Other bet sizes")
        expect(column(page, "Bets into a pot of 1,200", 2).first).to_have_text("300")
        page.reload()
    assert linked(page)["pot"] == ["$1,200"]


@pytest.mark.parametrize("device", ["phone"])
def test_the_verdict_stays_in_view_on_a_phone(page):
    visit(page, "pot-odds", stack="500", rake="0")
    textbox(page, "Outs").fill("4")
    expect(conclusion(page)).to_contain_text("Fold")
    expect(conclusion(page)).to_be_in_viewport(ratio=1)


@on_desktop
def test_outs_are_optional(page):
    visit(page, "pot-odds", outs="")
    shows(page, Equity_needed="25.0%")
    expect(page.get_by_role("group", name="Verdict")).to_have_count(0)


def test_implied_odds_and_rake_fold_out(page):
    visit(page, "pot-odds", outs="9", to_come="1", unseen="45")
    expect(textbox(page, "Won later on a hit")).to_be_hidden()
    expect(step(page, "Implied odds needed").locator("b")).to_have_text("50")  # 50 / 20% − 200
    press(fold_out(page, "Implied odds"))
    textbox(page, "Won later on a hit").fill("100")
    shows(page, EV_of_the_call="+10.00")  # 20% × 300 − 50
    press(fold_out(page, "Rake"))
    textbox(page, "Share of the pot").fill("10%")
    shows(page, Equity_needed="27.8%")  # 50 / 180
    page.reload()
    expect(textbox(page, "Share of the pot")).to_be_visible()


def test_one_press_brings_a_seat_s_outs_from_the_table(page):
    visit(page, "table", players=["AhQd", "AcJs"], board="As7d7c2h")
    press(page.get_by_role("link", name="Pot odds", exact=True))
    press(button(page.get_by_role("group", name="Outs from the table"), "3 outs"))
    shows(page, Exact_equity="6.8%", Rule_of_2="6%")  # three jacks in 44 cards


@on_desktop
def test_an_error_sits_beside_its_field_and_stays_text(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "pot-odds")
    textbox(page, "Bet").fill("<img src=x>")
    expect(textbox(page, "Bet")).to_have_accessible_description(re.compile("cannot read “<img src=x>”"))
    expect(page.locator("main img")).to_have_count(0)
    expect(page.locator(".answer:not([inert])")).to_have_count(0)
    textbox(page, "Bet").fill("100")
    shows(page, Equity_needed="33.3%")
    expect(textbox(page, "Bet")).to_have_accessible_description("")


def test_the_price_as_the_table_shows_it(page):
    # The big blind faces a shove of 10, with 1.5 in blinds: 9 to win 11.5.
    visit(page, "pot-odds", pot="30", bet="50%")
    press(page.get_by_role("radio", name="Total pot and to call"))
    expect(textbox(page, "Total pot")).to_have_value("45")
    expect(textbox(page, "To call")).to_have_value("15")
    textbox(page, "To call").fill("9")
    textbox(page, "Total pot").fill("11.5")
    press(page.get_by_role("radio", name="Equity"))
    textbox(page, "Your equity").fill("45%")
    shows(page, Equity_needed="43.9%", Verdict="Call")
    page.reload()
    shows(page, Equity_needed="43.9%", Verdict="Call")
    # A link from before there was this way to enter a price keeps its meaning in this tab.
    visit(page, "pot-odds", pot="100", bet="50", outs="9")
    shows(page, Equity_needed="25.0%", Exact_equity="35.0%")


@on_desktop
def test_the_table_s_unseen_cards_leave_with_its_outs_and_typed_ones_stay(page):
    visit(page, "table", players=["AhQd", "AcJs"], board="As7d7c2h")
    go_to(page, "Pot odds")
    press(button(page.get_by_role("group", name="Outs from the table"), "3 outs"))
    expect(page.get_by_role("group", name="Exact equity")).to_contain_text("3 outs in 44 cards")
    textbox(page, "Outs").fill("9")
    expect(textbox(page, "Unseen cards")).to_have_value("")
    shows(page, Exact_equity="19.6%")  # 9/46
    textbox(page, "Unseen cards").fill("40")
    textbox(page, "Outs").fill("10")
    shows(page, Exact_equity="25.0%")


@on_desktop
def test_with_implied_odds_the_headline_and_the_gauge_agree_with_the_verdict(page):
    visit(page, "pot-odds", outs="9", to_come="1", unseen="45", implied="100")
    shows(page, Needed_with_later_chips="16.7%", Equity_needed="25.0%", Verdict="Call")  # 50 / 300, 50 / 200
    expect(page.locator(".stat.large")).to_contain_text("8 outs")  # 45 / 6 = 7.5
    expect(page.locator(".gauge.good")).to_contain_text("need 16.7%")
    press(fold_out(page, "Implied odds"))
    expect(fold_out(page, "Implied odds").get_by_text("In use")).to_be_visible()


@on_desktop
def test_a_small_gain_is_not_shown_as_none(page):
    visit(page, "pot-odds", pot="0.07", bet="0.02", outs="9", to_come="1", unseen="45")
    shows(page, EV_of_the_call="+0.0020", Verdict="Call")  # 20% × 0.11 − 0.02


def test_outs_from_my_cards_in_groups_that_i_tick(page, axe):
    visit(page, "pot-odds", hand="5h4h", board="Kh7h6c", unseen="40")
    press(page.get_by_role("radio", name="My cards"))
    flush, straight = (page.get_by_role("checkbox", name=name) for name in ("Flush 9", "Straight 6"))
    shows(page, Exact_equity="54.1%")  # 1 − 32 × 31 / (47 × 46)
    press(straight)
    shows(page, Exact_equity="35.0%")
    press(page.get_by_role("radio", name="One card"))
    page.reload()
    shows(page, Exact_equity="19.1%", Verdict="Fold")  # 9/47
    expect(flush).to_be_checked()
    expect(straight).not_to_be_checked()
    check_both_themes(page, axe)
    press(page.get_by_role("radio", name="Turn and river"))
    press(button(page, "Pick the turn"))
    pick(page, "queen of spades")
    shows(page, Exact_equity="19.6%")  # 9/46, as the straight is still not counted
    expect(straight).not_to_be_checked()
    expect(page.get_by_role("radio", name="Turn and river")).to_be_hidden()


@on_desktop
def test_ticks_rest_while_they_are_of_other_cards(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "pot-odds", outs_by="cards", ticked="middle pair", unticked="flush")
    expect(page.get_by_role("group", name="Exact equity")).to_contain_text("6 outs")
    textbox(page, "Board").fill("Kh7h9x")
    expect(textbox(page, "Board")).to_have_accessible_description(re.compile("9x"))
    expect(page.locator(".my-outs")).to_have_attribute("inert", "")


@on_desktop
def test_a_made_hand_is_not_told_to_fold(page):
    visit(page, "pot-odds", outs_by="cards", hand="AhKh", board="QhJhTh", bet="100")
    expect(conclusion(page)).to_contain_text("You have the nuts")
    expect(page.get_by_role("group", name="Verdict")).to_have_count(0)


@on_desktop
def test_a_low_flush_draw_is_warned_of_a_higher_one(page):
    visit(page, "pot-odds", outs_by="cards", hand="2h3c", board="Kh7h4h")
    expect(conclusion(page)).to_contain_text("No verdict")
    expect(page.locator(".my-outs")).to_contain_text("Each: one higher card of the suit beats it")


@pytest.mark.parametrize("device", ["desktop"])
def test_my_cards_are_asked_for_and_a_call_says_that_it_counts_on_both_to_come(page):
    visit(page, "pot-odds", outs_by="cards", hand="9h8h", board="")
    expect(page.get_by_text("Pick your hand and a flop")).to_be_visible()
    shows(page, Equity_needed="25.0%")
    textbox(page, "Board").fill("Kh7h2c")
    shows(page, Verdict="Call")
    expect(conclusion(page)).to_contain_text("The next card alone gives you 19.15%")
    press(page.get_by_role("radio", name="One card"))
    shows(page, Verdict="Fold")  # 9 of 47 is under 25%
    expect(page.get_by_text("The next card alone gives you 19.15%")).to_have_count(0)
