"""The user's own text, streamed. It is cut into documents, and otherwise never altered.

A corpus is plain text or JSON Lines, perhaps compressed. The documents of plain text are whole
lines with their line ends, and joined they give the file back.
"""

import bz2
import codecs
import gzip
import hashlib
import io
import json
import lzma
import re
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from tokparity.errors import TokparityError
from tokparity.inputs.batch import Batch, Source, Subject, Unit
from tokparity.inputs.intake import detect_encoding, refuse_binary, refuse_lfs_pointer
from tokparity.targets.protocol import Request

# In characters.
_DOCUMENT = 2000
_LONGEST_LINE = 100_000
_UNIT = 100_000

_BLOCK = 1 << 20
_UNPACKERS: dict[bytes, Callable[[BinaryIO], Any]] = {
    b"\x1f\x8b": lambda stream: gzip.GzipFile(fileobj=stream),
    b"BZh91AY": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_JSON_LINES = {".jsonl", ".ndjson"}
_SURROGATE = re.compile("[\ud800-\udfff]")
# In Western text, accented letters stand among ASCII ones. In other code pages they come in rows.
_NOT_WESTERN = re.compile(
    rb"[\x80-\xff]{4}|[\0\x81\x8d\x8f\x90\x9d]|[\xc2-\xef][\x80-\xbf]{2}|\xc3[\x80-\xbf]"
)


@dataclass(frozen=True)
class Documents:
    subject: Callable[[], Subject]
    texts: tuple[str, ...] = field(repr=False)
    corpus: str  # its path, as typed
    source: Source = "corpus"

    def batches(self) -> Iterator[Batch]:
        requests = [Request("encode", text=text) for text in self.texts]
        yield Batch(self.subject(), requests, origin=self.corpus)


def corpus_units(
    subjects: Sequence[Callable[[], Subject]], corpora: Sequence["Corpus"]
) -> Iterator[Unit]:
    """Every corpus through every tokenizer."""
    for subject in subjects:  # outermost, since loading a tokenizer costs more than reading
        for corpus in corpora:
            for texts in _gathered(corpus.documents(), _UNIT):
                yield Documents(subject, tuple(texts), str(corpus.path))


@contextmanager
def open_corpus(
    path: Path, column: str | None, notify: Callable[[str], None]
) -> Iterator["Corpus"]:
    """The whole file is checked on opening, so a fault in it stops a run before any work."""
    with ExitStack() as stack:
        yield Corpus(path, column, stack, notify)


def read_documents(path: Path, notify: Callable[[str], None]) -> Iterator[str]:
    with open_corpus(path, None, notify) as corpus:
        yield from corpus.documents()


class Corpus:
    def __init__(
        self, path: Path, column: str | None, stack: ExitStack, notify: Callable[[str], None]
    ) -> None:
        self.path = path
        if column is not None:
            raise TokparityError(f"{path} has no columns.")
        with self._reading():
            self.stream = _opened(path, stack)
            head = self.stream.read(64)
            refuse_binary(head, str(path))
            refuse_lfs_pointer(head.decode(errors="replace"), str(path))
            self.mark, self.encoding = detect_encoding(head)
            if self.encoding == "UTF-8" and not self.mark and self._is_western():
                self.encoding = "Windows-1252"
                notify(f"{path} is not UTF-8, and is read as Windows-1252.")
        self.is_json_lines = bool(_JSON_LINES & set(path.suffixes)) or self._looks_like_json_lines()
        self.count = self.left_out = size = 0
        digest = hashlib.sha256()
        for text in self._texts():
            if _SURROGATE.search(text):
                self.left_out += 1
                continue
            data = text.encode()
            digest.update(b"%d:%b" % (len(data), data))
            self.count, size = self.count + 1, size + len(data)
        if not size:
            raise TokparityError(f"{path} holds no text. Name a corpus that has some.")
        self.sha256 = digest.hexdigest()

    def documents(self) -> Iterator[str]:
        return (text for text in self._texts() if not _SURROGATE.search(text))

    def _texts(self) -> Iterator[str]:
        if not self.is_json_lines:
            yield from map("".join, _gathered(self._lines(_LONGEST_LINE), _DOCUMENT))
            return
        for number, line in enumerate(self._lines(), 1):
            yield from _texts_in(self._record(line, number))

    def _record(self, line: str, number: int) -> object:
        try:
            return json.loads(line, strict=False) if line.strip() else None
        except (ValueError, RecursionError) as error:
            raise TokparityError(
                f"{self.path}, line {number}, is not JSON ({getattr(error, 'msg', 'too large')}). "
                "JSON Lines has one value on each line; a file named *.txt is read as plain text."
            ) from None

    def _looks_like_json_lines(self) -> bool:
        if ".txt" in self.path.suffixes:
            return False
        lines = self._lines(_BLOCK)
        try:
            return isinstance(json.loads(next(lines, "")), dict | list)
        except (ValueError, RecursionError):
            return False

    def _lines(self, longest: int = -1) -> Iterator[str]:
        with self._reading():
            self.stream.seek(len(self.mark))
            reader = io.TextIOWrapper(self.stream, self.encoding, newline="")
            try:
                yield from iter(lambda: reader.readline(longest), "")
            except UnicodeDecodeError:
                raise self._undecodable() from None
            finally:
                if not self.stream.closed:
                    reader.detach()

    def _blocks(self) -> Iterator[bytes]:
        self.stream.seek(len(self.mark))
        return iter(lambda: self.stream.read(_BLOCK), b"")

    def _first_bad_line(self) -> int | None:
        decoder, line = codecs.getincrementaldecoder(self.encoding)(), 1
        try:
            for block in self._blocks():
                line += decoder.decode(block).count("\n")
            decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            return line + error.object[: error.start].decode(self.encoding, "ignore").count("\n")
        return None

    def _is_western(self) -> bool:
        return bool(self._first_bad_line()) and not any(map(_NOT_WESTERN.search, self._blocks()))

    def _undecodable(self) -> TokparityError:
        return TokparityError(
            f"{self.path} is not {self.encoding} text, from line {self._first_bad_line()} on. "
            "Convert it from its own encoding, as in `iconv -f shift_jis -t utf-8`."
        )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise TokparityError(f"{self.path} does not exist. Check the path.") from None
        except IsADirectoryError:
            raise TokparityError(f"{self.path} is a folder. Name each file in it.") from None
        except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
            cause = getattr(error, "strerror", None) or error
            raise TokparityError(f"cannot read {self.path}: {cause}.") from None


def _opened(path: Path, stack: ExitStack) -> BinaryIO:
    """The file's bytes, unpacked, in a stream that can be read many times."""
    stream: BinaryIO = stack.enter_context(path.open("rb"))
    if not stream.seekable():  # a pipe
        pipe, stream = stream, stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(pipe, stream)
        stream.seek(0)
    head = stream.read(8)
    stream.seek(0)
    for signature, unpacker in _UNPACKERS.items():
        if head.startswith(signature):
            stream = stack.enter_context(unpacker(stream))
    return stream


def _texts_in(record: object) -> Iterator[str]:
    """A record's `text`, or else every string in it."""
    waiting = [record]
    while waiting:
        match waiting.pop():
            case str(text) | {"text": str(text)}:
                yield text
            case dict(fields):
                waiting += reversed(fields.values())
            case list(items):
                waiting += reversed(items)


def _gathered(texts: Iterable[str], size: int) -> Iterator[list[str]]:
    """Neighbours, in groups that just reach a total length."""
    group, length = [], 0
    for text in texts:
        group.append(text)
        length += len(text) + 20  # a text costs something, however short
        if length >= size:
            yield group
            group, length = [], 0
    if group:
        yield group
