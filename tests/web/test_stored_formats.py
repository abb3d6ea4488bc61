"""Links and saved ranges outlive the version that wrote them, so these samples must always open."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from calculators import column, shows
from player import REFUSED, button, equities, linked, press, settled, show_view, textbox, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("device", ["desktop"])

SAMPLES = Path(__file__).with_name("samples")
LINKS = json.loads((SAMPLES / "links-v1.json").read_text(encoding="utf-8"))
LINKS_2 = json.loads((SAMPLES / "links-v2.json").read_text(encoding="utf-8"))
each_version = pytest.mark.parametrize("links", [LINKS, LINKS_2], ids=["v1", "v2"])
TABLE_LINK = LINKS["table"]
RANGES_FILE = SAMPLES / "ranges-v1.json"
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


def open_link(page, name, links=LINKS):
    """Open a sample link, and check that the page has taken every key of it."""
    page.goto("about:blank")
    page.goto(links[name])
    settled(page)
    expect(page.locator("#alerts")).to_have_text("")
    given = parse_qs(links[name].partition("?")[2], keep_blank_values=True)
    if name == "review" and links is LINKS:
        del given["hand"]  # its number has become its key
    if name == "tournament-side-pots":  # a page of its own now, with shorter keys
        given = {key.removeprefix("all_in_"): texts for key, texts in given.items() if key != "view"}
    elif name.startswith("tournament"):
        given.pop("other_pot", None)  # the dead money of the side pots
    assert linked(page).items() >= (given | {"v": ["2"]}).items()


@each_version
def test_a_stored_link_to_the_table(page, links):
    open_link(page, "table", links)
    expect(equities(page)).to_have_text(["65.2%", "34.8%"])  # 6 × 2 + 3 × 42 rivers of 396
    expect(page.get_by_role("radio", name="Best hand now")).to_be_checked()
    expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
    expect(page.get_by_role("group", name="Side pots")).to_contain_text("69.00")  # 138/396 of 198


@each_version
def test_a_stored_link_to_ranges(page, links):
    open_link(page, "ranges", links)
    expect(page.get_by_text("1.5 combos, 20.0% of the range")).to_be_visible()  # beside 6 kings, no aces
    expect(page.get_by_role("radio", name="Weights")).to_be_checked()


def test_a_version_1_link_from_another_page(page):
    visit(page, "ranges", against="JcJd", dead="Ac", keep="overpair")
    page.goto(LINKS["ranges-fresh"])
    expect(page.get_by_text("3 combos, 20.0% of the range")).to_be_visible()  # beside 6 aces and 6 kings
    expect(textbox(page, "Player 2")).to_have_value("")


@each_version
def test_stored_links_to_the_calculators(page, links):
    open_link(page, "pot-odds", links)
    shows(page, Equity_needed="20.2%", Rule_of_2="18%")  # 600 / (3,000 − 30)
    open_link(page, "fold-equity", links)
    # Called, 20% × 390 − 150; a fold wins 150, as there is no rake without a flop.
    shows(page, EV_when_called="−72.00", EV_of_the_raise="+61.20")
    open_link(page, "spot", links)
    # 8/43 × 158 − 40; half of 118, and half of 8/43 × 318 − 120.
    shows(page, Call_40="−10.60", Raise_to_120="+28.58")
    open_link(page, "bankroll", links)
    shows(page, Risk_of_ruin="13.53%", Bankroll_needed="2,397 bb")  # e^−2, and 800 × ln 20


@each_version
def test_stored_links_to_the_tournament_s_three_questions(page, links):
    open_link(page, "tournament-prizes", links)
    expect(column(page, "Prize equity", 3)).to_have_text(["55.00", "45.00"])  # 40 each, and 20 by chips
    open_link(page, "tournament-call", links)
    shows(page, Equity_needed="66.7%", EV_in_chips="+31.82")  # 33.33 to win 16.67; 29/44 × 200 − 100
    open_link(page, "tournament-side-pots", links)
    expect(column(page, "Expected chips", 3)).to_have_text(["160.00", "300.00", "100.00"])


@each_version
def test_stored_links_with_antes_and_bounties(page, links):
    open_link(page, "tournament-knockout", links)
    expect(column(page, "Endings", 3)).to_have_text(["4,590", "6,000", "4,900", "3,800"])
    expect(column(page, "Endings", 5).nth(1)).to_have_text("52.00")  # 10, and 70 × 6,000 / 10,000
    open_link(page, "push-fold", links)
    # Never called, a shove gains the blinds and antes: 50 + 100 + 20 + 100.
    # Those 270 of the 4,000 chips play for 40 in prizes and 8 in bounties, and a big blind is worth 1.
    expect(page.get_by_text("72o: shove. A shove is worth +3.24")).to_be_visible()


def test_a_version_1_link_to_review(page):
    open_link(page, "review")
    expect(page.get_by_text("Hand #1003")).to_be_visible()
    expect(page.locator(".replay-now")).to_contain_text("Marlin posts")
    press(button(page, "Back to the list"))
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Net")
    show_view(page, "Winnings")
    expect(page.get_by_role("heading", name="Results for Basalt")).to_be_visible()


def test_version_2_links_with_a_situation(page):
    page.goto(LINKS_2["situation"])
    shows(page, Call_40="−10.60", Raise_to_120="+28.58")  # as the link to Spot above
    open_link(page, "carried", LINKS_2)
    press(page.get_by_role("link", name="in Spot"))
    shows(page, Call_40="−10.60", Raise_to_120="+28.58")
    open_link(page, "stand-in", LINKS_2)
    expect(page.locator("#unlinked")).to_contain_text(re.compile("an example: Blinds.*from before: Payouts"))
    for name in "solver", "review", "preflop":
        open_link(page, name, LINKS_2)


def test_links_that_cannot_be_trusted_say_so(page):
    for link, message in (
        (TABLE_LINK[:40], "damaged or cut short"),
        (TABLE_LINK.replace("v=1", "v=3"), "newer version"),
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


def test_every_range_deleted_or_saved_over_can_be_restored(page):
    def texts():
        return {saved["name"]: saved["text"] for saved in json.loads(stored(page))["ranges"]}

    three = {"One": "AA", "Two": "KK", "Six": "66"}
    open_saved(page, json.dumps({**SAMPLE, "ranges": [{"name": n, "text": t} for n, t in three.items()]}))
    button(page, "Delete One").dblclick()
    expect(names(page)).to_have_text(["Two", "Six"])
    press(button(page, "Delete Two"))
    save(page, "Six")
    expect(page.get_by_text("Saved over “Six”: 66")).to_be_visible()
    assert texts() == {"Six": "QQ+"}

    page.reload()
    press(page.get_by_text("Saved ranges"))
    lines = page.get_by_role("list", name="Ranges to restore").get_by_role("listitem")
    for name in three:
        press(button(lines.filter(has_text=name), "Restore it"))
        expect(page.get_by_text(f"Restored “{name}”")).to_be_visible()
    assert texts() == three
    expect(lines).to_contain_text("Saved over “Six”: QQ+")

    press(names(page).get_by_text("Two"))
    expect(textbox(page, "Name")).to_have_value("Two")
    textbox(page, "Range text").fill("KK+")
    press(button(page, "Save over it"))
    expect(page.get_by_text("Saved “Two”")).to_be_visible()
    assert texts() == {**three, "Two": "KK+"}


def test_version_1_removed_ranges_are_restored_or_forgotten(page):
    removed = (SAMPLES / "removed-ranges-v1.json").read_text(encoding="utf-8")
    page.add_init_script(f"localStorage.setItem('runout.ranges.removed', {json.dumps(removed)})")
    open_saved(page)
    lines = page.get_by_role("list", name="Ranges to restore").get_by_role("listitem")
    expect(lines).to_contain_text(["Saved over “Value”: KK+", "Deleted “Limps”: 22-66"])
    press(button(lines.last, "Restore it"))
    expect(names(page)).to_have_text(["Limps"])
    press(button(page, "Forget these for good"))
    expect(lines).to_have_count(0)


@pytest.mark.parametrize("version", [1, 2])
def test_what_the_pages_held_in_a_tab(page, version):
    held = (SAMPLES / f"pages-v{version}.json").read_text(encoding="utf-8")
    page.add_init_script(f"sessionStorage.setItem('runout.pages.v{version}', {json.dumps(held)})")
    page.goto("/#/table")
    expect(equities(page)).to_have_text(["95.5%", "4.5%"])  # two kings in 44 cards
    page.goto("/#/bankroll")
    shows(page, Risk_of_ruin="13.53%")  # e^−2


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
