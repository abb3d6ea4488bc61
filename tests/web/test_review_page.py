"""The Review page, as a player walks it. Figures are worked out from the sample's text."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from calculators import shows
from histories import fixture, many_hands
from player import (
    REFUSED,
    button,
    check_both_themes,
    equities,
    from_the_history,
    linked,
    press,
    settled,
    show_view,
    textbox,
    visit,
)
from playwright.sync_api import expect
from reviewing import SAMPLE, choose, open_filters, rows, winnings

on_desktop = pytest.mark.parametrize("device", ["desktop"])
# Hero calls 4.50 on the turn with nine hearts against kings, and loses 7.25 in all.
FLUSH_DRAW = SAMPLE.split("\n\n")[2]
SITUATIONS = (Path(__file__).parents[1] / "tracker" / "situations.txt").read_text(encoding="utf-8")


def drop_folder(page, folder):
    drag = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)  # a script in the page cannot drop a folder
    for event in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": event, "x": 600, "y": 400, "data": drag})


def test_the_sample_session_s_winnings_and_its_largest_swing(page, axe):
    visit(page, "review")
    shows(page, Hands="80")
    expect(page.get_by_role("group", name="Hands", exact=True)).to_contain_text("0 skipped")
    expect(page.get_by_role("img", name="Net and all-in adjusted net over 80 hands")).to_be_visible()
    check_both_themes(page, axe)
    press(page.locator(".review-highlights ol").last.get_by_role("button").first)
    # Top set loses to seven spades in 44 cards: 37/44 × 98.25 − 49.75.
    expect(page.get_by_text("All in on the turn")).to_contain_text("84.1%, which was worth +32.87")


def test_sittings_their_hourly_rate_and_the_list_of_filters(page):
    # Twenty pairs of hands win 33.50 each, at 20:00 and 20:01.
    visit(page, "review", text=many_hands(40))
    shows(page, Per_hour="+40,200.00")
    show_view(page, "Statistics")
    shows(page, Limp="0%*")
    show_view(page, "Groups")
    press(page.get_by_role("radio", name="Sitting"))
    expect(page.locator(".breakdown tbody tr")).to_contain_text([re.compile(r"2024-03-01 20:00.*0h.01m")])
    press(button(page.locator(".breakdown"), "2024-03-01 20:00"))
    expect(button(page, "Remove the filter Sitting: 2024-03-01 20:00").first).to_be_visible()
    winnings(page, Hands="40")
    open_filters(page)
    page.get_by_label("Add a filter").select_option("Bomb pots")
    expect(page.get_by_text("No hand passes these filters")).to_be_visible()
    press(button(page, "Remove the filter Bomb pots").first)
    winnings(page, Hands="40")


def test_sort_the_hands_and_step_through_one(page):
    visit(page, "review", view="hands")
    press(button(page.locator(".hand-list"), "Net"))
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Net")
    press(button(page.locator(".hand-list"), "Net"))
    expect(page.locator("th[aria-sort=ascending]")).to_have_text("Net")
    expect(rows(page).first).to_contain_text("−50.00")
    press(rows(page).first.get_by_role("button"))

    table, now = page.get_by_role("group", name="The table"), page.locator(".replay-now")
    expect(now).to_have_text("Hero raises to 50")
    expect(table.get_by_role("img", name="ace of hearts")).to_have_count(0)
    press(button(page, "Next step"))
    expect(now).to_have_text("Basalt calls 38")
    expect(table).to_contain_text("Pot 100.25")
    page.get_by_role("slider", name="Step").press("End")
    expect(now).to_have_text("Basalt wins 98.25")
    page.reload()
    expect(table.get_by_role("img", name="ace of hearts")).to_be_visible()
    press(button(page, "Back to the list"))
    expect(rows(page).first).to_have_attribute("aria-current", "true")


def test_paste_a_hand_and_open_its_decision_on_the_table_and_in_spot(page):
    visit(page, "review")
    textbox(page, "Or paste hands").fill(FLUSH_DRAW)
    expect(page.get_by_text("Net −7.25")).to_be_visible()
    call = from_the_history(page, "Turn: call")
    # 4.50 / 15.25, and 9/44 × 15.25 − 4.50
    expect(call).to_contain_text(
        "29.5%. Against the cards shown, you had 20.5% and 9 outs, so a call was worth −1.38"
    )
    press(call.get_by_role("link", name="Table"))
    expect(equities(page)).to_have_text(["20.5%", "79.5%"])
    page.go_back()
    press(call.get_by_role("link", name="Spot"))
    shows(page, Equity_needed="29.5%", **{"Call 4.5": "−1.38"})


@on_desktop
def test_the_win_rate_and_deviation_carry_over_to_the_bankroll_page(page):
    # −14.5 and 0 big blinds: a mean of −7.25 a hand, and a deviation of 14.5 / √2 a hand.
    visit(page, "review", text="\n\n".join(SAMPLE.split("\n\n")[1:3]))
    page.get_by_role("link", name="Take the adjusted rate to Bankroll").click()
    expect(textbox(page, "Win rate")).to_have_value("-725.00")
    expect(textbox(page, "Standard deviation")).to_have_value("102.53")
    expect(textbox(page, "Measured over")).to_have_value("2")
    # Its standard error is as large as the rate, so the true one is below 0 five times in six.
    shows(page, Chance_that_you_are_a_losing_player="84.1%", Bankroll_needed="None is enough")


@on_desktop
def test_bankroll_gets_the_rate_without_all_in_luck_and_none_for_tournament_chips(page):
    visit(page, "review")
    rate = page.get_by_role("group", name="Adjusted rate").locator(".stat-value").inner_text()
    page.get_by_role("link", name="to Bankroll").click()
    expect(textbox(page, "Measured over")).to_have_value("80")
    assert float(linked(page)["win_rate"][0]) == pytest.approx(float(rate.replace("−", "-")), abs=0.06)
    visit(page, "review", text=fixture("pokerstars-tournament.txt"), view="results")
    expect(page.get_by_role("group", name="Net", exact=True)).to_contain_text("+9.9big blinds")
    expect(page.get_by_role("link", name="to Bankroll")).to_have_count(0)


@on_desktop
def test_a_three_way_call_opens_whole_on_the_table_and_in_pot_odds_and_not_in_spot(page):
    visit(page, "table", stacks=["1", "2", "3"], pot="999", dead="4h")
    visit(page, "pot-odds", rake="10%", implied="500")
    visit(page, "review", text=SITUATIONS, hand="1")
    call = from_the_history(page, "Turn: call")
    expect(call).to_contain_text("a call was worth +12.86")  # 9/42 × 340 − 60
    expect(call).to_contain_text("leave out 1 player yet to act. Spot takes one opponent")
    expect(call.get_by_role("link")).to_have_text(["Table", "Pot odds"])
    call.get_by_role("link", name="Pot odds").click()
    shows(page, Equity_needed="17.6%", EV_of_the_call="+12.86")
    page.go_back()
    call.get_by_role("link", name="Table").click()
    expect(equities(page).first).to_have_text("21.4%")
    expect(page.get_by_role("group", name="Side pots").locator("tbody tr").first).to_contain_text("+12.86")


@on_desktop
def test_a_raise_from_the_blind_opens_in_spot_which_says_that_it_has_no_villain(page):
    visit(page, "spot", rake="10%", dead="4h", folds_by="frequency")
    visit(page, "review", text=SITUATIONS, hand="2")
    from_the_history(page, "Preflop: raise").get_by_role("link", name="Spot").click()
    shows(page, Equity_needed="35.7%")  # 50 / 140
    expect(page.locator(".choice h3")).to_have_text(["Fold", "Call 50", "Raise to 150"])
    expect(page.get_by_text("Not in the link")).to_contain_text("Villain")


@on_desktop
def test_a_zip_with_two_currencies_and_a_hand_cut_off(page):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("cash.txt", SAMPLE.encode("utf-16"))
        files.writestr("cut.txt", FLUSH_DRAW.replace("#1003", "#9")[:600])
        files.writestr("tournament.txt", fixture("pokerstars-tournament.txt"))
    visit(page, "review")
    choose(page, "hands.zip", archive.getvalue())
    page.get_by_text("1 hand skipped").click()
    expect(page.get_by_role("group", name="Skipped hands")).to_contain_text("hands.zip/cut.txt")
    winnings(page, Hands="80")
    page.get_by_role("radio", name="tournament chips").click()
    expect(page.get_by_role("group", name="Net", exact=True)).to_contain_text("+9.9big blinds")
    expect(page.get_by_role("radio", name="tournament chips")).to_be_focused()


@on_desktop
def test_drop_a_file_page_through_it_and_choose_it_again_after_a_reload(page):
    many = "\n\n".join(FLUSH_DRAW.replace("#1003", f"#{number}") for number in range(1, 21))
    visit(page, "review")
    drop = "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'many.txt')); return d }"
    page.dispatch_event(".drop-zone", "drop", {"dataTransfer": page.evaluate_handle(drop, many)})
    expect(page.get_by_text("Reviewing many.txt")).to_be_visible()
    winnings(page, Net="−145.00")
    show_view(page, "Hands")
    button(page, "Next").first.click()
    expect(rows(page)).to_have_count(5)
    rows(page).last.click()
    expect(page.get_by_text("Hand #1, many.txt")).to_be_visible()

    page.reload()
    expect(button(page, "Choose files")).to_have_accessible_description(
        re.compile("choose many.txt again", re.I)
    )
    choose(page, "many.txt", many.encode())
    expect(page.get_by_text("Hand #1, many.txt")).to_be_visible()
    button(page, "Clear").click()
    winnings(page, Hands="80")
    assert linked(page)["files"] == [""]


@on_desktop
def test_drop_a_folder_with_folders_in_it(page, tmp_path):
    # The browser lists a folder 100 entries at a time.
    files = {f"March/{number}.txt": FLUSH_DRAW.replace("#1003", f"#{number}") for number in range(1, 121)}
    files |= {"April/1.txt": "milk, eggs", "late.txt": FLUSH_DRAW, ".trash/old.txt": SAMPLE}
    for name, text in files.items():
        path = tmp_path / "hands" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    visit(page, "review")
    drop_folder(page, tmp_path / "hands")
    expect(page.get_by_text("Reviewing hands.")).to_be_visible()
    winnings(page, Hands="121", Net="−877.25")
    expect(page.locator("#page")).to_contain_text("hands/April/1.txt")


@on_desktop
def test_an_empty_folder_is_refused(page, tmp_path, allow_console):
    allow_console.append(REFUSED)
    visit(page, "review")
    drop_folder(page, tmp_path)
    expect(button(page, "Choose files")).to_have_accessible_description(re.compile("no hands found", re.I))


@on_desktop
def test_another_hero_whose_name_stays_text(page):
    visit(page, "review", text=FLUSH_DRAW.replace("Basalt", "<img src=x>"))
    open_filters(page)
    textbox(page, "Hero").fill("<img src=x>")
    winnings(page, Net="+7.24")  # 15.25 less 0.76 of rake and 7.25 put in
    expect(page.get_by_role("heading", name="Results for <img src=x>")).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)


@on_desktop
def test_files_without_hands_or_past_the_limit_are_refused_beside_the_button(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "review")
    for data, cause in [(b"milk, eggs", "no hands found"), (b" " * 16_000_001, "limit of 16 MB")]:
        choose(page, "notes.txt", data)
        expect(button(page, "Choose files")).to_have_accessible_description(re.compile(cause, re.I))
        settled(page)


@on_desktop
def test_one_pasted_hand_opens_on_its_replay_and_all_in_hands_show_before_the_river(page):
    visit(page, "review", text=fixture("pokerstars.txt").split("\n\n\n")[0])
    expect(page.locator(".answer h2:visible").first).to_have_text("Replay")
    for now in ["Button takes back 60", "Hero shows", "Button shows"]:
        button(page, "Next step").click()
        expect(page.locator(".replay-now")).to_have_text(now)
    table = page.get_by_role("group", name="The table")
    expect(table.get_by_role("img", name="ace of spades")).to_be_visible()
    expect(table.get_by_role("img", name="four of hearts")).to_have_count(0)


@on_desktop
def test_the_replay_words_insurance_and_a_raise_over_an_all_in(page):
    visit(page, "review", text=fixture("gg-insurance-a.txt"), step="99")
    expect(page.locator(".replay-now")).to_have_text("Hero pays 5 outside the pot")
    shoves = (
        "Short: raises 400 to 500 and is all-in\nHero: raises 1500 to 2000 and is all-in\nDeep: calls 1900\n"
    )
    hand = re.sub(
        r"Short: raises.*?(\*\*\* FLOP.*?\n).*?to Deep\n",
        shoves + r"\1",
        fixture("pokerstars-tournament.txt"),
        flags=re.S,
    )
    textbox(page, "Or paste hands").fill(hand)
    expect(page.get_by_role("group", name="From the history")).to_contain_text(
        "Short was all in, so folds could not"
    )


@on_desktop
def test_a_long_paste_stays_in_its_box(page):
    text = many_hands(70)
    assert len(text) > 50_000
    visit(page, "review")
    # Playwright would fill the box a line at a time, where a paste is one event.
    paste = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')); }"
    textbox(page, "Or paste hands").evaluate(paste, text)
    winnings(page, Hands="70")
    expect(textbox(page, "Or paste hands")).to_have_value(text)
    assert len(page.url) < 1000


@on_desktop
def test_drops_add_up_and_a_bad_one_stops_no_other(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "review")
    choose(page, "a.txt", fixture("pokerstars.txt").encode())
    winnings(page, Hands="2")
    choose(page, "bad.zip", b"PK\x03\x04")
    expect(button(page, "Choose files")).to_have_accessible_description(re.compile("damaged"))
    watched = FLUSH_DRAW.replace("#1003", "#7").replace("Dealt to Hero [9h 8h]\n", "").replace("Hero", "Ann")
    files = {"b.txt": f"{FLUSH_DRAW}\n\n{watched}".encode(), "bad.zip": b"PK\x03\x04", "notes.txt": b"milk"}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    winnings(page, Hands="3", Net="+26.25")
    expect(page.get_by_text("2 files not read")).to_be_visible()
    expect(page.get_by_role("group", name="Hands", exact=True)).to_contain_text("0 skipped")
    show_view(page, "Hands")
    expect(rows(page).filter(has_text="No hero")).to_have_count(1)


def test_keep_hands_find_them_another_day_and_export_and_delete_them(page, axe):
    visit(page, "review")
    expect(button(page, "Keep these hands")).to_be_hidden()
    choose(page, "a.txt", fixture("pokerstars.txt").encode())
    press(button(page, "Keep these hands"))
    expect(page.get_by_text("2 hands added. 2 hands kept")).to_be_visible()

    page.goto("about:blank")
    page.goto("/#/review")
    winnings(page, Hands="2", Net="+33.50")
    textbox(page, "Or paste hands").fill(FLUSH_DRAW)
    expect(page.get_by_text("Hand #1003, pasted text")).to_be_visible()
    winnings(page, Hands="3")
    press(button(page, "Leave out the kept hands"))
    winnings(page, Hands="1")
    press(button(page, "Clear"))

    show_view(page, "Hands")
    textbox(page, "Search the hands").fill("98s")
    expect(rows(page)).to_have_count(1)
    settled(page)
    press(button(page, "Export or delete"))
    expect(page.get_by_role("radio", name="The 1 in the list")).to_be_checked()
    press(page.get_by_role("radio", name="All 2"))
    with page.expect_download() as download:
        press(button(page.get_by_role("dialog"), "Export"))
    assert b"Zoom Hand #1002" in zipfile.ZipFile(download.value.path()).read("0001 a.txt")
    press(page.get_by_role("radio", name="The 1 in the list"))
    press(button(page, "Delete…"))
    axe()
    press(button(page, "Delete 1 hand"))
    winnings(page, Hands="1", Net="−5.00")
    page.reload()
    press(button(page, "Undo: restore 1 hand"))
    winnings(page, Hands="2", Net="+33.50")


def test_figures_open_their_hands_and_back_remembers(page):
    page.set_viewport_size(
        {"width": min(page.viewport_size["width"] - 15, 1200), "height": 800}
    )  # 360 on a phone
    visit(page, "review", text=many_hands(40))
    for view in "Winnings", "Groups", "Hands", "Statistics":
        show_view(page, view)
        settled(page)
        ends = page.locator(".review :is(td, .stat-value, .highlights b):visible").evaluate_all(
            "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
        )
        assert max(ends) <= page.viewport_size["width"] - 16

    press(page.get_by_role("group", name="C-bet", exact=True).get_by_role("button", name="100%"))
    expect(page.get_by_text("1–15 of 20")).to_be_visible()
    expect(rows(page).first).to_contain_text(re.compile(r"SB.*2024-03-01 20:01.*−5.00"))
    press(button(page.locator(".hands-panel"), "Next"))
    expect(page.get_by_text("16–20 of 20")).to_be_visible()
    press(page.get_by_role("radio", name="No", exact=True))
    expect(page.get_by_text("No hand fits")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("16–20 of 20")).to_be_visible()

    show_view(page, "Winnings")
    press(button(page, "See where you win and lose"))
    expect(page.get_by_role("radio", name="Position")).to_be_in_viewport()
    page.locator(".breakdown tbody tr").last.evaluate("(row) => row.scrollIntoView()")
    press(button(page.locator(".breakdown"), "BB"))
    expect(page.get_by_role("radio", name="Pot type")).to_be_in_viewport()
    winnings(page, Hands="20", Net="+770.00")
    show_view(page, "Groups")
    press(page.get_by_role("radio", name="Starting hand"))
    press(page.get_by_role("button", name="98s: +38.5 big blinds a hand, over 20 hands"))
    expect(button(page, "Remove the filter Starting hand: 98s")).to_be_visible()
    open_filters(page)
    page.get_by_label("From", exact=True).fill("2024-03-02")
    expect(page.get_by_text("No hand fits")).to_be_visible()
    show_view(page, "What to fix")
    expect(page.get_by_text("No hand passes these filters")).to_be_visible()


@on_desktop
def test_new_hands_show_though_more_are_kept_in_another_currency(page):
    visit(page, "review", text=fixture("pokerstars.txt"))
    button(page, "Keep these hands").click()
    expect(page.get_by_text("2 hands kept")).to_be_visible()
    choose(page, "tournament.txt", fixture("pokerstars-tournament.txt").encode())
    expect(page.get_by_role("radio", name="tournament chips")).to_be_checked()


@on_desktop
def test_the_range_opened_from_a_seat_opens_in_ranges(page):
    visit(page, "review", text=fixture("pokerstars.txt"), view="groups")
    page.get_by_text("The range that you open from each seat").click()
    expect(page.get_by_text("not yet dealt there is left out")).to_be_visible()
    link = page.get_by_role("listitem", name="SB").get_by_role("link")
    link.click()
    expect(page).to_have_title("Ranges · runout")
    assert linked(page)["range"] == ["QJs"]
    settled(page)
    page.go_back()
    expect(link).to_be_in_viewport()


@on_desktop
def test_without_the_token_dropped_hands_are_still_reviewed(page, allow_console):
    allow_console.append("status of 403")
    refusal = {
        "status": 403,
        "json": {"error": "stored hands need a token"},
        "headers": {"Runout-Field": "token"},
    }
    page.route("**/api/kept-hands", lambda route: route.fulfill(**refusal))
    visit(page, "review", text=FLUSH_DRAW)
    winnings(page, Net="−7.25")
    expect(page.get_by_text("Stored hands need a token")).to_be_visible()
    expect(button(page, "Keep these hands")).to_be_hidden()


@on_desktop
def test_tournament_results_are_in_big_blinds_in_the_graph_the_list_and_the_groups(page):
    won = fixture("pokerstars-tournament.txt")  # 990 chips at 50/100
    visit(page, "review", text=f"{won}\n\n{won.replace('#2001', '#2002')}")
    winnings(page, Net="+19.8")
    expect(page.locator(".chart")).to_contain_text("Big blinds")
    show_view(page, "Hands")
    expect(rows(page).first).to_contain_text("+9.9 bb")
    show_view(page, "Groups")
    expect(page.locator(".breakdown tbody")).to_contain_text("+19.8 bb")


@on_desktop
def test_push_or_fold_says_that_the_players_left_are_guessed(page):
    hand = """PokerStars Hand #441: Tournament #800100, $9+$1 USD Hold'em No Limit - Level V (50/100)
Table '800100 1' 9-max Seat #1 is the button
Seat 1: Anna (500 in chips)
Seat 2: Boris (1500 in chips)
Anna: posts small blind 50
Boris: posts big blind 100
*** HOLE CARDS ***
Dealt to Anna [7h 2c]
Anna: folds
Uncalled bet (50) returned to Boris
Boris collected 100 from pot
*** SUMMARY ***
Total pot 100 | Rake 0
"""
    summary = fixture("../summaries/pokerstars.txt").split("\n\n")[0].replace("4 players", "40 players")
    visit(page, "review", text=f"{hand}\n\n{summary}")
    from_the_history(page, "Preflop: fold").get_by_role("link", name="Push or fold").click()
    expect(textbox(page, "Players left")).to_have_value("20")  # 40 × 500 chips, at this table's 1,000 each
    page.reload()
    guess = page.get_by_text("guessed from the chips at your table")
    expect(guess).to_contain_text("Players left, Average stack.")
    textbox(page, "Players left").fill("18")
    expect(guess).to_contain_text("table: Average stack.")
