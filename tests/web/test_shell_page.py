"""What every page shares: navigation, history, themes, and waiting for the server."""

import re

import pytest
from player import (
    button,
    cell,
    check_both_themes,
    equities,
    fits_the_screen,
    go_to,
    linked,
    press,
    settled,
    textbox,
    visit,
)
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
PAGES = ["Table", "Ranges", "Pot odds", "Fold equity", "Spot", "Tournament", "Bankroll", "Review"]
TURN = {"players": ["AsAh", "KsKh"], "board": "2c7d9hJs"}
ON_THE_TURN = ["95.5%", "4.5%"]  # two kings in 44 cards


def test_every_page_opens_and_keeps_its_input(page):
    visit(page, "table", **TURN)
    for name in [*PAGES[1:], "Table"]:
        go_to(page, name)
        expect(page).to_have_title(f"{name} · runout")
        expect(page.locator("nav [aria-current=page]")).to_contain_text(name)
        settled(page)
        assert fits_the_screen(page)
    expect(equities(page)).to_have_text(ON_THE_TURN)


def test_five_sections_lead_to_every_page_and_the_calculators_are_one_press_away(page, device, axe):
    if device == "phone":
        page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/")
    expect(page).to_have_title("Table · runout")
    sections, tabs = page.locator("#sections a"), page.locator("#pages a")
    expect(sections).to_have_text(["Calculate", "Study", "Tournament", "My hands", "Learn"])
    expect(tabs).to_contain_text(["Table", "Pot odds", "Fold equity"])
    assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1
    bar = sections.first.bounding_box()
    assert (bar["y"] + bar["height"] == 640) == (device == "phone")

    go_to(page, "Bankroll")
    check_both_themes(page, axe)
    press(page.get_by_role("navigation", name="Calculators").get_by_role("link", name="Fold equity"))
    expect(page).to_have_title("Fold equity · runout")
    press(sections.nth(3))
    expect(page).to_have_title("Bankroll · runout")  # where the section was left
    press(sections.first)
    expect(page).to_have_title("Fold equity · runout")

    steps = page.evaluate("history.length")
    press(tabs.nth(2))
    assert page.evaluate("history.length") == steps


@on_desktop
@pytest.mark.parametrize("name", ["ranges", "spot"])
def test_an_example_moves_to_other_pages_without_a_clash_of_cards(page, name):
    visit(page, name, **({"against": "AhKh"} if name == "ranges" else {}))  # Spot needs one hand
    for link in [link.get_attribute("href") for link in page.locator("#page a.onward").all()]:
        page.goto("about:blank")
        page.goto(f"/{link}")
        settled(page)
        if link.startswith("#/solver"):  # a flop is sized up, and waits for Solve
            expect(page.get_by_text("decisions in the tree")).to_be_visible()
        else:
            expect(page.locator("#page .answer", has_text="%").first).to_be_visible()
        expect(page.locator("[aria-invalid=true], .answer[inert]")).to_have_count(0)


@on_desktop
def test_a_link_from_another_page_inherits_nothing_and_nor_does_an_old_one(page):
    visit(page, "table", **TURN, side_pots="open", stacks=["100", "200"], pot="30")
    visit(page, "table", board="2c7d9s")
    assert [linked(page)[key] for key in ("players", "pot")] == [["AsKd", "9h8h", "QdQc"], [""]]
    page.go_back()

    visit(page, "ranges", range="KK", against="AsAh", board="2c7d9hJs")
    press(page.get_by_role("link", name="Open on the table"))
    expect(equities(page)).to_have_text(ON_THE_TURN[::-1])
    assert [linked(page)[key] for key in ("stacks", "pot")] == [["", ""], [""]]
    expect(page.locator("#unlinked")).to_have_text("")


@on_desktop
def test_reloading_one_page_keeps_the_others(page):
    visit(page, "table", **TURN)
    go_to(page, "Ranges")
    page.reload()
    go_to(page, "Table")
    expect(equities(page)).to_have_text(ON_THE_TURN)


@on_desktop
def test_slow_work_can_be_stopped_and_started_again(page):
    visit(page, "table")
    page.route("**/api/equity", lambda route: None, times=1)
    page.goto("/#/table?players=AsAh&players=KsKh&board=2c7d9hJs&v=1")
    with page.expect_event("requestfailed"):
        press(button(page, "Stop"))
    settled(page)
    expect(equities(page)).to_have_text(["–", "–"])
    press(button(page, "Start again"))
    expect(equities(page)).to_have_text(ON_THE_TURN)
    expect(button(page, "equity 0.0%")).to_have_count(2)


def test_reload_back_and_forward(page):
    visit(page, "table", **TURN)
    press(button(page, "Deal the king of clubs"))
    textbox(page, "Dead cards").fill("3c")
    textbox(page, "Dead cards").fill("3c4c")
    textbox(page, "Dead cards").fill("3c4c5c")
    go_to(page, "Ranges")

    page.go_back()
    page.reload()
    expect(textbox(page, "Dead cards")).to_have_value("3c4c5c")
    page.go_back()  # a run of typing is one step
    expect(textbox(page, "Dead cards")).to_have_value("")
    expect(equities(page)).to_have_text(["0.0%", "100.0%"])
    page.go_back()
    expect(equities(page)).to_have_text(ON_THE_TURN)
    page.go_forward()
    expect(textbox(page, "Board")).to_have_value("2c7d9hJsKc")


