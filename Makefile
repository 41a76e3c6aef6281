# `make run` opens the dashboard and `make test` runs the tests. Each installs what it needs into .venv.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
VERSIONS := --constraints constraints.txt
INSTALL := $(BIN)/uv pip install --python $(BIN)/python $(VERSIONS) --editable
# A file stays on one worker, since a notebook's cells run in order and a module's tests share their servers.
PYTEST := $(BIN)/python -m pytest --numprocesses logical --maxprocesses 4 --dist loadfile

.PHONY: run lab site weights test quick check lock newest

run: $(VENV)/.installed
	$(BIN)/pizzabattle serve $(ARGS)

lab: $(VENV)/.installed
	$(BIN)/pizzabattle lab $(ARGS)

# make passes OUTPUT, COURSE and CARDS on in the environment, so any character may be in them.
site: $(VENV)/.installed
	@$(BIN)/python -m website --output "$$OUTPUT" $(if $(COURSE),--course "$$COURSE") $(if $(CARDS),--cards "$$CARDS")

# About an hour on two cores.
weights: $(VENV)/.installed
	$(INSTALL) '.[training]'
	$(BIN)/python -m training $(ARGS)

test: $(VENV)/.installed-dev
	$(PYTEST) $(ARGS)

quick: $(VENV)/.installed-dev
	$(PYTEST) -m 'not slow' --ignore tests/browser --ignore-glob '*.ipynb' $(ARGS)

check: $(VENV)/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check
	$(BIN)/python .ci/browsers.py
	$(BIN)/python .ci/versions.py check

# Brings constraints.txt into step with pyproject.toml. ARGS=--upgrade takes the newest versions within the bounds.
lock: | $(BIN)/uv
	$(BIN)/python .ci/versions.py lock $(ARGS)

# The tests with the newest release of everything, past our own upper bounds too.
newest:
	rm -rf .venv-newest
	$(PYTHON) .ci/versions.py bounded > .venv-newest.txt
	$(MAKE) test VENV=.venv-newest VERSIONS='--overrides .venv-newest.txt'

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@

# uv installs the rest in seconds. On Debian and Ubuntu, the venv needs the package python3-venv.
$(BIN)/uv:
	@$(if $(findstring constraints,$(VERSIONS)),$(PYTHON) .ci/pythons.py)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) '.[dev]'
	touch $@ $(VENV)/.installed
