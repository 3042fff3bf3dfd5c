"""What the lists of known differences mean for one pairing: its first causes, and its pins."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path

from msgspec.json import encode
from msgspec.structs import replace as with_fields

from tokparity.core.batch import Batch, Subject
from tokparity.core.compare import Comparison, compare
from tokparity.core.notices import Notify
from tokparity.core.protocol import ENCODING, LOAD, Outcome, family_of
from tokparity.core.report import Finding, Implementation, PinnedInput, Pins
from tokparity.core.words import command, count
from tokparity.deviations.changes import Change
from tokparity.deviations.deviation import Deviation
from tokparity.files.subjects import bundled_fixtures
from tokparity.findings import pins as pinning
from tokparity.findings.diagnosis import Diagnosis
from tokparity.findings.diagnosis.blame import Blame
from tokparity.findings.diagnosis.summary import impact_without_witness
from tokparity.findings.difference import LARGEST_EMBEDDED, Account, Difference, Sample
from tokparity.findings.gate import Cause
from tokparity.findings.investigation import Investigation
from tokparity.findings.known import Entry, KnownList, unpinned
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import ANYTHING, OF_STATE, Waiver, is_in
from tokparity.findings.witness import Witness
from tokparity.format.content import parse, sites
from tokparity.format.features import describe_component

_TRIES_BEFORE_STALE = 8  # a target may answer at random
_SAMPLE_BYTES = 60_000  # for all findings together, beyond the first file of each


class Accepted:
    def __init__(
        self,
        investigation: Investigation,
        lists: Sequence[KnownList],
        sides: tuple[Implementation, Implementation],
        notify: Notify,
        files: Mapping[str, Callable[[], Subject]] = {},
    ) -> None:
        """`files` are those of the run, by their hashes. A pin may name one of them."""
        self._investigation, self._notify, self._files = investigation, notify, files
        self._comparer = investigation.comparer.in_all_fields()  # as when the list was written
        self._fields = investigation.comparer.fields
        self._target = unpinned(sides[0].spec)
        self._pins = Pins()
        self._pinned_in: dict[str, Path] = {}  # by the key of each pin
        self._stale: dict[Waiver, Finding] = {}
        self._revived: set[str] = set()  # the ids of entries that need another witness
        self._moved: list[str] = []  # the keys of pins that no longer hold
        self._gone: list[Cause] = []  # the entries whose witnesses now agree
        self._mended: list[str] = []
        self.lacks_pins = False
        for known in lists:
            entries = known.applying(*sides)
            for name in dict.fromkeys(entry.pins for entry in entries):
                self._take_section(known, name, [e for e in entries if e.pins == name], sides[0])
        self.unpinned = frozenset(files.keys() - pinning.guarded_files(self._pins))

    @property
    def has_pins(self) -> bool:
        return bool(self._pins.answers)

    def check_pins(self, *, stop_at_first: bool = False) -> int:
        """File a finding for whatever has moved. Gives the number of right pins that still hold."""
        if not self.has_pins:
            return 0
        investigation = self._investigation
        moved = pinning.check(
            self._comparer, self._pins, self._text_of, with_still_wrong=bool(self._stale)
        ).within(self._fields)
        self._moved = [pinning.key_of(d.witness) for d in (*moved.wrong, *moved.unsupported)]
        self._revive(moved.still_wrong)
        sorted_ = investigation.gate.sort(investigation.comparer, moved.wrong)
        changed: dict[str, list[Difference]] = {}
        for cause, differences in sorted_.accounted:
            for difference in differences:
                if self._follows_a_fix(difference):
                    self._mended.append(pinning.key_of(difference.as_met.witness))
                elif not self._is_partly_fixed(cause, difference):
                    changed.setdefault(cause.id, []).append(difference.as_met)
        clue = _in_common([*chain(*changed.values()), *(d.as_met for d in sorted_.rest)])
        for id_, differences in changed.items():
            answers = count(len(differences), "new wrong answer")
            deed = f"gives {answers}{clue}, which the known {id_} would excuse but for the pins"
            self._file(f"changed.{id_}", deed, differences, self._stage_of(id_))
        if lost := moved.unsupported:
            self._file(
                "unsupported", f"no longer supports {count(len(lost), 'pinned input')}", lost
            )
        for path in dict.fromkeys(self._list_of(d) for d in moved.right):
            fixed = [d for d in moved.right if self._list_of(d) == path]
            deed = f"now gives the right answer on {count(len(fixed), 'pinned input')}"
            if self._mended:
                deed += f", and another on {len(self._mended):,} that have a second known fault"
            self._file("fixed", deed, fixed, status="fixed", known_in=str(path))
        investigation.absorb(sorted_.rest, stop_at_first=stop_at_first)
        return moved.held

    def first_pins(self) -> list[PinnedInput]:
        """A sample for each of the run's files that has none, and on which something was waived."""
        investigation = self._investigation
        found = {
            sample.sha256: self._pinned(waiver.id, sample)
            for waiver in investigation.gate.waivers
            for sample in investigation.accounts[waiver.id].samples
            if sample.sha256 in self.unpinned and any(r.op in ENCODING for r in sample.requests)
        }
        return list(filter(None, found.values()))

    def record_pins(self, cases: Sequence[Batch]) -> Pins:
        """As they would be if all of this run's findings were accepted.

        What would fail a later run on that list is a finding too: an answer that turns out to come
        and go, and whatever the finished gate leaves of the run's `cases`.
        """
        investigation, own_cases = self._investigation, [batch for batch in cases if batch.origin]

        def record() -> pinning.Recorded:
            return pinning.record(self._comparer, self._to_pin(own_cases), self._text_of)

        recorded, before = record(), investigation.gate
        investigation.absorb(pinning.Moved(recorded.unsteady).within(self._fields).wrong)
        investigation.settle(pinning.Moved(recorded.wrong_in(cases)).within(self._fields).wrong)
        pins = (recorded if investigation.gate == before else record()).pins
        answers = dict.fromkeys(self._moved, pinning.GONE) | pins.answers
        return with_fields(pins, answers=answers, mended=self._mended)

    def _to_pin(self, own_cases: Sequence[Batch]) -> list[PinnedInput]:
        investigation = self._investigation
        findings = [f for f in investigation.findings if f.acceptance and f.status != "fixed"]
        new = {finding.id for finding in findings if finding.status == "new"}
        listed = {finding.id for finding in findings} - new
        kept = [
            each
            for each in self._pins.inputs
            if each.finding in (*listed, pinning.OWN_CASES)
            if each.role == "sample" or each.finding not in self._revived
        ]
        sampled = {each.finding for each in kept if each.role == "sample"}
        rounds = zip_longest(*(self._samples(f.id) for f in findings if f.id not in sampled))
        samples, size = list[PinnedInput](), 0
        for number, round_ in enumerate(rounds):
            for sample in filter(None, round_):
                size += len(encode(sample))
                samples += [sample] * (number == 0 or size <= _SAMPLE_BYTES)
        samples += self.first_pins()
        witnesses = [
            self._witness(finding) for finding in findings if finding.id in new | self._revived
        ]
        of_cases = (Sample.of(batch.subject, batch.requests) for batch in own_cases)
        cases = (self._pinned(pinning.OWN_CASES, sample) for sample in of_cases)
        inputs = {encode(each): each for each in chain(kept, witnesses, samples, cases) if each}
        return list(inputs.values())

    def _take_section(
        self, known: KnownList, name: str, entries: list[Entry], target: Implementation
    ) -> None:
        section = known.sections.get(name, Pins())
        self._pins.answers |= section.answers
        self._pinned_in |= dict.fromkeys(section.answers, known.path)
        if not section.answers:
            self.lacks_pins = True
            upgrade = command("known", "upgrade", known.path, "--target", target.spec)
            if target.loads_models:  # which only a run that names them can ask
                upgrade = command("known", "accept", "--into", known.path, "--reason", "TEXT")
            self._notify(
                f"{known.path}: no pins guard {count(len(entries), 'entry', 'entries')}, so any "
                f"fault in a waived scope will pass. To record them, run `{upgrade}`."
            )
        causes = {cause: entry for entry in entries for cause in entry.causes().values()}
        models = self._comparer.target.models
        elsewhere = {cause.id for cause in causes if cause.model and not models.has(cause.model)}
        # Also those of no entry, since one may have been edited by hand.
        self._pins.inputs += (each for each in section.inputs if each.finding not in elsewhere)
        for cause, entry in causes.items():
            if cause.id in elsewhere:
                continue
            witnesses = [i for i in section.inputs if i.finding == cause.id and i.role != "sample"]
            self._take_cause(known, entry, cause, witnesses)

    def _take_cause(
        self, known: KnownList, entry: Entry, cause: Cause, witnesses: list[PinnedInput]
    ) -> None:
        """It accounts for other differences only while a witness of it still differs."""
        cause, is_gone = self._as_in_new_file(cause)
        replays = [replay for each in witnesses if (replay := self._replay(each))]
        differing = [replay for replay in replays if replay[1].verdict == "differed"]
        is_steady = all(each.role == "witness" for each in witnesses)
        is_asked = bool(replays) and all(self._is_asked(cause, witness) for witness, _ in replays)
        is_stale = is_gone or (is_asked and is_steady and not differing)
        none = Witness("", LOAD), compare(LOAD, Outcome(), Outcome())
        diagnosis = Diagnosis(cause, Blame.of(cause), *next(iter(differing or replays), none))
        finding = self._investigation.finding_of(diagnosis)
        finding = with_fields(
            finding,
            summary=next((each.summary for each in witnesses if each.summary), finding.summary),
            impact=finding.impact if replays else impact_without_witness(cause),
            status="fixed" if is_stale else "known",
            confirmed=bool(differing) or is_stale,  # else a later replay would prove nothing
            reason=entry.reason,
            known_in=str(known.path),
            formerly=known.former_ids.get(cause.id, []),
        )
        if self._investigation.status(cause.id) != "known":
            self._investigation.file(finding, None if is_stale else cause)
            self._gone += [cause] * is_stale
            if is_stale and isinstance(cause, Waiver):
                self._stale[cause] = finding

    def _as_in_new_file(self, cause: Cause) -> tuple[Cause, bool]:
        """A list only names a change. Gives it in full, and whether the file has lost it."""
        if not (isinstance(cause, Deviation) and isinstance(cause.rule, Change)):
            return cause, False
        change = cause.rule.among(self._investigation.changes)
        return replace(cause, rule=change), not change.patches

    def _is_asked(self, cause: Cause, witness: Witness) -> bool:
        """A run with `--fields` does not fail on a fix in another field."""
        detail = cause.symptom.detail if isinstance(cause, Waiver) else ""
        return self._fields.asks(witness.request) and (not detail or detail in self._fields)

    def _revive(self, still_wrong: list[Difference]) -> None:
        """A scope may hold several faults. Its waiver lasts while a pinned answer needs it."""
        investigation = self._investigation
        investigation.absorb(
            [
                d
                for d in still_wrong
                if any(w.may_cover(d.witness, Symptom.of(d.comparison)) for w in self._stale)
            ]
        )
        listed = {waiver.id: finding for waiver, finding in self._stale.items()}
        for now in investigation.findings:
            if now.status == "new" and (old := listed.get(now.id)):
                self._revived.add(now.id)
                investigation.file(
                    with_fields(now, status="known", reason=old.reason, known_in=old.known_in)
                )

    def _replay(self, pinned: PinnedInput) -> tuple[Witness, Comparison] | None:
        if (tokenizer := self._text_of(pinned)) is None:
            return None
        witness = Witness(tokenizer, pinned.requests[0], tuple(pinned.history))
        for _ in range(_TRIES_BEFORE_STALE):
            if (comparison := self._comparer.replay(witness)).verdict == "differed":
                break
        return (
            None if comparison.verdict in ("unsupported", "no_verdict") else (witness, comparison)
        )

    def _text_of(self, pinned: PinnedInput) -> str | None:
        """A file that has a name must be one of the run's, or a fixture."""
        if not pinned.model:
            return pinned.tokenizer
        if read := self._files.get(pinned.sha256):
            return read().text
        for fixture in (each for each in bundled_fixtures() if each.name == pinned.model):
            if (subject := fixture.read(self._notify)).sha256 == pinned.sha256:
                return subject.text
        self._notify(f"the pins on {pinned.model} are left out: this run has no such file.")
        return None

    def _samples(self, id_: str) -> Iterator[PinnedInput | None]:
        return (self._pinned(id_, sample) for sample in self._investigation.accounts[id_].samples)

    def _is_partly_fixed(self, cause: Cause, difference: Difference) -> bool:
        """It was wrong, and all that is still wrong with it an accepted deviation predicts."""
        is_predicted = isinstance(cause, Deviation) and not difference.taken_out
        return is_predicted and self._was_wrong(difference)

    def _follows_a_fix(self, difference: Difference) -> bool:
        """It had two faults, and the run fails already on the entry of the one that is gone."""
        witness = difference.as_met.witness

        def may_have_spoiled(cause: Cause) -> bool:
            if isinstance(cause, Deviation):
                return cause.may_touch(witness.tokenizer, witness.request)
            is_of_its_kind = cause.symptom.family == family_of(witness.request.op)
            is_everywhere = cause.scope in (ANYTHING, *OF_STATE)
            return is_of_its_kind and not is_everywhere and is_in(witness, cause.scope)

        model = self._comparer.target.models.key_of(witness.tokenizer)
        fixed = (c for c in self._gone if self._investigation.status(c.id) == "fixed")
        return self._was_wrong(difference) and any(
            cause.model == model and may_have_spoiled(cause) for cause in fixed
        )

    def _was_wrong(self, difference: Difference) -> bool:
        return self._pins.answers[pinning.key_of(difference.as_met.witness)][0] == pinning.WRONG

    def _list_of(self, difference: Difference) -> Path:
        return self._pinned_in[pinning.key_of(difference.witness)]

    def _stage_of(self, id_: str) -> Blame:
        finding = next(finding for finding in self._investigation.findings if finding.id == id_)
        return Blame(finding.stage, finding.component)

    def _file(
        self,
        name: str,
        deed: str,
        differences: list[Difference],
        blame: Blame | None = None,
        **fields: object,
    ) -> None:
        """No reduction can keep what matters here, that the answer is another than it was."""
        first = min(differences, key=lambda d: len(d.witness.tokenizer) + d.witness.length)
        cause = Waiver(ANYTHING, Symptom.of(first.comparison))
        finding = self._investigation.finding_of(
            Diagnosis(cause, blame or Blame.of(cause), first.witness, first.comparison)
        )
        id_, summary = pinning.PREFIX + name, f"{self._target} {deed}."
        self._investigation.file(
            with_fields(finding, id=id_, summary=summary, acceptance=None, **fields)
        )
        self._investigation.accounts[id_].add(Account.of(differences))

    def _pinned(self, id_: str, sample: Sample) -> PinnedInput | None:
        return pinning.pinned(id_, sample, by_name=self._comparer.target.loads_models)

    def _witness(self, finding: Finding) -> PinnedInput | None:
        """None if it is too large to embed. Then only its pins can show that it is fixed."""
        if any(len(each.tokenizer or "") > LARGEST_EMBEDDED for each in finding.history):
            return None
        subject = Subject("inline", finding.tokenizer)
        if finding.example and (model := self._comparer.target.models.named(finding.example.model)):
            subject = self._files[model.sha256]()
        pinned = self._pinned(finding.id, Sample.of(subject, [finding.request]))
        role = "witness" if finding.confirmed else "unsteady witness"
        return pinned and with_fields(
            pinned, history=finding.history, role=role, summary=finding.summary
        )


def _in_common(differences: Sequence[Difference]) -> str:
    """What all their files have is the likeliest to have been broken."""
    each = [{site.name for site in sites(parse(d.witness.tokenizer))} for d in differences]
    shared = sorted(set.intersection(*each)) if len(each) > 1 else []
    return f" on files with {' and '.join(map(describe_component, shared[:3]))}" * bool(shared)
