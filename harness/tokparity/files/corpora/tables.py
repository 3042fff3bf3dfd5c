"""One column of a table: CSV, TSV or Parquet."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import dropwhile
from pathlib import Path

from tokparity.core.errors import TokparityError
from tokparity.core.notices import Notify
from tokparity.core.visible import quoted
from tokparity.files.corpora import USUAL_COLUMN, Texts, no_such_column
from tokparity.files.corpora.records import texts_of_cell
from tokparity.files.corpora.stored import StoredFile, TextFile
from tokparity.files.reading import refuse_lfs_pointer

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\ud800"  # decoded text never holds it
_HINT = re.compile(r"sep=.\s*")  # a first line for Excel
_LONGEST_FIELD = 2**31 - 1
_LONGEST_HEADER = 1 << 17
_BATCH_ROWS = 256


class _MalformedRowError(TokparityError):
    pass


def delimited_texts(file: TextFile, usual: str, column: str | None, notify: Notify) -> Texts:
    """The first row names the columns, and shows whether the delimiter is the `usual` one."""
    csv.field_size_limit(_LONGEST_FIELD)
    with file.open() as reader:
        lines = (line for line in reader if line.strip(_DELIMITERS + " \r\n"))
        line = next(dropwhile(_HINT.fullmatch, lines), "")
    if not line:
        return lambda: iter(())
    headers = {d: next(csv.reader([line[:_LONGEST_HEADER]], delimiter=d)) for d in _DELIMITERS}
    wanted = USUAL_COLUMN if column is None else column
    delimiter = max(
        headers, key=lambda d: (bool(_places(headers[d], wanted)), len(headers[d]), d == usual)
    )
    if len(headers[delimiter]) == 1 and _places(headers[delimiter], wanted):
        delimiter = _NO_DELIMITER  # a spreadsheet that writes semicolons leaves commas unquoted
    rows = partial(_rows, file, delimiter, has_quotes=True)
    if delimiter == "\t" or usual == "\t":  # many data sets are written with no quoting at all
        bare = partial(rows, has_quotes=False)
        if not _is_well_formed(rows()) and _is_well_formed(bare()):
            notify(f"{file.path} is not quoted as CSV is, so its quotation marks are read as text.")
            rows = bare
    if (header := next(rows(), None)) is None:
        return lambda: iter(())
    place = _place(file.path, header, column)
    if not _places(header, wanted) and _is_well_formed(rows()):
        notify(f"{file.path}: its first row, {quoted(header[0], 40)}, is read as a column's name.")

    def texts() -> Iterator[str]:
        body = rows()
        next(body)
        return (row[place] for row in body)

    return texts


def parquet_texts(file: StoredFile, column: str | None) -> Texts:
    with file.unpacked() as stream:
        refuse_lfs_pointer(stream.read(64).decode(errors="replace"), str(file.path))
    try:
        from pyarrow import ArrowException, parquet  # type: ignore[import-untyped]
    except ImportError:
        raise TokparityError(
            f"{file.path} is a Parquet table, which needs pyarrow. Run `pip install pyarrow`, "
            "or install tokparity with its extra `parquet`."
        ) from None
    path = file.unpacked_path()

    def texts() -> Iterator[str | None]:
        try:
            with path.open("rb") as stream, parquet.ParquetFile(stream, pre_buffer=False) as table:
                names = table.schema_arrow.names
                name = names[_place(file.path, names, column)]
                for batch in table.iter_batches(_BATCH_ROWS, columns=[name], use_threads=False):
                    for cell in batch.column(name).to_pylist():
                        value = cell.decode() if isinstance(cell, bytes) else cell
                        yield from texts_of_cell(value)
        except (ArrowException, OSError, UnicodeDecodeError) as error:
            raise TokparityError(
                f"cannot read {file.path} as Parquet: {str(error).strip().rstrip('.')}. "
                "Download or export it again."
            ) from None

    return texts


def _place(path: Path, names: Sequence[str], column: str | None) -> int:
    if column is None and len(names) == 1:
        return 0
    wanted = USUAL_COLUMN if column is None else column
    match _places(names, wanted):
        case []:
            raise no_such_column(path, wanted, names)
        case [place]:
            return place
    raise TokparityError(f"{path} has several columns named {quoted(wanted, 40)}. Rename one.")


def _places(names: Sequence[str], wanted: str) -> list[int]:
    """Of the name as it is spelt, or else in another case or with spaces around it."""
    exact = [place for place, name in enumerate(names) if name == wanted]
    return exact or [p for p, name in enumerate(names) if name.strip().lower() == wanted.lower()]


def _rows(file: TextFile, delimiter: str, *, has_quotes: bool) -> Iterator[list[str]]:
    """All that are not empty, each as wide as the first."""
    with file.open() as stream:
        reader = csv.reader(
            stream,
            delimiter=delimiter,
            quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
            strict=True,
        )
        width, line = 0, 1
        try:
            for row in reader:
                is_blank = not "".join(row).strip() and (len(row) != width or not any(row))
                if not is_blank and (width or not _HINT.fullmatch(delimiter.join(row))):
                    width = width or len(row)
                    if len(row) != width:
                        raise csv.Error(f"the header has {width} fields, and it has {len(row)}")
                    yield row
                line = reader.line_num + 1
        except csv.Error as error:
            raise _MalformedRowError(
                f"{file.path}, line {line}, is not a row of the table ({error}). The first row "
                "must name the columns. A field that holds a delimiter, a quote or a line break "
                'goes in double quotes, with "" for a quote. A file named *.txt is read as plain '
                "text."
            ) from None


def _is_well_formed(rows: Iterator[list[str]]) -> bool:
    with suppress(_MalformedRowError):
        deque(rows, maxlen=0)
        return True
    return False
