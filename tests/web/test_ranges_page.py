"""The Ranges page: painting by mouse, touch and keyboard, and what a range does on a board."""

import csv
import re

import pytest
from player import REFUSED, button, cell, check_both_themes, equities, press, seat, settled, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
BLANK = {"range": "", "against": "AsAh", "board": "2c7d9hJs"}


def text(page):
    return textbox(page, "Range text")


def drag(page, device, first, last, hold=True):
    """Go from one cell to another in a single move, as a quick hand does."""
    page.locator(".range-grid").scroll_into_view_if_needed()
    boxes = [cell(page, name).bounding_box() for name in (first, last)]
    start, end = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
    if device == "phone":
        screen = page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            if hold and kind == "touchStart":
                expect(cell(page, first)).to_have_class(re.compile("current"))
                page.wait_for_timeout(450)
    else:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end)
        page.mouse.up()


def test_opens_on_a_worked_example(page, axe):
    visit(page, "ranges")
    expect(page.get_by_role("group", name="Range equity")).to_contain_text("%")
    expect(cell(page, "AA")).to_have_accessible_name(re.compile(r"AA, equity \d"))
    press(button(page, "Top pair"))
    press(page.get_by_text("Saved ranges"))
    check_both_themes(page, axe)


def test_drag_paints_and_rubs_out_and_undo_takes_it_back(page, device):
    visit(page, "ranges", **BLANK)
    drag(page, device, "AA", "88")
    expect(text(page)).to_have_value("88+")
    expect(page.locator(".range-total")).to_have_text(
        "31 live of 42 combos · 3.2%"
    )  # less 5 AA, 3 JJ and 3 99
    drag(page, device, "88", "99")
    expect(text(page)).to_have_value("TT+")

    page.get_by_role("slider", name="Weight").fill("50")
    drag(page, device, "A5s", "A2s")
    expect(text(page)).to_have_value("TT+,A5s-A2s:0.5")
    expect(cell(page, "A3s")).to_have_attribute("aria-pressed", "mixed")

    for step, expected in (("Undo", "TT+"), ("Undo", "88+"), ("Undo", ""), ("Redo", "88+")):
        press(button(page, step))
        expect(text(page)).to_have_value(expected)
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(7)


