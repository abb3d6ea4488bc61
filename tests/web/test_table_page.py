"""The Table page, as a player walks it. Figures are published ones, or counted in the comments."""

import re

import pytest
from player import (
    REFUSED,
    button,
    cell,
    check_both_themes,
    equities,
    fits_the_screen,
    linked,
    pick,
    press,
    seat,
    settled,
    textbox,
    visit,
)
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
ACES_AND_KINGS = {"players": ["AsAh", "KsKh"], "board": "2c7d9hJs"}  # two kings in 44 cards


def test_opens_on_a_worked_example(page, axe):
    page.goto("/")
    expect(page.locator("#accuracy")).to_have_text("exact, 903 outcomes")  # two of 43 cards
    expect(seat(page, 1)).to_contain_text("Leader")
    expect(page.get_by_role("group", name="Legend")).to_contain_text("Leader: highest equity")
    check_both_themes(page, axe)


def test_pick_hands_and_a_board_card_by_card(page, axe):
    visit(page, "table", players=["", ""], board="")
    expect(equities(page)).to_have_text(["50.0%", "50.0%"])
    dialog = page.get_by_role("dialog")

    press(button(page, "Pick cards for Player 1"))
    expect(dialog.get_by_role("group", name="Deck").get_by_role("button")).to_have_count(52)
    pick(page, "ace of spades")
    expect(dialog).to_contain_text("1 card to pick")
    pick(page, "king of spades")
    expect(dialog).to_have_count(0)

    press(button(page, "Pick cards for Player 2"))
    expect(dialog.locator("button:disabled")).to_have_count(2)
    expect(button(dialog, "ace of spades")).to_be_disabled()
    expect(dialog.get_by_role("group", name="In play")).to_contain_text("Player 1 A")
    pick(page, "queen of hearts")
    check_both_themes(page, axe)
    pick(page, "queen of diamonds")
    expect(equities(page)).to_have_text(["46.2%", "53.8%"])
    expect(page.locator("#accuracy")).to_have_text("exact, 1,712,304 outcomes")

    press(button(page, "Pick the turn"))
    expect(dialog).to_contain_text("Pick the flop and turn")
    pick(page, "two of clubs", "seven of diamonds", "nine of hearts", "four of clubs")
    expect(equities(page)).to_have_text(["13.6%", "86.4%"])  # six of 44 cards

    press(button(page, "Pick dead cards"))
    pick(page, "ace of hearts", "ace of clubs", "Done")
    expect(equities(page)).to_have_text(["9.5%", "90.5%"])  # four of 42

    press(button(page, "Pick the river"))
    pick(page, "king of hearts")
    expect(seat(page, 2)).to_contain_text("Cannot win")
    press(button(page, "Pick the flop"))
    pick(page, "Clear")
    expect(textbox(page, "Board")).to_have_value("")


@on_desktop
def test_the_picker_works_by_keyboard_and_keeps_the_focus(page):
    visit(page, "table", **ACES_AND_KINGS)
    opener = button(page, "Pick cards for Player 2")
    opener.press("Enter")
    for key in ["Tab"] * 6 + ["Shift+Tab"] * 6:
        page.keyboard.press(key)
        expect(page.locator("dialog :focus")).to_have_count(1)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(textbox(page, "Player 2")).to_have_value("KsKh")

    for key in ("Enter", "ArrowRight", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(textbox(page, "Player 2")).to_have_value("QsQh")


def test_typed_cards_and_their_errors(page, axe, allow_console):
    allow_console.append(REFUSED)
    visit(page, "table", players=["AsKs", "QsQh"], board="")
    textbox(page, "Player 1").fill("q♣ Q♦")
    textbox(page, "Board").fill("9C, 9d 9♠")
    expect(page.locator(".figures .tie dd")).to_have_text(["100.0%", "100.0%"])
    expect(page.locator("#accuracy")).to_have_text("exact, 990 outcomes")
    expect(seat(page, 1)).to_contain_text("Can only split")
    expect(button(page, "Pick the flop: nine of clubs, nine of diamonds, nine of spades")).to_be_visible()

    textbox(page, "Player 2").fill("<b>AK</b>")
    expect(textbox(page, "Player 2")).to_have_accessible_description(re.compile("Player 2: .*<b>"))
    expect(equities(page)).to_have_text(["–", "–"])
    textbox(page, "Board").fill("9c9d")
    expect(textbox(page, "Board")).to_have_accessible_description(re.compile("3, 4 or 5 cards, not 2"))
    check_both_themes(page, axe)

    textbox(page, "Board").fill("")
    textbox(page, "Player 2").fill("T9s+")
    expect(page.locator(".callout.warn")).to_contain_text("Player 2:")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)


