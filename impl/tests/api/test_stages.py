"""The components of each stage, line by line against the reference."""

import re

import pytest
import tokenizers

import puretok

TEXT = repr("  Héllo,\tWORLD's ﬁ 中文 123\x00 ")
TOKENS = '["▁a", "##b", "b", "b", "<pad>", "|", "c</w>", " .", "Ġd", "<0xC3>", "<0xA9>"]'
USE = {
    "normalizers": f"c.normalize_str(sequence={TEXT}); c.normalize_str('')",
    "pre_tokenizers": f"c.pre_tokenize_str({TEXT}); c.pre_tokenize_str('')",
    "models": "[c.tokenize(w) for w in ('ab', 'aéb', 'ba', '')]; c.token_to_id('a'); "
    "c.id_to_token(id=1); c.id_to_token(99); [(p, Path(p).read_text()) for p in c.save('.')]",
    "processors": "e = gpt2.encode('a b'); c.process(e); c.process(encoding=e, pair=e); "
    "c.process(e, e, add_special_tokens=False); c.num_special_tokens_to_add(is_pair=True)",
    "decoders": f"c.decode(tokens={TOKENS}); c.decode(['a'])",
}

COMPONENTS = {
    "normalizers": """
        BertNormalizer()
        BertNormalizer(False, False, True, False)
        BertNormalizer(clean_text=False, handle_chinese_chars=True, strip_accents=False)
        ByteLevel()
        Lowercase()
        NFC()
        NFD()
        NFKC()
        NFKD()
        Nmt()
        Precompiled(b64decode(json.loads(t5.to_str())["normalizer"]["precompiled_charsmap"]))
        Prepend()
        Prepend(prepend="_")
        Replace("l", "LL")
        Replace(pattern=Regex(r"\\s+"), content="_")
        Sequence([])
        Sequence(normalizers=[NFD(), Sequence([StripAccents(), Lowercase()])])
        Strip()
        Strip(left=False, right=True)
        StripAccents()
        unicode_normalizer_from_str("nfkc")
    """,
    "pre_tokenizers": """
        BertPreTokenizer()
        ByteLevel()
        ByteLevel(False, False, False)
        ByteLevel(add_prefix_space=False, trim_offsets=False, use_regex=True, colour=1)
        CharDelimiterSplit(delimiter="l")
        Digits()
        Digits(individual_digits=True)
        FixedLength()
        FixedLength(length=2)
        Metaspace()
        Metaspace(replacement="_", prepend_scheme="first", split=False)
        Punctuation()
        Punctuation(behavior="merged_with_previous")
        Sequence([])
        Sequence([Whitespace(), Sequence([Digits(True), Metaspace()])])
        Split(" ", "removed")
        Split(pattern=Regex(r"\\w"), behavior="contiguous", invert=True)
        UnicodeScripts()
        Whitespace()
        WhitespaceSplit()
    """,
    "models": """
        BPE()
        BPE(VOCAB, [("a", "b")])
        BPE(vocab=VOCAB, merges=[], unk_token="?", fuse_unk=True, ignore_merges=True, colour=1)
        BPE(VOCAB, [("a", "b")], dropout=1.0, cache_capacity=0, byte_fallback=True)
        BPE(VOCAB, [("a", "##b")], continuing_subword_prefix="##", end_of_word_suffix="")
        Unigram()
        Unigram([("?", 0), ("a", -1.5), ("b", -1e-7)], 0)
        Unigram(vocab=[("a", -1.0), ("?", 0.0)], unk_id=1, byte_fallback=True)
        WordLevel(VOCAB, "?")
        WordLevel(vocab={"<unk>": 0})
        WordPiece({"[UNK]": 0})
        WordPiece(VOCAB, unk_token="?", colour=1)
        WordPiece(vocab=VOCAB, unk_token="?", max_input_chars_per_word=2)
    """,
    "processors": """
        BertProcessing(("</s>", 1), ("<s>", 0))
        BertProcessing(sep=("</s>", 1), cls_token=("<s>", 0))
        ByteLevel()
        ByteLevel(add_prefix_space=False, trim_offsets=False, use_regex=None, colour=1)
        RobertaProcessing(("</s>", 1), ("<s>", 0))
        RobertaProcessing(("</s>", 1), cls_token=("<s>", 0), add_prefix_space=False)
        Sequence([])
        Sequence([ByteLevel(), Sequence([BertProcessing(("</s>", 1), ("<s>", 0))])])
        TemplateProcessing()
        TemplateProcessing("x $0 y:2", "$A:1 x $b:3", [("x", 1), (2, "y")])
        TemplateProcessing(single=["$1", "x y"], special_tokens=[("x y", 1)])
        TemplateProcessing("$ x", None, [{"id": "x", "ids": [1, 2], "tokens": ["y", "z"]}])
    """,
    "decoders": """
        BPEDecoder()
        BPEDecoder(suffix="b")
        ByteFallback()
        ByteLevel()
        ByteLevel(add_prefix_space=False, colour=1)
        CTC()
        CTC(pad_token="b", word_delimiter_token="a", cleanup=False)
        Fuse()
        Metaspace()
        Metaspace(replacement="#", prepend_scheme="never", split=False)
        Replace("b", "c")
        Replace(pattern=Regex("[#▁]+"), content=" ")
        Sequence([])
        Sequence([ByteFallback(), Sequence([Fuse(), Strip("▁", 1)])])
        Strip()
        Strip(content="#", left=1, right=0)
        WordPiece()
        WordPiece(prefix="▁", cleanup=False)
    """,
}

