"""The mark that an installed folder is ready, and still holds what it held then.

The mark has two digests. One is of the files' sizes and times, and is cheap enough for every use.
The other is of their content, and is needed only if the first differs, as after a copy.
"""

import hashlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from tokparity.files.writing import write_atomically

MARK = "ready"


def write_mark(folder: Path) -> None:
    write_atomically(folder / MARK, f"{_digest(folder, _looks)} {_digest(folder, _content)}")


def looks_untouched(folder: Path) -> bool:
    try:
        return _marked(folder)[:1] == [_digest(folder, _looks)]
    except OSError:
        return False


def is_ready(folder: Path) -> bool:
    """An empty mark, which tokparity 0.1.0 left, is taken at its word."""
    try:
        return looks_untouched(folder) or _marked(folder)[1:] in ([], [_digest(folder, _content)])
    except OSError:
        return False


def _marked(folder: Path) -> list[str]:
    return (folder / MARK).read_text(encoding="ascii", errors="replace").split()


def _digest(folder: Path, describe: Callable[[os.DirEntry[str]], bytes]) -> str:
    parts = (os.fsencode(name) + describe(entry) for name, entry in _files(str(folder)))
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _looks(file: os.DirEntry[str]) -> bytes:
    status = file.stat()  # follows the link to the interpreter
    return f"\0{status.st_size}\0{status.st_mtime_ns}\0".encode()


def _content(file: os.DirEntry[str]) -> bytes:
    return hashlib.sha256(b"" if file.is_symlink() else Path(file).read_bytes()).digest()


def _files(folder: str, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    """All but those that come and go with use: bytecode, locks and the mark."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        name = prefix + entry.name
        if name == MARK or entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _files(entry.path, f"{name}/")
        else:
            yield name, entry
