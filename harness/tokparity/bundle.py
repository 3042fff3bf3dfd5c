"""Where the bundled cases and fixtures are, in a wheel or a checkout. Nothing writes there."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

CASES = _ROOT / "cases"
KNOWN = CASES / "known"
FIXTURES = _ROOT / "fixtures"
