"""Passes that cut the vocabulary, the merges and the added tokens."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from tokparity.core.compare import Comparison
from tokparity.core.recent import of_file
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.witness import Witness, edited
from tokparity.format.content import (
    BYTE_TOKEN,
    added_tokens,
    affixes,
    model_of,
    parse,
    tokens_by_id,
    vocabulary,
)
from tokparity.format.cutting import keep_tokens

_LAST_BYTE_LEVEL_CHARACTER = "\u0143"
_END = 4  # characters


def keep_what_was_met(reducer: Reducer) -> None:
    """One cut from 250,000 entries to those that are part of the text or of either answer."""
    if reducer.keeps_model:
        return
    start, tokens = reducer.witness, vocabulary(reducer.document)
    needed = _met(start.tokenizer, [(start, reducer.comparison)])
    # Byte-level implementations may insist on all 256 bytes.
    choices = (needed, needed.union(filter(_is_byte, tokens)))
    reducer.attempt_any(
        _with_tokens(start, kept, renumber=True) for kept in choices if len(kept) < len(tokens) / 2
    )


def cut_for_all(tokenizer: str, trials: Sequence[tuple[Witness, Comparison]]) -> str:
    """The same cut, for many witnesses on one file. It keeps the bytes and the added tokens."""
    document, tokens = parse(tokenizer), _vocabulary_of(tokenizer)
    kept = _met(tokenizer, trials).union(
        filter(_is_byte, tokens), (token["content"] for token in added_tokens(document))
    )
    is_worth_it = len(kept) < len(tokens) / 2
    return edited(tokenizer, partial(keep_tokens, kept, True)) if is_worth_it else tokenizer


@of_file
def _vocabulary_of(tokenizer: str) -> dict[str, int]:
    return vocabulary(parse(tokenizer))


def _met(tokenizer: str, trials: Sequence[tuple[Witness, Comparison]]) -> set[str]:
    document = parse(tokenizer)
    prefix, suffix = affixes(model_of(document))

    def bare(token: str) -> str:
        return token.removeprefix(prefix).removesuffix(suffix)

    texts: set[str] = set()
    for witness, comparison in trials:
        answers = (_tokens_in(witness, outcome.value) for outcome in comparison[1:3])
        texts.update(witness.texts, ("".join(map(bare, tokens)) for tokens in answers))
    met = "\n".join(texts)
    # Searching a long text for each of 250,000 entries is slow, and most fail at their ends.
    ends = {met[at : at + size] for size in range(_END + 1) for at in range(len(met) + 1)}
    return {
        token
        for token in _vocabulary_of(tokenizer)
        if (text := bare(token))[:_END] in ends and text[-_END:] in ends and text in met
    }


def drop_added_tokens(reducer: Reducer) -> None:
    start = reducer.witness
    reducer.shrink(
        added_tokens(reducer.document),
        lambda kept: start.edited(lambda d: d.update(added_tokens=[dict(t) for t in kept])),
    )


def drop_entries(reducer: Reducer) -> None:
    if reducer.keeps_model:
        return
    _drop_tokens(reducer, renumber=True)
    if len(vocabulary(reducer.document)) > 300:  # then the size of an id may be what matters
        _drop_tokens(reducer, renumber=False)
    start, merges = reducer.witness, model_of(reducer.document).get("merges")
    if isinstance(merges, list):
        reducer.shrink(merges, lambda kept: start.edited(lambda d: d["model"].update(merges=kept)))


def _drop_tokens(reducer: Reducer, *, renumber: bool) -> None:
    for of_bytes in (False, True):
        start, tokens = reducer.witness, vocabulary(reducer.document)
        others = [token for token in tokens if _is_byte(token) != of_bytes]
        reducer.shrink(
            [token for token in tokens if _is_byte(token) == of_bytes],
            lambda kept: _with_tokens(start, {*others, *kept}, renumber=renumber),  # noqa: B023
            may_gain_features=not renumber,
        )


def _with_tokens(witness: Witness, kept: Collection[str], *, renumber: bool) -> Witness:
    return witness.edited(partial(keep_tokens, kept, renumber))


def _is_byte(token: str) -> bool:
    is_mapped = len(token) == 1 and token <= _LAST_BYTE_LEVEL_CHARACTER
    return is_mapped or bool(BYTE_TOKEN.fullmatch(token))


def _tokens_in(witness: Witness, value: Any) -> list[str]:
    tokens = tokens_by_id(witness.tokenizer)
    return [tokens.get(id_, "") for id_ in ids_in(value)]


def ids_in(value: Any) -> list[int]:
    """Of an answer, or of several, with their overflow."""
    if isinstance(value, dict):
        return ids_in([value.get(name) for name in ("ids", "id", "overflowing")])
    if isinstance(value, list):
        return [id_ for item in value for id_ in ids_in(item)]
    return [value] if isinstance(value, int) else []
