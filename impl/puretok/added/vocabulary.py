"""The added vocabulary: which id each added token has.

A token that the model has keeps the model's id. Any other takes the next id, counted from the
size of the model's vocabulary. Quirk: if that has holes, the id may belong to another token.
"""

from collections.abc import Iterable
from typing import NamedTuple

from puretok.added.token import Entry
from puretok.models.base import Segmenter
from puretok.rules import Rules


class AddedVocabulary(NamedTuple):
    """Never changed once made."""

    ids: dict[str, int]
    entries: dict[int, Entry]
    special: frozenset[str]
    """The contents that count as special."""
    normalized: tuple[tuple[int, str], ...]
    """The ids and contents that count as normalized, oldest first."""

    def plus(
        self, new: Iterable[Entry], model: Segmenter, rules: Rules
    ) -> tuple["AddedVocabulary", int]:
        """The vocabulary with some more tokens, and how many of them were new or changed."""
        ids, entries = dict(self.ids), dict(self.entries)
        next_id = max(model.size, max(entries, default=-1) + 1)
        added = []
        for entry in new:
            id_ = ids.get(entry.content, model.vocab.get(entry.content))
            if not entry.content or (entry.content in ids and entries[ids[entry.content]] == entry):
                continue
            if rules.tokens_by_id and id_ in entries and entries[id_][1:] == entry[1:]:
                continue  # Quirk: another token that has taken its id passes for it.
            if id_ is None:
                id_, next_id = next_id, next_id + 1
            ids[entry.content], entries[id_] = id_, entry
            added.append((id_, entry))
        before, counted = self, added
        if not rules.added_flags_linger:
            before, counted = NO_ADDED_TOKENS, list(entries.items())
        special = before.special | {entry.content for _, entry in counted if entry.special}
        normalized = [(id_, entry.content) for id_, entry in counted if entry.normalized]
        return AddedVocabulary(ids, entries, special, (*before.normalized, *normalized)), len(added)


NO_ADDED_TOKENS = AddedVocabulary({}, {}, frozenset(), ())
