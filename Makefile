PYTHON ?= python3
BIN := .venv/bin

.PHONY: games test lint bench pictures

games: .venv/installed
	$(BIN)/rulepress build

test: .venv/installed-dev
	$(BIN)/pytest -n auto -q

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	cd templates && npx --yes -p typescript@7.1.2 tsc -p jsconfig.json
	cd templates && npx --yes @biomejs/biome@2.6.12 ci .

bench: .venv/installed-bench
	@$(BIN)/python -m compileall -q compiler
	$(BIN)/python benchmarks/run.py $(ONLY)

pictures: games .venv/installed-dev
	$(BIN)/python docs/make_pictures.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "rulepress needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@$(BIN)/python -m compileall -q compiler
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@ .venv/installed
