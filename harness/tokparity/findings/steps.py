"""Telling a fault in a sequence of calls from one that the sequence only happened to meet.

A target that ignores `lstrip` does so too for a token that a step adds. That is no second fault.
"""

from dataclasses import replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import EDITS, ENCODING, Request
from tokparity.findings.comparer import Comparer
from tokparity.findings.witness import Witness
from tokparity.format.content import dump


def without_steps(comparer: Comparer, witness: Witness) -> list[Witness]:
    """On the file as it is, and on the one that the reference saves after the same steps."""
    if not (steps := witness.request.steps):
        return []
    alone = witness.asking(steps=())
    switches = [step for step in steps if step.op == "set_encode_special_tokens"]
    if switches and switches[-1].encode_special_tokens and witness.request.op in ENCODING:
        alone = alone.asking(encode_special_tokens=True)  # which no file can say
    if comparer.reference.load(witness.tokenizer).kind != "value":
        return [alone]
    (saved,) = comparer.reference.ask([Request("save", steps=steps)])
    return [alone, *(replace(alone, tokenizer=dump(file)) for file in saved.value.values())]


def with_same_answers(
    comparer: Comparer, witness: Witness, comparison: Comparison
) -> tuple[Witness, Comparison] | None:
    """The very same difference without any steps, if it needs none."""
    for simpler in without_steps(comparer, witness):
        (now,) = comparer.compare_all([simpler])
        if now.verdict == "differed" and now[1:3] == comparison[1:3]:
            return simpler, now
    return None


def without_questions(witness: Witness) -> Witness:
    """Only the edits are left of its steps."""
    steps = witness.request.steps
    return witness.asking(steps=tuple(s for s in steps if any(c.op in EDITS for c in s.calls())))
