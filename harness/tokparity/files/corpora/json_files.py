"""The texts of JSON Lines, and of JSON however its records are laid out."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TextIO

from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.files.corpora import NAMES_SHOWN, USUAL_COLUMN, Texts, listing, no_such_column
from tokparity.files.corpora.json_stream import JsonStream, NotJsonError, Piece
from tokparity.files.corpora.records import fields_in, strings_in, texts_in, texts_of_cell
from tokparity.files.corpora.stored import TextFile

_OPENING = re.compile(r'[\s\[]*[\[{]\s*"')
_DATA = ("data",)


def json_lines_texts(file: TextFile, column: str | None) -> Texts:
    def records() -> Iterator[object]:
        with _open(file) as reader:
            for number, line in enumerate(reader, 1):
                try:
                    if line.strip():
                        yield json.loads(line, strict=False)
                except (ValueError, RecursionError) as error:
                    raise NotJsonError(number, getattr(error, "msg", "too large")) from None

    return _of_records(file, records, column)


def json_texts(file: TextFile, column: str | None, notify: Notify) -> Texts:
    wanted = USUAL_COLUMN if column is None else column
    with _open(file) as reader:
        stream = JsonStream(reader)
        if not (opening := stream.peek()):
            return lambda: iter(())
        layout = _Layout(stream.pieces(), wanted)
        has_more = bool(stream.peek())
    if has_more:  # JSON Lines after all, or indented records one after another
        return _of_records(file, partial(_values, file), column)
    if opening != "{":
        return _of_records(file, lambda: (piece.value for piece in _pieces(file)), column)
    if layout.is_pandas:
        return _of_records(file, lambda: layout.rows(_pieces(file)), column)
    if not layout.has_field:
        if column is not None:
            raise no_such_column(file.path, column, layout.names)
        return lambda: (text for piece in _pieces(file) for text in strings_in(piece.value))
    if others := layout.members_without_records():
        notify(f"{file.path}: only its records are read, and not {listing(others)}.")

    def texts() -> Iterator[str | None]:
        for keys, value, _ in _pieces(file):
            if wanted in keys:
                yield from texts_of_cell(value)
            elif keys in layout.lists:
                yield from texts_in(value, column)

    return texts


def is_json(file: TextFile, notify: Notify) -> bool:
    """For a name that does not tell: whether an object or array fills the file's first lines."""
    with file.open() as reader:
        stream = JsonStream(reader)
        if stream.peek() not in ("[", "{"):
            return False
        try:
            for _ in stream.pieces():
                pass
            line = stream.line
            return not stream.peek() or stream.line > line
        except NotJsonError as error:
            problem = str(error)
    with file.open() as reader:
        if _OPENING.match(reader.read(200)):
            notify(f"{file.path}, {problem}, so the file is read as plain text.")
    return False


class _Layout:
    """Where an object keeps the wanted field.

    | The object | Its texts |
    | `{"text": {"0": "a"}}`, `{"text": ["a"]}`, `{"0": {"text": "a"}}` | all under that key |
    | `{"version": "1", "rows": [{"text": "a"}]}` | those of the records in such `lists` |
    | `{"columns": ["text"], "data": [["a"]]}`, `{"schema": ..., "data": [...]}` | of its `rows` |
    """

    def __init__(self, pieces: Iterable[Piece], wanted: str) -> None:
        self.has_field = False
        self.lists: set[tuple[str, ...]] = set()
        self.names: dict[str, None] = {}  # the first few, for a message
        self._members: dict[str, bool] = {}  # the first few with a string: is the field there?
        self._is_record = False  # the object itself has the field
        self._columns: list[object] = []
        self._has_schema = False
        self._widths: set[int | None] = set()  # of the rows in `data`
        for keys, value, is_item in pieces:
            inner = [name for name, _ in fields_in(value)]
            has_field = wanted in keys or wanted in inner
            self.has_field |= has_field
            self._is_record |= keys[:1] == (wanted,)
            if wanted in inner and wanted not in keys:
                self.lists.add(keys)
            if len(self.names) <= NAMES_SHOWN:
                self.names |= dict.fromkeys(name for name in (*keys, *inner) if not name.isdigit())
            if keys and len(self._members) <= NAMES_SHOWN and any(strings_in(value)):
                self._members.setdefault(keys[0], False)
            if has_field and keys and keys[0] in self._members:
                self._members[keys[0]] = True
            if is_item and keys == ("columns",):
                self._columns.append(value)
            if is_item and keys == _DATA:
                self._widths.add(len(value) if isinstance(value, list) else None)
            self._has_schema |= keys == ("schema", "pandas_version")

    @property
    def is_pandas(self) -> bool:
        """In the orient `table` or `split`."""
        return self._has_schema or self._widths == {len(self._columns)}

    def rows(self, pieces: Iterable[Piece]) -> Iterator[object]:
        names = [str(name) for name in self._columns]
        is_named = len(set(names)) == len(names)  # a dict would lose one of ["a", "a"]
        for keys, row, _ in pieces:
            if keys == _DATA:
                yield dict(zip(names, row, strict=True)) if is_named and type(row) is list else row

    def members_without_records(self) -> list[str]:
        return [name for name, has in self._members.items() if not (has or self._is_record)]


def _of_records(
    file: TextFile, records: Callable[[], Iterator[object]], column: str | None
) -> Texts:
    if column is not None:
        names: dict[str, None] = {}
        for name in (name for record in records() for name, _ in fields_in(record)):
            if name == column:
                break
            if len(names) <= NAMES_SHOWN:
                names[name] = None
        else:
            raise no_such_column(file.path, column, names)
    return lambda: (text for record in records() for text in texts_in(record, column))


def _values(file: TextFile) -> Iterator[object]:
    with _open(file) as reader:
        stream = JsonStream(reader)
        while stream.peek():
            yield stream.value()


def _pieces(file: TextFile) -> Iterator[Piece]:
    with _open(file) as reader:
        yield from JsonStream(reader).pieces()


@contextmanager
def _open(file: TextFile) -> Iterator[TextIO]:
    try:
        with file.open() as reader:
            yield reader
    except NotJsonError as error:
        raise TokparityError(
            f"{file.path}, {error}. A file named *.jsonl has one value on each line, one named "
            "*.json may be indented, and one named *.txt is read as plain text."
        ) from None
