import json
from collections import Counter
from pathlib import Path
from urllib.parse import urljoin

import pytest
from player import REFUSED, button, check_both_themes, fits_the_screen, linked, press, settled, visit
from playwright.sync_api import expect

on_desktop = pytest.mark.parametrize("device", ["desktop"])
on_a_phone = pytest.mark.parametrize("device", ["phone"])

SAMPLE = Path(__file__).with_name("samples").joinpath("practice-v1.json").read_text(encoding="utf-8")
ANSWERS = json.loads(SAMPLE)["answers"]
# 8d5d against KsQc on Qd5h4d: nine diamonds, two fives and three eights.
OUTS = {"kind": "outs", "level": 2, "seed": 2, "mix": "no"}


def choice(page, name):
    return page.get_by_role("group", name="Answers").get_by_role("button", name=name, exact=True)


def module(page, path):
    """The address of a script. The site keeps them in a folder named for their version."""
    return urljoin(page.evaluate("document.querySelector('script[type=module]').src"), f"../{path}")


def stored(page):
    return page.evaluate("localStorage.getItem('runout.practice')")


def store(page, text):
    page.evaluate("(text) => localStorage.setItem('runout.practice', text)", text)
    page.reload()
    settled(page)


def import_text(page, text):
    with page.expect_file_chooser() as chooser:
        press(button(page, "Import"))
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()})


def exported(page, name="Export"):
    with page.expect_download() as download:
        press(page.get_by_role("button", name=name, exact=True))
    return Path(download.value.path()).read_text(encoding="utf-8")


@on_a_phone
def test_a_miss_is_explained_and_opens_in_the_calculator(page, axe):
    visit(page, "practice", **OUTS)
    expect(page.get_by_role("group", name="You").get_by_role("img").first).to_have_accessible_name(
        "eight of diamonds"
    )
    check_both_themes(page, axe)
    press(choice(page, "9"))
    expect(page.locator(".outcome")).to_contain_text("Not quite You said 9. You have 14 outs")
    expect(button(page, "Next")).to_be_in_viewport()
    expect(page.locator(".working .card")).to_have_count(14)
    expect(page.locator(".tip h3")).to_have_text(["Rule of thumb", "What a mistake costs"])
    check_both_themes(page, axe)
    assert linked(page).keys() == {*OUTS, "table", "leak", "held", "kept", "hero", "v"}

    press(page.get_by_role("link", name="Open on the table"))
    expect(button(page, "14 outs")).to_be_visible()
    page.go_back()
    expect(page.locator(".outcome")).to_contain_text("You said 9")

    press(button(page, "Try it again"))
    press(choice(page, "14"))
    expect(page.locator(".outcome")).to_contain_text("Right")
    assert [(kept["answer"], kept["right"]) for kept in json.loads(stored(page))["answers"]] == [("9", False)]

    press(button(page, "Next"))
    expect(choice(page, "9")).to_be_enabled()
    assert (linked(page)["kind"], linked(page)["seed"] == ["2"]) == (["outs"], False)


@pytest.mark.long
@on_a_phone
def test_every_drill_can_be_played_and_its_link_is_whole(page):
    visit(page, "push-fold", stacks=["7", "9"], payouts="1", prize_pool="77")  # which no drill may keep
    visit(page, "practice", **OUTS)
    kinds = page.get_by_label("Drill").locator("option").evaluate_all("(all) => all.map((o) => o.value)")
    for kind in sorted({*kinds} - {"", "mistakes"}):
        visit(page, "practice", kind=kind, level=3, seed=1, mix="no")
        expect(page.get_by_label("Drill")).to_have_value(kind)
        assert fits_the_screen(page)
        press(page.locator(".choices button:enabled").first)
        press(page.locator(".explained .onward"))
        expect(page.get_by_role("heading", level=1)).not_to_have_text("Practice")
        settled(page)
        expect(page.locator("#alerts, #unlinked")).to_have_text(["", ""])
        expect(page.locator(".field-error:not(:empty)")).to_have_count(0)


