# `make run` opens the dashboard and `make test` runs the tests. Each installs what it needs into .venv.

PYTHON ?= python3
BIN := .venv/bin
# A file stays on one worker, since a notebook's cells run in order and a module's tests share their servers.
PYTEST := $(BIN)/python -m pytest --numprocesses logical --maxprocesses 4 --dist loadfile

.PHONY: run lab site weights test quick check

run: .venv/.installed
	$(BIN)/pizzabattle serve $(ARGS)

lab: .venv/.installed
	$(BIN)/pizzabattle lab $(ARGS)

# make passes OUTPUT, COURSE and CARDS on in the environment, so any character may be in them.
site: .venv/.installed
	@$(BIN)/python -m website --output "$$OUTPUT" $(if $(COURSE),--course "$$COURSE") $(if $(CARDS),--cards "$$CARDS")

# About an hour on two cores.
weights: .venv/.installed
	$(BIN)/uv pip install --python $(BIN)/python --editable '.[training]'
	$(BIN)/python -m training $(ARGS)

test: .venv/.installed-dev
	$(PYTEST) $(ARGS)

quick: .venv/.installed-dev
	$(PYTEST) -m 'not slow' --ignore tests/browser --ignore-glob '*.ipynb' $(ARGS)

check: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check
	$(BIN)/python .ci/browsers.py

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@

# uv installs the rest in seconds. On Debian and Ubuntu, the venv needs the package python3-venv.
$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/.installed: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --editable '.[dev]'
	touch $@ .venv/.installed
