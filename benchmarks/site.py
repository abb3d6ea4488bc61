"""The browser build: its download, its start, and its answers beside the native library's on one thread."""

from __future__ import annotations

import gzip
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks import web
from benchmarks.preflop import SIX_SEATS
from benchmarks.spots import A, B, C
from benchmarks.timing import Row, median_seconds
from runout.api.commands import COMMANDS
from tests.asking import until
from tests.quick_errors import cases
from tests.serving import StaticHost, chromium, static_host

REPEATS = 9
EXAMPLE = "#/table"
OWN_HANDS = "#/table?players=AsAh&players=KsKh&board=2c7d9h&v=1"
A_RANGE = OWN_HANDS.replace("KsKh", "KK")
READY_FOR_OFFLINE = "document.querySelector('.offline-use')?.textContent.startsWith('Ready')"
FLOP = {"board": "2s7sJd", "threads": 1}
QUESTIONS = {
    "known hands, preflop": ("equity", {"players": ["AsKs", "QhQd"], "threads": 1}),
    "two ranges, preflop": ("equity", {"players": [A, C], "threads": 1}),
    "two ranges, flop": ("equity", {"players": [A, C], **FLOP}),
    "three ranges, flop": ("equity", {"players": [A, B, C], **FLOP}),
    "three ranges, preflop, sampled": ("equity", {"players": [A, B, C], "seed": 1, "threads": 1}),
    "next card, two ranges": ("next-card", {"players": [A, C], **FLOP}),
    "pot odds": ("pot-odds", {"pot": 100, "bet": 50, "outs": 9}),
    "review of the sample": ("review", {"text": web.SAMPLE.read_text(encoding="utf-8")}),
}

# Keeps the time at which the seats first show their equities.
FIRST_ANSWER = """new MutationObserver(() => {
  const equity = document.querySelector(".figures .equity dd");
  if (equity?.textContent.includes("%")) window.first ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""

TIME_CALLS = """async ([command, args, repeats]) => {
  const { post } = await import(new URL("../api/client.js", document.querySelector("[src$='main.js']").src));
  const times = [];
  for (let call = 0; call < 2 * repeats; call++) {
    const start = performance.now();
    await post(command, args);
    times.push((performance.now() - start) / 1000);
  }
  return times.slice(repeats);
}"""

# For a question whose answer is kept, so that only the first call does the work.
TIME_ONE_CALL = TIME_CALLS.replace("2 * repeats", "1").replace("times.slice(repeats)", "times[0]")


def first_answer(page: Any, host: StaticHost, address: str) -> float:
    page.goto("about:blank")
    page.goto(f"{host.url}/{address}")
    until(page, "window.first")
    return float(page.evaluate("first")) / 1000


def download(browser: Any, host: StaticHost, address: str, withheld: tuple[str, ...]) -> float:
    """Return the megabytes, under gzip, that a first visit takes to answer. The rest is kept from it."""
    page = browser.new_page(service_workers="block" if address == EXAMPLE else "allow")
    page.add_init_script(FIRST_ANSWER)
    host.asked.clear()
    host.withholds = lambda path: path.startswith(withheld)
    first_answer(page, host, address)
    page.close()
    host.withholds = lambda path: False
    files = {host.folder / (path[1:] or "index.html") for path in host.asked if not path.startswith(withheld)}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def starts(browser: Any, host: StaticHost) -> Iterator[Row]:
    for name, address, withheld, target in (
        ("the example", EXAMPLE, ("/engine/",), ""),
        ("known hands", OWN_HANDS, ("/engine/ranges-", "/engine/rest-"), "under 5.5 MB"),
        ("a range", A_RANGE, ("/engine/rest-",), ""),
    ):
        megabytes, cold, cached = download(browser, host, address, withheld), [], []
        for _ in range(3):
            page = browser.new_page()
            page.add_init_script(FIRST_ANSWER)
            cold.append(first_answer(page, host, address))
            until(page, READY_FOR_OFFLINE)
            cached.append(first_answer(page, host, address))
            page.close()
        yield Row(f"{name}, cold: {megabytes:.1f} MB on loopback", statistics.median(cold), target=target)
        yield Row(f"{name}, cached", statistics.median(cached))


def warm(browser: Any, host: StaticHost) -> Iterator[Row]:
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(f"{host.url}/")
    until(page, READY_FOR_OFFLINE)
    for name, (command, arguments) in QUESTIONS.items():
        times = page.evaluate(TIME_CALLS, [command, arguments, REPEATS])
        native = median_seconds(partial(COMMANDS[command].answer, arguments), REPEATS)
        yield Row(f"warm call, {name}", statistics.median(times), native, "native", "0.33× or more")
    for case in cases("flops.jsonl"):
        spot = case["spot"] | {"method": "quick", "threads": 1}
        [seconds] = page.evaluate(TIME_CALLS, ["solve", spot, 1])
        native = median_seconds(partial(COMMANDS["solve"].answer, spot), 1)
        yield Row(f"quick flop, {case['name']}", seconds, native, "native", "under 5 s")
    yield Row(
        "preflop, six seats, 100 bb",
        page.evaluate(TIME_ONE_CALL, ["preflop", SIX_SEATS]),
        target="under 15 s",
    )
    for name, *spot in web.KNOWN_HANDS:
        yield Row(f"click to painted answer, {name}", web.pick_cards(page, *spot), target=web.TARGET)


def run() -> list[Row]:
    """Return the rows of this benchmark."""
    subprocess.run([sys.executable, "-m", "tools.site"], stdout=sys.stderr, check=True)
    with static_host() as host, chromium() as browser:
        return [*starts(browser, host), *warm(browser, host)]
