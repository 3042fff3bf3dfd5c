"""Trying inputs on the reference, so that a problem comes with an example that has been run.

Without a reference, or a file that it loads, every answer is "unsupported": checks then report
what they can see in the file, with no example.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from tokparity.core.protocol import NOT_ASKED, Outcome, Request
from tokparity.lint.problem import Example
from tokparity.targets.worker import Worker

ORDINARY_TEXTS = (
    "Hello",
    "Hello, world!",
    "a b",
    "1 + 2 = 3",
    "café",
    "Привет",
    "你好",
    "日本語のテキスト",
    "🙂",
    "",
    " two  spaces,\ta tab\nand a new line ",
    'The quick brown fox jumps over the lazy dog. It\'s 9:45 on 2024-06-17, and "Zoë" pays $38 '
    "(10% more) for <b>x_y</b> & [co]; see https://example.org/a?b=c#d or write to me@example.org!",
)
# Nothing new is asked after one timeout or three crashes, so that lint stays quick on any file.
_PATIENCE = 3
_COST = {"crash": 1, "timeout": _PATIENCE}
_KEPT_FIELDS = ("ids", "tokens", "text", "normalized", "size", "id", "token")


def encode(text: str, pair: str | None = None) -> Request:
    return Request("encode", text=text, pair=pair)


def decode(ids: Iterable[int]) -> Request:
    return Request("decode", ids=tuple(ids))


def has_failed(outcome: Outcome) -> bool:
    return outcome.kind not in ("value", "unsupported")


class Runner:
    def __init__(self, reference: Worker | None) -> None:
        """`reference` has loaded the file."""
        self._reference = reference
        self._answers: dict[Request, Outcome] = {}
        self._patience = _PATIENCE
        # Requests whose failure is an error. A check adds text that is ordinary but for its length.
        self.ordinary = [encode(text) for text in ORDINARY_TEXTS]

    def ask(self, request: Request) -> Outcome:
        if request not in self._answers:
            if not self._reference or self._patience <= 0:
                return NOT_ASKED
            (outcome,) = self._reference.ask([request])
            self._patience -= _COST.get(outcome.kind, 0)
            kept = {name: outcome.value[name] for name in _KEPT_FIELDS if name in outcome.value}
            self._answers[request] = Outcome(outcome.kind, kept, outcome.message)
        return self._answers[request]

    def run(self, request: Request) -> Example | None:
        """The example, if the reference gives a value."""
        return self.first([request], lambda _, outcome: outcome.kind == "value")

    def ids(self, request: Request) -> list[int] | None:
        return self.ask(request).value.get("ids")

    def first(
        self, requests: Iterable[Request], shows: Callable[[Request, Outcome], object]
    ) -> Example | None:
        for request in requests:
            outcome = self.ask(request)
            if outcome.kind != "unsupported" and shows(request, outcome):
                return Example(request, outcome)
        return None

    def failure(self, symptom: str, others: Iterable[Request] = ()) -> Example | None:
        """A request, ordinary if possible, whose failure's kind or message matches `symptom`."""
        return self.first(
            [*self.ordinary, *others],
            lambda _, got: has_failed(got) and re.search(symptom, f"{got.kind}: {got.message}"),
        )

    def contrast(self, twins: Iterable[tuple[Request, Request]], *, same: bool) -> Example | None:
        """The first request whose ids are the same as its twin's, or else not the same."""
        for request, twin in twins:
            ids, twin_ids = self.ids(request), self.ids(twin)
            if ids is not None and twin_ids is not None and (ids == twin_ids) == same:
                return Example(request, self.ask(request))
        return None

    def normal_forms(self, texts: Sequence[str]) -> dict[str, str]:
        """Of the texts that the reference can normalize on their own; 1.0 does none."""
        outcomes = {text: self.ask(Request("normalize", text=text)) for text in texts}
        return {text: got.value["normalized"] for text, got in outcomes.items() if got.value}
