"""How each implementation is asked a request, in its own API and with no adapter in between.

A dialect gives source text. It has a method for each operation, which returns an expression for
one field of the answer. The field is always one of the protocol's.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import ENCODING_FIELDS, FIELDS, POSITION_FIELDS, Request
from tokparity.reports.script.literal import arguments, literal
from tokparity.targets.adapters.base import in_groups
from tokparity.targets.adapters.file_facts import FileFacts

_ENCODE_OPTIONS = ("is_pretokenized", "add_special_tokens")
_COPIERS = {
    "copy": "copy.copy(tokenizer)",
    "deepcopy": "copy.deepcopy(tokenizer)",
    "pickle": "pickle.loads(pickle.dumps(tokenizer))",
    "reload": "{}",
}


class Dialect:
    imports: str
    parser: str  # an expression for the tokenizer, with `{}` for the file's text
    has_history = False  # the tokenizer has been asked something else
    model = ""  # the constant that names the file to load, if the script does not hold its text

    def __init__(self, file: FileFacts) -> None:
        self.file = file

    @property
    def source(self) -> str:
        """An expression for the file's text."""
        return f"text_of({self.model})" if self.model else "TOKENIZER"

    def load(self, source: str) -> list[str]:
        """Statements that make `tokenizer` from an expression for the file's text."""
        return [f"tokenizer = {self.parser.format(source)}"]

    def prepare(self, request: Request) -> list[str]:
        """Statements that set the tokenizer up for this request."""
        return [
            f"tokenizer.enable_{setting}({arguments(keywords=values)})"
            for setting, values in _given(request, "truncation", "padding").items()
        ]

    def ask(self, request: Request, field: str) -> str:
        if not hasattr(self, request.op):
            raise TokparityError(
                f"no script can ask this implementation to {request.op}. "
                "Run `tokparity case promote` to keep the finding as a case."
            )
        expression: str = getattr(self, request.op)(request, field)
        others = [f"lambda: {self.ask(o, FIELDS[o.op][0])}" for o in request.meanwhile]
        return f"among_threads(lambda: {expression}, {', '.join(others)})" if others else expression

    def decode(self, request: Request, _: str) -> str:
        switch = f"skip_special_tokens={request.skip_special_tokens}"
        return f"tokenizer.decode({literal(request.ids)}, {switch})"

    def token_to_id(self, request: Request, _: str) -> str:
        return f"tokenizer.token_to_id({literal(request.text)})"

    def id_to_token(self, request: Request, _: str) -> str:
        return f"tokenizer.id_to_token({literal(request.ids)[1:-1]})"

    def vocab_size(self, request: Request, _: str) -> str:
        return "tokenizer.vocab_size"


class _HuggingFace(Dialect):
    """What `tokenizers` kept when it was rewritten."""

    def decode(self, request: Request, _: str) -> str:
        return _call("decode", request, literal(request.ids), "skip_special_tokens")

    def vocab_size(self, request: Request, _: str) -> str:
        return _call("get_vocab_size", request, "", "with_added_tokens")

    def vocab(self, request: Request, _: str) -> str:
        return _call("get_vocab", request, "", "with_added_tokens")


