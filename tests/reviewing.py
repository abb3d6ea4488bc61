"""What a player does on the Review page, for its tests."""

from pathlib import Path

from calculators import shows
from player import button, press, settled, show_view, textbox

import runout.web

SAMPLE = (Path(runout.web.__file__).parent / "static/pages/review/sample.txt").read_text(encoding="utf-8")


def rows(page):
    return page.locator(".hand-list tbody tr")


def choose(page, name, data):
    data = data.encode() if isinstance(data, str) else data
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def winnings(page, **figures):
    """Go to the view of winnings, and wait for these figures."""
    show_view(page, "Winnings")
    shows(page, **figures)
    settled(page)


def open_filters(page):
    if not textbox(page, "Hero").is_visible():
        press(button(page, "Filters"))
