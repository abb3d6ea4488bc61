"""The Side pots page, and the links to it from when it was a view of Tournament."""

import json

import pytest
from calculators import column
from player import button, check_both_themes, go_to, linked, settled, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
BOTH = (
    "#/tournament?view={view}&stacks=3000,1000&payouts=60,40&pot={pot}&other_pot={other}&players=AsAh"
    "&players=KsKh&all_in_stacks=50,+200&all_in_board=2c7d9c3h4d&all_in_dead=5c&rake=&rake_cap="
    "&all_in_game=holdem&all_in_boards=1&all_in_second_board=&stand_in=all_in_stacks&v=2"
)
ON_SIDE_POTS = BOTH.format(view="all-in", pot=10, other=75)
ON_PRIZES = BOTH.format(view="prizes", pot=75, other=10)


def test_side_pots(page, axe):
    visit(page, "side-pots")
    expect(column(page, "Expected chips", 3)).to_have_text(["344.36", "327.13", "8.50"])
    expect(page.get_by_role("group", name="Equity in each pot")).to_contain_text("Main pot: 240")
    expect(column(page, "Equity in each pot", 3).last).to_have_text("not in it")
    check_both_themes(page, axe)


@on_desktop
def test_players_come_and_go_with_their_stacks(page):
    river = {"players": ["AsAh", "KsKh"], "board": "2c7d9c3h4d", "stacks": "50, 200"}
    visit(page, "side-pots", **river)
    expect(button(page, "Remove last")).to_be_disabled()
    button(page, "Add player").click()
    stacks = textbox(page, "Their stacks")
    expect(stacks).to_have_value("50, 200, 200")
    expect(column(page, "Expected chips", 3)).to_have_count(3)
    textbox(page, "Player 3").fill("QsQh")
    expect(column(page, "Expected chips", 3)).to_have_text(["150.00", "300.00", "0.00"])
    button(page, "Remove last").click()
    expect(stacks).to_have_value("50, 200")


@on_desktop
def test_side_pots_reach_the_table_with_their_stacks(page):
    visit(page, "side-pots", pot="20", dead="2c")
    page.get_by_role("link", name="Open on the table").click()
    expect(page.get_by_role("group", name="Side pots")).to_contain_text("260")
    assert (linked(page)["stacks"], linked(page)["dead"]) == (["300", "300", "80"], ["2c"])


def holds_both(page):
    go_to(page, "Side pots")
    expect(column(page, "Expected chips", 3)).to_have_text(["110.00", "150.00"])  # 2 × 50 + 10; the rest
    expect(page.locator("#unlinked")).to_contain_text("only an example: Their stacks")
    expect(page.get_by_role("alert")).to_have_text("")
    go_to(page, "Tournament")
    expect(column(page, "Prize equity", 3)).to_have_text(["55.00", "45.00"])  # 40 each, and 20 by chips
    assert linked(page)["pot"] == ["75"]


@on_desktop
@pytest.mark.parametrize(
    ("link", "title"), [(ON_SIDE_POTS, "Side pots"), (ON_PRIZES, "Tournament")], ids=["pots", "prizes"]
)
def test_a_released_link_opens_what_it_showed_and_keeps_its_other_half(page, link, title):
    page.goto(f"/{link}")
    expect(page).to_have_title(f"{title} · runout")
    expect(page.get_by_role("alert")).to_have_text("")
    holds_both(page)


@on_desktop
def test_a_tab_that_was_left_on_the_released_page_keeps_both(page):
    stored = json.dumps([["tournament", ON_SIDE_POTS]])
    page.add_init_script(f"sessionStorage.setItem('runout.pages.v2', {json.dumps(stored)})")
    page.goto("/")
    holds_both(page)


@on_desktop
def test_a_version_1_link_takes_the_example_for_what_it_leaves_out(page):
    page.goto("/#/tournament?view=all-in&pot=20&v=1")
    settled(page)
    expect(page.get_by_role("group", name="Equity in each pot")).to_contain_text(
        "Main pot: 260"
    )  # 3 × 80 + 20
