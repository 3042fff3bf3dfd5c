"""Every code point that gives a witness's difference when it takes one character's place.

Code points go many to a request, and only a request that differs is taken apart. Within a long
run of one category (ideographs, unassigned planes) every 128th is tried, and each edge that those
reveal is found by bisection.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, compress, pairwise

from tokparity.core.protocol import Request
from tokparity.findings.code_points import Span, ranges_of
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.symptom import Symptom
from tokparity.findings.witness import Witness
from tokparity.format.features import features_of
from tokparity.generate.text.code_points import category_runs

_LONG_RUN, _STRIDE, _PACK = 512, 128, 64
# More settings for the character, so that the list does not depend on which witness came first.
_CONTEXTS = {
    "normalizer": ("a{}\u0334", "a\u0345{}"),  # the lowest and the highest combining class
    "pre_tokenizer": ("a{}a", "1{}1"),
}
_MOST_SINGLES = 4000
_SEPARATORS = (" ", "a", "\n", "1", "")
_HARMLESS = "aé中1!"


def sweep(reducer: Reducer, character: str) -> list[str]:
    found = {ord(character)}
    tried = sorted({*_worth_trying(), *found})
    contexts = list(_contexts(reducer, character))
    for context in contexts:
        found.update(context.hits([code for code in tried if code not in found]))
    spans = [(code, code) for code in found]
    for low, high in pairwise(tried):
        if high - low > 1 and (low in found or high in found) and not low < 0xD800 < high:
            spans += _between(contexts, low, high, found)
    return ranges_of(spans)


class _Context:
    def __init__(self, reducer: Reducer, witness: Witness, character: str) -> None:
        self._reducer, self._witness, self._character = reducer, witness, character
        self._separator = " "

    def hits(self, codes: Sequence[int]) -> list[int]:
        if len(codes) > _PACK:
            codes = list(self._in_differing_packs(codes))
        found = []
        for at in range(0, len(codes), _PACK * 16):
            if not self._reducer.out_of_time:
                part = codes[at : at + _PACK * 16]
                variants = [self._filled([code]) for code in part]
                trials = zip(
                    part, variants, self._reducer.comparer.compare_all(variants), strict=True
                )
                found += [code for code, v, c in trials if self._reducer.shows(v, c)]
        return found

    def differs(self, packs: Iterable[Sequence[int]]) -> list[bool]:
        """A pack whose ids are right holds no wrong ids, whatever else is wrong with it."""
        comparisons = self._reducer.comparer.compare_all([self._filled(pack) for pack in packs])
        is_detail = bool(Symptom.of(self._reducer.comparison).detail)
        return [
            comparison.verdict != "agreed" and (is_detail or not Symptom.of(comparison).detail)
            for comparison in comparisons
        ]

    def _in_differing_packs(self, codes: Sequence[int]) -> list[int]:
        own = ord(self._character)
        if self.differs([[own]]) == [True] and not self._find_separator(own):
            # The fault needs the start or the end of the text, so only its like are tried, singly.
            category = unicodedata.category(self._character)
            alike = (code for code in codes if unicodedata.category(chr(code)) == category)
            return sorted(alike, key=lambda code: abs(code - own))[:_MOST_SINGLES]
        packs = [codes[at : at + _PACK] for at in range(0, len(codes), _PACK)]
        return list(chain.from_iterable(compress(packs, self.differs(packs))))

    def _find_separator(self, own: int) -> bool:
        """One that neither hides the difference nor makes one."""
        plain = ord("a")
        for separator in _SEPARATORS:
            self._separator = separator
            if self.differs([[plain, own, plain], [plain] * 3]) == [True, False]:
                return True
        return False

    def _filled(self, codes: Sequence[int]) -> Witness:
        def fill(text: str) -> str:
            if self._character not in text:
                return text
            return self._separator.join(text.replace(self._character, chr(code)) for code in codes)

        return self._witness.with_texts(fill)


def _contexts(reducer: Reducer, character: str) -> Iterator[_Context]:
    witness = reducer.witness
    if isinstance(witness.request.text, str) and reducer.document.get("normalizer"):
        normalizing = replace(witness, request=Request("normalize", text=witness.request.text))
        if reducer.shows(normalizing, reducer.comparer.replay(normalizing)):
            witness = normalizing  # many times cheaper than encoding
    yield _Context(reducer, witness, character)
    if any(feature.endswith(":Replace") for feature in features_of(witness.tokenizer)):
        return  # it rewrites a match whatever is around it
    for part, templates in _CONTEXTS.items():
        if reducer.document.get(part) and isinstance(witness.request.text, str):
            for template in templates:
                context = _Context(reducer, witness.asking(text=template.format("\0")), "\0")
                if not any(context.differs([ord(harmless)] for harmless in _HARMLESS)):
                    yield context


def _between(contexts: list[_Context], low: int, high: int, found: set[int]) -> list[Span]:
    if low in found and high in found:
        return [(low, high)]
    inside, outside = (low, high) if low in found else (high, low)
    start = inside
    while abs(inside - outside) > 1:
        middle = (inside + outside) // 2
        if any(context.hits([middle]) for context in contexts):
            inside = middle
        else:
            outside = middle
    return [(min(start, inside), max(start, inside))]


@cache
def _worth_trying() -> list[int]:
    codes: list[int] = []
    for first, end in ((ord(run[0]), ord(run[-1]) + 1) for _, run in category_runs()):
        codes += range(max(first, 0x80), end, _STRIDE if end - first > _LONG_RUN else 1)
        codes.append(max(end - 1, 0x80))
    return codes