def test_add_remove_deal_and_clear(page):
    visit(
        page, "table", players=["AsKs", "QQ+", *(f"{rank}c{rank}d" for rank in "2345678")], board="2s7sJd9h"
    )
    press(button(page, "Add player"))
    expect(button(page, "Add player")).to_be_disabled()
    expect(seat(page, 10).locator(".equity dd")).to_contain_text("%")
    settled(page)
    assert fits_the_screen(page)

    press(button(page, "Deal at random"))
    expect(textbox(page, "Player 10")).not_to_have_value("")
    dealt = linked(page)
    assert dealt["players"].pop(1) == "QQ+"
    assert len(set(re.findall("..", "".join(dealt["players"] + dealt["board"])))) == 9 * 2 + 4

    visit(page, "table", players=["AsAh", "2d2h", "KsKh"], board="2c7d9hJs", stacks=["5", "6", "7"], pot="3")
    press(button(page, "Remove Player 2"))
    expect(equities(page)).to_have_text(["95.5%", "4.5%"])
    expect(button(page, "Remove Player")).to_have_count(0)
    press(button(page, "Clear"))
    expect(equities(page)).to_have_text(["50.0%", "50.0%"])
    expect(textbox(page, "Board")).to_have_value("")
    assert [linked(page)[key] for key in ("stacks", "pot")] == [["", ""], [""]]


def test_the_setting_decides_who_leads(page):
    visit(page, "table", players=["AsKs", "QhQd"], board="2s7sJd")
    expect(seat(page, 1)).to_contain_text("Leader")
    expect(seat(page, 2)).to_contain_text("30 outs")
    press(button(seat(page, 1), "15 outs to the best hand"))
    expect(page.get_by_role("dialog").locator(".out")).to_have_count(15)
    press(button(page, "Close"))
    press(page.get_by_role("radio", name="Best hand now"))
    expect(seat(page, 2)).to_contain_text("Leader")
    expect(seat(page, 1)).to_contain_text("15 outs")  # nine spades, three aces, three kings

    textbox(page, "Board").fill("")
    expect(equities(page)).to_have_text(["46.2%", "53.8%"])
    expect(page.get_by_role("group", name="Legend")).to_contain_text("highest equity until the flop")

    # The aces always split with each other, unless one of two kings comes.
    visit(page, "table", players=["AsAh", "AcAd", "KsKh"], board="2c7d9hJs", by="win-or-tie")
    expect(page.get_by_role("radio", name="Highest win + tie")).to_be_checked()
    expect(seat(page, 3)).to_contain_text("2 outs")
    expect(page.locator(".seat", has_text="Leader")).to_have_count(2)


def test_outs_open_with_split_and_dirty_ones_marked(page, axe):
    visit(page, "table", players=["AhQd", "AcJs"], board="As7d7c2h")
    press(button(page, "3 outs + 7 to split"))
    dialog = page.get_by_role("dialog")
    expect(button(dialog, re.compile("jack of .*100.0%, clean"))).to_have_count(3)
    expect(dialog.get_by_text("split", exact=True)).to_have_count(7)
    pick(page, "jack of hearts")
    expect(equities(page)).to_have_text(["0.0%", "100.0%"])

    # The queen of spades makes the flush, but also a set with ten outs of its own.
    visit(page, "table", players=["AsKs", "QhQd"], board="2s7sJd", by="best-hand")
    press(button(page, "15 outs"))
    expect(dialog.locator(".out", has_text="dirty")).to_have_accessible_name(
        "Deal the queen of spades: equity 77.3%, dirty"  # 34 of 44
    )
    check_both_themes(page, axe)


