"""The implementations that tokparity ships an adapter for."""

import importlib.metadata
import re
from dataclasses import dataclass, replace
from pathlib import Path

from tokparity.core.batch import DEFAULT_REFERENCES
from tokparity.core.protocol import CAPABILITIES, ENCODING_FIELDS, REFERENCE_VERSION

VERSION = re.compile(r"[0-9][0-9A-Za-z.+-]*")  # one release, and safe as a word of a command


@dataclass(frozen=True)
class Implementation:
    """One that a shipped adapter reaches."""

    package: str  # on PyPI, or on npm if the adapter is JavaScript
    adapter: str  # its file in `adapters/`
    supports: str  # fields and capabilities, known without installing it; a test holds it true
    pinned: str | None = None  # None: it comes with tokparity
    extras: tuple[str, ...] = ()  # what it needs and does not declare
    oldest: str = ""  # the first release that the adapter is meant for, if that is known
    whole_models: bool = False  # it loads a model's folder or a GGUF, and never a file's text
    build: tuple[str, ...] = ()  # if it has no wheels: the settings with which it is compiled

    @property
    def needs_node(self) -> bool:
        return self.adapter.endswith(".mjs")


EVERYTHING = " ".join((*ENCODING_FIELDS, *sorted(CAPABILITIES - {"load", "encode"})))

_TRANSFORMERS = "5.27.1"
_LLAMA_CPP_BUILD = Path(__file__).with_name("llama_cpp_build.cmake")

_READERS = {
    "puretok": Implementation("puretok", "puretok.py", EVERYTHING),
    "tokenizers": Implementation(
        "tokenizers",
        "tokenizers.py",
        EVERYTHING,
        pinned=REFERENCE_VERSION,
        extras=("numpy",),
        oldest="0.20.0",
    ),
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
RUNTIMES = {
    "transformers": Implementation(
        "transformers",
        "transformers.py",
        "ids tokens offsets type_ids attention_mask special_tokens_mask word_ids sequence_ids "
        "encode_batch decode token_to_id id_to_token vocab_size vocab pair is_pretokenized "
        "add_special_tokens encode_special_tokens skip_special_tokens with_added_tokens truncation",
        pinned=_TRANSFORMERS,
        extras=("sentencepiece", "protobuf"),
        whole_models=True,
    ),
    "llama.cpp": Implementation(
        "llama-cpp-python",
        "llama_cpp.py",
        "ids decode add_special_tokens encode_special_tokens skip_special_tokens",
        pinned="0.3.38",
        whole_models=True,
        build=(
            "cmake.define.LLAVA_BUILD=OFF",
            f"cmake.define.CMAKE_PROJECT_llama.cpp_INCLUDE={_LLAMA_CPP_BUILD.as_posix()}",
        ),
    ),
    "openvino": Implementation(
        "openvino-tokenizers",
        "openvino.py",
        "ids decode add_special_tokens skip_special_tokens",
        pinned="2026.4.1.0",
        extras=(f"transformers=={_TRANSFORMERS}",),
        whole_models=True,
    ),
    "onnxruntime-extensions": Implementation(
        "onnxruntime-extensions",
        "onnxruntime_extensions.py",
        "ids decode add_special_tokens skip_special_tokens",
        pinned="0.15.2",
        extras=("numpy",),
        whole_models=True,
    ),
}
"""Those that load only whole models."""
IMPLEMENTATIONS = _READERS | RUNTIMES
# The rewrite has little in common with its namesake, so it is listed by itself.
_REWRITE = replace(
    IMPLEMENTATIONS["tokenizers"],
    supports="ids tokens type_ids attention_mask encode_batch decode decode_stream token_to_id "
    "id_to_token vocab_size vocab save pair add_special_tokens encode_special_tokens "
    "skip_special_tokens with_added_tokens truncation padding reloaded prompt meanwhile",
    pinned=DEFAULT_REFERENCES["2.0"].partition("==")[2],
)
LISTED = {**_READERS, DEFAULT_REFERENCES["2.0"]: _REWRITE}
"""Those that can be given any file."""


def version_beside(package: str) -> str | None:
    """Of the package that is installed in tokparity's own environment."""
    try:
        return importlib.metadata.version(package)
    except importlib.metadata.PackageNotFoundError:
        return None
