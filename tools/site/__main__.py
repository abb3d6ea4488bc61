"""`python -m tools.site` writes the site to build/site."""

from __future__ import annotations

import shutil

from tools.cache import ROOT, write_folder
from tools.site.assemble import assemble
from tools.site.engine import build_engine
from tools.site.licences import licences

if __name__ == "__main__":
    files, built = build_engine()
    site = assemble(files | {"licences.txt": licences()}, built)
    folder = ROOT / "build" / "site"
    shutil.rmtree(folder, ignore_errors=True)
    write_folder(folder, site)
    print(f"The site is in {folder}. To try it: python3 -m http.server -b 127.0.0.1 -d {folder}")
