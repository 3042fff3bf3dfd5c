"""Writing a run's findings, fixes and pins into a list of known differences.

Only the entries concerned are changed, so an author's comments and order stay.
"""

import hashlib
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from msgspec.json import encode
from msgspec.structs import replace

from tokparity import bundle
from tokparity.core.errors import TokparityError
from tokparity.core.report import Finding, Pairing, PinnedInput, Pins, Report
from tokparity.files.writing import write_atomically
from tokparity.files.yaml_io import YamlFile, with_entries, with_replaced, with_value
from tokparity.findings import pins as pinning
from tokparity.findings.gate import Cause
from tokparity.findings.known import (
    KNOWN_FORMAT,
    PINS_FORMAT,
    Entry,
    KnownFile,
    KnownList,
    pins_path,
    read_list,
    unpinned,
)
from tokparity.findings.waiver import Waiver

_EMPTY = f"format: {KNOWN_FORMAT}\ndifferences: []\n"
_PINS_A_LINE = 4
_SAME_ENTRY = attrgetter("waiver", "deviation", "model", "reason")


class Editor:
    """A list that is being changed. A format 1 list is saved as format 2."""

    def __init__(self, path: Path) -> None:
        fresh = KnownList(path, YamlFile(_EMPTY, str(path)), [], {})
        self._known = read_list(path) if path.exists() else fresh
        self._entries: list[Entry | None] = list(self._known.entries)
        self._sections = dict(self._known.sections)
        self._listed_under: dict[tuple[str, str], str] = {}  # the wider id, by target and id

    def accept(self, report: Report, findings: Sequence[Finding], reason: str) -> list[Cause]:
        """Gives the causes that were not listed yet."""
        if not reason.strip():
            raise TokparityError("the reason is empty. Say why these differences may stay.")
        if any(f.acceptance is None and not f.id.startswith(pinning.PREFIX) for f in findings):
            raise TokparityError(
                "an older tokparity wrote this report. Run again, and accept that."
            )
        added: list[Cause] = []
        for pairing in report.pairings:
            if its := [finding for finding in findings if pairing.has(finding)]:
                wanted = [_entry(pairing, f, reason) for f in its if f.acceptance]
                for entry in sorted(wanted, key=lambda entry: len(entry.waiver)):  # widest first
                    added += self._add(pairing, entry)
                is_all = all(
                    f in its for f in report.findings_apart if pairing.has(f) and f.status == "new"
                )
                if moved := next((f.id for f in its if not f.acceptance), None):
                    self._require_room_for(moved, pairing, is_all=is_all)
                self.pin(pairing, with_changes=is_all)
            else:  # it may have met a file for the first time
                self.pin(pairing, with_changes=False)
        return added

    def prune(self, report: Report) -> None:
        """Take out what the run found fixed, and record the pins that have become right."""
        for pairing in report.pairings:
            stale = [f for f in report.findings if f.is_stale and pairing.has(f)]
            stale = [f for f in stale if Path(f.known_in).resolve() == self._known.path.resolve()]
            ids = {finding.id for finding in stale}
            ids.update(id_ for id_, former in self._known.former_ids.items() if ids >= set(former))
            for index, entry in self._applying(pairing):
                kept = [name for name, cause in entry.causes().items() if cause.id not in ids]
                if len(kept) < len(entry.causes()):
                    self._entries[index] = replace(entry, affects=kept) if kept else None
            if stale:
                self.pin(pairing, with_changes=False)

    def pin(self, pairing: Pairing, *, with_changes: bool) -> int:
        """Gives the number of entries that had no pins before."""
        applying = self._applying(pairing)
        if not (applying and pairing.pins):
            return 0
        lacking = sum(not self._sections.get(entry.pins, Pins()).answers for _, entry in applying)
        name = next((entry.pins for _, entry in applying if entry.pins), _section_name(pairing))
        ids = {pinning.OWN_CASES} | {c.id for _, entry in applying for c in entry.causes().values()}
        old = self._sections.get(name, Pins())
        relisted = (self._relisted(pairing, each) for each in pairing.pins.inputs)
        fresh = [each for each in relisted if each.finding in ids]
        others = ids - {each.finding for each in fresh}  # which the run was not given, say
        self._sections[name] = Pins(
            inputs=[*(each for each in old.inputs if each.finding in others), *fresh],
            answers=pinning.updated(old, pairing.pins, with_changes=with_changes),
        )
        for index, entry in applying:
            self._entries[index] = replace(entry, pins=name)
        return lacking

    def save(self) -> None:
        path, file, before = self._known.path, self._known.file, self._known.entries
        if bundle.IS_INSTALLED and path.resolve().is_relative_to(bundle.CASES):
            raise TokparityError(
                f"{path} is part of the installation. Copy it into your project, and use the copy."
            )
        if not (self._entries or path.exists()):
            return
        is_old = "" in self._known.sections
        if is_old:
            self._keep_old_witnesses()
        changed = {
            i: new
            for i, (old, new) in enumerate(zip(before, self._entries, strict=False))
            if is_old or old != new
        }
        file = with_replaced(with_value(file, "format", KNOWN_FORMAT), "differences", changed)
        if added := list(filter(None, self._entries[len(before) :])):
            file = with_entries(file, "differences", added)
        file.convert(KnownFile)  # never leave a list that cannot be read
        used = {entry.pins for entry in self._entries if entry and entry.pins}
        if used:  # first, since a list without its pins does not open
            write_atomically(
                pins_path(path), _as_text({n: self._sections[n] for n in sorted(used)})
            )
        write_atomically(path, file.text)
        if not used:
            pins_path(path).unlink(missing_ok=True)

    def _require_room_for(self, moved: str, pairing: Pairing, *, is_all: bool) -> None:
        """Accepting pins that have moved means recording them all anew."""
        if not is_all:
            cure = "Accept it together with the other new findings, or after them."
        elif not pairing.pins:
            cure = "The run ended before it recorded them. Run again, to the end."
        elif not self._applying(pairing):
            cure = f"{self._known.path} has none for that target. Accept into the list that has."
        else:
            return
        raise TokparityError(f"{moved} is about pins. {cure}")

    def _relisted(self, pairing: Pairing, pinned: PinnedInput) -> PinnedInput:
        """The inputs of a finding that a wider waiver covers go on guarding that one."""
        wider = self._listed_under.get((pairing.target.spec, pinned.finding))
        return replace(pinned, finding=wider, role="sample") if wider else pinned

    def _keep_old_witnesses(self) -> None:
        """Of entries that this run was not about. They get a section without answers."""
        for index, witness in enumerate(self._sections[""].inputs):
            if (entry := self._entries[index]) and not entry.pins:
                name = _digest(entry.target, entry.reference)
                self._sections.setdefault(name, Pins()).inputs.append(witness)
                self._entries[index] = replace(entry, pins=name)

    def _applying(self, pairing: Pairing) -> list[tuple[int, Entry]]:
        sides = pairing.target, pairing.reference
        return [
            (i, entry)
            for i, entry in enumerate(self._entries)
            if entry and entry.applies_to(*sides)
        ]

    def _add(self, pairing: Pairing, new: Entry) -> list[Cause]:
        """It joins an entry for the same scope and reason, and is left out under a wider one."""
        (cause,) = new.causes().values()
        applying = self._applying(pairing)
        listed = [other for _, entry in applying for other in entry.causes().values()]
        if cause in listed:
            return []
        for other in listed:
            if isinstance(other, Waiver) and isinstance(cause, Waiver) and other.includes(cause):
                self._listed_under[pairing.target.spec, cause.id] = other.id
                return []
        for index, entry in applying:
            if _SAME_ENTRY(entry) == _SAME_ENTRY(new):
                self._entries[index] = replace(entry, affects=entry.affects + new.affects)
                return [cause]
        self._entries.append(new)
        return [cause]


