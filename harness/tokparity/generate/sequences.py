"""Sequences of calls on one tokenizer, drawn by Hypothesis's stateful testing.

A stale cache shows only when the same question comes before and after an edit. So a program keeps
a few questions about the few tokens that it adds, and asks them all again after most edits.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Any

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from msgspec.structs import replace

from tokparity.core.protocol import COPIES, EDITS, FIELDS, Edit, Request
from tokparity.generate.drawing import run_machines
from tokparity.generate.pipeline import may_erase
from tokparity.generate.requests import PADDINGS, SMALL_VOCABULARY, TRUNCATIONS
from tokparity.generate.strategies.added_tokens import flag_sets
from tokparity.generate.strategies.choices import rows_of
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.hints import Hints

_RULES_A_PROGRAM = 8
_REQUESTS_A_COPY = 8
_NEW_TOKENS = ("sleet", "<new>", "[NEW]", "Sleet", "two words", " lead", "névé", "x1", "雪")
_SIDES: tuple[dict[str, Any], ...] = ({}, {"direction": "left"})
_SHARED = ("encode", "decode", "token_to_id")
_SWITCHED_ON: dict[str, dict[str, Any]] = {
    "truncation": {"max_length": 4},
    "padding": {"length": 9, "direction": "left"},
}
_LONGEST_TEXT = 16  # overflow windows multiply when both texts of a pair are cut

_places = st.integers(0, 2**16)  # in a list of the program's, which only it knows
_checks = st.sampled_from((True, True, True, False))
_tokens = st.tuples(_places, st.one_of(st.none(), st.none(), flag_sets))
_reshapes = st.sampled_from(
    [
        *(Request("pad", padding={"length": 24} | side) for side in _SIDES),
        Request("pad", padding={"length": 7, "pad_id": 1, "pad_type_id": 2, "pad_token": "<pad>"}),
        *(Request("truncate", truncation={"max_length": 2} | side) for side in _SIDES),
        Request("truncate", truncation={"max_length": 5, "stride": 2}),
        Request("merge", text="a b"),
    ]
)
_stages = st.sampled_from(("normalizer", "pre_tokenizer", "post_processor", "decoder"))


class Program(RuleBasedStateMachine):
    """What a program may do with a tokenizer. This one only lists its calls."""

    def __init__(self, hints: Hints, rng: Random) -> None:
        super().__init__()
        self.calls: list[Request] = []
        self.hints, composer = hints, Composer(hints, rng)
        entry, new = hints.text_of(composer.pick(hints.longer_tokens)), composer.pick(_NEW_TOKENS)
        others = (*composer.added[:1], entry, composer.disguised(new), composer.mixture((1, 2)))
        self._contents = [new, composer.pick(_NEW_TOKENS), composer.pick(others) or "a"]
        self._questions = list(self._questions_about(composer))
        self._watched: list[Request] = []

    def call(self, request: Request) -> None:
        self.calls.append(request)

    @initialize(places=st.tuples(_places, _places, _places))
    def choose_questions(self, places: tuple[int, ...]) -> None:
        for place in (0, *places):
            self.ask(place)

    @rule(place=_places)
    def ask(self, place: int) -> None:
        self._watched.append(question := _at(self._questions, place))
        self.call(question)

    @rule(tokens=st.tuples(_tokens) | st.tuples(_tokens, _tokens), check=_checks)
    def add_tokens(self, tokens: Sequence[tuple[int, Any]], check: bool) -> None:
        self._edit(Request("add_tokens", tokens=tuple(self._token(*t) for t in tokens)), check)

    @rule(token=_tokens, check=_checks)
    def add_a_special_token(self, token: tuple[int, Any], check: bool) -> None:
        self._edit(Request("add_specials", tokens=(self._token(*token),)), check)

    @rule(truncation=st.none() | st.sampled_from(TRUNCATIONS), check=_checks)
    def set_truncation(self, truncation: dict[str, Any] | None, check: bool) -> None:
        self._switch("truncation", truncation, check)

    @rule(padding=st.none() | st.sampled_from(PADDINGS), check=_checks)
    def set_padding(self, padding: dict[str, Any] | None, check: bool) -> None:
        self._switch("padding", padding, check)

    @rule(setting=st.sampled_from(TRUNCATIONS))
    def ask_for_a_stride_that_is_refused(self, setting: dict[str, Any]) -> None:
        self.set_truncation(setting, check=False)
        self.set_truncation({"max_length": 9, "stride": 20}, check=True)

    @rule(is_on=_checks, token=_tokens)
    def encode_special_tokens(self, is_on: bool, token: tuple[int, Any]) -> None:
        self.call(Request("set_encode_special_tokens", encode_special_tokens=is_on))
        self.add_a_special_token(token, check=True)

    @rule(stage=_stages, check=_checks)
    def unset_a_stage(self, stage: Any, check: bool) -> None:
        self._edit(Request("unset", stage=stage), check)

    @rule(how=st.sampled_from(COPIES), with_settings=st.booleans(), check=_checks)
    def go_on_with_a_copy(self, how: Edit, with_settings: bool, check: bool) -> None:
        for setting, arguments in _SWITCHED_ON.items() if with_settings else ():
            self._switch(setting, arguments, check=False)
        self._edit(Request(how), check)

    @rule(how=st.sampled_from(COPIES), token=_tokens, cut=st.sampled_from(TRUNCATIONS))
    def edit_a_copy_and_ask_the_original(self, how: Edit, token: tuple[int, Any], cut: Any) -> None:
        self.call(Request(how))
        self.add_tokens([token], check=False)
        self.set_truncation(cut, check=False)
        self.set_padding(_SWITCHED_ON["padding"], check=False)
        self._edit(Request("swap"), check=True)

    @rule(place=_places, edits=st.booleans(), clears=st.booleans())
    def use_an_answer_later(self, place: int, edits: bool, clears: bool) -> None:
        """An answer belongs to its caller: later calls leave it alone, and so it does them."""
        question = _at(self._questions, place)
        if clears or question.op != "encode":
            for request in (question, Request("clear"), question):
                self.call(request)
        else:
            edit = Request("add_tokens", tokens=(self._token(place, None),))
            later = [edit] * edits + [Request("encode", text=self._contents[1] + " a")]
            self.call(replace(question, then=tuple(later)))

    @rule(place=_places, reads=st.booleans(), edits=rows_of(_reshapes, 1, 1, 2))
    def reshape_an_encoding(self, place: int, reads: bool, edits: list[Request]) -> None:
        """What it worked out when it was read must not outlast the change."""
        question = _at([q for q in self._questions if q.op == "encode"], place)
        self.call(replace(question, then=(*[Request("read")] * reads, *edits), positions=6))

    @precondition(lambda self: self.calls[-1].op in EDITS)
    @rule(places=st.tuples(_places, _places))
    def ask_from_threads(self, places: tuple[int, int]) -> None:
        """Right after an edit, while what is built on first use is yet to be built."""
        shared = [q for q in self._questions if q.op in _SHARED and not q.encode_special_tokens]
        own, other = (_at(shared, place) for place in places)
        self.call(replace(own, meanwhile=(other,)))

    def _edit(self, request: Request, check: bool) -> None:
        self.call(request)
        for question in self._watched[-5:] if check else ():
            self.call(question)

    def _switch(self, setting: str, arguments: dict[str, Any] | None, check: bool) -> None:
        """Switching off means little unless it was on."""

        def setting_it(to: Any) -> Request:
            op: Any = f"set_{setting}"
            return replace(Request(op), **{setting: to})

        if arguments is None:
            self.call(setting_it(_SWITCHED_ON[setting]))
            self.call(self._watched[0])
        self._edit(setting_it(arguments), check or arguments is None)

    def _token(self, place: int, flags: dict[str, bool] | None) -> str | dict[str, Any]:
        content, may_vanish = _at(self._contents, place), True
        with suppress(LookupError, TypeError):  # the file may be broken
            may_vanish = may_erase(self.hints.normalizers, content)
        if may_vanish:  # the reference hangs on a token that normalizes to nothing
            flags = (flags or {}) | {"normalized": False}
        return content if flags is None else {"content": content, **flags}

    def _questions_about(self, composer: Composer) -> Iterator[Request]:
        hints, pick, contents = self.hints, composer.pick, self._contents
        end = len(hints.ids) + sum(token not in hints.ids for token in hints.added)
        known = [hints.ids[token] for token in contents if token in hints.ids]
        ids = (*composer.rng.sample(range(end, end + 2), 2), *known, *hints.added_ids[-1:])

        def text(size: int) -> str:
            parts = (pick(contents) + pick(("", " ", " ", "a", " a ")) for _ in range(size))
            return composer.mixture((0, 1))[:4] + "".join(parts)

        yield Request("encode", text=" ".join(contents) + " " + text(1))
        yield Request("encode", text=text(2), add_special_tokens=False)
        yield Request("encode", text=text(2), encode_special_tokens=True)
        yield Request("encode", text=text(1)[:_LONGEST_TEXT], pair=text(1)[:_LONGEST_TEXT])
        yield Request("encode_batch", inputs=((text(1),), (text(3),)))
        yield from (Request("token_to_id", text=content) for content in contents)
        yield from (Request("id_to_token", ids=(id_,)) for id_ in (end, pick(ids)))
        yield Request("decode", ids=ids)
        yield Request("decode", ids=ids, skip_special_tokens=False)
        yield Request(pick(("decode_stream", "decode_batch")), ids=ids)
        yield Request("vocab_size", with_added_tokens=pick((True, True, False)))
        yield Request(pick(("settings", "special_count")))
        if len(hints.ids) <= SMALL_VOCABULARY:
            yield from (Request("vocab"), Request("added_tokens"), Request("save"))


def sequences_for(files: Sequence[Hints], rng: Random) -> list[list[Request]]:
    """For each file, the requests of one program."""
    if not files:
        return []
    turns = cycle(files)
    programs = run_machines(lambda: Program(next(turns), rng), len(files), _RULES_A_PROGRAM, rng)
    calls = {id(program.hints): program.calls for program in programs}
    return [list(_requests(calls.get(id(hints), ()))) for hints in files]


def on_a_copy(requests: Sequence[Request], turn: int) -> list[Request]:
    """A copy may lose any option of the file, and the file's own requests show those best."""
    plain = [r for r in requests if r.op in ("encode", "decode") and not r.arguments()]
    return list(_requests([Request(_at(COPIES, turn)), *plain[:_REQUESTS_A_COPY]]))


def _requests(calls: Sequence[Request]) -> Iterator[Request]:
    """Each call that has an answer, with all the earlier ones as its steps."""
    for number, call in enumerate(calls):
        if number and FIELDS[call.op]:
            yield replace(call, steps=tuple(calls[:number]))


def _at(items: Sequence[Any], place: int) -> Any:
    return items[place % len(items)]
