"""The implementations that tokparity ships an adapter for."""

import re
from dataclasses import dataclass, replace

from tokparity.core.protocol import CAPABILITIES, ENCODING_FIELDS

VERSION = re.compile(r"[0-9][0-9A-Za-z.+-]*")  # one release, and safe as a word of a command


@dataclass(frozen=True)
class Implementation:
    """One that a shipped adapter reaches."""

    package: str  # on PyPI, or on npm if the adapter is JavaScript
    adapter: str  # its file in `adapters/`
    supports: str  # fields and capabilities, known without installing it; a test holds it true
    pinned: str | None = None  # None: the one installed beside tokparity
    extras: tuple[str, ...] = ()  # what it needs and does not declare

    @property
    def needs_node(self) -> bool:
        return self.adapter.endswith(".mjs")


EVERYTHING = " ".join((*ENCODING_FIELDS, *sorted(CAPABILITIES - {"load", "encode"})))

IMPLEMENTATIONS = {
    "puretok": Implementation("puretok", "puretok.py", EVERYTHING),
    "tokenizers": Implementation("tokenizers", "tokenizers.py", EVERYTHING, extras=("numpy",)),
    "tokie": Implementation(
        "tokie",
        "tokie.py",
        "ids tokens offsets type_ids attention_mask special_tokens_mask decode token_to_id "
        "id_to_token vocab_size pair add_special_tokens skip_special_tokens with_added_tokens "
        "truncation padding",
        pinned="0.1.4",
    ),
    "fastokens": Implementation(
        "fastokens",
        "fastokens.py",
        "ids type_ids attention_mask special_tokens_mask encode_batch decode decode_stream "
        "token_to_id id_to_token vocab_size add_special_tokens encode_special_tokens "
        "skip_special_tokens truncation padding",
        pinned="0.3.5",
    ),
    "gigatoken": Implementation(
        "gigatoken",
        "gigatoken.py",
        "ids decode id_to_token add_special_tokens skip_special_tokens",
        pinned="0.10.0",
    ),
    "kitoken": Implementation(
        "kitoken",
        "kitoken.py",
        "ids decode add_special_tokens encode_special_tokens skip_special_tokens",
        pinned="0.11.1",
    ),
    "iree": Implementation(
        "iree-tokenizer",
        "iree.py",
        "ids offsets type_ids decode token_to_id id_to_token vocab_size add_special_tokens "
        "skip_special_tokens",
        pinned="0.3.0",
    ),
    "tokenizers.js": Implementation(
        "@huggingface/tokenizers",
        "tokenizers_js.mjs",
        "ids tokens type_ids attention_mask decode token_to_id id_to_token vocab normalize pair "
        "add_special_tokens skip_special_tokens with_added_tokens",
        pinned="0.2.0",
    ),
}
# The rewrite has little in common with its namesake, so it is listed by itself.
_REWRITE = replace(
    IMPLEMENTATIONS["tokenizers"],
    supports="ids tokens type_ids attention_mask encode_batch decode decode_stream token_to_id "
    "id_to_token vocab_size vocab save pair add_special_tokens encode_special_tokens "
    "skip_special_tokens with_added_tokens truncation padding reloaded",
    pinned="1.0.0",
)
LISTED = {**IMPLEMENTATIONS, "tokenizers==1.0.0": _REWRITE}
