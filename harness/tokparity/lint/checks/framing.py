"""What goes around the model's tokens: the post-processor, truncation and padding."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tokparity.core.protocol import Request
from tokparity.core.words import count, show
from tokparity.lint.outline import Component, Outline
from tokparity.lint.problem import Example, Problem, problem
from tokparity.lint.runner import Runner, encode

_HUGE_PADDING = 10**6
_LONGEST_TRIED = 20_000  # tokens


class Piece(NamedTuple):
    """One item of a template, in either format."""

    sequence: str = ""  # "A" or "B"
    name: str | None = None  # of a special token
    ids: tuple[int, ...] = ()
    type_id: int = 0  # of a sequence


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for step in outline.steps("post_processor"):
        if step.type == "TemplateProcessing":
            yield from _template(outline, step, runner)
            yield from _template_ids(outline, step, runner)
        for end in ("cls", "sep"):
            if end in step.fields:
                example = runner.run(encode(outline.word))
                token, id_ = step[end]
                yield from _mismatch(outline, step.at(end, 1), token, id_, example)
    if outline.format == "1.0":
        yield from _chained_templates(outline, runner)
    for truncation in outline.find("truncation"):
        yield from _truncation(outline, truncation, runner)
    for padding in outline.find("padding"):
        yield from _padding(outline, padding, runner)


def pieces(template: Component, which: str) -> list[Piece]:
    def read(item: dict[str, Any]) -> Piece:
        match item:
            case {"Sequence": {"id": str(sequence)} as fields} | ({"seq": str(sequence)} as fields):
                return Piece(sequence, type_id=fields.get("type_id", 0))
            case {"SpecialToken": {"id": str(name)}}:
                defined = template["special_tokens"].get(name, {"ids": ()})
                return Piece(name=name, ids=tuple(defined["ids"]))
        return Piece(ids=tuple(item["ids"]))

    return [read(item) for item in template[which]]


def _template(outline: Outline, template: Component, runner: Runner) -> Iterator[Problem]:
    if outline.format == "2.0":
        return  # 1.0 refuses these templates, so they are found with the faults of loading
    word = outline.word
    for which, wanted, request in (
        ("single", "A", encode(word)),
        ("pair", "AB", encode(word, word)),
    ):
        items = pieces(template, which)
        ordinary = which == "single"
        for index, piece in enumerate(items):
            if piece.name is not None and piece.name not in template["special_tokens"]:
                message = f"The special token {show(piece.name)} is not defined."
                example = _tried(runner, request, is_ordinary=ordinary)
                yield problem("template-undefined", template.at(which, index), message, example)
        used = {piece.sequence for piece in items if piece.sequence}
        if used != set(wanted):
            uses = " and ".join(sorted(used)) or "no sequence"
            message = f"The {which} template uses {uses}, and should use {' and '.join(wanted)}."
            example = _tried(runner, request, is_ordinary=ordinary, symptom="out of bounds")
            yield problem("template-sequences", template.at(which), message, example)


def _tried(
    runner: Runner, request: Request, *, is_ordinary: bool, symptom: str = "no entry found"
) -> Example | None:
    """The request's value, or its failure if that has the symptom."""
    if is_ordinary:
        runner.ordinary.append(request)
    return runner.first([request], lambda _, got: got.kind == "value" or symptom in got.message)


