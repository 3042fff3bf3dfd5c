"""A tokenizer of its own, for a request that has `steps` or that edits.

The requests of one sequence each have all the earlier ones as their steps. A session takes only the
steps that it has not taken yet, so a whole sequence costs one load.
"""

import contextlib
import json
from functools import partial
from typing import Any, Protocol, Self, TypeAlias

from .probing import is_refusal

Value: TypeAlias = dict[str, Any]

_ADDING = ("add_tokens", "add_specials")
_COPIES = ("copy", "deepcopy", "pickle", "reload")
_ON_AN_ENCODING = ("read", "pad", "truncate", "merge")


class Holder(Protocol):
    """An adapter."""

    def copied(self, how: str) -> Self: ...

    def put(self, request: Value) -> Value: ...

    def reshaped(self, encoding: Any, op: str, **arguments: Any) -> Any: ...


def copy_of(request: Value) -> Value:
    """A call takes its own request apart."""
    copy: Value = json.loads(json.dumps(request))
    return copy


def needs_session(request: Value) -> bool:
    return "steps" in request or "then" in request or request["op"] in _ADDING


class Session:
    def __init__(self, adapter: Holder) -> None:
        self._current = self._other = adapter
        self._taken: list[Value] = []
        self._ending: BaseException | None = None  # what the last of them ended the sequence with
        self._given: Value = {}

    def leads_to(self, steps: list[Value]) -> bool:
        return self._taken == steps[: len(self._taken)]

    def answer(self, steps: list[Value], request: Value) -> Value:
        if self._ending:
            raise self._ending.with_traceback(None)
        try:
            for step in steps[len(self._taken) :]:
                self._taken.append(copy_of(step))
                self._take(step)
        except BaseException as error:
            self._ending = error
            raise
        self._taken.append(copy_of(request))
        try:
            return self._call(request)
        except BaseException as error:
            self._ending = None if is_refusal(error) else error
            raise

    def _then(self, steps: list[Value], encoding: Any) -> Any:
        for step in steps:
            if step["op"] in _ON_AN_ENCODING:
                encoding = self._current.reshaped(encoding, **step)
            else:
                self._take(step)
        return encoding

    def _take(self, step: Value) -> None:
        """As a program that catches errors would. It cannot go on without a copy, though."""
        op = step["op"]
        if op in _COPIES:
            self._current, self._other = self._current.copied(op), self._current
        elif op == "swap":
            self._current, self._other = self._other, self._current
        elif op == "clear":
            with contextlib.suppress(StopIteration, AttributeError):  # it gave no list or dict
                next(iter(self._given.values())).clear()
        else:
            try:
                self._call(step)
            except BaseException as error:
                if not is_refusal(error):
                    raise

    def _call(self, request: Value) -> Value:
        if later := request.get("then"):
            request["then"] = partial(self._then, later)
        self._given = {}
        self._given = self._current.put(request)
        return self._given
