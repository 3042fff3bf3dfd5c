"""Components whose Unicode tables are newer in tokenizers 1.0 than in 0.23.3.

Only 0.23.3 is run. Each example has a twin: text that 0.23.3 treats the way that 1.0 treats the
example. If the two get different ids, the example shows the difference in this very file.
"""

from collections.abc import Iterator

from tokparity.core.protocol import Request
from tokparity.lint.outline import Component, Outline
from tokparity.lint.problem import Example, Problem, problem
from tokparity.lint.runner import Runner, encode

_VERSIONS = {  # in 0.23.3, and in 1.0
    **dict.fromkeys(("NFC", "NFD", "NFKC", "NFKD"), (9, 17)),
    **dict.fromkeys(("BertPreTokenizer", "Punctuation"), (8, 16)),
    **dict.fromkeys(("Lowercase", "Digits"), (17, 18)),
}
_MESSAGE = "{} goes by Unicode {} in 0.23.3, and by Unicode {} in 1.0."
_COMPATIBLE = {"\u32ff": "令和", "\U0001fbf1": "1"}
_COMPOSED = {"\U00011935\U00011930": "\U00011938", "a\u1df9\u0301": "á\u1df9"}
_DECOMPOSED = {"\U00011938": "\U00011935\U00011930"}
# What only 1.0 makes of a text.
_NORMAL_FORMS = {
    "NFC": _COMPOSED,
    "NFD": _DECOMPOSED,
    "NFKC": _COMPATIBLE | _COMPOSED,
    "NFKD": _COMPATIBLE | _DECOMPOSED,
    "Lowercase": {"\ua7dd": "\u0277"},
}
# The pieces into which only 1.0 splits a text.
_PIECES: dict[str, list[tuple[str, ...]]] = {
    "BertPreTokenizer": [("a", "\u2e43", "b")],
    "Punctuation": [("a", "\u2e43", "b")],
    "Digits": [("\U0001246f", "'s"), ("a", "\U0001246f")],
}


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if outline.format != "1.0":
        return
    for step in outline.find("", *_VERSIONS):
        find = _normalized_apart if step.part == "normalizer" else _split_apart
        message = _MESSAGE.format(step.type, *_VERSIONS[step.type])
        yield problem("v1-unicode", step.path, message, find(outline, step, runner))
    if token := next((token for token in outline.added if token["single_word"]), None):
        message = _MESSAGE.format("single_word", 16, 18)
        yield problem("v1-unicode", token.at("single_word"), message)


def _normalized_apart(outline: Outline, step: Component, runner: Runner) -> Example | None:
    others = [other.type for other in outline.steps("normalizer") if other is not step]
    harmless = {"Lowercase", "Prepend", "Replace", "Strip", "Nmt"}
    if not harmless.issuperset(others):  # another step could undo the difference
        return None
    twins = ((encode(text), encode(form)) for text, form in _NORMAL_FORMS[step.type].items())
    return runner.contrast(twins, same=False)


def _split_apart(outline: Outline, step: Component, runner: Runner) -> Example | None:
    """The twin is pre-tokenized text, so nothing may be added to each piece."""
    steps = outline.steps("pre_tokenizer")
    if (
        step.fields.get("behavior", "Isolated") != "Isolated"
        or outline.find("normalizer", "Prepend", "Replace", "ByteLevel")
        or any(other.type != "ByteLevel" or other["add_prefix_space"] for other in steps[1:])
        or step is not steps[0]
    ):
        return None
    twins = (
        (encode("".join(pieces)), Request("encode", text=pieces, is_pretokenized=True))
        for pieces in _PIECES[step.type]
    )
    return runner.contrast(twins, same=False)
