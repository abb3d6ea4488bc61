"""The drill of a player's own mistakes, on the Practice page."""

import json
from pathlib import Path
from urllib.parse import urljoin

import pytest
from played_hands import phh
from player import (
    REFUSED,
    button,
    check_both_themes,
    fits_the_screen,
    go_to,
    hand_over,
    press,
    settled,
    visit,
)
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
on_a_phone = pytest.mark.parametrize("device", ["phone"])

SAMPLE = Path(__file__).with_name("samples") / "practice-mistakes-v1.json"
FOLDS_ACES = phh("p3 f, p4 f, p5 f, p6 f, p1 f", "p3", {"p3": "AsAh"})
FOLDS_KING_JACK = "\n".join(
    phh("p3 f, p4 f, p5 f, p6 cbr 2.5, p1 f, p2 f", "p2", {"p2": "KsJs"}, number) for number in range(2, 7)
)


def ask(page, command, **arguments):
    """Ask the engine as the page does, so that the site's worker has the hands too."""
    script = page.evaluate("document.querySelector('script[type=module]').src")
    return page.evaluate(
        "async ([url, command, args]) => (await import(url)).post(command, args)",
        [urljoin(script, "../api/client.js"), command, arguments],
    )


def keep_and_mark(page, text):
    page.add_init_script("navigator.storage.persist = async () => true")  # or the site shows a warning
    visit(page, "practice", kind="outs", mix="no")
    ask(page, "import", text=text, hero="Hero")
    ask(page, "mark")


def answers(page):
    return page.get_by_role("group", name="Answers").get_by_role("button")


@on_a_phone
def test_a_mistake_is_dealt_explained_and_replayed(page, axe):
    keep_and_mark(page, FOLDS_KING_JACK)
    hand_over(page, "practice", leak="all")
    expect(page.get_by_label("Betting so far")).to_contain_text("BTN raises to 2.5.")
    expect(page.locator(".score")).to_have_text("5 left, 0 mended")
    check_both_themes(page, axe)
    expect(answers(page).last).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)

    press(answers(page).first)
    expect(page.locator(".outcome")).to_contain_text("Not quite You said Fold. Folding loses")
    expect(page.get_by_role("group", name="Each action").get_by_role("row").nth(1)).to_contain_text("Loses")
    expect(page.get_by_text("You held these very cards")).to_be_visible()
    expect(button(page, "Next")).to_be_in_viewport()
    check_both_themes(page, axe)

    press(page.get_by_role("link", name="Replay that hand"))
    page.wait_for_function("() => /^#.review.*hand=[0-9a-f]{24}/.test(location.hash)")
    page.go_back()
    expect(page.locator(".outcome")).to_contain_text("You said Fold")
    press(button(page, "Next"))
    expect(answers(page).first).to_be_enabled()
    [kept] = json.loads(page.evaluate("localStorage.getItem('runout.practice')"))["answers"]
    assert (kept["kind"], kept["cards"], kept["right"]) == ("mistakes", "KsJs", False)


@on_desktop
def test_it_says_what_to_do_next(page):
    hand_over(page, "practice", leak="all")
    press(page.get_by_role("link", name="Add hands in Review"))
    page.wait_for_function("() => location.hash.startsWith('#/review')")
    hand_over(page, "practice", leak="all")
    ask(page, "import", text=FOLDS_ACES.replace("AsAh", "7s2h"), hero="Hero")
    page.reload()
    expect(page.get_by_role("link", name="Mark them in Review")).to_be_visible()
    ask(page, "mark")
    page.reload()
    expect(page.get_by_role("heading", name="Nothing to mend")).to_be_visible()


@on_desktop
def test_one_leak_of_hands_that_are_not_kept(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "practice", kind="outs", mix="no")
    held = ask(page, "hold-hands", text=f"{FOLDS_ACES}\n{FOLDS_KING_JACK}")["handle"]
    [leak] = ask(page, "mark", held=[held], hero="Hero")["leaks"]
    hand_over(page, "practice", leak=leak["id"], held=held, hero_name="Hero")
    expect(page.locator(".score")).to_have_text("5 left, 0 mended")
    expect(page.get_by_label("Leak")).to_have_value(leak["id"])
    page.get_by_label("Leak").select_option("")
    expect(page.locator(".score")).to_have_text("6 left, 0 mended")

    hand_over(page, "practice", leak="all", held="0" * 32)
    expect(page.get_by_text("are no longer here")).to_be_visible()
    expect(page.get_by_role("link", name="Add hands in Review")).to_be_visible()


@on_desktop
def test_progress_is_imported_goes_on_the_next_day_and_is_exported(page):
    page.clock.set_fixed_time("2026-03-01T12:05:00Z")
    keep_and_mark(page, FOLDS_ACES)
    page.locator("input[type=file]").set_input_files(SAMPLE)
    expect(page.get_by_text("Imported 3 new answers")).to_be_visible()
    page.get_by_label("Drill").select_option("mistakes")
    expect(page.locator(".score")).to_be_visible()
    settled(page)
    best = ask(page, "practice", answers=json.loads(SAMPLE.read_bytes())["answers"])["question"]["id"]
    press(button(page, ask(page, "practice", question=best, answer="fold")["marking"]["best"]))
    expect(page.get_by_text("It is back tomorrow")).to_be_visible()
    press(button(page, "Next"))
    expect(page.get_by_role("heading", name="Done for today")).to_be_visible()

    page.clock.set_fixed_time("2026-03-02T12:05:00Z")
    page.reload()
    press(button(page, "Raise to"))
    expect(page.get_by_text("It is back in 3 days")).to_be_visible()
    with page.expect_download() as download:
        press(page.get_by_role("button", name="Export", exact=True))
    exported = json.loads(Path(download.value.path()).read_bytes())["answers"]
    assert (exported[:3], len(exported)) == (json.loads(SAMPLE.read_bytes())["answers"], 5)


@on_a_phone
def test_a_leak_of_the_sample_is_one_press_away_and_gives_way_to_own_hands(page):
    page.goto("/#/review")
    leak = page.locator(".dearest > .leak:not(.none)").first
    expect(page.locator(".dearest > .leak:not(.none)")).to_have_count(3)
    press(leak.get_by_role("link", name="Practise"))
    press(answers(page).first)
    expect(page.get_by_label("Leak")).not_to_have_value("")
    press(page.get_by_role("link", name="Replay that hand"))
    expect(page.locator(".replay-table")).to_be_visible()

    ask(page, "import", text=FOLDS_ACES, hero="Hero")
    ask(page, "mark")
    go_to(page, "Practice")
    expect(page.locator(".score")).to_have_text("1 left, 0 mended")
