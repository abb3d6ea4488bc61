"""The marked replay, and the way from a mark to its node and back."""

import re

import pytest
from histories import fixture
from played_hands import phh
from player import (
    REFUSED,
    button,
    cell,
    check_both_themes,
    decision,
    equities,
    hand_over,
    linked,
    press,
    settled,
    textbox,
    visit,
)
from playwright.sync_api import expect
from reviewing import open_filters

import runout

on_desktop = pytest.mark.parametrize("device", ["desktop"])

# A 4-bet pot, whose narrow ranges solve quickly. The hero folds top set on the river.
KINGS = phh(
    "p3 cbr 2.5, p4 f, p5 f, p6 cbr 8, p1 f, p2 f, p3 cbr 20, p6 cc, d db Ks8d4c, p3 cbr 10, p6 cc, "
    "d db 2h, p3 cc, p6 cc, d db 7s, p3 cc, p6 cbr 30, p3 f",
    "p3",
    {"p3": "KhKd"},
)
SHOVED_ON = phh(
    "p3 f, p4 f, p5 f, p6 f, p1 cbr 9, p2 f", "p2", {"p2": "AsQh"}, stacks=(9, 60, 50, 50, 50, 50)
)


def replay(page, text):
    hand_over(page, "review", history=text, player="Hero")
    return page.get_by_role("group", name="The decision")


def evs(scope):
    return scope.locator(".mark-options td:last-child")


def own_decision(page):
    return page.get_by_role("region", name="Your decision")


