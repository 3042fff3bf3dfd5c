"""What a tokenizer.json asks for, so that an adapter can tell when a question is not the same."""

import json
import re
from functools import cached_property
from typing import Any

BYTE_TOKEN = re.compile(r"<0x[0-9A-Fa-f]{2}>")
_STAGES = ("normalizer", "pre_tokenizer", "post_processor", "decoder")


class FileFacts:
    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def content(self) -> dict[str, Any]:
        content: dict[str, Any] = json.loads(self._source)
        content.pop("model", None)  # large, and seldom asked about
        return content

    @cached_property
    def _components(self) -> dict[str, list[dict[str, Any]]]:
        return {stage: _leaves(self.content.get(stage)) for stage in _STAGES}

    def has(self, kind: str, *stages: str) -> bool:
        """Whether one of these stages, or any stage, has a component of this type."""
        return any(c.get("type") == kind for s in stages or _STAGES for c in self._components[s])

    @cached_property
    def _vocab(self) -> dict[str, int]:
        vocab = json.loads(self._source)["model"]["vocab"]
        if isinstance(vocab, list):
            return {piece: id_ for id_, (piece, _) in enumerate(vocab)}
        return dict(vocab)

    @cached_property
    def byte_ids(self) -> frozenset[int]:
        """Those of tokens such as `<0x41>`."""
        return frozenset(id_ for token, id_ in self._vocab.items() if BYTE_TOKEN.fullmatch(token))

    @cached_property
    def special_ids(self) -> frozenset[int]:
        """Every id that may be a special token's: the reference does not obey the written one."""
        added, vocab = self.content.get("added_tokens", ()), self._vocab
        ids: dict[str, Any] = {token["content"]: vocab.get(token["content"]) for token in added}
        new = [text for text, id_ in ids.items() if id_ is None and text]
        ids |= {text: len(vocab) + index for index, text in enumerate(new)}
        special = [token for token in added if token["special"]]
        return frozenset(id_ for token in special for id_ in (token["id"], ids[token["content"]]))

    @cached_property
    def adds_tokens(self) -> bool:
        """Whether `add_special_tokens` can make a difference."""
        return any(c.get("type") != "ByteLevel" for c in self._components["post_processor"])

    @cached_property
    def truncation(self) -> dict[str, Any] | None:
        """The file's truncation, as `enable_truncation` takes it."""
        block = self.content.get("truncation")
        return block and {name: _snake_case(value) for name, value in block.items()}

    @cached_property
    def padding(self) -> dict[str, Any] | None:
        """The file's padding, as `enable_padding` takes it."""
        if not (block := self.content.get("padding")):
            return None
        arguments = {**block, "direction": block["direction"].lower()}
        strategy = arguments.pop("strategy")
        length = strategy.get("Fixed") if isinstance(strategy, dict) else None
        return {**arguments, "length": length}

    def require_natural_length(self, length: int) -> None:
        """For implementations that leave truncation and padding to their caller."""
        truncation, padding = self.truncation, self.padding
        if truncation and length > truncation["max_length"]:
            raise NotImplementedError("it leaves the file's truncation to its caller")
        if padding and (padding.get("pad_to_multiple_of") or length < (padding["length"] or 0)):
            raise NotImplementedError("it leaves the file's padding to its caller")

    def keeps_positions(self, text: str) -> bool:
        """Whether the model surely sees each byte of this text where the caller put it."""
        is_plain = text.isascii() and text.isprintable()
        normalizers = {c.get("type") for c in self._components["normalizer"]}
        return (
            normalizers <= ({"BertNormalizer", "Lowercase", "NFC", "NFKC"} if is_plain else set())
            and not self.has("Metaspace", "pre_tokenizer")
            and not any(c.get("add_prefix_space") for c in self._components["pre_tokenizer"])
        )

    def text_of(self, decoded: bytes) -> str:
        """Decoded bytes as the reference gives them: U+FFFD for each invalid sequence."""
        try:
            return decoded.decode()
        except UnicodeDecodeError:
            if self.has("ByteFallback"):  # has its own rule, which needs the tokens
                raise NotImplementedError("it decodes to bytes, and these are not text") from None
            return decoded.decode(errors="replace")


def _leaves(component: Any) -> list[dict[str, Any]]:
    if not isinstance(component, dict):
        return []
    for key in ("normalizers", "pretokenizers", "processors", "decoders"):
        if key in component:
            return [leaf for member in component[key] for leaf in _leaves(member)]
    return [component]


def _snake_case(value: Any) -> Any:
    return re.sub(r"\B(?=[A-Z])", "_", value).lower() if isinstance(value, str) else value
