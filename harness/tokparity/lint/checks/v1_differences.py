"""Where tokenizers 1.0 loads a file of format 1.0 and answers differently from 0.23.3.

Only 0.23.3 is run, so an example is given only where its answer rules out 1.0's.
"""

import re
from collections.abc import Iterator

from tokparity.core.protocol import Request
from tokparity.core.words import count, show
from tokparity.format.byte_level import is_raw, twins_among
from tokparity.lint.checks.splitting import matches_empty_text
from tokparity.lint.outline import BYTE_ALPHABET, Component, Outline
from tokparity.lint.problem import Example, Problem, problem
from tokparity.lint.runner import Runner, decode, encode

# Each with the construct's meaning in 0.23.3, and then in 1.0.
_DIALECT = {
    r"\[:\^?\w+:\]": "covers all of Unicode in 0.23.3, and only ASCII in 1.0",
    r"\\[pP][A-Z]": "is plain text in 0.23.3, and a Unicode property in 1.0",
    r"\{\d+\}\?": "is optional in 0.23.3, and lazy in 1.0",
    r"\(\?[a-z]*m[a-z]*[:)]": "lets the dot match a newline in 0.23.3 only",
    r"(?<=[^(|])\(\?i\)(?=.*\|)": "takes in the alternatives after it in 0.23.3 only",
    r"\(\?i[:)][^)]*?\\p\{L[ult]\}": "ignores the case of the property in 1.0 only",
    r"\(\?i[:)][^)]*?(?i:ss|st|f[fil]|ß)": "also matches ß or a ligature in 0.23.3 only",
    r"\[[^\]]+--[^\]]": "subtracts from the class in 1.0 only",
    r"\\x[89A-Fa-f][0-9A-Fa-f]": "is a byte in 0.23.3, and a character in 1.0",
    r"\\U[0-9A-Fa-f]{8}": "is plain text in 0.23.3, and a character in 1.0",
}


def check(outline: Outline, runner: Runner) -> Iterator[Problem]:
    if outline.format == "1.0":
        yield from _regexes(outline)
        yield from _replacements(outline, runner)
        yield from _single_words(outline, runner)
        yield from _metaspace(outline, runner)
        if outline.find("pre_tokenizer", "ByteLevel") and outline.find("model", "BPE"):
            yield from _byte_level_ids(outline, runner)
            yield from _vocabulary_size(outline, runner)
            yield from _byte_level_text(outline, runner)


def _regexes(outline: Outline) -> Iterator[Problem]:
    for step in outline.find("", "Split", "Replace"):
        pattern = (step.regex or "")[:5000].replace("\\\\", "__")
        if found := re.search(r"\\[XyY]", pattern):
            yield problem("v1-refuses", step.at("pattern"), f"1.0 does not take {found[0]}.")
        for construct, meanings in _DIALECT.items():
            if found := re.search(construct, pattern):
                yield problem("v1-regex", step.at("pattern"), f"{show(found[0])} {meanings}.")


def _replacements(outline: Outline, runner: Runner) -> Iterator[Problem]:
    for step in outline.find("", "Replace"):
        if not (step["content"] and matches_empty_text(step)):
            continue
        if step.regex is None:
            message = "0.23.3 finds the empty string between all characters, and 1.0 nowhere."
            ids = [outline.vocab[outline.word]] if outline.word in outline.vocab else []
            code = "v1-text" if step.part == "decoder" else "v1-ids"
            request = decode(ids) if step.part == "decoder" else encode(outline.word)
            yield problem(code, step.at("pattern"), message, runner.run(request))
        elif step.part == "normalizer" and step is not outline.steps("normalizer")[0]:
            message = "Where an earlier step leaves no text, only 1.0 inserts the content."
            yield problem("v1-ids", step.at("pattern"), message)


def _single_words(outline: Outline, runner: Runner) -> Iterator[Problem]:
    loose = [token for token in outline.added if not token["single_word"]]
    for token in (token for token in outline.added if token["single_word"]):
        content = token["content"]
        inner = next((other["content"] for other in loose if _hides(token, other)), None)
        if inner:
            message = (
                f"Where {show(content)} is not a whole word, only 1.0 goes on to find "
                f"{show(inner)} in it."
            )
            example = _without(outline.ids[inner], f"{content}a", runner)
            yield problem("v1-ids", token.at("single_word"), message, example)


