"""Plain texts, which any target takes."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import TypeVar

from tokparity.format import content
from tokparity.format.catalogue import TOKEN_FLAGS
from tokparity.generate.pipeline import TEXT_STAGES
from tokparity.generate.sweeps.characters import FILE_CONTEXTS
from tokparity.generate.sweeps.plan import in_turn
from tokparity.generate.sweeps.vocabulary import around_tokens
from tokparity.generate.telling.topic import KIND_NAMES, Told, code_of, encode
from tokparity.generate.text import awkward, prose, well_known
from tokparity.generate.text.code_points import by_category
from tokparity.generate.text.hints import Hints, hints_of
from tokparity.generate.text.pattern_samples import samples_of

T = TypeVar("T")

_PLACES = ("alone", "in a word", "between words", "among blanks", "twice")  # as `around_tokens`
_FRAGMENTS_A_TEXT, _POINTS_A_TEXT, _ENTRIES_A_TEXT = 5, 24, 8
_OPENING = 32  # characters of a passage


def scripts() -> Iterator[Told]:
    """The start of each passage with every field, and later the whole of it."""
    by_script: dict[str, list[str]] = {}
    for passage in prose.PASSAGES:
        by_script.setdefault(_script_of(passage), []).append(passage)
    passages = list(in_turn(by_script.values()))
    for end, passage in product((_OPENING, None), passages):
        yield encode(f"script {_script_of(passage)}", passage[:end])


def added_tokens(tokenizer: str) -> Iterator[Told]:
    """One with each set of flags comes before the second with any."""
    by_flags: dict[tuple[bool, ...], list[str]] = {}
    for entry in content.added_tokens(content.parse(tokenizer)):
        flags = tuple(bool(entry.get(flag)) for flag in TOKEN_FLAGS)
        by_flags.setdefault(flags, []).extend(filter(None, [entry["content"]]))
    alike = (sorted(tokens, key=len, reverse=True) for tokens in by_flags.values())
    for token in in_turn(map(_from_the_ends, alike)):
        around = zip(_PLACES, around_tokens([token], tokenizer), strict=False)
        for place, request in reversed(list(around)):
            yield Told(f"added token {token} {place}", request)
        yield encode(f"added token {token} nearly", f"{token[:-1]} {token.swapcase()}")
        yield encode(f"added token {token} as text", f"a{token}", encode_special_tokens=True)


def white_space(hints: Hints) -> Iterator[Told]:
    blanks = list(dict.fromkeys(awkward.BLANKS))
    yield encode("white space of each sort", " a  b\n\nc \t d\r\n ")
    yield encode("empty text", "")
    yield from in_turn(
        [
            (encode("white space around words", f"{b}a{b}b.{b}") for b in blanks),
            (
                encode(f"white space {code_of(s)}", f"a{s}b {s}{s}c{s}")
                for s in _from_the_ends(awkward.SPACES)
            ),
            (encode("white space alone", blank) for blank in blanks),
            (encode("space marker", f"{m}a {m} b{m}{m}") for m in sorted(hints.space_markers)),
        ]
    )


def patterns(tokenizer: str) -> Iterator[Told]:
    """What the file's patterns match or just miss. Most that split words are much like GPT-2's."""
    own = hints_of(tokenizer).mentions
    stages = content.steps(content.parse(tokenizer), *TEXT_STAGES)
    has_gpt_2s = any(s.get("type") == "ByteLevel" and s.get("use_regex", True) for s in stages)
    samples = [*own, *samples_of(well_known.GPT2) * has_gpt_2s]
    edges = [awkward.CONTRACTIONS, awkward.DIGITS, awkward.PUNCTUATION, awkward.SPACED]
    yield from in_turn(
        [
            (
                encode("pattern edge", "".join(f"{s}a{s} " for s in row))
                for row in _rows(samples, 2)
            ),
            (
                encode("word edges", " ".join(f"we{fragment}x" for fragment in row))
                for row in in_turn(_rows(kind, 5) for kind in edges)
            ),
        ]
    )


def characters(hints: Hints) -> Iterator[Told]:
    """Every awkward fragment, first of the kinds that the file decides on; then each category."""
    kinds = [kind for kind in dict.fromkeys([*hints.kinds, *awkward.KINDS]) if kind in KIND_NAMES]
    yield from in_turn(
        [
            encode(f"{KIND_NAMES[kind]} {code_of(row[0])}", " ".join(f"a{f}b" for f in row))
            for row in _rows(kind, _FRAGMENTS_A_TEXT)
        ]
        for kind in kinds
    )
    in_a_word = FILE_CONTEXTS["rare"][0]
    for row in in_turn(_rows(points, _POINTS_A_TEXT) for points in by_category("rare")):
        yield encode(f"characters {code_of(row[0])}", "".join(map(in_a_word.format, row)))


def vocabulary(hints: Hints) -> Iterator[Told]:
    """The entries that a reader is likeliest to lose: the last, the longest, and odd ones."""
    by_start: dict[str, str] = {}
    for token in hints.longer_tokens:
        by_start.setdefault(token[0], token)
    choices = {
        "last entries": hints.tokens[::-1],
        "longest entries": sorted(hints.longer_tokens, key=len, reverse=True),
        "entries of each initial": [by_start[start] for start in sorted(by_start)],
        "entries": hints.longer_tokens[:: len(hints.longer_tokens) // 200 + 1],
    }
    merges = map(hints.merged, chain(hints.merges[-1:], hints.merges[:1]))
    yield from (encode("outermost merge", text) for text in merges)
    yield from in_turn(_entries(hints, about, tokens[:200]) for about, tokens in choices.items())


def _entries(hints: Hints, about: str, tokens: Sequence[str]) -> Iterator[Told]:
    for row in _rows(tokens, _ENTRIES_A_TEXT):
        yield encode(about, "\n".join(hints.text_of(token)[:80] for token in row))


def _rows(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """Each takes from all over, so the first row already has some of every part."""
    number = -(-len(items) // size)
    return [items[start::number] for start in range(number)]


def _from_the_ends(items: Sequence[T]) -> Iterator[T]:
    return iter(dict.fromkeys(in_turn([items, reversed(items)])))


def _script_of(text: str) -> str:
    """Near enough for a name: the first word in that of its highest letter."""
    letters = [character for character in text if character.isalpha() or character > "\uffff"]
    highest = max(letters, default="a")
    return unicodedata.name(highest, "").split()[0].lower() if highest.isalpha() else "emoji"
