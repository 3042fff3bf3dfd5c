"""Format 1 of known differences, whose entries described the inputs that triggered a fault.

Each is read as the waiver that its witness would get today. It has no pins.
"""

from typing import Annotated

from msgspec import Meta, Struct

from tokparity.core.protocol import Kind, Request
from tokparity.core.report import Impact, PinnedInput, Stage
from tokparity.findings import waiver as scopes
from tokparity.findings.diagnosis.blame import Blame, scopes_for
from tokparity.findings.symptom import Symptom
from tokparity.findings.waiver import Waiver, is_in
from tokparity.findings.witness import Witness


class OldEntry(Struct, kw_only=True, forbid_unknown_fields=True):
    id: str
    target: str
    version: str = ""
    reference: str
    reason: Annotated[str, Meta(min_length=1)]
    summary: str
    impact: Impact
    stage: Stage
    component: str
    field: str
    outcomes: tuple[Kind, Kind] = ("value", "value")  # the reference's and the target's
    trigger: list[str]
    code_points: list[str] = []
    unicode_note: str = ""
    request: Request
    history: list[Request] = []
    tokenizer: str

    @property
    def waiver(self) -> Waiver:
        symptom = Symptom.between(self.request.op, self.field, *self.outcomes)
        witness = Witness(self.tokenizer, self.request)
        circumstances = {"ids:unknown": scopes.UNKNOWN_ID, "text:empty": scopes.EMPTY}
        named = {circumstances.get(feature, feature) for feature in self.trigger}
        of_state = [scope for scope in scopes.OF_STATE if scope in named]
        fitting = (
            scope
            for scope in scopes_for(self.trigger, Blame(self.stage, self.component), symptom)
            if is_in(witness, scope)
            if scope in named or scope.endswith(scopes.WHOLE_STAGE)
        )
        return Waiver(next(iter(of_state or fitting), scopes.ANYTHING), symptom)

    @property
    def witness(self) -> PinnedInput:
        return PinnedInput(
            finding=self.waiver.id,
            tokenizer=self.tokenizer,
            requests=[self.request],
            history=self.history,
            role="witness",
        )


class OldFile(Struct, forbid_unknown_fields=True):
    format: int
    differences: list[OldEntry] | None = None
