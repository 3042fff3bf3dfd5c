"""`Tokenizer` and `AddedToken`, line by line against the reference."""

import pytest

WORKS = """
Tokenizer(models.BPE()); Tokenizer(model=models.Unigram()); Tokenizer(models.WordPiece())
Tokenizer.from_str(json=bert.to_str()); bert.to_str(pretty=True); t5.to_str(True)
Tokenizer.from_buffer(buffer=gpt2.to_str().encode())
llama.save("t.json"); Path("t.json").read_bytes(); Tokenizer.from_file(path="t.json")
t5.save(path="t.json", pretty=False); Path("t.json").read_bytes()
bert.encode("Héllo, wörld"); gpt2.encode(""); t5.encode("ﬁne", "a pair"); llama.encode("a\\0😀")
bert.encode(sequence="a", pair="b", is_pretokenized=False, add_special_tokens=False)
gpt2.encode(["the", "old house"], is_pretokenized=True); bert.encode([], None, True)
bert.encode(("a", "b c"), ["d"], is_pretokenized=True)
bert.encode(np.array(["a", "b"]), np.array(["d"], dtype=object), is_pretokenized=True)
bert.encode(np.str_("a b")); bert.encode("a", add_special_tokens=np.False_)
bert.encode_batch(input=["a b", ("c", "d"), ["e", "f"]]); bert.encode_batch([])
bert.encode_batch(("a", "b"), add_special_tokens=False)
bert.encode_batch([["a", "b"], (["c"], ["d", "e"]), [["f"], ["g"]], []], is_pretokenized=True)
bert.encode_batch(np.array(["a", "b"])); bert.encode_batch(np.array([["a", "b"]]))
bert.encode_batch(np.array([["a", "b"], ["c", "d"]]), is_pretokenized=True)
[(e.ids, e.type_ids, e.attention_mask) for e in bert.encode_batch_fast(["a b", ("c", "d")])]
e = bert.encode("a b", add_special_tokens=False); bert.post_process(e); bert.post_process(e, e); e
e = gpt2.encode("a b"); bert.post_process(encoding=e, pair=e, add_special_tokens=False)
e = gpt2.encode("a b c d"); bert.enable_truncation(4); bert.enable_padding(); bert.post_process(e)
bert.num_special_tokens_to_add(is_pair=True); gpt2.num_special_tokens_to_add(False)
ids = bert.encode("the house.").ids; bert.decode(ids); bert.decode(ids, skip_special_tokens=False)
gpt2.decode(ids=(40, 41)); gpt2.decode(np.arange(40, 50)); gpt2.decode(range(9)); gpt2.decode([])
gpt2.decode([40, 2**32 - 1, True])
t5.decode_batch(sequences=[[1, 20], []], skip_special_tokens=False)
t5.decode_batch(np.array([[20, 21], [22, 23]]))
bert.token_to_id(token="[CLS]"); bert.token_to_id("no such"); bert.id_to_token(id=9)
bert.id_to_token(10**6); bert.id_to_token(np.int64(9))
t5.add_tokens(["new"]); t5.get_vocab(); t5.get_vocab(with_added_tokens=False)
t5.add_tokens(["new"]); t5.get_vocab_size(); t5.get_vocab_size(with_added_tokens=False)
bert.get_vocab().clear(); bert.get_vocab(False).clear(); bert.get_vocab_size()
bert.add_tokens(tokens=["NEW", "NEW", "", "the"]); bert.add_tokens(["NEW"]); bert.encode("anewb")
bert.add_special_tokens(tokens=["<a>", AddedToken("<b>", lstrip=True)]); bert; bert.encode(" <b>")
bert.add_tokens([AddedToken("<a>", special=True)]); bert.add_tokens(["[CLS]"]); bert
t = AddedToken("<a>", normalized=True); bert.add_special_tokens([t]); t; bert
t = AddedToken("<a>"); bert.add_special_tokens([t]); t; bert.get_added_tokens_decoder()
t = AddedToken("<a>"); bert.add_tokens([t]); t.content = "<b>"; bert.encode("<a><b>")
bert.get_added_tokens_decoder()[0].content = "x"; list(bert.get_added_tokens_decoder().items())
bert.encode_special_tokens; bert.encode_special_tokens = True; bert.encode("[SEP]"); bert
bert.truncation; bert.enable_truncation(5); bert.truncation; bert.encode("a b c d e f")
bert.enable_truncation(max_length=6, stride=1, strategy="only_second", direction="left"); bert
bert.enable_truncation(7, strategy="only_first"); bert.encode("a b c d", "e f"); bert.truncation
bert.enable_truncation(5, stride=3); bert.no_truncation(); bert.truncation; bert
bert.enable_truncation(1, stride=9); bert.encode("a b"); bert.enable_truncation(np.int64(4)); bert
bert.enable_truncation(5, **{"strategy": "longest_first", "colour": 1}); bert.truncation
bert.enable_truncation(5, stride=1); gpt2.enable_truncation(**bert.truncation); gpt2.truncation
bert.padding; bert.enable_padding(); bert.padding; bert.encode_batch(["a", "b c d"])
bert.enable_padding(direction="left", pad_id=7, pad_type_id=2, pad_token="_", length=5); bert
bert.enable_padding(pad_to_multiple_of=4, length=None); bert.encode("a"); bert.padding
bert.enable_padding(length=9); gpt2.enable_padding(**bert.padding); gpt2.encode("a")
bert.enable_padding(); bert.enable_truncation(5); list(bert.padding), list(bert.truncation)
bert.enable_padding(max_length=6, colour=1); bert.padding
bert.enable_padding(length=5, max_length=7); bert.padding
bert.enable_padding(max_length=7, length=None); bert.padding
bert.enable_padding(length=9); bert.padding.clear(); bert.padding; bert.no_padding(); bert.padding
bert.normalizer; bert.pre_tokenizer; bert.model; bert.post_processor; bert.decoder; gpt2.normalizer
t5.normalizer; t5.pre_tokenizer; t5.model; t5.post_processor; t5.decoder; llama.decoder
bert.encode("A b"); bert.normalizer = None; bert.encode("A b"); bert
bert.pre_tokenizer = bert.post_processor = bert.decoder = None; bert; bert.decode([9, 9])
bert.encode("the"); bert.model = gpt2.model; bert.encode("the [SEP]"); bert.get_vocab_size()
bert.encode("É"); bert.normalizer.lowercase = False; bert.encode("É"); bert
gpt2.encode("a"); gpt2.pre_tokenizer.add_prefix_space = True; gpt2.encode("a")
llama.encode("a"); llama.normalizer[0].prepend = "b"; llama.encode("a")
llama.encode("A"); llama.normalizer[0] = normalizers.Lowercase(); llama.encode("A")
bert.encode("houses"); bert.model.max_input_chars_per_word = 2; bert.encode("houses")
bert.decode([9, 9]); bert.decoder.prefix = bert.id_to_token(9); bert.decode([9, 9])
bert.encode("a"); bert.post_processor.single = "$A [SEP] [SEP]"; bert.encode("a")
n = normalizers.Strip(); gpt2.normalizer = t5.normalizer = n; n.left = False; gpt2; t5
gpt2.add_tokens(["NEW"]); gpt2.normalizer = normalizers.Lowercase(); gpt2.encode("new NEW")
bert.note = 1; bert.note; e = bert.encode("a"); e.note = 2; e.note
t5.add_tokens(["new"]); t5.enable_padding(length=9); pickle.loads(pickle.dumps(t5)).encode("anew")
bert.encode("a"); bert.__setstate__(gpt2.__getstate__()); bert.__getstate__(); bert.encode("a")
t = copy.copy(bert); t.normalizer.lowercase = False; t.add_tokens(["new"]); t; bert
t = copy.deepcopy(llama); t.normalizer[0].prepend = "b"; t.encode("a"); llama.encode("a")
t = Tokenizer(models.WordLevel({"a": 0})); t.add_tokens(["é"]); repr(t)
t = Tokenizer(models.BPE()); t.train_from_iterator(["aab"], t.model.get_trainer()); t
[type(m().get_trainer()).__name__ for m in (models.BPE, models.WordLevel, models.WordPiece)]
AddedToken(); AddedToken("a"); AddedToken(content="a", special=True); AddedToken(None)
t = AddedToken("a", single_word=True, rstrip=True); t.single_word, t.lstrip, t.rstrip, t.normalized
t = AddedToken("a"); t.special = True; t.content = "b"; t; t.content, t.special, t.normalized
t = AddedToken("a", normalized=True); t.special = True; t; AddedToken("a", colour=1)
t = AddedToken("é", lstrip=True); str(t); repr(t); AddedToken(**t.__getstate__())
a = AddedToken("a"); a == AddedToken("a"); a != AddedToken("a", lstrip=True); a == "a"
sorted([AddedToken("b"), AddedToken("a")]); a = AddedToken("a"); a <= a, a >= a, a > a
pickle.loads(pickle.dumps(AddedToken("a", lstrip=True))); copy.copy(AddedToken("a", special=True))
len({AddedToken("a"), AddedToken("a"), AddedToken("b")})
t = Token(id=1, value="a", offsets=(0, 1)); t.id, t.value, t.offsets, t.as_tuple()
[(e.name, e.value) for e in SplitDelimiterBehavior]
"""

