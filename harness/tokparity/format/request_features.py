"""What a request uses, as names, and simpler requests that do without one of them.

request:pair                        an operation or an argument
request:add_special_tokens=false
request:copy                        a kind of edit, among its steps
truncation.stride                   a request's own settings have the names of a file's
"""

from itertools import accumulate, pairwise
from typing import Any

from msgspec.structs import replace

from tokparity.core.protocol import ARGUMENTS, COPIES, Edit, Request, Text
from tokparity.core.requests import keeping_calls
from tokparity.format.catalogue import plain
from tokparity.format.features import component_of, features_in

SETTINGS = ("truncation", "padding")
_FLAGS = {
    f"request:{name}={str(not default).lower()}": name
    for name, default in ARGUMENTS.items()
    if isinstance(default, bool) and name != "is_pretokenized"
}
# Each with the edits that it stands for. The rarest come first, since the first names a finding.
OF_EDITS: dict[str, tuple[Edit, ...]] = {
    "request:reshape": ("pad", "truncate", "merge"),
    "request:clear": ("clear",),
    "request:copy": ("copy", "deepcopy", "pickle"),
    "request:reloaded=true": ("reload",),
    "request:unset": ("unset",),
    "request:set_encode_special_tokens": ("set_encode_special_tokens",),
    "request:add_tokens": ("add_tokens", "add_specials"),
    "request:set_truncation": ("set_truncation",),
    "request:set_padding": ("set_padding",),
}
STEPS, THREADS = "request:steps", "request:meanwhile"
OF_SEQUENCES = tuple(dict.fromkeys((THREADS, "request:reshape", "request:then", *OF_EDITS)))
OF_STREAMS = tuple(
    f"request:{name}" for name in ("fork", "prompt", "groups", "decode_stream", "decode_batch")
)
_PLAIN_ARGUMENTS = {
    f"request:{name}": name
    for name in ("positions", "prompt", "groups", "fork", "steps", "meanwhile", "then")
}
_NAMED = frozenset(
    {"encode_batch", "decode_batch", "decode_stream", "pair", "is_pretokenized", *SETTINGS}
).union(_PLAIN_ARGUMENTS.values())
_MOST_WORDS = 8


def request_features(request: Request) -> set[str]:
    needs = {request.op, *request.arguments()}
    features = {f"request:{name}" for name in needs & _NAMED}
    features.update(feature for feature, name in _FLAGS.items() if name in needs)
    features.update(name for name, _ in features_in(settings_as_in_a_file(request)))
    if request.inner or request.tokens is not None:
        ops = {call.op for call in request.calls()}
        features.update(feature for feature, edits in OF_EDITS.items() if ops.intersection(edits))
    return features


def requests_without(request: Request, feature: str) -> list[Request]:
    """Requests that between them ask all that this one does, but for the feature."""
    if feature in OF_EDITS:
        if request.op in OF_EDITS[feature]:
            return []
        request = _without_edits(request, OF_EDITS[feature])
    if name := _FLAGS.get(feature) or _PLAIN_ARGUMENTS.get(feature):
        return [replace(request, **{name: ARGUMENTS[name]})]
    if component_of(feature) in SETTINGS:
        return [_without_setting(request, feature)]
    if feature in ("request:decode_stream", "request:decode_batch"):
        return _decoded_plainly(request)
    if feature == "request:encode_batch":
        return _one_by_one(request)
    if feature == "request:pair":
        singles = _one_by_one(request)
        texts = (text for single in singles for text in (single.text, single.pair))
        return [replace(singles[0], text=text, pair=None) for text in texts if text is not None]
    if feature == "request:is_pretokenized":
        return [each for single in _one_by_one(request) for each in _as_strings(single)]
    return [request] * (feature in OF_EDITS)


def _without_edits(request: Request, edits: tuple[Edit, ...]) -> Request:
    fewer = keeping_calls(request, lambda call: call.op not in edits)
    has_copy = any(call.op in COPIES for call in fewer.calls())
    return fewer if has_copy else keeping_calls(fewer, lambda call: call.op != "swap")


def _decoded_plainly(request: Request) -> list[Request]:
    ids, plain = request.ids or (), replace(request, op="decode", prompt=(), groups=(), fork=0)
    if request.op == "decode_stream":
        return [replace(plain, ids=request.prompt + ids)]
    edges = [0, *accumulate(request.groups)]
    edges += range(edges[-1] + 1, len(ids) + 1)
    return [replace(plain, ids=ids[start:end]) for start, end in pairwise(edges)]


def settings_as_in_a_file(request: Request) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if (given := request.truncation) is not None:
        settings["truncation"] = plain("truncation", max_length=None) | _respelled(given)
    if (given := request.padding) is not None:
        settings["padding"] = padding = plain("padding") | _respelled(given)
        if (length := padding.pop("length", None)) is not None:
            padding["strategy"] = {"Fixed": length}
    return settings


def _respelled(arguments: dict[str, Any]) -> dict[str, Any]:
    """`only_first` is `OnlyFirst` in a file."""
    names = arguments.keys() & {"direction", "strategy"}
    return arguments | {name: str(arguments[name]).title().replace("_", "") for name in names}


def _without_setting(request: Request, feature: str) -> Request:
    setting, _, option = feature.partition("=")[0].partition(".")
    given = getattr(request, setting)
    if given is None or not option:
        return replace(request, **{setting: None})
    argument = "length" if (setting, option) == ("padding", "strategy") else option
    return replace(request, **{setting: {k: v for k, v in given.items() if k != argument}})


def _one_by_one(request: Request) -> list[Request]:
    if request.inputs is None:
        return [request]
    return [
        replace(request, op="encode", inputs=None, text=text, pair=pair[0] if pair else None)
        for text, *pair in request.inputs
    ]


def _as_strings(request: Request) -> list[Request]:
    def joined(text: Text | None) -> str | None:
        return " ".join(text) if isinstance(text, tuple) else text

    whole = replace(request, is_pretokenized=False)
    words = [*(request.text or ()), *(request.pair or ())][:_MOST_WORDS]
    return [
        replace(whole, text=joined(request.text), pair=joined(request.pair)),
        *(replace(whole, text=word, pair=None) for word in words),
    ]
