# `make run`, `make serve`, `make site`, `make test` and `make bench` each set up all that they need.
PYTHON ?= python3
BIN := .venv/bin
KERNEL := pyproject.toml CMakeLists.txt $(wildcard native/*/*)
export PATH := $(CURDIR)/$(BIN):$(PATH)
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: run serve site test test-site test-package test-elsewhere check lint sanitize bench format clean

run: .venv/built
ifdef ARGS
	@$(BIN)/runout $(value ARGS)
else
	@$(call show,equity 9h8h AsKd --board Kh7h2c)
	@$(call show,outs 9h8h AsKd --board Kh7h2c)
	@$(call show,pot-odds --pot 100 --bet 50 --outs 9)
endif
show = printf '\n$$ runout %s\n\n' '$(1)' && $(BIN)/runout $(1)

serve: .venv/built
	@$(BIN)/runout serve $(value ARGS)

# The web app as static files, in build/site. Needs micromamba, to install Emscripten.
site:
	@$(PYTHON) -m tools.site

test: lint .venv/chromium
	$(BIN)/pytest --numprocesses auto --dist loadfile $(ARGS)

check: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile -m "not (slow or long or browser)" $(ARGS)

test-site: site .venv/dev .venv/chromium node_modules/installed
	RUNOUT_SITE=1 $(BIN)/pytest --numprocesses 2 $(SITE_TESTS) $(ARGS)
# The pages that keep things, stop long work or load files. `PAGES='*'` takes every page.
PAGES := table enter kept_hands mistakes practice preflop progress replay results review solver what_to_fix
SITE_TESTS := tests/web/site $(PAGES:%=tests/web/test_%_page.py) tests/web/test_stored_formats.py

# What users get: the wheel, built from the source package and run from another folder, with the lowest versions allowed.
test-package: build/lowest/built
	cd build/lowest && bin/pytest --numprocesses 2 --dist loadfile $(addprefix $(CURDIR)/,$(PACKAGE_TESTS)) $(ARGS)
PACKAGE_TESTS := tests/test_three_faces.py tests/test_docs.py tests/cli tests/batch tests/reading tests/web/test_api.py \
	tests/web/test_serve.py tests/web/test_uploads.py tests/web/test_stored_hands.py

# Optional, and for Debian: Arm under QEMU, Windows under Wine, and both builds in Firefox and WebKit.
test-elsewhere: site .venv/dev
	sh tools/install.sh elsewhere
	$(BIN)/python -m tools.elsewhere arm
	$(BIN)/python -m tools.elsewhere windows
	xvfb-run --auto-servernum $(BIN)/pytest tests/web/other_browsers.py

lint: .venv/dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --explicit-package-bases tools/site tools/elsewhere.py
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror native/*/*
	npm run --silent check

# The kernel's tests again, with warnings as errors and both sanitizers. Needs GCC on Linux.
sanitize: build/sanitized/built
	LD_PRELOAD="$$($(CXX) -print-file-name=libasan.so) $$($(CXX) -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0 build/sanitized/bin/pytest --numprocesses 2 --capture=sys -m "not long" \
		tests/engine tests/showdown tests/games tests/texture tests/solver

bench: .venv/dev .venv/chromium
	$(BIN)/python -m benchmarks $(if $(PEER),--peer '$(PEER)') $(ARGS)

format: .venv/dev node_modules/installed
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	$(BIN)/clang-format -i native/*/*
	npm run --silent format

clean:
	rm -rf .venv build dist node_modules

# Setting up talks on standard error, so that `make run ARGS='... --json'` can be piped.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "runout needs Python 3.11 or later: try make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv >&2

.venv/built: $(KERNEL) | $(BIN)/pip
	@echo "Building runout in .venv; the first time takes a minute or two." >&2
	@$(BIN)/pip install --quiet --editable . >&2
	@touch $@

.venv/dev: $(KERNEL) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch .venv/built $@

.venv/chromium: | .venv/dev
	sh tools/install.sh chromium
	@touch $@

node_modules/installed: package.json | .venv/dev
	sh tools/install.sh npm
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

SOURCE := $(KERNEL) $(shell find src -type f ! -name '*.pyc')

build/lowest/built: $(SOURCE)
	$(PYTHON) -m venv --clear build/lowest
	$(PYTHON) tools/lowest.py >build/lowest/versions.txt
	build/lowest/bin/pip install --quiet -r build/lowest/versions.txt build cmake ninja httpx hypothesis pandas playwright pytest pytest-xdist
	PATH="$(CURDIR)/build/lowest/bin:$$PATH" python -m build --no-isolation --outdir build/lowest/dist >build/lowest/log
	build/lowest/bin/pip install --quiet -c build/lowest/versions.txt build/lowest/dist/*.whl
	@touch $@

build/sanitized/built: $(SOURCE)
	$(PYTHON) -m venv build/sanitized
	build/sanitized/bin/pip install --quiet . pytest pytest-xdist hypothesis phevaluator \
		-C cmake.define.RUNOUT_SANITIZE=ON -C cmake.define.RUNOUT_STRICT=ON -C cmake.build-type=Debug
	@touch $@
