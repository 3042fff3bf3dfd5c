"""The characters in a witness. They are evidence, and never part of a finding's identity.

Reduction made all that it could a plain letter. If one of the others is rare, and few of a sample
do the same in its place, the two sides may hold different Unicode data. A sweep then lists the code
points.
"""

from string import ascii_lowercase

from tokparity.findings.diagnosis.unicode_sweep import sweep
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.reduction.spelling import respelled
from tokparity.findings.symptom import Symptom
from tokparity.findings.witness import Witness
from tokparity.format.content import BYTE_TOKEN

_ORDINARY = " A1.é\nя中"
# All as old as Unicode 6, so that no two implementations' tables differ on them.
_SAMPLE = (
    _ORDINARY
    + "😀Z7\t\r\x00\x7f!'_<$+\xa0\u3000ÉßΣあ한٣²。«€▁ﬁ\u0301\u093e\u200b\U00020000\U0001d400"
    + "\x85\xad\u1680\u2003\u2028\u2029\u202f\u200d\ufeff\ufffd\ue000\U000f0000\u0378\U000e0001"
    + "ñöÅİǅσЖאبकก文ｱＡʰ\U00010400\U00010428½①Ⅷ５\U0001d7ce¿—’…「」‿©°→∑´\U0001f1e9\U00010100"
    + "\u0308\u0323\u05b0\u3099\u20dd\ufe0f\U0001d165"
)
_MOST_CHARACTERS = 5
_MOST_OLD_HITS = 8
_LONG = 200  # bytes


def needs_rare_text(witness: Witness) -> bool:
    return bool(_rare_characters(witness))


def use_ordinary_characters(reducer: Reducer) -> None:
    """So that a fault that ordinary text meets is shown, and ranked, with ordinary text."""
    for character in _rare_characters(reducer.witness):
        start = reducer.witness
        others = (respelled(start, character, other) for other in _ORDINARY)
        reducer.attempt_any(others, may_gain_features=True)


def listed_code_points(reducer: Reducer) -> tuple[str, ...]:
    """A wrong rule hits many old characters, or only offsets. Listing those is slow and no help."""
    witness, symptom = reducer.witness, Symptom.of(reducer.comparison)
    if symptom.is_death or symptom.detail == "offsets" or witness.request.ids is not None:
        return ()
    if witness.history or witness.length > _LONG:
        return ()
    hits = {c: _hits(reducer, c) for c in _rare_characters(witness) if not c.isascii()}
    scattered = [
        c
        for c, its in hits.items()
        if len(its) <= _MOST_OLD_HITS and not any(map(str.isascii, its))
    ]
    return tuple(sweep(reducer, min(scattered, key=lambda c: len(hits[c])))) if scattered else ()


def _rare_characters(witness: Witness) -> list[str]:
    texts = (text for text in witness.texts if not BYTE_TOKEN.fullmatch(text))
    characters = set("".join(texts)).difference(ascii_lowercase, _ORDINARY)
    rare = (c for c in characters if not (c.isascii() and c.isprintable()))
    return sorted(rare, reverse=True)[:_MOST_CHARACTERS]


def _hits(reducer: Reducer, character: str) -> list[str]:
    witness = reducer.witness
    variants = [witness.with_texts(lambda t: t.replace(character, x)) for x in _SAMPLE]  # noqa: B023
    trials = zip(_SAMPLE, variants, reducer.comparer.compare_all(variants), strict=True)
    return [other for other, variant, result in trials if reducer.repeats(variant, result)]
