"""The Preflop page, the links to it and from it, and its drill."""

import json

import pytest
from player import (
    REFUSED,
    button,
    cell,
    check_both_themes,
    hand_over,
    linked,
    press,
    settled,
    textbox,
    visit,
)
from playwright.sync_api import expect

import runout

on_desktop = pytest.mark.parametrize("device", ["desktop"])
on_a_phone = pytest.mark.parametrize("device", ["phone"])


def act(page, name):
    press(button(page.get_by_role("group", name="Actions", exact=True), name))
    settled(page)


def follow(page, name, title):
    press(page.get_by_role("link", name=name))
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def title(page):
    return page.locator(".outcome h2:visible").first


def test_a_hand_is_pressed_through_to_the_solver(page, axe):
    visit(page, "preflop")
    expect(page.locator(".play-cell").last).to_be_in_viewport(ratio=1)
    press(button(page, "Fold to BTN"))
    expect(title(page)).to_have_text("BTN first in")
    act(page, "Open 2.5")
    act(page, "Fold")
    expect(cell(page, "72o")).to_have_accessible_name("72o, Fold 100.0%, EV 0.00")
    press(cell(page, "AA"))
    expect(page.get_by_role("group", name="Actions of AA").get_by_role("row").last).to_contain_text("100.0%")
    check_both_themes(page, axe)
    act(page, "Call 1.5")
    follow(page, "Open in the Solver", "Solver")
    page.wait_for_function("() => !location.hash.includes('?situation=')")
    state = {key: values[0] for key, values in linked(page).items()}
    flop = runout.solve_preflop(table="6max-100", line="BTN raise, fold, call").node.flop
    assert (state["oop"], state["ip"]) == flop.ranges
    chips = [state[key] for key in ("pot", "stack", "rake", "rake_cap", "names", "aggressor")]
    assert chips == ["5.5", "97.5", "5%", "1", "BB, BTN", "ip"]
    assert (len(state["board"]), state["stand_in"]) == (6, "board")


@on_desktop
def test_a_spot_outlasts_its_table_and_a_bad_raise(page, axe, allow_console):
    allow_console.append(REFUSED)
    visit(page, "preflop", stacks=["100", "100"], rake="", rake_cap="", line="raise 2.5")
    expect(page.get_by_role("combobox", name="Table")).to_have_value("heads-up-100")
    textbox(page, "Another size").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator(".messages")).to_contain_text("BB cannot play “raise 3”")
    expect(title(page)).to_have_text("BB after SB open 2.5")

    press(button(page, "Start: SB"))
    press(button(page, "Lock SB open"))
    textbox(page, "Every stack").fill("20")
    textbox(page, "SB open").fill("AA")
    expect(page.get_by_role("combobox", name="Table")).to_contain_text("Your own: Heads-up, 20 big blinds")
    settled(page)
    assert "Open" not in cell(page, "KK").get_attribute("aria-label")
    check_both_themes(page, axe)

    page.get_by_role("combobox", name="Table").select_option("8max-20")
    expect(title(page)).to_have_text("UTG first in")
    act(page, "Open 2")
    page.get_by_role("combobox", name="Table").select_option("8max-50")
    expect(title(page)).to_have_text("UTG+1 after UTG open 2.3")


@on_desktop
def test_push_or_fold_and_spot_point_here(page):
    hand_over(page, "push-fold", seats=[{"stack": 100, "cards": "87s"}, {"stack": 100}], blinds="0.5/1")
    follow(page, "Solve with raises in Preflop", "Preflop")
    expect(title(page)).to_have_text("SB first in")
    expect(cell(page, "87s")).to_have_attribute("aria-pressed", "true")
    visit(page, "spot", hand="kd 9d", villain="22+", board="", raise_to="")
    follow(page, "See this hand in Preflop", "Preflop")
    expect(cell(page, "K9s")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("combobox", name="Table")).to_have_value("heads-up-100")


@on_a_phone
def test_the_drill_keeps_an_answer_for_each_table_and_opens_its_decision(page, axe):
    for table in "8max-20", "6max-100":
        visit(page, "practice", kind="preflop", level=2, seed=3, mix="no", table=table)
        expect(page.get_by_role("combobox", name="Table")).to_have_value(table)
        press(button(page.get_by_role("group", name="Answers"), "Fold"))
        expect(page.locator(".outcome")).to_contain_text("You said Fold")
    check_both_themes(page, axe)
    answers = json.loads(page.evaluate("localStorage.getItem('runout.practice')"))["answers"]
    assert [answer["table"] for answer in answers] == ["8max-20", "6max-100"]

    marking = runout.drill("preflop", level=2, seed=3, answer="fold").marking
    follow(page, "Open in Preflop", "Preflop")
    expect(page.get_by_role("combobox", name="Table")).to_have_value("6max-100")
    assert linked(page)["line"] == [", ".join(marking.link.situation.line)]
    follow(page, "Practise at this table", "Practice")
    expect(page.locator(".wording")).to_contain_text("6 seats, 100 big blinds, rake 5% up to 1")
