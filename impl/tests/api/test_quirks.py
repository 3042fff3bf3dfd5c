"""Odd corners of the pipeline, built through the interface and compared with the reference."""

import pytest

QUIRKS = {
    "a single word": """
        gpt2.add_tokens([AddedToken("he", single_word=True), "e"]); gpt2.encode("the he, hen")
    """,
    "an added token that is only begun": """
        gpt2.add_tokens(["abc", "abcde"]); gpt2.encode("ab abcd abcde ab")
    """,
    "a prefix only at the start of the input": """
        t5.pre_tokenizer[1].prepend_scheme = "first"; t5.encode(" a b</s>c"); t5.encode("a b")
        t5.pre_tokenizer[1].prepend_scheme = "never"; t5.encode("a b")
    """,
    "a score that is not a number": """
        nan = float("nan")
        pieces = [("?", nan), ("a", nan), ("b", -2.0), ("ab", -1.0), ("xb", -3.0)]
        t = Tokenizer(models.Unigram(pieces, 0)); t.encode("abab"); t.encode("aab"); t.encode("xb")
    """,
    "an empty prefix": """
        gpt2.normalizer = normalizers.Prepend(""); gpt2.normalizer.normalize_str("ab")
    """,
    "replacing what is not there": """
        gpt2.normalizer = normalizers.Replace("x", "yz"); gpt2.encode("a b"); gpt2.encode("axb")
    """,
    "cuts at a string": """
        gpt2.pre_tokenizer = pre_tokenizers.Split("a", "removed", True); gpt2.encode("banana")
        gpt2.pre_tokenizer = pre_tokenizers.Split("a", "isolated"); gpt2.encode("banana")
    """,
    "what only Python takes for white space": """
        gpt2.pre_tokenizer = pre_tokenizers.WhitespaceSplit(); gpt2.encode("t\\x1che t he")
    """,
    "trimmed offsets": """
        gpt2.post_processor = processors.ByteLevel(); gpt2.encode(" the  old ", " a")
    """,
    "no room for any text": """
        bert.enable_truncation(3); bert.encode("a b", "c")
    """,
    "fallback bytes of an affix": """
        llama.model.end_of_word_suffix = "$$"; llama.encode("é"); llama.encode("the中 é<s>a")
    """,
    "fallback bytes that cover a whole run": """
        pieces = [("?", 0.0), ("a", -1.0), ("<0xC3>", -1.0), ("<0xA9>", -1.0)]
        Tokenizer(models.Unigram(pieces, 0, True)).encode("aééa中")
    """,
    "a word that is a token though no merge makes it": """
        Tokenizer(models.BPE(VOCAB, [], ignore_merges=True)).encode_batch(["ab", "aba"])
    """,
    "long text without a pre-tokenizer": """
        llama.encode("the old house é " * 9); gpt2.pre_tokenizer = None; gpt2.encode("the中" * 30)
    """,
}


@pytest.mark.parametrize("snippet", QUIRKS.values(), ids=QUIRKS)
def test_same_result(snippet, agree):
    agree("\n".join(map(str.strip, snippet.splitlines())))
