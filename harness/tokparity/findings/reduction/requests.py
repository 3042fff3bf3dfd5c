"""Passes that shrink the request and leave the file alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice

from msgspec.structs import replace as with_fields

from tokparity.core.protocol import EDITS, NESTING, Request
from tokparity.core.requests import map_texts, texts_in
from tokparity.findings.long_input import is_long
from tokparity.findings.reduction.reducer import VERY_MANY, Reducer
from tokparity.findings.steps import without_steps
from tokparity.findings.witness import Witness
from tokparity.format.request_features import OF_EDITS, request_features, requests_without

_LONG = 32  # characters
_MOST_LOOK_UPS = 3
_MOST_TEXTS = 40  # of a request that has to have thousands
_MOST_SLOW_TRIALS = 12
_LISTS = (*NESTING, "inputs", "groups", "prompt", "ids", "tokens", "corpus", "text", "pair")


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
    for index, earlier in enumerate(reducer.witness.history[:_MOST_TEXTS]):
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


def move_steps_into_file(reducer: Reducer) -> None:
    reducer.attempt_any(without_steps(reducer.comparer, reducer.witness), may_gain_features=True)


def shorten_input(reducer: Reducer) -> None:
    _shorten_lists(reducer, lambda: reducer.witness.request, _asking(reducer))
    _shorten_repeated_texts(reducer)
    for index, _ in enumerate(islice(texts_in(reducer.witness.request), _MOST_TEXTS)):
        _shorten_text(reducer, index)
    if reducer.witness.request.fields and not is_long(reducer.witness.request):
        reducer.attempt(reducer.witness.asking(fields=None))
    earlier = (text for request in reducer.witness.history for text in texts_in(request))
    for text in list(islice(earlier, _MOST_TEXTS)):
        _shorten_everywhere(reducer, text)


def _asking(reducer: Reducer) -> Callable[[Request], Witness]:
    return lambda request: replace(reducer.witness, request=request)


def _shorten_lists(
    reducer: Reducer, current: Callable[[], Request], put: Callable[[Request], Witness]
) -> None:
    """Of one call, which `current` finds in the witness and `put` replaces. Then of those in it."""
    for name in _LISTS:
        start = current()
        if isinstance(items := getattr(start, name), tuple) and start.op != "id_to_token":
            reducer.shrink(items, lambda kept: put(with_fields(start, **{name: tuple(kept)})))  # noqa: B023
    reducer.attempt_any(
        put(with_fields(current(), positions=n)) for n in range(1, current().positions)
    )
    reducer.attempt_any(put(with_fields(current(), fork=n)) for n in range(1, current().fork))
    for name in NESTING:
        for index in range(min(len(getattr(current(), name)), _MOST_TEXTS)):
            _shorten_inner(reducer, current, put, name, index)


def _shorten_inner(
    reducer: Reducer,
    outer: Callable[[], Request],
    put_outer: Callable[[Request], Witness],
    name: str,
    index: int,
) -> None:
    def current() -> Request:
        call: Request = getattr(outer(), name)[index]
        return call

    def put(call: Request) -> Witness:
        calls = getattr(outer(), name)
        return put_outer(
            with_fields(outer(), **{name: (*calls[:index], call, *calls[index + 1 :])})
        )

    for feature in sorted(request_features(current()) - OF_EDITS.keys()):
        if feature in request_features(current()) and current().op not in EDITS:
            reducer.attempt_any(map(put, requests_without(current(), feature)))
    _shorten_lists(reducer, current, put)
    for position, token in enumerate((current().tokens or ())[:_MOST_TEXTS]):
        if isinstance(token, dict):
            tokens = current().tokens or ()
            plain = (*tokens[:position], token["content"], *tokens[position + 1 :])
            reducer.attempt(put(with_fields(current(), tokens=plain)))


def _shorten_repeated_texts(reducer: Reducer) -> None:
    """A token that a step adds must change together with the text that holds it."""
    if reducer.witness.request.inner:
        texts = list(islice(texts_in(reducer.witness.request), _MOST_TEXTS))
        for text in dict.fromkeys(texts):
            if text and sum(text in other for other in texts) > 1:
                _shorten_everywhere(reducer, text)


def _shorten_text(reducer: Reducer, index: int) -> None:
    def current() -> str:
        return list(texts_in(reducer.witness.request))[index]

    def spelled(text: str) -> Witness:
        position = count()
        request = reducer.witness.request
        # `map_texts` and `texts_in` go through a request in the same order.
        changed = map_texts(request, lambda old: text if next(position) == index else old)
        return replace(reducer.witness, request=changed)

    if len(current()) > VERY_MANY:
        reducer.shrink(current(), lambda kept: spelled("".join(kept)))
        if len(current()) > VERY_MANY:
            reducer.attempt_any(map(spelled, islice(_padded_plainly(current()), _MOST_SLOW_TRIALS)))
            return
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
