"""The web app: from a click to the painted answer, and a minute with 50 clients."""

from __future__ import annotations

import json
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode, urlsplit

import psutil

import runout.web
from benchmarks.spots import A, B, C
from benchmarks.timing import Row
from runout.cards import CARD_NAMES
from tests.serving import Served, chromium, runout_serve

CLICKS = 15
TARGET = "under 100 ms"
CLIENTS = 50
SECONDS = 60
SAMPLE = Path(runout.web.__file__).parent / "static" / "pages" / "review" / "sample.txt"
KNOWN_HANDS = [
    ("known hands, preflop", ["", "QhQd"], "Pick cards for Player 1", 2),
    ("known hands, flop", ["AsKs", "QhQd"], "Pick the flop", 3),
]

# Runs from the last press until the frame after an element gets its answer.
STOPWATCH = """(answer) => {
  let pressed;
  addEventListener("pointerdown", (event) => { pressed = event.timeStamp; }, true);
  window.painted = new Promise((resolve) => {
    new MutationObserver(() => {
      if (answer.ariaBusy !== "false") return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    }).observe(answer, { attributeFilter: ["aria-busy"] });
  });
}"""


def time_click(control: Any, answer: str) -> float:
    """Return the seconds from pressing `control` to seeing the element that `answer` selects."""
    page = control.page
    page.locator("[aria-busy=true]").first.wait_for(state="detached")
    page.locator(answer).evaluate(STOPWATCH)
    control.click()
    return float(page.evaluate("painted")) / 1000


def pick_cards(page: Any, players: list[str], picker: str, cards: int) -> float:
    """Return the median seconds from pressing the last of some random cards to seeing the equities."""
    random, times = Random(1), []
    for _ in range(CLICKS):
        link = urlencode({"players": players, "board": "", "v": 1}, doseq=True)
        page.goto(f"{page.url.partition('#')[0]}#/table?{link}")
        page.get_by_role("button", name=picker).click()
        deck = page.get_by_role("group", name="Deck").locator("button:enabled")
        *first, last = random.sample(range(deck.count()), cards)
        for card in first:
            deck.nth(card).click()
        times.append(time_click(deck.nth(last), "#accuracy"))
    return statistics.median(times)


def paint_cells(page: Any) -> float:
    """Return the median seconds from pressing a cell of the grid to seeing the range's equity."""
    page.goto("/#/ranges")
    page.locator(".range-equity[aria-busy=false]").wait_for()
    cells = [page.locator(".range-grid .cell").nth(at) for at in Random(1).sample(range(169), CLICKS)]
    return statistics.median(time_click(cell, ".range-equity") for cell in cells)


def clicks(served: Served) -> Iterator[Row]:
    with chromium() as browser:
        page = browser.new_page(base_url=served.url, viewport={"width": 1280, "height": 900})
        page.goto("/")
        for name, *spot in [
            *KNOWN_HANDS,
            ("two ranges, flop", [A, C], "Pick the flop", 3),
        ]:
            yield Row(f"click to painted answer, {name}", pick_cards(page, *spot), target=TARGET)
        yield Row("click to painted answer, two ranges, grid", paint_cells(page), target=TARGET)


def question(random: Random) -> tuple[str, dict[str, Any]]:
    """Return what a page might ask, with new cards each time. One in a hundred takes seconds."""
    cards = random.sample(CARD_NAMES, 7)
    hands, flop = ["".join(cards[:2]), "".join(cards[2:4])], "".join(cards[4:])
    if random.random() < 0.01:
        return "equity", {"players": [A, B, C, A, C, "random"], "precision": 0.00004}
    stacks = [random.randint(1, 9999) for _ in range(9)]
    return random.choice(
        [
            ("equity", {"players": hands}),
            ("equity", {"players": [A, C]}),
            ("equity", {"players": [A, B, C], "board": flop}),
            ("equity", {"players": [hands[0], hands[0]]}),
            ("outs", {"players": hands, "board": flop}),
            ("next-card", {"players": [A, C], "board": flop}),
            ("heat-map", {"players": [A, C], "board": flop}),
            ("range", {"text": C}),
            ("pot-odds", {"pot": stacks[0], "bet": stacks[1], "outs": 9}),
            ("spot", {"hand": hands[0], "villain": C, "board": flop, "pot": 100, "bet": 50, "raise_to": 150}),
            ("icm", {"stacks": stacks, "payouts": [50, 30, 20]}),
            ("review", {"text": SAMPLE.read_text(encoding="utf-8")}),
        ]
    )


def client(url: str, seed: int, until: float) -> list[tuple[int, float]]:
    """Ask without a pause, and return each answer's status and seconds. A broken connection is an error."""
    random, answers = Random(seed), []
    with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        while (start := time.perf_counter()) < until:
            command, arguments = question(random)
            connection.request("POST", f"/api/{command}", json.dumps(arguments).encode())
            response = connection.getresponse()
            response.read()
            answers.append((response.status, time.perf_counter() - start))
    return answers


def crowd(served: Served) -> Iterator[Row]:
    server, peak, until = psutil.Process(served.process.pid), 0, time.perf_counter() + SECONDS
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, served.url, seed, until) for seed in range(CLIENTS)]
        while wait(clients, timeout=0.05).not_done:
            peak = max(peak, server.memory_info().rss)
    answers = [answer for each in clients for answer in each.result()]
    failures = sum(status >= 500 for status, _ in answers)
    times = [seconds for _, seconds in answers]
    name = f"{CLIENTS} clients, {len(answers):,} answers, {failures} 5xx: median"
    yield Row(name, statistics.median(times), target="no 5xx")
    name = f"{CLIENTS} clients, peak {peak / 1e6:.0f} MB: 9 in 10 within"
    yield Row(name, statistics.quantiles(times, n=10)[-1], target="under 500 MB")


def run() -> list[Row]:
    """Return the rows of this benchmark."""
    with runout_serve() as served:
        return [*clicks(served), *crowd(served)]
