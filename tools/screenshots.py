"""Take the README's screenshots: `python tools/screenshots.py`.

With a folder, `python tools/screenshots.py build/pages` puts every page there instead, whole, in both
themes and at both widths, to look over after a change of design.
"""

from __future__ import annotations

import re
import sys
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

ROOT = Path(__file__).parents[1]
SCREENS = {"laptop": (1280, 880), "phone": (375, 880)}
PAGE_LIST = ROOT / "src/runout/web/static/shell/pages.js"
PAGES = re.findall(r'\bid: "([\w-]+)"', PAGE_LIST.read_text(encoding="utf-8"))
_MARKING_MILLISECONDS = 120_000
README_SHOTS = (
    ("table", "light", "laptop"),
    ("pot-odds", "light", "laptop"),
    ("fold-equity", "light", "laptop"),
    ("review", "light", "laptop"),
)


def photograph(browser: Browser, url: str, shot: tuple[str, str, str], folder: Path, whole: bool) -> None:
    from serving import let_in

    name, theme, screen = shot
    width, height = SCREENS[screen]
    with browser.new_context(
        viewport={"width": width, "height": height},
        has_touch=screen == "phone",
        color_scheme="dark" if theme == "dark" else "light",
        reduced_motion="reduce",
    ) as context:
        let_in(context, url)
        page = context.new_page()
        page.goto(f"{url}/#/{name}", wait_until="networkidle")
        page.locator("[aria-busy=true]").first.wait_for(state="detached")
        if name == "review":
            page.locator(".dearest .leak-cost").first.wait_for(timeout=_MARKING_MILLISECONDS)
        path = folder / f"{'-'.join(shot)}.png"
        page.screenshot(path=path, full_page=whole)
        print(path)


def main(folder: str | None = None) -> None:
    sys.path.append(str(ROOT / "tests"))
    from serving import chromium, runout_serve

    shots = product(PAGES, ("light", "dark"), SCREENS) if folder else README_SHOTS
    with runout_serve() as served, chromium() as browser:
        for shot in shots:
            photograph(browser, served.url, shot, Path(folder or ROOT / "docs/screenshots"), bool(folder))


if __name__ == "__main__":
    main(*sys.argv[1:2])
