"""The ways in which the reference gave no verdict, each counted, with its smallest example."""

from collections.abc import Iterable

from msgspec.json import encode
from msgspec.structs import replace

from tokparity.core.compare import Comparison
from tokparity.core.protocol import Request
from tokparity.core.report import ReferenceDefect
from tokparity.findings.symptom import gist

_LARGEST_EXAMPLE = 5000  # bytes


class Defects:
    def __init__(self) -> None:
        self._by_kind: dict[tuple[str, str, str], ReferenceDefect] = {}

    @property
    def all(self) -> list[ReferenceDefect]:
        return sorted(self._by_kind.values(), key=lambda defect: -defect.count)

    def add(self, reference: str, tokenizer: str, comparison: Comparison) -> None:
        request, expected = comparison.request, comparison.expected
        is_small = len(tokenizer) + len(encode(request)) <= _LARGEST_EXAMPLE
        defect = ReferenceDefect(
            reference=reference,
            kind=expected.kind if expected.is_failure else comparison.field,  # type: ignore[arg-type]
            message=gist(expected.message),
            count=1,
            tokenizer=tokenizer if is_small else "",
            request=request if is_small else Request(request.op),
        )
        self.update([defect])

    def update(self, defects: Iterable[ReferenceDefect]) -> None:
        for defect in defects:
            key = defect.reference, defect.kind, defect.message
            if earlier := self._by_kind.get(key):
                smaller = min(earlier, defect, key=lambda d: len(d.tokenizer) or _LARGEST_EXAMPLE)
                defect = replace(smaller, count=earlier.count + defect.count)
            self._by_kind[key] = defect
