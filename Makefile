# Everything installs into .venv, at the versions in requirements.lock.
#   make run ARGS="--host 0.0.0.0"    make test ARGS="tests/euchre"    make lock ARGS=--upgrade

SUPPORTED := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python $(SUPPORTED) && echo $$python && exit; done; echo python3)
JOBS ?= auto

BIN := .venv/bin
LOCK := requirements.lock
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraints $(LOCK)

# The browser's types for what the server sends.
TYPES := frontend/static/js/wire.d.ts
PRINT_TYPES := $(BIN)/python -c "from tables.sockets import wire; print(wire.schema())" \
	| frontend/node_modules/.bin/json2ts --no-additionalProperties --style.printWidth=100 \
	--bannerComment "// Generated from tables/sockets/wire.py by 'make types'. Do not edit."

# uv compiles nothing as it installs, so with this set every start would take three times as long.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint lock types
.NOTPARALLEL:

run: .venv/.run
	@$(BIN)/euchre serve $(ARGS)

# The kernel is compiled first, or each short-lived server would begin to, and be stopped.
# A file's tests stay together, so that they share its servers.
test: .venv/.test
	@$(BIN)/python -c "import bots; bots.warm_up()"
	$(BIN)/pytest --numprocesses $(JOBS) --maxprocesses 4 --dist loadfile \
		--no-loadscope-reorder $(ARGS)

lint: .venv/.lint frontend/node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PRINT_TYPES) | diff -u $(TYPES) - || { echo "$(TYPES) is out of date: make types"; exit 1; }
	npm --prefix frontend run check

types: .venv/.run frontend/node_modules/.package-lock.json
	$(PRINT_TYPES) > $(TYPES)

lock: $(BIN)/uv
	echo uv | $(BIN)/uv pip compile pyproject.toml - --quiet --all-extras --universal \
		--python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		--output-file $(LOCK) $(ARGS)

$(BIN)/uv:
	@$(PYTHON) $(SUPPORTED) || { \
		echo "Euchre Hall needs Python 3.11 to 3.14, but found: $$($(PYTHON) -V 2>&1)."; \
		echo "Install one of those, or name it: make run PYTHON=/path/to/python3"; exit 1; } >&2
	@echo "Setting up .venv (first time only)"
	@$(PYTHON) -m venv .venv || { \
		echo "Python could not make .venv. On Debian or Ubuntu: apt install python3-venv" >&2; exit 1; }
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(LOCK) uv

.venv/.run: pyproject.toml $(LOCK) | $(BIN)/uv
	@echo "Installing Euchre Hall"
	@$(INSTALL) --editable .
	@touch $@

.venv/.test: pyproject.toml $(LOCK) | $(BIN)/uv
	@echo "Installing the test tools"
	@$(INSTALL) --editable '.[test]'
	@$(INSTALL) --editable '.[peers]' --only-binary open-spiel || \
		echo "OpenSpiel did not install, so the tests that compare with it will skip."
	@touch $@

# mypy loads the test settings, which need the test tools.
.venv/.lint: .venv/.test
	@$(INSTALL) --editable '.[lint]'
	@touch $@

frontend/node_modules/.package-lock.json: frontend/package.json frontend/package-lock.json
	npm --prefix frontend ci --no-audit --no-fund
