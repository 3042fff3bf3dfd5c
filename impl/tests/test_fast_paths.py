"""Each fast path gives what its plain one gives, on generated tokenizers of both formats."""

import pickle
from itertools import accumulate, chain, product
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from puretok import (
    EncodeError,
    FormatError,
    Tokenizer,
    decoders,
    models,
    normalizers,
    pre_tokenizers,
)
from puretok.aligned import Aligned
from puretok.alphabets import BYTE_CHARACTERS, spelled_bytes
from puretok.definition import encoding as definition
from puretok.rules import FORMAT_1
from puretok.schema import json_text, kinds, numbers
from puretok.steps import Cut, split_aligned
from tokparity import texts_for, tokenizer_files

ROOM = 10**6
FIELDS = [
    *("ids", "tokens", "offsets", "word_ids", "type_ids", "sequence_ids"),
    *("special_tokens_mask", "attention_mask"),
]


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def outcome(function, *arguments):
    """What cannot be encoded must fail on both paths."""
    try:
        return function(*arguments)
    except EncodeError:
        return EncodeError


def ids_are_the_same_with_and_without_alignment(tokenizer, text):
    pipeline = tokenizer._pipeline()
    if not pipeline.needs_alignment:
        assert outcome(pipeline.plain_ids, text) == outcome(lambda: pipeline.aligned(text).ids)


def rewrites_give_the_same_text(tokenizer, text):
    pipeline = tokenizer._pipeline()
    edits = [step.rewrite for step in pipeline.steps if not isinstance(step, Cut)]
    for rewrite in [*pipeline.normalizer, *edits, *chain(*pipeline.piece_normalizer or ())]:
        aligned = rewrite.aligned(Aligned.of(text), ROOM)
        assert rewrite.plain(text, ROOM) == aligned.text
        assert len(aligned.starts) == len(aligned.ends) == len(aligned.text)


def cuts_give_the_same_pieces(tokenizer, text):
    for cut in tokenizer._pipeline().steps:
        if text and isinstance(cut, Cut) and (spans := outcome(cut.spans, text)) is not EncodeError:
            pieces = [text[start:end] for start, end in spans]
            assert cut.pieces(text) == pieces
            assert cut.located(text) == (pieces, [start for start, _ in spans])


def models_take_sound_short_cuts(tokenizer, text):
    model = tokenizer._pipeline().model
    for word in filter(None, [text, *text.split()]):
        if (tokens := outcome(model.tokens, word)) is EncodeError:
            assert outcome(model.ids, word) is EncodeError
            continue
        ids = [id_ for id_, _, _ in tokens]
        assert list(model.ids(word)) == ids
        if ids and (lengths := model.lengths(word, ids)):
            ends = [len(word[:end].encode()) for end in accumulate(lengths)]
            assert ends == list(accumulate(size for _, _, size in tokens))
        if parts := model.seams(word):
            assert [token for part in parts for token in model.tokens(part)] == tokens


def cached_words_are_those_of_the_steps_in_order(tokenizer, text):
    pipeline = tokenizer._pipeline()
    model = pipeline.model
    if not text or model.can_overrun:
        return

    def plainly():
        for number, word in enumerate(split_aligned(pipeline.steps, Aligned.of(text), ROOM)):
            owners = [at for at, character in enumerate(word.text) for _ in character.encode()]
            start = end = 0
            for id_, token, size in model.tokens(word.text):
                start, end = (end, end + size) if size else (start, end)
                yield id_, token, (word.starts[owners[start]], word.ends[owners[end - 1]]), number

    def quickly():
        found = pipeline.aligned(text)
        return zip(found.ids, found.tokens, found.offsets, found.word_ids, strict=True)

    assert outcome(lambda: list(quickly())) == outcome(lambda: list(plainly()))


def tiled_offsets_are_the_aligned_ones(tokenizer, text):
    pipeline = tokenizer._pipeline()
    if not pipeline.needs_alignment and (ids := outcome(pipeline.plain_ids, text)) != EncodeError:
        assert pipeline.tiled(text, ids) in (None, pipeline.aligned(text).offsets)


def the_pipeline_gives_what_the_definition_does(tokenizer, text):
    if tokenizer._document.rules is FORMAT_1:
        assert outcome(columns, tokenizer, text) == outcome(definition.encode, tokenizer, text)