WORKS = {
    "normalizers": """
        s = Sequence([NFC(), Strip()]); len(s); s[1]; list(s); s[0] = Nmt(); s[1].left = False; s
        n = Strip(np.False_); n; s = Sequence([n]); n.left = False; s; isinstance(s[0], Normalizer)
        n = Replace("a", "b"); n.content = "c"; n.content; n.normalize_str("a")
        s = Sequence([Strip()]); c = copy.copy(s); c[0].left = False; s; c
        n = Strip(); n.__setstate__(Strip(left=False).__getstate__()); n; n.normalize_str(" a ")
        n = NFC(); n.__setstate__(Lowercase().__getstate__()); n.__getstate__()
        sorted(NORMALIZERS); bool(Sequence([NFC()])); Sequence([NFC()]).normalize_str("a")
    """,
    "pre_tokenizers": """
        s = Sequence([Digits(), Whitespace()]); s[0].individual_digits = True; s[1] = Digits(); s
        sorted(ByteLevel.alphabet()); [isinstance(p, PreTokenizer) for p in t5.pre_tokenizer]
        p = Metaspace(); p.add_prefix_space = False; p.add_prefix_space; p
        p = Split("a", "removed"); p.behavior = "isolated"; p.invert = True; p
    """,
    "models": """
        files = gpt2.model.save(".", "x"); files; BPE.read_file(*files); BPE(*files)
        v, m = gpt2.model.save(folder=".", prefix=None); BPE.from_file(v, merges=m, unk_token="a")
        [f] = bert.model.save(".", name="x"); WordPiece.read_file(vocab=f); WordPiece(f); f
        [f] = bert.model.save("."); WordPiece.from_file(f); WordPiece.from_file(f, unk_token="a")
        [f] = WordLevel(VOCAB).save("."); WordLevel.read_file(f); WordLevel.from_file(f, "?")
        [f] = WordLevel(VOCAB).save("."); WordLevel(f); WordLevel(); WordPiece()
        Path("v").write_bytes(b"a \\r\\n\\nb\\na"); WordPiece.read_file("v")
        v = dict(VOCAB); m = WordLevel(v, "?"); v.clear(); m; m.token_to_id(token="a")
        m = BPE(dropout=0.1); m.dropout; m; BPE(dropout=None, unk_token=None)
        m = Unigram(alpha=0.5, nbest_size=2); m
        m = Unigram([("a", 0.0)], alpha=0.5, nbest_size=2); m.alpha, m.nbest_size; m
        m = BPE(); m._clear_cache(); m._resize_cache(9); m = Unigram(); m._clear_cache()
        Unigram([("a", np.float32(0.5))]); WordLevel({"a": np.int64(1)})
    """,
    "processors": """
        s = Sequence([ByteLevel()]); s[0].trim_offsets = False; s; s[0] = bert.post_processor; s
        isinstance(bert.post_processor, PostProcessor)
        p = BertProcessing(("a", 1), ("b", 2)); p.sep = ("c", 3); p.cls = ("d", 4); p
    """,
    "decoders": """
        s = DecodeStream(); [s.step(llama, i) for i in llama.encode("the é 😀 house").ids]
        s = DecodeStream(skip_special_tokens=True); [s.step(bert, id=i) for i in (2, 40, 3, 41)]
        ids = llama.encode("a 😀 b").ids; DecodeStream(ids[:4]).step(tokenizer=llama, id=ids[4:])
        s = DecodeStream(ids=[40]); c = copy.copy(s); s.step(t5, 41); copy.deepcopy(c).step(t5, 9)
        DecodeStream(None, None).step(gpt2, np.int64(70)); DecodeStream().step(gpt2, [])
        isinstance(t5.decoder, Decoder); Fuse().decode(("a", "b")); Fuse().decode([])
    """,
}

