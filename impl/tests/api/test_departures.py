"""Where puretok's interface differs from the reference's on purpose."""

import huggingface_hub
import pytest
import tokenizers

import puretok
from puretok import AddedToken, Tokenizer, models, normalizers, pre_tokenizers

# What the reference refuses, or answers with something of no use.
ANSWERS = {
    'bert.save(Path("t")); Tokenizer.from_file(Path("t")).get_vocab_size()': 340,
    "Tokenizer.from_buffer(bytearray(bert.to_str().encode())).get_vocab_size()": 340,
    'len(bert.encode_batch(text for text in "ab"))': 2,
    'bert.encode_batch_fast(["a b"])[0].offsets[2]': (2, 3),
    'bert.encode(np.array(["b c"]), is_pretokenized=True).offsets[2]': (2, 3),
    'pre_tokenizers.Split("a", "merged_with_next").behavior': "merged_with_next",
    "pre_tokenizers.Punctuation(SplitDelimiterBehavior.REMOVED).behavior": "removed",
    'normalizers.Replace("a", "b").pattern': "a",
    "len(processors.Sequence(processors=[])), len(decoders.Sequence(decoders=[]))": (0, 0),
    "len(t5.pre_tokenizer), len(llama.decoder)": (2, 4),
    'p = processors.TemplateProcessing(); p.single = p.pair; repr(p).count("id=B")': 2,
    "bert.encode_special_tokens = True; copy.copy(bert).encode_special_tokens": True,
    "copy.copy(models.Unigram(alpha=0.5)).alpha": 0.5,
    # An edit of a decoder takes effect wherever the decoder is.
    'd = decoders.Strip(); s = decoders.Sequence([d]); d.start = 1; s.decode([" a"])': "a",
    "gpt2.decoder.use_regex = False; json.loads(gpt2.to_str())['decoder']['use_regex']": False,
    # Added tokens follow an edit of the normalizer, as they do once the tokenizer is reloaded.
    'bert.add_tokens(["XY"]); bert.normalizer.lowercase = False; bert.id_to_token(340)': "XY",
    # A repr is short, and its strings and numbers read back.
    r'repr(pickle.loads(pickle.dumps(Regex(r"\s"))))': r'Regex("\\s")',
    "bert.enable_truncation(3); 'truncation=Truncation(direction=Right, ' in repr(bert)": True,
    "bert.enable_padding(length=3); 'padding=Padding(strategy=Fixed(3), ' in repr(bert)": True,
    "repr(t5.normalizer)": "Precompiled(precompiled_charsmap=<2,288 bytes>)",
    "repr(models.Unigram())": 'Unigram(unk_id=0, vocab=[("<unk>", 0.0)], byte_fallback=False)',
    "len(repr(gpt2)) < 1500, repr(gpt2.model).count(', ...')": (True, 2),
}


@pytest.mark.parametrize("snippet", ANSWERS)
def test_a_more_useful_answer(snippet, run):
    ours = run(puretok, f"{snippet}; {ANSWERS[snippet]!r}", "")
    assert ours[-2] == ours[-1]
    try:
        theirs = run(tokenizers, snippet, "")[-1]
    except Exception as error:
        theirs = error
    assert theirs != ours[-1], "this is no departure"


@pytest.mark.parametrize(
    "call",
    [
        lambda: AddedToken("a", colour=1),
        lambda: models.BPE(colour=1),
        lambda: Tokenizer(models.BPE()).enable_padding(colour=1),
        lambda: setattr(pre_tokenizers.Metaspace(), "colour", 1),
    ],
)
def test_an_ignored_option_is_a_warning_at_the_callers_line(call):
    with pytest.warns(UserWarning, match="ignores the option 'colour'") as caught:
        call()
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    "call",
    [
        lambda _: puretok.Encoding().words,
        lambda _: Tokenizer(models.BPE()).enable_padding(max_length=1),
        lambda folder: models.BPE().save(folder, name="a"),
    ],
)
def test_an_old_name_is_a_warning_at_the_callers_line(call, tmp_path):
    with pytest.warns(DeprecationWarning, match="is deprecated; use") as caught:
        call(tmp_path)
    assert [warning.filename for warning in caught] == [__file__]


def test_what_cannot_work_is_refused_at_once():
    class Custom(normalizers.Normalizer):
        pass

    for base in (Custom, models.Model):
        with pytest.raises(TypeError, match=r"is no component; use one of B"):
            base()
    with pytest.raises(puretok.FormatError, match="a number from 0 to 1, found 3"):
        models.BPE().dropout = 3
    with pytest.raises(AttributeError, match="no option 'normalize_str'"):
        normalizers.NFC().normalize_str = str.lower
    with pytest.raises(TypeError, match="expected a puretok Normalizer"):
        Tokenizer(models.BPE()).normalizer = tokenizers.normalizers.NFC()


def test_from_pretrained_asks_the_hub_for_one_file(fixtures, monkeypatch):
    path, asked = fixtures / "llama-bpe.json", []
    monkeypatch.setattr(
        huggingface_hub, "hf_hub_download", lambda *a, **k: asked.append((a, k)) or str(path)
    )
    tokenizer = Tokenizer.from_pretrained("owner/name", revision="v1", token="key")
    assert asked == [(("owner/name", "tokenizer.json"), {"revision": "v1", "token": "key"})]
    assert tokenizer.to_str() == Tokenizer.from_file(path).to_str()
