"""Omaha, hi-lo and two boards on the pages, at phone width."""

import pytest
from game_histories import HOLDEM, OMAHA
from player import button, equities, fits_the_screen, linked, press, seat, settled, show_view, textbox, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("device", ["phone"])
# Of 40 cards, nine scoop for the first hand, and twelve give it the low alone.
HI_LO = {"players": ["Ah3hAc3c", "KsKdQcQd"], "game": "omaha-hi-lo", "board": "Kh7h2c9d"}


def test_the_table_plays_hi_lo_and_a_second_board(page):
    visit(page, "table", **HI_LO)
    expect(equities(page)).to_have_text(["37.5%", "62.5%"])
    expect(seat(page, 1).locator(".scoop dd")).to_have_text("22.5%")
    textbox(page, "Player 2").fill("KK")
    expect(seat(page, 2)).to_contain_text("6,961 combos")
    expect(seat(page, 2)).to_contain_text("Such as")
    page.get_by_role("radiogroup", name="Boards").get_by_role("radio", name="Two").check()
    textbox(page, "Second board").fill("Js8s4d5dTc")
    expect(page.get_by_role("group", name="First board")).to_be_visible()
    settled(page)
    assert fits_the_screen(page)
    page.get_by_role("combobox", name="Game").select_option("short-deck")
    press(button(page, "Deal at random"))
    expect(textbox(page, "Player 1")).not_to_have_value("")
    assert linked(page)["game"] == ["short-deck"]


@pytest.mark.parametrize(("game", "most"), [("short-deck", 15), ("omaha6", 7)])
def test_the_table_seats_as_many_as_the_deck_allows(page, game, most):
    deck = [rank + suit for suit in "cdhs" for rank in ("6789TJQKA" if most == 15 else "23456789TJQKA")]
    size = 2 if most == 15 else 6
    hands = ["".join(deck[at * size : (at + 1) * size]) for at in range(most - 1)]
    visit(page, "table", players=hands, game=game, board="".join(deck[-3:]))
    press(button(page, "Add player"))
    expect(seat(page, most)).to_contain_text("%")
    expect(button(page, "Add player")).to_be_disabled()
    settled(page)
    assert fits_the_screen(page)


def test_side_pots_are_paid_by_halves(page):
    state = {"game": "omaha-hi-lo", "board": "Kh7h2c9d4s", "stacks": "50, 50"}
    visit(page, "side-pots", players=HI_LO["players"], **state)
    expect(page.get_by_role("row", name="low")).to_contain_text("Player 1")
    assert fits_the_screen(page)


def test_pot_odds_counts_an_omaha_wrap(page):
    visit(page, "pot-odds", game="omaha", outs_by="cards", hand="QsJdTh2c", board="9c8d3h")
    expect(page.locator("#page")).to_contain_text("13 outs in 45 cards")
    expect(page.locator("#page")).to_contain_text("Pot-limit raise")


def test_the_review_keeps_games_apart(page):
    visit(page, "review", text=HOLDEM + OMAHA)
    expect(page.get_by_role("heading", name="Results for Ann", exact=True)).to_be_visible()
    page.get_by_role("combobox", name="Game").select_option("omaha")
    expect(page.get_by_role("heading", name="Omaha results for Ann")).to_be_visible()
    show_view(page, "What to fix")
    expect(page.get_by_role("heading", name="Nothing here can be marked")).to_be_visible()
    assert fits_the_screen(page)


def test_an_omaha_drill_opens_on_the_table(page):
    visit(page, "practice", kind="omaha-ahead", level="3", seed="1", mix="no")
    press(button(page, "Tie"))
    expect(page.locator("#page")).to_contain_text("exactly two of its own cards")
    assert fits_the_screen(page)
    press(page.get_by_role("link", name="Open on the table"))
    expect(page.get_by_role("combobox", name="Game")).to_have_value("omaha")