FAILS = """
Tokenizer()
Tokenizer(None)
Tokenizer(normalizers.NFC())
Tokenizer.from_str("{")
Tokenizer.from_str(b"{}")
Tokenizer.from_buffer(b"\\xff")
Tokenizer.from_buffer("{}")
Tokenizer.from_file("missing.json")
Tokenizer.from_file(None)
bert.save("missing/t.json")
bert.to_str(pretty="yes")
bert.encode(None)
bert.encode(b"a")
bert.encode("\\ud800")
bert.encode(["a"])
bert.encode("a", 1)
bert.encode("a", is_pretokenized=True)
bert.encode(["a", 1], is_pretokenized=True)
bert.encode("a", add_special_tokens=None)
bert.encode_batch("ab")
bert.encode_batch({"text": ["a"]})
bert.encode_batch([{"text": "a", "label": "b"}])
bert.encode_batch([{"a", "b"}])
bert.encode_batch([{"text": "a"}], is_pretokenized=True)
bert.encode({"text": "a"}, is_pretokenized=True)
bert.decode({1: 2})
bert.decode_batch({(1,): 2})
bert.add_special_tokens({"pad_token": "a"})
bert.encode_batch([None])
bert.encode_batch([("a",)])
bert.encode_batch([("a", "b", "c")])
bert.encode_batch([("a", None)])
bert.encode_batch(["a"], is_pretokenized=True)
bert.post_process("a")
bert.decode(1)
bert.decode("1")
bert.decode("")
bert.decode([1.0])
bert.decode([[1]])
bert.decode([-1])
bert.decode([2**32])
bert.decode_batch([1])
bert.token_to_id(1)
bert.id_to_token(-1)
bert.id_to_token("a")
bert.add_tokens("a")
bert.add_tokens([1])
bert.add_special_tokens([None])
bert.encode_special_tokens = 1
bert.enable_truncation()
bert.enable_truncation(-1)
bert.enable_truncation(5, stride=4)
bert.enable_truncation(5, strategy="shortest")
bert.enable_truncation(5, direction="up")
bert.enable_truncation(3, strategy="only_second"); bert.encode("a b c")
bert.enable_truncation(4, strategy="only_first"); bert.encode("a", "b c d")
bert.enable_padding(direction="up")
bert.enable_padding(length=-1)
bert.enable_padding(pad_id=None)
bert.enable_padding(pad_token=None)
bert.truncation = None
bert.padding = None
bert.model = None
bert.normalizer = decoders.Fuse()
bert.decoder = "Fuse"
bert.model.unk_token = "?!"; bert.encode("中")
AddedToken(1)
AddedToken("a", lstrip=1)
AddedToken("a").content = 1
AddedToken("a").special = "yes"
Regex("(")
Regex(1)
"""


@pytest.mark.parametrize("snippet", WORKS.strip().splitlines())
def test_same_result(snippet, agree):
    agree(snippet)


@pytest.mark.parametrize("snippet", FAILS.strip().splitlines())
def test_same_kind_of_error(snippet, both_raise):
    both_raise(snippet)
