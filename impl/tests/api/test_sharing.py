"""What is shared stays whole: between an Encoding and its tokenizer, threads, and processes."""

import asyncio
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import puretok
from puretok import Tokenizer, limits, normalizers

TEXT = "The old houses stood by the séa,  new and 中文 😀."
FIELDS = ("ids", "tokens", "offsets", "word_ids", "type_ids", "special_tokens_mask")
FILES = ["bert-wordpiece", "byte-level-bpe", "llama-bpe", "t5-unigram", "t5-unigram.v2"]

EDITS = [
    "t.normalizer = None",
    "t.normalizer.lowercase = False",
    "t.pre_tokenizer = pre_tokenizers.FixedLength(2)",
    "t.model = models.WordLevel({'?': 0}, '?')",
    "t.model.unk_token = '[MASK]'",
    "t.model.continuing_subword_prefix = ''",
    "t.post_processor.single = '$A'",
    "t.add_tokens(['old house'])",
    "t.encode_special_tokens = True",
    "t.enable_truncation(4)",
    "t.enable_padding(length=50)",
    "t.train_from_iterator([], trainers.WordPieceTrainer(special_tokens=['[UNK]']))",
]


def read(encoding):
    return [getattr(encoding, field) for field in FIELDS], list(map(read, encoding.overflowing))


@pytest.fixture
def load(fixtures):
    return lambda name: Tokenizer.from_file(fixtures / f"{name}.json")


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_reaches_the_next_encoding_and_no_earlier_one(edit, load):
    tokenizer, text = load("bert-wordpiece"), f"{TEXT} [SEP]"
    tokenizer.enable_truncation(12)
    before, unread = read(tokenizer.encode(text)), tokenizer.encode(text)
    uncached = pickle.loads(pickle.dumps(tokenizer))
    for edited in (tokenizer, uncached):
        exec(edit, vars(puretok) | {"t": edited})
    assert read(unread) == before
    assert before != read(tokenizer.encode(text)) == read(uncached.encode(text))


def test_an_encoding_keeps_its_words_when_the_list_changes(load):
    words = ["the", "old"]
    encoding = load("bert-wordpiece").encode(words, is_pretokenized=True, add_special_tokens=False)
    words[0] = "houses"
    assert encoding.offsets[0] == (0, 3)


def test_encodings_that_are_made_from_one_another_are_independent(load):
    tokenizer = load("bert-wordpiece")
    source = tokenizer.encode(TEXT)
    source.truncate(5)
    made = [tokenizer.post_process(source), source.merge([source]), source.overflowing[0]]
    before = list(map(read, made))
    source.pad(9)
    source.truncate(2)
    assert list(map(read, made)) == before


def test_an_edit_elsewhere_costs_a_tokenizer_nothing(load):
    tokenizer = load("bert-wordpiece")
    words = tokenizer._pipeline().words
    normalizers.Strip().left = False
    assert tokenizer._pipeline().words is words


def test_settings_change_without_compiling_anything_again(load):
    tokenizer = load("bert-wordpiece")
    first = tokenizer._pipeline()
    tokenizer.enable_truncation(4)
    tokenizer.enable_padding(length=6)
    tokenizer.encode_special_tokens = True
    assert tokenizer.encode("[SEP]").attention_mask == [1, 1, 1, 1, 0, 0]
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = False
    assert tokenizer.encode("[SEP]").tokens == ["[CLS]", "[SEP]", "[SEP]"]
    for shared in ("words", "vocabulary", "raw_tokens", "normalized_tokens"):
        assert getattr(tokenizer._pipeline(), shared) is getattr(first, shared)


@pytest.fixture
def threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("name", FILES)
def test_threads_share_a_fresh_tokenizer(name, load, threads, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_SIZE", 64)  # So that caches are emptied while in use.
    texts = [TEXT[start:] + TEXT[:start] for start in range(len(TEXT))]
    alone, shared = load(name), load(name)
    expected = [read(alone.encode(text)) for text in texts]
    assert list(threads.map(lambda text: read(shared.encode(text)), texts)) == expected


def test_an_asynchronous_call_answers_for_its_arguments_as_they_were(load):
    tokenizer, words, ids = load("bert-wordpiece"), ["the", "old"], [[2, 50]]
    single = tokenizer.encode(words, ["sea"], True, False)
    batch, texts = tokenizer.encode_batch(words), tokenizer.decode_batch(ids, False)

    async def ask():
        futures = [
            tokenizer.async_encode(words, ["sea"], True, False),
            tokenizer.async_encode_batch(words),
            tokenizer.async_decode_batch(ids, False),
        ]
        words.clear()
        ids[0].clear()
        with pytest.raises(TypeError, match="expected a str"):
            await tokenizer.async_encode(1)
        return await asyncio.gather(*futures)

    one, several, decoded = asyncio.run(ask())
    assert (list(map(read, [one, *several])), decoded) == (list(map(read, [single, *batch])), texts)


def test_a_thread_sees_an_edit_wholly_or_not_at_all(load, threads):
    tokenizer = load("bert-wordpiece")

    def edit_and_encode(turn):
        tokenizer.normalizer.lowercase = turn % 2 == 0
        return read(tokenizer.encode(TEXT))

    either = [edit_and_encode(0), edit_and_encode(1)]
    assert all(result in either for result in threads.map(edit_and_encode, range(100)))
    assert [edit_and_encode(0), edit_and_encode(1)] == either


def test_an_edit_that_comes_while_a_stage_is_compiled_is_not_missed(monkeypatch):
    compile_strip = normalizers.Strip.compile

    def interrupted(strip, rules):
        compiled = compile_strip(strip, rules)
        if strip.left:
            strip.left = False
        return compiled

    monkeypatch.setattr(normalizers.Strip, "compile", interrupted)
    assert normalizers.Strip().normalize_str(" a ") == " a"


def test_a_pickle_keeps_its_edits_and_takes_more_in_another_process(load):
    tokenizers = list(map(load, ["t5-unigram", "t5-unigram.v2"]))
    for tokenizer in tokenizers:
        tokenizer.decoder.replacement = "_"
    work = """if True:
        for t in tokenizers:
            results.append((t.to_str(), t.encode(TEXT).offsets, t.decode(range(50))))
            t.decoder.replacement = "e"
            results.append(t.decode(range(50)))
    """
    child = (
        "import pickle, sys; work, names = pickle.load(sys.stdin.buffer); exec(work, names); "
        "pickle.dump(names['results'], sys.stdout.buffer)"
    )
    names = {"tokenizers": tokenizers, "TEXT": TEXT, "results": []}
    output = subprocess.check_output(
        [sys.executable, "-c", child], input=pickle.dumps((work, names))
    )
    exec(work, names)
    assert pickle.loads(output) == names["results"]
