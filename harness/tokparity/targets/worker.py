"""The harness's side of a worker: every request gets an outcome, whatever the worker does.

When a batch kills the worker, a new one is asked the same requests one at a time. That finds the
request at fault for the price of one more death, where bisecting would cost one at each level.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import msgspec
from msgspec.structs import replace

from tokparity.core.batch import Subject
from tokparity.core.errors import TokparityError, UnavailableError
from tokparity.core.protocol import (
    CAPABILITIES,
    COPIES,
    EDITS,
    ENCODING_FIELDS,
    LOAD,
    NARROWING,
    NOT_ASKED,
    NOT_OFFERED,
    PROTOCOL_VERSION,
    Handshake,
    LoadModel,
    Outcome,
    Request,
)
from tokparity.core.redaction import without_secrets
from tokparity.core.visible import quoted
from tokparity.targets.models import Models
from tokparity.targets.process import Process, ProcessDiedError
from tokparity.targets.shapes import fault_in
from tokparity.targets.target import Target

DEFAULT_TIMEOUT = 3.0
_START_SECONDS = 60.0
_MODEL_SECONDS = 120.0  # to load a whole one, which a runtime may convert and compile
# Such a target was not given the file itself, and each sequence of calls would cost it a load.
OF_THE_FILE_ITSELF = {"save", "train", "reloaded", "steps", "then", *EDITS}
_SECONDS_PER_REQUEST_BYTE = 20e-6
_SECONDS_PER_TOKENIZER_BYTE = 3e-6  # for every request, since many implementations load lazily
_SECONDS_PER_ANSWER_BYTE = 1e-6
_LARGE_ANSWER_BYTES = 250_000
_REQUESTS_PER_LINE = 500
# What a batch may cost in dead workers before the rest of it is given up.
_PATIENCE = 4
_COST_OF_DEATH = {"crash": 1, "timeout": _PATIENCE}


MALFORMED = "the worker "  # starts the message of a value that breaks the protocol

_hidden = lru_cache(maxsize=1024)(without_secrets)  # most messages come again and again
_decode_outcomes = msgspec.json.Decoder(list[Outcome]).decode


@dataclass
class _LostLine:
    """Several requests that killed the worker together, and are now asked singly."""

    end: int
    death: Outcome
    seconds_singly: float = 0.0


class Worker:
    def __init__(self, target: Target, timeout: float = DEFAULT_TIMEOUT, against: str = "") -> None:
        """`against` is the source of what it loads in the place of a named file."""
        self.target = target
        self.timeout = timeout
        self.models = Models(against)
        self.earlier: list[Request] = []  # the end of its last unit, which a fault may need
        self._twin: Worker | None = None
        self._process: Process | None = None
        self._tokenizer = ""
        self._loaded: Outcome | None = None
        self._sent_ahead: bytes | None = None
        self._seconds_in_vain = 0.0  # that the last exchange to end in a death was waited for
        self.handshake = self._start()
        self._offered = self.handshake.capabilities | {"load"}
        if self.loads_models:
            self._offered -= OF_THE_FILE_ITSELF

    @property
    def loads_models(self) -> bool:
        """It answers only for the files that were introduced, and never for an edited one."""
        return self.handshake.whole_models or bool(self.models.against)

    @property
    def takes_steps(self) -> bool:
        return "steps" in self._offered

    @property
    def twin(self) -> "Worker":
        """Another of the same, so that two large files can stay loaded."""
        self._twin = self._twin or Worker(self.target, self.timeout)
        return self._twin

    def introduce(self, subject: Subject) -> Subject:
        """Gives the subject as both sides must then be asked about it."""
        return self.models.add(subject) if self.loads_models else subject

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def load(self, tokenizer: str) -> Outcome:
        """Make this the tokenizer that `ask` is about. Loading the current one again is free."""
        if self._loaded is None or tokenizer != self._tokenizer:
            request: Request | LoadModel | Outcome = Request("load", tokenizer=tokenizer)
            if self.loads_models:
                request = self.models.load(tokenizer, by_path=self.handshake.whole_models)
            if isinstance(request, Outcome):
                return request
            self._tokenizer = tokenizer
            try:
                (self._loaded,) = self._exchange([LOAD], request)
            except ProcessDiedError as death:
                return Outcome(death.kind, message=str(death))
        return self._loaded

    def ask(self, requests: Sequence[Request]) -> list[Outcome]:
        """An outcome for each request, about the loaded tokenizer."""
        if self._offered >= CAPABILITIES:
            return self._ask_all(requests)
        offered = list(map(self.offers, requests))
        answers = iter(self._ask_all([r for r, ok in zip(requests, offered, strict=True) if ok]))
        return [next(answers) if ok else NOT_OFFERED for ok in offered]

    def after_timeout(self, request: Request, timeout: Outcome, expected: Outcome) -> Outcome:
        """Asks again, with more time, if the right answer is large.

        A short request does not show that: two short texts, both cut, overflow in 50,000 windows.
        """
        size = len(msgspec.json.encode(expected.value))
        if size < _LARGE_ANSWER_BYTES or self.load(self._tokenizer).kind != "value":
            return timeout
        usual, started = self.timeout, time.monotonic()
        self.timeout += size * _SECONDS_PER_ANSWER_BYTE
        try:
            (again,) = self.ask([request])
        finally:
            self.timeout = usual
        return again if self._was_only_slow(timeout, time.monotonic() - started) else timeout

    @contextmanager
    def starting_on(self, requests: Sequence[Request]) -> Iterator[None]:
        """It works on these, or on this one load, while the block runs. Ask for just them next."""
        first = requests[0]
        if first.op == "load":
            is_ready = not self.loads_models and (self._loaded is None or first != self._last_load)
        else:
            is_ready = self._loaded is not None and all(map(self.offers, requests))
        if self._process and is_ready:
            self._sent_ahead = self._line_of(requests[:_REQUESTS_PER_LINE])
            self._process.send(self._sent_ahead)
        try:
            yield
        except BaseException:
            self.stop()
            raise

    def offers(self, request: Request) -> bool:
        return request.capabilities() <= self._offered

    @property
    def _last_load(self) -> Request:
        return Request("load", tokenizer=self._tokenizer)

    def forget(self, *, at_any_cost: bool = False) -> None:
        """Make the next `load` a real one, which drops what the instance has cached.

        A whole model takes seconds to load, so as a rule it is kept.
        """
        if at_any_cost or not self.loads_models:
            self._loaded = None

    def stop(self) -> None:
        """Kill the process. The next request starts a fresh one."""
        if self._process:
            self._process.kill()
        if self._twin:
            self._twin.stop()
        self._process = self._loaded = self._sent_ahead = None

    def _ask_all(self, requests: Sequence[Request]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        step, patience = _REQUESTS_PER_LINE, _PATIENCE
        lost: _LostLine | None = None
        while len(outcomes) < len(requests) and patience > 0:
            if (loaded := self.load(self._tokenizer)).kind != "value":
                why = f"did not load the file again: {loaded.message}"
                outcomes.append(Outcome(loaded.kind if loaded.is_failure else "crash", message=why))
                break
            line, started = requests[len(outcomes) : len(outcomes) + step], time.monotonic()
            try:
                outcomes += self._exchange(line)
            except ProcessDiedError as death:
                step, outcome = 1, Outcome(death.kind, message=str(death))
                self._seconds_in_vain = time.monotonic() - started
                if len(line) == 1:
                    outcomes.append(outcome)
                    patience -= _COST_OF_DEATH[death.kind]
                else:
                    lost = _LostLine(len(outcomes) + len(line), outcome)
            else:
                if lost and len(outcomes) <= lost.end:
                    lost.seconds_singly += time.monotonic() - started
        if (
            lost
            and patience == _PATIENCE  # no request died alone
            and len(outcomes) >= lost.end
            and not self._was_only_slow(lost.death, lost.seconds_singly)
        ):
            outcomes[lost.end - 1] = lost.death  # blame the line's last
        return outcomes + [NOT_ASKED] * (len(requests) - len(outcomes))

    def _was_only_slow(self, death: Outcome, seconds_again: float) -> bool:
        """What is answered in no time on the second try had not been slow. It hung."""
        return death.kind == "timeout" and 2 * seconds_again > self._seconds_in_vain

    def _exchange(self, requests: Sequence[Request], load: object = None) -> list[Outcome]:
        if not self._process:
            self.handshake = self._start()
        assert self._process
        if (line := self._sent_ahead) is None:
            line = msgspec.json.encode([load]) + b"\n" if load else self._line_of(requests)
            self._process.send(line)
        self._sent_ahead = None
        loads = 1 + sum(map(_loads_for, requests))
        seconds = self.timeout + loads * len(self._tokenizer) * _SECONDS_PER_TOKENIZER_BYTE
        if not load:
            seconds += len(line) * _SECONDS_PER_REQUEST_BYTE
        elif self.loads_models:
            seconds += _MODEL_SECONDS
        try:
            return _read_outcomes(self._process.receive(seconds), requests)
        except BaseException:  # Ctrl-C too: an unread answer would go to the next question
            self.stop()
            raise

    def _line_of(self, requests: Sequence[Request]) -> bytes:
        if NARROWING not in self._offered:
            requests = [replace(r, fields=None) if r.fields else r for r in requests]
        return msgspec.json.encode(requests) + b"\n"

    def _start(self) -> Handshake:
        self._process = Process(self.target)
        try:
            return _read_handshake(self._process.exchange(b"", _START_SECONDS))
        except ProcessDiedError as death:
            self.stop()
            # One's own worker is a wrong call. Without a shipped one, a run goes on to the others.
            is_own = self.target.spec.startswith(("py:", "cmd:"))
            error = TokparityError if is_own else UnavailableError
            raise error(f"the target {self.target.spec!r} did not start: {death}") from None


def _loads_for(request: Request) -> int:
    """At most, on a worker that keeps nothing between requests."""
    if not (request.steps or request.then or request.tokens):
        return 0
    return 1 + sum(call.op in COPIES for call in request.calls())


def _read_handshake(line: bytes) -> Handshake:
    try:
        handshake = msgspec.json.decode(line, type=Handshake)
    except (msgspec.MsgspecError, ValueError) as error:
        raise ProcessDiedError(
            "crash",
            f"its first line, {_excerpt(line)}, is no handshake ({error}). See docs/protocol.md.",
        ) from None
    if handshake.protocol != PROTOCOL_VERSION:
        raise ProcessDiedError(
            "crash",
            f"it speaks protocol {handshake.protocol}, and this tokparity speaks "
            f"{PROTOCOL_VERSION}. Upgrade the older of the two.",
        )
    return handshake


def _read_outcomes(line: bytes, requests: Sequence[Request]) -> list[Outcome]:
    try:
        outcomes = _decode_outcomes(line)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise ProcessDiedError("crash", f"answered {_excerpt(line)}: {error}") from None
    if len(outcomes) != len(requests):
        counts = f"{len(outcomes)} outcomes for {len(requests)} requests"
        raise ProcessDiedError("crash", f"gave {counts}")
    return list(map(_checked, requests, outcomes))


def _checked(request: Request, outcome: Outcome) -> Outcome:
    if outcome.kind != "value":
        return Outcome(outcome.kind, message=_hidden(outcome.message))
    fault = fault_in(request.op, outcome.value)
    if fault:
        return Outcome("panic", message=f"{MALFORMED}{fault}")
    if not request.fields:
        return outcome
    unwanted = set(ENCODING_FIELDS).difference(request.fields)
    return Outcome(value={name: it for name, it in outcome.value.items() if name not in unwanted})


def _excerpt(line: bytes) -> str:
    return quoted(without_secrets(line[:1000].decode(errors="replace").rstrip("\r\n")), 80)
