"""What the site says when it cannot load or runs out of memory, and how it carries on."""

import re

from asking import ask
from player import button, equities, linked, press, textbox, visit
from playwright.sync_api import expect

TURN = "/#/table?players=AsAh&players=KsKh&board=2c7d9hJs&v=1"
ON_THE_TURN = ["95.5%", "4.5%"]  # two kings in 44 cards


def test_the_page_draws_and_takes_input_while_the_engine_loads(page):
    held = []
    page.context.route("**/engine/*.wasm", lambda route: held.append(route))
    page.goto(TURN)
    bar = page.get_by_role("progressbar", name="Download")
    expect(bar).to_have_attribute("value", re.compile(r"^0\.[1-6]"))  # all but the part that is held
    textbox(page, "Board").fill("2c7d9hJsKd")
    held[0].continue_()
    expect(equities(page)).to_have_text(["0.0%", "100.0%"])
    expect(bar).to_be_hidden()


def test_a_failed_download_is_named_and_can_be_tried_again(page, host, allow_console):
    allow_console += ["status of 404"]
    alert = page.get_by_role("alert")
    missing = ["/engine/known-hands-", ".wasm", "/engine/pyodide-", "/worker.js"]
    host.withholds = lambda path: any(part in path for part in missing)
    page.goto(TURN)
    while len(missing) > 1:
        expect(alert).to_contain_text("could not be downloaded")
        missing.pop()
        button(alert, "Try again").press("Enter")  # quick taps in one place would count as a double tap

    expect(alert).to_contain_text("Your input is kept")
    textbox(page, "Board").fill("2c7d9hJsKd")
    host.withholds = lambda path: False
    press(button(alert, "Try again"))
    expect(equities(page)).to_have_text(["0.0%", "100.0%"])
    expect(alert).to_have_text("")


def test_a_file_that_comes_later_can_be_tried_again_too(page, host, allow_console):
    allow_console += ["status of 404"]
    host.withholds = lambda path: "push_fold" in path
    page.goto("/#/push-fold")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.withholds = lambda path: False
    press(button(page, "Try again"))
    expect(page.get_by_role("cell", name="AA, EV")).to_be_visible()


def test_a_file_cut_short_is_a_failed_download(page, host):
    [pack] = host.folder.glob("engine/known-hands-*")
    pack.write_bytes(pack.read_bytes()[:-1])
    page.goto(TURN)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_a_browser_without_webassembly_is_told_so(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto(TURN)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    assert linked(page)["board"] == ["2c7d9hJs"]
    expect(textbox(page, "Board")).to_have_value("2c7d9hJs")


def test_running_out_of_memory_is_said_plainly_and_the_next_question_answered(page):
    page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', { value: 0.25 })")
    visit(page, "table")
    refusal = ask(page, "review", {"text": "♠" + "x" * 23_000_000})
    assert refusal["error"].startswith("out of memory: this needs more than the browser gives")
    page.goto(TURN)
    expect(equities(page)).to_have_text(ON_THE_TURN)
