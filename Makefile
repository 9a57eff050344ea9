# Needs Python 3.11 or later and Rust. Every target sets up what it needs in .venv.
PYTHON ?= python3
# Only for fastcatan, one of the peers of `make bench`.
PYTHON312 ?= python3.12
VENV := .venv
BIN := $(VENV)/bin

# Stamps for finished set-up.
BUILD_TOOLS := $(VENV)/.build-tools
DEV_TOOLS := $(VENV)/.dev-tools
WEB_TOOLS := $(VENV)/.web-tools
DOCS_TOOLS := $(VENV)/.docs-tools
BENCH_TOOLS := $(VENV)/.bench-tools
JS_TOOLS := $(VENV)/js/.installed
FASTCATAN := $(VENV)/fastcatan/.installed
RELEASE_COMMIT := 4fe1298
RELEASE := $(VENV)/release-$(RELEASE_COMMIT)
NATIVE := python/nucleum/_core.abi3.so

PYTEST := $(BIN)/python -m pytest -q -n auto --maxprocesses 8 --dist loadfile
# The releases, the rules and the events in full, and a little of every other part.
QUICK_TESTS := $(addprefix tests/, released rules expansions events content bots \
	solo/test_baron_*.py api/test_history.py api/test_bad_calls.py arena/test_statistics.py \
	cli/test_replay.py components/test_built_in_data.py protocol/test_engine.py render/test_words.py \
	toolkit/test_observation_parts.py verify/test_golden.py)

PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Lists requirements from pyproject.toml without building the package.
REQUIRED = $(BIN)/python -c 'import tomllib; t = tomllib.load(open("pyproject.toml", "rb")); print(*$(1), sep="\n")'
RUST := Cargo.toml Cargo.lock $(wildcard rust/*/Cargo.toml) $(shell find rust/*/src -name '*.rs')

# PyO3 must find this Python, whichever one is on the PATH.
export VIRTUAL_ENV := $(abspath $(VENV))
export PYO3_PYTHON := $(abspath $(BIN)/python)
unexport CONDA_PREFIX

.PHONY: run wheel serve quick test lint-fast lint-js lint docs soak fixtures puzzles picture screenshot
.PHONY: bench bench-interfaces bench-search bench-scaling bench-instructions bench-core bench-arena bench-data bench-clicks bench-devices bench-expert bench-release bench-ladder bench-balance

run: $(NATIVE)
	$(BIN)/nucleum simulate --players 4 --games 10000 --seed 1

serve: $(NATIVE) $(WEB_TOOLS)
	$(BIN)/nucleum serve $(ARGS)

quick: $(NATIVE) lint-fast
	$(PYTEST) $(QUICK_TESTS)

# pytest comes last, so that the output ends with the tests that it skipped.
test: $(NATIVE) $(DEV_TOOLS)
	cargo test --locked -p nucleum-core
	$(PYTEST)

