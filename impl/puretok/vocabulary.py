"""The vocabulary as a whole: the model's tokens, and the added ones in their normal forms."""

from functools import cached_property

from puretok import limits
from puretok.added.matcher import Matcher
from puretok.added.vocabulary import AddedVocabulary
from puretok.models.base import Segmenter
from puretok.rewrites import Rewrite, rewrite
from puretok.rules import Rules


class Vocabulary:
    def __init__(
        self,
        model: Segmenter,
        added: AddedVocabulary,
        normalizer: list[Rewrite],
        rules: Rules,
    ) -> None:
        self.model, self.added, self.rules = model, added, rules
        self.added_names = {id_: entry.content for id_, entry in added.entries.items()}
        room = limits.room_for(sum([len(content) for _, content in added.normalized]))
        for id_, content in added.normalized:
            if (form := rewrite(normalizer, content, room)) != content:
                self.added_names[id_] = form
            room -= len(form)

    def _by_form(self, normalized: bool) -> dict[str, int]:
        """The normalized tokens, or the others. Of equal forms the lowest id wins."""
        return {
            self.added_names[id_] if normalized else entry.content: id_
            for id_, entry in sorted(self.added.entries.items(), reverse=True)
            if entry.normalized == normalized
        }

    def matcher(self, normalized: bool, encode_special_tokens: bool) -> Matcher:
        entries = self.added.entries
        tokens = {form: (id_, entries[id_]) for form, id_ in self._by_form(normalized).items()}
        if not self.rules.added_matches_overlap:
            tokens.pop("", None)
        ignored = self.added.special if encode_special_tokens else frozenset()
        return Matcher(tokens, ignored, self.rules)

    @cached_property
    def names(self) -> dict[int, str]:
        """The token of each id. Quirk: an added token has the form that the normalizer gives it."""
        return self.model.names | self.added_names

    @cached_property
    def _added_ids(self) -> dict[str, int]:
        """The added tokens, by the names under which they are looked up."""
        if not self.rules.tokens_by_id:
            return self.added.ids
        return self._by_form(normalized=True) | self._by_form(normalized=False)

    def id_of(self, token: str) -> int | None:
        return self._added_ids.get(token, self.model.vocab.get(token))

    @cached_property
    def listed(self) -> dict[str, int]:
        """The added tokens that can be looked up, by their contents."""
        if not self.rules.tokens_by_id:
            return self.added.ids
        ids = sorted([*self._by_form(True).values(), *self._by_form(False).values()])
        return {self.added.entries[id_].content: id_ for id_ in ids}

    def listing(self) -> dict[str, int]:
        """Quirk: an added token that cannot be looked up hides the model's entry as well."""
        hidden = {entry.content for entry in self.added.entries.values()} - self.listed.keys()
        shown = self.model.vocab | self.listed
        return {token: shown[token] for token in shown if token not in hidden} if hidden else shown

    @cached_property
    def size(self) -> int:
        return self.model.size + sum(content not in self.model.vocab for content in self.listed)

    @cached_property
    def special_ids(self) -> frozenset[int]:
        """What decoding can skip."""
        special = self.added.special
        if self.rules.special_by_id:
            return frozenset([self.added.ids[content] for content in special])
        return frozenset([id_ for id_, name in self.names.items() if name in special])
