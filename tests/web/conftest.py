"""A live server, and a browser page that fails its test on a console error or a request elsewhere."""

from pathlib import Path

import httpx
import pytest
from serving import chromium, runout_serve

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def server():
    """The address of a running `runout serve`, without a closing slash."""
    with runout_serve() as served:
        yield served.url


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


# Playwright keeps an event loop running in this thread, so it must not outlive the file that uses it.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(params=DEVICES)
def device(request):
    """Each test runs on both; `@pytest.mark.parametrize("device", ["desktop"])` picks one."""
    return request.param


@pytest.fixture
def allow_console():
    """Texts of console errors that the test expects: `allow_console.append("status of 422")`."""
    return []


@pytest.fixture
def page(browser, server, device, allow_console):
    """A fresh page, on which `page.goto("/")` opens the app."""
    context = browser.new_context(base_url=server, reduced_motion="reduce", **DEVICES[device])
    context.set_default_timeout(15_000)
    logged, thrown, requested = [], [], []
    context.on("console", lambda line: line.type == "error" and logged.append(line.text))
    context.on("weberror", lambda fault: thrown.append(fault.error.stack))
    context.on("request", lambda request: requested.append(request.url))
    yield context.new_page()
    context.close()
    assert thrown == []
    assert [text for text in logged if not any(allowed in text for allowed in allow_console)] == []
    assert [url for url in requested if not url.startswith((f"{server}/", f"blob:{server}/", "data:"))] == []


@pytest.fixture
def axe(page):
    """`axe()` fails on any serious or critical fault that axe-core finds in the page as it is now."""
    if not AXE.exists():
        pytest.fail("The browser tests need axe-core. Install Node.js and run `npm install`.")

    def check():
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = page.evaluate(
            "axe.run({ preload: false, resultTypes: ['violations'] }).then((run) => run.violations)"
        )
        assert [
            f"{fault['id']} at {node['target']}: {node['failureSummary']}"
            for fault in faults
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ] == []

    return check
