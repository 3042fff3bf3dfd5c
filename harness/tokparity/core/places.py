"""Where a command looks in the working directory, unless it is told otherwise."""

from pathlib import Path

LATEST_REPORT = Path("reports/latest")
CASE_FOLDER = Path("cases")
