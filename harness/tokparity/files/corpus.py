"""The user's own text, streamed. It is cut into documents, and otherwise never altered.

The documents of plain text are whole lines with their line ends, and joined they give the file
back. Those of JSON and of tables are their strings: see `corpora/`.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from pathlib import Path

from tokparity.core.batch import Batch, Source, Subject, Unit
from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.protocol import Request
from tokparity.core.words import count
from tokparity.files.corpora import Texts
from tokparity.files.corpora.json_files import is_json, json_lines_texts, json_texts
from tokparity.files.corpora.stored import StoredFile, TextFile
from tokparity.files.corpora.tables import delimited_texts, parquet_texts

# In characters.
_DOCUMENT = 2000
_LONGEST_LINE = 100_000
_UNIT = 100_000

_JSON_LINES = {".jsonl", ".ndjson"}
_DELIMITERS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
_PARQUET = {".parquet", ".pq"}
_SUFFIXES = {".txt", ".json", *_DELIMITERS, *_PARQUET}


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
def open_corpus(path: Path, column: str | None, notify: Notify) -> Iterator["Corpus"]:
    """The whole file is checked on opening, so a fault in it stops a run before any work."""
    with ExitStack() as stack:
        yield Corpus(path, _texts_of(StoredFile(path, stack), column, notify), notify)


class Corpus:
    def __init__(self, path: Path, texts: Texts, notify: Notify) -> None:
        self.path, self._texts = path, texts
        self.count = 0
        self.left_out = 0  # texts with half a surrogate pair, which no tokenizer takes
        digest, size, textless = hashlib.sha256(), 0, 0
        for text in texts():
            if text is None:
                textless += 1
            elif (data := _as_utf8(text)) is None:
                self.left_out += 1
            else:
                digest.update(b"%d:%b" % (len(data), data))
                self.count, size = self.count + 1, size + len(data)
        if not size:
            cure = "column that has some, with --column" if textless else "corpus that has some"
            raise TokparityError(f"{path} holds no text. Name a {cure}.")
        if textless:
            notify(f"{path}: the column has no text in {textless:,} of its rows.")
        self.sha256 = digest.hexdigest()  # of the documents, however they were stored

    @property
    def why_left_out(self) -> str:
        return (
            f"{count(self.left_out, 'document')} left out for holding half of a surrogate "
            "pair, which is not Unicode and which no tokenizer takes. Remove or mend them."
        )

    def place_of(self, document: str, line: int | None) -> str:
        """`line` counts from 0 within the document. Only plain text has lines of its own."""
        is_plain = getattr(self._texts, "func", None) is _plain_texts
        number = 1
        for text in takewhile(lambda text: text != document, self._texts()):
            number += (text or "").count("\n") if is_plain else 1
        if not is_plain:
            return f"{self.path}, record {number:,}"
        last = number + document.rstrip("\n").count("\n")
        if line is None and last > number:
            return f"{self.path}, lines {number:,} to {last:,}"
        return f"{self.path}, line {number + (line or 0):,}"

    def documents(self) -> Iterator[str]:
        return (text for text in self._texts() if text is not None and _as_utf8(text) is not None)


def _as_utf8(text: str) -> bytes | None:
    try:
        return text.encode()
    except UnicodeEncodeError:  # half of a surrogate pair
        return None


def _texts_of(stored: StoredFile, column: str | None, notify: Notify) -> Texts:
    suffixes = [suffix.lower() for suffix in stored.path.suffixes]
    suffix = next((suffix for suffix in reversed(suffixes) if suffix in _SUFFIXES), None)
    if suffix in _PARQUET:
        return parquet_texts(stored, column)
    file = TextFile(stored, notify)
    if _JSON_LINES.intersection(suffixes):
        return json_lines_texts(file, column)
    if suffix in _DELIMITERS:
        return delimited_texts(file, _DELIMITERS[suffix], column, notify)
    if suffix == ".json" or ((suffix is None or column is not None) and is_json(file, notify)):
        return json_texts(file, column, notify)
    if column is not None:  # Excel names its tab-separated files *.txt, and a pipe has no name
        return delimited_texts(file, ",", column, notify)
    return partial(_plain_texts, file)


def _plain_texts(file: TextFile) -> Iterator[str]:
    with file.open() as reader:
        lines = iter(lambda: reader.readline(_LONGEST_LINE), "")
        yield from map("".join, _gathered(lines, _DOCUMENT))


def _gathered(texts: Iterable[str], size: int) -> Iterator[list[str]]:
    """Neighbours, in groups that just reach a total length."""
    group, length = [], 0
    for text in texts:
        group.append(text)
        length += len(text) + 20  # so that many empty texts fill a group too
        if length >= size:
            yield group
            group, length = [], 0
    if group:
        yield group
