"""The rest of the interface: an encoding's arguments, edits after loading, and drawn mixtures."""

from collections.abc import Iterator
from itertools import count, product
from random import Random
from typing import Any

import msgspec

from tokparity.core.protocol import COPIES, Request
from tokparity.generate.requests import draw_requests
from tokparity.generate.sweeps.plan import in_turn
from tokparity.generate.telling.topic import KIND_NAMES, Told, encode
from tokparity.generate.text.hints import Hints

_TEXT, _PAIR = "a b c d e f", "g h i j"
_NEW = "<sleet>"
_SIDES = ("right", "left")
_AMONG = f"a {_NEW} b{_NEW}c {_NEW.upper()}"
# Kinds of added token that the file may lack, each with a text in which it matters.
_ADDITIONS: dict[str, tuple[tuple[str | dict[str, Any], ...], str]] = {
    "a token that strips left": (({"content": _NEW, "lstrip": True},), _AMONG),
    "a token that strips both": (({"content": _NEW, "lstrip": True, "rstrip": True},), _AMONG),
    "a single word": (({"content": _NEW, "single_word": True},), _AMONG),
    "a token that is not normalized": (({"content": _NEW, "normalized": False},), _AMONG),
    "a normalized special token": (
        ({"content": _NEW, "special": True, "normalized": True},),
        f"{_AMONG} <ｓleet>",
    ),
    "tokens that overlap": ((_NEW, f"{_NEW}c", "b<"), f"{_NEW}c {_AMONG}"),
    "a blank token": (({"content": "   ", "normalized": False},), "a   b    c"),
    "a long token": ((_NEW * 10,), f"a{_NEW * 10}b"),
}
_DRAWN_AT_ONCE, _LONGEST_DRAWN = 120, 160  # requests, and bytes of one


def arguments(hints: Hints) -> Iterator[Told]:
    return in_turn([_inputs(hints), _truncations(), _paddings(), _stages(hints)])


def edits(hints: Hints) -> Iterator[Told]:
    """A stale cache shows only when the same question comes before and after an edit."""
    end = len(hints.ids) + sum(token not in hints.ids for token in hints.added)
    text, ask_id = Request("encode", text=f"a {_NEW} b c d"), Request("token_to_id", text=_NEW)
    add, add_special = (Request(op, tokens=(_NEW,)) for op in ("add_tokens", "add_specials"))
    cut, pad = Request("set_truncation", truncation={"max_length": 4}), _padding_to(12)
    cut_left = Request("set_truncation", truncation={"max_length": 4, "direction": "left"})
    decoded = Request("decode", ids=(*hints.spelled("a"), end))

    def around(about: str, question: Request, *steps: Request) -> Told:
        return Told(about, msgspec.structs.replace(question, steps=(question, *steps)))

    for question, edit in product(
        (text, ask_id, decoded, Request("vocab_size")), (add, add_special)
    ):
        yield around(f"{question.op} after {edit.op}", question, edit)
    yield Told(
        "add a token that is there", Request("add_tokens", tokens=(*hints.added[:1], _NEW, _NEW))
    )
    yield Told("threads", Request("encode", text=_TEXT, meanwhile=(Request("encode", text=_PAIR),)))
    yield encode("an encoding read later", _TEXT, then=(Request("encode", text=_PAIR),))
    yield around("an answer that is emptied", text, Request("clear"))
    yield Told(
        "the vocabulary is emptied",
        Request("vocab_size", steps=(Request("vocab"), Request("clear"))),
    )
    for how in COPIES:
        yield around(f"{how} keeps edits", text, add, cut_left, pad, Request(how))
        yield around(f"{how} leaves the original", text, Request(how), add, cut, Request("swap"))
    for edit in (cut, pad):
        yield around(f"{edit.op} on", text, edit)
        yield around(f"{edit.op} off", text, edit, text, Request(edit.op))
        yield around(f"{edit.op} off after reload", text, edit, Request("reload"), Request(edit.op))
    for about, (tokens, among) in _ADDITIONS.items():
        question, edit = Request("encode", text=among), Request("add_tokens", tokens=tokens)
        yield around(f"add {about}", question, edit)
        yield around(f"reload {about}", question, edit, Request("reload"))
    yield around("decode after reload", decoded, add, Request("reload"))
    for stage in ("normalizer", "pre_tokenizer", "post_processor"):
        yield around(f"unset {stage}", Request("encode", text="A é"), Request("unset", stage=stage))
    yield encode("pad an encoding", _TEXT, then=(Request("pad", padding={"length": 12}),))
    yield encode(
        "truncate an encoding", _TEXT, then=(Request("truncate", truncation={"max_length": 4}),)
    )
    yield encode("merge encodings", _TEXT, then=(Request("merge", text=_PAIR),))