@on_desktop
def test_the_address_keeps_up_with_quick_keys_and_outlasts_a_flood(page):
    visit(page, "fold-equity")
    type_up_to = """(box, last) => {
        for (let bet = 1; bet <= last; bet++) { box.value = bet; box.dispatchEvent(new Event("input")); }
        return location.hash;
    }"""
    assert "bet=5&" in textbox(page, "Bet").evaluate(type_up_to, 5)
    textbox(page, "Bet").evaluate(type_up_to, 300)  # Chromium ignores rewrites past 200
    expect(page).to_have_url(re.compile("bet=300&"))


@on_desktop
def test_a_copied_link_opens_the_same_spot(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, "table", **TURN)
    textbox(page, "Player 2").fill("K♠ K♥")
    press(button(page, "Copy link"))
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    other = page.context.new_page()
    other.goto(link)
    expect(textbox(other, "Player 2")).to_have_value("K♠ K♥")
    expect(equities(other)).to_have_text(ON_THE_TURN)


@on_desktop
def test_the_theme_follows_the_system_until_one_is_chosen(page):
    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")

    page.emulate_media(color_scheme="dark")
    visit(page, "table")
    assert is_dark()
    press(button(page, "Dark theme"))
    page.reload()
    assert not is_dark()
    expect(button(page, "Dark theme")).to_have_attribute("aria-pressed", "false")


@on_desktop
def test_slow_work_shows_an_indicator_and_never_replaces_a_newer_answer(page):
    visit(page, "table", **TURN)
    held = []
    page.route("**/api/equity", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/equity"):
        press(button(page, "Deal the king of clubs"))
    expect(page.get_by_text("Calculating…")).to_be_visible()
    stale = held[0].fetch()

    with page.expect_event("requestfailed", lambda request: request == held[0].request):
        textbox(page, "Board").fill("2c7d9hJs3c")
    expect(equities(page)).to_have_text(["100.0%", "0.0%"])
    held[0].fulfill(response=stale)
    settled(page)
    expect(page.get_by_text("Calculating…")).to_have_count(0)
    expect(equities(page)).to_have_text(["100.0%", "0.0%"])


@on_desktop
def test_the_seats_do_not_wait_for_the_extras(page):
    visit(page, "table")
    for extra in ("next-card", "outs"):
        page.route(f"**/api/{extra}", lambda route: None)
    page.goto("/#/table?players=AsAh&players=KsKh&board=2c7d9hJs&v=1")
    expect(equities(page)).to_have_text(ON_THE_TURN)
    expect(button(page, "2 outs")).to_be_visible()
    expect(page.locator("[aria-busy=true] .next-cards")).to_be_attached()
    page.unroute_all(behavior="ignoreErrors")


@on_desktop
def test_the_breakdown_does_not_wait_for_a_slow_heat_map(page):
    page.route("**/api/heat-map", lambda route: None)
    page.goto("/#/ranges?range=77&board=Kh7h2c&v=1")
    expect(button(page, re.compile("^Set"))).to_have_text("Set 3 100.0%")
    page.unroute_all(behavior="ignoreErrors")


@on_desktop
def test_a_lost_server_is_announced_and_the_input_kept(page, allow_console):
    allow_console += ["ERR_INTERNET_DISCONNECTED"]
    visit(page, "table", **TURN)
    page.context.set_offline(True)
    press(button(page, "Edit range for Player 2"))
    press(cell(page, "JJ"))
    expect(textbox(page, "Range text")).to_have_value("JJ")
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("The runout server is not answering")
    expect(equities(page)).to_have_text(["–", "–"])
    assert linked(page)["players"] == ["AsAh", "JJ"]

    page.context.set_offline(False)
    expect(equities(page)).to_have_text(["4.5%", "95.5%"])  # two aces in 44 cards
    expect(page.get_by_text("6 combos")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_text("")


@on_desktop
def test_a_page_asked_for_while_the_server_is_gone_opens_when_it_is_back(page, allow_console):
    allow_console += ["ERR_INTERNET_DISCONNECTED"]
    visit(page, "table", **TURN)
    page.evaluate("window.neverReloaded = true")
    page.context.set_offline(True)
    go_to(page, "Ranges")
    expect(page.get_by_role("alert")).to_contain_text("The runout server is not answering")
    expect(page.get_by_role("alert")).to_contain_text(f"runout serve --port {page.evaluate('location.port')}")
    page.context.set_offline(False)
    expect(cell(page, "AA")).to_be_visible()
    assert page.evaluate("window.neverReloaded")
    go_to(page, "Table")
    expect(equities(page)).to_have_text(ON_THE_TURN)


@on_desktop
def test_pointing_at_a_chart_reads_off_its_values(page):
    visit(page, "table", **TURN)
    page.locator(".pointer-layer").hover(position={"x": 50, "y": 50})
    expect(page.locator(".chart-readout > *")).to_have_text(
        ["Preflop", re.compile("82.6%"), re.compile("17.4%")]
    )


@pytest.mark.parametrize("device", ["phone"])
def test_a_long_label_beside_a_range_s_combos_fits_a_narrow_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, "solver")
    press(button(page, "Edit the spot"))
    expect(page.locator(".range-size").first).to_contain_text("combos")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