def _entry(pairing: Pairing, finding: Finding, reason: str) -> Entry:
    assert finding.acceptance
    target = pairing.target
    # An author's own code changes version with every fix, and may go back as well as forth.
    is_own = target.spec.startswith(("py:", "cmd:", "puretok"))
    return Entry(
        deviation=finding.acceptance.deviation,
        waiver=finding.acceptance.waiver,
        affects=list(filter(None, [finding.acceptance.affects])),
        model=finding.acceptance.model,
        summary=finding.summary,
        reason=reason,
        target=unpinned(target.spec),
        version="" if is_own else target.version,
        reference=_release_line(pairing),
    )


def _release_line(pairing: Pairing) -> str:
    return f"{pairing.reference.name} {'.'.join(pairing.reference.version.split('.')[:2])}"


def _section_name(pairing: Pairing) -> str:
    kind = ["models"] * pairing.target.loads_models
    return _digest(unpinned(pairing.target.spec), _release_line(pairing), *kind)


def _digest(*parts: str) -> str:
    return "p" + hashlib.sha256("\0".join(parts).encode()).hexdigest()[:7]


def _as_text(sections: dict[str, Pins]) -> bytes:
    """An input on each line, and a few answers, so that a change makes a small diff."""

    def section(name: str, pins: Pins) -> bytes:
        pairs = [b"%b:%b" % (encode(key), encode(pin)) for key, pin in sorted(pins.answers.items())]
        lines = (pairs[at : at + _PINS_A_LINE] for at in range(0, len(pairs), _PINS_A_LINE))
        inputs, answers = b",\n".join(map(encode, pins.inputs)), b",\n".join(map(b",".join, lines))
        return b'%b:{"inputs":[\n%b\n],"answers":{\n%b\n}}' % (encode(name), inputs, answers)

    body = b",\n".join(section(*item) for item in sections.items())
    return b'{"format":%d,"sections":{\n%b\n}}\n' % (PINS_FORMAT, body)
