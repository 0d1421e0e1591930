PYTHON ?= python3
PORT ?= 8888

.PHONY: lab studies test lint

lab: .venv/installed
	.venv/bin/axiskit lab --port $(PORT) $(if $(STUDY),"$(STUDY)")

studies: .venv/installed
	.venv/bin/axiskit lab --list

test: .venv/tools
	.venv/bin/pytest -n 2 --dist worksteal

lint: .venv/tools
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

.venv/bin/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/bin/pip
	.venv/bin/pip install -q -e .
	touch $@

.venv/tools: pyproject.toml | .venv/bin/pip
	.venv/bin/pip install -q -e '.[dev]'
	touch $@ .venv/installed
