"""The texts in one record, which is any JSON value."""

from collections.abc import Iterator


def strings_in(record: object) -> Iterator[str]:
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


def fields_in(record: object, wanted: str | None = None) -> Iterator[tuple[str, object]]:
    """Each field's name and value, at any depth, but none from within the `wanted` ones."""
    waiting: list[tuple[str | None, object]] = [(None, record)]
    while waiting:
        name, value = waiting.pop()
        if name is not None:
            yield name, value
            if name == wanted:
                continue
        if isinstance(value, dict):
            waiting += reversed(value.items())
        elif isinstance(value, list):
            waiting += ((None, item) for item in reversed(value))


def texts_in(record: object, column: str | None) -> list[str | None]:
    if column is None:
        return [*strings_in(record)]
    return texts_of_cell([value for name, value in fields_in(record, column) if name == column])


def texts_of_cell(value: object) -> list[str | None]:
    return [*strings_in(value)] or [None]
