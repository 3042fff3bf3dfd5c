"""The four models: from one word to its tokens. A model is its object in the file."""

import random
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from puretok.errors import EncodeError

Model = dict[str, Any]
Token = tuple[int, str, int, int]
"""An id, its text, and where it starts and ends in the word's bytes."""


def tokenize(model: Model, word: str) -> list[Token]:
    loops = {"BPE": bpe, "Unigram": unigram, "WordLevel": word_level, "WordPiece": word_piece}
    return list(loops[model["type"]](model, word))


def word_level(model: Model, word: str) -> list[Token]:
    token = word if word in model["vocab"] else unknown_token(model)
    return [(model["vocab"][token], token, 0, size(word))]


def word_piece(model: Model, word: str) -> list[Token]:
    """The longest token that fits, again and again. If none does, the whole word is unknown."""
    vocab, tokens, start = model["vocab"], [], 0
    while start < len(word):
        prefix = model["continuing_subword_prefix"] if start else ""
        ends = [end for end in range(start + 1, len(word) + 1) if prefix + word[start:end] in vocab]
        if not ends or len(word) > model["max_input_chars_per_word"]:
            return [(vocab[unknown_token(model)], model["unk_token"], 0, size(word))]
        token = prefix + word[start : ends[-1]]
        tokens.append((vocab[token], token, size(word[:start]), size(word[: ends[-1]])))
        start = ends[-1]
    return tokens


def bpe(model: Model, word: str) -> Iterator[Token]:
    """The merge of lowest rank among neighbours, and of equals the leftmost, until none is left."""
    vocab, dropout = model["vocab"], model["dropout"] or 0
    if model["ignore_merges"] and not dropout and word in vocab:
        yield vocab[word], word, 0, size(word)
        return
    ranks, results = {}, {}
    for rank, (left, right) in enumerate(model["merges"]):
        # Quirk: the right token loses as many bytes as the prefix has, whatever they are.
        rest = right.encode()[size(model["continuing_subword_prefix"] or "") :].decode()
        ranks[vocab[left], vocab[right]], results[rank] = rank, vocab[left + rest]
    ids, sizes = bpe_symbols(model, word)
    while True:
        candidates = [(ranks[pair], at) for at, pair in enumerate(pairwise(ids)) if pair in ranks]
        candidates = [each for each in candidates if not (dropout and random.random() < dropout)]
        if not candidates:
            break
        rank, at = min(candidates)
        ids[at : at + 2], sizes[at : at + 2] = [results[rank]], [sizes[at] + sizes[at + 1]]
    texts = {id_: token for token, id_ in vocab.items()}
    for at, id_ in enumerate(ids):
        yield id_, texts[id_], sum(sizes[:at]), sum(sizes[: at + 1])


def bpe_symbols(model: Model, word: str) -> tuple[list[int], list[int]]:
    """The ids that merging starts from, and how many bytes each stands for."""
    vocab = model["vocab"]
    symbols: list[tuple[int, int]] = []
    held: list[tuple[int, int]] = []  # Quirk: an unknown waits here, and fallback bytes pass it.
    for at, character in enumerate(word):
        prefix = model["continuing_subword_prefix"] if at > 0 else None
        suffix = model["end_of_word_suffix"] if at == len(word) - 1 else None
        spelling = (prefix or "") + character + (suffix or "")
        if spelling in vocab:
            symbols, held = [*symbols, *held, (vocab[spelling], size(character))], []
        elif model["byte_fallback"] and all(each in vocab for each in byte_tokens(spelling)):
            symbols += [(vocab[each], 1) for each in byte_tokens(spelling)]
        elif model["unk_token"] is None:
            continue  # Quirk: its neighbours can merge, and later ranges slip back.
        elif held and model["fuse_unk"]:
            held = [(held[0][0], held[0][1] + size(character))]
        else:
            symbols, held = symbols + held, [(vocab[unknown_token(model)], size(character))]
    return [id_ for id_, _ in symbols + held], [count for _, count in symbols + held]


def unigram(model: Model, word: str) -> Iterator[Token]:
    """The best path of pieces, in which each run of unknowns is fused."""
    ids, unk_id = {piece: id_ for id_, (piece, _) in enumerate(model["vocab"])}, model["unk_id"]
    start = 0
    # Quirk: the unknown piece's own text counts as unknown.
    for is_unknown, run in groupby(best_path(model, word), lambda p: ids.get(p, unk_id) == unk_id):
        for piece in ["".join(run)] if is_unknown else run:
            end = start + size(piece)
            if piece in ids:
                yield ids[piece], piece, start, end
            elif model["byte_fallback"] and all(each in ids for each in byte_tokens(piece)):
                # Quirk: each byte has the range of the whole run.
                yield from [(ids[each], each, start, end) for each in byte_tokens(piece)]
            else:
                yield unk_id, piece, start, end
            start = end


def best_path(model: Model, word: str) -> list[str]:
    """The best way to each place in turn. Of equals, the one whose last piece is longest."""
    scores = dict(model["vocab"])
    unknown_score = min((score for _, score in model["vocab"]), default=0) - 10
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for end in range(1, len(word) + 1):
        for start in range(end):
            piece, (so_far, path) = word[start:end], best[start]
            if piece not in scores and len(piece) > 1:
                continue
            score = so_far + scores.get(piece, unknown_score)
            if end not in best or score > best[end][0]:
                if piece not in scores and model["unk_id"] is None:
                    raise EncodeError("no unk_id")  # Quirk: even if the path ends up elsewhere.
                best[end] = score, [*path, piece]
    return best[len(word)][1]


def unknown_token(model: Model) -> str:
    if model["unk_token"] not in model["vocab"]:
        raise EncodeError("the unk_token is not in the vocabulary")
    return str(model["unk_token"])


def byte_tokens(text: str) -> list[str]:
    """`byte_tokens("é") == ["<0xC3>", "<0xA9>"]`"""
    return [f"<0x{byte:02X}>" for byte in text.encode()]


def size(text: str) -> int:
    return len(text.encode())
