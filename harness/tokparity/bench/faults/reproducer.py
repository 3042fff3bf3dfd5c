"""A reproducer: one small tokenizer and request that show a fault. The search never sees them.

Unless a reproducer names a model, it gets one with a token for each byte, so any change of text
shows in the ids.
"""

import json
from dataclasses import dataclass
from typing import Any

from tokparity.core.protocol import ARGUMENTS, Request
from tokparity.format import building
from tokparity.format.options import Json


@dataclass(frozen=True)
class Reproducer:
    file: Json
    requests: tuple[Request, ...]  # the last one differs; with none, loading does

    @property
    def tokenizer(self) -> str:
        return json.dumps({"version": "1.0", "model": BYTES} | self.file)


def asking(*requests: Request, **file: Any) -> Reproducer:
    return Reproducer(file, requests)


def encoding(text: str | tuple[str, ...], **given: Any) -> Reproducer:
    """The keywords are arguments of the request, and sections of the file."""
    arguments = {name: given.pop(name) for name in ARGUMENTS if name in given}
    return asking(Request("encode", text=text, **arguments), **given)


def decoding(*tokens: str, **file: Any) -> Reproducer:
    model = words(*tokens)
    request = Request("decode", ids=tuple(model["vocab"][token] for token in tokens))
    return asking(request, model=model, **file)


def part(type: str, **options: Any) -> Json:
    return {"type": type, **options}


def words(*tokens: str) -> Json:
    return building.word_level("?", *tokens)


def bpe(tokens: str, *merges: str | list[str], **options: Any) -> Json:
    return part("BPE", vocab=building.numbered(*tokens.split()), merges=list(merges), **options)


def wordpiece(tokens: str, limit: int = 100) -> Json:
    options = {"continuing_subword_prefix": "##", "max_input_chars_per_word": limit}
    return words(*tokens.split()) | part("WordPiece", **options)


def unigram(scores: dict[str, float], **options: Any) -> Json:
    return part("Unigram", vocab=[("?", 0.0), *scores.items()], unk_id=0, **options)


def template(single: str, pair: str = "A B:1", *, ids: tuple[int, ...] = (1,)) -> Json:
    """Of `A`, `B` and the special token `S`, each with an optional type id: `S A:1`."""
    special = {"id": "S", "ids": ids, "tokens": ["S"] * len(ids)}
    return building.template(single, pair, {"S": special})


BYTES = bpe(" ".join(f"<0x{byte:02X}>" for byte in range(256)), byte_fallback=True)
BERT_PROCESSING = part("BertProcessing", cls=("C", 1), sep=("S", 2))
