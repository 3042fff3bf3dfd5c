"""Writing files so that a reader sees the old content or the new, never a part."""

import os
import shutil
from pathlib import Path

from tokparity.core.errors import TokparityError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file, making its folders. Text is written as UTF-8, line ends untouched."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise TokparityError(
            f"cannot write {path}: {error.strerror}. Choose a place that you can write to."
        ) from error


def check_writable(folder: Path) -> None:
    """So that an hour's work does not end at a folder that cannot take its result."""
    nearest = next(
        path for path in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(path)
    )
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise TokparityError(f"cannot write into {folder}. Name a folder that you can write to.")