def added_tokens_are_found_leftmost_and_longest(tokenizer, text):
    matcher = tokenizer._pipeline().raw_tokens
    flags = [(each.single_word, each.lstrip, each.rstrip) for _, each in matcher.tokens.values()]
    if any(map(any, flags)) or matcher.ignored:
        return
    expected, start = [], 0
    while start < len(text):
        token = max((t for t in matcher.tokens if text.startswith(t, start)), key=len, default="")
        if token:
            expected.append((start, start + len(token), matcher.tokens[token][0]))
        start += len(token) or 1
    assert [stretch for stretch in matcher.split(text) if stretch[2] is not None] == expected


def custom_code_that_does_nothing_changes_nothing(tokenizer, text):
    idle = pre_tokenizers.PreTokenizer.custom(SimpleNamespace(pre_tokenize=id))
    twin = Tokenizer(tokenizer.model)
    twin.encode_special_tokens = tokenizer.encode_special_tokens
    members = filter(None, [idle, tokenizer.pre_tokenizer])
    twin._document = tokenizer._document._replace(pre_tokenizer=pre_tokenizers.Sequence(members))
    assert outcome(columns, twin, text) == outcome(columns, tokenizer, text)
    if text and tokenizer.pre_tokenizer and tokenizer._document.rules is FORMAT_1:
        slow, quick = (each.pre_tokenizer.pre_tokenize_str for each in (twin, tokenizer))
        assert outcome(slow, text) == outcome(quick, text)


def columns(tokenizer, text):
    found = tokenizer._pipeline().aligned(text)
    return list(zip(found.ids, found.tokens, found.offsets, found.word_ids, strict=True))


def check_every_path(tokenizer, texts):
    bare = Tokenizer(tokenizer.model)  # Nothing in it comes before the pre-tokenizer.
    bare._document = tokenizer._document._replace(
        added_tokens=bare._document.added_tokens, normalizer=None, piece_normalizer=None
    )
    for text in texts:
        ids_are_the_same_with_and_without_alignment(tokenizer, text)
        rewrites_give_the_same_text(tokenizer, text)
        cuts_give_the_same_pieces(tokenizer, text)
        models_take_sound_short_cuts(tokenizer, text)
        added_tokens_are_found_leftmost_and_longest(tokenizer, text)
        cached_words_are_those_of_the_steps_in_order(bare, text)
        custom_code_that_does_nothing_changes_nothing(tokenizer, text)
        tiled_offsets_are_the_aligned_ones(tokenizer, text)
        the_pipeline_gives_what_the_definition_does(tokenizer, text)


def read(encoding):
    return [getattr(encoding, field) for field in FIELDS]


def answers(tokenizer, first, second):
    pair = tokenizer.encode(first, second)
    batch = tokenizer.encode_batch([first.split(), second.split()], is_pretokenized=True)
    encodings = [pair, *batch, *batch[0].overflowing[:3]]
    return list(map(read, encodings)), tokenizer.decode(pair.ids), tokenizer.get_vocab_size()


@pytest.mark.parametrize("format", ["1.0", "2.0"])
@seeded(60)
@given(data=st.data())
def test_a_generated_tokenizer(format, data):
    """One draw serves every property, since drawing costs more than checking."""
    file = data.draw(tokenizer_files(format))
    try:
        tokenizer = Tokenizer.from_str(file)
    except FormatError:
        assume(False)
    assume(not tokenizer._pipeline().model.is_random)
    tokenizer.encode_special_tokens = data.draw(st.booleans())
    texts = data.draw(st.lists(texts_for(file), min_size=3, max_size=3))
    check_every_path(tokenizer, [*texts, " ".join([*texts, *list(tokenizer.get_vocab())[-20:]])])
    cold = pickle.loads(pickle.dumps(tokenizer))
    assert outcome(answers, tokenizer, *texts[:2]) == outcome(answers, cold, *texts[:2])
    assert cold.to_str() == tokenizer.to_str()


