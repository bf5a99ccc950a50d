# make gguf|onnx [RECIPE=name-or-file] [DATA="path ..."] [ADAPTER=dir] [BASE=dir] [SET="key=value ..."] [OUT=dir]
PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
OLLAMA_ENV := .tools/ollama

# Only the command line sets these: DATA or BASE in the environment means something else.
RECIPE := auto
DATA :=
ADAPTER :=
BASE :=
SET :=
OUT :=
ROUNDS := 3
STUDY := methods
# For test-windows: a command that runs Windows' python.exe, and installs wheels into it when given --install.
WINDOWS_PYTHON := ../shared/tools/windows-python

quote = '$(subst ','\'',$(1))'
option = $(if $(2),$(1) $(call quote,$(2)))
# DATA is one path where that exists, spaces and all, and otherwise a list.
data_options = $(if $(shell test -e $(call quote,$(DATA)) && echo one),$(call option,--data,$(DATA)),\
	$(foreach path,$(DATA),$(call option,--data,$(path))))

# OUT, or else every bundle in models/ that was gated and passed.
bundles = $(or $(call option,,$(OUT)),$(filter-out %.failed/ models/benchmarked/ models/smoke/,$(dir $(wildcard models/*/manifest.json))),\
	$(error There is no bundle in models/: run `make gguf` first))
WITH_OLLAMA := PATH="$(CURDIR)/$(OLLAMA_ENV)/bin:$$PATH"
# Two workers of one thread each finish the tests sooner than one of two.
ONE_THREAD := PYTHON_CPU_COUNT=1 OMP_NUM_THREADS=1 MKL_NUM_THREADS=1
# GCC 12 miscompiles llama.cpp's AMX kernels. A build that has them runs without any of its repacked weights.
WITHOUT_AMX := CFLAGS="-U__AMX_INT8__ $$CFLAGS" CXXFLAGS="-U__AMX_INT8__ $$CXXFLAGS"

.PHONY: gguf onnx study bench chat pack wheel peers benchmarks test test-install test-readme test-gpu test-windows lint setup ollama optimum

gguf onnx: setup
	@$(BIN)/pocketlm build $(call quote,$(RECIPE)) --format $@ $(data_options) \
		$(call option,--adapter,$(ADAPTER)) $(call option,--base,$(BASE)) $(call option,--out,$(OUT)) \
		$(foreach setting,$(SET),$(call option,--set,$(setting)))

study: setup
	@$(BIN)/pocketlm study $(call quote,$(STUDY)) $(data_options) $(call option,--recipe,$(filter-out auto,$(RECIPE))) \
		$(call option,--out,$(OUT)) $(foreach setting,$(SET),$(call option,--set,$(setting)))

bench: setup
	@$(BIN)/pocketlm bench $(bundles) $(data_options) --json models/bench.json --html models/bench.html

chat: setup
	@$(BIN)/pocketlm chat $(bundles) --web

# All that a laptop needs, in dist/.
pack: wheel
	@for bundle in $(bundles); do $(BIN)/pocketlm pack "$$bundle" --out "dist/$$(basename "$$bundle").zip" || exit; done

wheel: setup
	rm -rf build/lib dist/pocketlm-*.whl
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

# Both build first, from the same cache, into a folder of their own.
peers benchmarks: RECIPE := triage-cpu
peers benchmarks: OUT := models/benchmarked
peers benchmarks: override SET += export.ollama=false export.onnx=[int4]
peers: gguf .venv/peers-installed ollama optimum
	@$(BIN)/python -m compileall -q pocketlm  # as an install does, and as the peer's libraries are
	@$(WITH_OLLAMA) $(BIN)/python -m benchmarks.peers $(call quote,$(OUT)) --rounds $(ROUNDS)

benchmarks: gguf .venv/peers-installed
	@for name in server techniques scaling shapes; do $(BIN)/python -m benchmarks.$$name $(call quote,$(OUT)) || exit; done
	@$(BIN)/python -m benchmarks.rows tests/formats/1/bundle

test: setup .venv/peers-installed ollama optimum
	$(WITH_OLLAMA) $(ONE_THREAD) $(BIN)/python -m pytest --numprocesses=2 --dist=loadgroup

test-install: wheel
	WHEEL="$$(echo dist/pocketlm-*.whl)" $(BIN)/python -m pytest tests/install/test_install.py

test-readme: setup ollama
	$(WITH_OLLAMA) CI=true FROM_NOTHING=1 $(BIN)/python -m pytest --capture=no tests/install/test_readme.py

# With OUT=, on that bundle. Otherwise on a smoke build.
test-gpu: setup
	$(BIN)/python -m scripts.install_gpu_runtimes
	GPU_BUNDLE=$(call quote,$(OUT)) $(BIN)/python -m pytest --capture=no tests/gpu

test-windows: wheel ollama
	$(WINDOWS_PYTHON) --install "$$(echo dist/pocketlm-*.whl)[chat]"
	$(WITH_OLLAMA) LAPTOP_PYTHON="$(abspath $(WINDOWS_PYTHON))" $(BIN)/python -m pytest tests/laptop

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14))' \
		|| { echo "pocketlm needs Python 3.14. Install it, or name it with PYTHON=." >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/python -m scripts.install_torch
	@echo "Installing the rest. llama-cpp-python compiles for this CPU, which takes a few minutes the first time."
	$(WITHOUT_AMX) CMAKE_ARGS="-DLLAVA_BUILD=OFF $$CMAKE_ARGS" $(BIN)/python -m pip install --quiet --editable '.[build,dev]'
	touch $@

.venv/peers-installed: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[peers]'
	touch $@

# optimum holds transformers below 5, so it has an environment of its own. The rest it finds in .venv, which saves
# a second torch of up to 5 GB.
site_of = $$($(1)/bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
optimum: .tools/optimum/installed
.tools/optimum/installed: .venv/installed
	$(PYTHON) -m venv --clear .tools/optimum
	echo "$(call site_of,.venv)" > "$(call site_of,.tools/optimum)/shared.pth"
	.tools/optimum/bin/python -m pip install --quiet --no-warn-conflicts 'optimum-onnx[onnxruntime]==0.1.0'
	touch $@

# The tests start an Ollama of their own on loopback: the one on the PATH, or else conda-forge's CPU build.
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
ollama:
	@if command -v ollama >/dev/null || test -x $(OLLAMA_ENV)/bin/ollama; then :; \
	elif test -n "$(CONDA)"; then $(CONDA) create -y -q -p "$(CURDIR)/$(OLLAMA_ENV)" -c conda-forge 'ollama=*=cpu*'; \
	else echo "Neither Ollama nor micromamba is installed, so the Ollama tests will be skipped."; fi
