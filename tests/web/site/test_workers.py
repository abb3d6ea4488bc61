"""Long work, and commands that keep things. The last are tried with commands made for the purpose."""

import gzip
import json
import os

import pytest
from asking import ENDLESS, ask, reply, start, stop, under_way
from player import visit

RANK = ("rank", {"cards": "AsKsQsJsTs"})
NOTES = b"""
import types
import runout.api.commands as commands

kept = []

def result(**fields):
    return types.SimpleNamespace(to_dict=lambda: fields)

def hold(word, wait=False, cancel=None, progress=None):
    while wait and not cancel.is_set():
        progress(0.5)
    kept.append(word)
    return result(words=kept)

def store(word, refuse=False, locked=False):
    import platformdirs
    if locked:
        raise commands.InputError("locked", "token")
    file = platformdirs.user_data_path("runout", ensure_exists=True) / "notes"
    with file.open("a") as notes:
        notes.write(word + " ")
    if refuse:
        raise commands.InputError("refused")
    return result(words=file.read_text(encoding="utf-8").split())

for name in ("hold", "store"):
    commands.COMMANDS[name] = commands.Command(name, None, "sitecustomize:" + name)
"""


@pytest.fixture
def with_notes(host):
    """Add the two commands above to the site."""
    [first] = host.folder.glob("engine/known-hands-*")
    before = first.stat().st_size
    sizes, _, contents = gzip.decompress(first.read_bytes()).partition(b"\n")
    sizes = json.dumps([*json.loads(sizes), ["sitecustomize.py", len(NOTES)]]).encode()
    after = first.write_bytes(gzip.compress(sizes + b"\n" + contents + NOTES, 1))
    [transport] = host.folder.glob("app-*/api/transport.js")
    text = transport.read_text(encoding="utf-8")
    text = text.replace(f'"bytes": {before}', f'"bytes": {after}')
    text = text.replace(
        '"commands": {', '"commands": {"hold": {"keeps": "words"}, "store": {"stores": true},'
    )
    transport.write_text(text, encoding="utf-8")


def test_short_questions_do_not_wait_for_long_ones_and_long_ones_stop(page):
    visit(page, "fold-equity")
    start(page, "first", "equity", ENDLESS)
    progress = under_way(page, "first")
    assert 0 <= progress[0] <= progress[-1] < 1
    assert ask(page, *RANK)["category"] == "straight flush"

    under_way(page, "first")
    start(page, "second", "equity", ENDLESS)
    under_way(page, "second")
    assert ask(page, *RANK)["category"] == "straight flush"
    assert page.evaluate("[asked.first.ended, asked.second.ended]") == [False, False]

    workers = set(page.workers)
    stop(page, "first")
    under_way(page, "second")
    stop(page, "second")
    # A long question starts again only once the other long one has really stopped.
    start(page, "third", "equity", ENDLESS)
    under_way(page, "third")
    assert ask(page, *RANK)["category"] == "straight flush"
    under_way(page, "third")
    assert workers <= set(page.workers)
    assert len(page.workers) == 2


@pytest.mark.usefixtures("with_notes")
def test_what_a_command_keeps_outlasts_a_stop_and_a_stale_question_never_runs(page):
    visit(page, "fold-equity")
    assert ask(page, "hold", {"word": "one"}) == {"words": ["one"]}
    start(page, "long", "hold", {"word": "stopped", "wait": True})
    start(page, "stale", "hold", {"word": "stale"})
    start(page, "next", "hold", {"word": "two"})
    under_way(page, "long")
    assert ask(page, *RANK)["category"] == "straight flush"
    stop(page, "stale")
    stop(page, "long")
    assert reply(page, "next") == {"words": ["one", "stopped", "two"]}


@pytest.mark.usefixtures("with_notes")
def test_the_data_folder_stays_on_the_device_and_tabs_share_it(page):
    visit(page, "fold-equity")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    assert ask(page, "store", {"word": "one"}) == {"words": ["one"]}
    assert ask(page, "store", {"word": "lost", "refuse": True})["error"] == "refused"
    other = page.context.new_page()
    visit(other, "fold-equity")
    assert ask(other, "store", {"word": "two"}) == {"words": ["one", "two"]}

    big = os.urandom(500_000).hex()
    assert "would not keep this on the device" in ask(page, "store", {"word": big})["error"]
    assert ask(page, "store", {"word": "three"}) == {"words": ["one", "two", "three"]}


@pytest.mark.usefixtures("with_notes")
def test_a_command_is_told_when_the_device_keeps_nothing(page, host):
    [worker] = host.folder.glob("app-*/browser/worker.js")
    worker.write_bytes(b"delete WorkerNavigator.prototype.locks;" + worker.read_bytes())  # as without https
    visit(page, "fold-equity")
    refusal = ask(page, "store", {"word": "one"})
    assert (refusal["field"], "cannot keep hands here" in refusal["error"]) == ("token", True)
