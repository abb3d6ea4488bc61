"""A live server and a real browser, for the web tests and the web benchmark."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path

from runout.web.server import Server, address, listen

Served = namedtuple("Served", "url process")

NO_CHROMIUM = (
    "The browser tests need Chromium. Run `.venv/bin/python -m playwright install --with-deps chromium`, "
    "or install your system's (`sudo apt-get install chromium`), or set CHROMIUM to a Chrome program's path."
)


@contextmanager
def runout_serve():
    """Run `runout serve` on a free port, as a process of its own."""
    command = [sys.executable, "-m", "runout", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = re.search(r"http://[^/]+", process.stdout.readline())
            assert printed, "runout serve printed no address"
            yield Served(printed[0], process)
        finally:
            process.terminate()


@contextmanager
def serve_in_thread(app):
    """Serve `app` from this process, and give its address."""
    with listen("127.0.0.1", 0) as listener:
        server, url = Server(app), address(listener).rstrip("/")
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def chromium():
    """Start the Chromium that CHROMIUM names, else the system's, else Playwright's own."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
        places = [*(shutil.which(name) for name in names if name), playwright.chromium.executable_path]
        program = next((place for place in places if place and Path(place).exists()), None)
        if program is None:
            raise RuntimeError(NO_CHROMIUM)
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()
