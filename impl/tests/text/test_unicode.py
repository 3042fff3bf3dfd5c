"""The pinned sets. Those of 0.23.3 are held against it wherever their membership flips."""

import pytest
from tokenizers import AddedToken, Tokenizer, models, normalizers, pre_tokenizers

from puretok.text import ucd
from puretok.text.unicode import BERT_CJK, UNICODE_0_23, UNICODE_1_0, WHITE_SPACE, script


def around_edges(members):
    codes = {c for first, last in members.ranges for c in (first - 1, first, last, last + 1)}
    return [chr(c) for c in sorted(codes) if 0 <= c <= 0x10FFFF and not 0xD800 <= c <= 0xDFFF]


def removed_by(normalizer):
    return lambda character: normalizer.normalize_str(character) == ""


def split_by(pre_tokenizer):
    return lambda character: len(pre_tokenizer.pre_tokenize_str(f"a{character}a")) > 1


def bert(**options):
    off = dict.fromkeys(["clean_text", "handle_chinese_chars", "strip_accents", "lowercase"], False)
    return normalizers.BertNormalizer(**off | options)


def blocks_a_single_word():
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, "?"))
    tokenizer.add_tokens([AddedToken("ab", single_word=True)])
    return lambda character: 1 not in tokenizer.encode(f"{character}ab").ids


@pytest.mark.parametrize(
    ("members", "reference", "exempt"),
    [
        (UNICODE_0_23.marks, removed_by(normalizers.StripAccents()), ""),
        (UNICODE_0_23.controls, removed_by(bert(clean_text=True)), "\t\n\r"),
        (UNICODE_0_23.punctuation, split_by(pre_tokenizers.Punctuation()), ""),
        (UNICODE_0_23.numbers, split_by(pre_tokenizers.Digits()), ""),
        (~UNICODE_0_23.word, split_by(pre_tokenizers.Whitespace()), ""),
        (UNICODE_0_23.single_word, blocks_a_single_word(), ""),
        (WHITE_SPACE, split_by(pre_tokenizers.WhitespaceSplit()), ""),
        (BERT_CJK, lambda c: bert(handle_chinese_chars=True).normalize_str(c) != c, ""),
    ],
    ids=["marks", "controls", "punctuation", "numbers", "word", "single_word", "space", "cjk"],
)
def test_a_set_is_the_references(members, reference, exempt):
    probes = [character for character in around_edges(members) if character not in exempt]
    assert [c for c in probes if c in members] == list(filter(reference, probes))


def test_berts_accents_are_the_references():
    marks, strip, decompose = (
        UNICODE_0_23.nonspacing_marks,
        bert(strip_accents=True),
        normalizers.NFD(),
    )
    text = "".join(around_edges(marks))
    kept = [c for c in decompose.normalize_str(text) if c not in marks]
    assert "".join(kept) == strip.normalize_str(text)


def test_lowercase_is_the_references():
    text = "ΟΣ " + "".join(map(chr, [*range(0xD800), *range(0xF900, 0x1F000)]))
    assert UNICODE_0_23.lowercase(text) == normalizers.Lowercase().normalize_str(text)
    assert UNICODE_0_23.lowercase("ASCII") == "ascii"


def test_the_releases_differ_where_unicode_grew():
    assert "\u2e43" in UNICODE_1_0.punctuation - UNICODE_0_23.punctuation
    assert "\U0001246f" in UNICODE_1_0.numbers - UNICODE_0_23.numbers
    assert len(UNICODE_1_0.punctuation ^ UNICODE_0_23.punctuation) == 142
    assert "\u0898" in UNICODE_0_23.single_word - UNICODE_1_0.single_word
    assert ucd.mapping(17, "lowercase").keys() < ucd.mapping(18, "lowercase").keys()


def test_scripts_are_those_of_unicode_9():
    found = list(map(script, "\0aя中\u0301\u0378\U0001e900\U00011d00\U0010ffff"))
    assert " ".join(found) == "Common Latin Cyrillic Han Inherited Unknown Adlam Unknown Unknown"
