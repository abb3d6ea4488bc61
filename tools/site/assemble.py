"""Put the page, the engine and the service worker together as one version of the site."""

from __future__ import annotations

import base64
import hashlib
import json
import posixpath
import re
from pathlib import Path
from typing import Any

from tools.cache import ROOT, Files, digest, read_folder

STATIC = ROOT / "src" / "runout" / "web" / "static"

# Static hosts send no such header, so the page states it: nothing is asked of any other host.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self' blob:; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
_HEAD = f"""<meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <link rel="stylesheet" href="static/browser/notices.css">"""
_FIRST_SCRIPTS = ["shell/main.js", "pages/table/page.js"]
_LATER_PAGE = re.compile(r"app-\w+/pages/(?!table/|pot-odds/|fold-equity/|shared/)")
_TRANSPORT = """import {{ workerTransport }} from "../browser/transport.js";

export const {{ ask, engine, fetchText, reachable, onDevice }} = workerTransport({built});
"""


def assemble(others: Files, built: dict[str, Any]) -> Files:
    """Return the site's files. Only index.html and the service worker keep their names across versions."""
    app = read_folder(STATIC)
    app["api/transport.js"] = _TRANSPORT.format(built=json.dumps(built)).encode()
    root = read_folder(Path(__file__).with_name("root")) | others
    version = digest(_HEAD, *app, *app.values(), *root, *root.values())

    # Each version has a folder of its own, so no cache, ours or the host's, can mix the modules of two.
    page = _replace(app.pop("index.html").decode(), '<meta charset="utf-8">', _HEAD)
    early = (f'<link rel="modulepreload" href="static/{name}">' for name in _imported(app, _FIRST_SCRIPTS))
    page = _replace(page, "</head>", "".join(f"  {link}\n  " for link in early) + "</head>")
    page = _replace(page, '"static/', f'"app-{version}/')
    service_worker = root.pop("service-worker.js").decode()
    files = root | {f"app-{version}/{name}": content for name, content in app.items()}
    stages = json.dumps(_stages(files, built), indent=2)
    listing = f"const VERSION = {json.dumps(version)};\nconst STAGES = {stages};\n\n"
    return files | {
        "index.html": page.encode(),
        "service-worker.js": (listing + service_worker).encode(),
        ".nojekyll": b"",  # or GitHub Pages, publishing from a branch, would rework the files
    }


def _imported(app: Files, scripts: list[str]) -> list[str]:
    """Return the scripts with all that they import, which a browser would find only one level at a time."""
    found = list(scripts)
    for script in found:
        for path in re.findall(r'^[^*\n]* from "(\..+)";$', app[script].decode(), re.MULTILINE):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(script), path))
            if name not in found:
                found.append(name)
    return found


def _stages(files: Files, built: dict[str, Any]) -> list[dict[str, str]]:
    """Return the files' hashes in the service worker's order: the page's own, then a stage for each pack.

    The pages beyond the three calculators go with the second pack, since they can do little without it.
    """
    stage_of = {part["path"]: at for at, part in enumerate(built["packs"], 1)}
    stage_of |= {built[name]["path"]: 1 for name in ("loader", "glue", "wasm")}
    stage_of |= {name: 2 if _LATER_PAGE.match(name) else 0 for name in files if name.startswith("app-")}
    stages: list[dict[str, str]] = [{} for _ in range(1 + len(built["packs"]))]
    for name, content in files.items():
        stages[stage_of.get(name, -1)][name] = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return stages


def _replace(page: str, old: str, new: str) -> str:
    if old not in page:
        raise SystemExit(f"The site's build expects {old} in index.html.")
    return page.replace(old, new)