# Random draws seldom bring two particular steps together, so every pair of these is tried.
TEXTS = [" ab,a  b1\x1cé?? ba ", "ab,ab 中b", "abab?ab a" * 9]
TOKENS = ["?", "a", "b", "ab", "_", "_a", "Ġ", "Ġa", ",", "1", "##b", "Ã", "©", " "]
VOCAB = {token: id_ for id_, token in enumerate(TOKENS)}
MODELS = [
    models.BPE(VOCAB, [("a", "b"), ("_", "a"), ("Ġ", "a")], unk_token="?"),
    models.Unigram([(token, -1.0) for token in TOKENS], 0),
    models.WordPiece(VOCAB, unk_token="?"),
]
NORMALIZERS = [
    normalizers.Strip(left=True, right=False),
    normalizers.Strip(left=False, right=True),
    normalizers.Replace(" ", ""),
    normalizers.Prepend("_"),
    normalizers.BertNormalizer(),
]
PRE_TOKENIZERS = [
    pre_tokenizers.Sequence([]),
    pre_tokenizers.WhitespaceSplit(),
    pre_tokenizers.Whitespace(),
    pre_tokenizers.CharDelimiterSplit(","),
    pre_tokenizers.Punctuation("merged_with_next"),
    pre_tokenizers.Split("a", "removed", invert=True),
    pre_tokenizers.FixedLength(3),
    pre_tokenizers.ByteLevel(),
    pre_tokenizers.Metaspace("_"),
    pre_tokenizers.Metaspace("_", "first", split=False),
]


@pytest.mark.parametrize("first", NORMALIZERS + PRE_TOKENIZERS, ids=repr)
def test_each_step_after_another(first):
    for second, model in product(PRE_TOKENIZERS, MODELS):
        tokenizer = Tokenizer(model)
        if first in NORMALIZERS:
            tokenizer.normalizer, tokenizer.pre_tokenizer = first, second
        else:
            tokenizer.pre_tokenizer = pre_tokenizers.Sequence([first, second])
        check_every_path(tokenizer, TEXTS)


@pytest.mark.parametrize("name", ["bert-wordpiece", "byte-level-bpe", "llama-bpe", "t5-unigram"])
def test_a_trained_tokenizer(name, fixtures):
    text = "The old houses stood by the séa,  new and 中文 😀. [SEP]</s> " * 2
    check_every_path(Tokenizer.from_file(fixtures / f"{name}.json"), [text])


def segmentations(word, pieces):
    if not word:
        yield []
    for piece in pieces:
        if word.startswith(piece):
            yield from ([piece, *rest] for rest in segmentations(word[len(piece) :], pieces))


@seeded(100)
@given(
    st.dictionaries(st.text("ab", min_size=1, max_size=4), st.integers(-9, 0)),
    st.text("ab", max_size=8),
)
def test_unigram_finds_the_best_of_all_segmentations(scores, word):
    scores = {"a": -5, "b": -5} | scores
    found = [token.value for token in models.Unigram(list(scores.items())).tokenize(word)]
    totals = {tuple(path): sum(map(scores.get, path)) for path in segmentations(word, scores)}
    assert totals[tuple(found)] == max(totals.values())


@seeded(100)
@given(st.lists(st.text([*BYTE_CHARACTERS[160:200], "a", "中", " "], max_size=3)))
def test_byte_level_decodes_all_tokens_at_once_as_one_by_one(tokens):
    data = b"".join(spelled_bytes(token) or token.encode() for token in tokens)
    assert decoders.ByteLevel().decode(tokens) == data.decode(errors="replace")


@seeded(100)
@given(st.sampled_from(["", "-"]), st.integers(0, 10**6), st.text("0123456789", min_size=1))
def test_a_plain_decimal_is_read_as_one_with_an_exponent(sign, whole, fraction):
    literal = f"{sign}{whole}.{fraction}"
    assert repr(numbers.read_float(literal)) == repr(numbers.read_float(literal + "e0"))


@seeded(50)
@given(
    st.recursive(
        st.none() | st.integers() | st.text("a\n", max_size=70),
        lambda values: st.lists(values) | st.dictionaries(st.text("a", max_size=70), values),
        max_leaves=20,
    )
)
def test_a_quoted_value_is_the_start_of_its_json(value):
    text = json_text.dump(value)
    assert kinds.quote(value) == (text if len(text) <= 60 else text[:57] + "...")
