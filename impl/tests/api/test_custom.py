"""Components in Python, and the strings that they work on, against the reference."""

import copy
import random
from types import SimpleNamespace

import pytest
import tokenizers

import puretok
from puretok import FormatError, Tokenizer, models, normalizers

BEHAVIORS = ["removed", "isolated", "merged_with_previous", "merged_with_next", "contiguous"]
PATTERNS = ['" "', '"a"', '"ab"', 'Regex("[aé]+")', r'Regex("\\s")']
EDITS = [
    *(f"n.{name}()" for name in ("nfc", "nfd", "nfkc", "nfkd", "lowercase", "uppercase")),
    *("n.strip()", "n.lstrip()", "n.rstrip()", 'n.append("é!")', 'n.prepend("ü ")'),
    *('n.filter(lambda c: c not in "aÉ")', 'n.map(lambda c: "中x" if c == "b" else c)'),
    *(f"n.replace({pattern}, {content!r})" for pattern in PATTERNS for content in ("", "_é")),
    'n.replace("", "x")',
    "normalizers.BertNormalizer().normalize(n)",
]
STEPS = [
    *(f"p.normalize(lambda n: {edit})" for edit in EDITS),
    *(f"p.split(lambda i, n: n.split({p}, {b!r}))" for p in PATTERNS for b in BEHAVIORS),
    *["p.split(lambda i, n: [part for part in (n[:i + 1], n[i + 2:]) if part])"] * 5,
]
BUILT_IN = ["ByteLevel()", "Whitespace()", 'Metaspace(prepend_scheme="first")']
SAME = """
n = NormalizedString("héLlo wörld"); n.lowercase(); str(n); repr(n); n.original; n.normalized
n = NormalizedString("hé wö"); [repr(n[i]) for i in range(-7, 7)]
n = NormalizedString("hé w"); [repr(n.slice((a, b))) for a in range(6) for b in range(6)]
n = NormalizedString("hé w"); [repr(n[a:b:2]) for a in range(-6, 6) for b in range(-6, 6)]
n = NormalizedString(""); repr(n[0]); repr(n[:]); repr(n.split("a", "removed"))
n = NormalizedString("ab"); n.clear(); n.prepend("y"); n.append("x"); repr(n); repr(n[0])
repr(NormalizedString("ab").split("", "removed"))
repr(NormalizedString("éb").split("", "isolated"))
seen = []; NormalizedString("aé").for_each(seen.append); seen
p = PreTokenizedString("a b"); p.split(lambda i, n: [NormalizedString("xyz"), n[2]]); p.get_splits()
p = PreTokenizedString("é b"); p.tokenize(gpt2.model.tokenize); p.get_splits(); p.to_encoding(3, 7)
p = PreTokenizedString("éb"); p.tokenize(lambda s: [Token(2, s, (1, 9))]); p.to_encoding()
p = PreTokenizedString(""); p.get_splits(); p.split(lambda i, n: [n]); p.to_encoding()
[each.value for each in (*OffsetType, *OffsetReferential)]
"""
REFUSED = """
NormalizedString(1)
NormalizedString("a")[-2]
NormalizedString("a")["a"]
NormalizedString("a")[-1, 1]
NormalizedString("a").map(1)
NormalizedString("a").split("a", "kept")
PreTokenizedString("a").split(1)
PreTokenizedString("a").get_splits("other")
PreTokenizedString("a").to_encoding()
normalizers.NFC().normalize("a")
pre_tokenizers.Digits().pre_tokenize("a")
bert.decoder = decoders.Decoder.custom(1); bert.to_str()
"""


@pytest.mark.parametrize("snippet", SAME.strip().splitlines())
def test_same_result(snippet, agree):
    agree(snippet)


@pytest.mark.parametrize("snippet", REFUSED.strip().splitlines())
def test_same_kind_of_error(snippet, both_raise):
    both_raise(snippet)


def answers(library, text, edits, steps):
    """What a custom normalizer and pre-tokenizer see, and what comes of them."""
    seen = []

    def normalize(n):
        for edit in edits:
            seen.append((n.original, n.normalized))
            exec(edit, vars(library) | {"n": n})

    def pre_tokenize(p, steps=steps):
        for step in steps:
            exec(step, vars(library) | {"p": p})
            for view in [("original", "char"), ("original", "byte"), ("normalized", "char")]:
                seen.append([(word, span, bool(done)) for word, span, done in p.get_splits(*view)])

    tokenizer = library.Tokenizer(library.models.BPE({"?": 0, "a": 1}, [], unk_token="?"))
    tokenizer.add_special_tokens(["<s>"])
    code = SimpleNamespace(normalize=normalize, pre_tokenize=pre_tokenize)
    tokenizer.normalizer = library.normalizers.Normalizer.custom(code)
    tokenizer.pre_tokenizer = library.pre_tokenizers.PreTokenizer.custom(code)
    encoding = tokenizer.encode(text)
    for built_in in BUILT_IN:
        last = f"pre_tokenizers.{built_in}.pre_tokenize(p)"
        pre_tokenize(library.PreTokenizedString(text), [steps[0], last])
    return seen, encoding.ids, encoding.tokens, encoding.offsets, encoding.word_ids


def test_random_programs():
    for seed in range(300):
        draw = random.Random(seed)
        text = "".join(draw.choices([*"aab  éÉßﬁİ中😀\u0301", "<s>"], k=draw.randrange(12)))
        program = draw.choices(EDITS, k=draw.randrange(3)), draw.choices(STEPS, k=3)
        expected = answers(tokenizers, text, *program)
        assert answers(puretok, text, *program) == expected, (text, program)


def test_every_character_has_the_references_uppercase(agree):
    text = "''.join(map(chr, [*range(0xD800), *range(0xE000, 0x20000)]))"
    agree(f"n = NormalizedString({text}); n.uppercase(); n.normalized")


def test_custom_code_serves_in_sequences_added_tokens_decoding_and_training(agree):
    agree("""
class Code:
    normalize = staticmethod(lambda n: n.replace("0", "o"))
    pre_tokenize = staticmethod(lambda p: p.split(lambda i, n: n.split("-", "removed")))
    decode_chain = staticmethod(lambda tokens: [token[::-1] + "." for token in tokens])
bert.normalizer = normalizers.Sequence([bert.normalizer, normalizers.Normalizer.custom(Code)])
bert.pre_tokenizer = pre_tokenizers.PreTokenizer.custom(Code)
bert.decoder = decoders.Decoder.custom(Code)
bert.add_tokens(["f00"]); bert.encode("The-0ld FO0", "h0use"); bert.decode([50, 340])
bert.normalizer.normalize_str("É0"); bert.pre_tokenizer.pre_tokenize_str("é-b")
bert.model = models.WordLevel(); bert.train_from_iterator(["a-0-o"]); bert.get_vocab(False)
""")


class Failing:
    def normalize(self, string):
        raise KeyError(string.original)


def test_custom_code_keeps_its_errors_and_is_neither_saved_nor_copied():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.Normalizer.custom(Failing())
    with pytest.raises(KeyError, match="text"):
        tokenizer.encode("text")
    for save in (Tokenizer.to_str, copy.copy):
        with pytest.raises(FormatError, match=r"custom\(<.*Failing.* cannot be saved"):
            save(tokenizer)