class Classic(_HuggingFace):
    """`tokenizers` before 1.0, and its drop-ins."""

    def __init__(self, file: FileFacts, module: str, class_name: str = "Tokenizer") -> None:
        super().__init__(file)
        self.module, self.class_path = module, f"{module}.{class_name}"
        self.imports, self.parser = f"import {module}", f"{self.class_path}.from_str({{}})"

    def prepare(self, request: Request) -> list[str]:
        has_own = request.steps or request.then or request.tokens is not None
        return [
            *self.load(self.source) * bool(has_own and self.has_history),
            *["other = tokenizer"] * any(call.op == "swap" for call in request.calls()),
            *self._steps(request.steps),
            *self._set_up(request),
        ]

    def _set_up(self, request: Request) -> list[str]:
        return [
            *self.load("tokenizer.to_str()") * request.reloaded,
            *["tokenizer.encode_special_tokens = True"] * request.encode_special_tokens,
            *super().prepare(request),
            *(self._training(request) if request.op == "train" else []),
            *[f"encoding = {self._encoding(request)}"] * bool(request.then),
            *self._steps(request.then),
        ]

    def _steps(self, steps: Sequence[Request]) -> list[str]:
        switches = any(step.op == "set_encode_special_tokens" for step in steps)
        return [line for step in steps for line in self._step(step, switches)]

    def _step(self, step: Request, switches: bool) -> list[str]:
        setting = step.op.removeprefix("set_")
        if step.op in _COPIERS:
            copier = _COPIERS[step.op].format(self.parser.format("tokenizer.to_str()"))
            forgets = 'if getattr(tokenizer, "encode_special_tokens", False):'
            forgetting = [forgets, "    tokenizer.encode_special_tokens = False"]
            return [f"tokenizer, other = {copier}, tokenizer", *forgetting * switches]
        if step.op == "swap":
            return ["tokenizer, other = other, tokenizer"]
        if step.op == "merge":
            return [
                f"encoding = encoding.merge([encoding, tokenizer.encode({literal(step.text)})])"
            ]
        if step.op in ("pad", "truncate"):
            (given,) = _given(step, "padding", "truncation").values()
            size = "length" if step.op == "pad" else "max_length"
            listed = arguments(literal(given.get(size)), keywords=without(given, size))
            return [f"encoding.{step.op}({listed})"]
        if step.op == "read":
            reads = (f"encoding.{name}" for name in ENCODING_FIELDS)
            lines = [*(f"encoding.{name}(0)" for name in POSITION_FIELDS), *reads]
        elif setting == "encode_special_tokens":
            lines = [f"tokenizer.encode_special_tokens = {step.encode_special_tokens}"]
        elif step.op == "clear":
            lines = ["given.clear()"]
        elif step.op == "unset":
            lines = [f"tokenizer.{step.stage} = None"]
        elif setting != step.op:
            lines = Dialect.prepare(self, step) or [f"tokenizer.no_{setting}()"]
        else:
            lines = [*self._set_up(step), f"given = {self.ask(step, FIELDS[step.op][0])}"]
            if step.encode_special_tokens:
                was = "was = tokenizer.encode_special_tokens"
                lines = [was, *lines, "tokenizer.encode_special_tokens = was"]
        return ["with contextlib.suppress(Exception):", *(f"    {line}" for line in lines)]

    def _encoding(self, request: Request) -> str:
        return _call("encode", request, literal(request.text), "pair", *_ENCODE_OPTIONS)

    def encode(self, request: Request, field: str) -> str:
        encoding = "encoding" if request.then else self._encoding(request)
        if field not in POSITION_FIELDS:
            return self._read(encoding, field)
        each = f"for at in range({request.positions})]"
        if field.startswith("token"):
            return f"[{encoding}.{field}(at) {each}"
        texts = 1 + (request.pair is not None)
        return f"[[{encoding}.{field}(at, text) {each} for text in range({texts})]"

    def add_tokens(self, request: Request, _: str) -> str:
        method = "add_tokens" if request.op == "add_tokens" else "add_special_tokens"
        return f"tokenizer.{method}({self._tokens(request.tokens or ())})"

    add_specials = add_tokens

    def added_tokens(self, request: Request, _: str) -> str:
        flags = '("content", "single_word", "lstrip", "rstrip", "normalized", "special")'
        row = f'{{"id": id_}} | {{name: getattr(token, name) for name in {flags}}}'
        return f"[{row} for id_, token in sorted(tokenizer.get_added_tokens_decoder().items())]"

    def special_count(self, request: Request, _: str) -> str:
        return "[tokenizer.num_special_tokens_to_add(is_pair) for is_pair in (False, True)]"

    def settings(self, request: Request, _: str) -> str:
        return '{"truncation": tokenizer.truncation, "padding": tokenizer.padding}'

    def decode_batch(self, request: Request, _: str) -> str:
        rows = in_groups(list(request.ids or ()), request.groups)
        return _call("decode_batch", request, literal(rows), "skip_special_tokens")

    def encode_batch(self, request: Request, field: str) -> str:
        call = _call("encode_batch", request, batch_of(request), *_ENCODE_OPTIONS)
        return f"[{self._read('row', field)} for row in {call}]"

    def decode_stream(self, request: Request, _: str) -> str:
        return stream_steps(f"{self.module}.decoders.DecodeStream", "tokenizer, ", request)

    def normalize(self, request: Request, _: str) -> str:
        return f"tokenizer.normalizer.normalize_str({literal(request.text)})"

    def pre_tokenize(self, request: Request, field: str) -> str:
        pieces = f"tokenizer.pre_tokenizer.pre_tokenize_str({literal(request.text)})"
        return f"[{'piece' if field == 'pieces' else 'span'} for piece, span in {pieces}]"

    def save(self, request: Request, _: str) -> str:
        return "json.loads(tokenizer.to_str())"

    train = save

    def _read(self, encoding: str, field: str) -> str:
        return f"windows({encoding})" if field == "overflowing" else f"{encoding}.{field}"

    def _tokens(self, tokens: Sequence[Any]) -> str:
        spelled = (
            f"{self.module}.AddedToken({arguments(keywords=token)})"
            if isinstance(token, dict)
            else literal(token)
            for token in tokens
        )
        return f"[{', '.join(spelled)}]"

    def _training(self, request: Request) -> list[str]:
        options = dict(request.trainer or {})
        trainer = f"getattr({self.module}.trainers, {literal(options.pop('type', ''))})"
        tokens = options.pop("special_tokens", None)
        special = [f"special_tokens={self._tokens(tokens)}"] if tokens else []
        return [
            f"trainer = {trainer}({arguments(*special, keywords=options)})",
            f"tokenizer.train_from_iterator({literal(request.corpus)}, trainer)",
        ]


