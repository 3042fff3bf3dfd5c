import pytest

from tokparity.cases.loader import read_case_file


@pytest.fixture
def load(folder):
    """Saves text as cases.yaml, and reads it as a case file."""

    def load(text, encoding="utf-8", notify=pytest.fail):
        (folder / "cases.yaml").write_bytes(text.encode(encoding))
        return read_case_file(folder / "cases.yaml", notify)

    return load
