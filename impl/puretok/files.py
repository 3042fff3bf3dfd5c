"""Files: read within the size limit, and written whole or not at all."""

import os
from pathlib import Path

from puretok import limits
from puretok.schema import json_text

FilePath = str | os.PathLike[str]


def read_text(path: FilePath) -> str:
    with Path(path).open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        json_text.check_size(size)
        return json_text.decode(file.read() if size else file.read(limits.FILE_SIZE + 1))


def read_lines(path: FilePath) -> list[str]:
    lines = read_text(path).replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def write_text(path: FilePath, text: str) -> None:
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}")
    try:
        draft.write_bytes(text.encode())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
