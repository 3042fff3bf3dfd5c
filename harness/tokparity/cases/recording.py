"""Writing the reference's answers into cases. A recording changes only when that is asked for."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from tokparity.bundle import CASES
from tokparity.cases.editor import Answer, CaseEditor
from tokparity.cases.expectation import to_expectation
from tokparity.cases.loader import CaseFile, ChangedTokenizerError, LoadedGroup
from tokparity.cases.mistakes import mistake_in
from tokparity.cases.model import Case
from tokparity.cases.replay import CaseRunner
from tokparity.core.batch import Recording, Subject
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.fields import ALL_FIELDS, Fields
from tokparity.core.notices import Notify
from tokparity.core.protocol import ENCODING, ENCODING_FIELDS
from tokparity.core.side_by_side import describe_outcome


class NoAnswerError(Exception):
    """The reference gave nothing that another implementation could be held to."""


@dataclass
class Recorded:
    """The ids of one file's cases, by what became of them."""

    new: list[str] = field(default_factory=list)
    drifted: list[str] = field(default_factory=list)  # recorded again only with `update`
    unanswered: dict[str, str] = field(default_factory=dict)  # with the reason
    rehashed: int = 0  # groups that are now tied to another file than before


def keeping_to(fields: Fields, case: Case) -> Case:
    """Only an encoding has fields to choose from."""
    if not fields or case.request.op not in ENCODING:
        return case
    if "ids" not in fields:
        raise TokparityError("--fields leaves nothing of an encoding to record. Add `ids` to it.")
    return replace(case, fields=tuple(name for name in ENCODING_FIELDS if name in fields))


def answer_to(case: Case, subject: Subject, reference: CaseRunner) -> Answer:
    name = reference.name(subject)
    request, outcome = reference.answer(subject, case)
    if request.op != case.request.op:
        raise NoAnswerError(f"given the tokenizer, {name} {describe_outcome(outcome)}")
    if (expect := to_expectation(request.op, outcome)) is None:
        raise NoAnswerError(f"{name} {describe_outcome(outcome)}")
    if reason := reference.chance(subject, request, outcome):
        raise NoAnswerError(f"{name} answers at random: {reason}")
    return Answer(expect, name)


@dataclass(frozen=True)
class Recorder:
    reference: CaseRunner
    notify: Notify
    update: bool = False
    fields: Fields = ALL_FIELDS

    def record(self, editor: CaseEditor) -> Recorded:
        recorded, answers, hashes = Recorded(), dict[str, Answer](), {}
        for index, group in enumerate(editor.groups):
            assert editor.file
            try:
                subject = (group.current if self.update else group.subject)(self.notify)
            except UnavailableError as error:
                is_due = self.update or isinstance(error, ChangedTokenizerError)
                due = [case.id for case in group.group.cases if is_due or case.expect is None]
                recorded.unanswered |= dict.fromkeys(due, str(error).rstrip("."))
                continue
            fresh, untrue = self._answers(editor.file, group, subject, recorded)
            if untrue and group.has_changed(subject):
                # Half of a group must not come from another file than the rest.
                why = f"its tokenizer has changed, and {untrue[0]} cannot be recorded again"
                recorded.unanswered |= dict.fromkeys(fresh, f"{why}. Mend or delete that case")
                continue
            for case in group.group.cases:
                if case.id in fresh:
                    (recorded.new if case.expect is None else recorded.drifted).append(case.id)
            answers |= fresh
            is_due = group.is_a_file and group.group.sha256 != subject.sha256
            if is_due and not untrue and (fresh or self.update):
                hashes[index] = subject.sha256
                recorded.rehashed += group.has_changed(subject)
        editor.record(answers, hashes)
        return recorded

    def _answers(
        self, file: CaseFile, group: LoadedGroup, subject: Subject, recorded: Recorded
    ) -> tuple[dict[str, Answer], list[str]]:
        """What is to be written, and the cases whose recordings stay wrong all the same."""
        answers, untrue = {}, []
        for written in group.group.cases:
            recording, mistake = group.recording(written), mistake_in(file, group, written)
            # The bundled suite asks for ids out of range on purpose.
            if mistake and recording and not file.path.resolve().is_relative_to(CASES):
                self.notify(
                    f"{mistake} Then delete the `expect` of {written.id}, and record it again."
                )
            is_open = self.update or not (recording or written.fields)
            case = keeping_to(self.fields, written) if is_open else written
            fields = case.fields if case.fields != written.fields else None
            try:
                if recording and not fields and self._holds(subject, case, recording):
                    continue
                if mistake:
                    raise NoAnswerError(f"{mistake} Nothing is recorded until then")
                answer = answer_to(case, subject, self.reference)
            except UnavailableError as error:
                if self.update or not recording:
                    recorded.unanswered[case.id] = str(error).rstrip(".")
            except NoAnswerError as error:
                recorded.unanswered[case.id] = str(error)
            else:
                if self.update or not recording:
                    answers[case.id] = answer._replace(fields=fields)
                    if answer.expect == "refused" and case.op != "load":  # rarely what was meant
                        said = describe_outcome(self.reference.answer(subject, case)[1])
                        self.notify(f"{case.id} expects a refusal, since the reference {said}")
                    continue
                recorded.drifted.append(case.id)
            untrue += [case.id] * bool(recording)
        return answers, untrue

    def _holds(self, subject: Subject, case: Case, recording: Recording) -> bool:
        return self.reference.replay(subject, case, recording).verdict != "differed"
