# Runs the tests on each system. Only Linux has a browser on its path, and runs the linters.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11", browser: "1" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      WORDSIEVE_REQUIRE_BROWSER: ${{ matrix.browser }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: pip install -e ".[dev]"
      - name: Compile the kernels once, or each worker would
        run: wordsieve suggest crane:bybbb
      - run: pytest -n 2 --dist loadfile --no-loadscope-reorder
      - if: runner.os == 'Linux'
        run: .ci/lint
