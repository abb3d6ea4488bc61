"""On every page, axe finds nothing, the answer is on the first screen, and the keyboard will do."""

import re

import pytest
from calculators import shows
from player import REFUSED, check_both_themes, equities, settled, visit
from playwright.sync_api import expect

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}
VERDICT = {"desktop": ".conclusion", "phone": ".glance"}
ANSWERS = {
    "table": {"desktop": ".seat:last-child .equity", "phone": ".equity-glance"},
    "pot-odds": VERDICT,
    "fold-equity": VERDICT,
    "spot": VERDICT,
    "side-pots": VERDICT,
    "ranges": ".range-equity",
    "preflop": ".decision .actions",
    "solver": ".decision .actions",
    "tournament": "[aria-label='Prize equity']",
    "push-fold": ".ev-grid > div",
    "bankroll": VERDICT,
}
CUT_OFF = """[...document.querySelectorAll('.data-table')]
    .filter((table) => table.scrollWidth > table.clientWidth + 1).map((table) => table.ariaLabel)"""


@pytest.mark.parametrize("name", ANSWERS)
def test_the_answer_is_on_the_first_screen_and_no_table_is_cut_off(page, device, name, axe):
    page.set_viewport_size(SCREENS[device])
    visit(page, name)
    where = ANSWERS[name]
    answer = page.locator(where if isinstance(where, str) else where[device]).first
    expect(answer).to_contain_text(re.compile(r"\d"))
    box = answer.bounding_box()
    foot = page.locator("#sections").bounding_box()["y"] if device == "phone" else 800
    assert 0 < box["y"] < foot - box["height"]
    check_both_themes(page, axe)
    for view in page.get_by_role("radiogroup", name="More of the answer").get_by_role("radio").all():
        view.check()
        assert page.evaluate(CUT_OFF) == []
    assert page.evaluate(CUT_OFF) == []


UNCOVERED = """() => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return document.activeElement.contains(top) || document.activeElement.parentNode.contains(top);
}"""


def tab_to(page, role, name, key="Tab"):
    """Press Tab until the control has the focus. No stop on the way may be covered."""
    control = page.get_by_role(role, name=name, exact=True)
    for _ in range(60):
        page.keyboard.press(key)
        page.wait_for_function(UNCOVERED)
        if control.evaluate("(control) => control === document.activeElement"):
            return
    pytest.fail(f"Tab never reached {name}")


def type_in(page, name, text):
    tab_to(page, "textbox", name)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)
    settled(page)


def open_page(page, title):
    tab_to(page, "link", title, "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name=title)).to_be_focused()
    settled(page)


def test_the_three_calculators_by_keyboard_alone(page, allow_console):
    allow_console.append(REFUSED)  # half-typed cards
    visit(page, "table", players=["AsAh", "QsQh"], board="2c7d9h")
    type_in(page, "Board", "2c7d9hJs")
    type_in(page, "Player 2", "KsKh")
    expect(equities(page)).to_have_text(["95.5%", "4.5%"])  # two kings in 44 cards

    open_page(page, "Pot odds")
    type_in(page, "Bet", "100")
    shows(page, Equity_needed="33.3%")  # 100 of 300
    tab_to(page, "radio", "The working")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("group", name="Bets into a pot of 100")).to_be_visible()

    open_page(page, "Fold equity")
    type_in(page, "Bet", "300")
    shows(page, Folds_needed="75.0%")  # 300 of 400
