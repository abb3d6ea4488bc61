"""What a player gets while the site is still downloading, and if the connection goes before it is done."""

import gzip

import pytest
from asking import until
from player import equities, go_to, ready_for_offline, settled, textbox, visit
from playwright.sync_api import BrowserContext, expect

import runout

TURN = "/#/table?players=AsAh&players=KsKh&board=2c7d9hJs&v=1"
ON_THE_TURN = ["95.5%", "4.5%"]  # two kings in 44 cards
LATER_PACKS = ("/engine/ranges-", "/engine/rest-")


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def first_pack_only(host, allow_console):
    allow_console += ["status of 404", "net::ERR_", "fetching the script"]
    host.withholds = lambda path: path.startswith(LATER_PACKS)


def cut_the_line(page, host, cut=True):
    host.down = cut
    BrowserContext.set_offline(page.context, cut)


@pytest.mark.parametrize("service_workers", ["block"])
def test_the_examples_are_answered_without_the_engine_and_nothing_else_is(page):
    """If a calculator's example never settles here, bring tools/site/questions.py up to date."""
    page.context.route("**/engine/*", lambda route: None)
    page.goto("/")
    settled(page)
    example = runout.equity(["AsKd", "9h8h", "QdQc"], board="Kh7h2c")
    expect(equities(page)).to_have_text([f"{player.equity:.1%}" for player in example.players])
    for title in ("Pot odds", "Fold equity", "Table"):
        go_to(page, title)
        settled(page)
        expect(page.locator(".awaiting-download")).to_have_count(0)

    textbox(page, "Board").fill("Kh7h2h")
    expect(page.get_by_text("Loading the calculator")).to_be_visible()
    expect(page.locator(".figures").first).to_have_css("opacity", "0")


@pytest.mark.usefixtures("first_pack_only")
def test_the_three_calculators_work_on_5_5_mb(page, host):
    page.goto(TURN)
    expect(equities(page)).to_have_text(ON_THE_TURN)
    settled(page)
    visit(page, "pot-odds", pot="90", bet="30")
    expect(page.locator(".outcome")).to_contain_text("20.0%")  # 30 to play for 150
    visit(page, "fold-equity", pot="90", bet="10")
    expect(page.locator(".outcome")).to_contain_text("10.0%")  # 10 to win 90
    expect(page.get_by_role("alert")).to_have_text("")

    until(page, "navigator.serviceWorker.controller")
    paths = {path[1:] or "index.html" for path in host.asked if not path.startswith(LATER_PACKS)}
    assert sum(len(gzip.compress((host.folder / path).read_bytes(), 6)) for path in paths) < 5.5e6


@pytest.mark.usefixtures("first_pack_only")
def test_a_range_waits_for_its_pack_and_holds_up_no_known_hands(page, host):
    alert = page.get_by_role("alert")
    page.goto(TURN.replace("KsKh", "KK"))
    expect(alert).to_contain_text("needs a part of runout that could not be downloaded")
    page.goto(TURN)
    expect(equities(page)).to_have_text(ON_THE_TURN)

    page.goto(TURN.replace("AsAh&players=KsKh", "KK&players=AA"))
    host.withholds = lambda path: "/rest-" in path
    expect(equities(page)).to_have_text(ON_THE_TURN[::-1])
    settled(page)
    expect(alert).to_have_text("")


@pytest.mark.usefixtures("first_pack_only")
def test_going_offline_too_soon_is_explained_and_the_calculators_go_on(page, host):
    alert = page.get_by_role("alert")
    page.goto(TURN)
    expect(equities(page)).to_have_text(ON_THE_TURN)
    [pack] = host.folder.glob("engine/known-hands-*")
    for file in (pack, *host.folder.glob("engine/pyodide*")):
        until(page, f"await caches.match('engine/{file.name}')")
    expect(page.locator("footer")).to_contain_text("Not ready for offline use yet")

    cut_the_line(page, host)
    expect(alert).to_contain_text("You are offline, and not all of runout is on this device yet")
    page.reload()
    expect(equities(page)).to_have_text(ON_THE_TURN)
    visit(page, "pot-odds", pot="90", bet="30")
    expect(page.locator(".outcome")).to_contain_text("20.0%")
    page.goto("/#/solver")
    expect(alert).to_contain_text("Part of runout is not on this device yet")

    page.goto(TURN.replace("AsAh&players=KsKh", "KK&players=AA"))
    expect(page.locator(".awaiting-download")).to_have_count(1)
    host.withholds = lambda path: False
    cut_the_line(page, host, cut=False)
    expect(equities(page)).to_have_text(ON_THE_TURN[::-1])
    ready_for_offline(page)
    expect(alert).to_have_text("")
    page.goto("/#/solver")
    expect(page.locator(".decision .actions")).to_be_visible()


def test_a_browser_with_no_room_is_not_called_ready(page, allow_console):
    allow_console += ["status of 404"]  # a picture has no icon of its own
    page.goto("/icon-192.png")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": 9_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(TURN)
    expect(page.locator("footer")).to_contain_text("Not ready for offline use: the browser has no room")
    expect(equities(page)).to_have_text(ON_THE_TURN)
