"""A finding's example: the difference on a named model, which its owner reads before any toy."""

from msgspec import json
from msgspec.structs import replace

from tokparity.core.compare import compare
from tokparity.core.errors import TokparityError
from tokparity.core.report import Example, Finding
from tokparity.core.visible import quoted


def has_toy(finding: Finding) -> bool:
    """Whether it has a reduced file. That of a broken fixture may be empty."""
    example = finding.example
    if finding.tokenizer or not example:
        return True
    return not is_own(example) and finding.request.op == "load" and finding.actual.kind == "value"


def is_own(example: Example) -> bool:
    return not example.model.startswith("fixture:")


def leading(finding: Finding) -> Example | None:
    """The example that a view opens with: one on the user's file, or all that there is."""
    example = finding.example
    return example if example and (is_own(example) or not has_toy(finding)) else None


def chosen(finding: Finding, *, is_asked_for: bool) -> Example | None:
    """The example, if a script or a case is to be made of it and not of the toy witness."""
    if is_asked_for and not finding.example:
        raise TokparityError(
            f"{quoted(finding.id, 200)} was not met on a named file, so it has no example. "
            "Leave out --example."
        )
    return finding.example if is_asked_for or not has_toy(finding) else None


def as_witness(finding: Finding, example: Example) -> Finding:
    """The finding, with the example's request and answers in the place of its own."""
    request, expected, actual = example.request, example.expected, example.actual
    return replace(
        finding,
        tokenizer="",
        request=request,
        expected=expected,
        actual=actual,
        field=compare(request, expected, actual).field or finding.field,
        history=[] if has_toy(finding) else finding.history,
    )


def models_of(finding: Finding) -> set[str]:
    """The files on which it or a variant was met."""
    return {*finding.seen_in, *(each.example.model for each in finding.apart() if each.example)}


def order(example: Example) -> tuple[object, ...]:
    """The most telling first: the user's own, with no settings, from a corpus, and short."""
    request = json.encode(example.request)
    plain = (not is_own(example), bool(example.request.arguments()), not example.origin)
    return *plain, len(request), request, example.model
