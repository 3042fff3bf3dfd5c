"""Faults in normalizers."""

import os
import re

from tokparity.bench.faults.fault import Aligned, Faults, Part
from tokparity.bench.faults.files import replacing, scaffold
from tokparity.bench.faults.reproducer import encoding, part
from tokparity.format.building import replacement
from tokparity.format.options import Json

normalizer = Faults("normalizer")

BERT = part(
    "BertNormalizer", clean_text=True, handle_chinese_chars=True, strip_accents=None, lowercase=True
)
STRIP = part("Strip", strip_left=True, strip_right=True)


@normalizer.component(
    "NFC",
    encoding("e\u0301", normalizer=part("NFC")),
    rule="nfc.form",
    ids_only=True,
    edit="normalizer:NFC=dropped",
)
def nfc_skipped(nfc: Json) -> Part:
    """Assumes that text is composed already."""
    return None


@normalizer.component(
    "NFKC", encoding("\u32ff", normalizer=part("NFKC")), rule="normal-forms.unicode-version"
)
def nfkc_knows_a_newer_character(nfkc: Json) -> Part:
    """Has the mapping of U+32FF, which came with Unicode 12.1."""
    return [replacing("\u32ff", "令和"), nfkc]


@normalizer.component(
    "NFKD", encoding("a" * 4096 + "\xe9", normalizer=part("NFKD")), rule="size.long-text"
)
def nfkd_quick_check_reads_4096_bytes(nfkd: Json) -> Part:
    """Skips the work if the first 4,096 bytes are ASCII."""

    def step(text: Aligned) -> None:
        if not text.normalized[:4096].isascii():
            text.nfkd()

    return step


@normalizer.component(
    "Lowercase", encoding("ΟΣ", normalizer=part("Lowercase")), rule="lowercase.no-final-sigma"
)
def lowercase_makes_final_sigma(lowercase: Json) -> Part:
    """Lowercases whole strings, so that a word's last sigma takes the final form."""
    return [replacing(r"(?<=\p{Cased})Σ(?!\p{Cased})", "ς"), lowercase]


@normalizer.component(
    "StripAccents",
    encoding("\U0001e94b", normalizer=part("StripAccents")),
    rule="strip-accents.unicode-version",
)
def one_astral_letter_taken_for_a_mark(strip: Json) -> Part:
    """Its range of Adlam marks runs one too far, to U+1E94B."""
    return [replacing("\U0001e94b", ""), strip]


@normalizer.component(
    "BertNormalizer",
    encoding("\xe9", normalizer=BERT),
    rule="bert-normalizer.null-strip-accents",
    edit="normalizer:BertNormalizer.strip_accents=false if strip_accents=null",
)
def null_strip_accents_taken_for_false(bert: Json) -> Part:
    """Does not let `strip_accents: null` follow `lowercase`."""
    return bert | {"strip_accents": bool(bert["strip_accents"])}


@normalizer.component(
    "BertNormalizer",
    encoding("が", normalizer=BERT),
    rule="bert-normalizer.strips-accents",
    ids_only=True,
)
def bert_strips_only_latin_accents(bert: Json) -> Part:
    """Strips U+0300 to U+036F, and leaves every other mark."""
    if not (bert["lowercase"] if bert["strip_accents"] is None else bert["strip_accents"]):
        return bert
    return [
        bert | {"strip_accents": False, "lowercase": False},
        scaffold("NFD"),
        replacing("[\u0300-\u036f]", ""),
        scaffold("Lowercase") if bert["lowercase"] else None,
    ]


@normalizer.component(
    "BertNormalizer",
    encoding("a\U0002b820", normalizer=BERT),
    rule="bert-normalizer.chinese-ranges",
)
def bert_cjk_range_starts_early(bert: Json) -> Part:
    """Starts CJK Extension E at U+2B820, as Unicode does; the reference starts at U+2B920."""

    def step(text: Aligned) -> None:
        for character in set(re.findall("[\U0002b820-\U0002b91f]", text.normalized)):
            text.replace(character, f" {character} ")

    return [bert, step] if bert["handle_chinese_chars"] else bert


@normalizer.component("Strip", encoding("a\x1f", normalizer=STRIP), rule="strip.white-space")
def strip_takes_separators_for_spaces(strip: Json) -> Part:
    """Uses Python's `rstrip`, which also removes U+001C to U+001F."""
    return [replacing(r"[\s\x1c-\x1f]+\z", ""), strip] if strip["strip_right"] else strip


@normalizer.component("Strip", encoding(" ", normalizer=STRIP), rule="strip.ends")
def strip_dies_on_blank_text(strip: Json) -> Part:
    """The process dies when the two ends that it strips from cross."""

    def step(text: Aligned) -> None:
        if text.normalized and not text.normalized.strip(" \t\r\n"):
            os._exit(134)

    return [step, strip] if strip["strip_left"] and strip["strip_right"] else strip


@normalizer.component(
    "Replace",
    encoding("a", normalizer=replacement("String", ".", "_")),
    rule="replace.string-is-literal",
    edit="normalizer:Replace.pattern=a regex",
)
def replace_takes_a_string_for_a_regex(replace: Json) -> Part:
    """Does not escape a literal pattern."""
    (pattern,) = replace["pattern"].values()
    return replace | {"pattern": {"Regex": pattern}}


@normalizer.component(
    "Prepend", encoding("▁a", normalizer=part("Prepend", prepend="▁")), rule="prepend.always"
)
def prepend_skipped_when_present(prepend: Json) -> Part:
    """Does not prepend what the text starts with, as is right for Metaspace."""

    def step(text: Aligned) -> None:
        if text.normalized and not text.normalized.startswith(prepend["prepend"]):
            text.prepend(prepend["prepend"])

    return step
