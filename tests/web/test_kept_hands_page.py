"""Keeping, deleting and restoring on the Review page: nothing is lost without the player's say."""

import io
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from histories import fixture, many_hands
from player import REFUSED, button, settled, textbox, visit
from playwright.sync_api import expect
from reviewing import choose, open_filters, winnings

import runout

pytestmark = pytest.mark.parametrize("device", ["desktop"])
PAIR = fixture("pokerstars.txt")
WATCHED, ANNAS = (
    path.read_text("utf-8")
    for path in sorted((Path(__file__).parents[1] / "tracker/copies/watched-then-mine").iterdir())
)


def keep(page, text, kept):
    choose(page, "hands.txt", text)
    button(page, "Keep these hands").click()
    expect(page.locator(".review-kept")).to_contain_text(f"added. {kept} kept")
    settled(page)


def test_hands_that_another_tab_adds_are_not_deleted_unseen(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "review")
    keep(page, PAIR, "2 hands")
    button(page, "Export or delete").click()
    button(page, "Delete…").click()
    other = page.context.new_page()
    visit(other, "review")
    keep(other, many_hands(6), "6 hands")
    button(page, "Delete 2 hands").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing is deleted")
    button(page, "Delete…").click()
    button(page, "Delete 6 hands").click()
    expect(page.locator(".review-kept")).to_contain_text("6 hands deleted")

    button(page, "Export or delete").click()
    button(page, "Forget them for good").click()
    button(page, "Erase 6 deleted hands").click()
    expect(page.locator(".review-kept")).to_contain_text("erased for good")
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()


def test_deleting_a_day_takes_that_day_in_every_currency(page, axe):
    euros = PAIR.replace("#100", "#200").replace("$", "€").replace("USD", "EUR")
    later = PAIR.replace("#100", "#300").replace("2024/03/01", "2024/03/05")
    visit(page, "review")
    keep(page, f"{PAIR}\n\n{euros}\n\n{later}", "6 hands")
    open_filters(page)
    page.get_by_label("To", exact=True).fill("2024-03-01")
    winnings(page, Hands="2")
    button(page, "Export or delete").click()
    expect(page.get_by_role("radio", name="The 4 in any currency")).to_be_checked()
    button(page, "Delete…").click()
    expect(page.get_by_role("dialog")).to_contain_text("2 in USD, 2 in EUR")
    axe()
    button(page, "Delete 4 hands").click()
    expect(page.locator(".review-kept")).to_contain_text("4 hands deleted. 2 hands kept")


def test_a_file_chosen_while_keeping_stays_on_the_page(page):
    visit(page, "review")
    waiting = []
    page.route("**/api/import", lambda route: waiting.append(route), times=1)
    choose(page, "first.txt", PAIR)
    with page.expect_request("**/api/import"):
        button(page, "Keep these hands").click()
    choose(page, "second.txt", PAIR.replace("#100", "#200"))
    winnings(page, Hands="4")
    waiting[0].continue_()
    expect(page.locator(".review-kept")).to_contain_text("2 hands added. 2 hands will be forgotten")
    expect(page.get_by_text("Reviewing second.txt.")).to_be_visible()


def test_a_named_hero_is_remembered_and_a_better_copy_can_be_kept(page):
    visit(page, "review", text=WATCHED.replace("#1001", "#5"), hero="Anna")
    choose(page, "watched.txt", WATCHED)
    winnings(page, Hands="2")
    button(page, "Keep these hands").click()
    expect(page.locator(".review-kept")).to_contain_text("Anna is remembered")
    another_day = page.context.new_page()
    visit(another_day, "review")
    winnings(another_day, Net="+77.00")
    choose(another_day, "mine.txt", ANNAS)
    button(another_day, "Keep these hands").click()
    expect(another_day.locator(".review-kept")).to_contain_text("0 hands added. 2 hands kept")


def test_a_link_to_a_missing_hand_opens_no_other(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "review", text=PAIR, hand="0" * 24)
    expect(page.get_by_text("The hand that this link names is not here")).to_be_visible()
    expect(page.get_by_role("heading", name="Replay")).to_be_hidden()
    page.locator(".hand-list tbody tr").first.click()
    expect(page.get_by_text("The hand that this link names is not here")).to_be_hidden()


def test_an_archive_too_large_to_hold_is_kept_in_parts(page):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        for number in range(1, 9):  # 56 MB unpacked, which is quick to read since most is no hand
            files.writestr(f"{number} notes.txt", "milk\n" * 1_400_000)
            files.writestr(f"{number} played.txt", PAIR.replace("#100", f"#{number}00"))
    visit(page, "review")
    choose(page, "hands.zip", archive.getvalue())
    expect(page.locator(".review-kept")).to_contain_text("too many hands to review until they are kept")
    button(page, "Keep these hands").click()
    expect(page.locator(".review-kept")).to_contain_text("16 hands added. 16 hands kept")
    winnings(page, Hands="16", Net="+268.00")


def test_a_damaged_database_does_not_block_a_pasted_hand(
    page, no_stored_hands, allow_console, client
):  # `client` skips the site
    allow_console.append(REFUSED)
    runout.import_hands(text=PAIR)
    no_stored_hands.write_bytes(no_stored_hands.read_bytes().replace(b'"USD"', b'"EUR"'))
    visit(page, "review")
    textbox(page, "Or paste hands").fill(ANNAS)
    winnings(page, Net="+38.50")
    expect(page.locator(".review-kept")).to_contain_text("is damaged")
    with page.expect_download() as download:
        button(page, "Export what can be read").click()
    assert runout.stats(download.value.path()).hand_count == 2


def test_a_locked_database_does_not_hold_up_a_pasted_hand(page, no_stored_hands, allow_console, client):
    allow_console.append(REFUSED)
    runout.import_hands(text=fixture("pokerstars-tournament.txt"))
    with closing(sqlite3.connect(no_stored_hands)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        visit(page, "review", text=ANNAS)
        winnings(page, Net="+38.50")
        expect(page.locator(".review-kept")).to_contain_text("in use by another program")
    button(page, "Try again").click()
    expect(page.locator(".review-kept")).to_contain_text("1 hand kept")
    page.get_by_role("radio", name="tournament chips").click()
    winnings(page, Net="+9.9")  # 990 chips, at 50/100
    expect(page.get_by_role("group", name="Net", exact=True)).to_contain_text("big blinds")


@pytest.mark.parametrize("granted", ["true", "false"])
def test_a_refusal_to_persist_storage_is_shown(page, granted, client):  # site/ has the browser build's own
    page.add_init_script(f"navigator.storage.persist = async () => {granted}")
    visit(page, "pot-odds")
    page.evaluate("async () => (await import('/static/storage/persistence.js')).askToPersist()")
    expect(page.get_by_text("would not promise to keep")).to_have_count(int(granted == "false"))
