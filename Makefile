# `make run` opens the dashboard and `make test` runs the tests. Each installs what it needs into .venv.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: run lab test check

run: .venv/.installed
	$(BIN)/pizzabattle serve $(ARGS)

lab: .venv/.installed
	$(BIN)/pizzabattle lab $(ARGS)

test: .venv/.installed-dev
	$(BIN)/python -m pytest $(ARGS)

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# uv installs the rest in seconds. Debian's Python cannot put pip in a venv without python3-venv,
# so a uv or pip that is already there goes first.
$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv --without-pip .venv
	uv pip install --quiet --python $(BIN)/python uv 2>/dev/null \
		|| $(PYTHON) -m pip --python $(BIN)/python install --quiet uv 2>/dev/null \
		|| { $(BIN)/python -m ensurepip && $(BIN)/python -m pip install --quiet uv; }

# uv does not read pip's settings, so where only pip knows the way to an index, pip installs.
install = $(BIN)/uv pip install --python $(BIN)/python --editable $(1) \
	|| { $(BIN)/python -m ensurepip && $(BIN)/python -m pip install --editable $(1); }

.venv/.installed: pyproject.toml | $(BIN)/uv
	$(call install,.)
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/uv
	$(call install,'.[dev]')
	touch $@ .venv/.installed
