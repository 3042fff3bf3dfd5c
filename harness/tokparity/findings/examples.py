"""A finding in its owner's terms: the shortest request on their own file that has this cause."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from msgspec.structs import replace as with_fields

from tokparity.core.compare import Comparison, compare
from tokparity.core.report import Example
from tokparity.findings.comparer import Comparer
from tokparity.findings.difference import Difference, on_small_file
from tokparity.findings.gate import Gate
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.reduction.requests import shorten_request
from tokparity.findings.reduction.vocabulary import ids_in
from tokparity.findings.witness import Witness
from tokparity.format.content import tokens_by_id

Place: TypeAlias = Callable[[str, str, int | None], str]
"""Given a corpus, a document of it and perhaps one of that's lines, says where that is."""

_MOST_TOKENS = 400


class _Shortener(Reducer):
    """Each step must keep the cause, since a long text may hold several."""

    has_cause: Callable[[Witness, Comparison], bool]

    def shows(self, witness: Witness, comparison: Comparison) -> bool:
        return super().shows(witness, comparison) and self.has_cause(witness, comparison)


def shortened(
    comparer: Comparer,
    gate: Gate,
    id_: str,
    example: Example,
    tokenizer: str,
    place: Place,
    seconds: float,
) -> Example:
    def has_cause(witness: Witness, comparison: Comparison) -> bool:
        return id_ in gate.sort(comparer, [Difference(witness, comparison, example.model)]).accounts

    met = compare(example.request, example.expected, example.actual)
    whole = Witness(tokenizer, example.request)
    (start,) = on_small_file(comparer, [Difference(whole, met, example.model)])
    reducer = _Shortener(comparer, start.witness, start.comparison, (), seconds)
    reducer.has_cause = has_cause
    document, line = example.request.text, None
    if example.origin and isinstance(document, str):
        lines = (start.witness.asking(text=text) for text in document.split("\n"))
        line = next((n for n, witness in enumerate(lines) if reducer.attempt(witness)), None)
    shorten_request(reducer)
    now = comparer.replay(replace(reducer.witness.on(tokenizer), history=()))
    if now.verdict == "differed":  # on the whole file too
        example = with_fields(
            example, request=now.request, expected=now.expected, actual=now.actual
        )
    if example.origin and isinstance(document, str):
        example = with_fields(example, origin=place(example.origin, document, line))
    return example


def with_tokens(example: Example, tokenizer: str) -> Example:
    ids = ids_in([example.request.ids and [*example.request.ids], example.expected.value])
    wanted = [*ids[:_MOST_TOKENS], *ids_in(example.actual.value)[:_MOST_TOKENS]]
    tokens = tokens_by_id(tokenizer)
    return with_fields(example, tokens={id_: tokens[id_] for id_ in wanted if id_ in tokens})
