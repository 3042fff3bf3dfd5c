"""Writing the reference's answers into cases. A recording changes only when that is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tokparity.bundle import CASES
from tokparity.cases.editor import Answer, CaseEditor
from tokparity.cases.expectation import to_expectation
from tokparity.cases.mistakes import mistake_in
from tokparity.cases.model import Case
from tokparity.cases.replay import CaseRunner
from tokparity.core.batch import Subject
from tokparity.core.errors import UnavailableError
from tokparity.core.side_by_side import describe_outcome


class NoAnswerError(Exception):
    """The reference gave nothing that another implementation could be held to."""


@dataclass
class Recorded:
    """The ids of one file's cases, by what became of them."""

    new: list[str] = field(default_factory=list)
    drifted: list[str] = field(default_factory=list)  # recorded again only with `update`
    unanswered: dict[str, str] = field(default_factory=dict)  # with the reason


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


def record(
    editor: CaseEditor, reference: CaseRunner, *, update: bool, notify: Callable[[str], None]
) -> Recorded:
    recorded, answers = Recorded(), {}
    for group in editor.groups:
        for case in group.group.cases:
            recording = group.recording(case)
            mistake = editor.file and mistake_in(editor.file, group, case)
            # The bundled suite asks for ids out of range on purpose.
            if mistake and recording and not editor.path.resolve().is_relative_to(CASES):
                notify(f"{mistake} Then delete the `expect` of {case.id}, and record it again.")
            try:
                subject = group.subject(notify)
                if recording and reference.replay(subject, case, recording).verdict != "differed":
                    continue
                if mistake:
                    raise NoAnswerError(f"{mistake} Nothing is recorded until then")
                answer = answer_to(case, subject, reference)
            except UnavailableError as error:
                if update or not recording:
                    recorded.unanswered[case.id] = str(error).rstrip(".")
            except NoAnswerError as error:
                recorded.unanswered[case.id] = str(error)
            else:
                (recorded.drifted if recording else recorded.new).append(case.id)
                if update or not recording:
                    answers[case.id] = answer
    editor.record(answers)
    return recorded