def test_a_hand_opens_on_its_dearest_mistake_which_opens_in_the_solver(page, axe):
    mark = replay(page, KINGS)
    expect(button(page, re.compile(r"River: fold −[\d.]+ bb, mistake"))).to_have_attribute(
        "aria-current", "step"
    )
    expect(button(page, "Preflop: raise 2.5, best")).to_be_visible()
    expect(evs(mark).nth(1)).to_have_text("+91.50")  # the button has no hand that beats top set
    expect(page.get_by_role("group", name="The ranges").get_by_role("img")).to_have_count(2)
    expect(mark).to_contain_text("Marked by an exact solve of the river")
    check_both_themes(page, axe)
    figures, summary = evs(mark).all_text_contents(), mark.locator(".mark-summary").text_content()

    press(mark.get_by_role("link", name="Open in Solver"))
    own = own_decision(page)
    expect(own).to_contain_text(summary)
    expect(evs(own)).to_have_text(figures)
    expect(page.locator(".spot-line")).to_contain_text("UTG vs BTN Pot 61.5, stack 70")
    expect(cell(page, "KK")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#unlinked")).to_have_text("")
    assert linked(page)["line"] == ["check, bet 30"]
    check_both_themes(page, axe)

    page.reload()
    press(button(own, "What if BTN never bluffs?"))
    expect(page.get_by_text("check: never bluff", exact=True)).to_be_visible()
    expect(own.locator(".badge")).to_have_text("Mistake")
    press(own.get_by_role("link", name="Back to the hand"))
    expect(evs(mark)).to_have_text(figures)


@on_desktop
def test_another_range_in_the_solver_marks_the_decision_again(page, allow_console):
    allow_console.append(REFUSED)
    replay(page, KINGS).get_by_role("link", name="Open in Solver").click()
    own = own_decision(page)
    expect(own.locator(".badge")).to_have_text("Mistake")
    button(page, "Edit the spot").click()
    textbox(page, "In position (IP)").fill("65s")  # the straight
    button(page, "Solve").first.click()
    expect(own).to_contain_text("Folding is best.")
    expect(own).to_contain_text("As marked in the replay: Folding loses")
    expect(evs(own).nth(1)).to_have_text("−30.00")

    page.locator(".line-strip").get_by_role("button", name="Start: UTG").click()
    button(own, "Go to your decision").click()
    assert linked(page)["line"] == ["check, bet 30"]
    if not textbox(page, "Out of position (OOP)").is_visible():
        button(page, "Edit the spot").click()
    textbox(page, "Out of position (OOP)").fill("AA")
    button(page, "Solve").first.click()
    expect(own).to_contain_text("UTG's range has no KhKd")


@on_desktop
def test_marks_before_the_flop_come_first_and_stepping_asks_for_nothing(page):
    asked, held = [], []

    def hold_the_flop(route):
        asked.append(route.request.post_data_json.get("until"))
        route.continue_() if asked[-1] else held.append(route)

    page.route("**/api/mark-hand", hold_the_flop)
    page.goto("/#/review")
    textbox(page, "Or paste hands").fill(KINGS)
    expect(button(page, "Preflop: raise 2.5, best")).to_be_visible()
    expect(decision(page, "Flop: bet 10")).to_contain_text("Marking the flop")
    button(page, "Next step").click()
    expect(page.locator(".replay-now")).to_have_text("p6 calls 10")
    held.pop().continue_()
    expect(button(page, re.compile(r"River: fold −[\d.]+ bb, mistake"))).to_be_visible()
    expect(page.locator(".replay-now")).to_have_text("p6 calls 10")
    decision(page, "Turn: check").get_by_role("link", name="Fold equity").click()
    expect(page).to_have_title("Fold equity · runout")
    page.go_back()
    expect(button(page, re.compile(r"River: fold −[\d.]+ bb, mistake"))).to_be_visible()
    assert asked == ["preflop", None]


def test_a_fold_before_the_flop_is_explained_and_marked_again_against_a_lock(page, axe):
    mark = replay(page, SHOVED_ON)
    expect(mark.get_by_role("link", name="Pot odds")).to_contain_text("44%")  # 8 / 18
    equity = mark.get_by_role("link", name="Equity against SB")
    shown = int(equity.locator("strong").text_content().rstrip("%"))
    press(equity)
    expect(equities(page).first).to_contain_text("%")
    assert float(equities(page).first.text_content().rstrip("%")) == pytest.approx(shown, abs=0.55)
    page.go_back()
    press(mark.get_by_role("link", name="Pot odds"))
    expect(page.get_by_role("group", name="Equity needed")).to_contain_text("44.4%")
    page.go_back()

    press(mark.get_by_role("link", name="Open in Preflop"))
    own = own_decision(page)
    expect(own.locator(".badge")).to_have_text("Mistake")
    expect(cell(page, "AQo")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#unlinked")).to_have_text("")
    check_both_themes(page, axe)
    press(page.locator(".line-strip").get_by_role("button", name="SB", exact=True))
    press(button(page, "Lock SB open"))
    textbox(page, "SB open").fill("KK")
    expect(own).to_contain_text("Folding is best.")
    call = 18 * runout.equity(["AsQh", "KK"]).players[0].equity - 8
    assert float(evs(own).nth(1).text_content().replace("−", "-")) == pytest.approx(call, abs=0.05)
    press(own.get_by_role("link", name="Back to the hand"))
    expect(mark.locator(".badge")).to_have_text("Mistake")


@on_desktop
def test_a_mistake_in_a_single_hand_can_be_practised(page):
    replay(page, SHOVED_ON).get_by_role("link", name="Practise this spot").click()
    expect(button(page, "Call").first).to_be_enabled()
    expect(page.get_by_role("img", name="queen of").first).to_be_visible()


@on_desktop
def test_with_one_worker_a_hand_s_marks_make_way_for_the_player(page):
    def as_in_the_browser(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace("onDevice = false", "onDevice = true"))

    held = []
    page.route("**/api/transport.js", as_in_the_browser)
    page.route("**/api/mark-hand", lambda route: route.continue_() if held else held.append(route))
    page.goto("/#/review")
    with page.expect_request("**/api/mark-hand"):
        textbox(page, "Or paste hands").fill(SHOVED_ON)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("mark-hand")):
        page.evaluate(  # a question that leaves the hand open
            "import(performance.getEntries().find(({ name }) => name.endsWith('/client.js')).name)"
            ".then(({ post }) => post('kept-hands', {}))"
        )
    expect(button(page, re.compile(r"Preflop: fold −[\d.]+ bb, mistake"))).to_be_visible()


@on_desktop
def test_a_hand_that_the_server_no_longer_holds_is_sent_again(page, allow_console):
    allow_console.append(REFUSED)
    forgotten = {"status": 422, "headers": {"Runout-Field": "held"}, "json": {"error": "held: forgotten"}}
    page.route("**/api/mark-hand", lambda route: route.fulfill(**forgotten), times=1)
    replay(page, SHOVED_ON)
    expect(button(page, re.compile(r"Preflop: fold −[\d.]+ bb, mistake"))).to_be_visible()


@on_desktop
def test_what_is_not_marked_says_why_and_opens_no_solver(page):
    actions = "p3 f, p4 f, p5 f, p6 cbr 2.5, p1 cc, p2 cc, d db Ks8d4c, p1 cbr 5, p2 f, p6 f"
    mark = replay(page, phh(actions, "p2", {"p2": "9h7h"}))
    expect(button(page, "Flop: fold, not marked")).to_have_attribute("aria-current", "step")
    expect(mark).to_contain_text("three or more players")
    expect(mark.get_by_role("link", name="Solver")).to_have_count(0)
    expect(mark.get_by_role("link", name="Spot")).to_be_visible()


@on_desktop
def test_a_tournament_hand_says_that_it_is_marked_in_chips(page):
    visit(page, "review", text=fixture("pokerstars-tournament.txt"))
    expect(page.get_by_text("Tournament hands are marked in chips")).to_be_visible()


@on_desktop
def test_a_released_link_to_the_solver_still_opens(page):
    seats = [{"position": "HJ", "cards": "9h8h"}, {"position": "BTN"}]
    chips = {"pot": "6.25", "stack": "45.75", "line": ["check", "bet 4.5"], "played": "call"}
    hand_over(page, "solver", seats=seats, hero=0, villain=1, board="Kh7h2c3s", **chips)
    expect(page.get_by_text("only an example: Out of position")).to_be_visible()
    expect(own_decision(page)).to_be_hidden()
    button(page, "BTN calls CO").click()  # its ranges, but not its pot, stack and seats
    settled(page)
    expect(page.locator(".spot-line")).to_contain_text("HJ vs BTN")
    for label, text in ("Pot", "6.25"), ("Effective stack", "45.75"), ("Action so far", "check, bet 4.5"):
        expect(textbox(page, label)).to_have_value(text)


@on_desktop
@pytest.mark.parametrize(("size", "written"), [(2.25, "2.2"), (2.15, "2.1"), (2.75, "2.8")])
def test_a_size_is_rounded_alike_in_a_mark_s_title_and_its_sentence(page, size, written):
    mark = replay(page, phh(f"p3 cbr {size}, p4 f, p5 f, p6 f, p1 f, p2 f", "p3", {"p3": "7s2h"}))
    expect(mark.locator(".mark-summary")).to_contain_text(f"Raising to {written} loses")
    expect(mark.get_by_role("heading", level=3)).to_have_text(f"Preflop: you raise {written}")


@on_desktop
def test_a_kept_hand_is_marked_anew_for_another_remembered_hero(page):
    def remember(name):
        open_filters(page)
        textbox(page, "Hero").fill(name)
        press(button(page, "Remember this hero"))
        expect(button(page, "Remember this hero")).to_be_hidden()
        textbox(page, "Hero").fill("")
        settled(page)

    verdict = page.locator(".replay-verdict b")
    visit(page, "review", text=phh("p3 f, p4 f, p5 f, p6 f, p1 f", "nobody", {"p3": "AsAh", "p4": "7c2d"}))
    press(button(page, "Keep these hands"))
    expect(page.get_by_text("1 hand kept")).to_be_visible()
    remember("p3")
    expect(verdict).to_contain_text("1 mistake")  # folding aces
    press(button(page, "Export or delete"))
    press(button(page, "Forget p3"))
    remember("p4")
    expect(verdict).to_have_text("No mistakes.")
