"""A target: the name that a user gave an implementation, and how to start its worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Target:
    spec: str  # as the user wrote it: `tokenizers==1.0.1`, `py:my.module:Tokenizer`
    command: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=dict)  # added to the inherited one