def drawn(hints: Hints) -> Iterator[Told]:
    """The search's own, but for those that are long or have a long answer."""
    for turn in count():
        for request in draw_requests(hints, Random(turn), _DRAWN_AT_ONCE, longest=0):
            is_short = len(msgspec.json.encode(request)) <= _LONGEST_DRAWN
            overflows = request.truncation and request.op == "encode_batch"
            if is_short and not overflows and request.op not in ("vocab", "save", "added_tokens"):
                yield Told(" ".join(["mixed", request.op, *request.arguments()[:2]]), request)


def _inputs(hints: Hints) -> Iterator[Told]:
    plain = Request("encode", text=_TEXT)
    yield encode("pair", "The café", pair="is open 😀")
    yield encode("without special tokens", _TEXT, add_special_tokens=False, steps=(plain,))
    yield Told("batch", Request("encode_batch", inputs=((_TEXT,), ("",), ("a", _PAIR))))
    yield encode("positions in a pair", "Unhappily, é", pair="zebras", positions=8)
    yield Told("words", Request("encode", text=("The", "", "café's", " a b"), is_pretokenized=True))
    yield encode("pair with an empty second", "a", pair="")
    yield encode("pair with an empty first", "", pair="a")
    yield encode("pair without special tokens", "a", pair="b", add_special_tokens=False)
    yield encode("positions in an empty second", "a", pair="", positions=2)
    yield encode("positions", "Unhappily 😀 zebras", positions=12)
    yield encode("reloaded", " ".join(["The café", *hints.added[-1:]]), reloaded=True)
    yield Told(
        "pair of words", Request("encode", text=("a", "b"), pair=("c",), is_pretokenized=True)
    )
    yield Told("empty batch", Request("encode_batch", inputs=()))


def _stages(hints: Hints) -> Iterator[Told]:
    """Each alone, since one stage may take away what the next would get wrong."""
    yield Told("normalize", Request("normalize", text=" The CAFÉ ﬁ 中\tΟΣ "))
    yield Told("pre-tokenize", Request("pre_tokenize", text=" It's 1234,  café!\n"))
    for kind in filter(KIND_NAMES.__contains__, dict.fromkeys(hints.kinds)):
        for op in ("pre_tokenize", "normalize"):
            yield Told(f"{op} {KIND_NAMES[kind]}", Request(op, text="a".join(kind[:40])))


def _truncations() -> Iterator[Told]:
    for stride, side in product((1, 0), _SIDES):
        window: dict[str, Any] = {"max_length": 5, "stride": stride, "direction": side}
        yield encode(f"truncation {side} stride {stride}", _TEXT, truncation=window)
        # The longer limit leaves room for special tokens, and the shorter cuts without them too.
        for size, strategy in product((9, 12), ("longest_first", "only_second", "only_first")):
            cut = window | {"max_length": size, "strategy": strategy}
            about = f"truncation {side} {strategy} to {size} stride {stride}"
            fields = ("ids", "type_ids", "overflowing") if stride else ("ids", "type_ids")
            yield encode(about, _TEXT, pair=_PAIR, truncation=cut, fields=fields)
    yield encode("truncation to nothing", _TEXT, truncation={"max_length": 0})
    yield encode(
        "truncation with too long a stride", "a", truncation={"max_length": 5, "stride": 6}
    )
    yield encode(
        "truncation reloaded",
        _TEXT,
        truncation={"max_length": 5, "direction": "left"},
        reloaded=True,
    )


def _paddings() -> Iterator[Told]:
    own = {"pad_id": 1, "pad_type_id": 2, "pad_token": "<pad>"}
    for side in _SIDES:
        yield encode(f"padding {side}", "a b", padding={"length": 16, "direction": side} | own)
        rows = Request("encode_batch", inputs=(("a",), (_TEXT,)), padding={"direction": side})
        yield Told(f"padding {side} to the longest", rows)
    yield encode(
        "padding a length to a multiple", "a", padding={"length": 9, "pad_to_multiple_of": 8}
    )
    for multiple in (1, 8):
        yield encode(
            f"padding to a multiple of {multiple}", "a", padding={"pad_to_multiple_of": multiple}
        )
    yield encode(
        "padding of overflow", _TEXT + " g", truncation={"max_length": 5}, padding={"length": 6}
    )
    yield encode("padding too short", _TEXT, padding={"length": 2})


def _padding_to(length: int) -> Request:
    return Request("set_padding", padding={"length": length})
