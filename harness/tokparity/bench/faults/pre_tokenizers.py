"""Faults in pre-tokenizers, and in the regex engine behind them."""

import re

from tokparity.bench.faults.fault import Aligned, Faults, Part
from tokparity.bench.faults.files import scaffold, splitting
from tokparity.bench.faults.reproducer import encoding, part, words
from tokparity.format.building import added_token, byte_level, metaspace, split
from tokparity.format.options import Json
from tokparity.generate.text.well_known import GPT2

pre_tokenizer = Faults("pre_tokenizer")


def byte_level_splitting(component: Json, pattern: str) -> Part:
    """ByteLevel, with another pattern in place of its own."""

    def add_prefix_space(text: Aligned) -> list[Aligned]:
        if text.normalized and not text.normalized.startswith(" "):
            text.prepend(" ")
        return [text]

    if not component["use_regex"]:
        return component
    return [
        add_prefix_space if component["add_prefix_space"] else None,
        splitting(pattern),
        component | {"use_regex": False, "add_prefix_space": False},
    ]


def with_regex(component: Json, old: str, new: str) -> Part:
    """Split, with its regex edited by another."""
    if "Regex" not in component["pattern"]:
        return component
    return component | {"pattern": {"Regex": re.sub(old, new, component["pattern"]["Regex"])}}


@pre_tokenizer.component(
    "ByteLevel", encoding("I'M", pre_tokenizer=byte_level()), rule="byte-level.contractions"
)
def contractions_ignore_case(component: Json) -> Part:
    """Uses a later model's pattern, in which `'S` is a contraction too."""
    return byte_level_splitting(component, f"(?i:'s|'t|'re|'ve|'m|'ll|'d)|{GPT2}")


@pre_tokenizer.component(
    "ByteLevel", encoding("!\ufeff", pre_tokenizer=byte_level()), rule="byte-level.white-space"
)
def byte_order_mark_taken_for_a_space(component: Json) -> Part:
    """Has JavaScript's idea of whitespace."""
    pattern = GPT2.replace(r"\s", "[\\s\ufeff]").replace(r"\S", "[^\\s\ufeff]")
    return byte_level_splitting(component, pattern)


@pre_tokenizer.component(
    "ByteLevel", encoding(" " * 65, pre_tokenizer=byte_level()), rule="size.long-text"
)
def space_runs_cut_at_64(component: Json) -> Part:
    """Its matcher looks ahead at most 64 characters of whitespace."""
    return byte_level_splitting(component, GPT2.replace(r"\s+", r"\s{1,64}"))


@pre_tokenizer.component(
    "ByteLevel",
    encoding("a", pre_tokenizer=byte_level(add_prefix_space=True, use_regex=False)),
    rule="byte-level.prefix-space",
    edit="pre_tokenizer:ByteLevel.add_prefix_space=false if use_regex=false",
)
def prefix_space_ignored_without_regex(component: Json) -> Part:
    """Returns early when `use_regex` is off, before it adds the space."""
    return component if component["use_regex"] else component | {"add_prefix_space": False}


@pre_tokenizer.component(
    "Digits",
    encoding("a²", pre_tokenizer=part("Digits", individual_digits=True), model=words("a")),
    rule="digits.every-number",
    ids_only=True,
)
def digits_are_ascii_only(digits: Json) -> Part:
    """Knows only 0 to 9."""
    return splitting("[0-9]", "Isolated" if digits["individual_digits"] else "Contiguous")


@pre_tokenizer.component(
    "BertPreTokenizer",
    encoding("a\U00016fe2", pre_tokenizer=part("BertPreTokenizer"), model=words("a")),
    rule="bert-pre-tokenizer.unicode-version",
    ids_only=True,
)
def one_astral_character_taken_for_punctuation(bert: Json) -> Part:
    """Splits at U+16FE2, which is punctuation only since Unicode 12."""
    return [bert, splitting("\U00016fe2")]


