"""Links and saved ranges outlive the version that wrote them, so these samples must always open."""

import json
from pathlib import Path

import pytest
from player import REFUSED, button, equities, linked, press, textbox, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("device", ["desktop"])

TABLE_LINK = (
    "/#/table?players=AsAh&players=KK,JJ&board=2c7d9hJs&dead=&by=best-hand&seat=2"
    "&side_pots=open&stacks=100&stacks=98&pot=2&v=1"
)
RANGES_LINK = "/#/ranges?range=KK%2B,JJ:0.5&against=AsAh&board=2c7d9hJs&dead=Ac&colour=weights&keep=set&v=1"
RANGES_FILE = Path(__file__).with_name("samples") / "ranges-v1.json"
SAMPLE = json.loads(RANGES_FILE.read_text(encoding="utf-8"))
NAMES = [saved["name"] for saved in SAMPLE["ranges"]]


def names(page):
    return page.get_by_role("list", name="Saved ranges").get_by_role("listitem")


def stored(page):
    return page.evaluate("localStorage.getItem('runout.ranges')")


def open_saved(page, held=None):
    visit(page, "ranges", range="QQ+")
    if held:
        page.evaluate("(text) => localStorage.setItem('runout.ranges', text)", held)
    press(page.get_by_text("Saved ranges"))


def save(page, name):
    textbox(page, "Name").fill(name)
    textbox(page, "Name").press("Enter")


def import_text(page, text):
    with page.expect_file_chooser() as chooser:
        press(button(page, "Import"))
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()})


def test_version_1_links(page, server):
    page.goto(TABLE_LINK)
    expect(equities(page)).to_have_text(["65.2%", "34.8%"])  # 6 × 2 + 3 × 42 rivers of 396
    expect(page.get_by_role("radio", name="Best hand now")).to_be_checked()
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    expect(page.get_by_role("group", name="Side pots")).to_contain_text("69.00")  # 138/396 of 198
    assert page.url == server + TABLE_LINK

    page.goto(RANGES_LINK)
    expect(page.get_by_text("1.5 combos, 14.3% of the range")).to_be_visible()  # beside 3 aces and 6 kings
    expect(page.get_by_role("radio", name="Weights")).to_be_checked()
    assert page.url == server + RANGES_LINK


def test_links_that_cannot_be_trusted_say_so(page):
    for link, message in (
        (TABLE_LINK[:40], "damaged or cut short"),
        (TABLE_LINK.replace("v=1", "v=2"), "newer version"),
        (TABLE_LINK.replace("dead=", "dead=%E2%9"), "damaged or cut short"),
        (TABLE_LINK.replace("/table", "/omaha"), "a page that runout does not have"),
        (TABLE_LINK.replace("dead=", "board="), "damaged or cut short"),
    ):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(textbox(page, "Player 1")).to_have_value("AsKd")
    page.goto("/#/table?board=2c3c4c&__proto__=x&v=1")
    expect(page.get_by_role("alert")).to_contain_text("does not know part of the link: __proto__")
    expect(textbox(page, "Board")).to_have_value("2c3c4c")
    press(button(page, "Remove Player 3"))
    expect(page.get_by_role("alert")).to_have_text("")
    assert "__proto__" not in linked(page)


def test_version_1_ranges_load_save_and_export(page):
    open_saved(page, json.dumps(SAMPLE))
    expect(names(page)).to_have_text(NAMES)
    save(page, "Value")
    expect(names(page)).to_have_count(3)

    page.reload()
    press(page.get_by_text("Saved ranges"))
    press(names(page).get_by_text("Early open"))
    expect(textbox(page, "Range text")).to_have_value("77+,ATs+,AQo+")
    press(button(page, "Delete Value"))
    expect(names(page)).to_have_text(NAMES)
    press(button(page, "Restore it"))
    with page.expect_download() as download:
        press(button(page, "Export"))
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert exported == {**SAMPLE, "ranges": [*SAMPLE["ranges"], {"name": "Value", "text": "QQ+"}]}


def test_an_import_adds_and_never_replaces(page):
    open_saved(page)
    save(page, "Early open")
    expect(names(page)).to_have_count(1)
    for added in ("2 new ranges", "0 new ranges"):
        import_text(page, "\ufeff" + RANGES_FILE.read_text(encoding="utf-8"))
        expect(page.get_by_text(f"Imported {added}")).to_be_visible()
    expect(names(page)).to_have_text(["Early open", "Early open (2)", NAMES[1]])


def test_a_damaged_import_or_full_storage_loses_nothing(page, allow_console):
    allow_console.append(REFUSED)
    before = json.dumps(SAMPLE)
    open_saved(page, before)
    good = {"name": "New", "text": "AA"}
    for text, message in (
        (before[:-9], "mine.json is damaged, or"),
        ("null", "mine.json is not an export"),
        (json.dumps({**SAMPLE, "version": 2}), "newer version"),
        (json.dumps({**SAMPLE, "ranges": [good, {"name": 5}]}), "mine.json is damaged."),
        (json.dumps({**SAMPLE, "ranges": [good, {"name": "Typo", "text": "AKx"}]}), "in “Typo”, cannot read"),
    ):
        import_text(page, text)
        expect(page.locator(".callout.bad")).to_contain_text(message)
        assert stored(page) == before

    page.evaluate("""() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
    }""")
    save(page, "A name that takes more room than is left " * 3)
    expect(page.locator(".callout.bad")).to_contain_text("storage is full")
    assert stored(page) == before
    expect(names(page)).to_have_text(NAMES)


def test_a_list_from_a_newer_version_is_not_written_over(page):
    newer = json.dumps({**SAMPLE, "version": 2})
    open_saved(page, newer)
    save(page, "Value")
    expect(page.locator(".callout.bad")).to_contain_text("newer version")
    with page.expect_download() as download:
        assert stored(page) == newer
        press(button(page, "Export it and start a new list"))
    assert download.value.path().read_text(encoding="utf-8") == newer
    save(page, "Value")
    expect(names(page)).to_have_text(["Value"])
