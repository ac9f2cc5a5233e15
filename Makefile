PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint benchmark

install: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/cartography demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# DATA is the folder of public tiles that docs/benchmarks.md describes. PEER is an environment with WSInfer.
benchmark: install
	$(BIN)/python -m tests.benchmarks.accuracy $(DATA) build/benchmarks
	$(BIN)/python -m tests.benchmarks.speed $(DATA) build/benchmarks $(if $(PEER),--peer $(PEER))
