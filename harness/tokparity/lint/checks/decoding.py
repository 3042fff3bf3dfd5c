"""Decoders that are missing, leave the model's markers in the text, or panic."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tokparity.core.words import show
from tokparity.lint.outline import Outline
from tokparity.lint.problem import Problem, problem
from tokparity.lint.runner import Runner, decode, encode

_PATH = "$.decoder"


class _Marker(NamedTuple):
    text: str
    decoder: str  # the one that removes it


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if "decoder" in outline.unreadable:
        return
    leaks = list(_leaks(outline, runner))
    yield from leaks
    decodes_bytes_anyway = outline.format == "2.0" and outline.is_byte_level
    if not (leaks or outline.find("decoder") or decodes_bytes_anyway):
        yield _no_decoder(outline, runner)
    for step in outline.find("decoder", "Strip"):
        if step["stop"]:
            bare = (id_ for token, id_ in outline.ids.items() if not token.strip(step["content"]))
            requests = [decode([]), *(decode([id_]) for id_ in islice(bare, 10))]
            example = runner.first(requests, lambda _, got: got.kind == "panic")
            message = (
                f"Strip takes up to {step['stop']} {show(step['content'])} off each token's end."
            )
            yield problem("decoder-panics", step.at("stop"), message, example)


def _no_decoder(outline: Outline, runner: Runner) -> Problem:
    keeps_spaces = any(" " in token for token in outline.vocab)
    fix = 'Its tokens hold their own spaces, so use {"type": "Fuse"}.' if keeps_spaces else ""
    added = {token["content"] for token in outline.added}
    ids = runner.ids(encode("The end")) if keeps_spaces else None
    ids = ids or [*islice((id_ for token, id_ in outline.vocab.items() if token not in added), 2)]
    example = runner.run(decode(ids)) if len(ids) > 1 else None
    return problem("no-decoder", _PATH, "There is no decoder.", example, fix)


def _leaks(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for marker in _markers(outline):
        marked = (id_ for token, id_ in outline.vocab.items() if _carries(token, marker))
        id_ = next(marked, None)
        if id_ is None:
            continue
        # After another token, since decoders treat the first one apart.
        example = runner.run(decode([outline.vocab.get(outline.word, id_), id_]))
        if example and marker.text in example.outcome.value["text"]:
            message = f"No decoder removes {show(marker.text)}."
            fix = f"Add a {marker.decoder} decoder."
            yield problem("markers-not-decoded", _PATH, message, example, fix)


def _carries(token: str, marker: _Marker) -> bool:
    if marker.decoder == "WordPiece":
        return token.startswith(marker.text) and marker.text[0] not in token[len(marker.text) :]
    return token.endswith(marker.text) if marker.decoder == "BPEDecoder" else marker.text in token


def _markers(outline: Outline) -> Iterator[_Marker]:
    model = outline.model.fields if outline.model else {}
    if outline.is_byte_level:
        yield _Marker("Ġ", "ByteLevel")
    replacements = [s["replacement"] for s in outline.find("", "Metaspace") if s.part != "decoder"]
    replacements += [
        s["content"] for s in outline.find("normalizer", "Replace") if s["content"] == "▁"
    ]
    for replacement in dict.fromkeys(replacements):
        if replacement != " ":
            yield _Marker(replacement, "Metaspace")
    if prefix := model.get("continuing_subword_prefix"):
        yield _Marker(prefix, "WordPiece")
    if suffix := model.get("end_of_word_suffix"):
        yield _Marker(suffix, "BPEDecoder")
    if model.get("byte_fallback"):
        yield _Marker("<0x41>", "ByteFallback")