@pytest.mark.parametrize("device", ["phone"])
def test_a_finger_scrolls_up_and_down_and_paints_sideways(page, device):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, "ranges", **BLANK)
    sizes = page.locator(".cell").evaluate_all(
        "(all) => all.map((c) => [getComputedStyle(c).fontSize, c.scrollWidth - c.clientWidth])"
    )
    assert {tuple(size) for size in sizes} == {("11px", 0)}
    drag(page, device, "A5s", "A2s", hold=False)
    expect(text(page)).to_have_value("A5s-A2s")

    top, box = page.evaluate("scrollY"), cell(page, "55").bounding_box()
    screen = page.context.new_cdp_session(page)
    path = [[{"x": box["x"] + 9, "y": box["y"] + 9 - 50 * step}] for step in range(4)]
    for kind, points in zip(["touchStart", *["touchMove"] * 3, "touchEnd"], [*path, []], strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("(top) => scrollY > top + 50", arg=top)
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(4)


def test_and_better_single_suits_and_the_top_slider(page, device):
    visit(page, "ranges", **BLANK)
    if device == "desktop":
        cell(page, "KTo").click(modifiers=["Shift"])
    else:
        press(page.get_by_role("radio", name="And better"))
        press(cell(page, "KTo"))
    expect(text(page)).to_have_value("KTo+")

    press(button(page, "Clear"))
    press(page.get_by_role("radio", name="Suits"))
    press(cell(page, "T8s"))
    suits = page.get_by_role("group", name="Single suits")
    expect(suits.get_by_role("button")).to_have_count(4)
    press(button(suits, "ten of hearts"))
    expect(text(page)).to_have_value("Th8h")
    expect(cell(page, "T8s")).to_have_attribute("aria-pressed", "mixed")

    page.get_by_role("slider", name="Top % of hands").fill("1")
    expect(text(page)).to_have_value("KK+")  # 12 of 1,326 combos
    page.get_by_role("slider", name="Top % of hands").fill("100")
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(169)


@on_desktop
def test_the_grid_works_by_keyboard(page):
    visit(page, "ranges", **BLANK)
    button(page, "Clear").focus()
    for keys, expected in (
        (["Tab", "Space"], "AA"),
        (["ArrowRight", "Enter", "Shift+ArrowRight", "Shift+ArrowRight"], "AA,AJs+"),
        (["ArrowDown", "ArrowDown", "ArrowDown", "Shift+Enter"], "JJ+,AJs+"),
        (["Control+z"], "AA,AJs+"),
        (["Control+Shift+z"], "JJ+,AJs+"),
    ):
        for key in keys:
            page.keyboard.press(key)
        expect(text(page)).to_have_value(expected)
    page.keyboard.press("Tab")
    expect(page.locator(".range-grid :focus")).to_have_count(0)


def test_text_paints_the_grid_with_errors_and_notices_inline(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "ranges", **BLANK)
    text(page).fill("[50]AQo[/50]\nT9s+")
    expect(cell(page, "AQo")).to_have_accessible_name(re.compile("weight 50%"))
    expect(page.locator(".cell[aria-pressed=true]")).to_have_text(
        [re.compile(name) for name in ("AKs", "KQs", "QJs", "JTs", "T9s")]
    )
    expect(page.locator(".callout.warn")).to_contain_text("T9s+")
    expect(text(page)).to_have_value("[50]AQo[/50]\nT9s+")

    text(page).fill("QQ+,AKx")
    expect(text(page)).to_have_accessible_description(re.compile("read “AKx”"))
    expect(page.get_by_role("group", name="Range equity")).to_contain_text("–")
    cell(page, "22").click(force=True)
    expect(page.get_by_text("no grid to paint")).to_be_visible()
    expect(text(page)).to_have_value("QQ+,AKx")
    text(page).fill("JsTs,9h8h")
    expect(text(page)).to_have_accessible_description("Every combo of player 1 is blocked by known cards.")


def test_heat_map_and_equity_curve(page):
    visit(page, "ranges", **{**BLANK, "range": "KK,JJ"})
    # Against aces, six kings win 2 rivers of 44 and three sets of jacks win 42: 138 of 396.
    expect(page.get_by_role("group", name="Range equity")).to_contain_text("34.8%")
    expect(cell(page, "KK")).to_have_accessible_name("KK, equity 4.5%")
    expect(cell(page, "JJ")).to_have_accessible_name("JJ, equity 95.5%")
    expect(
        page.get_by_role("img", name=re.compile("Equity curve, from J.J. at 95.5% .* 4.5%"))
    ).to_be_visible()
    press(page.get_by_role("radio", name="Weights"))
    expect(cell(page, "KK")).to_have_accessible_name("KK")

    press(button(page, "Add opponent"))
    textbox(page, "Player 3").fill("KcKd")
    # The last two kings never win, and three sets of jacks win 38 rivers of 42: 114 of 168.
    expect(page.get_by_role("group", name="Range equity")).to_contain_text("67.9%")

    press(page.get_by_role("link", name="Open on the table"))
    expect(equities(page)).to_have_text(["67.9%", "28.6%", "3.6%"])
    press(seat(page, 1).get_by_role("link", name="Open in Ranges"))
    expect(text(page)).to_have_value("KK,JJ")


@on_desktop
def test_the_equity_follows_a_stroke_and_one_undone_before_its_text_is_back(page):
    visit(page, "ranges", **{**BLANK, "range": "KK"})
    total = page.get_by_role("group", name="Range equity")
    page.route("**/api/range", lambda route: None)
    press(cell(page, "JJ"))
    expect(total).to_contain_text("34.8%")  # 138 of 396, as above
    press(button(page, "Undo"))
    expect(total).to_contain_text("4.5%")
    expect(text(page)).to_have_value("KK")
    page.unroute_all(behavior="ignoreErrors")


def test_rows_of_the_breakdown_light_up_the_grid_and_filter_it(page, device):
    visit(page, "ranges", range="AA,77,AK,QJs", against="random", board="Kh7h2c")
    lit = page.locator(".cell.lit")
    expect(button(page, "Top pair")).to_have_text("Top pair 12 48.0%")  # of 6 + 3 + 12 + 4 combos
    if device == "desktop":
        button(page, "Overpair").hover()
        expect(lit).to_have_text([re.compile("AA")])

    press(button(page, re.compile("^Set")))
    press(button(page, re.compile("^Flush draw")))
    expect(page.get_by_text("4 combos, 16.0% of the range")).to_be_visible()
    page.mouse.move(0, 0)
    expect(lit).to_have_text([re.compile("QJs"), re.compile("77")])
    press(button(page, "Keep only these"))
    expect(text(page)).to_have_value("77,QhJh")
    expect(lit).to_have_count(0)
    press(button(page, "Undo"))
    expect(text(page)).to_have_value("AA,77,AK,QJs")


@on_desktop
def test_a_typed_filter_and_the_chances_without_a_board(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "ranges", range="77", against="AA", board="")
    expect(button(page, "Quads")).to_have_text("Quads 0.2%")  # 48 of 19,600 flops
    textbox(page, "Filter").fill("sett")
    expect(textbox(page, "Filter")).to_have_accessible_description(re.compile("Did you mean “set”"))
    textbox(page, "Filter").fill("set")
    expect(page.get_by_text("Flops one of these 10.8% of the time")).to_be_visible()  # 2,112 of 19,600


@on_desktop
def test_the_breakdown_leaves_out_a_known_hand_s_cards(page):
    visit(page, "ranges", range="77+,ATs+,KQ,98s", against="AsKd", board="Kh7h2c")
    # 77 three ways and KK one; AA three; KQ 2 × 4, and AcKc.
    for name, combos in (("Set", 4), ("Overpair", 3), ("Top pair", 9)):
        expect(button(page, re.compile(f"^{name} {combos} "))).to_be_visible()
    textbox(page, "Filter").fill("set")
    press(button(page, "Keep only these"))
    expect(page.locator(".range-total")).to_contain_text("4 live of")


@on_desktop
def test_a_ticked_row_is_kept_whatever_is_typed_and_however_soon_keep_is_pressed(page):
    visit(page, "ranges", range="AA,77,AK,QJs", against="random", board="Kh7h2c", keep="pair except top pair")
    held = []
    page.route("**/api/hits", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/hits"):
        press(button(page, re.compile("^Set")))
    button(page, "Keep only these").press("Enter")
    expect(text(page)).to_have_value("AA,77,AK,QJs")
    held[0].continue_()
    press(button(page, "Keep only these"))
    expect(text(page)).to_have_value("AA,77")


@on_desktop
def test_ctrl_z_after_keep_undoes_the_range_and_not_the_opponent(page):
    visit(page, "ranges", range="AA,77", against="", board="Kh7h2c", keep="set")
    textbox(page, "Player 2").fill("QQ")
    settled(page)
    press(button(page, "Keep only these"))
    expect(text(page)).to_have_value("77")
    expect(button(page, "Keep only these")).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(text(page)).to_have_value("AA,77")
    expect(textbox(page, "Player 2")).to_have_value("QQ")


@on_desktop
def test_each_notice_shows_once(page):
    visit(page, "ranges", range="T9s+", against="random", board="4c5d6h7s8c", keep="quads")
    notices = page.locator(".callout.warn")
    expect(notices.filter(has_text="the board is a straight")).to_have_count(1)
    expect(notices.filter(has_text="T9s+")).to_have_count(1)
    expect(notices.filter(has_text="keeps no hand")).to_have_count(1)
    expect(notices.locator("p")).to_have_count(3)


@on_desktop
def test_a_starter_range_is_painted_and_labelled(page):
    visit(page, "ranges", **BLANK)
    press(page.get_by_text("Starter ranges"))
    expect(page.get_by_text("solved for six players")).to_be_visible()
    press(button(page, re.compile("^suited aces", re.IGNORECASE)))
    expect(page.locator(".cell[aria-pressed=true]")).to_have_count(12)


@on_desktop
def test_the_flop_report_deals_a_flop(page, axe):
    visit(page, "ranges", range="KK", against="AA", board="")
    press(page.get_by_text("Every flop", exact=True))
    expect(page.get_by_text("Player 1 has 18.1% before the flop")).to_be_visible()  # as published
    check_both_themes(page, axe)
    press(page.get_by_role("radio", name="Suits", exact=True).last)
    expect(page.get_by_role("img", name=re.compile("by kind of flop: Rainbow.*Monotone"))).to_be_visible()
    with page.expect_download() as download:
        press(button(page, "Export as CSV"))
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert sum(float(row["chance"]) * float(row["equity"]) for row in rows) == pytest.approx(0.181, abs=5e-4)

    flops = page.get_by_role("group", name="Flops", exact=True)
    press(button(flops, "Equity"))
    press(button(page, "Next"))
    expect(page.get_by_text(f"14–26 of {len(rows):,}")).to_be_visible()
    press(button(page, "Previous"))
    press(flops.locator("tbody button").first)
    expect(textbox(page, "Board")).to_have_value(re.compile("^A.A."))  # four aces
