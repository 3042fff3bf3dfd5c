"""The mark that an installed folder is ready, and still holds what it held then.

The mark has two digests. One is of the files' sizes and times, and is cheap enough for every use.
The other is of their content, and is needed only if the first differs, as after a copy.
"""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from tokparity.files.writing import write_atomically

_MARK = "ready"


def seal(folder: Path) -> None:
    write_atomically(folder / _MARK, f"{_looks(folder)} {_content(folder)}")


def unseal(folder: Path) -> None:
    (folder / _MARK).unlink(missing_ok=True)


def is_sealed(folder: Path) -> bool:
    return (folder / _MARK).exists()


def looks_untouched(folder: Path) -> bool:
    try:
        return _digests(folder)[:1] == [_looks(folder)]
    except OSError:
        return False


def has_changed(folder: Path) -> bool:
    """An empty mark, which tokparity 0.1.0 left, does not tell."""
    try:
        return _digests(folder)[1:] not in ([], [_content(folder)])
    except OSError:
        return True


def _digests(folder: Path) -> list[str]:
    return (folder / _MARK).read_text(encoding="ascii", errors="replace").split()


def _looks(folder: Path) -> str:
    digest = hashlib.sha256()
    for name, entry in _files(str(folder)):
        status = entry.stat()  # follows the link to the interpreter
        digest.update(os.fsencode(f"{name}\0{status.st_size}\0{status.st_mtime_ns}\0"))
    return digest.hexdigest()


def _content(folder: Path) -> str:
    digest = hashlib.sha256()
    for name, entry in _files(str(folder)):
        content = b"" if entry.is_symlink() else Path(entry).read_bytes()
        digest.update(os.fsencode(name) + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _files(folder: str, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    """All but those that come and go with use: bytecode, locks and the mark."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        name = prefix + entry.name
        if name == _MARK or entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files(entry.path, f"{name}/")
        else:
            yield name, entry
