"""Known differences: causes that have been accepted, each with a witness, a trigger and a reason.

An entry is data. It names a target only to be matched against the run's, never to start one.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from tokparity import bundle
from tokparity.core.errors import TokparityError
from tokparity.core.protocol import Kind, Request
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Impact, Implementation, Stage
from tokparity.files.reading import read_text
from tokparity.files.yaml_io import YamlFile
from tokparity.findings.cause import Cause, check_feature
from tokparity.findings.code_points import RANGE_PATTERN
from tokparity.findings.symptom import Symptom

KNOWN_FORMAT = 1
SHIPPED = Path("shipped")
"""Given to `--known`, the lists that come with tokparity."""

_OWN_ENTRIES = bundle.KNOWN / "puretok.yaml"


class Entry(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    target: str  # as given to `--target` without its `==X`, or the name in the handshake
    version: str = ""  # none: every version
    reference: str  # `tokenizers 0.23`: a name, and the start of a version
    reason: Annotated[str, Meta(min_length=1)]
    summary: str
    impact: Impact
    stage: Stage
    component: str
    field: str
    outcomes: tuple[Kind, Kind] = ("value", "value")  # the reference's and the target's
    trigger: list[str]
    code_points: list[Annotated[str, Meta(pattern=RANGE_PATTERN)]] = []
    unicode_note: str = ""
    request: Request
    history: list[Request] = []
    tokenizer: str

    def __post_init__(self) -> None:
        for feature in self.trigger:
            check_feature(feature)

    @property
    def cause(self) -> Cause:
        symptom = Symptom.named(self.request.op, self.field, *self.outcomes)
        return Cause(self.id, symptom, tuple(self.trigger), tuple(self.code_points))

    def applies_to(self, target: Implementation, reference: Implementation) -> bool:
        return (
            without_secrets(self.target) in (target.spec, unpinned(target.spec), target.name)
            and self.version in ("", target.version)
            and f"{reference.name} {reference.version}.".startswith(f"{self.reference}.")
        )


class KnownFile(Struct, forbid_unknown_fields=True):
    format: int
    differences: list[Entry] | None = None


def read_known(paths: Iterable[Path]) -> list[tuple[Path, Entry]]:
    """The entries in these files and folders, and puretok's own, which always apply."""
    files = {path.resolve(): path for path in (_OWN_ENTRIES, *_files_in(paths)) if path.exists()}
    return [(path, entry) for path in files.values() for entry in read_known_file(path)[1]]


def read_known_file(path: Path) -> tuple[YamlFile, list[Entry]]:
    document = YamlFile(read_text(path), str(path))
    header = document.root.value
    if isinstance(header, dict) and header.get("format", KNOWN_FORMAT) != KNOWN_FORMAT:
        raise TokparityError(
            f"{path} has format {header['format']!r}, and this tokparity reads known differences "
            f"of format {KNOWN_FORMAT}. Upgrade tokparity."
        )
    return document, document.convert(KnownFile).differences or []


def unpinned(spec: str) -> str:
    """`tokie==0.1.4` -> `tokie`. A command or a class is left as it is."""
    return spec if spec.startswith(("py:", "cmd:")) else spec.partition("==")[0]


def _files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for given in paths:
        path = bundle.KNOWN if given == SHIPPED and not given.exists() else given
        if path.is_dir():
            yield from sorted(p for p in path.rglob("*") if p.suffix in (".yaml", ".yml"))
        elif path.exists():
            yield path
        else:
            raise TokparityError(
                f"there are no known differences at {path}. Check the path, or write the file "
                f"from a run's report with `tokparity known accept --into {path} --reason TEXT`."
            )
