"""A witness: one small tokenizer and request that show a fault. The search never sees them.

Unless a witness names a model, it gets one with a token for each byte, so any change of text
shows in the ids.
"""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from tokparity.core.protocol import ARGUMENTS, Request

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Witness:
    file: Json
    requests: tuple[Request, ...]  # the last one differs; with none, loading does

    @property
    def tokenizer(self) -> str:
        return json.dumps({"version": "1.0", "model": BYTES} | self.file)


def asking(*requests: Request, **file: Any) -> Witness:
    return Witness(file, requests)


def encoding(text: str | tuple[str, ...], **given: Any) -> Witness:
    """The keywords are arguments of the request, and sections of the file."""
    arguments = {name: given.pop(name) for name in ARGUMENTS if name in given}
    return asking(Request("encode", text=text, **arguments), **given)


def decoding(*tokens: str, **file: Any) -> Witness:
    ids = tuple(range(1, len(tokens) + 1))
    vocabulary = {"?": 0} | dict(zip(tokens, ids, strict=True))
    request = Request("decode", ids=tuple(vocabulary[token] for token in tokens))
    return asking(request, model=words() | {"vocab": vocabulary}, **file)


def part(type: str, **options: Any) -> Json:
    return {"type": type, **options}


def added(content: str, *flags: str) -> Json:
    names = ("single_word", "lstrip", "rstrip", "normalized", "special")
    return {"id": 0, "content": content} | {name: name in flags for name in names}


def _numbered(*tokens: str) -> dict[str, int]:
    return {token: id for id, token in enumerate(tokens)}


def words(*tokens: str) -> Json:
    return part("WordLevel", vocab=_numbered("?", *tokens), unk_token="?")


def bpe(tokens: str, *merges: str | list[str], **options: Any) -> Json:
    return part("BPE", vocab=_numbered(*tokens.split()), merges=list(merges), **options)


def wordpiece(tokens: str, limit: int = 100) -> Json:
    options = {"continuing_subword_prefix": "##", "max_input_chars_per_word": limit}
    return words(*tokens.split()) | {"type": "WordPiece"} | options


def unigram(scores: dict[str, float], **options: Any) -> Json:
    return part("Unigram", vocab=[("?", 0.0), *scores.items()], unk_id=0, **options)


def byte_level(**options: bool) -> Json:
    return part("ByteLevel", add_prefix_space=False, trim_offsets=False, use_regex=True) | options


def split(pattern: str, behavior: str = "Isolated", *, invert: bool = False) -> Json:
    return part("Split", pattern={"Regex": pattern}, behavior=behavior, invert=invert)


def metaspace(scheme: str, *, split: bool = True) -> Json:
    return part("Metaspace", replacement="▁", prepend_scheme=scheme, split=split)


def template(single: str, pair: str = "A B:1", *, ids: tuple[int, ...] = (1,)) -> Json:
    """Of `A`, `B` and the special token `S`, each with an optional type id: `S A:1`."""

    def piece(spelling: str) -> Json:
        name, _, type_id = spelling.partition(":")
        kind = "SpecialToken" if name == "S" else "Sequence"
        return {kind: {"id": name, "type_id": int(type_id or 0)}}

    return part(
        "TemplateProcessing",
        single=[piece(spelling) for spelling in single.split()],
        pair=[piece(spelling) for spelling in pair.split()],
        special_tokens={"S": {"id": "S", "ids": ids, "tokens": ["S"] * len(ids)}},
    )


BYTES = bpe(" ".join(f"<0x{byte:02X}>" for byte in range(256)), byte_fallback=True)
BERT_PROCESSING = part("BertProcessing", cls=("C", 1), sep=("S", 2))
