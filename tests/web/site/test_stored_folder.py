"""Hands kept on a device outlive the version that kept them, so this sample must always open.

It is what a browser's IndexedDB held after keeping two fixtures. The layout is Emscripten's, so a newer
Pyodide could change it.
"""

import json
import zipfile
from pathlib import Path

import pytest
from calculators import shows
from histories import fixture
from player import button, press, textbox, visit
from playwright.sync_api import expect

SAMPLES = Path(__file__).parents[1] / "samples"
PUT_ON_THE_DEVICE = """async ({ database, version, store, index, entries }) => {
  const opening = indexedDB.open(database, version);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore(store);
    files.createIndex(index, index);
    for (const [path, { timestamp, mode, contents }] of Object.entries(entries)) {
      const file = contents && { contents: new Uint8Array(contents) };
      files.put({ timestamp: new Date(timestamp), mode, ...file }, path);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  opening.result.close();
}"""
# Saved ranges and practice progress are both such a list.
SAVE_A_LIST = """async () => {
  const main = document.querySelector("script[type=module][src]").src;
  const { StoredList } = await import(new URL("../storage/stored-list.js", main));
  new StoredList({ name: "notes", key: "notes", field: "notes", isItem: () => true }).store([]);
}"""


def test_a_version_1_folder_opens_whole_and_takes_more_hands(page):
    sample = json.loads((SAMPLES / "device-v1.json").read_text(encoding="utf-8"))
    for entry in sample["entries"].values():
        if "contents" in entry:
            entry["contents"] = list((SAMPLES / entry["contents"]).read_bytes())
    page.goto("/#/glossary")
    page.evaluate(PUT_ON_THE_DEVICE, sample)

    visit(page, "review")
    expect(page.get_by_text("3 hands kept in this browser")).to_be_visible()
    shows(page, Hands="2", Net="+33.50")
    press(page.get_by_role("radio", name="tournament chips"))
    shows(page, Hands="1", Net="+9.9")  # big blinds: 990 chips, at 50/100

    kept = fixture("pokerstars-tournament.txt")
    textbox(page, "Or paste hands").fill(kept.replace("Hand #", "Hand #9") + "\n\n" + kept)
    press(button(page, "Keep these hands"))
    expect(page.get_by_text("1 hand added. 4 hands kept")).to_be_visible()
    press(button(page, "Export or delete"))
    press(page.get_by_role("radio", name="All 4"))
    with page.expect_download() as download:
        press(button(page.get_by_role("dialog"), "Export"))
    with zipfile.ZipFile(download.value.path()) as files:
        exported = b"".join(map(files.read, files.namelist())).decode()
    assert {*kept.splitlines(), *fixture("pokerstars.txt").splitlines()} <= {"", *exported.splitlines()}


def test_a_browser_that_will_not_promise_to_keep_hands_is_reported(page):
    page.add_init_script("navigator.storage.persist = async () => false")
    visit(page, "review", text=fixture("pokerstars.txt"))
    expect(page.get_by_text("would not promise to keep")).to_be_hidden()
    press(button(page, "Keep these hands"))
    expect(page.get_by_text("would not promise to keep")).to_be_visible()
    press(button(page, "Close the warning"))
    expect(page.get_by_text("would not promise to keep")).to_be_hidden()


@pytest.mark.parametrize("granted", [True, False])
def test_saved_ranges_and_progress_ask_to_be_kept_too(page, granted):
    page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true) && {json.dumps(granted)}"
    )
    visit(page, "practice")
    assert not page.evaluate("window.asked")
    page.evaluate(SAVE_A_LIST)
    page.wait_for_function("() => window.asked")
    expect(page.get_by_text("would not promise to keep")).to_have_count(0 if granted else 1)