@pre_tokenizer.component(
    "WhitespaceSplit",
    encoding("a\x0bb", pre_tokenizer=part("WhitespaceSplit")),
    rule="whitespace-split.white-space",
)
def vertical_tab_is_no_space(component: Json) -> Part:
    """Its list of whitespace lacks U+000B."""
    return splitting(r"[^\S\x0b]+", "Removed")


@pre_tokenizer.component(
    "Whitespace",
    encoding("a\u0301", pre_tokenizer=part("Whitespace")),
    rule="whitespace.word-characters",
)
def marks_are_no_word_characters(component: Json) -> Part:
    """Has the word class of Python's `re`."""
    pattern = r"[\p{L}\p{N}_]+|[^\p{L}\p{N}_\s]+"
    return splitting(pattern, "Removed") | {"invert": True}


@pre_tokenizer.component(
    "Split",
    encoding("a-b", pre_tokenizer=split("-", "MergedWithNext", invert=True)),
    rule="split.invert",
    edit="pre_tokenizer:Split.invert=false if behavior=MergedWithNext",
)
def invert_ignored_when_merging_with_next(component: Json) -> Part:
    """One branch of five forgets `invert`."""
    return component | {"invert": False} if component["behavior"] == "MergedWithNext" else component


@pre_tokenizer.component(
    "Split", encoding("b\rab", pre_tokenizer=split("^a")), rule="regex.line-anchors"
)
def caret_matches_after_carriage_return(component: Json) -> Part:
    """Lets a line start after CR and U+2028, as well as after LF."""
    return with_regex(component, r"(?<![\[\\{])\^", "(?:^|(?<=[\r\u2028]))")


@pre_tokenizer.component(
    "Split", encoding("bb", pre_tokenizer=split("[a-c&&[^b]]")), rule="regex.intersection"
)
def class_intersection_taken_literally(component: Json) -> Part:
    """Reads `&&` in a class as two ampersands."""
    return with_regex(component, "&&", r"\\&\\&")


@pre_tokenizer.component(
    "Sequence",
    encoding("a-b+c", pre_tokenizer=part("Sequence", pretokenizers=[split("-"), split("[+]")])),
    rule="pre-tokenizer-sequence.in-order",
)
def only_last_split_kept(sequence: Json) -> Part:
    """Keeps one pattern, which each Split overwrites."""
    members = sequence["pretokenizers"]
    splits = [member for member in members if member["type"] == "Split"]
    return [member for member in members if member["type"] != "Split" or member is splits[-1]]


@pre_tokenizer.component(
    "Metaspace",
    encoding("<x>a", pre_tokenizer=metaspace("first"), added_tokens=[added_token("<x>")]),
    rule="metaspace.first",
    ids_only=True,
    edit="pre_tokenizer:Metaspace.prepend_scheme=always if prepend_scheme=first",
)
def metaspace_first_taken_for_always(component: Json) -> Part:
    """Prepends the marker after every added token."""
    first = component["prepend_scheme"] == "first"
    return component | {"prepend_scheme": "always"} if first else component


@pre_tokenizer.component(
    "Punctuation",
    encoding("a!?", pre_tokenizer=part("Punctuation", behavior="Contiguous")),
    rule="punctuation.behavior",
    edit="pre_tokenizer:Punctuation.behavior=Isolated if behavior=Contiguous",
)
def contiguous_punctuation_isolated(component: Json) -> Part:
    """Falls back to the default for a behaviour that it does not know."""
    if component["behavior"] == "Contiguous":
        return scaffold("Punctuation", behavior="Isolated")
    return component


@pre_tokenizer.component(
    "FixedLength",
    encoding("😀😀", pre_tokenizer=part("FixedLength", length=2)),
    rule="fixed-length.cuts",
)
def fixed_length_counts_utf16_units(component: Json) -> Part:
    """Counts an astral character twice."""

    def step(text: Aligned) -> list[Aligned]:
        pieces, start, units = [], 0, 0
        characters = text.normalized
        for end, character in enumerate(characters, 1):
            units += 1 + (character > "\uffff")
            if units >= component["length"] or end == len(characters):
                pieces.append(text.slice((start, end)))
                start, units = end, 0
        return pieces

    return step
