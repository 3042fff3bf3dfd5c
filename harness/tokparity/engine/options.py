"""What a run is asked to do. `docs/running.md` explains each option by its flag."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.report import Report
from tokparity.spec.published import Profile
from tokparity.targets.worker import DEFAULT_TIMEOUT

DEFAULT_SECONDS = 45.0


@dataclass(frozen=True, kw_only=True)
class Options:
    tokenizers: Sequence[str] = ()  # none: the bundled fixtures, and generated files
    targets: Sequence[str] = ("puretok",)
    reference: str | None = None  # none: the one that each file's format calls for
    against: str | None = None  # what the target loads in the place of the one named file
    fields: Fields = ALL_FIELDS
    cases: Sequence[Path] | None = None  # none: the bundled ones, unless tokenizers are named
    profile: Profile = "all"
    rules: Sequence[str] = ()  # ids and sections: only their bundled cases are asked
    corpora: Sequence[Path] = ()
    column: str | None = None  # of a corpus that is a table
    seconds: float | None = None
    examples: int | None = None
    sweep: bool = False
    seed: int | None = None  # none: a fresh one
    jobs: int | None = 1  # none: one for each core, if the files leave room for that
    scheduler: str | None = None
    shard: tuple[int, int] | None = None  # (I, N), counted from 1
    fail_fast: bool = False
    known: Sequence[Path] = ()
    baseline: Report | None = None  # an earlier one, whose witnesses are replayed
    timeout: float = DEFAULT_TIMEOUT
    records_pins: bool = True  # which accepting its findings needs

    @property
    def search_seconds(self) -> float | None:
        """None for a search that is bounded by count."""
        if self.seconds is None and self.examples is None:
            return DEFAULT_SECONDS
        return self.seconds

    @property
    def searches(self) -> bool:
        return bool(self.search_seconds or self.examples)