@on_desktop
def test_by_keyboard_alone(page, allow_console):
    allow_console.append(REFUSED)
    visit(page, "practice", **OUTS)
    typed = page.get_by_role("textbox")
    typed.fill("lots")
    typed.press("Enter")
    expect(page.locator("#page")).to_contain_text("read “lots”")
    typed.fill("14")
    typed.press("Enter")
    expect(button(page, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(typed).to_be_focused()
    expect(typed).to_have_value("")


@on_desktop
def test_a_version_1_record_is_imported_once_and_exported_whole(page):
    visit(page, "practice", kind="ahead", level=1, seed=1)
    for count in 3, 0:
        import_text(page, SAMPLE)
        expect(page.get_by_text(f"Imported {count} new answers.")).to_be_visible()
    assert json.loads(exported(page)) == json.loads(SAMPLE)
    press(page.get_by_role("link", name="Missed, level 2"))
    expect(page.locator(".outcome")).to_contain_text("You said 9. You have 14 outs")

    for text, words in [
        (SAMPLE[:-20], "is damaged"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer version"),
        (SAMPLE.replace('"level": 2', '"level": "<b>"'), "is damaged"),
        ("null", "not an export"),
    ]:
        import_text(page, text)
        expect(page.get_by_text("Nothing was imported")).to_contain_text(words)
    assert json.loads(stored(page))["answers"] == ANSWERS


@on_desktop
def test_a_newer_record_is_not_written_over_until_it_is_exported(page):
    newer = SAMPLE.replace('"version": 1', '"version": 2')
    visit(page, "practice", **OUTS)
    store(page, newer)
    press(choice(page, "14"))
    expect(page.locator(".outcome")).to_contain_text("Right")
    expect(page.get_by_text("not being saved")).to_contain_text("newer version")
    assert stored(page) == exported(page, "Export and start afresh") == newer
    assert json.loads(stored(page))["answers"] == []


@on_desktop
def test_the_mix_brings_back_a_missed_kind(page):
    visit(page, "practice", **OUTS)
    picks = page.evaluate(
        """async ([url, answers]) => {
            const { nextKind } = await import(url);
            let step = 0;
            Math.random = () => (step++ + 0.5) / 60;
            return Array.from({ length: 60 }, () => nextKind(answers));
        }""",
        [module(page, "pages/practice/drills.js"), ANSWERS],
    )
    assert Counter(picks) == {"outs": 20, "ahead": 10, "equity": 10, "call": 10, "bluff": 10}


@on_a_phone
def test_a_word_explains_itself_and_leads_to_the_glossary(page, axe):
    visit(page, "practice", **OUTS)
    press(page.get_by_role("link", name="outs", exact=True))
    expect(page.get_by_role("dialog", name="Outs")).to_contain_text("would put you ahead")
    press(page.get_by_role("link", name="The whole glossary"))
    expect(page.locator(".glossary [aria-current] dt")).to_have_text("Outs")
    expect(page.locator(".glossary [aria-current]")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_have_count(0)
    axe()


@on_a_phone
def test_the_page_is_dealt_the_pinned_questions(page):
    """On the browser build too, or a link would name another question there."""
    pinned = json.loads((Path(__file__).parents[1] / "practice" / "seeds.json").read_text(encoding="utf-8"))
    visit(page, "practice", **OUTS)
    spots = page.evaluate(
        """async ([url, names]) => {
            const { post } = await import(url);
            const spots = {};
            for (const name of names) {
                const [kind, level] = name.split(" ");
                const { seats, board, facts } = (await post("drill", { kind, level, seed: 0 })).question;
                const fixed = kind === "preflop" ? facts.slice(0, 1) : facts;
                const shown = [...seats.map((s) => s.cards || s.range), board, ...fixed.map((f) => f.value)];
                spots[name] = shown.filter(Boolean).join(" ");
            }
            return spots;
        }""",
        [module(page, "api/client.js"), list(pinned)],
    )
    assert spots == {name: first for name, (first, _) in pinned.items()}