lint-fast: $(DEV_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	cargo fmt --all --check

lint-js: $(JS_TOOLS)
	$(VENV)/js/bin/biome ci --error-on-warnings
	$(VENV)/js/bin/node $(VENV)/js/lib/node_modules/typescript/bin/tsc

lint: lint-fast lint-js
	$(BIN)/mypy
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p nucleum-core

# The manual as web pages, in site/. A broken link or anchor fails the build.
docs: $(NATIVE) $(DOCS_TOOLS)
	NO_MKDOCS_2_WARNING=true DISABLE_MKDOCS_2_WARNING=true $(BIN)/mkdocs build

# A profile-guided build. It needs llvm-profdata: `rustup component add llvm-tools`.
wheel: $(BUILD_TOOLS)
	$(BIN)/maturin build --release --locked --pgo --interpreter $(BIN)/python --out dist

soak: $(NATIVE)
	$(BIN)/nucleum soak --games 100000 --every-set --players 2 --players 3 --players 4
	$(BIN)/nucleum soak --games 10000 --every-set --patrons --auction
	$(BIN)/nucleum soak --games 10000 --every-set --patrons --conversions any_time
	$(BIN)/nucleum soak --games 10000 --every-set --patrons --barons 2 --sly
	$(BIN)/nucleum soak --games 10000 --every-set --patrons --policy greedy

bench: $(NATIVE) $(BENCH_TOOLS) $(FASTCATAN)
	$(BIN)/python benches/compare.py $(ARGS)

# Only this target needs JAX, which is large.
bench-search: $(NATIVE) $(BENCH_TOOLS)
	$(PIP) mctx pgx
	$(BIN)/python benches/search.py $(ARGS)

# The last release, built from its commit, is the yardstick.
bench-interfaces: $(NATIVE) $(DEV_TOOLS) $(RELEASE)
	$(BIN)/python -m benches.interfaces $(RELEASE) $(ARGS)

$(RELEASE): | $(BUILD_TOOLS)
	$(PIP) --target $@ --no-deps "git+file://$(CURDIR)@$(RELEASE_COMMIT)"
	@# That release requires it.
	$(PIP) openskill

bench-scaling: $(NATIVE) $(BENCH_TOOLS)
	$(BIN)/python benches/scaling.py $(ARGS)

bench-instructions: $(NATIVE)
	$(BIN)/python benches/instructions.py $(ARGS)

bench-core:
	cargo bench --locked -p nucleum-core --bench positions -- $(ARGS)

bench-arena: $(NATIVE) $(DEV_TOOLS)
	$(BIN)/python benches/arena.py

bench-data: $(NATIVE) $(DEV_TOOLS)
	$(BIN)/python benches/learning_data.py $(ARGS)

bench-release: $(NATIVE) $(RELEASE)
	$(BIN)/python -m benches.release_match $(RELEASE) $(ARGS)

bench-expert: $(NATIVE)
	$(BIN)/python benches/expert.py $(ARGS)

bench-ladder: $(NATIVE)
	$(BIN)/python -m benches.ladder $(ARGS)

bench-balance: $(NATIVE)
	$(BIN)/python benches/balance.py $(ARGS)

bench-clicks: $(NATIVE) $(DEV_TOOLS)
	$(BIN)/python -m benches.clicks $(ARGS)

bench-devices: $(NATIVE) $(DEV_TOOLS)
	$(BIN)/python -m benches.devices

# The compiled rulesets that the Rust tests play.
fixtures: $(NATIVE)
	$(BIN)/python tests/api/test_rust_fixture.py

# The package's puzzles. After an interruption it goes on where it stopped.
puzzles: $(NATIVE)
	$(BIN)/nucleum puzzles make --seed 1 --resume --out $(VENV)/puzzles.json.gz
	$(BIN)/nucleum puzzles check $(VENV)/puzzles.json.gz
	mv $(VENV)/puzzles.json.gz python/nucleum/rating/endgames/

# The README's picture: the middle of a game between bots.
picture: $(NATIVE)
	rm -f $(VENV)/picture.json
	$(BIN)/nucleum play $(VENV)/picture.json --seats greedy,greedy,greedy --seed 4 > /dev/null
	$(BIN)/nucleum show $(VENV)/picture.json --turn 48 --svg docs/board.svg

# The README's picture of the browser app.
screenshot: $(NATIVE) $(DEV_TOOLS)
	$(BIN)/python -m tests.web.screenshot docs/play.png

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(BUILD_TOOLS): pyproject.toml | $(VENV)/pyvenv.cfg
	@$(call REQUIRED,t["build-system"]["requires"] + t["project"]["dependencies"]) > $@.txt
	$(PIP) -r $@.txt
	@touch $@

$(DEV_TOOLS): $(BUILD_TOOLS)
	@$(call REQUIRED,[r for extra in "dev agents cluster data openspiel rl train web".split() for r in t["project"]["optional-dependencies"][extra]]) > $@.txt
	$(PIP) -r $@.txt
	@touch $@

$(WEB_TOOLS): $(BUILD_TOOLS)
	@$(call REQUIRED,t["project"]["optional-dependencies"]["web"]) > $@.txt
	$(PIP) -r $@.txt
	@touch $@

$(DOCS_TOOLS): $(BUILD_TOOLS)
	@$(call REQUIRED,t["project"]["optional-dependencies"]["docs"]) > $@.txt
	$(PIP) -r $@.txt
	@touch $@

$(JS_TOOLS): .ci/js-tools.txt | $(VENV)/pyvenv.cfg
	@command -v micromamba > /dev/null || { echo "biome and tsc are installed by micromamba, which is not on the PATH" >&2; exit 1; }
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --channel conda-forge --file $<
	@touch $@

$(BENCH_TOOLS): $(BUILD_TOOLS) benches/requirements.txt
	$(PIP) -r benches/requirements.txt
	@touch $@

# Without a stamp, the next `make bench` tries again.
$(FASTCATAN): | $(VENV)/pyvenv.cfg
	@if $(PYTHON312) -c 'import sys; sys.exit(sys.version_info < (3, 12))' 2> /dev/null; then \
		$(PYTHON312) -m venv --clear $(@D) && \
		$(@D)/bin/python -m pip install --quiet --disable-pip-version-check fastcatan==2.0.0 && touch $@ || \
		{ rm -rf $(@D); echo "fastcatan will be skipped: it could not be installed" >&2; }; \
	else \
		echo "fastcatan will be skipped: PYTHON312=$(PYTHON312) is not Python 3.12 or later" >&2; \
	fi

# An editable install: a change to Python needs no rebuild.
$(NATIVE): $(BUILD_TOOLS) $(RUST)
	@command -v cargo > /dev/null || { echo "Rust is needed: cargo is not on the PATH" >&2; exit 1; }
	PIP_DISABLE_PIP_VERSION_CHECK=1 $(BIN)/maturin develop --release --locked
	@touch $@