FAILS = {
    "normalizers": """
        Normalizer()
        NFC(1)
        NFC().normalize_str(None)
        Strip(left=1)
        Strip(colour=True)
        Strip(True, left=True)
        Strip().left = None
        Strip().__setstate__(b"{}")
        Replace("a")
        Replace(1, "a")
        Precompiled("abc")
        Precompiled(b"a")
        Precompiled(4)
        Sequence([None])
        Sequence(NFC())
        Sequence([NFC()])[1]
        Sequence([NFC()])[-1]
        Sequence([NFC()])[:1]
        Sequence([NFC()])[-1] = NFD()
        Sequence([NFC()])[0] = Sequence([NFD()])
        del Sequence([NFC()])[0]
        Sequence([NFC()])[1] = NFD()
        Sequence([NFC()])[0] = "NFD"
        unicode_normalizer_from_str("NFC")
    """,
    "pre_tokenizers": """
        PreTokenizer()
        Whitespace().pre_tokenize_str(["a"])
        CharDelimiterSplit("ab")
        CharDelimiterSplit("")
        FixedLength(-1)
        Metaspace(prepend_scheme="sometimes")
        Metaspace(add_prefix_space=True)
        Metaspace().replacement = "ab"
        Split("a")
        Split("a", "Removed")
        Punctuation(1)
        Sequence([normalizers.NFC()])
    """,
    "models": """
        BPE(VOCAB)
        BPE(merges=[])
        BPE(VOCAB, "merges.txt")
        BPE(VOCAB, [("a", "z")])
        BPE(VOCAB, ["a b"])
        BPE().vocab = {}
        BPE(dropout=2)
        BPE(dropout="0.1")
        BPE.from_file("missing.json", "missing.txt")
        Path("v").write_text("{}"); Path("m").write_text("a b c"); BPE.read_file("v", "m")
        Unigram(unk_id=0)
        Unigram([("a", 0.0)], 1)
        Unigram([("a",)])
        Unigram([("a", 0.0)]).tokenize("b")
        WordLevel(["a"])
        WordLevel({1: 1})
        WordLevel(VOCAB, "missing").tokenize("z")
        WordPiece(VOCAB).tokenize("z")
        WordPiece().id_to_token(-1)
        WordPiece().save("missing")
    """,
    "processors": """
        PostProcessor()
        BertProcessing(("a", 1))
        BertProcessing("a", "b")
        BertProcessing((1, "a"), ("b", 2))
        ByteLevel().process(None)
        TemplateProcessing("x $A")
        TemplateProcessing("$C")
        TemplateProcessing("$A:x")
        TemplateProcessing(1)
        TemplateProcessing(pair="$A")
        TemplateProcessing(special_tokens=["x"])
        TemplateProcessing(special_tokens=[{"id": "x", "ids": [1]}])
        TemplateProcessing(special_tokens=[{"id": "x", "ids": [1], "tokens": []}])
    """,
    "decoders": """
        Decoder()
        Fuse().decode("ab")
        Fuse().decode([1])
        Strip("ab")
        Strip(left=-1)
        Sequence([None])
        DecodeStream(["a"])
        DecodeStream().step(gpt2, "a")
        DecodeStream().step(None, 1)
        s = DecodeStream(); [s.step(llama, i) for i in (3 + 0xC3, 3 + 0xA9, 3 + 0xC3, 300)]
    """,
}

SHOWN_OTHERWISE = re.compile(r"Precompiled|Unigram|dropout|\\")  # See test_departures.py.


def rows(table):
    return [(stage, line.strip()) for stage in table for line in table[stage].strip().splitlines()]


@pytest.mark.parametrize(("stage", "component"), rows(COMPONENTS))
def test_a_component_is_built_shown_used_and_pickled(stage, component, run):
    use = f"c; {USE[stage]}" + ("" if SHOWN_OTHERWISE.search(component) else "; repr(c)")
    expected = run(tokenizers, f"c = {component}; {use}", stage)
    for built in (component, f"copy.copy(pickle.loads(pickle.dumps({component})))"):
        assert run(puretok, f"c = {built}; {use}", stage) == expected


@pytest.mark.parametrize(("stage", "snippet"), rows(WORKS))
def test_same_result(stage, snippet, agree):
    agree(snippet, stage)


@pytest.mark.parametrize(("stage", "snippet"), rows(FAILS))
def test_same_kind_of_error(stage, snippet, both_raise):
    both_raise(snippet, stage)
