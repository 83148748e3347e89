PYTHON ?= python3
BIN := .venv/bin

.PHONY: example quick test lint docs bench

example: .venv/.installed  ## Build the example report into site/
	$(BIN)/anchorpress build example_vault --computations -o site

quick: .venv/.developing  ## Run the fast tests, without a browser; takes about five minutes
	$(BIN)/pytest -q -n auto --dist loadfile -m "not slow" --ignore tests/browser

test: .venv/.developing  ## Run every test, in Chromium and Firefox too
	tools/install-test-programs
	$(BIN)/pytest -q -n auto --dist loadfile

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	tools/lint-theme

docs: .venv/.installed  ## Write the rule reference from the rules
	$(BIN)/python -m anchorpress.cli.reports.rule_reference > docs/rules.md

bench: .venv/.benchmarking  ## Measure the build beside its peers; takes about 25 minutes
	tools/install-test-programs --bench
	$(BIN)/python tests/benchmarks/bench.py $(BENCH)
	$(BIN)/python tests/benchmarks/bench_originals.py
	$(BIN)/python tests/benchmarks/bench_tracing.py

.venv/.installed: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/.developing: .venv/.installed
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@

.venv/.benchmarking: .venv/.developing
	$(BIN)/pip install -q -c constraints.txt -e '.[bench]'
	touch $@
