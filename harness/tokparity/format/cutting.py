"""Cutting a vocabulary, so that what is left still loads."""

from collections.abc import Collection
from typing import Any

from tokparity.format.content import Json, affixes, model_of, tokens_of_merge, vocabulary


def keep_tokens(kept: Collection[str], renumber: bool, document: Json) -> None:
    """Keep these and the unknown token, and the merges that lose no part by it."""
    model, ids = model_of(document), vocabulary(document)
    unknown, unknown_id = model.get("unk_token"), model.get("unk_id")
    gone = {t for t, id_ in ids.items() if t not in kept and t != unknown and id_ != unknown_id}
    if isinstance(vocab := model.get("vocab"), list):
        rows = [i for i, entry in enumerate(vocab) if not _is_entry_of(entry, gone)]
        model["vocab"] = [vocab[row] for row in rows]
        if unknown_id in rows:
            model["unk_id"] = rows.index(unknown_id)
    elif isinstance(vocab, dict):
        left = sorted({id_ for token, id_ in ids.items() if token not in gone})
        new_ids = {id_: new if renumber else id_ for new, id_ in enumerate(left)}
        model["vocab"] = {
            token: new_ids[id_] if token in ids else id_
            for token, id_ in vocab.items()
            if token not in gone
        }
    if isinstance(merges := model.get("merges"), list):
        prefix, _ = affixes(model)
        model["merges"] = [m for m in merges if gone.isdisjoint(tokens_of_merge(m, prefix))]


def _is_entry_of(entry: Any, tokens: set[str]) -> bool:
    return isinstance(entry, list) and bool(entry) and str(entry[0]) in tokens
