"""The Solver page, as a player walks it. The toy game's figures are its closed form."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from calculators import fold_out, shows
from player import REFUSED, button, cell, check_both_themes, hand_over, linked, press, settled, textbox, visit
from playwright.sync_api import expect
from serving import let_in, runout_serve
from solver_spots import FLOP, TOY

on_desktop = pytest.mark.parametrize("device", ["desktop"])
GAME = TOY | {"raises": "none", "accuracy": "0.002%"}


def action(page, name):
    return button(page.get_by_role("group", name="Actions"), name)


def status(page):
    return page.locator(".solve-status")


def choose(page, name):
    press(page.get_by_role("radio", name=name, exact=True))
    settled(page)


def size(page, row, name):
    return page.get_by_role("group", name=row).get_by_role("button", name=name, exact=True)


def solve(page):
    press(page.get_by_role("button", name="Solve", exact=True))


def rows(page, table):
    return page.get_by_role("group", name=table).locator("tbody tr")


def test_opens_solved_and_a_cell_opens_into_its_combos(page, axe):
    visit(page, "solver")
    expect(status(page)).to_contain_text("Solved")
    expect(page.get_by_role("group", name="Strategy", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("navigation", name="Line")).to_contain_text("BB to act")
    expect(action(page, "Bet 1.8 (33%)")).to_be_in_viewport(ratio=1)
    expect(textbox(page, "Pot")).to_be_hidden()
    press(cell(page, "Q9s"))
    expect(page.get_by_role("group", name="Combos of Q9s").locator("tbody tr")).to_have_count(3)
    check_both_themes(page, axe)


@on_desktop
def test_a_bet_stands_beside_its_arithmetic_and_links_to_the_calculators(page):
    visit(page, "solver", **GAME)
    expect(action(page, "All-in 100")).to_contain_text(re.compile(r"75\.[01]%|74\.9%"))
    press(action(page, "All-in 100"))
    expect(page.get_by_role("heading", name="IP to act")).to_be_focused()
    shows(page, A_call_needs="33.3%", A_bluff_needs="50.0%")
    shows(page, Bluffs=re.compile(r"33\.\d%"), Folded_to=re.compile(r"(49\.9|50\.[01])%"))
    price = page.get_by_role("group", name="Price of bet 100")
    press(price.get_by_role("link", name="Pot odds"))
    expect(textbox(page, "Total pot")).to_have_value("200")
    expect(page.locator("#page")).to_contain_text("33.3%")
    assert (linked(page)["total_pot"], linked(page)["to_call"]) == (["200"], ["100"])
    page.go_back()
    press(price.get_by_role("link", name="Fold equity"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Fold equity")
    assert (linked(page)["pot"], linked(page)["bet"]) == (["100"], ["100"])


def test_walks_through_a_card_and_back(page, axe):
    visit(page, "solver", **GAME | {"board": "Qs9h7d4c", "accuracy": "", "line": "check, check"})
    cards = page.get_by_role("group", name="Next card")
    expect(button(cards, "queen of spades")).to_be_disabled()
    expect(button(cards, "king of hearts")).to_contain_text("0%")  # KK has made a set
    check_both_themes(page, axe)
    press(button(cards, "two of spades"))
    expect(page.get_by_role("heading", name="OOP to act")).to_be_visible()
    assert linked(page)["line"] == ["check, check, 2s"]
    page.reload()
    press(button(page.get_by_role("navigation", name="Line"), "Start"))
    shows(page, Pot="100")
    expect(page.get_by_role("navigation", name="Line").get_by_role("listitem")).to_have_count(1)


@on_desktop
def test_a_lock_is_solved_around_and_can_be_lifted(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "solver", **GAME)
    press(fold_out(page, "Lock what OOP does here"))
    textbox(page, "With these hands").fill("weak pear")
    press(button(page, "Lock and solve"))
    expect(page.get_by_text("did you mean “weak pair”")).to_be_visible()
    textbox(page, "With these hands").fill("weak pair")
    press(button(page, "Lock and solve"))
    shows(page, OOP_EV="50")
    press(button(page, "Remove the lock"))
    shows(page, OOP_EV="75")


@on_desktop
def test_a_large_solve_waits_for_a_press_and_a_stopped_one_keeps_what_it_has(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "solver", board="Qs8h4hKd", accuracy="0.0001%")
    expect(status(page)).to_have_text("Not solved yet.")
    expect(page.get_by_text(re.compile(r"It takes [\d.]+ MB of the \d GB allowed"))).to_be_visible()
    press(page.get_by_role("button", name="Solve", exact=True))
    expect(status(page)).to_contain_text("exploitable for")
    press(button(page, "Stop"))
    expect(status(page)).to_contain_text("Unfinished")
    expect(action(page, "Check")).to_be_visible()
    expect(button(page, "Go on")).to_be_visible()

    textbox(page, "Board").fill("Qs8h4h")
    press(fold_out(page, "Type the sizes"))
    press(page.get_by_role("radio", name="Exact"))
    textbox(page, "Raises").fill("3x")
    textbox(page, "Bets").fill("33%, 75%, 150%")
    expect(page.get_by_text(re.compile(r"memory limit is \d GB\. Drop the")).first).to_be_visible()
    expect(action(page, "Check")).to_have_count(0)


@on_desktop
def test_a_spot_opens_here_with_its_bet_in_the_tree(page):
    visit(page, "spot", hand="9h8h", board="Kh7h2c3s4d", villain="AK,QJs", bet="40", raise_to="")
    press(page.get_by_role("link", name="Open in the Solver"))
    expect(page.get_by_role("heading", name="IP to act")).to_be_visible()
    settled(page)
    shows(page, Pot="140", A_call_needs="22.2%")
    expect(textbox(page, "Out of position (OOP)")).to_have_value("AK,QJs")
    expect(page.get_by_text(re.compile("only an example: In position"))).to_be_visible()
    expect(page.get_by_role("group", name="Combos of 98s").locator("[aria-current]")).to_have_count(1)


@on_desktop
def test_a_version_1_link_opens_whole(page):
    link = json.loads((Path(__file__).with_name("samples") / "links-v1.json").read_text(encoding="utf-8"))[
        "solver"
    ]
    page.goto(link)
    expect(page.get_by_text("At the start: never bet with 33")).to_be_visible()
    shows(page, Pot="150", A_call_needs="25.4%")  # 50 for a pot of 200, less the capped rake of 3
    given = parse_qs(link.partition("?")[2], keep_blank_values=True)
    assert linked(page).items() >= (given | {"v": ["2"]}).items()


def test_the_grids_show_ev_equity_and_the_share_realised(page, axe):
    """AA wins the pot and half of the bets that are called. KK has half of the equity, and gets a quarter."""
    visit(page, "solver", **GAME)
    for figure, text in ("EV", r"1(49|50)"), ("Equity", "100"), ("Realised", r"1(49|50)"):
        choose(page, figure)
        expect(cell(page, "AA").first).to_have_attribute("data-figure", re.compile(f"^{text}$"))
    choose(page, "Ranges")
    caller = page.get_by_role("group", name="IP", exact=True)
    shows(caller, Combos="6", Equity="50.0%", EV="25", Realised="50%")
    press(cell(caller, "KK"))
    expect(rows(page, "IP's combos of KK")).to_have_count(6)
    expect(page.get_by_role("img", name="Each player's equity").locator(".line")).to_have_count(2)
    check_both_themes(page, axe)


def test_sizes_are_pressed_and_the_form_folds_away_once_solved(page, axe):
    visit(page, "solver", **TOY | {"bets": "", "raises": "", "stack": 400})
    press(button(page, "Edit the spot"))
    expect(page.get_by_role("group", name="Flop bets")).to_have_count(0)
    expect(size(page, "River bets", "33%")).to_have_attribute("aria-pressed", "true")
    for name in "33%", "75%", "All-in":
        press(size(page, "River bets", name))
    choose(page, "OOP")
    press(size(page, "River bets", "50%"))
    settled(page)
    assert linked(page)["bets"] == ["flop: 33%, 75%; turn: 33%, 75%; oop river: 150%, 50%; ip river: 150%"]
    assert (linked(page)["reraises"], linked(page)["all_in_threshold"]) == (["all-in"], ["90%"])
    choose(page, "Both players")
    expect(size(page, "River bets", "50%")).to_have_attribute("aria-pressed", "mixed")
    check_both_themes(page, axe)

    press(fold_out(page, "Type the sizes"))
    textbox(page, "Bets").fill("40 chips")
    textbox(page, "Raises").fill("50%")
    expect(size(page, "River bets", "40 chips")).to_have_attribute("aria-pressed", "true")
    solve(page)
    expect(textbox(page, "Bets")).to_be_hidden()
    press(action(page, "Bet 40 (40%)"))
    expect(action(page, "Raise 130")).to_be_visible()  # the call, and half of the 180 that it makes


@on_desktop
def test_a_finer_accuracy_goes_on(page):
    visit(page, "solver", **GAME | {"accuracy": "5%"})
    press(button(page, "Refine to 1%"))
    press(button(page, "Refine to 0.2%"))
    expect(button(page, "Refine to 0.04%")).to_be_visible()
    expect(status(page)).to_contain_text(re.compile(r"Solved Exploitable for <?0\.([01]\d|20)%"))


@on_desktop
def test_a_quick_flop_says_so_and_its_turn_is_exact(page):
    visit(page, "solver", **FLOP, method="quick", line="check, check")
    expect(status(page)).to_contain_text(re.compile(r"Quick flop Off by about [\d.]+% of the pot"))
    press(button(page.get_by_role("group", name="Next card"), "two of hearts"))
    expect(status(page)).to_contain_text("This street: exact")


@on_desktop
@pytest.mark.parametrize("sizes", [{"played": "bet 4"}, {"sizes": {"bets": "50%", "raises": "none"}}])
def test_a_hand_s_sizes_leave_a_wide_flop_quick(page, sizes):
    hand_over(page, "solver", seats=[{}, {}], board="Kd7h2c", pot=6, stack=97, **sizes)
    expect(page.get_by_text("will be solved by the quick method")).to_be_visible()
    expect(button(page, "Swap the ranges")).to_be_disabled()  # the examples would pass for real ranges


def test_comparing_prices_the_loss_of_a_bet(page, axe):
    """With no bet, OOP has only its half of the pot in place of three quarters."""
    visit(page, "solver", **GAME, view="compare")
    press(size(page, "OOP on the river", "No bet"))
    expect(page.get_by_text(re.compile(r"OOP loses 2[45][\d.]* .* in the second tree"))).to_be_visible()
    expect(rows(page, "EVs in both trees").first).to_contain_text(re.compile(r"OOP75[\d.]*50"))
    check_both_themes(page, axe)


def test_a_hand_is_played_and_marked_and_its_link_replays_it(page, axe):
    """With only AA to bet, KK throws away the bet by calling."""
    lock = {"lock_lines": "", "lock_rules": "always", "lock_actions": "bet", "lock_hands": ""}
    visit(page, "solver", **GAME | {"oop": "AA"}, **lock, view="play", seat="ip")
    expect(page.get_by_role("group", name="Their seat")).to_contain_text("All-in 100")
    press(action(page, "Call"))
    expect(page.get_by_text("That was a mistake")).to_be_visible()
    shows(page, Hands="1", Right="0 of 1", EV_lost="100")
    check_both_themes(page, axe)
    dealt = page.get_by_role("group", name="Your seat").inner_text()
    page.reload()
    expect(page.get_by_role("group", name="Your seat")).to_have_text(dealt, use_inner_text=True)
    press(button(page, "Next hand"))
    press(action(page, "Fold"))
    shows(page, Hands="2", Right="1 of 2", EV_lost="100")


def test_many_flops_resume_sort_and_open(page, axe):
    """Checked down, 22 is far ahead on the flop with a two, and far behind on the others."""
    spot = {"oop": "22", "ip": "AA", "pot": 100, "stack": 100, "bets": "none", "raises": "none"}
    visit(page, "solver", **spot, board="Qs9h7d4c3s", method="exact", view="flops", flops="Ks9h7d")
    press(button(page, "Solve the flops"))
    flops = rows(page, "Figures by flop")
    expect(flops).to_have_count(1)
    page.reload()
    textbox(page, "Or list the flops").fill("Ks9h7d, Qs8h2d, JsJh6d")
    expect(page.get_by_text("1 of 3 flops solved")).to_be_visible()
    press(button(page, "Resume"))
    expect(flops).to_have_count(3)
    press(button(page, "OOP equity"))
    expect(flops.first).to_contain_text(re.compile(r"Q.*8.*2.*9\d\.\d%"))
    check_both_themes(page, axe)
    choose(page, "Pairing")
    expect(flops).to_contain_text(["Unpaired2 flops", "Paired1 flop"])
    choose(page, "Each flop")
    press(flops.first.get_by_role("button"))
    expect(action(page, "Check")).to_be_visible()
    assert linked(page)["board"] == ["Qs8h2d"]


@on_desktop
def test_many_flops_stop(page):
    held = []
    page.route(
        "**/api/solve-one-flop", lambda route: held.append(route) if held else held.append(route.continue_())
    )
    visit(page, "solver", **TOY | {"bets": "none"}, method="exact", view="flops")
    press(button(page, "Solve the flops"))
    expect(rows(page, "Figures by flop")).to_have_count(1)
    press(button(page, "Stop"))
    expect(button(page, "Resume")).to_be_visible()
    expect(page.get_by_text("1 of 25 flops solved")).to_be_visible()
    expect(page.get_by_text("These flops do not yet stand for all")).to_be_visible()


def test_a_solve_is_kept_by_name_and_saved_as_a_file(page, axe, allow_console, tmp_path):
    allow_console.append(REFUSED)
    lock = {"lock_lines": "", "lock_rules": "never", "lock_actions": "bet", "lock_hands": "33"}
    visit(page, "solver", **GAME, **lock, names="Ann, Bob")
    press(button(page, "Save"))
    textbox(page, "Name").fill("<b>No bluffs</b>")
    press(button(page.get_by_role("dialog"), "Keep"))
    expect(page.get_by_text("Kept as “<b>No bluffs</b>”")).to_be_visible()
    with page.expect_download() as saved:
        press(button(page, "Download a file"))
    axe()

    def reopen(how):
        visit(page, "solver", **GAME | {"pot": 60})
        press(page.get_by_role("button", name="Open", exact=True))
        how()
        shows(page, Pot="100", Ann_EV="50")
        expect(page.get_by_text("never bet with 33")).to_be_visible()

    reopen(lambda: press(page.locator(".kept-solve", has_text="<b>No bluffs</b>")))
    reopen(lambda: page.locator("input[type=file]").set_input_files(saved.value.path()))

    press(page.get_by_role("button", name="Open", exact=True))
    (tmp_path / "notes.txt").write_text("no solution")
    page.locator("input[type=file]").set_input_files(tmp_path / "notes.txt")
    expect(page.get_by_role("dialog").locator(".callout.bad")).to_contain_text("notes.txt")
    axe()
    press(button(page, "Delete <b>No bluffs</b>"))
    press(button(page, "Delete for good"))
    expect(page.get_by_text("Solves that you finish are listed here")).to_be_visible()


@on_desktop
def test_without_the_token_it_solves_and_says_that_nothing_is_kept(page, client, allow_console):
    allow_console.append("status of 40")
    page.context.clear_cookies()
    visit(page, "solver", **GAME)
    press(button(page, "Edit the spot"))
    textbox(page, "Pot").fill("50")
    solve(page)
    expect(page.get_by_text("Solves are not being kept")).to_be_visible()
    expect(status(page)).to_contain_text("Solved")


@on_desktop
def test_a_finished_solve_survives_a_restart(page, client):
    """A second server stands in for the restarted one: it shares only the data folder."""
    spot = {"board": "Qs8h4hKd", "bets": "75%", "raises": "none", "accuracy": "2%"}
    visit(page, "solver", **spot)
    with page.expect_response("**/api/solve-keep"):
        solve(page)
    summary = page.locator(".solve-summary").inner_text()
    with runout_serve() as restarted, page.context.browser.new_context(base_url=restarted.url) as context:
        let_in(context, restarted.url)
        again = context.new_page()
        visit(again, "solver", **spot)
        expect(again.locator(".solve-summary")).to_have_text(summary)
