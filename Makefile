# make gguf [RECIPE=name-or-file] [DATA="path ..."] [ADAPTER=dir] [BASE=dir] [SET="key=value ..."] [OUT=dir]
PYTHON ?= python3
BIN := .venv/bin
OLLAMA_ENV := .tools/ollama

# Only the command line sets these: DATA or BASE in the environment means something else.
RECIPE := auto
DATA :=
ADAPTER :=
BASE :=
SET :=
OUT :=

quote = '$(subst ','\'',$(1))'
option = $(if $(2),$(1) $(call quote,$(2)))
# DATA is one path where that exists, spaces and all, and otherwise a list.
data_options = $(if $(shell test -e $(call quote,$(DATA)) && echo one),$(call option,--data,$(DATA)),\
	$(foreach path,$(DATA),$(call option,--data,$(path))))

.PHONY: gguf bench peers benchmarks test lint setup ollama

gguf: setup
	@$(BIN)/pocketlm build $(call quote,$(RECIPE)) --format gguf $(data_options) \
		$(call option,--adapter,$(ADAPTER)) $(call option,--base,$(BASE)) $(call option,--out,$(OUT)) \
		$(foreach setting,$(SET),$(call option,--set,$(setting)))

bench: setup
	@$(BIN)/pocketlm bench $(or $(call option,,$(OUT)),$(dir $(wildcard models/*/manifest.json))) $(data_options)

# Both build first, from the same cache, into a folder of their own.
peers benchmarks: RECIPE := triage-cpu
peers benchmarks: OUT := models/benchmarked
peers benchmarks: override SET += export.ollama=false
peers: gguf .venv/peers-installed ollama
	@PATH="$(CURDIR)/$(OLLAMA_ENV)/bin:$$PATH" $(BIN)/python -m benchmarks.peers $(call quote,$(OUT))

benchmarks: gguf .venv/peers-installed
	@for name in techniques scaling shapes; do $(BIN)/python -m benchmarks.$$name $(call quote,$(OUT)) || exit; done

test: setup .venv/peers-installed ollama
	PATH="$(CURDIR)/$(OLLAMA_ENV)/bin:$$PATH" $(BIN)/python -m pytest

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pocketlm needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m scripts.install_torch
	@echo "Installing the rest. llama-cpp-python compiles for this CPU, which takes a few minutes the first time."
	CMAKE_ARGS="-DLLAVA_BUILD=OFF $$CMAKE_ARGS" $(BIN)/python -m pip install --quiet --editable '.[build,dev]'
	touch $@

.venv/peers-installed: .venv/installed
	$(BIN)/python -m pip install --quiet --editable '.[peers]'
	touch $@

# The tests start an Ollama of their own on loopback: the one on the PATH, or else conda-forge's CPU build.
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
ollama:
	@if command -v ollama >/dev/null || test -x $(OLLAMA_ENV)/bin/ollama; then :; \
	elif test -n "$(CONDA)"; then $(CONDA) create -y -q -p "$(CURDIR)/$(OLLAMA_ENV)" -c conda-forge 'ollama=*=cpu*'; \
	else echo "Neither Ollama nor micromamba is installed, so the Ollama tests will be skipped."; fi
