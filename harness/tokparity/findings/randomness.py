"""Where the reference answers at random, and so gives no verdict.

This is read from the file, because asking twice can give the same answer by chance.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tokparity.findings.compare import holds_any_id
from tokparity.findings.document import (
    Document,
    added_tokens,
    model_of,
    model_type,
    parse,
    sites,
    vocabulary,
)
from tokparity.inputs.text.byte_level import ALPHABET, to_stand_ins
from tokparity.targets.protocol import Outcome, Request

_ENCODING = ("encode", "encode_batch")
_AFFIXES = ("continuing_subword_prefix", "end_of_word_suffix")
_FOREIGN = re.compile(f"[^{re.escape(''.join(ALPHABET))}]+")


@dataclass(frozen=True)
class Randomness:
    dropout: bool
    shared_normal_form: bool
    shared_ids: frozenset[int]
    names_tokens_by_id: bool  # then `tokens` are random where an id is shared
    drops_sharers: bool  # 1.0.0 keeps one token for each id, in its listing and for whole words
    ignores_merges: bool
    twin_ids: frozenset[int]  # of entries that stand for the same bytes
    merges_twins: bool  # with an affix either twin may start a merge, which leaves no trace of it

    def __bool__(self) -> bool:
        return self.dropout or self.shared_normal_form or bool(self.shared_ids | self.twin_ids)

    def reason(self, request: Request, expected: Outcome) -> str:
        """Why this answer is one of several, or "" if it is the only one."""
        if request.op in _ENCODING and self.dropout:
            return "BPE dropout"
        if request.op in _ENCODING and self.shared_normal_form:
            return "two added tokens have one normal form"
        if self.shared_ids and self._meets_shared_id(request, expected):
            return "two tokens share an id"
        if self.twin_ids and self._chooses_twin(request, expected):
            return "two tokens stand for the same bytes"
        return ""

    def _meets_shared_id(self, request: Request, expected: Outcome) -> bool:
        if request.reloaded or request.op == "save":
            return True  # only one of them is saved
        looks_up_words = self.ignores_merges and request.op in _ENCODING
        if self.drops_sharers and (request.op == "vocab" or looks_up_words):
            return True
        if request.op in _ENCODING:
            return self.names_tokens_by_id and holds_any_id(expected.value, self.shared_ids)
        return not self.shared_ids.isdisjoint(request.ids or ())

    def _chooses_twin(self, request: Request, expected: Outcome) -> bool:
        if request.op in _ENCODING:
            return self.merges_twins or holds_any_id(expected.value, self.twin_ids)
        return request.op == "vocab" or expected.value.get("id") in self.twin_ids


def randomness_of(tokenizer: str, ask: Callable[[Sequence[Request]], list[Outcome]]) -> Randomness:
    """`ask` puts questions to an implementation that has loaded this file."""
    document = parse(tokenizer)
    dropout = model_of(document).get("dropout")
    is_format_2 = document.get("version") == "2.0"
    uses = Counter(_ids(document))
    contents = {token["content"] for token in added_tokens(document) if token.get("normalized")}
    forms: list[str] = []
    if len(contents) > 1 and document.get("normalizer"):
        outcomes = ask([Request("normalize", text=content) for content in sorted(contents)])
        forms = [outcome.value["normalized"] for outcome in outcomes if outcome.value]
    return Randomness(
        dropout=isinstance(dropout, float) and 0 < dropout < 1,
        shared_normal_form=len(set(forms)) < len(forms),
        shared_ids=frozenset(id_ for id_, count in uses.items() if count > 1),
        names_tokens_by_id=is_format_2 or model_type(document) == "BPE",
        drops_sharers=is_format_2 and model_type(document) != "WordLevel",
        ignores_merges=model_of(document).get("ignore_merges") is True,
        twin_ids=_twin_ids(document) if is_format_2 else frozenset(),
        merges_twins=any(map(model_of(document).get, _AFFIXES)),
    )


def _ids(document: Document) -> list[int]:
    """Format 2.0 takes `1.0` for `1`."""
    vocab = model_of(document).get("vocab")
    written = vocab.values() if isinstance(vocab, dict) else ()
    whole = [int(id_) for id_ in written if isinstance(id_, float) and id_.is_integer()]
    return [*vocabulary(document).values(), *whole]


def _twin_ids(document: Document) -> frozenset[int]:
    """In a byte-level model of format 2.0, `▁` means what `âĸģ` does. Either may win."""
    converted = any(site.name == "pre_tokenizer:ByteLevel" for site in sites(document))
    if not (converted or model_of(document).get("byte_level")):
        return frozenset()
    by_bytes: defaultdict[str, list[int]] = defaultdict(list)
    for token, id_ in vocabulary(document).items():
        by_bytes[_FOREIGN.sub(lambda match: to_stand_ins(match[0]), token)].append(id_)
    return frozenset(id_ for ids in by_bytes.values() if len(ids) > 1 for id_ in ids)
