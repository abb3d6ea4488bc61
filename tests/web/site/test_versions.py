"""A new version replaces the cached one whole, or not at all."""

import os
from pathlib import Path

import pytest
from asking import until
from player import button, go_to, press, ready_for_offline, settled, visit
from playwright.sync_api import expect

LOOK_FOR_A_VERSION = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed));
}"""
RELEASED_WORKER = Path(__file__).parents[1] / "samples" / "service-worker-v1.js"
# What that release's page did with its service worker.
RELEASED_PAGE = """<link rel="icon" href="data:,"><script>
  const workers = navigator.serviceWorker;
  workers.onmessage = () => { document.title = "A new version is ready"; };
  workers.oncontrollerchange = () => workers.controller.postMessage(new URL("app-first/", location).href);
  workers.register("service-worker.js");
</script>"""


@pytest.fixture
def service_workers():
    return "allow"


def version(page):
    return page.locator("[src$='main.js']").get_attribute("src").split("/")[0]


def publish(host, old, new):
    (host.folder / old).rename(host.folder / new)
    for file in (host.folder / "index.html", host.folder / "service-worker.js"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace(old.removeprefix("app-"), new.removeprefix("app-")), encoding="utf-8")


def test_a_new_version_takes_over_only_when_it_is_whole(page, host, allow_console):
    allow_console += ["integrity", "fetching the script"]
    visit(page, "pot-odds")
    ready_for_offline(page)
    page.evaluate("localStorage.setItem('runout.theme', 'dark')")
    old = version(page)

    publish(host, old, "app-newer")
    file = host.folder / "app-newer/pages/review/page.js"
    whole = file.read_bytes()
    file.write_bytes(whole[:100])
    page.evaluate(LOOK_FOR_A_VERSION)
    page.reload()
    settled(page)
    assert version(page) == old
    expect(page.get_by_role("alert")).to_have_text("")

    page.evaluate(LOOK_FOR_A_VERSION)  # waits for the one that the reload began
    file.write_bytes(whole)
    host.asked.clear()
    page.evaluate(LOOK_FOR_A_VERSION)
    expect(page.get_by_role("alert")).to_contain_text("A new version is ready")
    assert [path for path in host.asked if "/engine/" in path] == []

    host.down = True
    go_to(page, "Fold equity")  # the open page still finds the files of its own version
    expect(page.get_by_role("heading", level=1)).to_have_text("Fold equity")
    settled(page)
    with page.expect_navigation():
        press(button(page, "Reload"))
    settled(page)
    assert version(page) == "app-newer"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    until(page, "(await caches.keys()).length === 1")


def test_an_unfinished_version_gives_way_to_the_one_that_the_host_has_now(page, host, allow_console):
    allow_console += ["status of 404", "fetching the script"]
    host.withholds = lambda path: "/rest-" in path
    visit(page, "pot-odds")
    until(page, "navigator.serviceWorker.controller")

    publish(host, version(page), "app-newer")
    host.withholds = lambda path: False
    page.reload()
    assert version(page) == "app-newer"
    ready_for_offline(page)
    expect(page.get_by_role("alert")).to_have_text("")
    host.down = True
    page.reload()
    settled(page)
    assert version(page) == "app-newer"


def test_a_visitor_of_the_first_release_moves_on_to_this_one(page, host, tmp_path):
    today, host.folder = host.folder, tmp_path / "released"
    host.folder.mkdir()
    (host.folder / "index.html").write_text(RELEASED_PAGE, encoding="utf-8")
    worker = f'const VERSION = "first", HASHES = {{}};\n{RELEASED_WORKER.read_text(encoding="utf-8")}'
    (host.folder / "service-worker.js").write_text(worker, encoding="utf-8")
    os.utime(host.folder / "service-worker.js", (0, 0))  # or the host would call today's unchanged
    os.utime(host.folder / "index.html", (0, 0))
    page.goto("/")
    until(page, "navigator.serviceWorker.controller")

    host.folder = today
    page.reload()
    page.evaluate(LOOK_FOR_A_VERSION)
    expect(page).to_have_title("A new version is ready")
    host.down = True  # so it is whole
    page.reload()
    ready_for_offline(page)
    visit(page, "pot-odds", pot="90", bet="30")
    expect(page.locator(".outcome")).to_contain_text("20.0%")  # 30 to play for 150
    until(page, "(await caches.keys()).length === 1")
