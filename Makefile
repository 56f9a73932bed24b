PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play site test lint bench keys faults hear windows lowest

play: .venv/has-play
	@$(BIN)/delvekit $(ARGS)

site: .venv/has-play
	$(BIN)/delvekit site dist/site $(ARGS)

test: .venv/has-dev
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

lint: .venv/has-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/has-bench
	$(BIN)/python benchmarks/run.py $(ARGS)

keys: .venv/has-play
	for game in torchlight pagequest labyrinth spelunk expedition; do \
	  $(BIN)/delvekit pack reference $$game > docs/packs/$$game-keys.md || exit; \
	done

faults: .venv/has-dev
	$(BIN)/python -m tests.faults $(ARGS)

hear: .venv/has-dev
	$(BIN)/python -m tests.faults.hearing $(ARGS)

windows: .venv/has-dev
	$(BIN)/python -m tests.faults.windows

lowest: | .venv/pyvenv.cfg
	$(BIN)/python -m tests.faults.lowest

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".$(if $(filter play,$*),,[$*])"
	@$(BIN)/python -c "open('$@', 'w').close()"
