import json

import pytest

MODEL = {"type": "WordLevel", "vocab": {"?": 0, "a": 1, "b": 2}, "unk_token": "?"}


@pytest.fixture
def file_with():
    """The text of a file that has these members, and a small model unless they have one."""

    def file_with(members, version="1.0"):
        model = "" if '"model"' in members else f', "model": {json.dumps(MODEL)}'
        return f'{{"version": "{version}", {members}{model}}}'

    return file_with
