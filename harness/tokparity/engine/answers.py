"""The answer for each model: whether its ids are the same, whatever is known or accepted."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from tokparity.core.batch import Source
from tokparity.core.compare import OUTCOME_FIELD, Comparison
from tokparity.core.protocol import ENCODING
from tokparity.core.report import Evidence, ModelAnswer, Share
from tokparity.findings.symptom import Symptom

_OF_STAGES = {"normalize": "normalized text", "pre_tokenize": "pieces"}
_NO_ENCODING = "this run encoded no text with it. That takes a --corpus or a search, and `ids`."


def answer_from(
    model: str, target: str, source: Source, batch: Sequence[Comparison]
) -> ModelAnswer:
    shares = dict.fromkeys(("documents", "texts", "with_arguments"), Share())
    others: set[str] = set()
    for comparison in batch:
        request, expected, _, verdict, field = comparison
        is_encoding = request.op in ENCODING
        has_other_ids = is_encoding and verdict == "differed" and field in ("ids", OUTCOME_FIELD)
        if has_other_ids or (verdict in ("agreed", "differed") and expected.value.get("ids")):
            is_plain = request.op == "encode" and not request.arguments()
            kind = "documents" if source == "corpus" else "texts" if is_plain else "with_arguments"
            shares[kind] += Share(1, int(has_other_ids))
        if verdict == "differed" and not has_other_ids:
            others.add(_OF_STAGES.get(request.op) or Symptom.of(comparison).name)
    return ModelAnswer(
        name=model,
        target=target,
        verdict=_verdict(sum(shares.values(), Share())),
        documents=shares["documents"],
        texts=shares["texts"],
        with_arguments=shares["with_arguments"],
        also_differs=sorted(others),
    )


def completed(answer: ModelAnswer, evidence: Evidence, lacks: Sequence[str]) -> ModelAnswer:
    why_not = (evidence.obstacle or _NO_ENCODING) * (answer.verdict == "not checked")
    return replace(answer, lacks=[name for name in lacks if name != "load"], why_not=why_not)


def _verdict(share: Share) -> Literal["same", "differs", "not checked"]:
    return "differs" if share.differed else "same" if share.compared else "not checked"
