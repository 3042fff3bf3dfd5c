name: Nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      seconds:
        description: Seconds of search
        type: number
        default: 3600

permissions:
  contents: read

# One at a time, so that each run's baseline is the one before it.
concurrency: nightly

jobs:
  parity:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    env:
      DOWNLOADS: |
        ~/.cache/pip
        ~/.cache/tokparity
        ~/.cache/huggingface/hub
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: "3.13"
      # Caches are saved by hand below, since a night with findings fails.
      - uses: actions/cache/restore@v5
        id: downloads
        with:
          path: ${{ env.DOWNLOADS }}
          key: nightly-${{ steps.python.outputs.python-version }}-${{ hashFiles('pyproject.toml', 'fixtures/hub.toml', 'harness/tokparity/targets/shipped.py') }}
      # The last report holds the history and the witnesses to replay.
      - uses: actions/cache/restore@v5
        id: history
        with:
          path: reports/nightly/report.json
          key: history-1-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-1-
      - run: pip install tox
      - run: tox -e nightly -- --seconds "$BUDGET"
        env:
          BUDGET: ${{ inputs.seconds || 3600 }}
      - id: report
        if: ${{ !cancelled() && hashFiles('reports/nightly/report.md') }}
        run: |
          cat reports/nightly/report.md >> "$GITHUB_STEP_SUMMARY"
          echo "complete=$(jq .complete reports/nightly/report.json)" >> "$GITHUB_OUTPUT"
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@v6
        with:
          name: report
          path: reports/nightly
      - if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/cache/save@v5
        with:
          path: reports/nightly/report.json
          key: ${{ steps.history.outputs.cache-primary-key }}
      - if: ${{ !cancelled() && steps.report.outputs.complete == 'true' && steps.downloads.outputs.cache-hit != 'true' }}
        uses: actions/cache/save@v5
        with:
          path: ${{ env.DOWNLOADS }}
          key: ${{ steps.downloads.outputs.cache-primary-key }}
