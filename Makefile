# Every target does its own set-up. `year`, `audit` and `serve` need only Python, venv and pip.
PYTHON ?= python3
BIN := .venv/bin
TODAY_FLAG := $(if $(TODAY),--today $(TODAY))
# Node comes from PATH, or else is fetched into .venv. `env npm` makes even an old make search this PATH.
export PATH := $(PATH):$(CURDIR)/.venv/node/bin

.DEFAULT_GOAL := help
.PHONY: help year audit serve test lint bench lock browser

help:
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-6s %s\n", $$1, $$2 }' Makefile

year: .venv/run.stamp ## draw, prove and bake a year (FRESH=1 redraws the unreleased days)
	@$(BIN)/fourfold year $(if $(filter-out 0,$(FRESH)),--fresh) $(TODAY_FLAG)

audit: .venv/run.stamp ## prove and check the puzzle files again
	@$(BIN)/fourfold audit $(TODAY_FLAG)

serve: .venv/run.stamp ## play the site (TODAY=2027-03-14 previews a date)
	@$(BIN)/fourfold serve $(TODAY_FLAG)

test: lint browser ## lint, then run the JavaScript, Python and browser tests
	env npm test
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4

lint: .venv/dev.stamp node_modules/.stamp ## run ruff, mypy, import-linter, Biome and tsc
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	env npm run lint

bench: browser ## measure speed, memory and page weight; or only PARTS="year pages"
	$(BIN)/python -m benchmarks $(PARTS)

lock: .venv/dev.stamp ## pin the newest dependencies in requirements/
	$(BIN)/uv pip compile $(LOCK_FLAGS) --upgrade --extra dev -o requirements/dev.txt
	$(BIN)/uv pip compile $(LOCK_FLAGS) --upgrade -c requirements/dev.txt --no-annotate -o requirements/run.txt
LOCK_FLAGS := pyproject.toml --quiet --universal --generate-hashes --no-header --python-version 3.11

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else "Fourfold needs Python 3.11 to 3.14: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv (only needed once)"
	@$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r $< \
		|| { echo "If pip found no ortools: it has no build for Alpine or Windows on Arm. Use a Debian container, WSL or an x64 Python."; exit 2; }
	@$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	@touch $@

node_modules/.stamp: package-lock.json | .venv/dev.stamp
	@command -v npm >/dev/null || $(BIN)/nodeenv --node=lts --force .venv/node \
		|| { echo "The tests need Node.js 20 or later, with npm. Install it and try again."; exit 2; }
	env npm ci --no-audit --no-fund
	@touch $@

browser: .venv/dev.stamp
	@[ -n "$$CHROMIUM" ] || command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq && apt-get install -qq -y chromium; } \
		|| $(BIN)/playwright install chromium \
		|| { echo "The tests need Chromium. Install it, or set CHROMIUM to its path, and try again."; exit 2; }
