"""Cutting a text at BPE's seams changes no token."""

from random import Random

import pytest

from puretok import models


def random_bpe(rng, letters, merges):
    vocab, pairs = list(letters), []
    for _ in range(merges):
        pairs.append((rng.choice(vocab), rng.choice(vocab)))
        vocab.append("".join(pairs[-1]))
    return models.BPE({token: id_ for id_, token in enumerate(dict.fromkeys(vocab))}, pairs)


@pytest.mark.parametrize("letters", ["ab ▁\n", "abc.,1▁ é😀]^-\\"])
def test_parts_give_the_tokens_of_the_whole(letters):
    rng, cuts = Random(0), 0
    for _ in range(200):
        model = random_bpe(rng, letters, rng.randrange(8)).compiled()
        text = "".join(rng.choices(list(model.vocab), k=30))
        parts = model.seams(text)
        assert "".join(parts) == text
        assert [token for part in parts for token in model.tokens(part)] == model.tokens(text)
        cuts += len(parts) - 1
    assert cuts > 1000


def test_many_small_families_of_characters_stay_whole():
    pairs = [(chr(code), chr(code + 1)) for code in range(0x4E00, 0x4E40, 2)]
    tokens = [token for left, right in pairs for token in (left, right, left + right)]
    model = models.BPE({token: id_ for id_, token in enumerate(tokens)}, pairs).compiled()
    parts = model.seams("".join(tokens[2::3]))
    assert [name for part in parts for _, name, _ in model.tokens(part)] == tokens[2::3]
