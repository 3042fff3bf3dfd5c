"""Steps 1 to 5 of the pipeline: from one text to its tokens, with their offsets and words.

A normalizer is a list of rewrites, and a pre-tokenizer a list of cuts and edits. Each component's
`compile` says which. Text is `Aligned`: each character has a span of the input.
"""

import json
import sys
from collections.abc import Iterator
from typing import NamedTuple

from puretok.added.token import AddedToken
from puretok.aligned import Aligned, Span
from puretok.alphabets import SPACES
from puretok.definition.models import tokenize
from puretok.steps import Cut, Edit
from puretok.text.unicode import UNICODE_0_23
from puretok.tokenizer import Tokenizer

_ANY_LENGTH = sys.maxsize


class EncodedToken(NamedTuple):
    id: int
    text: str
    offsets: Span
    word: int


def encode(tokenizer: Tokenizer, text: str) -> list[EncodedToken]:
    """What `tokenizer.encode(text)` truncates, post-processes and pads."""
    model = json.loads(tokenizer.to_str())["model"]
    tokens = []
    for number, (word, added_id) in enumerate(words(tokenizer, text)):
        if added_id is not None:
            span = word.starts[0], word.ends[-1]
            tokens.append(EncodedToken(added_id, word.text, span, number))
            continue
        for id_, token, start, end in tokenize(model, word.text):
            tokens.append(EncodedToken(id_, token, offsets(text, word, start, end), number))
    return tokens


def words(tokenizer: Tokenizer, text: str) -> Iterator[tuple[Aligned, int | None]]:
    """Each word, with its id if it is an added token."""
    raw, normalized = {}, {}
    for id_, token in sorted(tokenizer.get_added_tokens_decoder().items(), reverse=True):
        if token.normalized:
            normalized[normalize(tokenizer, Aligned.of(token.content)).text] = id_, token
        else:
            raw[token.content] = id_, token
    for start, end, raw_id in cut_out(tokenizer, raw, text):
        stretch = Aligned.of(text[start:end], start)
        if raw_id is not None:
            yield stretch, raw_id
            continue
        stretch = normalize(tokenizer, stretch)
        for first, last, added_id in cut_out(tokenizer, normalized, stretch.text):
            piece = stretch.slice(first, last)
            for word in pre_tokenize(tokenizer, piece) if added_id is None else [piece]:
                yield word, added_id


def cut_out(
    tokenizer: Tokenizer, added: dict[str, tuple[int, AddedToken]], text: str
) -> list[tuple[int, int, int | None]]:
    """The start, end and id of each added token, and of the text between them, which has no id."""
    parts: list[tuple[int, int, int | None]] = []
    special = tokenizer._document.added_tokens.special  # Quirk: all that were ever added as such.
    done = position = 0
    while position < len(text):
        matches = [string for string in added if text.startswith(string, position)]
        if not matches:
            position += 1
            continue
        id_, token = added[longest := max(matches, key=len)]
        start, end = position, position + len(longest)
        position = max(end, start + 1)  # Quirk: whether the match is then rejected or widened.
        neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
        if tokenizer.encode_special_tokens and token.content in special:
            continue
        if token.single_word and any(each in UNICODE_0_23.single_word for each in neighbours):
            continue
        if token.lstrip:
            start = max(len(text[:start].rstrip(SPACES)), done)
        if token.rstrip:
            end = len(text) - len(text[end:].lstrip(SPACES))
        parts += [(done, start, None), (start, end, id_)]
        done = end
    return [
        (start, end, id_) for start, end, id_ in [*parts, (done, len(text), None)] if start < end
    ]


def normalize(tokenizer: Tokenizer, stretch: Aligned) -> Aligned:
    for rewrite in tokenizer.normalizer.compiled() if tokenizer.normalizer else []:
        stretch = rewrite.aligned(stretch, _ANY_LENGTH)
    return stretch


def pre_tokenize(tokenizer: Tokenizer, piece: Aligned) -> list[Aligned]:
    """Each step works on each piece that the step before it made."""
    pieces = [piece]
    for step in tokenizer.pre_tokenizer.compiled() if tokenizer.pre_tokenizer else []:
        before, pieces = pieces, []
        for piece in before:
            match step:
                case Cut():
                    pieces += [piece.slice(start, end) for start, end in step.spans(piece.text)]
                case Edit(first_only=True) if piece.starts[0] > 0:
                    pieces.append(piece)
                case Edit(rewrite):
                    pieces.append(rewrite.aligned(piece, _ANY_LENGTH))
                case _:
                    raise NotImplementedError("custom code is no part of the format")
    return pieces


def offsets(text: str, word: Aligned, start: int, end: int) -> Span:
    """From a range of the word's bytes to one of the text's characters."""
    owners = characters_of_bytes(word.text)
    if end <= len(owners):
        return word.starts[owners[start]], word.ends[owners[end - 1]]
    # Quirk: a range that passes the word's end is taken for bytes of the whole text.
    owners = [*characters_of_bytes(text), len(text)]
    if start >= len(owners) - 1:
        return start, end
    return owners[start], owners[end] if end < len(owners) else owners[start] + 2


def characters_of_bytes(text: str) -> list[int]:
    """`characters_of_bytes("aéb") == [0, 1, 1, 2]`"""
    return [index for index, character in enumerate(text) for _ in character.encode()]
