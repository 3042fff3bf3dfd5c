from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).parents[2] / "fixtures"
