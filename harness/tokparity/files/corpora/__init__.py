"""The formats that a corpus comes in. Each reader gives a `Texts`, for `files/corpus.py`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from tokparity.core.errors import TokparityError
from tokparity.core.visible import quoted

Texts: TypeAlias = Callable[[], Iterator[str | None]]
"""Reads a file from its start. None stands for a row that has no text in the column."""

USUAL_COLUMN = "text"
NAMES_SHOWN = 30


def no_such_column(path: Path, column: str, names: Iterable[str]) -> TokparityError:
    if not (listed := listing(names)):
        return TokparityError(f"{path} has no named columns or fields. Leave out --column.")
    return TokparityError(
        f"{path} has no column {quoted(column, 40)}. It has {listed}. "
        "Name the one that holds the text with --column."
    )


def listing(names: Iterable[str]) -> str:
    shown = [quoted(name, 40) for name in islice(names, NAMES_SHOWN + 1)]
    return ", ".join(shown[:NAMES_SHOWN]) + " and more" * (len(shown) > NAMES_SHOWN)