def _chained_templates(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for template in outline.find("post_processor", "TemplateProcessing")[1:]:
        example = runner.failure("not yet implemented", [encode(outline.word, outline.word)])
        message = "This template follows another one."
        yield problem("template-chained", template.path, message, example)


def _template_ids(outline: Outline, template: Component, runner: Runner) -> Iterator[Problem]:
    def example(id_: int) -> Example | None:
        requests = encode(outline.word), encode(outline.word, outline.word)
        return runner.first(requests, lambda _, got: id_ in got.value.get("ids", ()))

    for name, entry in template["special_tokens"].items():
        ids, tokens = entry["ids"], entry["tokens"]
        if len(ids) != len(tokens):
            message = f"{show(name)} has {count(len(ids), 'id')} and {count(len(tokens), 'token')}."
            shown = example(ids[0]) if ids else None
            yield problem("template-lengths", template.at("special_tokens", name), message, shown)
        for index, (token, id_) in enumerate(zip(tokens, ids, strict=False)):
            path = template.at("special_tokens", name, "ids", index)
            yield from _mismatch(outline, path, token, id_, example(id_))
    for which in ("single", "pair"):
        for index, piece in enumerate(pieces(template, which)):
            for id_ in piece.ids if piece.name is None else ():
                if id_ not in outline.tokens:
                    message = f"No token has the id {id_}."
                    yield problem("id-mismatch", template.at(which, index), message, example(id_))


def _mismatch(
    outline: Outline, path: str, token: str, id_: int, example: Example | None
) -> Iterator[Problem]:
    real = outline.ids.get(token)
    if real != id_:
        owner = show(outline.tokens[id_]) if id_ in outline.tokens else "no token"
        own = "is not in the vocabulary" if real is None else f"has the id {real}"
        message = (
            f"The id {id_} is given for {show(token)}, but belongs to {owner}; {show(token)} {own}."
        )
        yield problem("id-mismatch", path, message, example)


def _special_count(outline: Outline, which: str) -> int:
    counts = {"BertProcessing": (2, 3), "RobertaProcessing": (2, 4)}
    return sum(
        sum(len(piece.ids) for piece in pieces(step, which))
        if step.type == "TemplateProcessing"
        else counts.get(step.type, (0, 0))[which == "pair"]
        for step in outline.steps("post_processor")
    )


def _truncation(outline: Outline, truncation: Component, runner: Runner) -> Iterator[Problem]:
    limit, stride, strategy = (truncation[key] for key in ("max_length", "stride", "strategy"))
    specials = _special_count(outline, "single")
    long = " ".join([outline.word] * (min(limit, _LONGEST_TRIED) + 1))
    runner.ordinary.append(encode(long))
    if limit <= specials:
        message = f"max_length is {limit}, and the post-processor adds {count(specials, 'token')}."
        example = runner.run(encode(long))
        yield problem("truncation-no-room", truncation.at("max_length"), message, example)
    else:
        message = f"Every encoding is cut to {count(limit, 'token')}."
        yield problem("truncates", truncation.at("max_length"), message)
    # In a pair, each side may be cut to half of what the special tokens leave.
    limits = {
        "a single text": limit - specials,
        "a pair": (limit - _special_count(outline, "pair")) // 2,
    }
    tight = [f"{most} for {what}" for what, most in limits.items() if 0 < most <= stride]
    if stride and outline.format == "1.0":
        example = runner.failure("`stride` must be", [encode(long, long)] if tight else [])
        if example or tight:
            rule = f", and must be below the tokens left for text: {tight[0]}" if tight else ""
            message = f"The stride is {stride}{rule}."
            yield problem("truncation-stride", truncation.at("stride"), message, example)
    if strategy != "LongestFirst":
        example = runner.failure("Truncation error", [encode(outline.word, long)])
        message = f"The strategy is {show(strategy)}."
        yield problem("truncation-strategy", truncation.at("strategy"), message, example)


def _padding(outline: Outline, padding: Component, runner: Runner) -> Iterator[Problem]:
    yield from _mismatch(
        outline, padding.at("pad_id"), padding["pad_token"], padding["pad_id"], None
    )
    strategy = padding["strategy"]
    lengths = {
        "strategy": strategy["Fixed"] if isinstance(strategy, dict) else 0,
        "pad_to_multiple_of": padding["pad_to_multiple_of"] or 0,
    }
    for field, length in lengths.items():
        if length >= _HUGE_PADDING:
            message = f"Every encoding is padded to {length:,} tokens."
            example = runner.failure("^crash|^timeout|capacity overflow")
            yield problem("padding-huge", padding.at(field), message, example)
