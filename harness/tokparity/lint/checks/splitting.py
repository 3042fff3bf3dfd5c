"""Normalizers and pre-tokenizers that make the reference panic, hang or double the text."""

import re
from collections.abc import Iterator

import regex

from tokparity.core.words import show
from tokparity.lint.outline import Component, Outline
from tokparity.lint.problem import Problem, problem
from tokparity.lint.runner import Runner, encode

# A repetition of a repetition or of a choice. It is reported only if some text fails.
_REPEATED_GROUP = re.compile(r"[+*}|].*\)(?:[+*]|\{\d*,)|\}\+")
_BRACED_HEX = re.compile(r"\\x\{\w+\}")
_OUT_OF_BOUNDS = "^panic: .*(out of bounds|out of range|Option::unwrap|bad split)"


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for step in outline.steps("normalizer") + outline.steps("pre_tokenizer"):
        if step.regex and _REPEATED_GROUP.search(step.regex[:2000]):
            yield from _backtracking(step, step.regex, runner)
    for step in outline.find("normalizer", "Precompiled"):
        if step["precompiled_charsmap"].startswith("AAAAA"):  # a trie of 0 bytes
            message = "The precompiled_charsmap has an empty trie."
            fix = "Remove this normalizer."
            example = runner.failure(_OUT_OF_BOUNDS)
            yield problem("encode-fails", step.at("precompiled_charsmap"), message, example, fix)
    if outline.format == "1.0":
        yield from _insertions(outline, runner)
        yield from _old_spellings(outline)
        for step in outline.find("pre_tokenizer", "FixedLength"):
            if step["length"] == 0:
                example = runner.failure("chunk size")
                yield problem("zero-length", step.at("length"), "The length is 0.", example)


def matches_empty_text(step: Component) -> bool:
    """At the start of some text. Python's dialect is near enough to tell."""
    if step.regex is None:
        return not step["pattern"]["String"]
    pattern = _BRACED_HEX.sub("~", step.regex)  # which Python lacks; any character will do
    try:
        found = [regex.match(pattern, text, timeout=1) for text in "aA1 .é"]
    except (regex.error, TimeoutError, RecursionError, OverflowError):
        return False
    return any(match and not match[0] for match in found)


def _backtracking(step: Component, pattern: str, runner: Runner) -> Iterator[Problem]:
    characters = dict.fromkeys([*"a1 ", *re.findall(r"(?<!\\)\w", pattern)[:8]])
    runs = (encode(character * 40 + "!") for character in characters)
    if example := runner.failure("retry-limit|[Bb]acktrack|^timeout", runs):
        message = f"The regex {show(pattern)} can match the same text in very many ways."
        yield problem("regex-backtracks", step.at("pattern"), message, example)


def _insertions(outline: Outline, runner: Runner) -> Iterator[Problem]:
    """Text that is put before the first character is aligned with nothing."""
    example = runner.failure(_OUT_OF_BOUNDS)
    for step in outline.find("normalizer", "Prepend", "Replace"):
        if step.type == "Prepend" and not step["prepend"]:
            message = "Prepend has nothing to prepend."
            yield problem("broken-alignment", step.at("prepend"), message, example)
        elif step.type == "Replace" and step["content"] and matches_empty_text(step):
            message = f"{show(step.regex or '')} can match nothing, before the first character."
            yield problem("broken-alignment", step.at("pattern"), message, example)


def _old_spellings(outline: Outline) -> Iterator[Problem]:
    for step in outline.find("", "Metaspace"):
        if "add_prefix_space" in step.written and "prepend_scheme" not in step.written:
            message = "add_prefix_space is the old spelling of prepend_scheme."
            yield problem("legacy-metaspace", step.at("add_prefix_space"), message)
