import json

import pytest

from tokparity.core.errors import UnavailableError
from tokparity.files.unwrap import unwrap
from tokparity.lint.linter import Linter
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker


@pytest.fixture(scope="session")
def diagnose():
    """From a file's text, or the value to write as its text, to its diagnosis."""
    with Linter(print) as linter:

        def diagnose(file):
            text = file if isinstance(file, str | bytes) else json.dumps(file)
            data = text if isinstance(text, bytes) else text.encode()
            return linter.diagnose("file", unwrap(data))

        yield diagnose


@pytest.fixture(scope="session")
def classic():
    with Worker(resolve("tokenizers", print), timeout=30) as worker:
        yield worker


@pytest.fixture(scope="session")
def rewrite():
    try:
        target = resolve("tokenizers==1.0.1", print)
    except UnavailableError as error:
        pytest.skip(str(error))
    with Worker(target, timeout=30) as worker:
        yield worker
