"""What a player does and sees in the web app, for the browser tests."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlencode

from playwright.sync_api import expect

expect.set_options(timeout=15_000)

PAGE_LIST = Path(__file__).parents[1] / "src/runout/web/static/shell/pages.js"
REFUSED = "status of 422"  # Chromium logs every refusal of bad input as a console error


def visit(page, name, **state):
    """Open a page on its example, with `state` laid over it, and wait for the answers."""
    page.goto(f"/#/{name}?{urlencode({**state, 'v': 1}, doseq=True)}")
    settled(page)


def hand_over(page, name, **situation):
    """Follow a link from another page."""
    page.goto(f"/#/{name}?{urlencode({'situation': json.dumps(situation), 'v': 2})}")
    page.wait_for_function("() => !location.hash.includes('?situation=')")
    settled(page)


def settled(page):
    expect(page.locator("#page .answer[aria-busy]").first).to_be_attached()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def linked(page):
    """The state in the address bar."""
    return parse_qs(page.evaluate("location.hash").partition("?")[2], keep_blank_values=True)


def press(control):
    """Tap on a phone, and click elsewhere."""
    if control.page.viewport_size["width"] < 600:
        control.tap()
    else:
        control.click()


def button(scope, name):
    return scope.get_by_role("button", name=name)


def textbox(scope, name):
    return scope.get_by_role("textbox", name=name, exact=True)


def pick(page, *cards):
    """Press cards in the open picker."""
    for card in cards:
        press(button(page.get_by_role("dialog"), card))


def seat(page, number):
    return page.get_by_role("group", name=f"Seat {number}", exact=True)


def equities(page):
    return page.locator(".figures .equity dd")


def cell(page, name):
    """A hand on the range grid."""
    return page.locator(f".range-grid [aria-label='{name}'], .range-grid [aria-label^='{name},']")


def decision(page, name):
    """Show one of the replay's decisions, such as "Turn: call", and return its mark."""
    press(button(page.get_by_role("list", name="Decisions"), name))
    return page.get_by_role("group", name="The decision")


def from_the_history(page, name):
    """The price and the links of a decision that need no solver."""
    return decision(page, name).get_by_role("group", name="From the history")


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def check_both_themes(page, axe):
    settled(page)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        axe()
    assert fits_the_screen(page)


def go_to(page, title):
    """Open a page as it was left, by way of its section if no link to it is on show."""
    expect(page.locator("#pages [aria-current]")).to_be_visible()
    link = page.locator("#pages, #calculators").get_by_role("link", name=title, exact=True)
    if not link.is_visible():
        press(page.locator("#sections").get_by_role("link", name=section_of(title)))
    press(link)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def section_of(title):
    listing = PAGE_LIST.read_text(encoding="utf-8")
    return re.findall(r'title: "(.+)",\s+icon:', listing[: listing.rindex(f'title: "{title}"')])[-1]


def show_view(page, title):
    """Choose one of the open page's views."""
    press(page.locator(".view-tabs").get_by_role("radio", name=title, exact=True))


def ready_for_offline(page):
    """Wait until the site says so."""
    expect(page.locator(".offline-use")).to_have_text("Ready for offline use.")
