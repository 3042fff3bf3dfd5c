"""The ready-made tokenizers, against the reference."""

import asyncio
import inspect
import struct

import pytest
import tokenizers

import puretok
from puretok import FormatError, SentencePieceUnigramTokenizer, implementations

NAMES = 'V = {"<unk>": 0, "a": 1, "[UNK]": 2, "[SEP]": 3, "[CLS]": 4, "[MASK]": 5}'
MADE = """
BertWordPieceTokenizer()
BertWordPieceTokenizer(V, AddedToken("a"), "[MASK]", "[SEP]", "<unk>", "?", False, False, True)
BertWordPieceTokenizer(V, lowercase=False, wordpieces_prefix="@")
ByteLevelBPETokenizer(V, dropout=0.5, lowercase=True)
ByteLevelBPETokenizer(V, [])
ByteLevelBPETokenizer(V, [], True, True, 0.5, "nfc", "#", "$", True)
CharBPETokenizer()
CharBPETokenizer(V, bert_normalizer=False, dropout=0.5, suffix="$")
CharBPETokenizer(V, [], "a", "$", 0.5, True, "nfkd", True, True)
SentencePieceBPETokenizer(V, fuse_unk=True)
SentencePieceBPETokenizer(V, [], "a", "_", False, 0.5)
SentencePieceUnigramTokenizer()
SentencePieceUnigramTokenizer([("a", -1.0)], "_", False)
implementations.BaseTokenizer(bert, {"a": 1})
"""
TRAIN = '["ab ab ab ac"], show_progress=False'
USED = f"""
t = BertWordPieceTokenizer(V); t.normalize("É"); t.encode("a", "a"); t.decode_batch([[1, 3]], False)
t = BertWordPieceTokenizer(V); t.enable_padding("left", 4, 5); t.padding; t.encode_batch(["a", ""])
t = BertWordPieceTokenizer(V); t.enable_truncation(3); t.truncation; t.no_truncation(); t.truncation
t = BertWordPieceTokenizer(V); t.add_special_tokens(special_tokens=["b"]); t.decode([1, 6])
t = BertWordPieceTokenizer(V); t.decoder = None; t.model; pickle.loads(pickle.dumps(t)).to_str()
BertWordPieceTokenizer.from_file(*BertWordPieceTokenizer(V).save_model(".")).to_str()
CharBPETokenizer.from_file(*gpt2.model.save(".", "p"), suffix="$").to_str()
t = ByteLevelBPETokenizer(); t.train_from_iterator({TRAIN}, special_tokens=["<s>"]); t.to_str()
t = SentencePieceBPETokenizer(); t.train_from_iterator({TRAIN}, limit_alphabet=3); t.to_str()
t = CharBPETokenizer(); t.train_from_iterator({TRAIN}); sorted(t.get_vocab())
t = BertWordPieceTokenizer(); t.train_from_iterator({TRAIN}); sorted(t.get_vocab())
t = SentencePieceUnigramTokenizer(); t.train_from_iterator({TRAIN}); sorted(t.get_vocab())
Path("c").write_text("ab ab"); t = ByteLevelBPETokenizer(); t.train("c", 257, 1, False); t.to_str()
"""
REFUSED = """
BertWordPieceTokenizer({"[SEP]": 0})
BertWordPieceTokenizer().encode(None)
BertWordPieceTokenizer().decode_batch(None)
ByteLevelBPETokenizer(unicode_normalizer="other")
"""


@pytest.mark.parametrize("made", MADE.strip().splitlines())
def test_same_tokenizer(made, agree):
    agree(f"{NAMES}; t = {made}; t.to_str(); repr(t)")


@pytest.mark.parametrize("snippet", USED.strip().splitlines())
def test_same_result(snippet, agree):
    agree(f"{NAMES}; {snippet}")


@pytest.mark.parametrize("snippet", REFUSED.strip().splitlines())
def test_same_kind_of_error(snippet, both_raise):
    both_raise(snippet)


def parameters(function):
    listed = inspect.signature(function).parameters.values()
    return [(p.name, tuple(p.default) if type(p.default) is list else p.default) for p in listed]


@pytest.mark.parametrize("name", implementations.__all__)
def test_every_method_takes_the_same_arguments(name):
    theirs, ours = (getattr(each.implementations, name) for each in (tokenizers, puretok))
    for member in ["__init__", *(each for each in dir(theirs) if each[0] != "_")]:
        assert hasattr(ours, member)
        if callable(getattr(theirs, member)) and member != "train":  # It hands its options on.
            expected = parameters(getattr(theirs, member))
            assert parameters(getattr(ours, member))[: len(expected)] == expected, member


def test_the_asynchronous_calls_are_coroutines():
    tokenizer = SentencePieceUnigramTokenizer([("▁a", -1.0), ("▁", -2.0), ("a", -2.0)])
    [encoding] = asyncio.run(tokenizer.async_encode_batch(["a a"]))
    assert asyncio.run(tokenizer.async_decode_batch([encoding.ids])) == ["a a"]


def field(tag, content):
    return bytes([tag, len(content)]) + content


def test_a_sentencepiece_model_is_read(tmp_path):
    scores = {"▁a": -1.5, "<unk>": 0.0}
    pieces = [
        field(10, text.encode()) + b"\x15" + struct.pack("<f", scores[text]) for text in scores
    ]
    unk_id_and_byte_fallback = b"\xc0\x02\x01\x98\x02\x01"
    data = b"".join(field(10, piece) for piece in pieces) + field(18, unk_id_and_byte_fallback)
    (path := tmp_path / "spiece.model").write_bytes(data + field(26, field(18, bytes(4))))
    tokenizer = SentencePieceUnigramTokenizer.from_spm(path)
    assert repr(tokenizer.model) == repr(puretok.models.Unigram(scores.items(), 1, True))
    assert [type(each).__name__ for each in tokenizer.normalizer] == ["Precompiled", "Replace"]
    for bad, problem in [(data[:-1], "cut off"), (field(18, b"\x18\x02"), "not of the type")]:
        path.write_bytes(bad)
        with pytest.raises(FormatError, match=problem):
            SentencePieceUnigramTokenizer.from_spm(path)
