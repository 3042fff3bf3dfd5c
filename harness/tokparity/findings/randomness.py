"""Where the reference answers at random, and so gives no verdict.

This is read from the file, because asking twice can give the same answer by chance.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tokparity.findings.compare import holds_any_id
from tokparity.findings.document import added_tokens, model_of, model_type, parse, vocabulary
from tokparity.targets.protocol import Outcome, Request

_ENCODING = ("encode", "encode_batch")


@dataclass(frozen=True)
class Randomness:
    dropout: bool
    shared_normal_form: bool
    shared_ids: frozenset[int]
    names_tokens_by_id: bool  # BPE does, so its `tokens` are random where an id is shared

    def __bool__(self) -> bool:
        return self.dropout or self.shared_normal_form or bool(self.shared_ids)

    def reason(self, request: Request, expected: Outcome) -> str:
        """Why this answer is one of several, or "" if it is the only one."""
        if request.op in _ENCODING and self.dropout:
            return "BPE dropout"
        if request.op in _ENCODING and self.shared_normal_form:
            return "two added tokens have one normal form"
        if self.shared_ids and self._meets_shared_id(request, expected):
            return "two tokens share an id"
        return ""

    def _meets_shared_id(self, request: Request, expected: Outcome) -> bool:
        if request.reloaded or request.op == "save":
            return True  # only one of them is saved
        if request.op in _ENCODING:
            return self.names_tokens_by_id and holds_any_id(expected.value, self.shared_ids)
        return not self.shared_ids.isdisjoint(request.ids or ())


def randomness_of(tokenizer: str, ask: Callable[[Sequence[Request]], list[Outcome]]) -> Randomness:
    """`ask` puts questions to an implementation that has loaded this file."""
    document = parse(tokenizer)
    dropout = model_of(document).get("dropout")
    uses = Counter(vocabulary(document).values())
    contents = {token["content"] for token in added_tokens(document) if token.get("normalized")}
    forms: list[str] = []
    if len(contents) > 1 and document.get("normalizer"):
        outcomes = ask([Request("normalize", text=content) for content in sorted(contents)])
        forms = [outcome.value["normalized"] for outcome in outcomes if outcome.value]
    return Randomness(
        dropout=isinstance(dropout, float) and 0 < dropout < 1,
        shared_normal_form=len(set(forms)) < len(forms),
        shared_ids=frozenset(id_ for id_, count in uses.items() if count > 1),
        names_tokens_by_id=model_type(document) == "BPE",
    )
