"""UnigramTrainer and ParityBpeTrainer, against the reference."""

import json
import pickle
import random

import pytest
import tokenizers

import puretok

WORDS = ["low lower lowest slow slower slowest newer newest wider widest"] * 5


def tokenizer_of(library, model):
    tokenizer = library.Tokenizer(getattr(library.models, model)())
    tokenizer.pre_tokenizer = library.pre_tokenizers.WhitespaceSplit()
    return tokenizer


def unigram(library, corpus, **options):
    tokenizer = tokenizer_of(library, "Unigram")
    trainer = library.trainers.UnigramTrainer(show_progress=False, **options)
    tokenizer.train_from_iterator(corpus, trainer)
    return tokenizer


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"vocab_size": 13, "special_tokens": ["<s>", "</s>"], "unk_token": "?"},
        {"vocab_size": 15, "special_tokens": ["<s>", "?"], "unk_token": "?"},
        {"vocab_size": 11, "shrinking_factor": 0.5},
        {"initial_alphabet": ["zq", "y"], "n_sub_iterations": 1},
        {"max_piece_length": 2},
        {"seed_size": 12},
    ],
    ids=str,
)
def test_unigram_finds_the_same_pieces_in_a_small_corpus(options):
    theirs, ours = (
        json.loads(unigram(x, WORDS, **options).to_str()) for x in (tokenizers, puretok)
    )
    # The reference puts the characters that it found no use for in a random order, 0.0001 apart.
    scores = pytest.approx(dict(theirs["model"].pop("vocab")), abs=0.001)
    assert dict(ours["model"].pop("vocab")) == scores
    assert ours == theirs


def test_unigram_compresses_as_well_whatever_the_order_of_the_corpus():
    draw = random.Random(0)
    syllables = [first + second for first in "bdgkmnst" for second in ("a", "e", "io", "un")]
    words = ["".join(draw.choices(syllables, k=draw.randint(1, 4))) for _ in range(600)]
    text = draw.choices(words, [1 / rank for rank in range(1, 601)], k=6000)
    seen, held_out = text[:4000], " ".join(text[4000:])
    theirs, ours = (unigram(library, seen, vocab_size=80) for library in (tokenizers, puretok))
    assert ours.get_vocab_size() == 80
    assert len(ours.encode(held_out)) == pytest.approx(len(theirs.encode(held_out)), rel=0.01)
    assert unigram(puretok, seen[::-1], vocab_size=80).to_str() == ours.to_str()


def test_unigram_ends_even_if_nothing_shrinks():
    assert unigram(puretok, WORDS, vocab_size=11, shrinking_factor=1.0).get_vocab_size() == 11


def parity(library, corpora, development=None, **options):
    tokenizer = tokenizer_of(library, "WordPiece")
    trainer = pickle.loads(pickle.dumps(library.trainers.ParityBpeTrainer(**options)))
    trainer.show_progress = False
    trainer.train_from_iterator(tokenizer, corpora, development)
    saved = json.loads(tokenizer.to_str())
    if "end_of_word_suffix" in options:  # The reference gives those letters their ids at random.
        saved["model"]["vocab"] = set(saved["model"]["vocab"])
    return saved


def languages(draw, count, words):
    def word(letters):
        return "".join(draw.choices(letters, k=draw.randint(1, 6)))

    return [[word("abcdefg"[2 * at : 2 * at + 3]) for _ in range(words)] for at in range(count)]


def test_parity_makes_the_same_merges():
    for seed in range(100):
        draw = random.Random(seed)
        count = draw.randint(1, 3)
        choices = [
            {"ratio": draw.choices([1, 1.2, 2], k=count)},
            {"development": languages(draw, count, 5)},
            {"global_merges": 3},
            {"min_frequency": 3},
            {"max_token_length": 4},
            {"total_symbols": True, "special_tokens": ["<s>"], "initial_alphabet": ["z"]},
            {"continuing_subword_prefix": "#", "end_of_word_suffix": "$"},
        ]
        options = {key: each[key] for each in draw.sample(choices, 2) for key in each}
        corpora, merges = languages(draw, count, 8), 30
        if seed % 2:  # With a window, the reference may hang once a language has no pairs left.
            options |= {"variant": "window", "window_size": 4, "alpha": draw.choice([0.5, 1, 2])}
            corpora, merges = languages(draw, count, 150), 9
        expected = parity(tokenizers, corpora, num_merges=merges, **options)
        assert parity(puretok, corpora, num_merges=merges, **options) == expected, seed


def test_parity_goes_on_without_a_language_that_has_no_pairs():
    options = {"variant": "window", "window_size": 2, "alpha": 0.5, "ratio": [1, 1]}
    assert parity(puretok, [[], ["abc"]], **options)["model"]["merges"] == [["b", "c"], ["a", "bc"]]


@pytest.mark.parametrize(
    ("corpora", "options", "problem"),
    [
        ([], {}, "is empty"),
        ([["a"]], {"development": []}, "`dev_iterators` has 0 items"),
        ([["a"]], {"ratio": [1, 2]}, "`ratio` has 2 items"),
        ([["a"]], {"ratio": [0]}, "`ratio` must be above 0"),
        ([["a"]], {"variant": "window", "window_size": 0}, "`window_size` must be above 0"),
    ],
)
def test_parity_refuses_what_the_reference_does(corpora, options, problem):
    with pytest.raises((ValueError, RuntimeError)):
        parity(tokenizers, corpora, **options)
    with pytest.raises(puretok.PuretokError, match=problem):
        parity(puretok, corpora, **options)
