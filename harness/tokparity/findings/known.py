"""A list of known differences: the deviations and waivers that were accepted, and their pins.

An entry is data. It names a target only to be matched against the run's, never to start one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tokparity import bundle
from tokparity.core.errors import TokparityError
from tokparity.core.redaction import without_secrets
from tokparity.core.report import Acceptance, Implementation, Pins
from tokparity.core.words import count, listed
from tokparity.deviations.deviation import Deviation, holds_everywhere
from tokparity.files.reading import read_text
from tokparity.files.yaml_io import YamlFile
from tokparity.findings.gate import Cause
from tokparity.findings.known_1 import OldFile
from tokparity.findings.symptom import ACTIVITIES, SYMPTOMS
from tokparity.findings.waiver import Waiver, check_scope

KNOWN_FORMAT = 2
PINS_FORMAT = 1
SHIPPED = Path("shipped")
"""Given to `--known`, the lists that come with tokparity."""

_OWN_ENTRIES = bundle.KNOWN / "puretok.yaml"
_FAMILIES = {activity: family for family, activity in ACTIVITIES.items() if family != "load"}


class Entry(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    deviation: str = ""
    waiver: str = ""
    affects: list[str] = []  # a waiver's symptoms, or the activities in which an edit holds
    model: str = ""  # as it was named, if the target loads whole models
    summary: str = ""
    reason: Annotated[str, Meta(min_length=1)]
    target: str  # as given to `--target` without its `==X`, or the name in the handshake
    version: str = ""  # the earliest that it applies to
    reference: str  # `tokenizers 0.23`: a name, and the start of a version
    pins: str = ""  # its section of the pins file

    def __post_init__(self) -> None:
        if bool(self.deviation) == bool(self.waiver):
            raise ValueError("an entry needs either `deviation` or `waiver`. Give one.")
        if not holds_everywhere(self.deviation):
            choices = SYMPTOMS if self.waiver else _FAMILIES
            if not self.affects or not set(self.affects) <= set(choices):
                raise ValueError(f"`affects` needs a list of these: {', '.join(choices)}.")
        if self.waiver:
            check_scope(self.waiver)
        self.causes()

    def causes(self) -> dict[str, Cause]:
        """By the item of `affects` that each stands for."""
        if self.waiver:
            return {name: Waiver(self.waiver, SYMPTOMS[name], self.model) for name in self.affects}
        return {
            name: Deviation.parse(self.deviation, _FAMILIES.get(name, ""), self.model)
            for name in ([""] if holds_everywhere(self.deviation) else self.affects)
        }

    def is_about(self, target: Implementation) -> bool:
        return without_secrets(self.target) in (target.spec, unpinned(target.spec), target.name)

    def is_for(self, target: Implementation) -> bool:
        is_since = _numbers(self.version) <= _numbers(target.version)
        return self.is_about(target) and is_since and bool(self.model) == target.loads_models

    def is_against(self, reference: Implementation) -> bool:
        return f"{reference.name} {reference.version}.".startswith(f"{self.reference}.")

    def applies_to(self, target: Implementation, reference: Implementation) -> bool:
        return self.is_for(target) and self.is_against(reference)


class KnownFile(Struct, forbid_unknown_fields=True):
    format: int
    differences: list[Entry] | None = None


class _Header(Struct):
    format: int


class PinsFile(_Header):
    sections: dict[str, Pins]


@dataclass
class KnownList:
    path: Path
    file: YamlFile
    entries: list[Entry]
    sections: dict[str, Pins]  # that of "" holds the witnesses of a format 1 list
    former_ids: dict[str, list[str]] = field(default_factory=dict)  # by finding id

    def applying(self, target: Implementation, reference: Implementation) -> list[Entry]:
        return [entry for entry in self.entries if entry.applies_to(target, reference)]


def acceptance_of(cause: Cause) -> Acceptance:
    if isinstance(cause, Waiver):
        return Acceptance(waiver=cause.scope, affects=cause.symptom.name, model=cause.model)
    affects = ACTIVITIES.get(cause.family, "")
    return Acceptance(deviation=str(cause.rule), affects=affects, model=cause.model)


def read_known(paths: Iterable[Path]) -> list[KnownList]:
    """The lists in these files and folders, and puretok's own, which always applies."""
    files = {path.resolve(): path for path in (_OWN_ENTRIES, *_files_in(paths)) if path.exists()}
    return list(map(read_list, files.values()))


