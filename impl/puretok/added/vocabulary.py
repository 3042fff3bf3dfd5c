"""The added vocabulary: which id each added token has.

A token that the model has keeps the model's id. Any other takes the next id, counted from the
size of the model's vocabulary. Quirk: if that has holes, the id may belong to another token.
"""

from collections.abc import Iterable
from typing import NamedTuple

from puretok.added.token import Entry
from puretok.models.base import Segmenter


class AddedVocabulary(NamedTuple):
    """Never changed once made."""

    ids: dict[str, int]
    entries: dict[int, Entry]
    special: frozenset[str]
    """Quirk: a token that has once been special stays so, whatever its entry says later."""

    def plus(self, new: Iterable[Entry], model: Segmenter) -> tuple["AddedVocabulary", int]:
        """The vocabulary with some more tokens, and how many of them were new or changed."""
        ids, entries, special = dict(self.ids), dict(self.entries), set(self.special)
        next_id = max(model.size, max(entries, default=-1) + 1)
        count = 0
        for entry in new:
            id_ = ids.get(entry.content, model.vocab.get(entry.content))
            if not entry.content or (entry.content in ids and entries[ids[entry.content]] == entry):
                continue
            if id_ is None:
                id_, next_id = next_id, next_id + 1
            ids[entry.content], entries[id_] = id_, entry
            if entry.special:
                special.add(entry.content)
            count += 1
        return AddedVocabulary(ids, entries, frozenset(special)), count


NO_ADDED_TOKENS = AddedVocabulary({}, {}, frozenset())
