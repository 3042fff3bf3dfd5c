"""puretok's trainers against the reference's, each in its worker.

Without affixes or a tie at the alphabet's limit the reference is deterministic, and the saved files
must be the same, key order included. Otherwise the invariants below must hold for both.
`TRAININGS` in the environment sets how many trainings each property tries.
"""

import json
import os
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from puretok import Tokenizer, models, trainers
from tokparity.bundle import FIXTURES
from tokparity.core.protocol import Request
from tokparity.targets.registry import resolve
from tokparity.targets.worker import Worker

MODELS = {
    "BpeTrainer": {"type": "BPE", "vocab": {}, "merges": []},
    "WordLevelTrainer": {"type": "WordLevel", "vocab": {}, "unk_token": "?"},
    "WordPieceTrainer": {
        "type": "WordPiece",
        "vocab": {},
        "unk_token": "?",
        "continuing_subword_prefix": "@",
        "max_input_chars_per_word": 50,
    },
}
SPACES = {"pre_tokenizer": {"type": "WhitespaceSplit"}}
FLAGS = ["single_word", "lstrip", "rstrip", "normalized", "special"]

examined = settings(
    max_examples=int(os.environ.get("TRAININGS", "60")),
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
alphabets = st.sampled_from(["ab ", "aabc  ", "abcAB é中😀,1\n"])
corpora = alphabets.flatmap(lambda letters: st.lists(st.text(letters, max_size=40), max_size=5))
contents = st.text("abA中", min_size=1, max_size=3) | st.just("<s>")
added_tokens = st.fixed_dictionaries({"content": contents} | dict.fromkeys(FLAGS, st.booleans()))
stages = st.fixed_dictionaries(
    {},
    optional={
        "added_tokens": added_tokens.map(lambda token: [{"id": 0, **token}]),
        "normalizer": st.sampled_from(
            [{"type": "Lowercase"}, {"type": "NFD"}, {"type": "Prepend", "prepend": "▁"}]
        ),
        "pre_tokenizer": st.sampled_from(
            [
                {"type": "Whitespace"},
                {"type": "WhitespaceSplit"},
                {"type": "BertPreTokenizer"},
                {"type": "ByteLevel", "add_prefix_space": True, "trim_offsets": True},
                {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "first"},
            ]
        ),
    },
)
COMMON = {
    "vocab_size": st.integers(0, 40),
    "min_frequency": st.integers(0, 3),
    "special_tokens": st.lists(contents | added_tokens | st.just(""), max_size=3),
}
ALPHABET = {"initial_alphabet": st.lists(st.text("axé", max_size=2), max_size=3)}
AFFIXES = {
    "continuing_subword_prefix": st.sampled_from(["##", "▁"]),
    "end_of_word_suffix": st.just("</w>"),
}


@pytest.fixture(scope="module")
def train():
    """Gives the files that puretok and the reference save after one training."""
    with (
        Worker(resolve("puretok", print)) as target,
        Worker(resolve("tokenizers", print)) as reference,
    ):

        def on_both(trainer, corpus, options, stages):
            arguments = {"type": trainer, "show_progress": False, **options}
            for worker in target, reference:
                assert worker.load(json.dumps({**stages, "model": MODELS[trainer]})).kind == "value"
                [outcome] = worker.ask([Request("train", corpus=tuple(corpus), trainer=arguments)])
                assert outcome.kind == "value", outcome.message
                yield json.dumps(outcome.value["saved_1.0"])

        yield on_both


def test_default_bpe_training_saves_the_floppy_sample():
    tokenizer = Tokenizer(models.BPE())
    trainer = trainers.BpeTrainer(special_tokens=["[BOS]", "[EOS]", "[PAD]", "[UNK]"])
    tokenizer.train_from_iterator(["The floppy brain is alive."], trainer)
    assert tokenizer.to_str(pretty=True).encode() == (FIXTURES / "floppy-bpe.txt").read_bytes()


@pytest.mark.parametrize(
    ("trainer", "fixed", "optional"),
    [
        ("BpeTrainer", {}, COMMON | ALPHABET | {"max_token_length": st.integers(0, 6)}),
        ("WordLevelTrainer", {}, COMMON),
        ("WordPieceTrainer", {"continuing_subword_prefix": ""}, COMMON | ALPHABET),
    ],
    ids=["BPE", "WordLevel", "WordPiece"],
)
@examined
@given(corpus=corpora, stages=stages, data=st.data())
def test_a_deterministic_training_saves_the_references_file(
    train, trainer, fixed, optional, corpus, stages, data
):
    options = fixed | data.draw(st.fixed_dictionaries({}, optional=optional))
    ours, theirs = train(trainer, corpus, options, stages)
    assert ours == theirs


@examined
@given(corpora, st.integers(0, 6), st.fixed_dictionaries({}, optional=COMMON))
def test_a_limited_alphabet_differs_only_among_equally_common_letters(
    train, corpus, limit, options
):
    counts = Counter("".join("".join(corpus).split()))
    ranked = [*sorted(counts.values(), reverse=True), *[0] * 7]
    if limit == 0 or limit >= len(counts) or ranked[limit - 1] > ranked[limit]:
        ours, theirs = train("BpeTrainer", corpus, options | {"limit_alphabet": limit}, SPACES)
        assert ours == theirs
    for saved in train("BpeTrainer", corpus, {"limit_alphabet": limit, "vocab_size": 0}, SPACES):
        kept = [counts[letter] for letter in json.loads(saved)["model"]["vocab"]]
        assert sorted(kept, reverse=True) == ranked[: min(limit, len(counts))]


@examined
@given(corpora, st.fixed_dictionaries({}, optional=AFFIXES), st.integers(0, 40), st.integers(0, 3))
def test_with_affixes_each_merge_is_of_a_commonest_pair(train, corpus, affixes, size, least):
    """The reference breaks ties at random here. Replaying its merges leaves only that freedom."""
    assume(affixes)
    options = affixes | {"vocab_size": size, "min_frequency": least}
    prefix, suffix = (affixes.get(name, "") for name in AFFIXES)
    for saved in train("BpeTrainer", corpus, options, SPACES):
        model = json.loads(saved)["model"]
        words = [spelled(word, prefix, suffix) for word in " ".join(corpus).split()]
        tokens = {*"".join(" ".join(corpus).split()), *(part for word in words for part in word)}
        for left, right in model["merges"]:
            pairs = count_pairs(words)
            assert len(tokens) < size
            assert pairs[left, right] == max(pairs.values()) >= least
            tokens.add(token := left + right.removeprefix(prefix))
            words = [merged(word, [left, right], token) for word in words]
        assert len(tokens) >= size or max(count_pairs(words).values(), default=0) < max(least, 1)
        assert model["vocab"].keys() == tokens
        assert sorted(model["vocab"].values()) == list(range(len(tokens)))


@examined
@given(corpora, st.fixed_dictionaries({}, optional=AFFIXES), st.lists(st.just("[UNK]"), max_size=1))
def test_word_piece_has_the_references_letters_and_settings(train, corpus, affixes, specials):
    """Before any merge only the ids are random. After the last, every word is a token."""

    def without_ids(saved):
        file = json.loads(saved)
        return file | {"model": file["model"] | {"vocab": set(file["model"]["vocab"])}}

    options = affixes | {"special_tokens": specials}
    ours, theirs = train("WordPieceTrainer", corpus, options | {"vocab_size": 0}, SPACES)
    assert without_ids(ours) == without_ids(theirs)
    words = {word + affixes.get("end_of_word_suffix", "") for word in " ".join(corpus).split()}
    for saved in train("WordPieceTrainer", corpus, options, SPACES):
        assert words <= without_ids(saved)["model"]["vocab"]


def spelled(word, prefix, suffix):
    parts = [word[0], *(prefix + letter for letter in word[1:])]
    return [*parts[:-1], parts[-1] + suffix]


def count_pairs(words):
    return Counter(pair for word in words for pair in pairwise(word))


def merged(word, pair, token):
    result = []
    for part in word:
        if [*result[-1:], part] == pair:
            result[-1] = token
        else:
            result.append(part)
    return result
