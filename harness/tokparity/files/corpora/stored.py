"""A corpus file's bytes and characters: unpacked, decoded, and readable any number of times."""

import codecs
import io
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from xopen import xopen

from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.files.reading import (
    HEAD,
    detect_encoding,
    reading,
    refuse_binary,
    refuse_lfs_pointer,
)

_BLOCK = 1 << 20
# In Western text, accented letters stand among ASCII ones. In other code pages they come in rows.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff]{4}|[\0\x81\x8d\x8f\x90\x9d]|[\xc2-\xef][\x80-\xbf]{2}|\xc3[\x80-\xbf]"
)


class StoredFile:
    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.path = self._source = path
        self._stack = stack
        with reading(path), path.open("rb") as stream:
            if not stream.seekable():  # a pipe
                self._source = self._copy(stream)

    @contextmanager
    def unpacked(self) -> Iterator[BinaryIO]:
        # xopen trusts a name before the bytes, and a download may have been unpacked on the way.
        try:
            with (
                self._source.open("rb") as named,
                os.fdopen(named.fileno(), "rb", closefd=False) as nameless,
            ):
                nameless.seek(0)
                with xopen(nameless, "rb", threads=0) as stream:
                    yield stream
        except (TokparityError, ValueError):  # about the content, and so the reader's to explain
            raise
        except Exception as error:  # each unpacker has errors of its own
            cause = getattr(error, "strerror", None) or error
            raise TokparityError(f"cannot read {self.path}: {cause}.") from None

    def unpacked_path(self) -> Path:
        """For a format that is not read from start to end."""
        with self.unpacked() as stream:
            is_plain = isinstance(getattr(stream, "raw", None), io.FileIO)
            return self._source if is_plain else self._copy(stream)

    def _copy(self, stream: BinaryIO) -> Path:
        path = Path(self._stack.enter_context(tempfile.TemporaryDirectory()), "corpus")
        with path.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        return path


class TextFile:
    def __init__(self, file: StoredFile, notify: Notify) -> None:
        self.path, self._file = file.path, file
        with file.unpacked() as stream:
            head = stream.read(HEAD)
        refuse_binary(head, str(self.path))
        self._mark, self._encoding = detect_encoding(head)
        refuse_lfs_pointer(head.decode(self._encoding, "replace"), str(self.path))
        if self._encoding == "UTF-8" and not self._mark and self._is_western():
            self._encoding = "Windows-1252"
        if self._encoding != "UTF-8":
            notify(f"{self.path} is not UTF-8, and is read as {self._encoding}.")
        elif head.count(0) * 4 > len(head):
            notify(f"{self.path} is full of zero bytes, and is read as UTF-8. Is it text?")

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """Line ends stay as they are."""
        try:
            with self._file.unpacked() as stream:
                stream.read(len(self._mark))
                with io.TextIOWrapper(stream, self._encoding, newline="") as reader:
                    yield reader
        except UnicodeDecodeError:
            raise TokparityError(
                f"{self.path} is not {self._encoding} text, from line {self._first_bad_line()} on. "
                "Convert it from its own encoding, as in `iconv -f shift_jis -t utf-8`."
            ) from None

    def _blocks(self) -> Iterator[bytes]:
        with self._file.unpacked() as stream:
            yield from iter(lambda: stream.read(_BLOCK), b"")

    def _first_bad_line(self) -> int | None:
        decoder, line = codecs.getincrementaldecoder(self._encoding)(), 1
        try:
            for block in self._blocks():
                line += decoder.decode(block).count("\n")
            decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            return line + error.object[: error.start].decode(self._encoding, "ignore").count("\n")
        return None

    def _is_western(self) -> bool:
        """Not left to a detector, which takes UTF-8 with one bad byte for a code page."""
        return bool(self._first_bad_line()) and not any(map(_NOT_WESTERN.search, self._blocks()))
