"""What every calculator must keep in view: its verdict, its notices, and the field in use."""

import pytest
from calculators import conclusion
from player import REFUSED, settled, textbox, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
on_phone = pytest.mark.parametrize("device", ["phone"])


def colour(locator):
    return locator.evaluate("(element) => getComputedStyle(element).color")


@on_phone
def test_the_bar_takes_the_verdict_s_colour_and_fades_while_it_is_stale(page):
    visit(page, "pot-odds")
    verdict, bar = page.get_by_role("group", name="Verdict").locator(".stat-value"), conclusion(page)
    call = colour(bar)
    assert call == colour(verdict)
    textbox(page, "Outs").fill("2")
    expect(bar).to_contain_text("Fold")
    fold = colour(bar)
    assert call != fold == colour(verdict)
    page.route("**/api/pot-odds", lambda route: None)  # never answered
    textbox(page, "Outs").fill("15")
    expect(bar).not_to_have_css("color", fold)
    assert colour(bar) != call


@on_phone
def test_the_bar_moves_off_the_field_being_typed_in(page):
    visit(page, "spot")
    field = textbox(page, "Effective stack")
    field.evaluate("(input) => scrollBy(0, input.getBoundingClientRect().bottom - innerHeight + 74)")
    field.evaluate("(input) => input.focus({ preventScroll: true })")
    assert field.bounding_box()["y"] > conclusion(page).bounding_box()["y"] - 20
    page.keyboard.type("1")
    settled(page)
    page.wait_for_function(
        "document.activeElement.getBoundingClientRect().bottom"
        " <= document.querySelector('.floating').getBoundingClientRect().top"
    )
    expect(conclusion(page)).to_be_in_viewport(ratio=1)


def test_notices_and_errors_are_in_the_window(page, device, allow_console):
    allow_console.append(REFUSED)
    if device == "desktop":
        page.set_viewport_size({"width": 1280, "height": 800})
    visit(page, "spot", raise_to="400", rake="5%", board="Kh7h2c3s4d", next_bet="lots")
    notice = page.locator(".messages .callout", has_text="400")
    expect(notice).to_be_in_viewport(ratio=1)
    textbox(page, "Cap").fill("3")
    settled(page)
    expect(notice).to_be_in_viewport(ratio=0.9)
    # The fault is in a field far below: the next bet is read once there is a card to come.
    page.evaluate("scrollTo(0, 0)")
    textbox(page, "Board").fill("Kh7h2c3s")
    expect(page.locator(".messages").get_by_text("lots")).to_be_in_viewport(ratio=0.9)
