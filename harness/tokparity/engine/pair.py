"""A target and its reference, asked the same questions.

The target goes first, so that the reference is spared what the target does not support.
"""

from collections.abc import Sequence

from tokparity.findings.compare import Comparison, compare
from tokparity.findings.randomness import Randomness, randomness_of
from tokparity.targets.protocol import Outcome, Request
from tokparity.targets.worker import NOT_OFFERED, Worker

LOAD = Request("load")


class Pair:
    def __init__(self, target: Worker, reference: Worker) -> None:
        self.target = target
        self.reference = reference
        self._last_randomness: tuple[str, Randomness] | None = None

    def compare(self, tokenizer: str, requests: Sequence[Request]) -> list[Comparison]:
        """The load's comparison and, if both sides loaded the file, one for each request."""
        load = compare(LOAD, self.reference.load(tokenizer), self.target.load(tokenizer))
        if load.verdict != "agreed" or not requests:
            return [load]
        actual = self.target.ask(requests)
        answers = iter(
            self.reference.ask(
                [r for r, got in zip(requests, actual, strict=True) if got.kind != "unsupported"]
            )
        )
        comparisons = [
            compare(request, NOT_OFFERED if got.kind == "unsupported" else next(answers), got)
            for request, got in zip(requests, actual, strict=True)
        ]
        if randomness := self._randomness(tokenizer):
            comparisons = [_without_chance(c, randomness) for c in comparisons]
        return [load, *comparisons]

    def restart(self) -> None:
        """Fresh workers answer the next question."""
        self.target.stop()
        self.reference.stop()

    def _randomness(self, tokenizer: str) -> Randomness:
        if not self._last_randomness or self._last_randomness[0] != tokenizer:
            normalizes = "normalize" in self.reference.handshake.capabilities
            ask = (self.reference if normalizes else self.target).ask
            self._last_randomness = tokenizer, randomness_of(tokenizer, ask)
        return self._last_randomness[1]


def _without_chance(comparison: Comparison, randomness: Randomness) -> Comparison:
    if comparison.verdict in ("unsupported", "no_verdict"):
        return comparison
    if reason := randomness.reason(comparison.request, comparison.expected):
        expected = Outcome(value=comparison.expected.value, message=reason)
        return comparison._replace(verdict="no_verdict", field="", expected=expected)
    return comparison
