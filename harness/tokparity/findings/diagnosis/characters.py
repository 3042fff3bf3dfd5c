r"""The characters in a trigger. Reduction made every other one a plain letter.

Each is replaced in turn by a sample of others. If those that keep the difference are a familiar
class, such as `\s`, that class is the trigger. If they are scattered beyond ASCII, the two sides
hold different Unicode data, and a sweep lists the code points.
"""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from string import ascii_lowercase

import regex

from tokparity.findings.cause import LISTED, length_of
from tokparity.findings.code_points import joined
from tokparity.findings.diagnosis.unicode_sweep import sweep
from tokparity.findings.diagnosis.unicode_versions import fit_versions
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.reduction.spelling import respelled
from tokparity.findings.symptom import Symptom
from tokparity.findings.witness import Witness
from tokparity.format.content import BYTE_TOKEN, added_tokens

# All as old as Unicode 6, so that no two implementations' tables differ on them.
_FEW = "A1 .é中😀"
_SOME = (
    _FEW + "Z7\t\n\r\x00\x7f!'_<$+\xa0\u3000ÉßΣяあ한٣²。«€▁ﬁ\u0301\u093e\u200b\U00020000\U0001d400"
)
_MANY = (
    _SOME
    + "".join(chr(code) for code in range(128) if chr(code) not in ascii_lowercase)
    + "\x85\xad\u1680\u2003\u2028\u2029\u202f\u200d\ufeff\ufffd\ue000\U000f0000\u0378\U000e0001"
    + "ñöÅİǅσЖאبकก文ｱＡʰ\U00010400\U00010428½①Ⅷ５\U0001d7ce¿—’…「」‿©°→∑´\U0001f1e9\U00010100"
    + "\u0308\u0323\u05b0\u3099\u20dd\ufe0f\U0001d165"
)
_ANY = r"[\s\S]"
_BEYOND_ASCII = r"[^\x00-\x7f]"
_CLASSES = {
    _ANY: "",
    _BEYOND_ASCII: "a character beyond ASCII",
    r"[^\x00-\u07ff]": "a character of three or four bytes",
    r"[^\x00-\uffff]": "an astral character",
    r"[\s]": "whitespace",
    r"[^\S\x00-\x7f]": "whitespace beyond ASCII",
    r"[^\S ]": "whitespace other than a space",
    r"[\p{L}]": "a letter",
    r"[^\P{L}\x00-\x7f]": "a letter beyond ASCII",
    r"[\p{Lu}]": "a capital letter",
    r"[^\P{Lu}\x00-\x7f]": "a capital letter beyond ASCII",
    r"[\p{N}]": "a numeral",
    r"[^\P{N}\x00-\x7f]": "a numeral beyond ASCII",
    r"[\p{M}]": "a combining mark",
    r"[\p{P}]": "punctuation",
    r"[^\P{P}\x00-\x7f]": "punctuation beyond ASCII",
    r"[\p{P}!-/:-@\[-`{-~]": "punctuation or an ASCII symbol",
    r"[\p{Cc}]": "a control character",
    r"[^\w\s]": "a character that is neither part of a word nor whitespace",
    r"[\W]": "a character that is not part of a word",
}
_GOOD_FIT = 0.8
_MOST_CHARACTERS = 5
_MOST_OLD_HITS = 8
_LONG = 200  # bytes


@dataclass(frozen=True)
class Characters:
    features: tuple[str, ...] = ()
    code_points: tuple[str, ...] = ()
    note: str = ""


def telling_characters(reducer: Reducer) -> Characters:
    _prefer_old_characters(reducer)
    classes: set[str] = set()
    scattered: list[tuple[int, str]] = []
    for character in _characters_left(reducer.witness):
        sample = _sample_for(reducer, character)
        hits = {character, *_hits(reducer, character, sample)}
        if familiar := _familiar_class(character, hits, {character, *sample}):
            classes.add(familiar)
        elif len(hits) == 1 and _may_be_tied_by_rewriting(reducer, character):
            classes.add(_ANY if character.isascii() else _BEYOND_ASCII)
        elif sample is _MANY and _looks_like_data(reducer, hits):
            scattered.append((len(hits), character))
        else:
            classes.add(_class_of(hits.union(_hits(reducer, character, _neighbours(character)))))
    if not scattered:
        return Characters(tuple(f"text:{c}" for c in sorted(classes - {_ANY})))
    _, rarest = min(scattered, key=lambda entry: entry[0])
    ranges = sweep(reducer, rarest)
    return Characters((LISTED,), tuple(ranges), fit_versions(reducer, rarest, ranges))


def describe_class(characters: str) -> str:
    return _CLASSES.get(characters) or f"a character of {characters}"