def read_list(path: Path) -> KnownList:
    file = YamlFile(read_text(path), str(path))
    header = file.root.value
    found = header.get("format", KNOWN_FORMAT) if isinstance(header, dict) else KNOWN_FORMAT
    if found == 1:
        return _from_format_1(path, file)
    if found != KNOWN_FORMAT:
        raise TokparityError(
            f"{path} has format {found!r}, and this tokparity reads known differences up to "
            f"format {KNOWN_FORMAT}. Upgrade tokparity."
        )
    entries = file.convert(KnownFile).differences or []
    return KnownList(path, file, entries, _read_pins(path, {e.pins for e in entries} - {""}))


def ignored(
    lists: Sequence[KnownList], pairings: Sequence[tuple[Implementation, Implementation]]
) -> Iterator[str]:
    """A notice for each list with entries that apply to none of these."""
    for known in lists:
        idle = [e for e in known.entries if not any(e.applies_to(*sides) for sides in pairings)]
        if known.path.resolve().is_relative_to(bundle.KNOWN):  # these are of every target
            idle = [e for e in idle if any(e.is_about(target) for target, _ in pairings)]
        about = dict.fromkeys(
            f"{e.target} {e.version}".strip() + f" against {e.reference}" for e in idle
        )
        if idle:
            entries = count(len(idle), "entry", "entries")
            yield f"{known.path}: ignored {entries}, about {listed(list(about), 3)}."


def pins_path(path: Path) -> Path:
    return path.with_suffix(".pins.json")


def unpinned(spec: str) -> str:
    """`tokie==0.1.4` -> `tokie`. A command or a class is left as it is."""
    return spec if spec.startswith(("py:", "cmd:")) else spec.partition("==")[0]


def _from_format_1(path: Path, file: YamlFile) -> KnownList:
    known = KnownList(path, file, [], {"": Pins()})
    for old in file.convert(OldFile).differences or ():
        waiver = old.waiver
        known.entries.append(
            Entry(
                waiver=waiver.scope,
                affects=[waiver.symptom.name],
                **{
                    k: getattr(old, k)
                    for k in ("summary", "reason", "target", "version", "reference")
                },
            )
        )
        known.sections[""].inputs.append(old.witness)
        known.former_ids.setdefault(waiver.id, []).append(old.id)
    return known


def _read_pins(path: Path, needed: set[str]) -> dict[str, Pins]:
    """Without them a waiver would hide far more, so their loss is an error."""
    if not needed:
        return {}
    where = pins_path(path)
    cure = "Restore it from version control; or delete the `pins` lines, and run `known upgrade`."
    if not where.exists():
        raise TokparityError(f"{path} needs its pins, and {where} is missing. {cure}")
    try:
        text = read_text(where)
        if (found := msgspec.json.decode(text, type=_Header).format) != PINS_FORMAT:
            raise TokparityError(f"{where} has format {found}. Upgrade tokparity.")
        pins = msgspec.json.decode(text, type=PinsFile)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise TokparityError(f"{where} is damaged: {error}. {cure}") from None
    if missing := needed - pins.sections.keys():
        raise TokparityError(f"{where} lacks the pins {min(missing)} that {path} names. {cure}")
    return pins.sections


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]{1,9}", version)[:3]))


def _files_in(paths: Iterable[Path]) -> Iterator[Path]:
    """The shipped lists come first, so that the pins of one's own take their place."""
    for given in sorted(paths, key=lambda path: path != SHIPPED):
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
