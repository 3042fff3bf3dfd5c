"""A file is saved whole or not at all."""

import errno
import os
from pathlib import Path

import pytest

from puretok import Tokenizer, models

TOKENIZER = Tokenizer(models.WordLevel({"é": 0}))


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "tokenizer.json"
    path.write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(OSError, match="No space left") as caught:
        TOKENIZER.save(path)
    assert caught.value.filename == str(path)
    assert {each: each.read_text() for each in tmp_path.iterdir()} == {path: "old"}


@pytest.mark.skipif(os.name != "posix", reason="needs modes and symbolic links")
def test_saving_keeps_a_link_and_the_mode(tmp_path):
    path, link = tmp_path / "tokenizer.json", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    TOKENIZER.save(link, pretty=False)
    assert link.is_symlink()
    assert (path.read_text("utf-8"), path.stat().st_mode & 0o777) == (TOKENIZER.to_str(), 0o600)
