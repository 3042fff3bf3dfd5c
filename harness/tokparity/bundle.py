"""Where the bundled cases, fixtures and specification are, in a wheel or a checkout.

Nothing writes there.
"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IS_INSTALLED = (_PACKAGE / "bundled").is_dir()
_ROOT = _PACKAGE / "bundled" if IS_INSTALLED else _PACKAGE.parents[1]

CASES = _ROOT / "cases"
KNOWN = CASES / "known"
FIXTURES = _ROOT / "fixtures"
DOCS = _ROOT / "docs"
