"""A witness: one tokenizer and one request, which may show a difference."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from msgspec.structs import replace as with_fields

from tokparity.core.protocol import Request
from tokparity.core.recent import of_file
from tokparity.core.requests import ids_of, map_ids, map_texts, texts_in
from tokparity.format.content import (
    Json,
    dump,
    editable,
    misnumbered,
    token_ids,
    tokens_by_id,
)
from tokparity.format.features import MISNUMBERED, features_of


@dataclass(frozen=True)
class Witness:
    tokenizer: str
    request: Request
    history: tuple[Request, ...] = ()  # asked first, and of the target alone; may load other files

    def asking(self, **arguments: object) -> "Witness":
        return replace(self, request=with_fields(self.request, **arguments))

    def on(self, tokenizer: str) -> "Witness":
        """The same question about an edited file: ids follow their tokens."""
        if tokenizer == self.tokenizer or not ids_of(self.request):
            return replace(self, tokenizer=tokenizer)
        moved = moved_ids(self.tokenizer, tokenizer)
        # A token that a step adds is numbered after the file's.
        end, new_end = (len(tokens_by_id(file)) for file in (self.tokenizer, tokenizer))
        added = range(end, end + sum(len(call.tokens or ()) for call in self.request.calls()))
        request = map_ids(self.request, lambda n: moved.get(n, n + (new_end - end) * (n in added)))
        return replace(self, tokenizer=tokenizer, request=request)

    def edited(self, edit: Callable[[Json], object]) -> "Witness":
        return self.on(edited(self.tokenizer, edit))

    def with_texts(self, change: Callable[[str], str]) -> "Witness":
        history = tuple(map_texts(request, change) for request in self.history)
        return Witness(self.tokenizer, map_texts(self.request, change), history)

    @property
    def length(self) -> int:
        """In ids and bytes."""
        texts = texts_in(self.request)
        return len(ids_of(self.request)) + sum(len(text.encode()) or 1 for text in texts)

    @property
    def texts(self) -> list[str]:
        """All the text that the request is about: for ids, their tokens."""
        ids = ids_of(self.request)
        tokens = tokens_by_id(self.tokenizer) if ids else {}
        return [*texts_in(self.request), *(tokens[id_] for id_ in ids if id_ in tokens)]

    @property
    def tokens(self) -> list[str]:
        """One for each of the request's ids, and "" where it has none."""
        return [tokens_by_id(self.tokenizer).get(id_, "") for id_ in self.request.ids or ()]


def edited(tokenizer: str, edit: Callable[[Json], object]) -> str:
    """The file after an edit. Written ids that were right stay right, lest we add a cause."""
    document = editable(tokenizer)
    edit(document)
    if MISNUMBERED not in features_of(tokenizer):
        for token, real_id in misnumbered(document):
            token["id"] = real_id
    if named := list(_special_ids(document.get("post_processor"))):
        before, after = tokens_by_id(tokenizer), token_ids(document)
        for name, ids, index in named:
            if isinstance(ids[index], int) and before.get(ids[index]) == name:
                ids[index] = after.get(name, ids[index])
    return dump(document)


def _special_ids(value: object) -> Iterator[tuple[str, list[Any], int]]:
    """Each token that a post-processor adds, with the list and the place that hold its id."""
    match value:
        case [str(token), int()] if isinstance(value, list):
            yield token, value, 1
        case {"tokens": list(tokens), "ids": list(ids)}:
            yield from ((str(token), ids, at) for at, token in enumerate(tokens[: len(ids)]))
        case dict() | list():
            for child in value.values() if isinstance(value, dict) else value:
                yield from _special_ids(child)


@of_file
def moved_ids(before: str, after: str) -> dict[int, int]:
    new_ids = token_ids(editable(after))
    return {id_: new_ids[token] for id_, token in tokens_by_id(before).items() if token in new_ids}