class UsersClass(Classic):
    """A drop-in that may load only whole models."""

    def load(self, source: str) -> list[str]:
        if not self.model or source != self.source:
            return super().load(source)
        return [f"tokenizer = open_model({self.class_path}, {self.model})"]


class Rewrite(_HuggingFace):
    """`tokenizers` 1.0."""

    imports = "from tokenizers import Padding, Tokenizer, Truncation"
    parser = "Tokenizer.from_str({}).compile()"

    def prepare(self, request: Request) -> list[str]:
        return self.load(f"Tokenizer.from_str({self.source}).to_str()") * request.reloaded

    def encode(self, request: Request, field: str) -> str:
        texts = _input([request.text, request.pair])
        return self._read(self._encode("encode", texts, request), field)

    def encode_batch(self, request: Request, field: str) -> str:
        call = self._encode("encode_batch", batch_of(request), request)
        return f"[{self._read('row', field)} for row in {call}]"

    def decode_stream(self, request: Request, _: str) -> str:
        return stream_steps("tokenizer.decode_stream", "", request)

    def save(self, request: Request, _: str) -> str:
        return f"json.loads(Tokenizer.from_str({self.source}).to_str())"

    def _encode(self, method: str, texts: str, request: Request) -> str:
        settings = [
            f"{setting}={setting.capitalize()}({arguments(keywords=without(values, 'stride'))})"
            for setting, values in _given(request, "truncation", "padding").items()
        ]
        first = ", ".join([texts, *settings])
        return _call(method, request, first, "add_special_tokens", "encode_special_tokens")

    def _read(self, encoding: str, field: str) -> str:
        if field == "tokens":
            return f"tokenizer.decode_tokens({encoding}.ids)"
        return f"{encoding}.{field}"


def _given(request: Request, *names: str) -> dict[str, Any]:
    """Those of these arguments that are not at their defaults."""
    return {name: value for name, value in to_builtins(request).items() if name in names}


def without(values: dict[str, Any], name: str) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key != name}


def _call(method: str, request: Request, first: str, *options: str) -> str:
    listed = arguments(*filter(None, [first]), keywords=_given(request, *options))
    return f"tokenizer.{method}({listed})"


def _input(texts: Any) -> str:
    """A pair must be a tuple."""
    parts = [literal(text) for text in texts if text is not None]
    return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"


def batch_of(request: Request) -> str:
    return f"[{', '.join(map(_input, request.inputs or ()))}]"


def stream_steps(maker: str, leading: str, request: Request) -> str:
    prompt = f"ids={literal(request.prompt)}, " * bool(request.prompt)
    stream = f"{maker}({prompt}skip_special_tokens={request.skip_special_tokens})"
    groups = in_groups(list(request.ids or ()), request.groups)
    steps = [group[0] if len(group) == 1 else group for group in groups]

    def chunks(streams: str, ids: Sequence[Any]) -> str:
        return f"[stream.step({leading}id_) for stream in [{streams}] for id_ in {literal(ids)}]"

    if not request.fork:
        return chunks(stream, steps)
    before, after = steps[: request.fork], steps[request.fork :]
    both = f"{chunks('original', before)} + {chunks('copy.copy(original), original', after)}"
    return f"(lambda original: {both})({stream})"
