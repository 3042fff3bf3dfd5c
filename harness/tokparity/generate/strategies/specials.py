"""Special tokens. A stage names one by its role, since text and id are known only later."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Specials(NamedTuple):
    unk: str
    bos: str
    eos: str
    pad: str
    mask: str


SENTENCEPIECE = Specials("<unk>", "<s>", "</s>", "<pad>", "<mask>")
BERT = Specials("[UNK]", "[CLS]", "[SEP]", "[PAD]", "[MASK]")
GPT = Specials(*["<|endoftext|>"] * 5)
CHAT = Specials("<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|pad|>", "<|im_sep|>")
CLIP = Specials("<|endoftext|>", "<|startoftext|>", *["<|endoftext|>"] * 3)
ODD = Specials("?", "<｜begin▁of▁text｜>", "«é»", "_", "<a b>")


@dataclass(frozen=True)
class TokenOf:
    role: str


@dataclass(frozen=True)
class IdOf:
    role: str


UNK = TokenOf("unk")


def filled_in(value: Any, specials: Specials, ids: Mapping[str, int]) -> Any:
    """A copy with every `TokenOf` and `IdOf` replaced."""
    kind = type(value)
    if kind is dict:
        return {
            filled_in(key, specials, ids): filled_in(item, specials, ids)
            for key, item in value.items()
        }
    if kind is list:
        return [filled_in(item, specials, ids) for item in value]
    if kind is TokenOf:
        return getattr(specials, value.role)
    if kind is IdOf:
        return ids.get(getattr(specials, value.role), 0)
    return value
