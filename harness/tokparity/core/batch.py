"""The shapes in which every source of inputs hands its work to the engine."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeAlias

from tokparity.core.protocol import Outcome, Request
from tokparity.core.recent import of_file
from tokparity.core.xfail import ExpectedFailure

Source: TypeAlias = Literal["cases", "corpus", "generated", "drawn", "sweep"]
Format: TypeAlias = Literal["1.0", "2.0"]

DEFAULT_REFERENCES: dict[Format, str] = {"1.0": "tokenizers", "2.0": "tokenizers==1.0.1"}
MADE_UP = ("generated", "probes", "inline", "pinned", "baseline")
"""The names of subjects that are no file of anyone's."""


@dataclass(frozen=True)
class Subject:
    """A tokenizer file, exactly as both sides get it."""

    # Its row in the report. All generated files share one name, and so do all inline ones.
    name: str
    text: str = field(repr=False)
    format: Format = "1.0"  # chooses the reference, when the user names none
    source: str = ""  # an absolute path or a `hub:` name, by which its folder can be found
    # The file that the target loads in its place. Requests are drawn for the tokens of both.
    against: str = field(default="", repr=False)

    @property
    def sha256(self) -> str:
        return sha256_of(self.text)


@of_file
def sha256_of(tokenizer: str) -> str:
    return hashlib.sha256(tokenizer.encode()).hexdigest()


Files: TypeAlias = Sequence[tuple[str, Callable[[], Subject]]]
"""Files by their hashes, each read when it is needed."""


@dataclass(frozen=True)
class Recording:
    """What a reference once answered to a case."""

    case: str  # the case's lasting id
    reference: str  # `tokenizers 0.23.3`
    outcome: Outcome
    rule: str = ""  # that of the specification which the case shows
    shows: str = ""  # the field in which it does, if not the first


@dataclass(frozen=True)
class Batch:
    """One tokenizer and what to ask about it. Loading it is always compared, too."""

    subject: Subject
    requests: Sequence[Request]
    # By index of the request. That of the load itself is under -1.
    recordings: Mapping[int, Recording] = field(default_factory=dict)
    # The corpus or case file that the user named, if any. Each of its requests must be put.
    origin: str = ""
    xfail: ExpectedFailure | None = None  # of its last request, or of the load if it has none

    def only(self, indices: Sequence[int]) -> "Batch":
        """With just these of its requests."""
        kept = {new: self.recordings.get(old) for new, old in enumerate(indices)}
        recordings = {index: recording for index, recording in kept.items() if recording}
        return replace(self, requests=[self.requests[i] for i in indices], recordings=recordings)


@dataclass(frozen=True)
class Ready:
    """A unit whose batches are made already."""

    work: tuple[Batch, ...]
    source: Source

    def batches(self) -> Iterator[Batch]:
        return iter(self.work)


class Unit(Protocol):
    """About a second of work. It pickles, and gives the same batches wherever it is unpickled."""

    @property
    def source(self) -> Source: ...

    def batches(self) -> Iterator[Batch]: ...