def _characters_left(witness: Witness) -> list[str]:
    texts = (text for text in witness.texts if not BYTE_TOKEN.fullmatch(text))
    characters = set("".join(texts)).difference(ascii_lowercase)
    return sorted(characters, reverse=True)[:_MOST_CHARACTERS]


def _prefer_old_characters(reducer: Reducer) -> None:
    """Beside a mark that one side does not know, every mark would seem to be at fault."""
    rare = [c for c in _characters_left(reducer.witness) if c not in _MANY]
    for character in rare if len(rare) > 1 else ():
        if _sample_for(reducer, character) is _MANY:
            start, hits = reducer.witness, _hits(reducer, character, _MANY)
            reducer.attempt_any(respelled(start, character, hit) for hit in hits[:1])


def _looks_like_data(reducer: Reducer, hits: set[str]) -> bool:
    """A wrong rule hits many old characters, or only offsets. Listing those is slow and no help."""
    is_rare = len(hits) <= _MOST_OLD_HITS and not any(hit.isascii() for hit in hits)
    return is_rare and Symptom.of(reducer.comparison).detail != "offsets"


def _sample_for(reducer: Reducer, character: str) -> str:
    """As many as are cheap: a trial may cost a worker, a load or a long text."""
    witness = reducer.witness
    if Symptom.of(reducer.comparison).is_deadly or witness.history or length_of(witness) > _LONG:
        return _FEW
    return _SOME if _is_in_file(reducer.witness, character) else _MANY


def _is_in_file(witness: Witness, character: str) -> bool:
    if witness.request.ids is not None:
        return True
    respelled_file = respelled(witness, character, "a").tokenizer
    # A byte-level vocabulary holds all of Latin-1, whatever the text.
    return respelled_file != respelled(witness, "a", "a").tokenizer and '"Ġ"' not in respelled_file


def _may_be_tied_by_rewriting(reducer: Reducer, character: str) -> bool:
    """`X` cannot be swapped for another letter if, once lowercased, it must meet the token `x`."""
    document = reducer.document
    if not document.get("normalizer") or Symptom.of(reducer.comparison).is_deadly:
        return False
    if added_tokens(document):
        return True
    return character.isascii() and not reducer.keeps_model


def _hits(reducer: Reducer, character: str, sample: str) -> list[str]:
    witness = reducer.witness
    if sample is _MANY:
        variants = [witness.with_texts(lambda t: t.replace(character, x)) for x in sample]  # noqa: B023
        comparisons = reducer.comparer.compare_all(variants)
    else:
        variants = [respelled(witness, character, other) for other in sample]
        comparisons = [reducer.comparer.replay(variant) for variant in variants]
    trials = zip(sample, variants, comparisons, strict=True)
    return [other for other, variant, result in trials if reducer.repeats(variant, result)]


def _neighbours(character: str) -> str:
    """They tell one odd character from one of a kind that the sample lacks."""
    near = (
        chr(code) for code in (ord(character) - 1, ord(character) + 1) if 0x7F < code < 0x10FFFF
    )
    return "".join(c for c in near if unicodedata.category(c) == unicodedata.category(character))


def _familiar_class(character: str, hits: set[str], sample: set[str]) -> str | None:
    """The class that fits the hits, with the character added if it is the odd one out."""

    def fit(characters: str) -> float:
        inside = {other for other in sample if regex.match(characters, other)}
        can_hold = character in inside or not characters.startswith("[^")
        is_telling = can_hold and (len(hits) > 1 or len(sample) <= len(_FEW) + 1)
        return len(inside & hits) / len(inside | hits) if is_telling else 0

    best = max(_CLASSES, key=fit)
    if fit(best) < _GOOD_FIT:
        return None
    return best if regex.match(best, character) else f"{best[:-1]}{_escaped(ord(character))}]"


def _class_of(hits: set[str]) -> str:
    """ASCII exactly. The rest is only a sample: one stands for itself, more for their category."""
    counts = Counter(unicodedata.category(hit) for hit in hits if not hit.isascii())
    exact = {hit for hit in hits if hit.isascii() or counts[unicodedata.category(hit)] == 1}
    spans = joined((ord(hit), ord(hit)) for hit in exact)
    inside = "".join("-".join(map(_escaped, sorted(set(span)))) for span in spans)
    categories = sorted({unicodedata.category(hit) for hit in hits - exact})
    return "[" + inside + "".join(rf"\p{{{category}}}" for category in categories) + "]"


def _escaped(code: int) -> str:
    if 0x20 <= code < 0x7F:
        return "\\" + chr(code) if chr(code) in r"\]^-[" else chr(code)
    return (
        rf"\x{code:02x}"
        if code < 0x100
        else rf"\u{code:04x}"
        if code < 0x10000
        else rf"\U{code:08x}"
    )
