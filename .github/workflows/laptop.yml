# Builds a bundle on Linux, and runs it from wheels alone, with no torch, on Windows and on Linux.
name: laptop
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version-file: .python-version}
      - run: make onnx pack RECIPE=smoke OUT=models/smoke
      - uses: actions/upload-artifact@v4
        with: {name: dist, path: dist}

  laptop:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run: {shell: "bash -el {0}"}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: dist, path: dist}
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: laptop
          create-args: python=3.14 pip ollama=*=cpu*
      - run: |
          python -m pip install --only-binary=:all: "$(echo dist/pocketlm-*.whl)[chat]" pytest hypothesis
      - run: python -m pytest tests/laptop
        env: {LAPTOP_ZIP: dist/smoke.zip}
