name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  tox:
    name: ${{ matrix.env }} (Python ${{ matrix.python }})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { env: tests, python: "3.11" }
          - { env: tests, python: "3.12" }
          - { env: tests, python: "3.13" }
          - { env: tests, python: "3.15" }
          - { env: lint, python: "3.13" }
          - { env: types, python: "3.11" }
          - { env: report, python: "3.13" }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: pyproject.toml
      - if: matrix.env == 'tests'
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tokparity
            ~/.cache/huggingface/hub
          key: tests-${{ steps.python.outputs.python-version }}-${{ hashFiles('fixtures/hub.toml', 'harness/tokparity/targets/shipped.py') }}
      - run: pip install tox
      - run: tox -e ${{ matrix.env }}
      - if: ${{ !cancelled() && hashFiles('reports/latest/report.md') }}
        run: cat reports/latest/report.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('reports/latest/report.md') }}
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: reports/latest