@on_desktop
def test_pot_odds_get_the_outs_to_the_best_hand_whoever_leads(page):
    visit(page, "table", players=["AsKd", "9h8h"], board="Kh7h2c", by="equity")
    press(button(seat(page, 2), "outs"))
    press(page.get_by_role("link", name="Price the 9 outs to the best hand"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Pot odds")
    assert [linked(page)[key] for key in ("outs", "to_come", "unseen")] == [["9"], ["2"], ["45"]]

    # Thirty cards put the queens ahead in equity, but they are the best hand already.
    visit(page, "table", players=["AsKs", "QhQd"], board="2s7sJd")
    press(button(page, "30 outs"))
    expect(page.get_by_role("dialog")).to_contain_text("is the best hand already")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(0)


def test_the_next_card_table_deals_and_the_graph_follows(page):
    visit(page, "table", **ACES_AND_KINGS)
    cards = page.get_by_role("group", name="Next cards")
    expect(cards.locator("button:enabled")).to_have_count(44)
    expect(button(cards, "equity 0.0%")).to_have_count(2)
    press(page.get_by_role("radio", name="2", exact=True))
    expect(button(cards, "equity 0.0%")).to_have_count(42)

    press(button(cards, "king of clubs: equity 100.0%"))
    expect(textbox(page, "Board")).to_have_value("2c7d9hJsKc")
    # On the flop: a king and no ace comes in 2 × 41 + 1 of 990 runouts.
    graph = "Player 2: Preflop 17.4%, Flop 8.4%, Turn 4.5%, River 100.0%"
    expect(page.get_by_role("img", name=graph)).to_be_visible()
    expect(page.get_by_text("no card is to come")).to_be_visible()


def test_stacks_show_side_pots(page, axe, allow_console):
    allow_console.append(REFUSED)
    visit(page, "table", players=["AsKs", "QdQc", "JsTs"], board="9s5s2d")
    press(page.get_by_text("Stacks and side pots"))
    for number, stack in enumerate(["300", "$300", "-80"], 1):
        textbox(page, f"Stack {number}").fill(stack)
    expect(page.locator(".fold-out", has_text="Stack 3")).to_contain_text("Stack 3: cannot be negative")
    textbox(page, "Stack 3").fill("80")
    pots = page.get_by_role("group", name="Side pots")
    expect(pots.locator("thead b")).to_have_text(["240", "440"])  # 3 × 80, and 2 × 220
    expect(pots.locator("td:nth-last-child(2)")).to_have_text(["344.36", "327.13", "8.50"])
    check_both_themes(page, axe)


def test_any_seat_can_hold_a_range(page, axe):
    visit(page, "table", **ACES_AND_KINGS)
    press(button(page, "Edit range for Player 2"))
    press(cell(page, "KK"))
    press(cell(page, "JJ"))
    expect(textbox(page, "Range text")).to_have_value("KK,JJ")
    check_both_themes(page, axe)
    press(button(page, "Done"))
    expect(seat(page, 2)).to_contain_text("12 combos")
    # Six kings win 2 rivers of 44 and three sets of jacks win 42: 138 of 396.
    expect(equities(page)).to_have_text(["65.2%", "34.8%"])
    expect(button(seat(page, 2), "4 outs")).to_be_visible()  # the kings

    press(page.get_by_role("link", name="Decide in Spot"))
    expect(textbox(page, "Villain")).to_have_value("KK,JJ")
    expect(textbox(page, "Continuing range")).to_have_value("")  # the example's belongs to another villain


@on_desktop
def test_a_sampled_answer_gives_its_margin(page):
    page.goto("/#/table?players=&players=&players=&players=&board=&v=1")
    expect(page.locator("#accuracy")).to_have_text(re.compile(r"sampled, margin of error ±0\.0\d+%"))
    expect(equities(page)).to_have_text([re.compile(r"24\.[89]%|25\.[012]%")] * 4)


@pytest.mark.parametrize("device", ["phone"])
def test_the_picker_fits_a_phone_on_its_side(page):
    page.set_viewport_size({"width": 667, "height": 320})
    visit(page, "table", **ACES_AND_KINGS)
    button(page, "Pick the river").tap()
    last = button(page.get_by_role("dialog"), "two of diamonds")
    assert last.bounding_box()["width"] >= 40
    expect(last).to_be_in_viewport(ratio=1)


@on_desktop
def test_undo_in_a_seat_s_editor_brings_its_hand_back(page):
    visit(page, "table", **ACES_AND_KINGS)
    press(button(page, "Edit range for Player 2"))
    press(cell(page, "JJ"))
    expect(equities(page)).to_have_text(["4.5%", "95.5%"])
    press(button(page, "Undo"))
    press(button(page, "Done"))
    expect(textbox(page, "Player 2")).to_have_value("KsKh")


@on_desktop
def test_a_double_click_acts_once(page):
    visit(page, "table", players=["AsAh", "KsKh", "QsQh", "JcJh"], board="2c7d9h")
    button(page, "Remove Player 2").dblclick()
    assert linked(page)["players"] == ["AsAh", "QsQh", "JcJh"]
    settled(page)
    button(page, "Edit range for Player 1").dblclick()  # the grid opens under the pointer
    expect(cell(page, "AA")).to_be_visible()
    assert page.locator(".cell[aria-pressed=true]").count() == 0
    press(button(page, "Done"))

    page.route("**/api/next-card", lambda route: None)
    five = button(page, "Deal the five of hearts")
    five.dblclick()
    expect(page.locator("#accuracy")).to_have_text("exact, 42 outcomes")
    five.press("Enter")  # the table of turn cards is still on show
    assert linked(page)["board"] == ["2c7d9h5h"]
    page.unroute_all(behavior="ignoreErrors")


@on_desktop
def test_errors_and_notices_are_in_the_window_at_a_full_table(page, allow_console):
    allow_console.append(REFUSED)
    page.set_viewport_size({"width": 1280, "height": 800})
    pairs = [f"{rank}c{rank}d" for rank in "234567"]
    visit(page, "table", players=[*pairs, "T9s+"], board="AsKsQh")
    expect(page.locator(".messages .callout.warn")).to_be_in_viewport(ratio=1)
    visit(page, "table", players=[*pairs, "AKx"], board="AsKsQh")
    expect(page.locator(".messages .callout.bad")).to_be_in_viewport(ratio=1)


@on_desktop
def test_a_random_deal_leaves_narrow_ranges_their_cards(page):
    # A blind deal of these 19 cards would usually take a card that a range needs.
    visit(page, "table", players=["AsAh,AsAd", "KsKh,KsKd", *[""] * 7], board="2c3c4c5d7d")
    for _ in range(3):
        before = textbox(page, "Board").input_value()
        press(button(page, "Deal at random"))
        expect(textbox(page, "Board")).not_to_have_value(before)
        settled(page)
        expect(equities(page).first).to_contain_text("%")