def _hides(token: Component, other: Component) -> bool:
    outer, inner = token["content"], other["content"]
    return other["normalized"] == token["normalized"] and inner in outer[1:]


def _without(id_: int, text: str, runner: Runner) -> Example | None:
    """The text, if its encoding lacks an id that it has in 1.0."""
    return runner.first([encode(text)], lambda _, got: id_ not in got.value.get("ids", [id_]))


def _metaspace(outline: Outline, runner: Runner) -> Iterator[Problem]:
    word = outline.word
    prefixes = any(step["add_prefix_space"] for step in outline.find("pre_tokenizer", "ByteLevel"))
    for step in outline.find("pre_tokenizer", "Metaspace"):
        if prefixes and step["split"] is False:
            message = "1.0 drops this Metaspace in favour of ByteLevel's prefix space."
            shows = step["prepend_scheme"] != "never" and step["replacement"] != " "
            yield problem("v1-ids", step.path, message, runner.run(encode(word)) if shows else None)
        elif step["prepend_scheme"] == "first" and outline.steps("normalizer"):
            forms = runner.normal_forms([word, *(start + word for start in " \0\u0301\u200b")])
            # 1.0 gives these the ids of the bare word.
            twins = ((encode(t), encode(word)) for t in forms if forms[t] == forms.get(word))
            if example := runner.contrast(twins, same=False):
                message = "Where the normalizer removes the first character, only 1.0 prepends."
                yield problem("v1-ids", step.at("prepend_scheme"), message, example)


def _byte_level_ids(outline: Outline, runner: Runner) -> Iterator[Problem]:
    (model,) = outline.find("model")
    missing = outline.missing_byte_letters()
    # A normalizer may remove a control character, and a suffix changes what is looked up.
    is_direct = not (outline.steps("normalizer") or model["end_of_word_suffix"])
    added = {token["content"] for token in outline.added}
    raw = (chr(byte) for byte in range(0x80) if chr(byte) not in BYTE_ALPHABET)
    if token := next((t for t in raw if t in outline.vocab and t not in added), None):
        message = f"{show(token)} is not spelled in byte letters, so only 1.0 can produce it."
        shows = is_direct and ord(token) in missing
        example = _without(outline.vocab[token], token, runner) if shows else None
        yield problem("v1-ids", model.at("vocab", token), message, example)
    if model["byte_fallback"] and missing and len(outline.missing_byte_tokens()) < 256:
        message = "After ByteLevel, only 0.23.3 falls back to byte tokens."
        shows = is_direct and missing[0] < 0x80 and not outline.missing_byte_tokens()
        example = runner.run(encode(chr(missing[0]))) if shows else None
        yield problem("v1-ids", model.at("byte_fallback"), message, example)


def _vocabulary_size(outline: Outline, runner: Runner) -> Iterator[Problem]:
    raw_twins = set(filter(is_raw, twins_among(outline.vocab)))
    if twice := [token for token in outline.added if token["content"] in raw_twins]:
        message = (
            f"The vocabulary has {count(len(twice), 'added token')}, such as "
            f"{show(twice[0]['content'])}, both as written and in byte letters."
        )
        yield problem("v1-vocab-size", twice[0].path, message, runner.run(Request("vocab_size")))


def _byte_level_text(outline: Outline, runner: Runner) -> Iterator[Problem]:
    decoders = [step.type for step in outline.steps("decoder")]
    if decoders != ["ByteLevel"] and "decoder" not in outline.unreadable:
        message = "After a ByteLevel pre-tokenizer, 1.0 decodes bytes and ignores the decoder."
        ids = [outline.vocab.get(letter, -1) for letter in "aĠa"]
        requests = [] if -1 in ids else [decode(ids)]
        example = runner.first(requests, lambda _, got: "Ġ" in got.value.get("text", ""))
        yield problem("v1-text", "$.decoder", message, example)
