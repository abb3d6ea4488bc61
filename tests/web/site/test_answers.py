"""The site gives the library's answers, from what it has downloaded, with or without its host."""

import json
from unittest.mock import ANY

import pytest
from api_examples import EXAMPLES
from asking import ask
from histories import fixture
from player import ready_for_offline, visit
from playwright.sync_api import expect
from reviewing import SAMPLE

from runout.api.commands import COMMANDS
from runout.errors import InputError
from runout.tracker.sources.groupings import GROUPINGS

# Each method of the kernel, and sampled ICM, which uses threads where there are any.
SAME_DIGITS = [
    ("equity", {"players": ["AsKs", "QhQd", "7c6c"]}),
    ("equity", {"players": ["AK,76s", "QQ+,T9s"]}),
    ("equity", {"players": ["20%", "22+:0.37,Axs:0.1"], "board": "2s7sJd"}),
    ("equity", {"players": ["10%", "22+:0.37,Axs:0.1", "AK,QQ:0.7"], "board": "2s7sJd"}),
    ("equity", {"players": ["AK", "QQ", "JJ", "98s"], "board": "2s7sJd"}),
    ("equity", {"players": ["10%", "22+:0.37", "random", "AK"], "precision": 0.002, "seed": 1}),
    ("equity", {"players": ["TT+,AK"] * 9, "precision": 0.01, "seed": 1}),
]
SAMPLED_ICM = {"stacks": [5, 3, 2, 1], "payouts": [5, 3], "method": "sample", "precision": 0.01, "seed": 1}


@pytest.fixture
def service_workers():
    return "allow"


def natively(command, arguments):
    try:
        answer = COMMANDS[command].answer(arguments)
        return json.loads(b"".join(answer)) if isinstance(answer, list) else answer
    except InputError as error:
        return {"error": str(error), "field": error.field}


def nearly(value):
    """Two maths libraries differ in the last digits of a logarithm, and sooner in single precision."""
    if isinstance(value, dict):
        # Pointers are half the size, so memory differs.
        return {key: ANY if key == "megabytes" else nearly(item) for key, item in value.items()}
    if isinstance(value, list):
        return [nearly(item) for item in value]
    return pytest.approx(value, rel=1e-6, abs=1e-9) if isinstance(value, float) else value


def check_every_example(page):
    for command, arguments in EXAMPLES.items():
        answer = ask(page, command, arguments)
        if COMMANDS[command].keeps or COMMANDS[command].stores:  # its answer depends on those before it
            assert "error" not in answer, command
        else:
            assert answer == nearly(natively(command, arguments)), command


def test_answers_and_errors_are_the_library_s(page):
    visit(page, "table")
    check_every_example(page)
    assert ask(page, "icm", SAMPLED_ICM) == nearly(natively("icm", SAMPLED_ICM))
    for question in [*SAME_DIGITS, ("equity", {"players": ["AsKs", "A♠x"]}), ("rank", {"hand": ""})]:
        assert ask(page, *question) == natively(*question)
    assert ask(page, "range", {"text": "A" * 2_000_000})["error"] == "the request is over the limit of 2 MB"


def test_hands_are_grouped_and_marked_alike_with_32_bit_indices(page):
    visit(page, "table")
    for by in GROUPINGS:
        question = "stats", {"text": SAMPLE, "by": by}
        assert ask(page, *question)["groups"] == nearly(natively(*question)["groups"]), by
    question = "mark-hand", {"text": fixture("pokerstars.txt"), "id": "1001", "until": "preflop"}
    assert ask(page, *question)["decisions"] == nearly(natively(*question)["decisions"])


def test_after_one_visit_everything_works_without_the_host(page, host, allow_console):
    allow_console += ["fetching the script"]  # the look for a new version
    visit(page, "pot-odds")
    ready_for_offline(page)
    host.down = True
    preflop = SAME_DIGITS[1]  # needs a table that this page has not asked for
    assert ask(page, *preflop) == natively(*preflop)

    page.goto("/index.html?from=home#/table")
    check_every_example(page)
    pages = [path.parent.name for path in host.folder.glob("app-*/pages/*/page.js")]
    assert {"table", "review"} < set(pages)
    for name in pages:
        page.evaluate("(name) => { document.querySelector('#page').replaceChildren(); }", name)
        page.goto(f"/index.html?from=home#/{name}" if name != "table" else "/#/table")
        expect(page.locator("#page > *")).not_to_have_count(0)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        expect(page.get_by_text("could not be")).to_have_count(0)


def test_it_can_be_installed_and_says_where_hands_stay(page, host, allow_console):
    allow_console += ["status of 404"]  # for a text, the browser looks for an icon at the root
    page.goto("/")
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{host.url}/")
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []

    expect(page.locator("footer")).to_contain_text("hand histories never leave this device")
    page.get_by_role("link", name="Licences").click()
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Wenzel Jakob"):
        expect(page.locator("body")).to_contain_text(words)
