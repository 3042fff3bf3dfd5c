"""Passes that shrink the request and leave the file alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from tokparity.core.protocol import Request
from tokparity.core.requests import map_texts, texts_in
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.witness import Witness
from tokparity.format.request_features import request_features, requests_without

_LONG = 32  # characters
_MOST_LOOK_UPS = 3


def shorten_request(reducer: Reducer) -> None:
    """All of these passes, to their end, for a file that must stay as it is."""
    before = None
    while reducer.witness != before:
        before = reducer.witness
        for shrink in (shorten_history, _look_up_one_token, simplify_call, shorten_input):
            shrink(reducer)


def _look_up_one_token(reducer: Reducer) -> None:
    """In the place of a listing, which may be megabytes."""
    expected, actual = (side.value.get("vocab", {}) for side in reducer.comparison[1:3])
    unlike = sorted({token for token, _ in expected.items() ^ actual.items()})[:_MOST_LOOK_UPS]
    look_ups = (Request("token_to_id", text=token) for token in unlike)
    reducer.attempt_any(replace(reducer.witness, request=request) for request in look_ups)


def shorten_history(reducer: Reducer) -> None:
    start = reducer.witness
    reducer.shrink(start.history, lambda kept: replace(start, history=tuple(kept)))
    for index, earlier in enumerate(reducer.witness.history):
        for feature in sorted(request_features(earlier)):
            history = reducer.witness.history
            reducer.attempt_any(
                replace(reducer.witness, history=(*history[:index], simpler, *history[index + 1 :]))
                for simpler in requests_without(history[index], feature)
            )


def simplify_call(reducer: Reducer) -> None:
    """A batch becomes one input, a pair one text, a stream one call, an argument its default."""
    for feature in sorted(request_features(reducer.witness.request)):
        start = reducer.witness
        if feature in request_features(start.request):
            simpler = requests_without(start.request, feature)
            reducer.attempt_any(replace(start, request=request) for request in simpler)


def shorten_input(reducer: Reducer) -> None:
    for name in ("inputs", "ids", "corpus", "text", "pair"):
        start = reducer.witness
        items = getattr(start.request, name)
        if isinstance(items, tuple) and start.request.op != "id_to_token":
            reducer.shrink(items, _rebuilder(start, name))
    for index, _ in enumerate(texts_in(reducer.witness.request)):
        _shorten_text(reducer, index)
    for text in [text for earlier in reducer.witness.history for text in texts_in(earlier)]:
        _shorten_everywhere(reducer, text)


def _rebuilder(start: Witness, name: str) -> Callable[[list[object]], Witness]:
    return lambda kept: start.asking(**{name: tuple(kept)})


def _shorten_text(reducer: Reducer, index: int) -> None:
    def current() -> str:
        return list(texts_in(reducer.witness.request))[index]

    def spelled(text: str) -> Witness:
        position = count()
        request = reducer.witness.request
        # `map_texts` and `texts_in` go through a request in the same order.
        changed = map_texts(request, lambda old: text if next(position) == index else old)
        return replace(reducer.witness, request=changed)

    for at_start in (False, True):  # bisection: far cheaper than `shrink` at a length threshold
        step = len(current()) // 2
        while step and len(current()) > _LONG:
            if not reducer.attempt(spelled(current()[step:] if at_start else current()[:-step])):
                step //= 2
            step = min(step, len(current()) // 2)
    if len(current()) > _LONG:
        reducer.attempt_any(map(spelled, _padded_plainly(current())))
    reducer.shrink(current(), lambda kept: spelled("".join(kept)))


def _padded_plainly(text: str) -> Iterator[str]:
    """Texts of the same size that keep little or nothing of this one, the plainest first."""
    size = len(text.encode())
    for kept in (0, 1, 4, 16):
        head, tail = text[:kept], text[len(text) - kept :]
        for filler in ("a", "a ", " "):
            for start, end in (("", tail), (head, ""), (head, tail)):
                for room in (len(text) - len(start + end), size - len((start + end).encode())):
                    if (padded := start + (filler * room)[:room] + end) == text:
                        return
                    yield padded


def _shorten_everywhere(reducer: Reducer, text: str) -> None:
    """A cache is hit by a repeat, so the earlier request must change with the last one."""
    start = reducer.witness
    reducer.shrink(text, lambda kept: start.with_texts(lambda t: t.replace(text, "".join(kept))))
